#include "wire/entity_packets.h"

#include "wire/metadata.h"

enum {
    INFO_ADD_PLAYER = 0x01,
    INFO_GAME_MODE = 0x04,
    INFO_LISTED = 0x08,
    INFO_LATENCY = 0x10,
    FLAG_BURNING = 0x01,
    FLAG_SNEAKING = 0x02,
    FLAG_SPRINTING = 0x08,
    FLAG_SWIMMING = 0x10,
    FLAG_INVISIBLE = 0x20,
    FLAG_GLOWING = 0x40,
    ARROW_CRITICAL = 0x01,
    ARM_LEFT = 0,
    ARM_RIGHT = 1,
};

static byte_buffer *begin_about(packet_stream *stream, play_out_id id, int32_t entity)
{
    byte_buffer *out = packet_begin(stream, id);
    put_varint(out, entity);
    return out;
}

static void add_player(packet_stream *stream, const wire_profile *profile, bool is_listed)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_PLAYER_INFO);
    put_u8(out, INFO_ADD_PLAYER | INFO_GAME_MODE | INFO_LISTED | INFO_LATENCY);
    put_varint(out, 1);
    put_uuid(out, profile->uuid);
    put_string(out, profile->name);
    put_profile_properties(out, profile);
    put_varint(out, 0); /* survival mode */
    put_bool(out, is_listed);
    put_varint(out, 0); /* latency */
    packet_end(stream);
}

void send_profile(packet_stream *stream, const wire_profile *profile)
{
    add_player(stream, profile, true);
}

void send_unlisted_profile(packet_stream *stream, const wire_profile *profile)
{
    add_player(stream, profile, false);
}

void send_profile_removal(packet_stream *stream, wire_uuid uuid)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_PLAYER_REMOVE);
    put_varint(out, 1);
    put_uuid(out, uuid);
    packet_end(stream);
}

void send_spawn(packet_stream *stream, wire_spawn spawn)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_SPAWN_ENTITY, spawn.entity);
    put_uuid(out, spawn.uuid);
    put_varint(out, spawn.type);
    put_vec3(out, spawn.place.at);
    put_velocity(out, spawn.velocity);
    put_angle(out, spawn.place.pitch);
    put_angle(out, spawn.place.yaw);
    put_angle(out, spawn.place.yaw); /* the head's */
    put_varint(out, spawn.thrower);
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

void send_skin(packet_stream *stream, int32_t entity, wire_skin skin)
{
    byte_buffer *out =
        begin_metadata(stream, entity, METADATA_KEY_PLAYER_MAIN_HAND, METADATA_TYPE_HUMANOID_ARM);
    put_varint(out, skin.left_handed ? ARM_LEFT : ARM_RIGHT);
    put_metadata_key(out, METADATA_KEY_PLAYER_MODE_CUSTOMISATION, METADATA_TYPE_BYTE);
    put_u8(out, skin.layers);
    end_metadata(stream);
}

void send_stance(packet_stream *stream, int32_t entity, wire_stance stance)
{
    send_metadata_byte(
        stream, entity, METADATA_KEY_SHARED_FLAGS,
        (stance.burning ? FLAG_BURNING : 0) | (stance.sneaking ? FLAG_SNEAKING : 0) |
            (stance.sprinting ? FLAG_SPRINTING : 0) | (stance.swimming ? FLAG_SWIMMING : 0) |
            (stance.invisible ? FLAG_INVISIBLE : 0) | (stance.glowing ? FLAG_GLOWING : 0));
}

void send_pose(packet_stream *stream, int32_t entity, wire_pose pose)
{
    put_varint(begin_metadata(stream, entity, METADATA_KEY_POSE, METADATA_TYPE_POSE), pose);
    end_metadata(stream);
}

void send_hand_use(packet_stream *stream, int32_t entity, wire_hand_use use)
{
    send_metadata_byte(stream, entity, METADATA_KEY_LIVING_ENTITY_FLAGS, (uint8_t)use);
}

void send_entity_health(packet_stream *stream, int32_t entity, float health)
{
    send_metadata_float(stream, entity, METADATA_KEY_HEALTH, health);
}

void send_absorption(packet_stream *stream, int32_t entity, float absorption)
{
    send_metadata_float(stream, entity, METADATA_KEY_PLAYER_ABSORPTION, absorption);
}

