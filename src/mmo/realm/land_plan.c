#include "mmo/realm/land_plan.h"

#include "core/state.h"
#include "core/text.h"
#include "mmo/generated/names.h"

#include <stdlib.h>

enum { LEAST_RADIUS = 32, LONGEST_PART = 48, EDGE_BLOCKS = 4 };

/* Throughout, the reader's context is the plan, as far as it has been read. */

static bool read_mix(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    static const field block = ELEMENT(block_state, read_block_state);
    const node one = {NODE_LIST, .at = value->at, .count = 1, .values = &value};
    if (value->kind == NODE_LIST && value->count == 0)
        return reader_expected(r, value, "at least one block");
    return read_list(r, &(field){.element = &block}, value->kind == NODE_LIST ? value : &one, out);
}

static bool read_block_number(reader *r, const field *f, const node *value, void *out)
{
    block_state state = AIR;
    bool read = read_block_state(r, f, value, &state);
    *(int *)out = state;
    return read;
}

static bool read_structure_name(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    const land_plan *plan = r->context;
    *(int *)out = TABLE_READ(r, "structure", plan->structures, value);
    return *(int *)out >= 0;
}

static bool read_map_point_on_land(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    int most = ((const land_plan *)r->context)->radius - EDGE_BLOCKS;
    return read_map_point(r, &(field){.min = -most, .max = most}, value, out);
}

static const field point_element = ELEMENT(map_point, read_map_point_on_land);
static const field block_name = ELEMENT(int, read_block_number);
static const field structure_name = ELEMENT(int, read_structure_name);

/* ---- Structures ---- */

static const char *const shape_names[] = {"box", "cylinder", "ball", "cone", "pyramid", NULL};

static const field part_fields[] = {
    FIELD("block", structure_part, blocks, read_mix, .required = true),
    FIELD("at", structure_part, at, read_point, .required = true, .min = -LONGEST_PART,
          .max = LONGEST_PART),
    FIELD("to", structure_part, to, read_point, .min = -LONGEST_PART, .max = LONGEST_PART),
    FIELD("shape", structure_part, shape, read_choice, .names = shape_names),
    FIELD("wall", structure_part, wall, read_int, .max = LONGEST_PART),
    FIELD("around", structure_part, around, read_int, .min = 1, .max = 64),
    FIELD("chance", structure_part, chance, read_number, .max = 1),
    {0},
};
static const structure_part plain_part = {.to = {.x = NAN}, .around = 1, .chance = 1};
static const schema part_schema = {part_fields, sizeof plain_part, .defaults = &plain_part};
static const field part_element = ELEMENT(structure_part, read_record, .record = &part_schema);

static const field structure_fields[] = {
    FIELD("stretch", structure, stretch, read_int, .max = 16),
    FIELD("parts", structure, parts, read_list, .required = true, .max = 200,
          .element = &part_element),
    {0},
};
static const schema structure_schema = {.fields = structure_fields};
static const field structure_element = ELEMENT(structure, read_record, .record = &structure_schema);

/* ---- Biomes and landmarks ---- */

static const field biome_fields[] = {
    FIELD("name", biome_plan, name, read_text, .required = true, .max = 40),
    FIELD("biome", biome_plan, biome, read_game_name, .required = true, .names = mmo_biome_names),
    FIELD("at", biome_plan, sites, read_list, .max = 16, .element = &point_element),
    FIELD("height", biome_plan, height, read_number, .required = true, .min = 2,
          .max = HIGHEST_GROUND_Y),
    FIELD("hills", biome_plan, hills, read_number, .max = 40),
    FIELD("peaks", biome_plan, peaks, read_number, .max = 60),
    FIELD("terraces", biome_plan, terraces, read_int, .max = 16),
    FIELD("surface", biome_plan, surface, read_mix, .required = true),
    FIELD("soil", biome_plan, soil, read_mix),
    FIELD("rock", biome_plan, rock, read_mix),
    FIELD("shore", biome_plan, shore, read_mix),
    FIELD("road", biome_plan, road, read_mix),
    FIELD("cap", biome_plan, cap, read_mix),
    FIELD("cap-above", biome_plan, cap_y, read_int, .max = LAND_HEIGHT),
    FIELD("pools", biome_plan, pool, read_block_state),
    FIELD("pool-share", biome_plan, pool_share, read_number, .max = 1),
    FIELD("plants", biome_plan, plants, read_odds, .max = 1, .element = &block_name),
    FIELD("afloat", biome_plan, afloat, read_odds, .max = 1, .element = &block_name),
    FIELD("growth", biome_plan, growth, read_odds, .max = 1, .element = &structure_name),
    {0},
};
static const schema biome_schema = {.fields = biome_fields};

