#include "wire/display_packets.h"

#include "wire/metadata.h"

static void put_int_field(byte_buffer *out, uint8_t key, int32_t value)
{
    put_metadata_key(out, key, METADATA_TYPE_INT);
    put_varint(out, value);
}

static void put_floats(byte_buffer *out, fray_vec3 vector)
{
    put_f32(out, (float)vector.x);
    put_f32(out, (float)vector.y);
    put_f32(out, (float)vector.z);
}

void send_display(packet_stream *stream, int32_t entity, entity_type_id type, wire_place place,
                  wire_display display)
{
    enum { FIXED = 0, FACES_VIEWER = 3, FULL_LIGHT = 15 << 4 | 15 << 20 };
    fray_vec3 scale = display.scale;
    if (scale.x == 0 && scale.y == 0 && scale.z == 0)
        scale = (fray_vec3){1, 1, 1};
    send_spawn(stream, (wire_spawn){entity, numbered_uuid(entity), type, .place = place});
    byte_buffer *out =
        begin_metadata(stream, entity, DISPLAY_KEY_TRANSLATION, METADATA_TYPE_VECTOR3);
    put_floats(out, display.offset);
    put_metadata_key(out, DISPLAY_KEY_SCALE, METADATA_TYPE_VECTOR3);
    put_floats(out, scale);
    put_metadata_key(out, DISPLAY_KEY_BILLBOARD_RENDER_CONSTRAINTS, METADATA_TYPE_BYTE);
    put_u8(out, display.faces_viewer ? FACES_VIEWER : FIXED);
    put_int_field(out, DISPLAY_KEY_POS_ROT_INTERPOLATION_DURATION, display.glide_ticks);
    put_int_field(out, DISPLAY_KEY_BRIGHTNESS_OVERRIDE, FULL_LIGHT);
    if (display.outline)
        put_int_field(out, DISPLAY_KEY_GLOW_COLOR_OVERRIDE, (int32_t)display.outline);
    end_metadata(stream);
    if (display.outline)
        send_stance(stream, entity, (wire_stance){.glowing = true});
}

void send_display_text(packet_stream *stream, int32_t entity, const wire_text *text,
                       uint32_t backdrop)
{
    enum { UNWRAPPED_PIXELS = 10000, SHADOW = 0x01 };
    byte_buffer *out = begin_metadata(stream, entity, DISPLAY_KEY_TEXT, METADATA_TYPE_COMPONENT);
    put_text(out, text);
    put_int_field(out, DISPLAY_KEY_LINE_WIDTH, UNWRAPPED_PIXELS);
    put_int_field(out, DISPLAY_KEY_BACKGROUND_COLOR, (int32_t)backdrop);
    put_metadata_key(out, DISPLAY_KEY_STYLE_FLAGS, METADATA_TYPE_BYTE);
    put_u8(out, backdrop == BACKDROP_NONE ? SHADOW : 0);
    end_metadata(stream);
}

void send_display_block(packet_stream *stream, int32_t entity, uint16_t state)
{
    put_varint(
        begin_metadata(stream, entity, BLOCK_DISPLAY_KEY_BLOCK_STATE, METADATA_TYPE_BLOCK_STATE),
        state);
    end_metadata(stream);
}
