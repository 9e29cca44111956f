/* A tactics scenario, compiled: its content, its cast, the battle as it starts, and any script. */
#pragma once

#include "core/match.h"
#include "tactics/hero/tuning.h"
#include "tactics/order.h"

enum { HERO_SIDE, ENEMY_SIDE, SIDE_COUNT };

typedef struct script_step {
    int wait_rounds; /* or, if that is NONE: */
    order given;
} script_step;

typedef struct tactics_setup {
    const tactics_content *content;
    cast cast; /* in the order of the units, so the hero is first */
    const char *side_names[SIDE_COUNT];
    battle_state start;      /* before its dice are seeded, with the creatures' `bot` as written */
    uint32_t scripted_units; /* those that a script, while there is one, keeps from acting */
    const hero_tuning *hero_bot; /* NULL if the hero has no controller */
    int time_limit_rounds;
    bool scripted;
    LIST_OF(script_step) script;
} tactics_setup;

extern const schema tactics_scenario_schema;

bool tactics_compile(reader *r, const node *document, const node *content, fray_scenario *scenario);

/* The same for a reader that has read the content already. `setup` starts zeroed. */
bool tactics_read_setup(reader *r, const node *document, tactics_setup *setup);

/* Checks a file that holds one arena. */
bool tactics_check_arena(reader *r, const node *document, const node *content);

static inline const tactics_setup *tactics_setup_of(const fray_scenario *scenario)
{
    return scenario->setup;
}

/* The battle inside a match, with no log. */
battle tactics_battle_of(const fray_match *match);

/* A copy of it as the next step will find it, which before the first is after it has begun. */
battle tactics_next_battle(const fray_match *match, battle_state *scratch);

/* Whether a command is waiting for its step. */
bool tactics_has_orders(const fray_match *match);
