/* The game's data, as tools/generate_protocol.js writes it into generated/tables.c. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Indexed by id, without the "minecraft:" prefix. Each ends with NULL. */
extern const char *const wire_item_names[];
extern const char *const wire_enchantment_names[];
extern const char *const wire_effect_names[];
extern const char *const wire_potion_names[];

/* Every registry packet and then the tags packet, each behind its length as a big-endian u32. */
extern const uint8_t registry_packets[];
extern const size_t registry_packets_length;
