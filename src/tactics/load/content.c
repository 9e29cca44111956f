/* Reads the `tactics` branch of the content, table by table. */
#include "tactics/campaign_content.h"
#include "tactics/hero/tuning.h"
#include "tactics/load/figures.h"
#include "tactics/load/reading.h"

#include <string.h>

/* ---- Effects and tiles ---- */

static const field effect_keys[] = {
    FIELD("harmful", effect_type, harmful, read_bool, .required = true),
    FIELD("turns", effect_type, turns, read_int, .min = 1, .max = MAX_TURNS),
    FIELD("permanent", effect_type, permanent, read_bool),
    FIELD("fades", effect_type, fades, read_bool),
    INCLUDE(effect_type, per_level, &perk_schema),
    {0},
};
static const effect_type plain_effect = {.turns = 1};
static const schema effect_schema = {effect_keys, sizeof plain_effect, .defaults = &plain_effect};
static const field effect_element = ELEMENT(effect_type, read_record, .record = &effect_schema);

static bool read_glyph(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    if (value->kind != NODE_SCALAR || strlen(value->text) != 1 || value->text[0] <= ' ' ||
        value->text[0] > '~')
        return reader_expected(r, value, "one ASCII character");
    const node *tiles = node_get(reading_of(r)->branch, "tiles");
    for (size_t i = 0; node_get(tiles->values[i], "glyph") != value; i++)
        if (strcmp(node_get(tiles->values[i], "glyph")->text, value->text) == 0)
            return error_at(r->error, value->at, "'%s' is already the glyph of %s", value->text,
                            tiles->keys[i]->text);
    *(char *)out = value->text[0];
    return true;
}

static const field terrain_keys[] = {
    FIELD("glyph", terrain_type, glyph, read_glyph, .required = true),
    FIELD("traits", terrain_type, traits, read_name_set, .names = tile_trait_names),
    FIELD("aura-radius", terrain_type, aura_radius, read_int, .max = 2 * BOARD_SIDE),
    FIELD("defense", terrain_type, defense, read_int, .max = 100),
    FIELD("range", terrain_type, range, read_int, .max = BOARD_SIDE),
    FIELD("abilities", terrain_type, behaviour, read_tile_abilities),
    {0},
};
static const schema terrain_schema = {.fields = terrain_keys};
static const field terrain_element = ELEMENT(terrain_type, read_record, .record = &terrain_schema);

/* ---- Armour ---- */

static const field set_keys[] = {
    FIELD("title", armor_set, title, read_text, .required = true, .max = 40),
    FIELD("base", armor_set, base, read_int, .required = true, .max = 1000),
    FIELD("pieces", armor_set, pieces, read_int, .min = 1, .max = ARMOR_PIECES),
    INCLUDE(armor_set, bonus, &perk_schema),
    {0},
};
static const armor_set plain_set = {.pieces = ARMOR_PIECES};
static const schema set_schema = {set_keys, sizeof plain_set, .defaults = &plain_set};
static const field set_element = ELEMENT(armor_set, read_record, .record = &set_schema);

static const field trim_keys[] = {
    FIELD("per-piece", trim_pattern, per_piece, read_stats),
    FIELD("title", trim_pattern, title, read_text, .required = true, .max = 40),
    INCLUDE(trim_pattern, full_set, &perk_schema),
    {0},
};
static const schema trim_schema = {.fields = trim_keys};
static const field trim_element = ELEMENT(trim_pattern, read_record, .record = &trim_schema);

static bool read_material(reader *r, const field *f, const node *value, void *out)
{
    return read_stats(r, f, value, &((trim_material *)out)->per_piece);
}
static const field material_element = ELEMENT(trim_material, read_material);

/* ---- Enchantments and affinities, which are read once for each level ---- */

typedef struct one_level {
    levelled_perk whole;
    perk perk;
} one_level;

static const field affinity_keys[] = {
    FIELD("max-level", one_level, whole.max_level, read_int, .required = true, .min = 1,
          .max = MAX_LEVEL),
    INCLUDE(one_level, perk, &perk_schema),
    {0},
};
static const schema affinity_schema = {.fields = affinity_keys};

static const field enchantment_keys[] = {
    FIELD("classes", one_level, whole.classes, read_name_set, .required = true,
          .names = item_class_names),
    FIELD("replaces", one_level, whole.replaces, read_text),
    {.read = read_record, .record = &affinity_schema},
    {0},
};
static const schema enchantment_schema = {.fields = enchantment_keys};

static bool read_levels(reader *r, const field *f, const node *value, void *out)
{
    tactics_reading *reading = reading_of(r);
    const node *max_level = node_get(value, "max-level");
    reading->max_level = 1;
    if (!node_is_absent(max_level) && !read_int(r, affinity_keys, max_level, &reading->max_level))
        return false;
    perk *levels = reader_take(r, reading->max_level, sizeof *levels);
    if (!levels)
        return false;
    one_level read = {0};
    for (reading->level = 1; reading->level <= reading->max_level; reading->level++) {
        read = (one_level){.whole.levels = levels};
        if (!schema_read(r, f->record, value, &read))
            return false;
        levels[reading->level - 1] = read.perk;
    }
    reading->level = 0;
    *(levelled_perk *)out = read.whole;
    return true;
}
static const field enchantment_element =
    ELEMENT(levelled_perk, read_levels, .record = &enchantment_schema);
