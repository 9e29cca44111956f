#include "tactics/hero/tuning.h"

#define FIGURE(key, member, low, high)                                                             \
    FIELD(key, hero_tuning, member, read_int, .min = (low), .max = (high))

static const field tuning_keys[] = {
    FIELD("heeds-marks", hero_tuning, heeds_marks, read_bool),
    FIELD("keeps-distance", hero_tuning, keeps_distance, read_bool),
    FIGURE("eat-below-percent", eat_below_percent, 0, 100),
    FIGURE("hard-fight-rounds", hard_fight_rounds, 0, 1000),
    FIGURE("patience-rounds", patience_rounds, 0, 100),
    FIGURE("horizon-rounds", horizon_rounds, 0, 20),
    FIGURE("foresight-percent", foresight_percent, 0, 100),
    FIGURE("later-peril-percent", later_peril_percent, 0, 100),
    FIELD("plans-items", hero_tuning, plans_items, read_bool),
    FIGURE("blows", blows, 0, 32),
    FIGURE("places", places, 0, 64),
    FIGURE("finalists", finalists, 0, MAX_FINALISTS),
    FIGURE("item-worth", item_worth, 0, 100000),
    FIGURE("wear-worth", wear_worth, 0, 100000),
    FIGURE("ally-worth", ally_worth, 0, 100000),
    FIGURE("round-worth", round_worth, 0, 100000),
    FIGURE("life-worth", life_worth, 0, 1000000),
    FIGURE("food-percent", food_percent, 0, 1000),
    FIGURE("boss-thrift-percent", boss_thrift_percent, 0, 1000),
    FIGURE("exposure-percent", exposure_percent, 0, 1000),
    {0},
};
static const schema tuning_schema = {.fields = tuning_keys};
const field hero_tuning_element = ELEMENT(hero_tuning, read_record, .record = &tuning_schema);
