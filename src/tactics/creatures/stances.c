#include "tactics/creatures/stances.h"

#include "tactics/board.h"
#include "tactics/creatures/blows.h"

/* Higher is better. Between equals, the fewest steps win. */
typedef int liking(const battle *b, const unit *u, tile at, const unit *target);

/* No further than it takes to be out of the zone that it keeps clear. */
static int like_distance(const battle *b, const unit *u, tile at, const unit *target)
{
    span between = span_from(u, at, target);
    return least(steps_between(between.from, between.to), creature_of(b, u)->keep_away + 1);
}

/* The side opposite its friends. */
static int like_flank(const battle *b, const unit *u, tile at, const unit *target)
{
    int apart = 0;
    FOR_EACH_UNIT(other, b) {
        if (other == u || other->enemy != u->enemy || !unit_lives(other))
            continue;
        tile from_target = direction_of(target->at, other->at);
        apart -= from_target.x * (at.x - target->at.x) + from_target.y * (at.y - target->at.y);
    }
    return apart;
}

static liking *const likings[STANCE_COUNT] = {
    [STANCE_KITE] = like_distance,
    [STANCE_FLANK] = like_flank,
};

static bool best_place(const battle *b, const unit *u, const unit *target, const reach *walk,
                       tile_set stops, tile *best)
{
    liking *like = likings[creature_of(b, u)->stance];
    int range = unit_range(b, u, 0);
    tile_set near = places_touching(set_spread(unit_tiles(target), range), u->size);
    near = set_and(near, stops);
    bool found = false;
    int best_score = 0;
    for (int steps = 0; steps < walk->ring_count && !set_is_empty(near) && (like || !found);
         steps++) {
        tile_set rest = set_and(walk->rings[steps], near);
        for (tile at; set_take(&rest, &at);) {
            int score = like ? like(b, u, at, target) : 0;
            if ((found && score <= best_score) || !creature_can_hit(b, u, at, target, range))
                continue;
            *best = at;
            best_score = score;
            found = true;
        }
    }
    return found;
}

void stance_path(const battle *b, const unit *u, const unit *target, footpath *out)
{
    stance style = creature_of(b, u)->stance;
    bool endangered = sets_meet(unit_tiles(u), board_hazards(b, u));
    out->length = 0;
    if (style == STANCE_HOLD || (style == STANCE_CHASE && !endangered &&
                                 creature_can_hit(b, u, u->at, target, unit_range(b, u, 0))))
        return;
    reach walk;
    reach_flood(b, u, unit_moves_left(u), AVOID_HAZARDS, &walk);
    tile_set safe = endangered ? set_minus(walk.stops, set_of_tile(u->at)) : walk.stops;
    tile to;
    if (best_place(b, u, target, &walk, safe, &to))
        reach_path(&walk, to, out);
    else
        path_onward(b, u, places_touching(set_spread(unit_tiles(target), 1), u->size), &walk, out);
}