static const field affinity_element =
    ELEMENT(levelled_perk, read_levels, .record = &affinity_schema);

/* ---- Loot ---- */

static const field loot_entry_keys[] = {
    FIELD("item", loot_entry, item, read_stack),
    FIELD("table", loot_entry, table, read_loot_name),
    FIELD("weight", loot_entry, weight, read_int, .min = 1, .max = MAX_STAT),
    {0},
};
static const loot_entry plain_entry = {.table = NONE, .weight = 1};
static const schema loot_entry_schema = {loot_entry_keys, sizeof plain_entry, &plain_entry,
                                         .shorthand = "item"};
static const field loot_entry_element =
    ELEMENT(loot_entry, read_record, .record = &loot_entry_schema);

/* A table may draw only from those before it, so that a draw always ends. */
static bool read_loot(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    static const field list = {"loot", .element = &loot_entry_element, .max = MAX_MAP_KEYS};
    loot_table *table = out;
    if (!read_list(r, &list, value, &table->entries))
        return false;
    if (value->count == 0)
        return reader_expected(r, value, "at least one entry");
    const node *const *tables = node_get(reading_of(r)->branch, "loot")->values;
    int own_index = 0;
    while (tables[own_index] != value)
        own_index++;
    for (size_t i = 0; i < value->count; i++) {
        const loot_entry *entry = &table->entries.items[i];
        if ((entry->table == NONE) == (entry->item.count == 0) || entry->table >= own_index)
            return error_at(r->error, value->values[i]->at,
                            "expected either an 'item', or a 'table' that is listed earlier");
    }
    return true;
}
static const field loot_element = ELEMENT(loot_table, read_loot);

/* ---- The whole ---- */

static const field arena_element = ELEMENT(board_plan, read_board_plan);

#define TABLE(key, member, entry, limit)                                                           \
    FIELD(key, tactics_content, member, read_table, .element = (entry), .max = (limit))

static const field content_keys[] = {
    FIELD("rules", tactics_content, rules, read_record, .record = &rule_figures_schema),
    TABLE("effects", effects, &effect_element, MAX_EFFECTS),
    TABLE("tiles", terrain, &terrain_element, MAX_TABLE_ENTRIES),
    TABLE("sets", sets, &set_element, MAX_TABLE_ENTRIES),
    TABLE("trims", trims, &trim_element, MAX_TABLE_ENTRIES),
    TABLE("materials", materials, &material_element, MAX_TABLE_ENTRIES),
    TABLE("enchantments", enchantments, &enchantment_element, MAX_ENCHANTMENTS),
    FIELD("affinities", tactics_content, affinities, read_named_array, .names = damage_type_names,
          .element = &affinity_element),
    TABLE("items", items, &item_type_element, MAX_MAP_KEYS),
    TABLE("loot", loot, &loot_element, MAX_MAP_KEYS),
    TABLE("moves", moves, &move_element, MAX_TABLE_ENTRIES),
    TABLE("creatures", creatures, &creature_element, MAX_MAP_KEYS),
    TABLE("arenas", arenas, &arena_element, MAX_MAP_KEYS),
    TABLE("difficulties", difficulties, &hero_tuning_element, MAX_TABLE_ENTRIES),
    FIELD("campaign", tactics_content, campaign, read_campaign_content),
    {0},
};
static const schema content_schema = {.fields = content_keys, .version = 1};

/* An empty slot reads as the first item, and a cleared tile as the first tile. */
static bool check_first_entries(reader *r, const tactics_content *content, const node *branch)
{
    if (content->items.items[FIST].class != CLASS_WEAPON)
        return error_at(r->error, node_get(branch, "items")->values[FIST]->at,
                        "the fist must be of class 'weapon'");
    uint32_t shuts_out = FLAG(TILE_OBSTACLE) | FLAG(TILE_PIT);
    return !(content->terrain.items[FLOOR].traits & shuts_out) ||
           error_at(r->error, node_get(branch, "tiles")->values[FLOOR]->at,
                    "the floor must be fit to walk on");
}

const tactics_content *tactics_content_read(reader *r, const node *branch)
{
    tactics_reading *reading = reader_take(r, 1, sizeof *reading);
    tactics_content *content = reader_take(r, 1, sizeof *content);
    ability *abilities = reader_take(r, MAX_ABILITIES, sizeof *abilities);
    if (!reading || !content || !abilities)
        return NULL;
    *reading = (tactics_reading){.content = content, .branch = branch};
    content->abilities = abilities;
    r->context = reading;
    if (!schema_read(r, &content_schema, branch, content) ||
        !check_first_entries(r, content, branch))
        return NULL;
    for (damage_type type = 0; type < TYPE_COUNT; type++)
        content->affinities[type].name = damage_type_names[type];
    return content;
}
