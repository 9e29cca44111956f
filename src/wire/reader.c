#include "wire/reader.h"

#include <math.h>
#include <string.h>

#include "wire/writer.h"

void reader_require(wire_reader *in, bool condition)
{
    if (!condition)
        in->failed = true;
}

bool reader_finished(const wire_reader *in)
{
    return !in->failed && in->left == 0;
}

const uint8_t *take_bytes(wire_reader *in, size_t count)
{
    reader_require(in, count <= in->left);
    if (in->failed)
        return NULL;
    const uint8_t *bytes = in->at;
    in->at += count;
    in->left -= count;
    return bytes;
}

static uint64_t take_big_endian(wire_reader *in, size_t width)
{
    const uint8_t *bytes = take_bytes(in, width);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < width; i++)
        value = value << 8 | bytes[i];
    return value;
}

bool take_bool(wire_reader *in)
{
    return take_u8(in) != 0;
}

uint8_t take_u8(wire_reader *in)
{
    return (uint8_t)take_big_endian(in, 1);
}

uint16_t take_u16(wire_reader *in)
{
    return (uint16_t)take_big_endian(in, 2);
}

uint32_t take_u32(wire_reader *in)
{
    return (uint32_t)take_big_endian(in, 4);
}

uint64_t take_u64(wire_reader *in)
{
    return take_big_endian(in, 8);
}

int32_t take_varint(wire_reader *in)
{
    uint32_t value = 0;
    for (int i = 0; i < VARINT_MAX_BYTES; i++) {
        uint8_t byte = take_u8(in);
        value |= (byte & 0x7FU) << 7 * i;
        if (byte < 0x80)
            return in->failed ? 0 : (int32_t)value;
    }
    in->failed = true;
    return 0;
}

static int32_t signed_field(uint64_t word, int shift, int bits)
{
    int32_t sign = 1 << (bits - 1);
    int32_t field = (int32_t)(word >> shift & ((1U << bits) - 1));
    return (field ^ sign) - sign;
}

wire_cell take_cell(wire_reader *in)
{
    uint64_t word = take_u64(in);
    return (wire_cell){.x = signed_field(word, 38, 26),
                       .y = signed_field(word, 0, 12),
                       .z = signed_field(word, 12, 26)};
}

int32_t take_up_to(wire_reader *in, int32_t max)
{
    int32_t value = take_varint(in);
    reader_require(in, value >= 0 && value <= max);
    return in->failed ? 0 : value;
}

float take_f32(wire_reader *in)
{
    uint32_t bits = take_u32(in);
    float value;
    memcpy(&value, &bits, sizeof value);
    reader_require(in, isfinite(value));
    return in->failed ? 0 : value;
}

double take_f64(wire_reader *in)
{
    uint64_t bits = take_u64(in);
    double value;
    memcpy(&value, &bits, sizeof value);
    reader_require(in, isfinite(value));
    return in->failed ? 0 : value;
}

fray_vec3 take_vec3(wire_reader *in)
{
    double x = take_f64(in);
    double y = take_f64(in);
    return (fray_vec3){x, y, take_f64(in)};
}

/* Reads one character of UTF-8, refusing NUL, overlong forms and surrogates. */
static uint32_t take_code_point(wire_reader *in)
{
    static const uint32_t smallest[] = {0x01, 0x80, 0x800, 0x10000};
    uint8_t lead = take_u8(in);
    int trailing = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    reader_require(in, lead < 0x80 || (lead >= 0xC0 && lead < 0xF8));

    uint32_t code_point = lead & 0x7FU >> trailing;
    for (int i = 0; i < trailing; i++) {
        uint8_t byte = take_u8(in);
        reader_require(in, (byte & 0xC0) == 0x80);
        code_point = code_point << 6 | (byte & 0x3FU);
    }
    bool is_surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
    reader_require(in, code_point >= smallest[trailing] && code_point <= 0x10FFFF && !is_surrogate);
    return code_point;
}

void take_string(wire_reader *in, char *out, int max_characters)
{
    size_t length = take_up_to(in, max_characters * BYTES_PER_CHARACTER);
    const uint8_t *bytes = take_bytes(in, length);
    out[0] = '\0';
    if (!bytes)
        return;

    wire_reader text = {.at = bytes, .left = length};
    int utf16_units = 0;
    while (text.left > 0 && !text.failed)
        utf16_units += take_code_point(&text) > 0xFFFF ? 2 : 1;
    reader_require(in, !text.failed && utf16_units <= max_characters);
    if (in->failed)
        return;
    memcpy(out, bytes, length);
    out[length] = '\0';
}

void skip_string(wire_reader *in, int max_characters)
{
    take_bytes(in, take_up_to(in, max_characters * BYTES_PER_CHARACTER));
}

wire_reader take_sized(wire_reader *in)
{
    size_t length = take_up_to(in, INT32_MAX);
    const uint8_t *bytes = take_bytes(in, length);
    return (wire_reader){.at = bytes, .left = bytes ? length : 0};
}
