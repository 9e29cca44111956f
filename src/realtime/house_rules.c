#include "realtime/house_rules.h"

#include "realtime/fighter.h"

#define TICKS(key, member) FIELD(key, house_rules, member, read_int, .max = 72000)

static const field take_back_fields[] = {
    TICKS("cobweb", take_back_ticks[MEDIUM_WEB]),
    TICKS("lava", take_back_ticks[MEDIUM_LAVA]),
    TICKS("water", take_back_ticks[MEDIUM_WATER]),
    {0},
};
static const schema take_back_schema = {.fields = take_back_fields};

static const field house_fields[] = {
    TICKS("restock-ticks", restock_ticks),
    TICKS("wind-charge-return-ticks", wind_charge_return_ticks),
    {"take-back-ticks", .read = read_record, .record = &take_back_schema},
    FIELD("hits-to-win", house_rules, hits_to_win, read_int, .max = 1000000),
    FIELD("still-bot-lava", house_rules, still_bot_lava, read_bool),
    FIELD("no-regeneration", house_rules, no_regeneration, read_bool),
    FIELD("spares-the-unfed", house_rules, spares_the_unfed, read_bool),
    FIELD("harmless", house_rules, harmless, read_bool),
    FIELD("effects", house_rules, effects, read_lasting_doses),
    {0},
};
const schema house_rules_schema = {.fields = house_fields};

const state_field house_rules_state[] = {
    STATE_VALUE(house_rules, restock_ticks),
    STATE_VALUE(house_rules, wind_charge_return_ticks),
    STATE_VALUES(house_rules, take_back_ticks),
    STATE_VALUE(house_rules, hits_to_win),
    STATE_VALUE(house_rules, still_bot_lava),
    STATE_VALUE(house_rules, no_regeneration),
    STATE_VALUE(house_rules, spares_the_unfed),
    STATE_VALUE(house_rules, harmless),
    STATE_RECORDS(house_rules, effects, dose_state),
    {0},
};
