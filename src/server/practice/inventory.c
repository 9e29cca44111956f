#include "server/practice/inventory.h"

#include "server/practice/items.h"
#include "wire/player_packets.h"

enum {
    REVISIONS = 1 << 15,
    DRAG_STAGE_BITS = 0x03,
    DRAG_OVER_SLOT = 1,
};

/* NO_SLOT for the crafting grid, and for anything outside the window. */
static int engine_slot(int window_slot)
{
    if (window_slot < WINDOW_HEAD || window_slot > WINDOW_OFFHAND)
        return NO_SLOT;
    if (window_slot < WINDOW_BACKPACK)
        return SLOT_HEAD + window_slot - WINDOW_HEAD;
    if (window_slot < WINDOW_HOTBAR)
        return HOTBAR_SLOTS + window_slot - WINDOW_BACKPACK;
    return window_slot == WINDOW_OFFHAND ? SLOT_OFFHAND : window_slot - WINDOW_HOTBAR;
}

static bool is_empty(const bout *b, int slot)
{
    return b->inventory.slots[slot].item == NO_ITEM;
}

static int first_empty(const bout *b, int first, int end)
{
    for (int slot = first; slot < end; slot++)
        if (is_empty(b, slot))
            return slot;
    return NO_SLOT;
}

/* As the client's screen judges it, which is all that the next click depends on. */
static bool can_go(const bout *b, int from, int to)
{
    return stack_fits(&b->content->realtime, &b->inventory.slots[from], to);
}

void inventory_exchange(bout *b, int from, int to)
{
    b->inventory.stale = true;
    if (to == NO_SLOT || !can_go(b, from, to) || !can_go(b, to, from))
        return;
    item_stack *slots = b->inventory.slots;
    item_stack moved = slots[from];
    slots[from] = slots[to];
    slots[to] = moved;
    bout_submit(b, (command){COMMAND_MOVE_ITEM, .slots = {from, to}});
}

static void lift(bout *b, int slot)
{
    int parking = first_empty(b, HOTBAR_SLOTS, CARRY_SLOTS);
    inventory_exchange(b, slot, parking);
    b->inventory.lifted = parking == NO_SLOT ? slot : parking;
}

/* Whatever was in the slot is left on the cursor. */
static void put_down(bout *b, int slot)
{
    int lifted = b->inventory.lifted;
    inventory_exchange(b, lifted, slot);
    if (slot == lifted || is_empty(b, lifted))
        b->inventory.lifted = NO_SLOT;
}

/* Where a shift-click sends a stack. */
static int quick_destination(const bout *b, int slot)
{
    const item_type *type = type_of(&b->content->realtime, &b->inventory.slots[slot]);
    int home = type->kind == ITEM_SHIELD ? SLOT_OFFHAND : armor_slot_of(type);
    if (home >= 0 && is_empty(b, home))
        return home;
    bool in_backpack = slot >= HOTBAR_SLOTS && slot < CARRY_SLOTS;
    return in_backpack ? first_empty(b, 0, HOTBAR_SLOTS)
                       : first_empty(b, HOTBAR_SLOTS, CARRY_SLOTS);
}

static int slot_of_key(int button)
{
    if (button == CLICK_OFFHAND_BUTTON)
        return SLOT_OFFHAND;
    return button < HOTBAR_SLOTS ? button : NO_SLOT;
}

static void click_with_stack(bout *b, client_click click, int slot)
{
    /* The client calls it a drag if the mouse moves at all while the button is down. */
    bool dragged = click.mode == CLICK_DRAG && (click.button & DRAG_STAGE_BITS) == DRAG_OVER_SLOT;
    if (click.mode == CLICK_PICK_UP || dragged)
        put_down(b, slot);
}

static void click_empty_handed(bout *b, client_click click, int slot)
{
    if (click.mode == CLICK_SWAP)
        inventory_exchange(b, slot, slot_of_key(click.button));
    else if (click.mode == CLICK_PICK_UP && !is_empty(b, slot))
        lift(b, slot);
    else if (click.mode == CLICK_QUICK_MOVE)
        inventory_exchange(b, slot, quick_destination(b, slot));
}

void inventory_click(bout *b, client_click click)
{
    b->inventory.stale = true;
    int slot = engine_slot(click.slot);
    if (click.window != PLAYER_WINDOW || slot == NO_SLOT)
        return;
    if (b->inventory.lifted == NO_SLOT)
        click_empty_handed(b, click, slot);
    else
        click_with_stack(b, click, slot);
}

void inventory_close(bout *b)
{
    if (b->inventory.lifted == NO_SLOT)
        return;
    inventory_exchange(b, b->inventory.lifted, first_empty(b, 0, HOTBAR_SLOTS));
    b->inventory.lifted = NO_SLOT;
}

static int32_t next_revision(shown_inventory *shown)
{
    shown->revision = (shown->revision + 1) % REVISIONS;
    return shown->revision;
}

static void send_whole_window(bout *b)
{
    shown_inventory *shown = &b->inventory;
    memcpy(shown->slots, player_of(b)->slots, sizeof shown->slots);
    if (shown->lifted != NO_SLOT && is_empty(b, shown->lifted))
        shown->lifted = NO_SLOT;

    wire_item window[WINDOW_SLOTS] = {0};
    wire_item cursor = {0};
    for (int i = WINDOW_HEAD; i < WINDOW_SLOTS; i++) {
        int slot = engine_slot(i);
        wire_item *drawn = slot == shown->lifted ? &cursor : &window[i];
        *drawn = wire_item_of(&b->content->realtime, &shown->slots[slot]);
    }
    send_inventory(b->out, next_revision(shown), window, &cursor);
    shown->stale = false;
}

void inventory_mirror(bout *b)
{
    shown_inventory *shown = &b->inventory;
    const item_stack *actual = player_of(b)->slots;
    int lifted = shown->lifted;
    if (shown->stale ||
        (lifted != NO_SLOT && !stacks_match(&shown->slots[lifted], &actual[lifted]))) {
        send_whole_window(b);
        return;
    }
    for (int i = WINDOW_HEAD; i < WINDOW_SLOTS; i++) {
        int slot = engine_slot(i);
        if (stacks_match(&shown->slots[slot], &actual[slot]))
            continue;
        shown->slots[slot] = actual[slot];
        wire_item item = wire_item_of(&b->content->realtime, &actual[slot]);
        send_slot(b->out, next_revision(shown), i, &item);
    }
}
