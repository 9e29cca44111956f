#include "campaign/tactics/hotbar.h"

#include "tactics/gear.h"

typedef enum shelf { SHELF_WEAPON, SHELF_FOOD, SHELF_OTHER, SHELF_NONE } shelf;

static shelf shelf_of(const item_type *item)
{
    if (is_weapon(item))
        return SHELF_WEAPON;
    if (item->class == CLASS_FOOD)
        return SHELF_FOOD;
    return is_usable(item) ? SHELF_OTHER : SHELF_NONE;
}

static int merit_of(const tactics_content *content, const item_type *item)
{
    if (item->class != CLASS_FOOD || item->perk.ability_count == 0)
        return item->attack;
    return content->abilities[item->perk.first_ability].amount;
}

/* Among those that are not yet taken. NONE if there is none. */
static int best_on(const battle *b, shelf wanted, const bool taken[PACK_SLOTS])
{
    int best = NONE;
    int best_merit = -1;
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const stack *of = &b->state->hero.slots[slot];
        const item_type *item = item_of(b->content, of);
        if (of->count && !taken[slot] && shelf_of(item) == wanted &&
            merit_of(b->content, item) > best_merit) {
            best = slot;
            best_merit = merit_of(b->content, item);
        }
    }
    return best;
}

int hotbar_slots(const battle *b, int slots[PACK_SLOTS])
{
    static const struct {
        shelf from;
        int at_most;
    } helpings[] = {{SHELF_WEAPON, 3},
                    {SHELF_FOOD, 1},
                    {SHELF_OTHER, PACK_SLOTS},
                    {SHELF_FOOD, PACK_SLOTS},
                    {SHELF_WEAPON, PACK_SLOTS}};
    bool taken[PACK_SLOTS] = {false};
    int count = 0;
    for (size_t i = 0; i < sizeof helpings / sizeof *helpings; i++) {
        for (int left = helpings[i].at_most; left > 0; left--) {
            int slot = best_on(b, helpings[i].from, taken);
            if (slot == NONE)
                break;
            taken[slot] = true;
            slots[count++] = slot;
        }
    }
    return count;
}
