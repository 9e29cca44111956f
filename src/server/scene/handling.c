#include "server/scene/handling.h"

#include "server/scene/blocks.h"
#include "server/scene/inventory.h"

static cell cell_of(wire_cell at)
{
    return (cell){at.x, at.y, at.z};
}

static void dig(viewer *v, command_type stage, const client_action *action)
{
    viewer_submit(v, (command){stage, .block.at = cell_of(action->cell)});
    if (stage != COMMAND_DIG_ABORT)
        referee_note_digging(v, cell_of(action->cell));
    v->said.digging = stage == COMMAND_DIG_START;
    v->said.swing_is_spent = stage != COMMAND_DIG_ABORT;
    blocks_doubt(v, cell_of(action->cell));
    blocks_owe_ack(v, action->sequence);
}

void handling_act(viewer *v, const client_action *action)
{
    switch (action->kind) {
    case ACTION_START_DIGGING:
        /* A blow that meets a block has missed, and empties the attack bar like any other. */
        viewer_submit(v, (command){.type = COMMAND_HIT});
        dig(v, COMMAND_DIG_START, action);
        break;
    case ACTION_CANCEL_DIGGING:
        dig(v, COMMAND_DIG_ABORT, action);
        break;
    case ACTION_FINISH_DIGGING:
        dig(v, COMMAND_DIG_FINISH, action);
        break;
    case ACTION_DROP_STACK:
    case ACTION_DROP_ONE:
        v->inventory.stale = true;
        break;
    case ACTION_RELEASE_USE:
        v->said.using_item = false;
        viewer_submit(v, (command){.type = COMMAND_LET_GO});
        break;
    case ACTION_SWAP_HANDS:
        inventory_exchange(v, v->said.hotbar_slot, SLOT_OFFHAND);
        break;
    case ACTION_STAB:
        break;
    }
}

static int slot_in(const viewer *v, const client_use *use)
{
    return use->offhand ? SLOT_OFFHAND : v->said.hotbar_slot;
}

static const item_type *type_in(const viewer *v, const client_use *use)
{
    return type_of(viewer_content(v), &v->inventory.slots[slot_in(v, use)]);
}

/* A client does not wait to hear whether a click worked. Whatever it may have guessed is sent
 * again, so a refusal needs no undoing of its own. */
static void doubt_outcome(viewer *v, const client_use *use)
{
    int slot = slot_in(v, use);
    const item_type *type = type_in(v, use);
    item_kind kind = type->kind;
    if (kind == ITEM_BUCKET || armor_slot_of(type) >= 0)
        v->inventory.stale = true;
    else if (kind == ITEM_CROSSBOW || (type->durability == 0 && v->inventory.slots[slot].count))
        inventory_doubt(v, slot);
    if (kind == ITEM_SHIELD || type->use_ticks > 0)
        v->shown.doubts_hand_use = true;
    v->said.swing_is_spent = !use->offhand;
    blocks_owe_ack(v, use->sequence);
}

static hand hand_in(const client_use *use)
{
    return use->offhand ? OFF_HAND : MAIN_HAND;
}

void handling_use_on_block(viewer *v, const client_use *use)
{
    cell clicked = cell_of(use->cell);
    viewer_submit(v, (command){COMMAND_CLICK_BLOCK, .block = {clicked, use->face, hand_in(use)}});
    if (type_in(v, use)->kind == ITEM_BLOCK)
        referee_note_placing(v, clicked, use->face);
    blocks_doubt(v, clicked);
    blocks_doubt(v, cell_beside(clicked, use->face));
    doubt_outcome(v, use);
}

void handling_use_item(viewer *v, const client_use *use)
{
    v->said.yaw = use->yaw;
    v->said.pitch = use->pitch;
    v->said.using_item = true;
    viewer_submit(v, (command){COMMAND_LOOK, .look = {use->yaw, use->pitch}});
    viewer_submit(v, (command){COMMAND_USE_ITEM, .block.hand = hand_in(use)});
    if (viewer_fighter(v) && type_in(v, use)->kind == ITEM_BUCKET)
        referee_note_pouring(v);
    doubt_outcome(v, use);
}
