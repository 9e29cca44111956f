#include "server/practice/input.h"

#include "realtime/shield.h"
#include "server/practice/inventory.h"
#include "server/practice/mirror.h"
#include "server/practice/stage.h"
#include "wire/world_packets.h"

static void set_key(bout *b, input_key key, bool down)
{
    bout_submit(b, (command){down ? COMMAND_HOLD : COMMAND_RELEASE, .keys = (uint8_t)key});
}

static void set_sneaking(bout *b, bool sneaking)
{
    b->said.sneaking = sneaking;
    set_key(b, KEY_SNEAK, sneaking);
}

static void set_sprinting(bout *b, bool sprinting)
{
    b->said.sprinting = sprinting;
    bout_submit(b, (command){COMMAND_SPRINT, .sprinting = sprinting});
}

static void set_using_item(bout *b, bool using_item)
{
    b->said.using_item = using_item;
    set_key(b, KEY_USE, using_item);
}

/* Hands the engine all that the client has said of its place. */
static void report_place(bout *b)
{
    controls *said = &b->said;
    said->move_is_held_back = false;
    bout_submit(b, (command){COMMAND_LOOK, .look = {said->yaw, said->pitch}});
    bout_submit(b, (command){COMMAND_REPORT,
                             .report = {said->position, said->on_ground, said->against_wall}});
}

/* After a long stall, moves are merged, which leaves the engine room for what the player did. */
static void report_move(bout *b)
{
    enum { MOST_MOVES_PER_TICK = MAX_COMMANDS_PER_TICK / 4 };
    if (++b->said.moves_since_step <= MOST_MOVES_PER_TICK)
        report_place(b);
    else
        b->said.move_is_held_back = true;
}

void input_catch_up(bout *b)
{
    if (b->said.move_is_held_back)
        report_place(b);
    b->said.moves_since_step = 0;
}

static void move(bout *b, const client_move *moved)
{
    controls *said = &b->said;
    if (moved->has_position && !stage_is_near(&b->hall->stage, moved->place.at)) {
        /* The dead keep falling, and need not be fetched back. */
        if (is_alive(player_of(b)))
            session_teleport(b->client, place_of_body(&player_of(b)->body));
        return;
    }
    if (moved->has_look) {
        said->yaw = moved->place.yaw;
        said->pitch = moved->place.pitch;
    }
    if (moved->has_position && flat_length(vec3_sub(moved->place.at, said->position)) > 0)
        b->loading_ticks = 0;
    if (moved->has_position)
        said->position = moved->place.at;
    said->on_ground = moved->place.on_ground;
    said->against_wall = moved->against_wall;
    said->moved_this_tick = true;
    report_move(b);
}

static void end_client_tick(bout *b)
{
    /* A client that stands still says nothing, but a sweep depends on its latest move. */
    if (!b->said.moved_this_tick)
        report_move(b);
    b->said.moved_this_tick = false;
    b->said.swing_is_spent = false;
}

static void attack(bout *b, int32_t target_id)
{
    if (b->said.move_is_held_back)
        report_place(b);
    bool at_bot = bot_of(b) && target_id == b->bot_entity;
    bout_submit(b, (command){COMMAND_HIT, .target = at_bot ? bot_of(b)->id : (fighter_id){0}});
    b->said.swing_is_spent = true;
}

/* A swing follows every attack. One that comes by itself is a miss. */
static void swing_arm(bout *b)
{
    if (!b->said.swing_is_spent)
        attack(b, NO_ENTITY);
    b->said.swing_is_spent = false;
}

static void restate_block(bout *b, wire_cell at)
{
    send_block(b->out, at, terrain_state(&b->hall->stage, at));
}

