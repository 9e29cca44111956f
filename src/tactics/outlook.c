#include "tactics/outlook.h"

#include "tactics/board.h"
#include "tactics/gear.h"
#include "tactics/item_names.h"
#include "tactics/setup.h"

#include <stdio.h>

static bool has_turn(const fray_match *match, int fighter)
{
    return fighter == HERO && !tactics_has_orders(match);
}

static void list_targets(const battle *b, verb doing, int slot, const char *words,
                         command_list *list)
{
    tile_set targets = action_targets(b, doing, slot);
    for (tile at; set_take(&targets, &at);)
        command_list_add(list, "%s %d %d", words, at.x, at.y);
}

/* By the item's name, unless that would pick another slot. Then by number, if the slot has one. */
static bool name_slot(const battle *b, const char *verb_word, int slot, fray_command *out)
{
    order given;
    action meant = {.slot = NONE};
    snprintf(out->text, sizeof out->text, "%s %.*s", verb_word, WORD_SIZE,
             stack_name(b->content, &b->state->hero.slots[slot]).text);
    if (order_parse(b->content, &(cast){0}, HERO, out->text, &given, NULL))
        order_resolve(b, &given, &meant);
    if (meant.slot != slot)
        snprintf(out->text, sizeof out->text, "%s %d", verb_word, slot + 1);
    return meant.slot == slot || slot < PACK_SLOTS;
}

static void list_for_slot(const battle *b, int slot, command_list *list)
{
    const hero_state *hero = &b->state->hero;
    fray_command words;
    if (slot != hero->held &&
        !action_refusal(b, (action){VERB_EQUIP, HERO, .slot = (int8_t)slot}) &&
        name_slot(b, "equip", slot, &words))
        command_list_add(list, "%s", words.text);
    /* To use a weapon is to equip it and attack, which are listed apart. */
    if (!is_weapon(item_of(b->content, &hero->slots[slot])) && name_slot(b, "use", slot, &words))
        list_targets(b, VERB_USE, slot, words.text, list);
}

static void list_commands(const fray_match *match, int fighter, command_list *list)
{
    (void)fighter;
    battle_state scratch;
    battle b = tactics_next_battle(match, &scratch);
    if (action_refusal(&b, (action){VERB_END, .actor = HERO}))
        return;
    if (!unit_is(hero_of(&b), STAT_STUNNED)) {
        list_targets(&b, VERB_MOVE, NONE, "move", list);
        list_targets(&b, VERB_ATTACK, NONE, "attack", list);
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            if (scratch.hero.slots[slot].count > 0)
                list_for_slot(&b, slot, list);
        if (scratch.hero.held != NONE)
            command_list_add(list, "equip fist");
    }
    command_list_add(list, "end");
}

static const char *name_in(const battle *b, int slot)
{
    const stack *held = slot == NONE ? NULL : &b->state->hero.slots[slot];
    return held && held->count > 0 ? item_of(b->content, held)->name : NULL;
}

static void observe(const fray_match *match, int fighter, fray_observation *out)
{
    battle b = tactics_battle_of(match);
    const unit *u = &b.state->units[fighter];
    out->action = u->readied ? b.content->moves.items[u->readied - 1].name : NULL;
    out->absorption = u->absorption;
    out->moves = unit_moves_left(u);
    if (fighter != HERO)
        return;
    out->hand = name_in(&b, b.state->hero.held);
    out->offhand = name_in(&b, SLOT_OFFHAND);
    out->action_points = hero_ap_left(&b);
}

static bool item(const fray_match *match, int fighter, size_t index, fray_item *out)
{
    battle b = tactics_battle_of(match);
    const hero_state *hero = &b.state->hero;
    for (int slot = 0; fighter == HERO && slot < SLOT_COUNT; slot++) {
        if (hero->slots[slot].count == 0 || index-- > 0)
            continue;
        *out = (fray_item){.name = name_in(&b, slot),
                           .count = hero->slots[slot].count,
                           .slot = slot < PACK_SLOTS ? slot + 1 : 0,
                           .equipped = slot >= PACK_SLOTS || slot == hero->held};
        return true;
    }
    return false;
}

static int effect_level(const fray_match *match, int fighter, const char *name)
{
    battle b = tactics_battle_of(match);
    int which = TABLE_FIND(b.content->effects, name);
    return which < 0 ? 0 : b.state->units[fighter].effects[which].level;
}

static const char *tile_name(const fray_match *match, fray_cell asked)
{
    battle b = tactics_battle_of(match);
    tile at = tile_at(within(asked.x, -1, BOARD_SIDE), within(asked.y, -1, BOARD_SIDE));
    return board_contains(&b, at) ? terrain_at(&b, at)->name : NULL;
}

const match_outlook tactics_outlook = {
    .has_turn = has_turn,
    .list_commands = list_commands,
    .observe = observe,
    .item = item,
    .effect = effect_level,
    .block = tile_name,
};
