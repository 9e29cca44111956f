#include "tactics/paths.h"

#include "tactics/board.h"

static tile_set others_than(const battle *b, const unit *u)
{
    return set_minus(b->state->board.occupied, unit_tiles(u));
}

tile_set places_free_for(const battle *b, const unit *u)
{
    return places_inside(set_minus(board_footing(b, u), others_than(b, u)), u->size);
}

static inline tile_set places_passable(const battle *b, const unit *u, tile_set blockers)
{
    tile_set open = board_footing(b, u);
    if (unit_is(u, STAT_CROSSES))
        open = set_or(open, b->state->board.with[TILE_OBSTACLE]);
    return places_inside(set_minus(open, blockers), u->size);
}

tile_set places_passable_for(const battle *b, const unit *u)
{
    return places_passable(b, u, others_than(b, u));
}

void reach_flood(const battle *b, const unit *u, int steps, care how, reach *out)
{
    tile_set body = unit_tiles(u);
    tile_set others = set_minus(b->state->board.occupied, body);
    tile_set front = set_of_tile(u->at);
    tile_set passable = places_passable(b, u, others);
    tile_set unvisited = set_minus(passable, front);
    out->hazards = places_touching(set_minus(board_hazards(b, u), body), u->size);
    /* A body that is already on a sticky tile can pull free of it. */
    tile_set sticky = places_touching(set_minus(board_snares(b, u), body), u->size);
    /* Nothing could stop where it is stuck on top of an obstacle, so it does not go there. */
    tile_set free = unit_is(u, STAT_CROSSES) ? places_free_for(b, u) : passable;
    unvisited = set_minus(unvisited, set_minus(sticky, free));
    if (how == AVOID_HAZARDS)
        unvisited = set_minus(unvisited, out->hazards);
    tile_set onward = set_minus(b->state->board.inside, sticky);
    tile_set reached = {{0}};
    out->onward = onward;
    out->rings[0] = front;
    int count = 1;
    for (; count <= steps; count++) {
        front = set_and(set_spread(set_and(front, onward), 1), unvisited);
        if (set_is_empty(front))
            break;
        out->rings[count] = front;
        reached = set_or(reached, front);
        unvisited = set_minus(unvisited, front);
    }
    out->stops = set_or(out->rings[0], set_and(reached, free));
    out->ring_count = count;
}

/* How many steps away one of its places is. */
static int reach_steps(const reach *within_reach, tile to)
{
    int steps = 0;
    while (steps < within_reach->ring_count - 1 && !set_has(&within_reach->rings[steps], to))
        steps++;
    return steps;
}

void reach_path(const reach *within_reach, tile to, footpath *out)
{
    out->length = reach_steps(within_reach, to);
    for (int step = out->length - 1; step > 0; step--) {
        out->steps[step] = to;
        tile_set before = set_and(within_reach->rings[step], within_reach->onward);
        before = set_and(before, set_spread(set_of_tile(to), 1));
        tile_set safe = set_minus(before, within_reach->hazards);
        set_first(set_is_empty(safe) ? before : safe, &to);
    }
    out->steps[0] = to;
}

bool path_find(const battle *b, const unit *u, tile to, footpath *out)
{
    reach found;
    for (care how = AVOID_HAZARDS; how <= ACCEPT_HAZARDS; how++) {
        reach_flood(b, u, unit_moves_left(u), how, &found);
        if (set_has(&found.stops, to)) {
            reach_path(&found, to, out);
            return true;
        }
    }
    return false;
}

/* Floods back from the goals, and gives the stops that it meets first. It waits at the edge of a
 * hazard for as many steps as one costs, so any shorter way round gets there sooner. */
static tile_set stops_nearest(const battle *b, tile_set goals, tile_set open, const reach *walk)
{
    int cost = b->content->rules.harmful_tile_cost;
    tile_set front = set_and(goals, open);
    tile_set waiting = {{0}};
    if (set_is_empty(walk->hazards)) {
        while (!set_is_empty(front) && !sets_meet(front, walk->stops)) {
            open = set_minus(open, front);
            front = set_and(set_spread(front, 1), open);
        }
        return set_and(front, walk->stops);
    }
    for (int waited = 0;; front = set_and(set_spread(front, 1), open)) {
        open = set_minus(open, front);
        waiting = set_or(waiting, set_and(front, walk->hazards));
        front = set_minus(front, walk->hazards);
        waited += !set_is_empty(waiting);
        if (set_is_empty(front) || waited >= cost) {
            front = set_or(front, waiting);
            waiting = (tile_set){{0}};
            waited = 0;
        }
        if (set_is_empty(front) || sets_meet(front, walk->stops))
            return set_and(front, walk->stops);
    }
}

void path_onward(const battle *b, const unit *u, tile_set goals, reach *walk, footpath *out)
{
    out->length = 0;
    for (care how = AVOID_HAZARDS; how <= ACCEPT_HAZARDS; how++) {
        if (how == ACCEPT_HAZARDS)
            reach_flood(b, u, unit_moves_left(u), how, walk);
        tile_set best = stops_nearest(b, goals, places_passable_for(b, u), walk);
        bool queueing = set_is_empty(best);
        if (queueing)
            best = stops_nearest(b, goals, places_passable(b, u, (tile_set){{0}}), walk);
        tile to;
        if (!set_has(&best, u->at) && set_first(best, &to))
            reach_path(walk, to, out);
        if (out->length > 0 || queueing || set_is_empty(walk->hazards))
            return;
    }
}

footpath path_towards(const battle *b, const unit *u, tile_set goals)
{
    reach walk;
    reach_flood(b, u, unit_moves_left(u), AVOID_HAZARDS, &walk);
    footpath way = {0};
    path_onward(b, u, goals, &walk, &way);
    return way;
}
