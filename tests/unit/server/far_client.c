#include "server/far_client.h"

#include <stdlib.h>

#include "nbt/hex.h"
#include "realtime/body.h"
#include "realtime/collision.h"
#include "realtime/motion.h"
#include "realtime/picking.h"
#include "server/picture.h"
#include "server/scene/places.h"
#include "wire/names.h"

enum { EVENT_ROOM = 256, TICKS_BETWEEN_STALLS = 100 };

static int roll(far_client *far, int sides)
{
    return (int)(random_bits(&far->random) % (uint64_t)sides);
}

static uint64_t now_ms(const far_client *far)
{
    return far->near_end->host->now_ms;
}

/* ---- The line ---- */

static void hold_until(delay_line *way, uint64_t due_ms)
{
    way->last_due_ms = due_ms > way->last_due_ms ? due_ms : way->last_due_ms;
}

static void post(far_client *far, delay_line *way, const uint8_t *packet, size_t length)
{
    hold_until(way, now_ms(far) + (uint64_t)(far->line.round_trip_ms / 2) +
                        (uint64_t)roll(far, far->line.jitter_ms + 1));
    put_u64(&way->packets, way->last_due_ms);
    put_u32(&way->packets, (uint32_t)length);
    put_bytes(&way->packets, packet, length);
}

static void deliver(far_client *far, delay_line *way, void (*take)(far_client *, wire_reader *))
{
    if (roll(far, TICKS_BETWEEN_STALLS) == 0)
        hold_until(way, now_ms(far) + (uint64_t)(far->line.round_trip_ms / 2 + far->line.stall_ms));
    wire_reader rest = {.at = way->packets.data, .left = way->packets.length};
    for (wire_reader in = rest; in.left > 0 && take_u64(&in) <= now_ms(far); rest = in) {
        size_t length = take_u32(&in);
        take(far, &(wire_reader){.at = take_bytes(&in, length), .left = length});
    }
    bytes_drop(&way->packets, way->packets.length - rest.left);
}

static void hand_to_server(far_client *far, wire_reader *packet)
{
    byte_buffer *out = client_begin(far->near_end, take_varint(packet));
    put_bytes(out, packet->at, packet->left);
    client_send(far->near_end);
}

static byte_buffer packet_of(int id, const char *hex)
{
    byte_buffer packet = {0};
    put_varint(&packet, id);
    put_hex(&packet, hex);
    return packet;
}

static void say(far_client *far, byte_buffer packet)
{
    post(far, &far->up, packet.data, packet.length);
    bytes_free(&packet);
}

static void report_place(far_client *far)
{
    const body *b = &far->self->body;
    byte_buffer packet = packet_of(PLAY_IN_POSITION_LOOK, "");
    put_vec3(&packet, b->position);
    put_f32(&packet, b->yaw);
    put_f32(&packet, b->pitch);
    put_u8(&packet, (uint8_t)(b->on_ground | b->against_wall << 1));
    say(far, packet);
}

/* ---- What it hears ---- */

static vec3 take_velocity(wire_reader *in)
{
    uint64_t word = take_u8(in);
    if (word == 0)
        return (vec3){0};
    word |= (uint64_t)take_u8(in) << 8;
    word |= (uint64_t)take_u32(in) << 16;
    int scale = (int)(word & 3) + (word & 4 ? take_varint(in) * 4 : 0);
    double axes[3];
    for (int i = 0; i < 3; i++)
        axes[i] = ((double)(word >> (3 + 15 * i) & 0x7FFF) / 16383 - 1) * scale;
    return (vec3){axes[0], axes[1], axes[2]};
}

static void show_block(far_client *far, cell at, int state)
{
    surroundings *around = far->own.around;
    if (changes_have_room(&around->changes, at))
        changes_put(&around->changes, &around->view, at,
                    terrain_kind_of(&around->view, (block_state)state), 0);
}

static guess *guess_at(far_client *far, cell at)
{
    for (guess *g = far->guesses; g < far->guesses + MAX_GUESSES; g++)
        if (g->sequence && g->at.x == at.x && g->at.y == at.y && g->at.z == at.z)
            return g;
    return NULL;
}

static void see_block(void *far, cell at, int state)
{
    guess *standing = guess_at(far, at);
    if (standing)
        standing->true_state = state;
    else
        show_block(far, at, state);
}

static void settle_guesses(far_client *far, int sequence)
{
    for (guess *g = far->guesses; g < far->guesses + MAX_GUESSES; g++) {
        if (g->sequence == 0 || g->sequence > sequence)
            continue;
        show_block(far, g->at, g->true_state);
        g->sequence = 0;
    }
}

