#include "wire/entity_packets.h"

#include "wire/writer.h"

enum {
    INFO_ADD_PLAYER = 0x01,
    INFO_GAME_MODE = 0x04,
    INFO_LISTED = 0x08,
    INFO_LATENCY = 0x10,
    FLAG_SNEAKING = 0x02,
    FLAG_SPRINTING = 0x08,
    POSE_STANDING = 0,
    POSE_CROUCHING = 5,
    ARM_LEFT = 0,
    ARM_RIGHT = 1,
    METADATA_END = 0xFF,
};

static byte_buffer *begin_about(packet_stream *stream, play_out_id id, int32_t entity)
{
    byte_buffer *out = packet_begin(stream, id);
    put_varint(out, entity);
    return out;
}

void send_profile(packet_stream *stream, const wire_profile *profile)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_PLAYER_INFO);
    put_u8(out, INFO_ADD_PLAYER | INFO_GAME_MODE | INFO_LISTED | INFO_LATENCY);
    put_varint(out, 1);
    put_uuid(out, profile->uuid);
    put_string(out, profile->name);
    put_varint(out, 0);  /* properties */
    put_varint(out, 0);  /* survival mode */
    put_bool(out, true); /* in the player list */
    put_varint(out, 0);  /* latency */
    packet_end(stream);
}

void send_profile_removal(packet_stream *stream, wire_uuid uuid)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_PLAYER_REMOVE);
    put_varint(out, 1);
    put_uuid(out, uuid);
    packet_end(stream);
}

void send_player_spawn(packet_stream *stream, int32_t entity, wire_uuid uuid, wire_place place)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_SPAWN_ENTITY, entity);
    put_uuid(out, uuid);
    put_varint(out, ENTITY_TYPE_PLAYER);
    put_vec3(out, place.at);
    put_velocity(out, (fray_vec3){0});
    put_angle(out, place.pitch);
    put_angle(out, place.yaw);
    put_angle(out, place.yaw); /* the head's */
    put_varint(out, 0);        /* data, which players do not use */
    packet_end(stream);
}

void send_entity_removal(packet_stream *stream, int32_t entity)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_ENTITY_DESTROY);
    put_varint(out, 1);
    put_varint(out, entity);
    packet_end(stream);
}

void send_entity_place(packet_stream *stream, int32_t entity, wire_place place)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_SYNC_ENTITY_POSITION, entity);
    put_vec3(out, place.at);
    put_vec3(out, (fray_vec3){0}); /* velocity */
    put_f32(out, place.yaw);
    put_f32(out, place.pitch);
    put_bool(out, place.on_ground);
    packet_end(stream);
}

void send_head_yaw(packet_stream *stream, int32_t entity, float yaw)
{
    put_angle(begin_about(stream, PLAY_OUT_ENTITY_HEAD_ROTATION, entity), yaw);
    packet_end(stream);
}

void send_velocity(packet_stream *stream, int32_t entity, fray_vec3 blocks_per_tick)
{
    put_velocity(begin_about(stream, PLAY_OUT_ENTITY_VELOCITY, entity), blocks_per_tick);
    packet_end(stream);
}

static void put_metadata_key(byte_buffer *out, metadata_key_id key, metadata_type_id type)
{
    put_u8(out, (uint8_t)key);
    put_varint(out, type);
}

static void end_metadata(packet_stream *stream)
{
    put_u8(&stream->bytes, METADATA_END);
    packet_end(stream);
}

void send_skin(packet_stream *stream, int32_t entity, wire_skin skin)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_ENTITY_METADATA, entity);
    put_metadata_key(out, METADATA_KEY_PLAYER_MAIN_HAND, METADATA_TYPE_HUMANOID_ARM);
    put_varint(out, skin.left_handed ? ARM_LEFT : ARM_RIGHT);
    put_metadata_key(out, METADATA_KEY_PLAYER_MODE_CUSTOMISATION, METADATA_TYPE_BYTE);
    put_u8(out, skin.layers);
    end_metadata(stream);
}

void send_stance(packet_stream *stream, int32_t entity, bool sneaking, bool sprinting)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_ENTITY_METADATA, entity);
    put_metadata_key(out, METADATA_KEY_SHARED_FLAGS, METADATA_TYPE_BYTE);
    put_u8(out, (sneaking ? FLAG_SNEAKING : 0) | (sprinting ? FLAG_SPRINTING : 0));
    put_metadata_key(out, METADATA_KEY_POSE, METADATA_TYPE_POSE);
    put_varint(out, sneaking ? POSE_CROUCHING : POSE_STANDING);
    end_metadata(stream);
}

void send_hand_use(packet_stream *stream, int32_t entity, wire_hand_use use)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_ENTITY_METADATA, entity);
    put_metadata_key(out, METADATA_KEY_LIVING_ENTITY_FLAGS, METADATA_TYPE_BYTE);
    put_u8(out, (uint8_t)use);
    end_metadata(stream);
}

void send_entity_health(packet_stream *stream, int32_t entity, float health)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_ENTITY_METADATA, entity);
    put_metadata_key(out, METADATA_KEY_HEALTH, METADATA_TYPE_FLOAT);
    put_f32(out, health);
    end_metadata(stream);
}

void send_equipment(packet_stream *stream, int32_t entity, wire_equipment_slot slot,
                    const wire_item *item)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_ENTITY_EQUIPMENT, entity);
    put_u8(out, (uint8_t)slot);
    put_item(out, item);
    packet_end(stream);
}

void send_attribute(packet_stream *stream, int32_t entity, attribute_id attribute, double value)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_ENTITY_UPDATE_ATTRIBUTES, entity);
    put_varint(out, 1);
    put_varint(out, attribute);
    put_f64(out, value);
    put_varint(out, 0); /* modifiers */
    packet_end(stream);
}

void send_animation(packet_stream *stream, int32_t entity, wire_animation animation)
{
    put_u8(begin_about(stream, PLAY_OUT_ANIMATION, entity), (uint8_t)animation);
    packet_end(stream);
}

void send_entity_event(packet_stream *stream, int32_t entity, wire_entity_event event)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_ENTITY_STATUS);
    put_u32(out, entity);
    put_u8(out, (uint8_t)event);
    packet_end(stream);
}

void send_hurt(packet_stream *stream, int32_t entity, damage_type_id type, int32_t source)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_DAMAGE_EVENT, entity);
    put_varint(out, type);
    put_varint(out, source + 1); /* who is to blame */
    put_varint(out, source + 1); /* what made contact */
    put_bool(out, false);        /* has a position in place of a source */
    packet_end(stream);
}

void send_hurt_direction(packet_stream *stream, int32_t entity, float degrees)
{
    put_f32(begin_about(stream, PLAY_OUT_HURT_ANIMATION, entity), degrees);
    packet_end(stream);
}
