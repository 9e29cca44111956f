#include "tactics/hero/footwork.h"

#include "tactics/board.h"
#include "tactics/creatures/blows.h"

tile_set tiles_doomed(const battle *b)
{
    tile_set doomed = {{0}};
    FOR_EACH_ENEMY(u, b)
        if (u->readied && !unit_is(u, STAT_STUNNED))
            doomed = set_or(doomed, creature_threat(b, u));
    for (int i = 0; i < b->state->charge_count; i++)
        doomed = set_or(doomed, set_of_square(b->state->charges[i].at, 1));
    return doomed;
}

void footwork_flood(const outlook *o, reach *out)
{
    const unit *hero = hero_of(o->b);
    int moves = moves_to_spend(o);
    if (moves == 0) {
        out->stops = out->rings[0] = set_of_tile(hero->at);
        out->ring_count = 1;
        return;
    }
    reach_flood(o->b, hero, moves, AVOID_HAZARDS, out);
    if (!o->tuning->heeds_marks)
        return;
    tile_set doomed = tiles_doomed(o->b);
    if (!sets_meet(doomed, out->stops))
        return;
    tile_set open = set_minus(places_free_for(o->b, hero), out->hazards);
    tile_set way_out = set_minus(open, doomed);
    tile_set kept = out->rings[0];
    for (int steps = moves; steps > 0; steps--) {
        if (steps < out->ring_count)
            kept = set_or(kept, set_and(out->rings[steps], way_out));
        way_out = set_and(set_spread(way_out, 1), open);
    }
    out->stops = set_and(out->stops, kept);
}

tile tile_nearest_in(tile_set set, tile to)
{
    tile best = to;
    if (set_has(&set, to))
        return to;
    set_take(&set, &best);
    for (tile at; set_take(&set, &at);)
        if (steps_between(at, to) < steps_between(best, to))
            best = at;
    return best;
}

const unit *nearest_enemy(const battle *b)
{
    const unit *nearest = NULL;
    int fewest = BOARD_TILES;
    FOR_EACH_ENEMY(u, b) {
        int steps = units_steps_apart(hero_of(b), u);
        if (steps < fewest) {
            nearest = u;
            fewest = steps;
        }
    }
    return nearest;
}

tile_set footwork_region(const battle *b)
{
    const unit *hero = hero_of(b);
    tile_set open = places_passable_for(b, hero);
    tile_set ground = {{0}};
    for (tile_set front = unit_tiles(hero); !set_is_empty(front);) {
        ground = set_or(ground, front);
        front = set_minus(set_and(set_spread(front, 1), open), ground);
    }
    return ground;
}

/* Leaves the choices as they are if that would leave none. */
static void rule_out(tile_set *choices, tile_set unwanted)
{
    tile_set rest = set_minus(*choices, unwanted);
    if (!set_is_empty(rest))
        *choices = rest;
}

/* Roughly where it could strike on its next turn. */
static tile_set menace_of(const battle *b, const unit *u)
{
    int speed = creature_of(b, u)->stance == STANCE_HOLD ? 0 : unit_speed(u);
    return set_spread(unit_tiles(u), speed + most(1, u->stats.of[STAT_RANGE]));
}

/* Out of reach of the hardest hitter, then of the next, as far as can be. */
static void keep_distance(const battle *b, tile_set *choices)
{
    uint32_t left = 0;
    FOR_EACH_ENEMY(u, b)
        left |= is_calm(u) || unit_is(u, STAT_STUNNED) ? 0 : FLAG(u->slot);
    while (left) {
        const unit *worst = &b->state->units[__builtin_ctz(left)];
        FOR_EACH_UNIT(u, b)
            if ((left & FLAG(u->slot)) && u->stats.of[STAT_ATTACK] > worst->stats.of[STAT_ATTACK])
                worst = u;
        left &= ~FLAG(worst->slot);
        rule_out(choices, menace_of(b, worst));
    }
}

/* Where a walk of one turn would bring the hero to the firing line. */
static tile_set a_turn_from(const battle *b, tile_set line)
{
    const unit *hero = hero_of(b);
    tile_set open = set_minus(places_passable_for(b, hero), board_hazards(b, hero));
    line = set_and(line, open);
    for (int i = unit_speed(hero); i > 0; i--)
        line = set_and(set_spread(line, 1), open);
    return line;
}

bool footwork_is_settled(const outlook *o)
{
    const unit *hero = hero_of(o->b);
    if (moves_to_spend(o) == 0)
        return true;
    tile_set here = unit_tiles(hero);
    return !o->tuning->keeps_distance && !sets_meet(here, board_hazards(o->b, hero)) &&
           !(o->tuning->heeds_marks && sets_meet(here, tiles_doomed(o->b)));
}

tile footwork_rest(const outlook *o, const arsenal *all, const reach *walk)
{
    const battle *b = o->b;
    const unit *hero = hero_of(b);
    if (moves_to_spend(o) == 0)
        return hero->at;
    tile_set choices = walk->stops;
    rule_out(&choices, board_hazards(b, hero));
    if (o->tuning->heeds_marks)
        rule_out(&choices, tiles_doomed(b));
    /* A hero who has had something to do is where the fight is. */
    bool engaged = hero_ap_left(b) == 0;
    if (engaged && !o->tuning->keeps_distance)
        return tile_nearest_in(choices, hero->at);
    tile_set line = arms_firing_line(o, all, engaged ? (tile_set){{0}} : walk->stops);
    tile_set poised = set_and(choices, o->tuning->keeps_distance ? a_turn_from(b, line) : line);
    if (!set_is_empty(poised)) {
        if (o->tuning->keeps_distance)
            keep_distance(b, &poised);
        return tile_nearest_in(poised, hero->at);
    }
    footpath way = path_towards(b, hero, line);
    tile wanted = way.length > 0 ? way.steps[way.length - 1] : hero->at;
    /* The only way may lead over a hazard. A hero who heeds marks waits until there are none. */
    bool must_cross = way.length > 0 && (!o->tuning->heeds_marks || set_is_empty(tiles_doomed(b)));
    return must_cross ? wanted : tile_nearest_in(choices, wanted);
}