void send_swirls(packet_stream *stream, int32_t entity, const uint32_t *colors, int count)
{
    const uint32_t opaque = 0xFF000000;
    byte_buffer *out =
        begin_metadata(stream, entity, METADATA_KEY_EFFECT_PARTICLES, METADATA_TYPE_PARTICLES);
    put_varint(out, count);
    for (int i = 0; i < count; i++) {
        put_varint(out, PARTICLE_ENTITY_EFFECT);
        put_u32(out, opaque | colors[i]);
    }
    end_metadata(stream);
}

void send_thrown_item(packet_stream *stream, int32_t entity, const wire_item *item)
{
    put_item(begin_metadata(stream, entity, THROWN_KEY_ITEM_STACK, METADATA_TYPE_ITEM_STACK), item);
    end_metadata(stream);
}

void send_arrow_trail(packet_stream *stream, int32_t entity)
{
    send_metadata_byte(stream, entity, ARROW_KEY_FLAGS, ARROW_CRITICAL);
}

void send_crystal_without_base(packet_stream *stream, int32_t entity)
{
    send_metadata_bool(stream, entity, CRYSTAL_KEY_SHOW_BOTTOM, false);
}

void send_name_tag(packet_stream *stream, int32_t entity, const wire_text *name)
{
    byte_buffer *out =
        begin_metadata(stream, entity, METADATA_KEY_CUSTOM_NAME, METADATA_TYPE_OPTIONAL_COMPONENT);
    put_bool(out, name != NULL);
    if (name)
        put_text(out, name);
    put_metadata_key(out, METADATA_KEY_CUSTOM_NAME_VISIBLE, METADATA_TYPE_BOOLEAN);
    put_bool(out, name != NULL);
    end_metadata(stream);
}

void send_weightlessness(packet_stream *stream, int32_t entity)
{
    send_metadata_bool(stream, entity, METADATA_KEY_NO_GRAVITY, true);
}

void send_pickup(packet_stream *stream, int32_t item_entity, int32_t collector, int count)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_COLLECT, item_entity);
    put_varint(out, collector);
    put_varint(out, count);
    packet_end(stream);
}

void send_equipment(packet_stream *stream, int32_t entity, wire_equipment_slot slot,
                    const wire_item *item)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_ENTITY_EQUIPMENT, entity);
    put_u8(out, (uint8_t)slot);
    put_item(out, item);
    packet_end(stream);
}

/* The list of modifiers comes next. */
static byte_buffer *begin_attribute(packet_stream *stream, int32_t entity, attribute_id attribute,
                                    double value)
{
    byte_buffer *out = begin_about(stream, PLAY_OUT_ENTITY_UPDATE_ATTRIBUTES, entity);
    put_varint(out, 1);
    put_varint(out, attribute);
    put_f64(out, value);
    return out;
}

void send_attribute(packet_stream *stream, int32_t entity, attribute_id attribute, double value)
{
    put_varint(begin_attribute(stream, entity, attribute, value), 0);
    packet_end(stream);
}

void send_movement_speed(packet_stream *stream, int32_t entity, double walking, bool sprinting)
{
    enum { ADD_SHARE_OF_TOTAL = 2 };
    byte_buffer *out = begin_attribute(stream, entity, ATTRIBUTE_MOVEMENT_SPEED, walking);
    put_varint(out, sprinting ? 1 : 0);
    if (sprinting) {
        put_string(out, "minecraft:sprinting");
        put_f64(out, 0.3F);
        put_varint(out, ADD_SHARE_OF_TOTAL);
    }
    packet_end(stream);
}

void send_effect(packet_stream *stream, int32_t entity, int effect_id, int level, int ticks)
{
    enum { SHOWS_PARTICLES = 0x02, SHOWS_ICON = 0x04 };
    byte_buffer *out = begin_about(
        stream, level > 0 ? PLAY_OUT_ENTITY_EFFECT : PLAY_OUT_REMOVE_ENTITY_EFFECT, entity);
    put_varint(out, effect_id);
    if (level > 0) {
        put_varint(out, level - 1);
        put_varint(out, ticks);
        put_u8(out, SHOWS_PARTICLES | SHOWS_ICON);
    }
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
