/* The `duel` branch of the content, as checked tables. data/duel/ explains each figure. */
#pragma once

#include "duel/body.h"

typedef struct duel_effort {
    int ticks;
    int stamina;
} duel_effort;

typedef struct duel_tuning {
    int band_limits[DUEL_BANDS];
    int attack_time_percent[DUEL_ATTACKS];
    int strength_percent[DUEL_BALANCES];
    int carry_per_strength;
    int large_size;
    int one_handed_percent;
    int lame_percent;
    int dazed_percent;
    int debt_guard_ticks;
    int attack_stamina;
    int stamina_per_weight_percent;
    int item_stamina;
    int grip_stamina;
    duel_effort step, dodge, block, climb, shake, rest;
    int skill_power_percent;
    int skill_speed_percent;
    int uses_per_level;
} duel_tuning;

/* How well a bot fights. */
typedef struct duel_wits {
    int defend_percent;
    int timing_percent;
    int aim_percent;
    int spacing_percent;
    int patience_percent;
    int rest_below_percent;
    int hesitation_ticks;
    bool climbs;
} duel_wits;
extern const schema duel_wits_schema;

enum { DUEL_MAX_PRIZES = 9 };

typedef struct duel_rung {
    const char *name;
    const char *story;
    const node *opponents;       /* a list of fighters, as in a scenario */
    LIST_OF(duel_stacks) prizes; /* to choose one of; each is named by its first item */
} duel_rung;

typedef struct duel_content {
    duel_catalogue catalogue; /* first, so that the content can be a reader's context */
    LIST_OF(duel_body) bodies;
    duel_tuning tuning;
    duel_wits difficulties[DUEL_DIFFICULTIES];
    const node *creatures; /* name to the keys that a fighter of that `kind` starts from */
    LIST_OF(duel_rung) ladder;
} duel_content;

/* Also makes `out` the reader's context. Creatures are checked by those who read them. */
bool duel_content_read(reader *r, const node *branch, duel_content *out);
