/* What a player has chosen, and so what their rounds are started from. It is flat, and good for any
 * arena: modes, items and potions are numbered as the content numbers them. */
#pragma once

#include "arena/catalogue.h"
#include "pvp/host.h"
#include "server/practice/knobs.h"

enum { MAX_BOTS = ARENA_SEATS - 1, MAX_FIRST_TO = 100 };

/* The bots' own difficulties, and after them one that follows the player. */
enum { LEVEL_ADAPTIVE = DIFFICULTY_COUNT };
extern const char *const level_names[];

typedef struct round_settings {
    int mode;
    int level;
    int bots;
    int first_to;                         /* rounds; 0 for a series with no end */
    char arena[MAX_ARENA_NAME_BYTES + 1]; /* empty for the usual one of the mode */

    /* Where one does not list gear, or supplies, it has the mode's. Both sides of a duel get the
     * challenger's own. */
    kit player_kit, bot_kit;
    knob_settings tuning;
} round_settings;

/* A first bot fixes the gear, so that a later change of mode changes techniques only. This gives
 * the mode's gear to whichever kit lists none. */
void settings_settle_gear(round_settings *settings, const pvp_content *content);

bool settings_call_a_dummy(const round_settings *settings, const pvp_content *content);

/* Whether a round against bots would measure the player against the difficulty alone. */
bool settings_are_even(const round_settings *settings, const pvp_content *content);
