/* The game's data, as tools/generate_protocol.js writes it into generated/tables.c. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Indexed by id, without the "minecraft:" prefix. Each ends with NULL. */
extern const char *const wire_item_names[];
extern const char *const wire_enchantment_names[];
extern const char *const wire_effect_names[];
extern const char *const wire_potion_names[];
extern const char *const wire_trim_material_names[];
extern const char *const wire_trim_pattern_names[];
extern const char *const wire_instrument_names[];
extern const char *const wire_biome_names[];
extern const char *const wire_entity_names[];
extern const char *const wire_particle_names[];
extern const char *const wire_sound_names[]; /* by one less than the id that is sent */

/* The indices of a long list, in order of name. */
typedef struct name_order {
    int count;
    const uint16_t *indices;
} name_order;

extern const name_order wire_item_order, wire_sound_order;

/* A key is a metadata index, or 0 where the entity has no such thing. */
typedef struct entity_traits {
    float width, height;
    bool is_mob;
    uint8_t baby_key, size_key, immunity_key;
} entity_traits;

/* What follows a particle's id. */
typedef enum particle_detail {
    DETAIL_NONE,
    DETAIL_COLOR,
    DETAIL_DUST, /* a colour and a size */
    DETAIL_STATE,
    DETAIL_UNSUPPORTED,
} particle_detail;

/* Indexed by id. */
extern const uint8_t wire_stack_sizes[];
extern const entity_traits wire_entity_traits[];
extern const particle_detail wire_particle_details[];

/* Every registry packet and then the tags packet, each behind its length as a big-endian u32. */
extern const uint8_t registry_packets[];
extern const size_t registry_packets_length;
