#include "server/tactics/decor.h"

#include <stdio.h>

#include "assets/assets.h"
#include "content/document.h"
#include "core/text.h"
#include "server/markup.h"
#include "server/tactics/game.h"
#include "wire/mob_packets.h"
#include "wire/tables.h"
#include "wire/world_packets.h"

const char *const pace_names[PACES + 1] = {"slow", "normal", "fast", "instant"};

static const char *const plate_names[PLATE_KINDS + 1] = {
    "reachable", "aimed", "target", "affected", "marked",
    "in-range",  "trail", "cursor", "refused",  "fuse"};

/* ---- Reading ---- */

static bool read_sound(reader *r, const field *f, const node *value, void *out)
{
    if (!read_choice(r, f, value, out))
        return false;
    *(int *)out = wire_sound_id(wire_sound_names[*(int *)out]);
    return true;
}

static bool read_particle(reader *r, const field *f, const node *value, void *out)
{
    return read_choice(r, f, value, out) &&
           (wire_particle_details[*(int *)out] == DETAIL_NONE ||
            reader_expected(r, value, "a particle that needs no colour, block or item"));
}

static bool read_mob(reader *r, const field *f, const node *value, void *out)
{
    return read_choice(r, f, value, out) &&
           (is_mob_type(*(int *)out) || reader_expected(r, value, "a mob"));
}

static bool read_passing_entity(reader *r, const field *f, const node *value, void *out)
{
    return read_choice(r, f, value, out) && (*(int *)out == ENTITY_TYPE_LIGHTNING_BOLT ||
                                             reader_expected(r, value, "lightning_bolt"));
}

static bool read_color(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    text_color color;
    if (value->kind != NODE_SCALAR || !markup_color(value->text, &color))
        return reader_expected(r, value, "a colour such as gold or '#FFAA00', in quotes");
    *(int *)out = (int)color;
    return true;
}

static const field block_element = ELEMENT(block_state, read_block_state);

/* One block is a list of one. */
static bool read_blocks(reader *r, const field *f, const node *value, void *out)
{
    const node alone = {NODE_LIST, .at = value->at, .count = 1, .values = &value};
    if (value->kind == NODE_LIST && value->count == 0 && f->min > 0)
        return reader_expected(r, value, "at least one block");
    return read_list(r, f, value->kind == NODE_SCALAR ? &alone : value, out);
}

#define BLOCKS read_blocks, .element = &block_element
#define PLATES read_named_array, .names = plate_names, .element = &block_element
#define AN_ITEM read_choice, .names = wire_item_names
#define TABLE_OF(type, described)                                                                  \
    read_table, .element = &(const field)ELEMENT(type, read_record, .record = (described))

static const schema tile_schema = {
    (const field[]){FIELD("ground", tile_look, ground, BLOCKS, .max = GROUND_DEPTH),
                    FIELD("above", tile_look, above, BLOCKS),
                    FIELD("stand", tile_look, stand, read_number, .min = -GROUND_DEPTH, .max = 2),
                    FIELD("flies", tile_look, flies, read_bool),
                    {0}},
    sizeof(tile_look), .shorthand = "above"};

static const schema landmark_schema = {
    (const field[]){FIELD("trunk", landmark, trunk, read_block_state, .required = true),
                    FIELD("crown", landmark, crown, read_block_state),
                    FIELD("height", landmark, height, read_int, .min = 1, .max = 6),
                    FIELD("spread", landmark, spread, read_int, .max = 2),
                    FIELD("count", landmark, count, read_int, .max = 50),
                    {0}},
    sizeof(landmark), .defaults = &(const landmark){.height = 1, .count = 1}};

static const schema biome_schema = {
    (const field[]){
        FIELD("sky", biome_look, sky, read_choice, .names = wire_biome_names),
        FIELD("time", biome_look, time, read_int, .max = 24000),
        FIELD("floor", biome_look, floor, BLOCKS, .min = 1, .required = true),
        FIELD("rim", biome_look, rim, BLOCKS, .min = 1, .required = true),
        FIELD("land", biome_look, land, BLOCKS, .min = 1, .required = true),
        FIELD("soil", biome_look, soil, read_block_state, .required = true),
        FIELD("rock", biome_look, rock, read_block_state, .required = true),
        FIELD("pool", biome_look, pool, read_block_state),
        FIELD("hills", biome_look, hills, read_int, .max = 5),
        FIELD("plants", biome_look, plants, BLOCKS),
        FIELD("plant-percent", biome_look, plant_percent, read_int, .max = 100),
        FIELD("landmarks", biome_look, landmarks, read_list, .max = 8,
              .element = &(const field)ELEMENT(landmark, read_record, .record = &landmark_schema)),
        FIELD("highlights", biome_look, plates, PLATES),
        FIELD("tiles", biome_look, tiles, TABLE_OF(tile_look, &tile_schema)),
        {0}},
    sizeof(biome_look), .defaults = &(const biome_look){.sky = BIOME_PLAINS, .time = TIME_NOON}};

static const creature_look plain_creature = {.mob = NO_SUCH_ID, .scale = 1};

static const schema creature_schema = {
    (const field[]){FIELD("mob", creature_look, mob, read_mob, .names = wire_entity_names),
                    FIELD("holds", creature_look, holds, AN_ITEM),
                    FIELD("wears", creature_look, wears, AN_ITEM),
                    FIELD("missile", creature_look, missile, AN_ITEM),
                    FIELD("hover", creature_look, hover, read_number, .max = 2),
                    FIELD("scale", creature_look, scale, read_number, .min = 0.25, .max = 2),
                    {0}},
    sizeof(creature_look), &plain_creature, .shorthand = "mob"};

