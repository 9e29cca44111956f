/* Encodes the protocol's field types. Fixed-width numbers are in nbt/bytes.h. */
#pragma once

#include "nbt/bytes.h"
#include "wire/text.h"
#include "wire/types.h"

enum { VARINT_MAX_BYTES = 5 };

/* Returns how many bytes it wrote. */
size_t encode_varint(uint8_t out[VARINT_MAX_BYTES], int32_t value);

/* A UUID for something that has only a number, such as a mob. No player has one like it. */
wire_uuid numbered_uuid(int32_t number);

void put_varint(byte_buffer *out, int32_t value);
void put_string(byte_buffer *out, const char *text);
void put_uuid(byte_buffer *out, wire_uuid uuid);
void put_cell(byte_buffer *out, wire_cell cell);
void put_vec3(byte_buffer *out, fray_vec3 vector);
void put_angle(byte_buffer *out, float degrees);
void put_velocity(byte_buffer *out, fray_vec3 blocks_per_tick);
