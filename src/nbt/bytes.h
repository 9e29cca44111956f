/* A growable run of bytes, with the big-endian numbers that NBT and the protocol share.
 *
 * A failed allocation sets `failed` and turns later writes into no-ops, so a writer checks once,
 * at the end. Zero-initialise to start. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct byte_buffer {
    uint8_t *data;
    size_t length;
    size_t capacity;
    bool failed;
} byte_buffer;

void bytes_free(byte_buffer *buffer);

/* Adds `count` unset bytes, and returns them; NULL once the buffer has failed. */
uint8_t *bytes_extend(byte_buffer *buffer, size_t count);

/* Adds zeros, if need be, until it has `length` bytes. False once the buffer has failed. */
bool bytes_reach(byte_buffer *buffer, size_t length);

/* Removes the first `count` bytes. A large buffer that empties gives its memory back. */
void bytes_drop(byte_buffer *buffer, size_t count);

void put_bytes(byte_buffer *buffer, const void *bytes, size_t count);
void put_bool(byte_buffer *buffer, bool value);
void put_u8(byte_buffer *buffer, uint8_t value);
void put_u16(byte_buffer *buffer, uint16_t value);
void put_u32(byte_buffer *buffer, uint32_t value);
void put_u64(byte_buffer *buffer, uint64_t value);
void put_f32(byte_buffer *buffer, float value);
void put_f64(byte_buffer *buffer, double value);
