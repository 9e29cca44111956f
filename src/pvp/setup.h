/* The `pvp` rule set's content and scenarios, compiled once and shared by every match. */
#pragma once

#include "bots/tuning.h"
#include "core/match.h"
#include "realtime/entrant.h"
#include "realtime/script.h"

typedef struct pvp_content {
    realtime_content realtime; /* first, so that the whole can be a reader's context */
    bot_content bots;
} pvp_content;

/* In place of a skill, for a fighter who acts only when told to. */
#define NO_BOT (-1.0)

typedef struct bot_profile {
    double skill; /* from 0 to 1, or NO_BOT */
    bot_tuning tuning;
    bool picks_weapon; /* it was given a kit, and was not dressed by its mode */
} bot_profile;

typedef struct pvp_setup {
    pvp_content content; /* with the scenario's `advanced` laid over it */
    world_setup world;
    arena stage;
    const bot_mode *mode;
    house_rules house;                  /* the mode's, with the scenario's own laid over them */
    bool names_mode, names_house_rules; /* whether the scenario does */

    cast cast;
    const fighter *starters;
    const bot_profile *bots; /* one for each starter */

    bool scripted;
    script script;
    bool hosted;                   /* fighters come and go, and the match has no end */
    const struct pvp_venue *venue; /* of a hosted match */
    vec3 spawns[MAX_FIGHTERS];     /* of a hosted match: one for each seat */
    int time_limit_ticks;
} pvp_setup;

static inline const pvp_setup *pvp_setup_of(const fray_scenario *scenario)
{
    return scenario->setup;
}

/* As in the ruleset interface. */
bool pvp_check_content(reader *r, const node *content);
bool pvp_compile(reader *r, const node *document, const node *content, fray_scenario *scenario);

/* A scenario with no fighters, and `seats` for those who join. Either node may be NULL. */
pvp_setup *pvp_compile_empty(reader *r, const node *content, const node *arena_name,
                             const node *advanced, int seats, fray_scenario *scenario);

/* Reads one more entry of `fighters`, for a match that is under way. */
bool pvp_read_newcomer(reader *r, const pvp_setup *setup, const node *written, bool has_mode,
                       entrant *who, bot_profile *bot);

/* Makes the apples among a pot mode's own supplies the sort that the tuning asks for. */
void pvp_choose_apples(const realtime_content *content, const bot_mode *mode,
                       const bot_tuning *tuning, item_stack *slots);

/* Validates an arena file's document. */
bool pvp_check_arena(reader *r, const node *document, const node *content);

/* Every top-level key of a scenario. */
extern const schema pvp_scenario_schema;
