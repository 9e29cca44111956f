/* The game's ids, from names without "minecraft:". Each is a search, so look a name up once. */
#pragma once

enum { NO_SUCH_ID = -1 };

int wire_item_id(const char *name);
int wire_enchantment_id(const char *name);
int wire_effect_id(const char *name);
int wire_potion_id(const char *name);
int wire_trim_material_id(const char *name);
int wire_trim_pattern_id(const char *name);
int wire_instrument_id(const char *name); /* such as "ponder_goat_horn" */
int wire_biome_id(const char *name);
int wire_entity_id(const char *name);
int wire_sound_id(const char *name); /* such as "entity.zombie.hurt" */
