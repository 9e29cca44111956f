#include "campaign/tactics/intent.h"

#include "campaign/tactics/words/scene.h"
#include "tactics/attack.h"
#include "tactics/board.h"
#include "tactics/paths.h"
#include "tactics/use.h"

#include <limits.h>

/* The safest, and then the nearest, tile from which the target could be attacked. */
static bool find_foothold(const battle *b, const unit *target, preview *trial, tile *best)
{
    tile_set danger = words_danger(b);
    tile_set rest = action_targets(b, VERB_MOVE, NONE);
    int lowest_cost = INT_MAX;
    for (tile at; set_take(&rest, &at);) {
        action_preview(b, (action){VERB_MOVE, HERO, NONE, at}, trial);
        battle there = {.content = b->content, .state = &trial->after};
        if (trial->refusal || action_refusal(&there, (action){VERB_ATTACK, HERO, NONE, target->at}))
            continue;
        int risk = trial->damage[HERO] + set_has(&danger, at);
        int cost = risk * 4 * MAX_SPEED + hero_of(&there)->tiles_moved;
        if (cost < lowest_cost) {
            lowest_cost = cost;
            *best = at;
        }
    }
    return lowest_cost < INT_MAX;
}

static void approach(const battle *b, const unit *target, intent *out)
{
    tile_set in_range = attack_range(b);
    if (sets_meet(in_range, unit_tiles(target)))
        return;
    tile to;
    out->then_strikes = find_foothold(b, target, &out->outlook, &to);
    if (!out->then_strikes) {
        footpath way = path_towards(b, hero_of(b), set_spread(unit_tiles(target), 1));
        if (way.length == 0)
            return;
        to = way.steps[way.length - 1];
    }
    out->approaches = true;
    out->wanted = (action){VERB_MOVE, HERO, NONE, to};
}

void intent_find(const battle *b, tile at, int slot, intent *out)
{
    const unit *u = words_unit_in_view(b, at);
    uint8_t plain = u && u->enemy ? VERB_ATTACK : VERB_MOVE;
    out->wanted = (action){slot == NONE ? plain : VERB_USE, HERO, (int8_t)slot, at};
    out->approaches = out->then_strikes = false;
    if (u && out->wanted.verb == VERB_ATTACK)
        approach(b, u, out);
    action_preview(b, out->wanted, &out->outlook);
}

static tile_set trail_to(const battle *b, tile to)
{
    tile_set trail = {{0}};
    footpath way;
    if (path_find(b, hero_of(b), to, &way))
        for (int i = 0; i < way.length; i++)
            set_put(&trail, way.steps[i], true);
    return trail;
}

static tile_set affected_by(const battle *b, const intent *meant)
{
    tile_set affected = meant->outlook.area;
    FOR_EACH_UNIT(u, b)
        if ((meant->outlook.touched & FLAG(u->slot)) && hero_sees(b, u))
            affected = set_or(affected, unit_tiles(u));
    return affected;
}

guidance intent_guidance(const battle *b, int slot, const intent *meant)
{
    guidance shown = {.targets = action_targets(b, slot == NONE ? VERB_ATTACK : VERB_USE, slot)};
    if (slot != NONE) {
        shown.in_range = use_range(b, slot);
    } else {
        shown.reachable = action_targets(b, VERB_MOVE, NONE);
        if (hero_ap_left(b) > 0)
            shown.in_range = attack_range(b);
    }
    if (!meant || meant->outlook.refusal)
        return shown;
    if (meant->wanted.verb == VERB_MOVE)
        shown.trail = trail_to(b, meant->wanted.at);
    else
        shown.affected = affected_by(b, meant);
    return shown;
}

bool intent_end_is_rash(const battle *b)
{
    tile_set danger = words_danger(b);
    return set_has(&danger, hero_of(b)->at) &&
           !set_is_empty(set_minus(action_targets(b, VERB_MOVE, NONE), danger));
}

tile_set intent_aura(const battle *b, tile source)
{
    int radius = terrain_at(b, source)->aura_radius;
    return radius > 0 ? set_and(set_spread(set_of_tile(source), radius), b->state->board.inside)
                      : (tile_set){{0}};
}
