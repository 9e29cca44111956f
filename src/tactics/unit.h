/* One fighter on the board, hero or creature: where it is, and what its figures come to. */
#pragma once

#include "tactics/battle.h"

static inline bool unit_lives(const unit *u)
{
    return u->health > 0;
}

static inline bool unit_is_hero(const unit *u)
{
    return u->kind == NONE;
}

static inline bool unit_is_boss(const unit *u)
{
    return u->families & FLAG(FAMILY_BOSS);
}

static inline bool unit_is(const unit *u, stat_id flag)
{
    return u->stats.of[flag] > 0;
}

static inline bool unit_is_below(const unit *u, int health_percent)
{
    return u->health * 100 < u->max_health * health_percent;
}

/* Not for the hero. */
static inline const creature_type *creature_of(const battle *b, const unit *u)
{
    return &b->content->creatures.items[u->kind];
}

/* ---- Place ---- */

static inline tile_set body_tiles(tile at, int size)
{
    return size == 1 ? set_of_tile(at) : set_of_box(at.x, at.y, at.x + size - 1, at.y + size - 1);
}

static inline tile body_tile_nearest(tile at, int size, tile to)
{
    if (size == 1)
        return at;
    return tile_at(within(to.x, at.x, at.x + size - 1), within(to.y, at.y, at.y + size - 1));
}

static inline tile_set unit_tiles(const unit *u)
{
    return body_tiles(u->at, u->size);
}

static inline tile unit_tile_nearest(const unit *u, tile to)
{
    return body_tile_nearest(u->at, u->size, to);
}

/* The nearest pair of tiles between two bodies. */
typedef struct span {
    tile from, to;
} span;

/* With `u` standing at `at`. */
static inline span span_from(const unit *u, tile at, const unit *other)
{
    tile to = unit_tile_nearest(other, at);
    return (span){body_tile_nearest(at, u->size, to), to};
}

static inline int units_steps_apart(const unit *u, const unit *other)
{
    span between = span_from(u, u->at, other);
    return steps_between(between.from, between.to);
}

static inline int units_gap(const unit *u, const unit *other)
{
    span between = span_from(u, u->at, other);
    return gap_between(between.from, between.to);
}

/* Whoever living covers the tile, or NULL. */
unit *unit_on(const battle *b, tile at);

/* Puts it on the board or takes it off. Also due when it changes sides. */
void unit_occupy(battle *b, const unit *u, bool present);

/* Whether cover or invisibility keeps it from anyone who is not next to it. */
bool unit_is_concealed(const battle *b, const unit *u);

static inline bool hero_sees(const battle *b, const unit *u)
{
    return !u->enemy || units_gap(hero_of(b), u) <= 1 || !unit_is_concealed(b, u);
}

/* ---- Making and keeping up ---- */

/* A creature as its kind describes it, with nothing derived. */
unit unit_of_kind(const tactics_content *content, int kind);

/* Brings a creature in on the side of `enemy`. Returns NULL if there is no slot for it. */
unit *unit_summon(battle *b, const unit *summoner, int kind, bool enemy, tile at);
bool unit_can_be_summoned(const battle *b);

/* What happens as it joins a battle. */
void unit_enter(battle *b, unit *u);

/* What follows from its kind and effects alone. */
void unit_derive(const battle *b, unit *u);

/* Sums its stats again, after a change of effects or gear. */
void unit_refresh(const battle *b, unit *u);

/* ---- Figures, with the ground's bonuses and the rules' floors ---- */

int unit_speed(const unit *u);
int unit_moves_left(const unit *u);

/* Of a creature's attack, or of the hero's with a weapon whose own range is `base`. */
int unit_range(const battle *b, const unit *u, int base);

/* A creature's defence. */
int unit_defense(const battle *b, const unit *u);

int hero_ap_left(const battle *b);
int hero_armor_class(const battle *b);
int dodge_percent(const rule_figures *rules, int armor_class, int attack);
bool hero_party_is_full(const battle *b);
