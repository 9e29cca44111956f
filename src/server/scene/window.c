#include "server/scene/window.h"

#include <limits.h>

#include "realtime/inventory.h"
#include "server/scene/inventory.h"

enum { LEFT_BUTTON, RIGHT_BUTTON };

/* A drag's button is one of these, plus four times the mouse button. */
enum { DRAG_BEGINS, DRAG_PASSES, DRAG_ENDS, DRAG_STAGES = 4 };

enum { ALL = INT_MAX };

static const item_stack *stack_at(const viewer *v, int slot)
{
    return &v->inventory.slots[slot];
}

static const item_type *type_at(const viewer *v, int slot)
{
    return type_of(viewer_content(v), stack_at(v, slot));
}

static bool is_empty(const viewer *v, int slot)
{
    return stack_at(v, slot)->item == NO_ITEM;
}

static bool accepts_cursor(const viewer *v, int slot)
{
    return is_empty(v, slot) || item_stacks_alike(stack_at(v, slot), stack_at(v, SLOT_CURSOR));
}

static void pick_up(viewer *v, int slot, bool right)
{
    if (is_empty(v, SLOT_CURSOR))
        inventory_move(v, slot, SLOT_CURSOR, right ? (stack_at(v, slot)->count + 1) / 2 : ALL);
    else if (accepts_cursor(v, slot))
        inventory_move(v, SLOT_CURSOR, slot, right ? 1 : ALL);
    else
        inventory_exchange(v, SLOT_CURSOR, slot);
}

/* Into the stacks of its kind, or else into the empty slots, between two places in the window. */
static void pour_into(viewer *v, int from, int first, int end, bool empty_slots)
{
    for (int i = first; i < end; i++)
        if (is_empty(v, slot_in_window(i)) == empty_slots)
            inventory_move(v, from, slot_in_window(i), ALL);
}

static void quick_move(viewer *v, int slot)
{
    const item_type *type = type_at(v, slot);
    int home = type->kind == ITEM_SHIELD ? SLOT_OFFHAND : armor_slot_of(type);
    if (home >= 0 && is_empty(v, home)) {
        inventory_move(v, slot, home, ALL);
        return;
    }
    bool in_backpack = slot >= HOTBAR_SLOTS && slot < CARRY_SLOTS;
    int first = in_backpack ? WINDOW_HOTBAR : WINDOW_BACKPACK;
    int end = slot < HOTBAR_SLOTS ? WINDOW_HOTBAR : WINDOW_OFFHAND;
    pour_into(v, slot, first, end, false);
    pour_into(v, slot, first, end, true);
}

static void swap_by_key(viewer *v, int slot, int button)
{
    if (button == CLICK_OFFHAND_BUTTON)
        inventory_exchange(v, slot, SLOT_OFFHAND);
    else if (button < HOTBAR_SLOTS)
        inventory_exchange(v, slot, button);
}

/* A double click. Full stacks are broken into last. */
static void gather(viewer *v)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int i = WINDOW_HEAD; i < WINDOW_SLOTS; i++) {
            int slot = slot_in_window(i);
            if (pass > 0 || stack_at(v, slot)->count < type_at(v, slot)->stack_size)
                inventory_move(v, slot, SLOT_CURSOR, ALL);
        }
    }
}

/* A left drag shares the stack out evenly, and a right drag leaves one in each slot. */
static void drag(viewer *v, int slot, int button)
{
    uint64_t *passed = &v->inventory.dragged;
    int slots = __builtin_popcountll(*passed);
    int held = stack_at(v, SLOT_CURSOR)->count;
    int stage = button % DRAG_STAGES;
    int mouse = button / DRAG_STAGES;
    if (stage == DRAG_PASSES) {
        if (slot != NO_SLOT && slots < held && accepts_cursor(v, slot) &&
            stack_fits(viewer_content(v), stack_at(v, SLOT_CURSOR), slot))
            *passed |= slot_bit(slot);
        return;
    }
    for (int to = 0; stage == DRAG_ENDS && mouse <= RIGHT_BUTTON && to < SLOT_COUNT; to++)
        if (*passed & slot_bit(to))
            inventory_move(v, SLOT_CURSOR, to, mouse == RIGHT_BUTTON ? 1 : held / slots);
    *passed = 0;
}

static void click_slot(viewer *v, client_click click, int slot)
{
    if (click.mode == CLICK_PICK_UP && click.button <= RIGHT_BUTTON)
        pick_up(v, slot, click.button == RIGHT_BUTTON);
    else if (click.mode == CLICK_QUICK_MOVE)
        quick_move(v, slot);
    else if (click.mode == CLICK_SWAP)
        swap_by_key(v, slot, click.button);
    else if (click.mode == CLICK_GATHER && is_empty(v, slot) && !is_empty(v, SLOT_CURSOR))
        gather(v);
}

void window_click(viewer *v, client_click click)
{
    v->inventory.stale = true;
    int slot = slot_in_window(click.slot);
    if (click.window != PLAYER_WINDOW)
        return;
    if (click.mode == CLICK_DRAG) {
        drag(v, slot, click.button);
        return;
    }
    v->inventory.dragged = 0;
    if (slot != NO_SLOT)
        click_slot(v, click, slot);
}

void window_close(viewer *v)
{
    v->inventory.stale = true; /* a menu may have covered it for less than a tick */
    v->inventory.dragged = 0;
    pour_into(v, SLOT_CURSOR, WINDOW_BACKPACK, WINDOW_SLOTS, false);
    pour_into(v, SLOT_CURSOR, WINDOW_HOTBAR, WINDOW_OFFHAND, true);
    pour_into(v, SLOT_CURSOR, WINDOW_HEAD, WINDOW_SLOTS, true);
}
