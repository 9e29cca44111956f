#include "server/tactics/belt.h"

#include <string.h>

#include "campaign/tactics/hotbar.h"
#include "server/tactics/goods.h"
#include "tactics/gear.h"

static const belt_place vacant = {NONE, NONE};

static const stack *pack_of(const tabletop *t)
{
    return t->staged_state.hero.slots;
}

int belt_selected_slot(const tabletop *t)
{
    return t->belt.selected < BELT_HOTBAR ? t->belt.places[t->belt.selected].slot : NONE;
}

/* ---- Arranging ---- */

/* The first from `first` up to `end` that has the slot, which may be NONE. */
static int place_with(const belt *b, int slot, int first, int end)
{
    for (int i = first; i < end; i++)
        if (b->places[i].slot == slot)
            return i;
    return NONE;
}

static bool is_unplaced(const tabletop *t, int slot)
{
    return pack_of(t)[slot].count > 0 && place_with(&t->belt, slot, 0, BELT_PLACES) == NONE;
}

static void settle(tabletop *t, int slot, int first, int end)
{
    int vacancy = place_with(&t->belt, NONE, first, end);
    if (vacancy != NONE && is_unplaced(t, slot))
        t->belt.places[vacancy] = (belt_place){slot, pack_of(t)[slot].item};
}

static void find_again(tabletop *t, belt_place *lost)
{
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        if (pack_of(t)[slot].item == lost->item && is_unplaced(t, slot)) {
            lost->slot = slot;
            return;
        }
    }
    *lost = vacant;
}

void belt_tidy(tabletop *t)
{
    belt_place *places = t->belt.places;
    for (belt_place *each = places; each < places + BELT_PLACES; each++)
        if (each->slot != NONE &&
            (pack_of(t)[each->slot].count == 0 || pack_of(t)[each->slot].item != each->item))
            each->slot = NONE;
    for (belt_place *each = places; each < places + BELT_PLACES; each++)
        if (each->slot == NONE && each->item != NONE)
            find_again(t, each);
    int handy[PACK_SLOTS];
    int handy_count = hotbar_slots(&t->staged, handy);
    for (int i = 0; i < handy_count; i++)
        settle(t, handy[i], 0, BELT_POINTER);
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        settle(t, slot, BELT_HOTBAR, BELT_POINTER);
}

static void exchange(belt *b, int one, int other)
{
    if (one == NONE || other == NONE)
        return;
    belt_place moved = b->places[one];
    b->places[one] = b->places[other];
    b->places[other] = moved;
}

void belt_take_up(tabletop *t, int slot)
{
    belt *b = &t->belt;
    int key = place_with(b, slot, 0, BELT_HOTBAR);
    if (key == NONE) {
        key = place_with(b, NONE, 0, BELT_HOTBAR);
        key = key == NONE ? least(b->selected, BELT_HOTBAR - 1) : key;
        exchange(b, key, place_with(b, slot, BELT_HOTBAR, BELT_POINTER));
        b->places[key] = slot == NONE ? vacant : (belt_place){slot, pack_of(t)[slot].item};
    }
    b->selected = key;
    send_held_slot(t->out, key);
    t->is_changed = true;
}

/* ---- The window ---- */

static int place_in_window(int window_slot)
{
    if (window_slot >= WINDOW_HOTBAR && window_slot < WINDOW_HOTBAR + BELT_HOTBAR)
        return window_slot - WINDOW_HOTBAR;
    if (window_slot >= WINDOW_BACKPACK && window_slot < WINDOW_HOTBAR)
        return BELT_HOTBAR + window_slot - WINDOW_BACKPACK;
    return NONE;
}

static int worn_in_window(int window_slot)
{
    if (window_slot >= WINDOW_HEAD && window_slot <= WINDOW_FEET)
        return SLOT_HEAD + window_slot - WINDOW_HEAD;
    return window_slot == WINDOW_OFFHAND ? SLOT_OFFHAND : NONE;
}

/* Where the item at a place would be worn, or NONE. */
static int wearer_of(const tabletop *t, int where)
{
    int slot = where == NONE ? NONE : t->belt.places[where].slot;
    return slot == NONE ? NONE : gear_slot_for(item_of(t->content, &pack_of(t)[slot]));
}

