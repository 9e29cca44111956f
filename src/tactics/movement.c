#include "tactics/movement.h"

#include "tactics/board.h"
#include "tactics/damage.h"
#include "tactics/strike.h"

/* Returns the tiles that it newly covers. */
static tile_set relocate(battle *b, const unit *mover, unit *u, tile to, const char *how)
{
    tile_set left = unit_tiles(u);
    REPORT(b, mover, u, FRAY_TACTICS_MOVE, .from = u->at, .to = to, .name = how);
    if (terrain_at(b, to) != terrain_at(b, u->at))
        u->frozen_turns = 0;
    u->at = to;
    tile_set covered = unit_tiles(u);
    b->state->board.occupied = set_or(set_minus(b->state->board.occupied, left), covered);
    return set_minus(covered, left);
}

static void fire_on_move(battle *b, unit *u, tile from, int tiles_moved)
{
    u->has_moved = true;
    if (!unit_lives(u) || !(u->triggers & FLAG(ON_MOVE)))
        return;
    /* The owner's areas are where it arrived. The marked tiles are those that it left. */
    tile_set left = body_tiles(from, u->size);
    strike s = strike_at(u, u, "move");
    s.tiles_moved = tiles_moved;
    s.marked = &left;
    strike_fire(b, ON_MOVE, &s);
}

/* What a tile does may move the walker, stun it or block its way. */
static bool can_walk_on(const battle *b, const unit *u, const footpath *way, int walked)
{
    if (!unit_lives(u) || unit_is(u, STAT_STUNNED) || !same_tile(u->at, way->steps[walked - 1]))
        return false;
    tile_set passable = places_passable_for(b, u);
    for (int step = walked; step < way->length; step++)
        if (!set_has(&passable, way->steps[step]))
            return false;
    tile_set free = places_free_for(b, u);
    return set_has(&free, way->steps[way->length - 1]);
}

// NOLINTBEGIN(misc-no-recursion): only through abilities, whose depth is bounded

void unit_walk(battle *b, unit *u, const footpath *way)
{
    const tile_set *with = b->state->board.with;
    tile start = u->at;
    int walked = 0;
    for (bool stopped = false; !stopped && walked < way->length;) {
        tile next = way->steps[walked++];
        tile_set entered = relocate(b, u, u, next, "walk");
        u->tiles_moved++;
        u->has_moved = true;
        /* A unit on its way over an obstacle is clear of the ground. */
        if (sets_meet(unit_tiles(u), with[TILE_OBSTACLE]))
            continue;
        stopped = sets_meet(entered, board_snares(b, u));
        if (stopped)
            u->tiles_moved = (uint8_t)most(u->tiles_moved, unit_speed(u));
        int events_before = b->event_count;
        board_touch(b, u, entered, ON_ENTER, 0);
        stopped |= b->event_count != events_before && !can_walk_on(b, u, way, walked);
    }
    if (walked > 0)
        fire_on_move(b, u, start, walked);
}

void unit_leap(battle *b, unit *u, tile to, const char *how)
{
    if (same_tile(to, u->at))
        return;
    u->has_moved = true;
    board_touch(b, u, relocate(b, u, u, to, how), ON_ENTER, 0);
}

/* It holds its place at the edge until it is dead, since one who is saved climbs back there. */
static void fall(battle *b, unit *source, unit *u, tile to, const char *how)
{
    tile_set pits = set_minus(body_tiles(to, u->size), board_footing(b, u));
    tile pit = to;
    set_take(&pits, &pit);
    REPORT(b, source, u, FRAY_TACTICS_MOVE, .from = u->at, .to = to, .name = how);
    unit_harm(b, &(harm){source, u, HARM_FATAL, .cause = terrain_at(b, pit)->name});
    if (unit_lives(u))
        REPORT(b, u, u, FRAY_TACTICS_MOVE, .from = to, .to = u->at, .name = "leap");
    else
        u->at = to;
}

void unit_shove(battle *b, unit *source, unit *u, shove force)
{
    const board *ground = &b->state->board;
    if (!unit_lives(u) || unit_is(u, STAT_STEADY) || same_tile(force.direction, tile_at(0, 0)))
        return;
    unit_provoke(b, source, u);
    for (int step = 0; step < force.distance && unit_lives(u) && !battle_is_spent(b); step++) {
        tile to = tile_plus(u->at, force.direction);
        tile_set others = set_minus(ground->occupied, unit_tiles(u));
        tile_set clear = set_minus(ground->inside, set_or(others, ground->with[TILE_OBSTACLE]));
        clear = places_inside(clear, u->size);
        if (!set_has(&clear, to)) {
            if (force.collision > 0)
                unit_harm(b,
                          &(harm){source, u, HARM_HAZARD, force.collision, .cause = "collision"});
            return;
        }
        tile_set ahead = set_minus(body_tiles(to, u->size), unit_tiles(u));
        bool falls = !set_is_empty(set_minus(ahead, board_footing(b, u)));
        if (unit_is_boss(u) && (falls || sets_meet(ahead, ground->with[TILE_HARMFUL])))
            return;
        if (falls) {
            fall(b, source, u, to, force.how);
            return;
        }
        relocate(b, source, u, to, force.how);
        board_touch(b, u, ahead, ON_ENTER, FLAG(WHEN_PUSHED));
        if (sets_meet(ahead, board_snares(b, u)))
            return;
    }
}

// NOLINTEND(misc-no-recursion)
