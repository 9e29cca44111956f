/* The game's data, as tools/generate_protocol.js writes it into generated/tables.c. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Indexed by id, without the "minecraft:" prefix. Each ends with NULL. */
extern const char *const wire_item_names[];
extern const char *const wire_enchantment_names[];

typedef struct deflated_bytes {
    const uint8_t *bytes;
    size_t length;
    size_t inflated_length;
} deflated_bytes;

/* Every registry packet and then the tags packet, each behind its length as a big-endian u32. */
extern const deflated_bytes registry_packets;
