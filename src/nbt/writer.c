#include "nbt/writer.h"

enum {
    TAG_END = 0,
    TAG_BYTE = 1,
    TAG_STRING = 8,
    TAG_LIST = 9,
    TAG_COMPOUND = 10,
};

static bool starts_four_byte_character(uint8_t byte)
{
    return byte >= 0xF0;
}

static void put_surrogate(byte_buffer *out, uint32_t unit)
{
    put_u8(out, (uint8_t)(0xE0 | unit >> 12));
    put_u8(out, (uint8_t)(0x80 | (unit >> 6 & 0x3F)));
    put_u8(out, (uint8_t)(0x80 | (unit & 0x3F)));
}

static void put_surrogate_pair(byte_buffer *out, const uint8_t utf8[4])
{
    uint32_t code_point = (utf8[0] & 0x07U) << 18 | (utf8[1] & 0x3FU) << 12 |
                          (utf8[2] & 0x3FU) << 6 | (utf8[3] & 0x3FU);
    put_surrogate(out, 0xD800 + ((code_point - 0x10000) >> 10));
    put_surrogate(out, 0xDC00 + (code_point & 0x3FF));
}

/* NBT strings are Java's modified UTF-8, which has no four-byte form. An emoji sent as plain
 * UTF-8 would disconnect whoever received it. */
static void put_modified_utf8(byte_buffer *out, const char *text)
{
    size_t length = 0;
    for (const uint8_t *at = (const uint8_t *)text; *at; at++)
        length += starts_four_byte_character(*at) ? 3 : 1;
    if (length > UINT16_MAX)
        out->failed = true;

    put_u16(out, (uint16_t)length);
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        if (starts_four_byte_character(*at)) {
            put_surrogate_pair(out, at);
            at += 4;
        } else {
            put_u8(out, *at++);
        }
    }
}

void nbt_begin_root(byte_buffer *out)
{
    put_u8(out, TAG_COMPOUND);
}

void nbt_begin_compound(byte_buffer *out, const char *name)
{
    put_u8(out, TAG_COMPOUND);
    put_modified_utf8(out, name);
}

void nbt_begin_compounds(byte_buffer *out, const char *name, int count)
{
    put_u8(out, TAG_LIST);
    put_modified_utf8(out, name);
    put_u8(out, TAG_COMPOUND);
    put_u32(out, count);
}

void nbt_end_compound(byte_buffer *out)
{
    put_u8(out, TAG_END);
}

void nbt_put_bool(byte_buffer *out, const char *name, bool value)
{
    put_u8(out, TAG_BYTE);
    put_modified_utf8(out, name);
    put_bool(out, value);
}

void nbt_put_string(byte_buffer *out, const char *name, const char *value)
{
    put_u8(out, TAG_STRING);
    put_modified_utf8(out, name);
    put_modified_utf8(out, value);
}
