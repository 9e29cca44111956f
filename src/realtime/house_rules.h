/* What a mode adds to the game's own rules. All zeros adds nothing. house.h applies them. */
#pragma once

#include "core/state.h"
#include "realtime/content.h"

typedef struct house_rules {
    int restock_ticks; /* with no hit landed, after which supplies are made up; 0 for never */
    int wind_charge_return_ticks;
    int take_back_ticks[MEDIUM_WEB + 1]; /* of a bot's water, lava and webs, by medium */
    int hits_to_win;                     /* of a match that is not hosted */
    bool still_bot_lava;
    bool no_regeneration;
    bool spares_the_unfed; /* hunger never stops the sprint of one with no ordinary food */
    bool harmless;         /* hits are counted, and only the void hurts */
    dose effects[EFFECT_COUNT];
} house_rules;

extern const schema house_rules_schema;
extern const state_field house_rules_state[];
