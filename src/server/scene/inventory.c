#include "server/scene/inventory.h"

#include <assert.h>

#include "realtime/inventory.h"
#include "server/menu.h"
#include "server/scene/items.h"
#include "wire/player_packets.h"

enum { REVISIONS = 1 << 15 };

static_assert(SLOT_COUNT <= 64, "a set of slots is one word");

int slot_in_window(int window_slot)
{
    if (window_slot < WINDOW_HEAD || window_slot > WINDOW_OFFHAND)
        return NO_SLOT;
    if (window_slot < WINDOW_BACKPACK)
        return SLOT_HEAD + window_slot - WINDOW_HEAD;
    if (window_slot < WINDOW_HOTBAR)
        return HOTBAR_SLOTS + window_slot - WINDOW_BACKPACK;
    return window_slot == WINDOW_OFFHAND ? SLOT_OFFHAND : window_slot - WINDOW_HOTBAR;
}

void inventory_doubt(viewer *v, int slot)
{
    v->inventory.doubted |= slot_bit(slot);
}

void inventory_exchange(viewer *v, int from, int to)
{
    const realtime_content *content = viewer_content(v);
    item_stack *slots = v->inventory.slots;
    item_stack moved = slots[from];
    if (!stack_fits(content, &moved, to) || !stack_fits(content, &slots[to], from))
        return;
    slots[from] = slots[to];
    slots[to] = moved;
    inventory_doubt(v, from);
    inventory_doubt(v, to);
    viewer_submit(v, (command){COMMAND_MOVE_ITEM, .slots = {from, to, .count = 0}});
}

void inventory_move(viewer *v, int from, int to, int most)
{
    const realtime_content *content = viewer_content(v);
    item_stack *source = &v->inventory.slots[from];
    item_stack *target = &v->inventory.slots[to];
    int room = type_of(content, source)->stack_size - target->count;
    int count = (int)lesser(lesser(most, source->count), room);
    if (count <= 0 || from == to || !stack_fits(content, source, to) ||
        (target->item != NO_ITEM && !item_stacks_alike(source, target)))
        return;
    uint8_t total = (uint8_t)(target->count + count);
    *target = *source;
    target->count = total;
    source->count -= (uint8_t)count;
    if (source->count == 0)
        *source = (item_stack){0};
    inventory_doubt(v, from);
    inventory_doubt(v, to);
    viewer_submit(v, (command){COMMAND_MOVE_ITEM, .slots = {from, to, count}});
}

static int32_t next_revision(shown_inventory *shown)
{
    shown->revision = (shown->revision + 1) % REVISIONS;
    return shown->revision;
}

static wire_item item_in(const viewer *v, int slot)
{
    const scene_plan *plan = &v->scene->plan;
    wire_item item = wire_item_of(viewer_content(v), &viewer_fighter(v)->slots[slot]);
    if (item.count > 0 && plan->hooks->dress_item)
        plan->hooks->dress_item(plan->game, v, slot, &item);
    return item;
}

static void send_whole_window(viewer *v)
{
    wire_item window[WINDOW_SLOTS] = {0};
    for (int i = WINDOW_HEAD; i < WINDOW_SLOTS; i++)
        window[i] = item_in(v, slot_in_window(i));
    wire_item cursor = item_in(v, SLOT_CURSOR);
    send_inventory(v->out, next_revision(&v->inventory), window, &cursor);
}

static bool needs_sending(const shown_inventory *shown, const item_stack *actual, int slot)
{
    return shown->doubted & slot_bit(slot) || !stacks_match(&shown->slots[slot], &actual[slot]);
}

static void send_changed_slots(viewer *v, const item_stack *actual)
{
    for (int i = WINDOW_HEAD; i < WINDOW_SLOTS; i++) {
        if (!needs_sending(&v->inventory, actual, slot_in_window(i)))
            continue;
        wire_item item = item_in(v, slot_in_window(i));
        send_slot(v->out, next_revision(&v->inventory), i, &item);
    }
}

void inventory_mirror(viewer *v)
{
    shown_inventory *shown = &v->inventory;
    const fighter *owner = viewer_fighter(v);
    assert(owner);
    const item_stack *actual = owner->slots;
    /* A menu covers the slots, which are all sent again when it closes. */
    if (menu_is_open(v->client)) {
        memcpy(shown->slots, actual, sizeof shown->slots);
        shown->stale = true;
        return;
    }
    if (!shown->stale && !shown->doubted && memcmp(shown->slots, actual, sizeof shown->slots) == 0)
        return;
    if (shown->stale || needs_sending(shown, actual, SLOT_CURSOR))
        send_whole_window(v);
    else
        send_changed_slots(v, actual);
    memcpy(shown->slots, actual, sizeof shown->slots);
    shown->doubted = 0;
    shown->stale = false;
}
