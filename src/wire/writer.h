/* Encodes the protocol's field types. Fixed-width numbers are in nbt/bytes.h. */
#pragma once

#include "nbt/bytes.h"
#include "wire/types.h"

enum { VARINT_MAX_BYTES = 5 };

typedef enum text_color {
    TEXT_WHITE,
    TEXT_GRAY,
    TEXT_GOLD,
    TEXT_GREEN,
    TEXT_RED,
} text_color;

/* Returns how many bytes it wrote. */
size_t encode_varint(uint8_t out[VARINT_MAX_BYTES], int32_t value);

void put_varint(byte_buffer *out, int32_t value);
void put_string(byte_buffer *out, const char *text);
void put_uuid(byte_buffer *out, wire_uuid uuid);
void put_cell(byte_buffer *out, wire_cell cell);
void put_vec3(byte_buffer *out, fray_vec3 vector);
void put_angle(byte_buffer *out, float degrees);
void put_velocity(byte_buffer *out, fray_vec3 blocks_per_tick);

/* A text component that shows `text`, which must be valid UTF-8, in one colour. */
void put_text(byte_buffer *out, text_color color, const char *text);
