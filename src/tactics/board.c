#include "tactics/board.h"

#include "tactics/strike.h"

static void index_tile(battle *b, tile at)
{
    board *ground = &b->state->board;
    const terrain_type *type = terrain_at(b, at);
    for (int trait = 0; trait < TILE_TRAIT_COUNT; trait++)
        set_put(&ground->with[trait], at, type->traits & FLAG(trait));
    set_put(&ground->auras, at, type->defense || type->range);
    bool timed = ground->cells[tile_index(at)].turns > 0;
    set_put(&ground->lively, at, timed || type->behaviour.triggers);
    set_put(&ground->ticking, at, timed || (type->behaviour.triggers & FLAG(ON_ROUND)));
}

void board_derive(battle *b)
{
    board *ground = &b->state->board;
    const tile_set nothing = {{0}};
    for (int trait = 0; trait < TILE_TRAIT_COUNT; trait++)
        ground->with[trait] = nothing;
    ground->auras = ground->lively = ground->ticking = ground->occupied = nothing;
    ground->inside = set_of_box(0, 0, ground->width - 1, ground->height - 1);
    tile_set rest = ground->inside;
    for (tile at; set_take(&rest, &at);)
        index_tile(b, at);
}

void board_set(battle *b, tile at, cell contents)
{
    b->state->board.cells[tile_index(at)] = contents;
    index_tile(b, at);
    REPORT(b, NULL, NULL, FRAY_TACTICS_TILE, .to = at, .name = terrain_at(b, at)->name);
}

/* Bresenham's line. */
bool board_has_sight(const battle *b, tile from, tile to)
{
    int width = abs(to.x - from.x);
    int height = abs(to.y - from.y);
    int error = width - height;
    tile at = from;
    for (int left = most(width, height); left > 1; left--) {
        int doubled = 2 * error;
        if (doubled > -height) {
            error -= height;
            at = tile_at(at.x + (to.x > from.x ? 1 : -1), at.y);
        }
        if (doubled < width) {
            error += width;
            at = tile_at(at.x, at.y + (to.y > from.y ? 1 : -1));
        }
        if (board_has(b, at, TILE_OBSTACLE))
            return false;
    }
    return true;
}

bool board_would_split(const battle *b, tile at)
{
    tile_set open = set_minus(board_footing(b, NULL), set_of_tile(at));
    tile_set unjoined = set_and(set_spread(set_of_tile(at), 1), open);
    tile first;
    if (!set_take(&unjoined, &first))
        return false;
    for (tile_set front = set_of_tile(first); !set_is_empty(front);) {
        unjoined = set_minus(unjoined, front);
        if (set_is_empty(unjoined))
            return false;
        open = set_minus(open, front);
        front = set_and(set_spread(front, 1), open);
    }
    return true;
}

aura board_best_aura(const battle *b, const unit *u)
{
    aura best = {0};
    tile_set rest = b->state->board.auras;
    for (tile at; set_take(&rest, &at);) {
        const terrain_type *type = terrain_at(b, at);
        if (steps_between(at, unit_tile_nearest(u, at)) > type->aura_radius)
            continue;
        int extra = type->defense ? b->state->board.cells[tile_index(at)].extra_defense : 0;
        best.defense = most(best.defense, type->defense + extra);
        best.range = most(best.range, type->range);
    }
    return best;
}

static void fire_tile(battle *b, const terrain_type *type, trigger when, strike *occasion)
{
    occasion->name = type->name;
    occasion->from = occasion->at;
    perk_fire(b, &type->behaviour, when, occasion);
}

void board_fire_tiles(battle *b, unit *u, tile_set tiles, trigger when, uint32_t circumstances)
{
    for (tile at; unit_lives(u) && set_take(&tiles, &at);) {
        const terrain_type *type = terrain_at(b, at);
        tile_set rest = tiles;
        for (tile other; set_take(&rest, &other);)
            set_put(&tiles, other, terrain_at(b, other) != type);
        fire_tile(b, type, when, &(strike){.target = u, .at = at, .circumstances = circumstances});
    }
}

void board_run_round(battle *b)
{
    /* Taken first, so that a fire spreads one tile a round. */
    tile_set lively = b->state->board.lively;
    if (set_is_empty(lively))
        return;
    FOR_EACH_UNIT(u, b)
        if (unit_lives(u))
            board_touch(b, u, unit_tiles(u), ON_STAND, 0);
    for (tile at; set_first(set_and(lively, b->state->board.ticking), &at);) {
        lively = set_after(lively, at);
        const terrain_type *type = terrain_at(b, at);
        if (type->behaviour.triggers & FLAG(ON_ROUND))
            fire_tile(b, type, ON_ROUND, &(strike){.at = at});
        cell *contents = &b->state->board.cells[tile_index(at)];
        if (contents->turns > 0 && --contents->turns == 0) {
            board_set(b, at, (cell){.terrain = FLOOR});
            fire_tile(b, type, ON_EXPIRE, &(strike){.at = at});
        }
    }
}
