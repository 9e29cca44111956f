#include "server/scene/input.h"

#include "realtime/entities.h"
#include "server/scene/figures.h"
#include "server/scene/handling.h"
#include "server/scene/places.h"
#include "server/scene/things.h"
#include "server/scene/window.h"

static void set_sneaking(viewer *v, bool sneaking)
{
    v->said.sneaking = sneaking;
    viewer_submit(v, (command){sneaking ? COMMAND_HOLD : COMMAND_RELEASE, .keys = KEY_SNEAK});
}

static void set_sprinting(viewer *v, bool sprinting)
{
    v->said.sprinting = sprinting;
    viewer_submit(v, (command){COMMAND_SPRINT, .sprinting = sprinting});
}

/* Hands the engine all that the client has said of its place. */
static void report_place(viewer *v)
{
    controls *said = &v->said;
    said->move_is_held_back = false;
    viewer_submit(v, (command){COMMAND_LOOK, .look = {said->yaw, said->pitch}});
    viewer_submit(v, (command){COMMAND_REPORT,
                               .report = {said->position, said->on_ground, said->against_wall}});
}

/* After a long stall, moves are merged, which leaves the engine room for what the player did. */
static void report_move(viewer *v)
{
    enum { MOST_MOVES_PER_TICK = MAX_COMMANDS_PER_TICK / 4 };
    if (++v->said.moves_since_step <= MOST_MOVES_PER_TICK)
        report_place(v);
    else
        v->said.move_is_held_back = true;
}

void input_catch_up(viewer *v)
{
    if (v->said.move_is_held_back)
        report_place(v);
    v->said.moves_since_step = 0;
}

/* Further out than anyone gets by walking off the edge and falling until they die. */
static bool is_astray(const viewer *v, vec3 point)
{
    const double near_blocks = 512;
    return box_distance(v->scene->plan.bounds, point) > near_blocks;
}

static void fetch_back(viewer *v)
{
    const fighter *player = viewer_fighter(v);
    box bounds = v->scene->plan.bounds;
    if (!player)
        viewer_place(v, (wire_place){.at = box_nearest_point(bounds, v->said.position)});
    else if (is_alive(player)) /* the dead keep falling */
        session_teleport(v->client, place_of_body(&player->body), TELEPORT_AND_TURN);
}

static void move(viewer *v, const client_move *moved)
{
    controls *said = &v->said;
    if (moved->has_position && is_astray(v, moved->place.at)) {
        fetch_back(v);
        return;
    }
    const fighter *player = viewer_fighter(v);
    bool on_ground = moved->place.on_ground;
    if (moved->has_position && player && is_alive(player) &&
        !referee_allows_move(v, moved->place.at, &on_ground))
        return;
    if (!moved->has_position && on_ground && !said->on_ground && player)
        on_ground = referee_allows_landing(v);
    if (moved->has_look) {
        said->yaw = moved->place.yaw;
        said->pitch = moved->place.pitch;
    }
    if (moved->has_position && flat_length(vec3_sub(moved->place.at, said->position)) > 0)
        said->has_walked = true;
    if (moved->has_position)
        said->position = moved->place.at;
    said->on_ground = on_ground;
    said->against_wall = moved->against_wall;
    said->moved_this_tick = true;
    report_move(v);
}

static void end_client_tick(viewer *v)
{
    /* A client that stands still says nothing, but a sweep depends on its latest move. */
    if (!v->said.moved_this_tick)
        report_move(v);
    v->said.moved_this_tick = false;
    v->said.swing_is_spent = false;
}

/* One that the referee does not allow is a swing at the air. */
static command hit_on(viewer *v, int32_t number)
{
    const entity *crystal = things_find_crystal(v, number);
    const fighter *target = viewer_find_fighter(v, number);
    if (crystal && referee_allows_hit(v, entity_box(crystal), NULL))
        return (command){COMMAND_HIT_ENTITY, .entity = crystal->id};
    if (target &&
        referee_allows_hit(v, body_box(&target->body), &v->scene->figures[target->id.seat].trail))
        return (command){COMMAND_HIT, .target = target->id};
    return (command){.type = COMMAND_HIT};
}

