/* Writes NBT, Minecraft's binary trees, in its network form: the root has no name. */
#pragma once

#include "nbt/bytes.h"

void nbt_begin_root(byte_buffer *out);
void nbt_begin_compound(byte_buffer *out, const char *name);

/* A list of `count` compounds. Each is its fields, then nbt_end_compound. */
void nbt_begin_compounds(byte_buffer *out, const char *name, int count);
void nbt_end_compound(byte_buffer *out);

void nbt_put_bool(byte_buffer *out, const char *name, bool value);

/* Both texts must be valid UTF-8. One that NBT cannot hold (65,535 bytes) fails the buffer. */
void nbt_put_string(byte_buffer *out, const char *name, const char *value);
