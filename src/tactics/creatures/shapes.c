#include "tactics/creatures/shapes.h"

#include "tactics/board.h"
#include "tactics/paths.h"

typedef tile_set shape_function(battle *b, const unit *u, const special_move *move);

tile lane_direction(const unit *u)
{
    tile from = unit_tile_nearest(u, u->aim);
    bool across = abs(u->aim.x - from.x) >= abs(u->aim.y - from.y);
    return direction_of(from, across ? tile_at(u->aim.x, from.y) : tile_at(from.x, u->aim.y));
}

static tile_set markable(const battle *b, const unit *u, tile_set tiles)
{
    const board *ground = &b->state->board;
    tiles = set_minus(tiles, set_or(ground->with[TILE_OBSTACLE], unit_tiles(u)));
    return set_and(tiles, ground->inside);
}

tile_set shape_of_nova(const battle *b, const unit *u, int radius)
{
    int far = u->size - 1 + radius;
    return markable(b, u,
                    set_of_box(u->at.x - radius, u->at.y - radius, u->at.x + far, u->at.y + far));
}

static tile_set single(battle *b, const unit *u, const special_move *move)
{
    (void)b;
    (void)move;
    return set_of_tile(u->aim);
}

static tile_set nova(battle *b, const unit *u, const special_move *move)
{
    return shape_of_nova(b, u, move->radius);
}

static tile_set burst(battle *b, const unit *u, const special_move *move)
{
    (void)b;
    return set_of_square(u->aim, move->radius);
}

/* As wide as the creature, and `radius` more on each side. */
static tile_set lane(battle *b, const unit *u, const special_move *move)
{
    (void)b;
    tile step = lane_direction(u);
    int far = u->size - 1;
    int left = step.x > 0 ? 0 : (step.x < 0 ? move->range : move->radius);
    int right = step.x < 0 ? 0 : (step.x > 0 ? move->range : move->radius);
    int up = step.y > 0 ? 0 : (step.y < 0 ? move->range : move->radius);
    int down = step.y < 0 ? 0 : (step.y > 0 ? move->range : move->radius);
    return set_of_box(u->at.x - left, u->at.y - up, u->at.x + far + right, u->at.y + far + down);
}

static tile_set cross(battle *b, const unit *u, const special_move *move)
{
    (void)b;
    tile at = u->aim;
    return set_or(set_of_box(at.x - move->radius, at.y, at.x + move->radius, at.y),
                  set_of_box(at.x, at.y - move->radius, at.x, at.y + move->radius));
}

/* Closes in on its centre from all sides, but for one tile, which whoever is there can walk to. */
static tile_set ring(battle *b, const unit *u, const special_move *move)
{
    tile_set tiles = set_of_square(u->aim, move->radius);
    const unit *caught = unit_on(b, u->aim);
    if (!caught)
        return tiles;
    reach walk;
    reach_flood(b, caught, least(unit_speed(caught), move->radius), AVOID_HAZARDS, &walk);
    tile gap;
    for (int steps = walk.ring_count - 1; steps > 0; steps--) {
        tile_set gaps = set_and(walk.rings[steps], walk.stops);
        if (battle_pick_tile(b, &gaps, &gap))
            return set_minus(tiles, set_of_tile(gap));
    }
    return tiles;
}

/* The target's own tile, and others near it. */
static tile_set scatter(battle *b, const unit *u, const special_move *move)
{
    tile_set tiles = set_of_tile(u->aim);
    tile_set choices = set_minus(markable(b, u, set_of_square(u->aim, move->radius)), tiles);
    tile at;
    for (int i = 1; i < move->count && battle_pick_tile(b, &choices, &at); i++)
        set_put(&tiles, at, true);
    return tiles;
}

/* The target's row from edge to edge, and `radius` more on each side. */
static tile_set rows(battle *b, const unit *u, const special_move *move)
{
    (void)b;
    return set_of_box(0, u->aim.y - move->radius, BOARD_SIDE, u->aim.y + move->radius);
}

static tile_set checker(battle *b, const unit *u, const special_move *move)
{
    (void)b;
    tile_set tiles = set_of_square(u->aim, move->radius);
    tile_set rest = tiles;
    for (tile at; set_take(&rest, &at);)
        set_put(&tiles, at, steps_between(at, u->aim) % 2 == 0);
    return tiles;
}

tile_set shape_of_move(battle *b, const unit *u, const special_move *move)
{
    static shape_function *const shapes[SHAPE_COUNT] = {
        [SHAPE_TARGET] = single,   [SHAPE_SELF] = single,     [SHAPE_NOVA] = nova,
        [SHAPE_BURST] = burst,     [SHAPE_LANE] = lane,       [SHAPE_CROSS] = cross,
        [SHAPE_RING] = ring,       [SHAPE_SCATTER] = scatter, [SHAPE_ROWS] = rows,
        [SHAPE_CHECKER] = checker,
    };
    return markable(b, u, shapes[move->shape](b, u, move));
}
