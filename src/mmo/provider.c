#include "mmo/provider.h"

#include "core/text.h"
#include "mmo/abilities.h"
#include "mmo/profile.h"
#include "mmo/rules.h"
#include "realtime/outlook.h"

bool mmo_explain(fray_scenario *scenario)
{
    scenario->explains = scenario->rules == &mmo_rules;
    return scenario->explains;
}

bool mmo_sheet_of(const fray_match *match, int seat, mmo_sheet *out)
{
    if (match->scenario->rules != &mmo_rules || !match_has_fighter(match, seat))
        return false;
    world w = mmo_world_of(match);
    *out = mmo_sheet_for(&w, &w.state->fighters[seat]);
    return true;
}

/* ---- The public calls ---- */

const char *fray_stat_name(fray_stat stat)
{
    return (unsigned)stat < MMO_STATS ? mmo_stat_names[stat] : NULL;
}

const char *fray_stat_source_name(fray_stat_source source)
{
    return (unsigned)source < MMO_SOURCES ? mmo_source_names[source] : NULL;
}

double fray_match_stat(const fray_match *match, int seat, fray_stat stat)
{
    mmo_sheet sheet;
    bool known = fray_stat_name(stat) && mmo_sheet_of(match, seat, &sheet);
    return known ? sheet.stats[stat].value : NAN;
}

double fray_match_stat_from(const fray_match *match, int seat, fray_stat stat,
                            fray_stat_source source)
{
    mmo_sheet sheet;
    bool known =
        fray_stat_name(stat) && fray_stat_source_name(source) && mmo_sheet_of(match, seat, &sheet);
    return known ? sheet.stats[stat].from[source] : NAN;
}

/* ---- The outlook ---- */

static void list_commands(const fray_match *match, int seat, command_list *list)
{
    const mmo_setup *setup = match->scenario->setup;
    world w = mmo_world_of(match);
    const fighter *f = &w.state->fighters[seat];
    realtime_list_commands(&w, seat, setup->cast.count, list);
    for (mmo_ability which = 0; which < MMO_ABILITIES; which++)
        if (!mmo_ability_barred(&w, f, which) && !mmo_ability_is_active(&w, f, which) &&
            mmo_cooldown_left(&w, f, which) == 0)
            command_list_add(list, "ability %s", mmo_ability_names[which]);
}

static void observe(const fray_match *match, int seat, fray_observation *out)
{
    world w = mmo_world_of(match);
    const fighter *f = &w.state->fighters[seat];
    const mmo_profile *profile = mmo_profile_of(&w, f);
    realtime_observe(match, seat, out);
    out->damage_type = mmo_damage_type_names[profile->type];
    out->identity = mmo_identity_names[profile->identity];
    out->level = mmo_seat_of(&w, f)->level;
}

static int effect_or_status(const fray_match *match, int seat, const char *name)
{
    world w = mmo_world_of(match);
    int status = name_index(name, mmo_status_names);
    return status < 0 ? realtime_effect(match, seat, name)
                      : mmo_layer_of(&w)->seats[seat].statuses[status].stacks;
}

const match_outlook mmo_outlook = {
    .has_turn = realtime_has_turn,
    .list_commands = list_commands,
    .observe = observe,
    .item = realtime_item,
    .effect = effect_or_status,
    .entity = realtime_entity,
    .block = realtime_block,
};