static const cue_look plain_cue = {.particle = NO_SUCH_ID, .summons = NO_SUCH_ID};

static const schema cue_schema = {
    (const field[]){
        FIELD("sound", cue_look, sound, read_sound, .names = wire_sound_names),
        FIELD("particle", cue_look, particle, read_particle, .names = wire_particle_names),
        FIELD("missile", cue_look, missile, AN_ITEM),
        FIELD("beam", cue_look, beam, read_bool),
        FIELD("summons", cue_look, summons, read_passing_entity, .names = wire_entity_names),
        {0}},
    sizeof(cue_look), &plain_cue, .shorthand = "sound"};

static const schema item_schema = {
    (const field[]){FIELD("item", named_number, number, AN_ITEM), {0}}, sizeof(named_number),
    .shorthand = "item"};

static const schema color_schema = {
    (const field[]){FIELD("color", named_number, number, read_color), {0}}, sizeof(named_number),
    .shorthand = "color"};

static const schema decor_schema = {
    (const field[]){FIELD("seed", decor, seed, read_int, .max = INT32_MAX),
                    FIELD("pace", decor, pace, read_choice, .names = pace_names),
                    FIELD("highlights", decor, plates, PLATES),
                    FIELD("biomes", decor, biomes, TABLE_OF(biome_look, &biome_schema)),
                    FIELD("tiles", decor, tiles, TABLE_OF(tile_look, &tile_schema)),
                    FIELD("creatures", decor, creatures, TABLE_OF(creature_look, &creature_schema)),
                    FIELD("cues", decor, cues, TABLE_OF(cue_look, &cue_schema)),
                    FIELD("items", decor, items, TABLE_OF(named_number, &item_schema)),
                    FIELD("icons", decor, icons, TABLE_OF(named_number, &item_schema)),
                    FIELD("colors", decor, colors, TABLE_OF(named_number, &color_schema)),
                    {0}},
    sizeof(decor), .version = 1};

static bool read_decor(decor *looks, const char *path, fray_error *error)
{
    const builtin_file *file = asset_named("defaults/" DECOR_FILE);
    const node *tree = document_parse(&looks->memory, file->path, file->bytes, file->length, error);
    if (tree && path) {
        const node *written = document_load_pasted(&looks->memory, path, error);
        tree = written ? node_merge(&looks->memory, tree, written, error) : NULL;
    }
    return tree &&
           schema_read(&(reader){&looks->memory, .error = error}, &decor_schema, tree, looks);
}

bool decor_load(decor *looks, const char *path, fray_error *error)
{
    decor loaded = {0};
    bool valid = read_decor(&loaded, path, error);
    decor_free(valid ? looks : &loaded);
    if (valid)
        *looks = loaded;
    return valid;
}

void decor_free(decor *looks)
{
    region_free(&looks->memory);
}

/* ---- Looking up ---- */

const biome_look *decor_biome(const decor *looks, const tactics_content *content, int index)
{
    int found = TABLE_FIND(looks->biomes, content->campaign->biomes.items[index].name);
    return &looks->biomes.items[found >= 0 ? found : index % (int)looks->biomes.count];
}

static const tile_look *find_tile(const decor *looks, const biome_look *land, const char *name)
{
    int own = TABLE_FIND(land->tiles, name);
    int common = TABLE_FIND(looks->tiles, name);
    return own >= 0 ? &land->tiles.items[own] : common >= 0 ? &looks->tiles.items[common] : NULL;
}

const tile_look *decor_tile(const decor *looks, const biome_look *land, const terrain_type *terrain)
{
    static const struct {
        uint32_t traits;
        const char *like;
    } likenesses[] = {
        {FLAG(TILE_OBSTACLE), "obstacle"}, {FLAG(TILE_WATER) | FLAG(TILE_PIT), "deep_water"},
        {FLAG(TILE_PIT), "void"},          {FLAG(TILE_WATER), "water"},
        {FLAG(TILE_HOT), "fire"},          {FLAG(TILE_HARMFUL), "brambles"},
        {FLAG(TILE_COVER), "tall_grass"},  {FLAG(TILE_STICKY), "web"},
        {FLAG(TILE_BARE), "floor"},        {0, "unknown"}};
    const tile_look *found = find_tile(looks, land, terrain->name);
    for (size_t i = 0; !found; i++)
        if ((terrain->traits & likenesses[i].traits) == likenesses[i].traits)
            found = find_tile(looks, land, likenesses[i].like);
    return found;
}

creature_look decor_creature(const decor *looks, const char *name)
{
    int found = TABLE_FIND(looks->creatures, name);
    creature_look look = found >= 0 ? looks->creatures.items[found] : plain_creature;
    if (look.mob == NO_SUCH_ID)
        look.mob = wire_entity_id(name);
    if (!is_mob_type(look.mob))
        look.mob = ENTITY_TYPE_ZOMBIE;
    return look;
}

cue_look decor_cue(const decor *looks, const char *name)
{
    int found = name ? TABLE_FIND(looks->cues, name) : -1;
    return found >= 0 ? looks->cues.items[found] : plain_cue;
}

int decor_number(named_numbers table, const char *name, int otherwise)
{
    int found = TABLE_FIND(table, name);
    return found >= 0 ? table.items[found].number : otherwise;
}

uint32_t decor_effect_color(const decor *looks, const effect_type *effect)
{
    return (uint32_t)decor_number(looks->colors, effect->name,
                                  effect->harmful ? TEXT_RED : TEXT_GREEN);
}
