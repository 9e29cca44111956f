#include "random_battle.h"

#include "tactics/board.h"
#include "tactics/gear.h"
#include "tactics/pack.h"

#include <criterion/criterion.h>
#include <inttypes.h>
#include <string.h>

enum { WEAPONS = 2 * FLAG(CLASS_WEAPON) - 1, USABLES = FLAG(CLASS_COUNT) - FLAG(CLASS_FEED) };

int dealer_soak(void)
{
    const char *times = getenv("FRAY_SOAK");
    return times ? most(1, (int)strtol(times, NULL, 10)) : 1;
}

int dealer_below(dealer *d, int bound)
{
    return random_below(&d->dice, bound);
}

static bool one_in(dealer *d, int odds)
{
    return dealer_below(d, odds) == 0;
}

static int entry_of(dealer *d, size_t count)
{
    bool among_newest = d->newest > 0 && !one_in(d, 4);
    return (int)count - 1 - dealer_below(d, among_newest ? d->newest : (int)count);
}

int dealer_item(dealer *d, uint32_t classes)
{
    for (;;) {
        int item = entry_of(d, d->content->items.count);
        if (item != FIST && (classes & FLAG(d->content->items.items[item].class)))
            return item;
    }
}

stack dealer_stack(dealer *d, int item)
{
    const tactics_content *content = d->content;
    const item_type *type = &content->items.items[item];
    stack made = {.item = (uint16_t)item, .count = (uint16_t)least(3, stack_limit(type))};
    for (size_t i = 0; i < content->enchantments.count; i++) {
        const levelled_perk *enchantment = &content->enchantments.items[i];
        if ((enchantment->classes & FLAG(type->class)) && one_in(d, 3))
            made.enchantments[i] = (uint8_t)(1 + dealer_below(d, enchantment->max_level));
    }
    if (is_armor(type) && one_in(d, 2)) {
        made.trim = (uint8_t)(1 + entry_of(d, content->trims.count));
        made.trim_material = (uint8_t)(1 + entry_of(d, content->materials.count));
    }
    if (type->class == CLASS_POTION) {
        made.splash = one_in(d, 2);
        made.extended = one_in(d, 3);
        made.extra_levels = one_in(d, 3);
    }
    if (type->durability > 0 && one_in(d, 6))
        made.wear = (uint16_t)(type->durability - 1);
    return made;
}

void dealer_equip(const dealer *d, battle_state *state, stack item)
{
    const item_type *type = item_of(d->content, &item);
    int slot = gear_slot_for(type);
    state->hero.slots[slot != NONE ? slot : !is_weapon(type)] = item;
}

static void deal_belongings(dealer *d, battle_state *state)
{
    hero_state *hero = &state->hero;
    /* Swords and the like come up as often as all the plainer weapons together. */
    hero->slots[0] = dealer_stack(d, dealer_item(d, one_in(d, 2) ? WEAPONS : WEAPONS / 2));
    for (int slot = 1; slot < 5; slot++)
        hero->slots[slot] = dealer_stack(d, dealer_item(d, slot < 4 ? USABLES : UINT32_MAX));
    hero->slots[5] = dealer_stack(d, dealer_item(d, FLAG(CLASS_AMMO)));
    uint8_t one_trim = one_in(d, 2) ? (uint8_t)(1 + entry_of(d, d->content->trims.count)) : 0;
    for (item_class class = CLASS_HELMET; class <= CLASS_BOOTS; class ++) {
        stack piece = dealer_stack(d, dealer_item(d, FLAG(class)));
        piece.trim = one_trim ? one_trim : piece.trim;
        if (one_trim || one_in(d, 2))
            dealer_equip(d, state, piece);
    }
    if (one_in(d, 2)) {
        int totem = TABLE_FIND(d->content->items, "totem_of_undying");
        dealer_equip(d, state,
                     dealer_stack(d, one_in(d, 2) ? totem : dealer_item(d, FLAG(CLASS_SHIELD))));
    }
    for (damage_type type = 0; type < TYPE_COUNT; type++)
        hero->affinity[type] = one_in(d, 6) ? (uint8_t)dealer_below(d, 5) : 0;
}

static void deal_board(dealer *d, battle *b)
{
    board *ground = &b->state->board;
    int longest = one_in(d, 8) ? BOARD_SIDE : 9;
    ground->width = (int8_t)(6 + dealer_below(d, longest - 5));
    ground->height = (int8_t)(6 + dealer_below(d, longest - 5));
    for (int laid = dealer_below(d, 14); laid > 0; laid--) {
        int x = dealer_below(d, ground->width);
        cell *contents = &ground->cells[tile_index(tile_at(x, dealer_below(d, ground->height)))];
        contents->terrain = (uint8_t)entry_of(d, d->content->terrain.count);
        contents->turns = one_in(d, 3) ? (uint8_t)dealer_below(d, 4) : 0;
    }
    board_derive(b);
}

