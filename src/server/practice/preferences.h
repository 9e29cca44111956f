/* A player's settings, kept between visits. Each is stored when they first choose it, and until
 * then follows the owner's default. */
#pragma once

#include "server/practice/member.h"

typedef enum preference {
    PREFERRED_MODE,
    PREFERRED_LEVEL,
    PREFERRED_BOTS,
    PREFERRED_FIRST_TO,
    PREFERRED_ARENA,
    PREFERRED_KIT,
    PREFERRED_BOT_KIT,
    PREFERRED_TUNING,
    PREFERENCE_COUNT,
} preference;

/* Sets all of their settings. One that cannot be read has the default, and stays stored as it is
 * until they choose again. */
void preferences_load(member *m);

/* After a change to their settings. */
void preference_keep(member *m, preference which);

/* Kits and tuning go back to what a new player has. */
void preferences_reset(member *m);

/* settings_settle_gear, and keeps what that changed. */
void preferences_settle_gear(member *m);