static void act(bout *b, const client_action *action)
{
    switch (action->kind) {
    case ACTION_START_DIGGING:
    case ACTION_CANCEL_DIGGING:
    case ACTION_FINISH_DIGGING:
        restate_block(b, action->cell);
        send_block_ack(b->out, action->sequence);
        break;
    case ACTION_DROP_STACK:
    case ACTION_DROP_ONE:
        b->inventory.stale = true;
        break;
    case ACTION_RELEASE_USE:
        set_using_item(b, false);
        break;
    case ACTION_SWAP_HANDS:
        set_using_item(b, false);
        bout_submit(b, (command){.type = COMMAND_SWAP});
        break;
    case ACTION_STAB:
        break;
    }
}

static int hand_slot(const bout *b, bool offhand)
{
    return offhand ? SLOT_OFFHAND : b->said.hotbar_slot;
}

static const item_type *type_in(const bout *b, int slot)
{
    return type_of(&b->content->realtime, &b->inventory.slots[slot]);
}

static void use_on_block(bout *b, const client_use *use)
{
    restate_block(b, use->cell);
    restate_block(b, use->adjacent);
    send_block_ack(b->out, use->sequence);
    /* If it was a block, the client has taken one from the stack. */
    if (type_in(b, hand_slot(b, use->offhand))->kind == ITEM_PLAIN)
        b->inventory.stale = true;
}

static void use_item(bout *b, const client_use *use)
{
    int slot = hand_slot(b, use->offhand);
    int worn_in = armor_slot_of(type_in(b, slot));
    if (worn_in >= 0)
        inventory_exchange(b, slot, worn_in);
    else
        set_using_item(b, true);
    send_block_ack(b->out, use->sequence);
}

static void select_slot(bout *b, int hotbar_slot)
{
    b->said.hotbar_slot = hotbar_slot;
    bout_submit(b, (command){COMMAND_SELECT, .slots.to = hotbar_slot});
}

void input_receive(bout *b, const client_packet *packet)
{
    switch (packet->type) {
    case CLIENT_MOVE:
        move(b, &packet->move);
        break;
    case CLIENT_TICK_END:
        end_client_tick(b);
        break;
    case CLIENT_SNEAK:
        set_sneaking(b, packet->active);
        break;
    case CLIENT_SPRINT:
        set_sprinting(b, packet->active);
        break;
    case CLIENT_ATTACK:
        attack(b, packet->target_entity);
        break;
    case CLIENT_SWING:
        if (!packet->offhand)
            swing_arm(b);
        break;
    case CLIENT_SELECT_SLOT:
        select_slot(b, packet->hotbar_slot);
        break;
    case CLIENT_ACTION:
        act(b, &packet->action);
        break;
    case CLIENT_USE_ON_BLOCK:
        use_on_block(b, &packet->use);
        break;
    case CLIENT_USE:
        use_item(b, &packet->use);
        break;
    case CLIENT_CLICK:
        inventory_click(b, packet->click);
        break;
    case CLIENT_CLOSE_WINDOW:
        inventory_close(b);
        break;
    default:
        break;
    }
}

static void restate_controls(bout *b)
{
    b->said.overflowed = false;
    set_sneaking(b, b->said.sneaking);
    set_sprinting(b, b->said.sprinting);
    set_using_item(b, b->said.using_item);
    select_slot(b, b->said.hotbar_slot);
    report_place(b);
}

void input_start_afresh(bout *b)
{
    const fighter *player = player_of(b);
    b->said = (controls){.position = player->body.position,
                         .yaw = player->body.yaw,
                         .on_ground = player->body.on_ground,
                         .hotbar_slot = player->selected_slot,
                         .sneaking = b->said.sneaking,
                         .sprinting = b->said.sprinting};
    restate_controls(b);
}

void input_settle(bout *b)
{
    if (b->said.overflowed)
        restate_controls(b);
    /* A client reports letting go only of an item that it is using. So when nothing came of the
     * key, or an axe has ended it, no release will come. */
    else if (b->said.using_item && !shield_is_up(&b->content->realtime, player_of(b)))
        set_using_item(b, false);
}