static void deal_effects(dealer *d, unit *u)
{
    while (one_in(d, 3)) {
        int effect = entry_of(d, d->content->effects.count);
        const effect_type *type = &d->content->effects.items[effect];
        u->effects[effect].level = (uint8_t)(1 + dealer_below(d, 2));
        u->effects[effect].turns = type->permanent || type->fades ? 0 : 3;
    }
}

/* Leaves it out if there is no room. */
static void deal_place(dealer *d, battle *b, unit newcomer)
{
    unit *u = &b->state->units[b->state->unit_count];
    *u = newcomer;
    deal_effects(d, u);
    unit_derive(b, u);
    tile_set open = set_minus(board_footing(b, NULL), b->state->board.occupied);
    open = places_inside(open, u->size);
    for (int skip = dealer_below(d, set_count(open)); skip >= 0; skip--)
        if (!set_take(&open, &u->at))
            return;
    unit_occupy(b, u, true);
    b->state->unit_count++;
    b->state->contested |= u->enemy;
}

void dealer_battle(dealer *d, int lead, battle_state *out)
{
    memset(out, 0, offsetof(battle_state, units));
    battle b = {.content = d->content, .state = out};
    out->prize = 1;
    deal_board(d, &b);
    deal_belongings(d, out);
    deal_place(d, &b,
               (unit){.kind = NONE,
                      .health = 10 + dealer_below(d, 30),
                      .base_max_health = 40,
                      .blamed = NONE,
                      .base = d->content->rules.hero_stats});
    int kind = lead == NONE ? entry_of(d, d->content->creatures.count) : lead;
    for (int count = 2 + dealer_below(d, one_in(d, 16) ? 28 : 5); count > 0; count--) {
        unit creature = unit_of_kind(d->content, kind);
        creature.enemy = out->unit_count == 1 || !one_in(d, 6);
        creature.health = creature.base_max_health =
            least(creature.health * (1 + dealer_below(d, 3)), MAX_HEALTH);
        deal_place(d, &b, creature);
        kind = one_in(d, 2) ? kind : entry_of(d, d->content->creatures.count);
    }
}

action dealer_action(dealer *d, const battle *b)
{
    static const uint8_t verbs[] = {VERB_ATTACK, VERB_ATTACK, VERB_ATTACK, VERB_ATTACK, VERB_USE,
                                    VERB_USE,    VERB_MOVE,   VERB_MOVE,   VERB_MOVE,   VERB_EQUIP};
    for (int tries = 0; tries < 4; tries++) {
        action chosen = {verbs[dealer_below(d, sizeof verbs / sizeof *verbs)], HERO, .slot = 1};
        if (one_in(d, 2) || chosen.verb == VERB_EQUIP)
            chosen.slot = (int8_t)(dealer_below(d, 9) - 1);
        if (chosen.verb == VERB_EQUIP && !action_refusal(b, chosen) && one_in(d, 3))
            return chosen;
        if (chosen.verb == VERB_EQUIP)
            continue;
        tile_set targets = action_targets(b, chosen.verb, chosen.slot);
        for (int skip = dealer_below(d, set_count(targets)); set_take(&targets, &chosen.at);)
            if (skip-- == 0)
                return chosen;
    }
    return (action){.verb = VERB_END};
}

static void check_laws(const heard_battle *heard, uint64_t seed)
{
    const char *fault = battle_fault(&heard->b);
    if (fault)
        cr_assert_fail("seed %" PRIu64 ", round %d: %s", seed, heard->state.round, fault);
}

void heard_begin(heard_battle *heard, const tactics_content *content, const battle_state *start,
                 uint64_t seed)
{
    heard->log = (event_log){.events = heard->events, .capacity = STEP_EVENT_CAPACITY};
    heard->b = (battle){.content = content, .state = &heard->state, .log = &heard->log};
    battle_copy(&heard->state, start);
    battle_derive(&heard->b);
    battle_begin(&heard->b, seed);
    check_laws(heard, seed);
}

bool heard_play(heard_battle *heard, action wanted, uint64_t seed)
{
    heard->log.count = 0;
    bool allowed = action_play(&heard->b, wanted);
    check_laws(heard, seed);
    return allowed;
}