static int click_on_worn(const tabletop *t, int worn, int brought)
{
    if (wearer_of(t, brought) == worn)
        return t->belt.places[brought].slot;
    bool is_empty_handed = brought == NONE || t->belt.places[brought].slot == NONE;
    return is_empty_handed && pack_of(t)[worn].count > 0 ? worn : NONE;
}

int belt_click(tabletop *t, client_click click)
{
    belt *b = &t->belt;
    b->is_stale = t->is_changed = true;
    int clicked = place_in_window(click.slot);
    int other = NONE;
    if (click.mode == CLICK_PICK_UP)
        other = BELT_POINTER;
    else if (click.mode == CLICK_SWAP && click.button >= 0 && click.button < BELT_HOTBAR)
        other = click.button;
    bool is_quick = click.mode == CLICK_QUICK_MOVE;
    if (worn_in_window(click.slot) != NONE && (is_quick || other != NONE))
        return click_on_worn(t, worn_in_window(click.slot), other);
    bool to_offhand = click.mode == CLICK_SWAP && click.button == CLICK_OFFHAND_BUTTON;
    int wearer = wearer_of(t, clicked);
    if ((is_quick && wearer != NONE) || (to_offhand && wearer == SLOT_OFFHAND))
        return b->places[clicked].slot;
    if (is_quick)
        other = clicked < BELT_HOTBAR ? place_with(b, NONE, BELT_HOTBAR, BELT_POINTER)
                                      : place_with(b, NONE, 0, BELT_HOTBAR);
    exchange(b, clicked, other);
    return NONE;
}

void belt_close(tabletop *t)
{
    t->belt.places[BELT_POINTER] = vacant;
    t->belt.is_stale = t->is_changed = true;
}

static stack stack_at(const tabletop *t, int slot)
{
    return slot == NONE ? (stack){0} : pack_of(t)[slot];
}

static stack stack_in_window(const tabletop *t, int window_slot)
{
    int where = place_in_window(window_slot);
    return stack_at(t, where == NONE ? worn_in_window(window_slot) : t->belt.places[where].slot);
}

static void label_key(labelled_item *out, const tabletop *t, const char *name)
{
    wire_text words = table_text(t, phrase_of("tactics.hotbar.%s", name).text, NULL);
    goods_label_as(out, goods_icon(t, name), &words);
}

static void send_window(tabletop *t)
{
    enum { POINTER = WINDOW_SLOTS };
    labelled_item *labelled = calloc(POINTER + 1, sizeof *labelled);
    if (!labelled) {
        session_close(t->client, "kick.out-of-memory");
        return;
    }
    for (int i = 0; i < WINDOW_SLOTS; i++) {
        t->belt.sent[i] = stack_in_window(t, i);
        if (t->belt.sent[i].count > 0)
            goods_label(&labelled[i], t, &t->belt.sent[i]);
    }
    goods_label(&labelled[POINTER], t, (stack[]){stack_at(t, t->belt.places[BELT_POINTER].slot)});
    label_key(&labelled[WINDOW_HOTBAR + MENU_KEY], t, "menu");
    label_key(&labelled[WINDOW_HOTBAR + ONWARD_KEY], t, table_is_camp(t) ? "march" : "end");
    wire_item items[WINDOW_SLOTS];
    for (int i = 0; i < WINDOW_SLOTS; i++)
        items[i] = labelled[i].item;
    t->belt.revision = (t->belt.revision + 1) % INT16_MAX;
    send_inventory(t->out, t->belt.revision, items, &labelled[POINTER].item);
    free(labelled);
}

void belt_send(tabletop *t)
{
    if (menu_is_open(t->client))
        return;
    if (t->belt.is_stale)
        send_window(t);
    t->belt.is_stale = false;
    for (int i = 0; i < WINDOW_SLOTS; i++) {
        stack now = stack_in_window(t, i);
        if (memcmp(&now, &t->belt.sent[i], sizeof now) == 0)
            continue;
        labelled_item labelled;
        goods_label(&labelled, t, &now);
        send_slot(t->out, t->belt.revision, i, &labelled.item);
        t->belt.sent[i] = now;
    }
}
