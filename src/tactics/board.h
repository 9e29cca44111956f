/* The ground: what each tile is, what can be seen across it, and what it does to those on it. */
#pragma once

#include "tactics/unit.h"

void board_derive(battle *b);

static inline bool board_has(const battle *b, tile at, tile_trait trait)
{
    return set_has(&b->state->board.with[trait], at);
}

static inline bool board_contains(const battle *b, tile at)
{
    return set_has(&b->state->board.inside, at);
}

/* The tile must be on the board. */
static inline const terrain_type *terrain_at(const battle *b, tile at)
{
    return &b->content->terrain.items[b->state->board.cells[tile_index(at)].terrain];
}

void board_set(battle *b, tile at, cell contents);

/* Whether no obstacle lies on the line between two tiles. The ends do not count. */
bool board_has_sight(const battle *b, tile from, tile to);

/* Where `u` could stand if nobody else were there. NULL asks for anyone on foot. */
static inline tile_set board_footing(const battle *b, const unit *u)
{
    const tile_set *with = b->state->board.with;
    tile_set pits = with[TILE_PIT];
    if (u && unit_is(u, STAT_SWIMS))
        pits = set_minus(pits, with[TILE_WATER]);
    return set_minus(b->state->board.inside, set_or(pits, with[TILE_OBSTACLE]));
}

/* The tiles that `u` would rather walk round. */
static inline tile_set board_hazards(const battle *b, const unit *u)
{
    const tile_set *with = b->state->board.with;
    bool fireproof = u->stats.of[STAT_FIRE_PROTECTION_PERCENT] >= 100;
    return fireproof ? set_minus(with[TILE_HARMFUL], with[TILE_HOT]) : with[TILE_HARMFUL];
}

/* The tiles that end its move. */
static inline tile_set board_snares(const battle *b, const unit *u)
{
    const tile_set *with = b->state->board.with;
    tile_set snares = u->enemy ? with[TILE_STICKY_TO_ENEMIES] : (tile_set){{0}};
    bool slips_through = !unit_is_hero(u) && unit_is(u, STAT_CROSSES);
    return slips_through ? snares : set_or(snares, with[TILE_STICKY]);
}

/* Whether an obstacle here would cut one part of the ground off from another. */
bool board_would_split(const battle *b, tile at);

typedef struct aura {
    int defense, range;
} aura;

/* The best of each bonus that tiles give to `u`. Two banners are no better than one. */
aura board_best_aura(const battle *b, const unit *u);

/* They are for the hero's side alone, and most boards have none. */
static inline aura board_aura(const battle *b, const unit *u)
{
    return set_is_empty(b->state->board.auras) || u->enemy ? (aura){0} : board_best_aura(b, u);
}

/* Fires the abilities of each kind of tile among `tiles` on `u`, once however many there are. */
void board_fire_tiles(battle *b, unit *u, tile_set tiles, trigger when, uint32_t circumstances);

/* Likewise, but quick to pass over ground that does nothing. */
static inline void board_touch(battle *b, unit *u, tile_set tiles, trigger when,
                               uint32_t circumstances)
{
    if (sets_meet(tiles, b->state->board.lively))
        board_fire_tiles(b, u, set_and(tiles, b->state->board.lively), when, circumstances);
}

/* The ground's part of a round: on those who stand on it, then its spreading and its timers. */
void board_run_round(battle *b);
