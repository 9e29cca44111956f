/* Decodes the protocol's field types from untrusted bytes.
 *
 * A read that runs past the end, or finds a value that its type forbids, sets `failed` and yields
 * zero, as do all reads after it. A decoder therefore checks once, at the end. */
#pragma once

#include <stddef.h>

#include "wire/types.h"

typedef struct wire_reader {
    const uint8_t *at;
    size_t left;
    bool failed;
} wire_reader;

/* Fails the reader unless `condition` holds. */
void reader_require(wire_reader *in, bool condition);

/* True when every byte was read, and none was at fault. */
bool reader_finished(const wire_reader *in);

/* The next `count` bytes, or NULL. */
const uint8_t *take_bytes(wire_reader *in, size_t count);

/* A VarInt, and that many bytes. */
wire_reader take_sized(wire_reader *in);

bool take_bool(wire_reader *in);
uint8_t take_u8(wire_reader *in);
uint16_t take_u16(wire_reader *in);
uint32_t take_u32(wire_reader *in);
uint64_t take_u64(wire_reader *in);
int32_t take_varint(wire_reader *in);
wire_cell take_cell(wire_reader *in);

/* A VarInt from 0 to `max`: a count, or one of an enumeration. */
int32_t take_up_to(wire_reader *in, int32_t max);

/* NaN and the infinities are faults. */
float take_f32(wire_reader *in);
double take_f64(wire_reader *in);
fray_vec3 take_vec3(wire_reader *in);

/* Valid UTF-8 with no NUL. `out` holds max_characters * BYTES_PER_CHARACTER + 1 bytes. */
void take_string(wire_reader *in, char *out, int max_characters);
void skip_string(wire_reader *in, int max_characters);
