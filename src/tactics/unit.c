#include "tactics/unit.h"

#include "tactics/board.h"
#include "tactics/damage.h"
#include "tactics/effects.h"
#include "tactics/strike.h"

unit *unit_on(const battle *b, tile at)
{
    if (!set_has(&b->state->board.occupied, at))
        return NULL;
    FOR_EACH_UNIT(u, b)
        if (unit_lives(u) && same_tile(unit_tile_nearest(u, at), at))
            return u;
    return NULL;
}

void unit_occupy(battle *b, const unit *u, bool present)
{
    tile_set *occupied = &b->state->board.occupied;
    *occupied = present ? set_or(*occupied, unit_tiles(u)) : set_minus(*occupied, unit_tiles(u));
    b->state->living_enemies &= ~FLAG(u->slot);
    b->state->living_enemies |= present && u->enemy ? FLAG(u->slot) : 0;
}

bool unit_is_concealed(const battle *b, const unit *u)
{
    return unit_is(u, STAT_INVISIBLE) ||
           (board_has(b, u->at, TILE_COVER) &&
            (u->size == 1 ||
             set_is_empty(set_minus(unit_tiles(u), b->state->board.with[TILE_COVER]))));
}

unit unit_of_kind(const tactics_content *content, int kind)
{
    const creature_type *type = &content->creatures.items[kind];
    unit u = {.kind = (int16_t)kind,
              .self_driven = true,
              .health = type->health,
              .base_max_health = type->health,
              .blamed = NONE,
              .base = type->perk.stats};
    for (size_t i = 0; i < type->moves.count; i++)
        u.moves[i].move = (uint8_t)(type->moves.items[i] + 1);
    return u;
}

/* A summoned creature's slot is free from the round after its death, when no event names it. */
static unit *free_slot(const battle *b)
{
    FOR_EACH_UNIT(u, b)
        if (u->summons && !unit_lives(u) && u->death_round < b->state->round)
            return u;
    return b->state->unit_count < MAX_UNITS ? &b->state->units[b->state->unit_count] : NULL;
}

bool unit_can_be_summoned(const battle *b)
{
    return free_slot(b) && b->state->summonses < UINT16_MAX;
}

unit *unit_summon(battle *b, const unit *summoner, int kind, bool enemy, tile at)
{
    if (!unit_can_be_summoned(b))
        return NULL;
    battle_state *state = b->state;
    unit *u = free_slot(b);
    if (u == &state->units[state->unit_count])
        state->unit_count++;
    *u = unit_of_kind(b->content, kind);
    int health = percent_of(u->base_max_health, 100 + state->summoned.extra_health_percent);
    u->base_max_health = within(health, 1, MAX_HEALTH);
    stats_add(&u->base, &(stat_block){{[STAT_ATTACK] = (int16_t)state->summoned.extra_attack}});
    u->enemy = enemy;
    u->at = at;
    u->summons = ++state->summonses;
    u->provoked = true;
    /* One that comes after the hero's turn waits, so that the hero can answer it. */
    u->has_acted = hero_of(b)->has_acted;
    unit_derive(b, u);
    unit_refresh(b, u);
    u->health = u->max_health;
    unit_occupy(b, u, true);
    REPORT(b, summoner, u, FRAY_TACTICS_SPAWN, .to = at, .name = creature_of(b, u)->name);
    unit_enter(b, u);
    return u;
}

void unit_enter(battle *b, unit *u)
{
    if (!unit_lives(u))
        return;
    u->absorption = most(0, u->stats.of[STAT_ABSORPTION]);
    unit_trigger(b, u, ON_START);
}

void unit_derive(const battle *b, unit *u)
{
    u->slot = (uint8_t)(u - b->state->units);
    u->size = unit_is_hero(u) ? 1 : (uint8_t)creature_of(b, u)->size;
    u->families = unit_is_hero(u) ? 0 : creature_of(b, u)->families;
    u->active_effects = 0;
    for (size_t i = 0; i < b->content->effects.count; i++)
        u->active_effects |= (uint64_t)(u->effects[i].level > 0) << i;
}

