#include "server/practice/handling.h"

#include "server/practice/blocks.h"
#include "server/practice/inventory.h"

static cell cell_of(wire_cell at)
{
    return (cell){at.x, at.y, at.z};
}

static void dig(bout *b, command_type stage, const client_action *action)
{
    bout_submit(b, (command){stage, .block.at = cell_of(action->cell)});
    b->said.digging = stage == COMMAND_DIG_START;
    b->said.swing_is_spent = stage != COMMAND_DIG_ABORT;
    blocks_doubt(b, cell_of(action->cell));
    blocks_owe_ack(b, action->sequence);
}

void handling_act(bout *b, const client_action *action)
{
    switch (action->kind) {
    case ACTION_START_DIGGING:
        /* A blow that meets a block has missed, and empties the attack bar like any other. */
        bout_submit(b, (command){.type = COMMAND_HIT});
        dig(b, COMMAND_DIG_START, action);
        break;
    case ACTION_CANCEL_DIGGING:
        dig(b, COMMAND_DIG_ABORT, action);
        break;
    case ACTION_FINISH_DIGGING:
        dig(b, COMMAND_DIG_FINISH, action);
        break;
    case ACTION_DROP_STACK:
    case ACTION_DROP_ONE:
        b->inventory.stale = true;
        break;
    case ACTION_RELEASE_USE:
        b->said.using_item = false;
        bout_submit(b, (command){.type = COMMAND_LET_GO});
        break;
    case ACTION_SWAP_HANDS:
        inventory_exchange(b, b->said.hotbar_slot, SLOT_OFFHAND);
        break;
    case ACTION_STAB:
        break;
    }
}

/* A client does not wait to hear whether a click worked. Whatever it may have guessed is sent
 * again, so a refusal needs no undoing of its own. */
static void doubt_outcome(bout *b, const client_use *use)
{
    int slot = use->offhand ? SLOT_OFFHAND : b->said.hotbar_slot;
    const item_type *type = type_of(&b->content->realtime, &b->inventory.slots[slot]);
    item_kind kind = type->kind;
    if (kind == ITEM_BUCKET || armor_slot_of(type) >= 0)
        b->inventory.stale = true;
    else if (kind == ITEM_CROSSBOW || (type->durability == 0 && b->inventory.slots[slot].count))
        inventory_doubt(b, slot);
    if (kind == ITEM_SHIELD || type->use_ticks > 0)
        b->shown.doubts_hand_use = true;
    b->said.swing_is_spent = !use->offhand;
    blocks_owe_ack(b, use->sequence);
}

static hand hand_in(const client_use *use)
{
    return use->offhand ? OFF_HAND : MAIN_HAND;
}

void handling_use_on_block(bout *b, const client_use *use)
{
    cell clicked = cell_of(use->cell);
    bout_submit(b, (command){COMMAND_CLICK_BLOCK, .block = {clicked, use->face, hand_in(use)}});
    blocks_doubt(b, clicked);
    blocks_doubt(b, cell_beside(clicked, use->face));
    doubt_outcome(b, use);
}

void handling_use_item(bout *b, const client_use *use)
{
    b->said.yaw = use->yaw;
    b->said.pitch = use->pitch;
    b->said.using_item = true;
    bout_submit(b, (command){COMMAND_LOOK, .look = {use->yaw, use->pitch}});
    bout_submit(b, (command){COMMAND_USE_ITEM, .block.hand = hand_in(use)});
    doubt_outcome(b, use);
}
