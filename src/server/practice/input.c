#include "server/practice/input.h"

#include "server/practice/handling.h"
#include "server/practice/mirror.h"
#include "server/practice/stage.h"
#include "server/practice/things.h"
#include "server/practice/window.h"

static void set_sneaking(bout *b, bool sneaking)
{
    b->said.sneaking = sneaking;
    bout_submit(b, (command){sneaking ? COMMAND_HOLD : COMMAND_RELEASE, .keys = KEY_SNEAK});
}

static void set_sprinting(bout *b, bool sprinting)
{
    b->said.sprinting = sprinting;
    bout_submit(b, (command){COMMAND_SPRINT, .sprinting = sprinting});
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
            session_teleport(b->client, place_of_body(&player_of(b)->body), TELEPORT_AND_TURN);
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
    const entity *crystal = things_find_crystal(b, target_id);
    bool at_bot = bot_of(b) && target_id == b->bot_entity;
    if (crystal)
        bout_submit(b, (command){COMMAND_HIT_ENTITY, .entity = crystal->id});
    else
        bout_submit(b, (command){COMMAND_HIT, .target = at_bot ? bot_of(b)->id : (fighter_id){0}});
    b->said.swing_is_spent = true;
}

/* A swing follows each attack, click and tick of digging. One that comes by itself is a miss. */
static void swing_arm(bout *b)
{
    if (!b->said.swing_is_spent && !b->said.digging)
        attack(b, NO_ENTITY);
    b->said.swing_is_spent = false;
}

static void select_slot(bout *b, int hotbar_slot)
{
    b->said.hotbar_slot = hotbar_slot;
    bout_submit(b, (command){COMMAND_SELECT, .slots.to = hotbar_slot});
}

/* Whether what comes of it depends on where the player is. */
static bool is_aimed(client_packet_type type)
{
    return type == CLIENT_ATTACK || type == CLIENT_ACTION || type == CLIENT_USE_ON_BLOCK ||
           type == CLIENT_USE;
}

void input_receive(bout *b, const client_packet *packet)
{
    if (b->said.move_is_held_back && is_aimed(packet->type))
        report_place(b);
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
        handling_act(b, &packet->action);
        break;
    case CLIENT_USE_ON_BLOCK:
        handling_use_on_block(b, &packet->use);
        break;
    case CLIENT_USE:
        handling_use_item(b, &packet->use);
        break;
    case CLIENT_CLICK:
        window_click(b, packet->click);
        break;
    case CLIENT_CLOSE_WINDOW:
        window_close(b);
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
    if (!b->said.using_item)
        bout_submit(b, (command){.type = COMMAND_LET_GO});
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

void input_follow_teleport(bout *b)
{
    const body *moved = &player_of(b)->body;
    b->said.position = moved->position;
    b->said.on_ground = moved->on_ground;
    b->said.against_wall = false;
    session_teleport(b->client, place_of_body(moved), TELEPORT_KEEPING_LOOK);
}

void input_settle(bout *b)
{
    /* A block that breaks at once, or is blown up, ends a dig with no word from the client. */
    b->said.digging = player_of(b)->dig.active;
    if (b->said.overflowed)
        restate_controls(b);
}
