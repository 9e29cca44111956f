/* Writes NBT, Minecraft's binary trees, in its network form: the root has no name. */
#pragma once

#include "nbt/bytes.h"

void nbt_begin_root(byte_buffer *out);
void nbt_end_compound(byte_buffer *out);

/* Both texts must be valid UTF-8. One that NBT cannot hold (65,535 bytes) fails the buffer. */
void nbt_put_string(byte_buffer *out, const char *name, const char *value);