static bool read_biome(reader *r, const field *f, const node *value, void *out)
{
    biome_plan *b = out;
    if (!schema_read(r, &biome_schema, value, b))
        return false;
    block_mix *optional[] = {&b->soil, &b->rock, &b->shore, &b->road, &b->cap};
    for (size_t i = 0; i < sizeof optional / sizeof(void *); i++)
        if (optional[i]->count == 0)
            *optional[i] = b->surface;
    bool is_sea = f->key != NULL;
    return is_sea || b->sites.count > 0 ||
           error_at(r->error, value->at, "'%s' needs a place, as in at: [[0, 40]]", b->name);
}

static const field biome_element = ELEMENT(biome_plan, read_biome);

static const field landmark_fields[] = {
    FIELD("name", landmark, name, read_text, .required = true, .max = 40),
    FIELD("structure", landmark, structure, read_structure_name, .required = true),
    FIELD("at", landmark, at, read_map_point_on_land, .required = true),
    FIELD("blocks", landmark, blocks, read_int, .required = true, .min = 1, .max = LONGEST_PART),
    {0},
};
static const schema landmark_schema = {.fields = landmark_fields};
static const field landmark_element = ELEMENT(landmark, read_record, .record = &landmark_schema);

static const field road_element = {"roads", .size = sizeof(map_points), .read = read_list,
                                   .max = 32, .element = &point_element};

/* As in Minecraft, words will do as well as a number. */
static bool read_seed(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    if (value->kind != NODE_SCALAR)
        return reader_expected(r, value, "a number or some words");
    char *end = NULL;
    uint64_t number = strtoull(value->text, &end, 10);
    *(uint64_t *)out = *end ? name_hash(value->text) : number;
    return true;
}

static const field land_fields[] = {
    FIELD("seed", land_plan, seed, read_seed, .required = true),
    FIELD("radius", land_plan, radius, read_int, .required = true, .min = LEAST_RADIUS,
          .max = MAX_LAND_RADIUS),
    FIELD("sea-level", land_plan, sea_y, read_int, .required = true, .min = 2, .max = 40),
    FIELD("start", land_plan, start, read_map_point_on_land, .required = true),
    FIELD("structures", land_plan, structures, read_table, .element = &structure_element),
    FIELD("biomes", land_plan, biomes, read_list, .required = true, .max = MAX_BIOMES,
          .element = &biome_element),
    FIELD("sea", land_plan, sea, read_biome, .required = true),
    FIELD("landmarks", land_plan, landmarks, read_list, .max = 64, .element = &landmark_element),
    FIELD("roads", land_plan, roads, read_list, .max = 32, .element = &road_element),
    FIELD("bridge", land_plan, bridge, read_mix, .required = true),
    {0},
};
static const schema land_schema = {.fields = land_fields};

// NOLINTNEXTLINE(misc-no-recursion): as deep as a document may be
static uint64_t digest_of(uint64_t digest, const node *value)
{
    digest = hash_word(digest, value->kind == NODE_SCALAR ? name_hash(value->text) : value->count);
    for (size_t i = 0; i < value->count; i++)
        digest = digest_of(value->kind == NODE_MAP ? digest_of(digest, value->keys[i]) : digest,
                           value->values[i]);
    return digest;
}

bool read_land_plan(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    land_plan *plan = out;
    reader inner = *r;
    inner.context = plan;
    if (!schema_read(&inner, &land_schema, value, plan))
        return false;
    const node *biomes = node_get(value, "biomes");
    if (plan->biomes.count == 0)
        return reader_expected(r, biomes, "at least one biome");
    for (size_t i = 0; i < plan->biomes.count; i++)
        if (TABLE_FIND(plan->biomes, plan->biomes.items[i].name) != (int)i)
            return error_at(r->error, biomes->values[i]->at, "there is already a biome called '%s'",
                            plan->biomes.items[i].name);
    plan->digest = digest_of(plan->seed, value);
    plan->written_at = biomes->at;
    return true;
}
