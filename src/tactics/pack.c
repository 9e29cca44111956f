#include "tactics/pack.h"

#include "tactics/damage.h"
#include "tactics/gear.h"

#include <string.h>

int stack_limit(const item_type *item)
{
    bool is_gear = is_weapon(item) || gear_slot_for(item) != NONE;
    return is_gear || item->durability || item->reusable ? 1 : MAX_COUNT;
}

bool stacks_alike(const stack *a, const stack *b)
{
    stack same_count = *a;
    same_count.count = b->count;
    return memcmp(&same_count, b, sizeof *b) == 0;
}

int stacks_add(const tactics_content *content, stack *slots, int slot_count, stack more)
{
    int limit = stack_limit(item_of(content, &more));
    int left = more.count;
    for (int pass = 0; pass < 2; pass++) {
        for (stack *slot = slots; slot < slots + slot_count && left > 0; slot++) {
            if (pass == 0 ? slot->count == 0 || !stacks_alike(slot, &more) : slot->count > 0)
                continue;
            int moved = within(limit - slot->count, 0, left);
            more.count = (uint16_t)(slot->count + moved);
            *slot = more;
            left -= moved;
        }
    }
    return left;
}

int pack_find(const battle *b, int item)
{
    const stack *slots = b->state->hero.slots;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (slots[slot].count > 0 && slots[slot].item == item)
            return slot;
    return NONE;
}

void pack_derive(battle *b)
{
    hero_state *hero = &b->state->hero;
    hero->pack_extent = PACK_SLOTS;
    while (hero->pack_extent > 0 && hero->slots[hero->pack_extent - 1].count == 0)
        hero->pack_extent--;
}

void pack_gain(battle *b, stack more)
{
    hero_state *hero = &b->state->hero;
    hero->pack_extent = least(hero->pack_extent + more.count, PACK_SLOTS);
    int gained = more.count - stacks_add(b->content, hero->slots, hero->pack_extent, more);
    if (gained > 0)
        REPORT(b, NULL, hero_of(b), FRAY_TACTICS_GAIN, .name = item_of(b->content, &more)->name,
               .amount = gained);
}

void pack_earn(battle *b, int amount)
{
    amount = percent_of(amount, 100 + hero_of(b)->stats.of[STAT_EMERALD_PERCENT]);
    if (amount == 0)
        return;
    b->state->hero.emeralds = percent_of(b->state->hero.emeralds + amount, 100);
    REPORT(b, NULL, hero_of(b), FRAY_TACTICS_GAIN, .name = "emerald", .amount = amount);
}

void pack_spend(battle *b, int slot)
{
    hero_state *hero = &b->state->hero;
    if (--hero->slots[slot].count > 0)
        return;
    hero->slots[slot] = (stack){0};
    bool in_use = slot == hero->held || slot >= PACK_SLOTS;
    if (slot == hero->held)
        hero->held = NONE;
    if (in_use)
        gear_refresh(b);
}

void pack_wear(battle *b, int slot, int amount)
{
    stack *worn = &b->state->hero.slots[slot];
    const item_type *item = item_of(b->content, worn);
    if (worn->count == 0 || item->durability == 0)
        return;
    if (worn->wear + amount < item->durability) {
        worn->wear = (uint16_t)(worn->wear + amount);
        return;
    }
    battle_event(b, FRAY_EVENT_ITEM_BREAK, NULL, hero_of(b))->item_break =
        (fray_item_break_event){item->name, slot == SLOT_OFFHAND ? "offhand" : "hand"};
    pack_spend(b, slot);
}

stack loot_draw(const tactics_content *content, int table, random_stream *dice)
{
    for (;;) {
        const loot_table *loot = &content->loot.items[table];
        int total = 0;
        for (size_t i = 0; i < loot->entries.count; i++)
            total += loot->entries.items[i].weight;
        const loot_entry *entry = loot->entries.items;
        for (int drawn = random_below(dice, total); drawn >= entry->weight; entry++)
            drawn -= entry->weight;
        if (entry->table == NONE)
            return entry->item;
        table = entry->table;
    }
}
