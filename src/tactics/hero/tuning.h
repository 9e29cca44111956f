/* How well the hero's controller plays: one entry for each difficulty. docs/tactics-hero.md
 * explains the keys. */
#pragma once

#include "content/schema.h"

enum { MAX_FINALISTS = 16 };

typedef struct hero_tuning {
    const char *name;

    /* The greedy rules. */
    bool heeds_marks;
    bool keeps_distance;
    int eat_below_percent;
    int hard_fight_rounds;
    int patience_rounds;

    /* The look-ahead. */
    int horizon_rounds; /* 0 for none */
    int foresight_percent, later_peril_percent;
    bool plans_items;
    int blows, places;
    int finalists;

    /* What things are worth, in hundredths of a point of the hero's health. */
    int item_worth, wear_worth, ally_worth, round_worth, life_worth;
    int food_percent;
    int boss_thrift_percent;
    int exposure_percent;
} hero_tuning;

extern const field hero_tuning_element;
