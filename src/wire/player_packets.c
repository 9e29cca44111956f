#include "wire/player_packets.h"

#include "wire/generated/ids.h"
#include "wire/window_packets.h"

void send_teleport(packet_stream *stream, int32_t teleport_id, wire_place place, teleport_kind kind)
{
    enum { RELATIVE_YAW = 0x08, RELATIVE_PITCH = 0x10 };
    bool turns = kind == TELEPORT_AND_TURN;
    byte_buffer *out = packet_begin(stream, PLAY_OUT_POSITION);
    put_varint(out, teleport_id);
    put_vec3(out, place.at);
    put_vec3(out, (fray_vec3){0}); /* velocity */
    put_f32(out, turns ? place.yaw : 0);
    put_f32(out, turns ? place.pitch : 0);
    put_u32(out, turns ? 0 : RELATIVE_YAW | RELATIVE_PITCH);
    packet_end(stream);
}

static void send_ability_flags(packet_stream *stream, uint8_t flags, float flying_speed)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_ABILITIES);
    put_u8(out, flags);
    put_f32(out, flying_speed);
    put_f32(out, 0.1F); /* walking speed, against which the field of view is scaled */
    packet_end(stream);
}

void send_abilities(packet_stream *stream)
{
    send_ability_flags(stream, 0, USUAL_FLYING_SPEED);
}

void send_flight(packet_stream *stream, wire_flight flight)
{
    enum { INVULNERABLE = 0x01, FLYING = 0x02, MAY_FLY = 0x04 };
    send_ability_flags(stream, INVULNERABLE | FLYING | (flight.may_stop ? MAY_FLY : 0),
                       flight.speed);
}

void send_game_mode(packet_stream *stream, wire_uuid player, wire_game_mode mode)
{
    enum { INFO_GAME_MODE = 0x04, GAME_EVENT_MODE = 3 };
    /* The list says whether the player passes through walls, and the event does the rest. */
    byte_buffer *out = packet_begin(stream, PLAY_OUT_PLAYER_INFO);
    put_u8(out, INFO_GAME_MODE);
    put_varint(out, 1);
    put_uuid(out, player);
    put_varint(out, mode);
    packet_end(stream);

    out = packet_begin(stream, PLAY_OUT_GAME_STATE_CHANGE);
    put_u8(out, GAME_EVENT_MODE);
    put_f32(out, (float)mode);
    packet_end(stream);
}

void send_health(packet_stream *stream, float health, int food, float saturation)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_UPDATE_HEALTH);
    put_f32(out, health);
    put_varint(out, food);
    put_f32(out, saturation);
    packet_end(stream);
}

void send_death_screen(packet_stream *stream, int32_t entity, const wire_text *message)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_DEATH_COMBAT_EVENT);
    put_varint(out, entity);
    put_text(out, message);
    packet_end(stream);
}

void send_inventory(packet_stream *stream, int32_t revision, const wire_item slots[WINDOW_SLOTS],
                    const wire_item *cursor)
{
    send_window_contents(stream, PLAYER_WINDOW, revision, slots, WINDOW_SLOTS, cursor);
}

void send_slot(packet_stream *stream, int32_t revision, int slot, const wire_item *item)
{
    send_window_slot(stream, PLAYER_WINDOW, revision, slot, item);
}

void send_held_slot(packet_stream *stream, int hotbar_slot)
{
    put_varint(packet_begin(stream, PLAY_OUT_HELD_ITEM_SLOT), hotbar_slot);
    packet_end(stream);
}

void send_cooldown(packet_stream *stream, const char *group, int ticks)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_SET_COOLDOWN);
    put_string(out, group);
    put_varint(out, ticks);
    packet_end(stream);
}

static void send_system_text(packet_stream *stream, const wire_text *text, bool above_hotbar)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_SYSTEM_CHAT);
    put_text(out, text);
    put_bool(out, above_hotbar);
    packet_end(stream);
}

void send_chat(packet_stream *stream, const wire_text *text)
{
    send_system_text(stream, text, false);
}

void send_action_bar(packet_stream *stream, const wire_text *text)
{
    send_system_text(stream, text, true);
}

void send_no_statistics(packet_stream *stream)
{
    put_varint(packet_begin(stream, PLAY_OUT_STATISTICS), 0);
    packet_end(stream);
}

void send_no_pushing(packet_stream *stream, const char *player_name)
{
    enum { CREATE_TEAM = 0, NAME_TAG_ALWAYS = 0, COLLISION_NEVER = 1, COLOR_WHITE = 15 };
    byte_buffer *out = packet_begin(stream, PLAY_OUT_TEAMS);
    put_string(out, "solo");
    put_u8(out, CREATE_TEAM);
    put_text(out, TEXT_OF(TEXT_WHITE, "solo"));
    put_u8(out, 0); /* friendly fire, and seeing invisible friends */
    put_varint(out, NAME_TAG_ALWAYS);
    put_varint(out, COLLISION_NEVER);
    put_varint(out, COLOR_WHITE);
    put_text(out, &(wire_text){0}); /* before each name */
    put_text(out, &(wire_text){0}); /* after it */
    put_varint(out, 1);
    put_string(out, player_name);
    packet_end(stream);
}
