#include "server/practice/outfit.h"

#include <stdio.h>

#include "server/practice/preferences.h"
#include "server/scene/items.h"

static bool is_supply_slot(int slot)
{
    return slot > 0 && slot < CARRY_SLOTS;
}

static kit listed_kit(const pvp_content *content, const round_settings *settings, wearer who)
{
    const kit *own = who == WEARER_BOT ? &settings->bot_kit : &settings->player_kit;
    region memory = {0};
    pvp_guest guest = {
        .mode = &content->bots.modes.items[settings->mode],
        .gear = own->lists_gear ? own : NULL,
        .advanced = who == WEARER_BOT ? knobs_to_node(&settings->tuning, &memory) : NULL,
    };
    kit whole = pvp_kit_of(content, &guest);
    region_free(&memory);
    for (int slot = 0; own->lists_supplies && slot < SLOT_COUNT; slot++)
        if (is_supply_slot(slot))
            whole.slots[slot] = own->slots[slot];
    return whole;
}

outfit outfit_under(const member *m, const round_settings *settings, wearer who)
{
    kit listed = listed_kit(member_content(m), settings, who);
    outfit o = {.order = who == WEARER_BOT ? layout_plain()
                                           : layout_find(m, settings->mode, listed.slots)};
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        o.slots[slot] = listed.slots[slot < CARRY_SLOTS ? o.order.source[slot] : slot];
    return o;
}

int outfit_hand(const outfit *o)
{
    int slot = 0;
    while (o->order.source[slot] != 0)
        slot++;
    return slot;
}

kit outfit_as_shown(const outfit *o)
{
    kit whole = {.lists_gear = true, .lists_supplies = true};
    memcpy(whole.slots, o->slots, sizeof whole.slots);
    return whole;
}

kit outfit_as_listed(const outfit *o)
{
    kit whole = outfit_as_shown(o);
    for (int slot = 0; slot < CARRY_SLOTS; slot++)
        whole.slots[o->order.source[slot]] = o->slots[slot];
    return whole;
}

void outfit_swap(outfit *o, int a, int b)
{
    outfit was = *o;
    o->slots[a] = was.slots[b];
    o->slots[b] = was.slots[a];
    if (a >= CARRY_SLOTS || b >= CARRY_SLOTS)
        return;
    o->order.source[a] = was.order.source[b];
    o->order.source[b] = was.order.source[a];
}

void outfit_adopt(member *m, wearer who, const kit *given)
{
    kit *own = who == WEARER_BOT ? &m->settings.bot_kit : &m->settings.player_kit;
    *own = *given;
    for (int slot = 0; !own->lists_supplies && slot < SLOT_COUNT; slot++)
        if (is_supply_slot(slot))
            own->slots[slot] = (item_stack){0};
    preferences_settle_gear(m);
    preference_keep(m, who == WEARER_BOT ? PREFERRED_BOT_KIT : PREFERRED_KIT);
}

void outfit_keep(member *m, wearer who, const outfit *edited)
{
    const round_settings *settings = &m->settings;
    kit before = listed_kit(member_content(m), settings, who);
    kit after = outfit_as_listed(edited);
    after.lists_supplies =
        (who == WEARER_BOT ? settings->bot_kit : settings->player_kit).lists_supplies;
    bool differs = false;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        bool is_new = !stacks_match(&before.slots[slot], &after.slots[slot]);
        differs |= is_new;
        after.lists_supplies |= is_new && is_supply_slot(slot);
    }
    if (differs)
        outfit_adopt(m, who, &after);
    if (who == WEARER_PLAYER &&
        (!layout_is_plain(&edited->order) || layout_is_kept(m, settings->mode)))
        layout_keep(m, settings->mode, edited->slots, &edited->order);
}

slot_word slot_word_of(int slot)
{
    static const char *const worn[] = {"head", "chest", "legs", "feet", "offhand"};
    slot_word word;
    if (slot < CARRY_SLOTS)
        snprintf(word.text, sizeof word.text, "%d", slot + 1);
    else
        snprintf(word.text, sizeof word.text, "%s", worn[slot - SLOT_HEAD]);
    return word;
}

const char *wearer_word(wearer who)
{
    return who == WEARER_BOT ? "bot" : "kit";
}
