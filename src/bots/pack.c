#include "bots/pack.h"

/* Time enough to step away and drink. */
enum { RENEW_WITHIN_TICKS = 100 };

static bool renews_a_buff(const fighter *f, const dose *doses)
{
    static const effect buffs[] = {EFFECT_STRENGTH, EFFECT_SPEED, EFFECT_FIRE_RESISTANCE,
                                   EFFECT_REGENERATION};
    for (size_t i = 0; i < sizeof buffs / sizeof *buffs; i++) {
        dose now = f->effects[buffs[i]];
        bool ending = now.level == 0 || (now.ticks != FOREVER && now.ticks < RENEW_WITHIN_TICKS);
        if (ending && doses[buffs[i]].level > 0)
            return true;
    }
    return false;
}

static role role_of_potion(const realtime_content *content, const fighter *f,
                           const item_stack *stack)
{
    const dose *doses = content->potions.items[stack->potion].doses;
    if (doses[EFFECT_INSTANT_HEALTH].level > 0)
        return type_of(content, stack)->kind == ITEM_SPLASH_POTION ? ROLE_POT : ROLE_APPLE;
    return renews_a_buff(f, doses) ? ROLE_BUFF : ROLE_NONE;
}

static role role_of_block(const terrain *t, block_state state)
{
    const block_kind *block = terrain_kind_of(t, state);
    if (block->medium == MEDIUM_LAVA || block->medium == MEDIUM_WATER)
        return block->medium == MEDIUM_LAVA ? ROLE_LAVA : ROLE_WATER;
    if (block->medium == MEDIUM_WEB)
        return ROLE_WEB;
    if (block->traits->holds_crystal)
        return ROLE_OBSIDIAN;
    if (block->traits->charges_anchor)
        return ROLE_GLOWSTONE;
    if (anchor_charges(t, block) >= 0)
        return ROLE_ANCHOR;
    return is_solid(block) ? ROLE_BLOCK : ROLE_NONE;
}

role role_of(const world *w, const fighter *f, const item_stack *stack)
{
    static const role by_kind[ITEM_BOOTS + 1] = {
        [ITEM_MACE] = ROLE_MACE,
        [ITEM_SWORD] = ROLE_SWORD,
        [ITEM_SHIELD] = ROLE_SHIELD,
        [ITEM_TOTEM] = ROLE_TOTEM,
        [ITEM_CRYSTAL] = ROLE_CRYSTAL,
        [ITEM_PEARL] = ROLE_PEARL,
        [ITEM_WIND_CHARGE] = ROLE_WIND_CHARGE,
    };
    const item_type *type = type_of(w->content, stack);
    switch (type->kind) {
    case ITEM_WEAPON:
        return type->guard_break_ticks > 0 ? ROLE_AXE : ROLE_OTHER_WEAPON;
    case ITEM_FOOD:
        return type->always_edible ? ROLE_APPLE : ROLE_FOOD;
    case ITEM_POTION:
    case ITEM_SPLASH_POTION:
        return role_of_potion(w->content, f, stack);
    case ITEM_BLOCK:
    case ITEM_BUCKET:
        return type->block == AIR ? ROLE_BUCKET : role_of_block(w->terrain, type->block);
    default:
        return by_kind[type->kind];
    }
}

/* Axes of several tiers hit equally hard, so speed and then durability tell those apart. */
static bool outclasses(const realtime_content *content, const item_stack *a, const item_stack *b)
{
    const item_type *first = type_of(content, a);
    const item_type *second = type_of(content, b);
    if (first->damage != second->damage)
        return first->damage > second->damage;
    if (first->attack_speed != second->attack_speed)
        return first->attack_speed > second->attack_speed;
    if (first->durability != second->durability)
        return first->durability > second->durability;
    return a->enchantments[ENCHANT_SHARPNESS] > b->enchantments[ENCHANT_SHARPNESS];
}

/* An empty slot, or else the last that holds neither the weapon nor the only one of something. */
static void find_spare_slot(pack *p, const fighter *f, const role *uses)
{
    int least_loss = 3;
    for (int slot = 0; slot < HOTBAR_SLOTS && least_loss > 0; slot++) {
        int loss =
            f->slots[slot].item == NO_ITEM ? 0 : 1 + (uses[slot] && p->slots[uses[slot]] == slot);
        if (slot != p->weapon_slot && loss <= least_loss) {
            least_loss = loss;
            p->spare_slot = slot;
        }
    }
    p->has_free_slot = least_loss == 0;
}

void survey_pack(pack *p, const world *w, const fighter *f, bool picks_weapon)
{
    *p = (pack){.weapon_slot = NO_SLOT, .packed_pot_slot = NO_SLOT};
    for (role use = 0; use < ROLE_COUNT; use++)
        p->slots[use] = NO_SLOT;
    role uses[CARRY_SLOTS]; /* of the slots that are not empty */
    for (int slot = 0; slot < CARRY_SLOTS; slot++) {
        const item_stack *stack = &f->slots[slot];
        if (stack->item == NO_ITEM)
            continue;
        role use = uses[slot] = role_of(w, f, stack);
        bool fights = is_weapon(type_of(w->content, stack));
        int *best = &p->slots[use];
        if (*best == NO_SLOT || (fights && outclasses(w->content, stack, &f->slots[*best])))
            *best = slot;
        if (fights && p->weapon_slot == NO_SLOT)
            p->weapon_slot = slot;
        p->pots_on_hotbar += use == ROLE_POT && slot < HOTBAR_SLOTS;
        if (use == ROLE_POT && slot >= HOTBAR_SLOTS && p->packed_pot_slot == NO_SLOT)
            p->packed_pot_slot = slot;
    }
    for (role use = ROLE_OTHER_WEAPON; picks_weapon && use >= ROLE_MACE; use--)
        if (p->slots[use] != NO_SLOT)
            p->weapon_slot = p->slots[use];
    find_spare_slot(p, f, uses);
}
