#include "server/tactics/hand.h"

#include "campaign/tactics/words/scene.h"
#include "server/tactics/belt.h"
#include "server/tactics/gaze.h"
#include "tactics/gear.h"

/* The fist, for an empty place or a button. */
static const item_type *selected_item(const tabletop *t)
{
    int slot = belt_selected_slot(t);
    return slot == NONE ? &t->content->items.items[FIST]
                        : item_of(t->content, &t->staged_state.hero.slots[slot]);
}

static bool is_for_wearing(const item_type *item)
{
    return !is_usable(item) && gear_slot_for(item) != NONE;
}

int hand_aimed_slot(const tabletop *t)
{
    return is_usable(selected_item(t)) ? belt_selected_slot(t) : NONE;
}

bool hand_change(const tabletop *t, const battle *b, action *change)
{
    const item_type *item = selected_item(t);
    if (t->belt.selected >= BELT_HOTBAR || is_usable(item) || is_for_wearing(item))
        return false;
    *change = (action){VERB_EQUIP, HERO,
                       .slot = (int8_t)(is_weapon(item) ? belt_selected_slot(t) : NONE)};
    return change->slot != b->state->hero.held && !action_refusal(b, *change);
}

bool hand_could_cut(const tabletop *t)
{
    return t->is_pointing && hand_aimed_slot(t) == NONE && set_has(&t->guide.targets, t->pointed) &&
           !words_unit_in_view(&t->staged, t->pointed);
}

/* An item for oneself needs no aim. Food that is held out to someone else is meant for them. */
static bool is_for_oneself(const tabletop *t, int slot)
{
    const item_type *item = selected_item(t);
    bool is_offered =
        item->class == CLASS_FOOD && t->is_pointing && words_unit_in_view(&t->staged, t->pointed);
    return slot != NONE && item->target == TARGET_SELF && item->class != CLASS_FEED &&
           !t->staged_state.hero.slots[slot].splash && !is_offered;
}

static void mean(tabletop *t, action wanted)
{
    t->meant.wanted = wanted;
    t->meant.approaches = t->meant.then_strikes = false;
    action_preview(&t->staged, wanted, &t->meant.outlook);
}

static bool find_intent(tabletop *t, int slot)
{
    tile own = hero_of(&t->staged)->at;
    if (t->belt.selected >= BELT_HOTBAR)
        return false;
    if (is_for_wearing(selected_item(t)))
        mean(t, (action){VERB_EQUIP, HERO, (int8_t)belt_selected_slot(t), own});
    else if (is_for_oneself(t, slot))
        mean(t, (action){VERB_USE, HERO, (int8_t)slot, own});
    else if (t->is_pointing)
        intent_find(&t->staged, t->pointed, slot, &t->meant);
    else
        return false;
    if (t->meant.outlook.refusal && t->meant.wanted.verb == VERB_MOVE && hand_could_cut(t))
        mean(t, (action){VERB_ATTACK, HERO, NONE, t->pointed});
    return true;
}

void hand_point(tabletop *t, wire_place from)
{
    int slot = hand_aimed_slot(t);
    t->guide.targets = action_targets(&t->staged, slot == NONE ? VERB_ATTACK : VERB_USE, slot);
    t->is_pointing = gaze_tile(t, from, &t->pointed);
    t->has_intent = find_intent(t, slot);
    t->guide = intent_guidance(&t->staged, slot, t->has_intent ? &t->meant : NULL);
}
