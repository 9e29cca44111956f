/* An `mmo` scenario, compiled once and shared by every match. */
#pragma once

#include "core/match.h"
#include "mmo/areas.h"
#include "mmo/layer.h"
#include "realtime/script.h"

/* What a starting fighter has beside its body. */
typedef struct mmo_role {
    mmo_character who;
    float health;                  /* NAN for full */
    bool acts;                     /* by itself */
    const mmo_player_style *style; /* of a player */
    int kind;                      /* of a mob, among the setup's */
} mmo_role;

typedef struct mmo_setup {
    mmo_content content;
    const mmo_settings *settings;
    world_setup world;
    arena stage;

    const char *world_name;
    int biome; /* everywhere */
    mmo_areas areas;

    bestiary kinds; /* the content's, and then a plain one for any other entity */
    cast cast;
    const fighter *starters;
    const mmo_role *roles; /* one for each starter */

    bool scripted;
    script script;
    int time_limit_ticks;
} mmo_setup;

/* As in the ruleset interface. */
bool mmo_check_content(reader *r, const node *content);
bool mmo_compile(reader *r, const node *document, const node *content, fray_scenario *scenario);
extern const schema mmo_scenario_schema;