static void attack(viewer *v, int32_t number)
{
    if (viewer_fighter(v))
        viewer_submit(v, hit_on(v, number));
    v->said.swing_is_spent = true;
}

/* A swing follows each attack, click and tick of digging. One that comes by itself is a miss. */
static void swing_arm(viewer *v)
{
    if (!v->said.swing_is_spent && !v->said.digging)
        attack(v, NO_ENTITY);
    v->said.swing_is_spent = false;
}

static void select_slot(viewer *v, int hotbar_slot)
{
    v->said.hotbar_slot = hotbar_slot;
    viewer_submit(v, (command){COMMAND_SELECT, .slots.to = hotbar_slot});
}

/* Whether what comes of it depends on where the player is. */
static bool is_aimed(client_packet_type type)
{
    return type == CLIENT_ATTACK || type == CLIENT_ACTION || type == CLIENT_USE_ON_BLOCK ||
           type == CLIENT_USE;
}

void viewer_receive(viewer *v, const client_packet *packet)
{
    if (v->said.move_is_held_back && is_aimed(packet->type))
        report_place(v);
    switch (packet->type) {
    case CLIENT_MOVE:
        move(v, &packet->move);
        break;
    case CLIENT_TICK_END:
        end_client_tick(v);
        break;
    case CLIENT_SNEAK:
        set_sneaking(v, packet->active);
        break;
    case CLIENT_SPRINT:
        set_sprinting(v, packet->active);
        break;
    case CLIENT_ATTACK:
        attack(v, packet->target_entity);
        break;
    case CLIENT_SWING:
        if (!packet->offhand)
            swing_arm(v);
        break;
    case CLIENT_SELECT_SLOT:
        select_slot(v, packet->hotbar_slot);
        break;
    case CLIENT_ACTION:
        handling_act(v, &packet->action);
        break;
    case CLIENT_USE_ON_BLOCK:
        handling_use_on_block(v, &packet->use);
        break;
    case CLIENT_USE:
        handling_use_item(v, &packet->use);
        break;
    case CLIENT_CLICK:
        window_click(v, packet->click);
        break;
    case CLIENT_CLOSE_WINDOW:
        window_close(v);
        break;
    default:
        break;
    }
}

static void restate_controls(viewer *v)
{
    v->said.overflowed = false;
    set_sneaking(v, v->said.sneaking);
    set_sprinting(v, v->said.sprinting);
    if (!v->said.using_item)
        viewer_submit(v, (command){.type = COMMAND_LET_GO});
    select_slot(v, v->said.hotbar_slot);
    report_place(v);
}

void input_start_afresh(viewer *v)
{
    const fighter *player = viewer_fighter(v);
    v->said = (controls){.position = player->body.position,
                         .yaw = player->body.yaw,
                         .on_ground = player->body.on_ground,
                         .hotbar_slot = player->selected_slot,
                         .sneaking = v->said.sneaking,
                         .sprinting = v->said.sprinting};
    referee_restart(v);
    restate_controls(v);
}

void viewer_follow_teleport(viewer *v)
{
    const body *moved = &viewer_fighter(v)->body;
    v->said.position = moved->position;
    v->said.on_ground = moved->on_ground;
    v->said.against_wall = false;
    referee_restart(v);
    v->referee.may_be_wedged = true;
    session_teleport(v->client, place_of_body(moved), TELEPORT_KEEPING_LOOK);
}

void viewer_send_to(viewer *v, vec3 spot)
{
    v->said.position = spot;
    v->said.on_ground = false;
    referee_restart(v);
    report_place(v);
    session_teleport(v->client, (wire_place){.at = spot}, TELEPORT_KEEPING_LOOK);
}

void input_settle(viewer *v)
{
    /* A block that breaks at once, or is blown up, ends a dig with no word from the client. */
    v->said.digging = viewer_fighter(v)->dig.active;
    if (v->said.overflowed)
        restate_controls(v);
}
