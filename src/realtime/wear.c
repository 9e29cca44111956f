#include "realtime/wear.h"

/* Unbreaking spares armour less often than tools. */
static const double armor_share_of_unbreaking = 0.4;

static const char *slot_name(int slot)
{
    static const char *const names[] = {"head", "chest", "legs", "feet", "offhand"};
    return slot < SLOT_HEAD ? "hand" : names[slot - SLOT_HEAD];
}

static int points_not_spared(const world *w, const item_stack *stack, int points, int left)
{
    double unbreaking = enchantment_value(w->content, stack, ENCHANT_UNBREAKING);
    if (unbreaking == 0)
        return points;
    double chance = unbreaking / (unbreaking + 1);
    if (armor_slot_of(type_of(w->content, stack)) >= 0)
        chance *= armor_share_of_unbreaking;
    int taken = 0;
    for (int i = 0; i < points && taken < left; i++)
        taken += !random_chance(&w->state->random, chance);
    return taken;
}

bool wear_item(const world *w, fighter *owner, int slot, int points)
{
    item_stack *stack = &owner->slots[slot];
    const item_type *type = type_of(w->content, stack);
    if (stack->item == NO_ITEM || type->durability == 0 || is_creature(owner))
        return false;
    int left = type->durability - stack->wear;
    int taken = points_not_spared(w, stack, points, left);
    if (taken < left) {
        stack->wear += (uint16_t)taken;
        return false;
    }
    world_report(w, FRAY_EVENT_ITEM_BREAK, NULL, owner)->item_break =
        (fray_item_break_event){type->name, slot_name(slot)};
    stack->wear = 0;
    if (--stack->count == 0)
        *stack = (item_stack){0};
    return true;
}

/* One of them at random, or NULL. */
static item_stack *choose_to_mend(const world *w, fighter *owner)
{
    item_stack *worn[SLOT_OFFHAND - SLOT_HEAD + 2];
    int count = 0;
    for (int slot = 0; slot <= SLOT_OFFHAND; slot++) {
        item_stack *stack = &owner->slots[slot];
        if ((slot == owner->selected_slot || slot >= SLOT_HEAD) && stack->wear > 0 &&
            enchantment_value(w->content, stack, ENCHANT_MENDING) >= 1)
            worn[count++] = stack;
    }
    return count > 0 ? worn[random_below(&w->state->random, count)] : NULL;
}

void mend(const world *w, fighter *owner, int experience)
{
    item_stack *stack;
    while (experience > 0 && (stack = choose_to_mend(w, owner))) {
        int each = (int)enchantment_value(w->content, stack, ENCHANT_MENDING);
        int mended = (int)lesser(stack->wear, experience * each);
        stack->wear -= (uint16_t)mended;
        experience -= mended / each;
    }
}
