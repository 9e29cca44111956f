#include "nbt/bytes.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 256,
    /* Holds a busy tick's packets. Without the cap, every connection would keep the room that
     * its join took. */
    KEPT_CAPACITY = 4096,
};

void bytes_free(byte_buffer *buffer)
{
    free(buffer->data);
    *buffer = (byte_buffer){0};
}

static bool grow(byte_buffer *buffer, size_t count)
{
    if (count > SIZE_MAX / 2 - buffer->length)
        return false;
    size_t capacity = FIRST_CAPACITY;
    while (capacity < buffer->length + count)
        capacity *= 2;
    uint8_t *data = realloc(buffer->data, capacity);
    if (!data)
        return false;
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

uint8_t *bytes_extend(byte_buffer *buffer, size_t count)
{
    bool fits = buffer->data && count <= buffer->capacity - buffer->length;
    if (buffer->failed || (!fits && !grow(buffer, count))) {
        buffer->failed = true;
        return NULL;
    }
    buffer->length += count;
    return buffer->data + buffer->length - count;
}

bool bytes_reach(byte_buffer *buffer, size_t length)
{
    size_t missing = length > buffer->length ? length - buffer->length : 0;
    uint8_t *room = bytes_extend(buffer, missing);
    if (room)
        memset(room, 0, missing);
    return room != NULL;
}

void bytes_drop(byte_buffer *buffer, size_t count)
{
    assert(count <= buffer->length);
    buffer->length -= count;
    if (buffer->length > 0) {
        memmove(buffer->data, buffer->data + count, buffer->length);
    } else if (buffer->capacity > KEPT_CAPACITY) {
        free(buffer->data);
        *buffer = (byte_buffer){.failed = buffer->failed};
    }
}

void put_bytes(byte_buffer *buffer, const void *bytes, size_t count)
{
    uint8_t *room = bytes_extend(buffer, count);
    if (room && count > 0)
        memcpy(room, bytes, count);
}

static void put_big_endian(byte_buffer *buffer, uint64_t value, size_t width)
{
    uint8_t *room = bytes_extend(buffer, width);
    for (size_t i = 0; room && i < width; i++)
        room[i] = (uint8_t)(value >> 8 * (width - 1 - i));
}

void put_bool(byte_buffer *buffer, bool value)
{
    put_big_endian(buffer, value, 1);
}

void put_u8(byte_buffer *buffer, uint8_t value)
{
    put_big_endian(buffer, value, sizeof value);
}

void put_u16(byte_buffer *buffer, uint16_t value)
{
    put_big_endian(buffer, value, sizeof value);
}

void put_u32(byte_buffer *buffer, uint32_t value)
{
    put_big_endian(buffer, value, sizeof value);
}

void put_u64(byte_buffer *buffer, uint64_t value)
{
    put_big_endian(buffer, value, sizeof value);
}

void put_f32(byte_buffer *buffer, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    put_u32(buffer, bits);
}

void put_f64(byte_buffer *buffer, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    put_u64(buffer, bits);
}
