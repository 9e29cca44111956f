/* What the readers of tactics content and scenarios share. */
#pragma once

#include "tactics/content.h"

/* The reader's context. */
typedef struct tactics_reading {
    tactics_content *content;
    const node *branch;
    int level, max_level; /* inside an enchantment or an affinity; otherwise 0 */
} tactics_reading;

static inline tactics_reading *reading_of(const reader *r)
{
    return (tactics_reading *)r->context;
}

/* Reads the `tactics` branch of a content tree into the reader's region, and leaves the reader
 * with the context that everything below needs. NULL on a fault. */
const tactics_content *tactics_content_read(reader *r, const node *branch);

/* Each gives an int, the index of a name in its table, even if that table is yet to be read. */
read_function read_effect_name, read_tile_name, read_set_name, read_item_name, read_loot_name,
    read_move_name, read_creature_name, read_trim_name, read_material_name, read_enchantment_name;

/* A whole number from .min to .max. Inside an enchantment or an affinity, also a list with one for
 * each level, or {base, per-level}. */
read_function read_figure;

/* A stat_block, in which stats that are not mentioned keep their values. */
read_function read_stats;

/* Of a perk. They differ in the triggers that the owner fires. */
read_function read_use_abilities, read_tile_abilities, read_move_abilities;

/* `stats` and `abilities`, of anything that is worn, held or borne. */
extern const schema perk_schema;

/* A name, or {item, count, enchantments, ...}. Its count may be more than one slot holds. */
read_function read_stack;

extern const field item_type_element, move_element, creature_element;

/* An arena in the content, in a scenario or in a file of its own. */
read_function read_board_plan;
extern const schema board_plan_schema;

/* A tile, from [x, y]. */
read_function read_tile;