/* What the hero's gear and training give to each ally. Passing effects are not shared. */
static stat_block ally_bonus(const battle *b)
{
    stat_block owner = hero_of(b)->base;
    stats_add(&owner, &b->state->hero.gear_stats);
    int damage = owner.of[STAT_ALLY_DAMAGE] + owner.of[STAT_TYPE_DAMAGE + TYPE_PET];
    return (stat_block){{[STAT_ATTACK] = (int16_t)within(damage, -MAX_STAT, MAX_STAT),
                         [STAT_SPEED] = owner.of[STAT_ALLY_SPEED],
                         [STAT_MAX_HEALTH] = owner.of[STAT_ALLY_HEALTH]}};
}

void unit_refresh(const battle *b, unit *u)
{
    const hero_state *hero = &b->state->hero;
    u->stats = u->base;
    u->triggers = unit_is_hero(u) ? hero->gear_triggers : creature_of(b, u)->perk.triggers;
    if (!u->enemy) {
        stat_block bonus = unit_is_hero(u) ? hero->gear_stats : ally_bonus(b);
        stats_add(&u->stats, &bonus);
    }
    uint64_t active = u->active_effects;
    for (int effect; effects_take(&active, &effect);) {
        const perk *per_level = &b->content->effects.items[effect].per_level;
        stats_add_times(&u->stats, &per_level->stats, u->effects[effect].level);
        u->triggers |= per_level->triggers;
    }
    int vitality = u->stats.of[STAT_VITALITY] * b->content->rules.health_per_vitality;
    u->max_health = most(1, u->base_max_health + u->stats.of[STAT_MAX_HEALTH] + vitality);
    u->health = least(u->health, u->max_health);
    u->absorption = least(u->absorption, most(0, u->stats.of[STAT_ABSORPTION]));
}

int unit_speed(const unit *u)
{
    /* Nothing slows a creature to a stop, though one may be made with no speed at all. */
    int slowest = !unit_is_hero(u) && u->base.of[STAT_SPEED] > 0;
    return within(u->stats.of[STAT_SPEED], slowest, MAX_SPEED);
}

int unit_moves_left(const unit *u)
{
    return unit_is(u, STAT_STUNNED) ? 0 : most(0, unit_speed(u) - u->tiles_moved);
}

int unit_range(const battle *b, const unit *u, int base)
{
    int on_water = board_has(b, u->at, TILE_WATER) ? u->stats.of[STAT_WATER_RANGE] : 0;
    return most(1, base + u->stats.of[STAT_RANGE] + on_water + board_aura(b, u).range);
}

int unit_defense(const battle *b, const unit *u)
{
    return most(0, u->stats.of[STAT_DEFENSE] + board_aura(b, u).defense);
}

int hero_ap_left(const battle *b)
{
    const unit *hero = hero_of(b);
    return unit_is(hero, STAT_STUNNED) ? 0
                                       : most(0, hero->stats.of[STAT_AP] - b->state->hero.ap_spent);
}

int hero_armor_class(const battle *b)
{
    const int16_t *stats = hero_of(b)->stats.of;
    return stats[STAT_ARMOR_CLASS] + stats[STAT_DEFENSE] + board_aura(b, hero_of(b)).defense +
           stats[STAT_PROTECTION] / b->content->rules.protection_per_armor_class;
}

int dodge_percent(const rule_figures *rules, int armor_class, int attack)
{
    int edge = within(armor_class - attack, 0, 100);
    return within(edge * edge / 3 + edge, rules->min_dodge_percent, rules->max_dodge_percent);
}

bool hero_party_is_full(const battle *b)
{
    int allies = 0;
    FOR_EACH_UNIT(u, b)
        allies += !u->enemy && !unit_is_hero(u) && unit_lives(u);
    return allies >= hero_of(b)->stats.of[STAT_PARTY_SIZE];
}
