/* A duel scenario, compiled. */
#pragma once

#include "content/scenario.h"
#include "duel/entrant.h"

typedef struct duel_script_line {
    int fighter; /* FRAY_NOBODY for `wait N`, whose ticks are the command's */
    duel_command command;
} duel_script_line;

typedef struct duel_setup {
    duel_content content;
    cast cast;
    duel_clock clock;
    int time_limit_ticks;
    bool objects_count; /* no two living teams meet, so the fight is against objects */
    duel_entrant entrants[DUEL_MAX_FIGHTERS];
    bool scripted;
    LIST_OF(duel_script_line) script;
} duel_setup;

extern const schema duel_scenario_schema;

bool duel_check_content(reader *r, const node *content);
bool duel_compile(reader *r, const node *document, const node *content, fray_scenario *scenario);
