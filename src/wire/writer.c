#include "wire/writer.h"

#include <math.h>
#include <string.h>

size_t encode_varint(uint8_t out[VARINT_MAX_BYTES], int32_t value)
{
    uint32_t rest = (uint32_t)value;
    size_t length = 0;
    for (; rest > 0x7F; rest >>= 7)
        out[length++] = (uint8_t)(rest | 0x80);
    out[length++] = (uint8_t)rest;
    return length;
}

wire_uuid numbered_uuid(int32_t number)
{
    wire_uuid uuid = {.bytes = {[6] = 0x80, [8] = 0x80}}; /* version 8, which is for custom use */
    for (int i = 0; i < 4; i++)
        uuid.bytes[15 - i] = (uint8_t)((uint32_t)number >> 8 * i);
    return uuid;
}

void put_varint(byte_buffer *out, int32_t value)
{
    uint8_t bytes[VARINT_MAX_BYTES];
    put_bytes(out, bytes, encode_varint(bytes, value));
}

void put_string(byte_buffer *out, const char *text)
{
    size_t length = strlen(text);
    put_varint(out, (int32_t)length);
    put_bytes(out, text, length);
}

void put_uuid(byte_buffer *out, wire_uuid uuid)
{
    put_bytes(out, uuid.bytes, sizeof uuid.bytes);
}

void put_cell(byte_buffer *out, wire_cell cell)
{
    put_u64(out, ((uint64_t)cell.x & 0x3FFFFFF) << 38 | ((uint64_t)cell.z & 0x3FFFFFF) << 12 |
                     ((uint64_t)cell.y & 0xFFF));
}

void put_vec3(byte_buffer *out, fray_vec3 vector)
{
    put_f64(out, vector.x);
    put_f64(out, vector.y);
    put_f64(out, vector.z);
}

void put_angle(byte_buffer *out, float degrees)
{
    put_u8(out, (uint8_t)lroundf(remainderf(degrees, 360) * 256 / 360));
}

/* A velocity is a whole-number scale, and each axis as a fraction of it in this many steps. */
static const double VELOCITY_STEPS = 32766;

static uint64_t velocity_steps(double fraction)
{
    return (uint64_t)llround((fraction * 0.5 + 0.5) * VELOCITY_STEPS);
}

void put_velocity(byte_buffer *out, fray_vec3 blocks_per_tick)
{
    fray_vec3 v = blocks_per_tick;
    double largest = fmax(fabs(v.x), fmax(fabs(v.y), fabs(v.z)));
    if (largest < 1 / VELOCITY_STEPS) {
        put_u8(out, 0);
        return;
    }
    double scale = ceil(largest);
    uint64_t scale_bits = (uint64_t)scale;
    bool scale_continues = scale_bits > 3;
    uint64_t word = (scale_bits & 3) | (scale_continues ? 4 : 0) |
                    velocity_steps(v.x / scale) << 3 | velocity_steps(v.y / scale) << 18 |
                    velocity_steps(v.z / scale) << 33;
    put_u8(out, (uint8_t)word);
    put_u8(out, (uint8_t)(word >> 8));
    put_u32(out, (uint32_t)(word >> 16));
    if (scale_continues)
        put_varint(out, (int32_t)(scale_bits >> 2));
}