static void follow_teleport(far_client *far, wire_reader *in)
{
    byte_buffer answer = packet_of(PLAY_IN_TELEPORT_CONFIRM, "");
    put_varint(&answer, take_varint(in));
    say(far, answer);
    body *b = &far->self->body;
    body_teleport(far->own.terrain, b, take_vec3(in));
    b->velocity = (vec3){0};
    b->on_ground = false;
    report_place(far);
    if (!far->is_placed)
        say(far, packet_of(PLAY_IN_PLAYER_LOADED, ""));
    far->is_placed = true;
    far->tally.teleports++;
}

static void feel_blast(far_client *far, wire_reader *in)
{
    take_bytes(in, 3 * sizeof(double) + sizeof(float) + sizeof(uint32_t));
    if (!take_bool(in))
        return;
    far->self->body.velocity = vec3_add(far->self->body.velocity, take_vec3(in));
    far->tally.blasts++;
}

static void feel_effect(far_client *far, wire_reader *in, bool begins)
{
    int id = take_varint(in);
    for (effect which = EFFECT_SPEED; which <= EFFECT_SLOWNESS; which++) {
        if (id != wire_effect_id(effect_names[which]))
            continue;
        far->self->effects[which].level = (uint8_t)(begins ? take_varint(in) + 1 : 0);
        far->tally.speed_changes++;
    }
}

static void see_spawn(far_client *far, int32_t number, wire_reader *in)
{
    take_bytes(in, sizeof(wire_uuid));
    if (take_varint(in) != ENTITY_TYPE_PLAYER)
        return;
    far->rival_number = number;
    far->rival_told = far->rival_drawn = take_vec3(in);
}

static void hear_of_entity(far_client *far, int id, wire_reader *in)
{
    int32_t number = take_varint(in);
    if (id == PLAY_OUT_SPAWN_ENTITY) {
        see_spawn(far, number, in);
    } else if (id == PLAY_OUT_SYNC_ENTITY_POSITION && number == far->rival_number) {
        far->rival_told = take_vec3(in);
    } else if (id == PLAY_OUT_ENTITY_VELOCITY && number == PLAYER_ENTITY) {
        far->self->body.velocity = take_velocity(in);
        far->tally.knockbacks++;
    } else if (id == PLAY_OUT_ENTITY_EFFECT || id == PLAY_OUT_REMOVE_ENTITY_EFFECT) {
        if (number == PLAYER_ENTITY)
            feel_effect(far, in, id == PLAY_OUT_ENTITY_EFFECT);
    }
}

static void hear(far_client *far, wire_reader *in)
{
    int id = take_varint(in);
    if (id == PLAY_OUT_POSITION) {
        follow_teleport(far, in);
    } else if (id == PLAY_OUT_ACKNOWLEDGE_PLAYER_DIGGING) {
        settle_guesses(far, take_varint(in));
    } else if (id == PLAY_OUT_EXPLOSION) {
        feel_blast(far, in);
    } else if (id == PLAY_OUT_DEATH_COMBAT_EVENT) {
        far->is_placed = false;
        say(far, packet_of(PLAY_IN_CLIENT_COMMAND, "00"));
    } else if (id == PLAY_OUT_RESPAWN) {
        memset(far->self->effects, 0, sizeof far->self->effects);
    } else if (id == PLAY_OUT_KEEP_ALIVE) {
        byte_buffer answer = packet_of(PLAY_IN_KEEP_ALIVE, "");
        put_u64(&answer, take_u64(in));
        say(far, answer);
    } else if (!take_block_changes(id, in, see_block, far)) {
        hear_of_entity(far, id, in);
    }
}

/* ---- What it does ---- */

static void steer(far_client *far)
{
    fighter *f = far->self;
    if (roll(far, 12) == 0) {
        bool is_running = roll(far, 4) > 0;
        int keys = roll(far, KEY_USE);
        f->keys = (uint8_t)(is_running ? (keys | KEY_FORWARD | KEY_SPRINT) & ~(KEY_BACK | KEY_SNEAK)
                                       : keys);
        f->body.yaw = (float)roll(far, 360);
    }
    bool is_chasing = now_ms(far) / 2000 % 3 > 0;
    if (is_chasing && far->rival_number)
        look_at_point(&f->body, vec3_add(far->rival_drawn, (vec3){0, 1.5, 0}));
}

/* By the client's rule: what is under the crosshair, within reach. */
static void swing_if_in_reach(far_client *far)
{
    const body *b = &far->self->body;
    vec3 eye = body_eye(b);
    vec3 look = look_direction(b->yaw, b->pitch);
    double entry = ray_entry(eye, look, body_box_at(far->rival_drawn, POSTURE_STANDING));
    if (!far->rival_number || entry > REACH_BLOCKS || roll(far, 6) > 0 ||
        !line_is_clear(far->own.terrain, eye, vec3_add(eye, vec3_scale(look, entry))))
        return;
    byte_buffer packet = packet_of(PLAY_IN_USE_ENTITY, "");
    put_varint(&packet, far->rival_number);
    put_hex(&packet, "01 00");
    say(far, packet);
    far->tally.attacks++;
}

