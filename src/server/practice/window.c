#include "server/practice/window.h"

#include <limits.h>

#include "realtime/inventory.h"
#include "server/practice/inventory.h"

enum { LEFT_BUTTON, RIGHT_BUTTON };

/* A drag's button is one of these, plus four times the mouse button. */
enum { DRAG_BEGINS, DRAG_PASSES, DRAG_ENDS, DRAG_STAGES = 4 };

enum { ALL = INT_MAX };

static const item_stack *stack_at(const bout *b, int slot)
{
    return &b->inventory.slots[slot];
}

static const item_type *type_at(const bout *b, int slot)
{
    return type_of(&b->content->realtime, stack_at(b, slot));
}

static bool is_empty(const bout *b, int slot)
{
    return stack_at(b, slot)->item == NO_ITEM;
}

static bool accepts_cursor(const bout *b, int slot)
{
    return is_empty(b, slot) || item_stacks_alike(stack_at(b, slot), stack_at(b, SLOT_CURSOR));
}

static void pick_up(bout *b, int slot, bool right)
{
    if (is_empty(b, SLOT_CURSOR))
        inventory_move(b, slot, SLOT_CURSOR, right ? (stack_at(b, slot)->count + 1) / 2 : ALL);
    else if (accepts_cursor(b, slot))
        inventory_move(b, SLOT_CURSOR, slot, right ? 1 : ALL);
    else
        inventory_exchange(b, SLOT_CURSOR, slot);
}

/* Into the stacks of its kind, or else into the empty slots, between two places in the window. */
static void pour_into(bout *b, int from, int first, int end, bool empty_slots)
{
    for (int i = first; i < end; i++)
        if (is_empty(b, slot_in_window(i)) == empty_slots)
            inventory_move(b, from, slot_in_window(i), ALL);
}

static void quick_move(bout *b, int slot)
{
    const item_type *type = type_at(b, slot);
    int home = type->kind == ITEM_SHIELD ? SLOT_OFFHAND : armor_slot_of(type);
    if (home >= 0 && is_empty(b, home)) {
        inventory_move(b, slot, home, ALL);
        return;
    }
    bool in_backpack = slot >= HOTBAR_SLOTS && slot < CARRY_SLOTS;
    int first = in_backpack ? WINDOW_HOTBAR : WINDOW_BACKPACK;
    int end = slot < HOTBAR_SLOTS ? WINDOW_HOTBAR : WINDOW_OFFHAND;
    pour_into(b, slot, first, end, false);
    pour_into(b, slot, first, end, true);
}

static void swap_by_key(bout *b, int slot, int button)
{
    if (button == CLICK_OFFHAND_BUTTON)
        inventory_exchange(b, slot, SLOT_OFFHAND);
    else if (button < HOTBAR_SLOTS)
        inventory_exchange(b, slot, button);
}

/* A double click. Full stacks are broken into last. */
static void gather(bout *b)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int i = WINDOW_HEAD; i < WINDOW_SLOTS; i++) {
            int slot = slot_in_window(i);
            if (pass > 0 || stack_at(b, slot)->count < type_at(b, slot)->stack_size)
                inventory_move(b, slot, SLOT_CURSOR, ALL);
        }
    }
}

/* A left drag shares the stack out evenly, and a right drag leaves one in each slot. */
static void drag(bout *b, int slot, int button)
{
    uint64_t *passed = &b->inventory.dragged;
    int slots = __builtin_popcountll(*passed);
    int held = stack_at(b, SLOT_CURSOR)->count;
    int stage = button % DRAG_STAGES;
    int mouse = button / DRAG_STAGES;
    if (stage == DRAG_PASSES) {
        if (slot != NO_SLOT && slots < held && accepts_cursor(b, slot) &&
            stack_fits(&b->content->realtime, stack_at(b, SLOT_CURSOR), slot))
            *passed |= slot_bit(slot);
        return;
    }
    for (int to = 0; stage == DRAG_ENDS && mouse <= RIGHT_BUTTON && to < SLOT_COUNT; to++)
        if (*passed & slot_bit(to))
            inventory_move(b, SLOT_CURSOR, to, mouse == RIGHT_BUTTON ? 1 : held / slots);
    *passed = 0;
}

static void click_slot(bout *b, client_click click, int slot)
{
    if (click.mode == CLICK_PICK_UP && click.button <= RIGHT_BUTTON)
        pick_up(b, slot, click.button == RIGHT_BUTTON);
    else if (click.mode == CLICK_QUICK_MOVE)
        quick_move(b, slot);
    else if (click.mode == CLICK_SWAP)
        swap_by_key(b, slot, click.button);
    else if (click.mode == CLICK_GATHER && is_empty(b, slot) && !is_empty(b, SLOT_CURSOR))
        gather(b);
}

void window_click(bout *b, client_click click)
{
    b->inventory.stale = true;
    int slot = slot_in_window(click.slot);
    if (click.window != PLAYER_WINDOW)
        return;
    if (click.mode == CLICK_DRAG) {
        drag(b, slot, click.button);
        return;
    }
    b->inventory.dragged = 0;
    if (slot != NO_SLOT)
        click_slot(b, click, slot);
}

void window_close(bout *b)
{
    b->inventory.dragged = 0;
    pour_into(b, SLOT_CURSOR, WINDOW_BACKPACK, WINDOW_SLOTS, false);
    pour_into(b, SLOT_CURSOR, WINDOW_HOTBAR, WINDOW_OFFHAND, true);
    pour_into(b, SLOT_CURSOR, WINDOW_HEAD, WINDOW_SLOTS, true);
}
