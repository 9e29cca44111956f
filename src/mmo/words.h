/* Plain lines for a hit's steps, a profile and the action bar, which a terminal and a server share.
 */
#pragma once

#include "mmo/provider.h"

typedef struct mmo_line {
    char text[200]; /* empty when there is nothing to say */
} mmo_line;

/* For a STEP or a LOG: "armor: x 100 / (100 + 25 + 0) = 8". It names no fighter. */
mmo_line mmo_step_line(const fray_mmo_event *event);

/* "Level 3, SHARP damage, SWORD identity". */
mmo_line mmo_profile_heading(const mmo_sheet *profile);

/* "attack-damage 7.5 = 1 base + 5 gear + 1.5 level". Empty for a stat that no source gives to. */
mmo_line mmo_stat_line(const mmo_sheet *profile, fray_stat stat);

/* For the action bar of the event's source. */
mmo_line mmo_feedback_line(const fray_mmo_event *event);
