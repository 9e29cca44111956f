#include "server/practice/settings.h"

#include <assert.h>

#include "server/scene/items.h"

const char *const level_names[] = {"easy", "normal", "hard", "expert", "adaptive", NULL};

static_assert(sizeof level_names / sizeof *level_names == LEVEL_ADAPTIVE + 2, "one for each level");

static void settle(kit *own, const kit *standard)
{
    if (own->lists_gear)
        return;
    own->lists_gear = true;
    own->slots[0] = standard->slots[0];
    for (int slot = CARRY_SLOTS; slot < SLOT_COUNT; slot++)
        own->slots[slot] = standard->slots[slot];
}

void settings_settle_gear(round_settings *settings, const pvp_content *content)
{
    const kit *standard = &content->bots.modes.items[settings->mode].kit;
    settle(&settings->player_kit, standard);
    settle(&settings->bot_kit, standard);
}

static bool kits_match(const kit *a, const kit *b)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (!stacks_match(&a->slots[slot], &b->slots[slot]))
            return false;
    return a->lists_gear == b->lists_gear && a->lists_supplies == b->lists_supplies;
}

bool settings_call_a_dummy(const round_settings *settings, const pvp_content *content)
{
    return knob_value(&settings->tuning, KNOB_DUMMY, content, 0) != DUMMY_OFF;
}

bool settings_are_even(const round_settings *settings, const pvp_content *content)
{
    return settings->bots == 1 && kits_match(&settings->player_kit, &settings->bot_kit) &&
           !knobs_are_turned(&settings->tuning) && !settings_call_a_dummy(settings, content);
}