/* It shows the block at once, whatever the server will make of it. */
static bool foresee_block(far_client *far, const item_type *held, block_hit aim)
{
    cell at = cell_beside(aim.at, aim.face);
    bool is_solid_block = terrain_kind_of(far->own.terrain, held->block)->shape.count > 0;
    if (!aim.found || guess_at(far, at) || terrain_in(far->own.terrain, at)->shape.count > 0 ||
        (is_solid_block && boxes_overlap(cell_box(at), body_box(&far->self->body))))
        return false;
    far->guesses[far->sequence % MAX_GUESSES] =
        (guess){at, terrain_in(far->own.terrain, at)->state, far->sequence};
    show_block(far, at, held->block);
    far->tally.placings++;
    return true;
}

static void click(far_client *far, const item_type *held)
{
    const body *b = &far->self->body;
    block_hit aim = block_in_view(far->own.terrain, b, PICK_OUTLINE);
    far->sequence++;
    bool places = held->block != AIR && foresee_block(far, held, aim);
    if (held->kind == ITEM_BLOCK && !places)
        return;
    bool is_on_block = held->kind == ITEM_BLOCK;
    byte_buffer packet = packet_of(is_on_block ? PLAY_IN_BLOCK_PLACE : PLAY_IN_USE_ITEM, "00");
    if (is_on_block) {
        put_cell(&packet, wire_cell_of(aim.at));
        put_varint(&packet, aim.face);
        put_hex(&packet, "00000000 00000000 00000000 00 00");
        put_varint(&packet, far->sequence);
    } else {
        put_varint(&packet, far->sequence);
        put_f32(&packet, b->yaw);
        put_f32(&packet, b->pitch);
    }
    say(far, packet);
}

static void select_slot(far_client *far, int slot)
{
    byte_buffer packet = packet_of(PLAY_IN_HELD_ITEM_SLOT, "");
    put_u16(&packet, (uint16_t)slot);
    say(far, packet);
}

/* Mostly at its own feet, where that moves it most. It reads its hotbar off the server. */
static void use_something(far_client *far)
{
    const member *m = far->near_end->link->player;
    int slot = 1 + roll(far, HOTBAR_SLOTS - 1);
    far->self->body.pitch = roll(far, 3) ? 90 : (float)roll(far, 90);
    select_slot(far, slot);
    click(far, type_of(far->own.content, &m->view.inventory.slots[slot]));
    select_slot(far, 0);
}

static void play(far_client *far)
{
    const body *b = &far->self->body;
    bool was_sprinting = b->sprinting;
    /* A client glides others a third of the way to where it was last told that they are. */
    far->rival_drawn = vec3_add(far->rival_drawn,
                                vec3_scale(vec3_sub(far->rival_told, far->rival_drawn), 1.0 / 3));
    steer(far);
    if (roll(far, 15) == 0)
        use_something(far);
    else
        swing_if_in_reach(far);
    far->log.count = 0;
    far->self->health = far->self->max_health;
    motion_tick(&far->own, far->self);
    if (b->sprinting != was_sprinting)
        say(far, packet_of(PLAY_IN_ENTITY_ACTION, b->sprinting ? "01 01 00" : "01 02 00"));
    report_place(far);
    say(far, packet_of(PLAY_IN_TICK_END, ""));
    far->tally.ticks_in_water += body_is_in(b, MEDIUM_WATER);
    far->tally.ticks_in_webs += body_is_in(b, MEDIUM_WEB);
}

void far_tick(far_client *far)
{
    for (wire_reader in = client_packets(far->near_end); in.left > 0;) {
        size_t length = take_u32(&in);
        post(far, &far->down, take_bytes(&in, length), length);
    }
    client_forget(far->near_end);
    deliver(far, &far->down, hear);
    if (far->is_placed)
        play(far);
    deliver(far, &far->up, hand_to_server);
}

void far_open(far_client *far, virtual_client *near_end, line_quality line, uint64_t seed)
{
    const viewer *v = &((const member *)near_end->link->player)->view;
    near_end->link->is_loopback = false;
    *far = (far_client){near_end, line, .random = {seed}, .setup = *v->scene->world.setup};
    far->state = malloc(world_bytes(far->setup.seats));
    far->log = (event_log){.events = malloc(EVENT_ROOM * sizeof(fray_event))};
    far->log.capacity = EVENT_ROOM;
    cr_assert(far->state && far->log.events);
    far->own = world_open(&far->setup, far->state, &far->log);
    world_reset(&far->own, seed);
    far->self = world_join(&far->own, viewer_fighter(v));
    far->self->driver = DRIVEN_BY_KEYS;
}

void far_free(far_client *far)
{
    bytes_free(&far->up.packets);
    bytes_free(&far->down.packets);
    free(far->log.events);
    free(far->state);
}
