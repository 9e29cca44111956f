/* What must be true of a battle between any two actions. */
#include "tactics/board.h"
#include "tactics/gear.h"
#include "tactics/pack.h"

static const char *effects_fault(const battle *b, const unit *u)
{
    for (size_t i = 0; i < b->content->effects.count; i++) {
        const effect_type *type = &b->content->effects.items[i];
        const effect_state *state = &u->effects[i];
        if ((state->level > 0) != (u->active_effects >> i & 1) || state->level > MAX_LEVEL)
            return "an effect's level is wrong";
        if ((state->turns > 0) != (state->level > 0 && !type->permanent && !type->fades))
            return "an effect's timer is wrong";
    }
    return NULL;
}

static const char *unit_fault(const battle *b, const unit *u, tile_set *taken)
{
    if (u->health < 0 || u->health > u->max_health || u->absorption < 0)
        return "health is out of bounds";
    if (u->blamed < NONE || u->blamed >= b->state->unit_count)
        return "a unit blames nobody known";
    if (!unit_lives(u))
        return NULL;
    /* A swimmer may lose the knack in deep water. It then treads water, and can only leave. */
    const tile_set *with = b->state->board.with;
    tile_set water = set_minus(with[TILE_WATER], with[TILE_OBSTACLE]);
    tile_set standing = places_inside(set_or(board_footing(b, u), water), u->size);
    if (!set_has(&standing, u->at))
        return "a unit is off the board, in an obstacle or in a pit";
    if (sets_meet(*taken, unit_tiles(u)))
        return "two units share a tile";
    *taken = set_or(*taken, unit_tiles(u));
    return effects_fault(b, u);
}

static const char *pack_fault(const battle *b)
{
    const hero_state *hero = &b->state->hero;
    if (hero->held != NONE && hero->slots[hero->held].count == 0)
        return "the hand holds an empty slot";
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const stack *held = &hero->slots[slot];
        const item_type *item = item_of(b->content, held);
        if (held->count == 0 && !stacks_alike(held, &(stack){0}))
            return "an empty slot is not blank";
        if (held->count > 0 && slot >= hero->pack_extent && slot < PACK_SLOTS)
            return "the pack has lost track of a stack";
        if (held->count > stack_limit(item) || held->wear >= most(1, item->durability))
            return "a stack is too large or too worn";
        if (held->count > 0 && slot >= PACK_SLOTS && gear_slot_for(item) != slot)
            return "something is worn in the wrong place";
    }
    return NULL;
}

const char *battle_fault(const battle *b)
{
    tile_set taken = {{0}};
    uint32_t enemies = 0;
    FOR_EACH_UNIT(u, b) {
        const char *fault = unit_fault(b, u, &taken);
        if (fault)
            return fault;
        enemies |= u->enemy && unit_lives(u) ? FLAG(u->slot) : 0;
    }
    tile_set occupied = b->state->board.occupied;
    if (!set_is_empty(set_or(set_minus(taken, occupied), set_minus(occupied, taken))) ||
        enemies != b->state->living_enemies)
        return "the board has lost track of a unit";
    outcome due = enemies || !b->state->contested ? BATTLE_ON : BATTLE_WON;
    if (b->state->outcome != (unit_lives(hero_of(b)) ? due : BATTLE_LOST))
        return "the outcome does not match who is alive";
    return pack_fault(b);
}
