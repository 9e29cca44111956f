/* Reads the campaign's tables. */
#include "tactics/campaign_content.h"
#include "tactics/load/reading.h"

enum { MAX_PRICE = 10000, MAX_FOES = 12, SMALLEST_SIDE = 6 };

#define NUMBER(key, type, member, low, high)                                                       \
    FIELD(key, type, member, read_int, .min = (low), .max = (high))

/* ---- Biomes ---- */

static const field feature_keys[] = {
    FIELD("tile", ground_feature, terrain, read_tile_name, .required = true),
    FIELD("percent", ground_feature, percent, read_int, .required = true, .max = 50),
    NUMBER("patch", ground_feature, patch_size, 1, BOARD_TILES),
    {0},
};
static const ground_feature lone_tiles = {.patch_size = 1};
static const schema feature_schema = {feature_keys, sizeof lone_tiles, .defaults = &lone_tiles};
static const field feature_element =
    ELEMENT(ground_feature, read_record, .record = &feature_schema);

static const field toughening_keys[] = {
    NUMBER("health-percent", toughening, health_percent, 1, MAX_STAT),
    NUMBER("attack", toughening, attack, -100, 1000),
    NUMBER("defense", toughening, defense, -100, 1000),
    {0},
};
static const toughening unchanged = {.health_percent = 100};
static const schema toughening_schema = {toughening_keys, sizeof unchanged, .defaults = &unchanged};

static const field creature_name_element = ELEMENT(int, read_creature_name);

static bool read_filled_list(reader *r, const field *f, const node *value, void *out)
{
    return read_list(r, f, value, out) &&
           (value->count > 0 || error_at(r->error, value->at, "'%s' needs an entry", f->key));
}

static const field biome_keys[] = {
    FIELD("title", biome, title, read_text, .required = true, .max = 40),
    FIELD("story", biome, story, read_text, .required = true, .max = 400),
    FIELD("side", biome, side, read_int, .required = true, .min = SMALLEST_SIDE, .max = BOARD_SIDE),
    FIELD("ground", biome, ground, read_list, .element = &feature_element, .max = 16),
    FIELD("enemies", biome, enemies, read_filled_list, .required = true,
          .element = &creature_name_element),
    FIELD("animals", biome, animals, read_list, .element = &creature_name_element),
    FIELD("enemy-count", biome, enemy_count, read_int, .required = true, .min = 1, .max = MAX_FOES),
    FIELD("extra", biome, extra, read_record, .record = &toughening_schema),
    FIELD("boss", biome, boss, read_creature_name, .required = true),
    FIELD("boss-extra", biome, boss_extra, read_record, .record = &toughening_schema),
    FIELD("escorts", biome, escorts, read_list, .element = &creature_name_element, .max = MAX_FOES),
    FIELD("escort-extra", biome, escort_extra, read_record, .record = &toughening_schema),
    NUMBER("emeralds", biome, emeralds, 0, 1000),
    FIELD("supplies", biome, supplies, read_loot_name, .required = true),
    FIELD("prizes", biome, prizes, read_loot_name, .required = true),
    {0},
};
static const schema biome_schema = {.fields = biome_keys};
static const field biome_element = ELEMENT(biome, read_record, .record = &biome_schema);

/* ---- Training and trade ---- */

static const field training_keys[] = {
    FIELD("stats", training, stats, read_stats, .required = true),
    FIELD("max", training, max_points, read_int, .required = true, .max = 100),
    {0},
};
static const schema training_schema = {.fields = training_keys};
static const field training_element = ELEMENT(training, read_record, .record = &training_schema);

static const field ware_keys[] = {
    FIELD("item", ware, item, read_stack, .required = true),
    FIELD("price", ware, price, read_int, .required = true, .min = 1, .max = MAX_PRICE),
    NUMBER("from", ware, first_biome, 1, MAX_BIOMES),
    NUMBER("to", ware, last_biome, 1, MAX_BIOMES),
    {0},
};
static const ware sold_everywhere = {.first_biome = 1, .last_biome = MAX_BIOMES};
static const schema ware_schema = {ware_keys, sizeof sold_everywhere, .defaults = &sold_everywhere};
static const field ware_element = ELEMENT(ware, read_record, .record = &ware_schema);

static const field trader_keys[] = {
    FIELD("wares", trader, wares, read_list, .required = true, .element = &ware_element),
    NUMBER("enchantments", trader, enchantments, 0, MAX_SERVICES),
    NUMBER("trims", trader, trims, 0, MAX_SERVICES),
    {0},
};
static const trader plain_trader = {.enchantments = 1, .trims = 1};
static const schema trader_schema = {trader_keys, sizeof plain_trader, .defaults = &plain_trader};
static const field trader_element = ELEMENT(trader, read_record, .record = &trader_schema);

/* Into an array in the order of the table whose names the field's element reads. */
static bool read_prices(reader *r, const field *f, const node *value, void *out)
{
    static const field price = ELEMENT(int, read_int, .max = MAX_PRICE);
    if (value->kind != NODE_MAP)
        return reader_expected(r, value, "'name: price' pairs");
    for (size_t i = 0; i < value->count; i++) {
        int index = 0;
        if (!f->element->read(r, f->element, value->keys[i], &index) ||
            !read_int(r, &price, value->values[i], (int *)out + index))
            return false;
    }
    return true;
}

static const field enchantment_name_element = ELEMENT(int, read_enchantment_name);
static const field trim_name_element = ELEMENT(int, read_trim_name);
static const field material_name_element = ELEMENT(int, read_material_name);
static const field kit_element = ELEMENT(stack, read_stack);

#define FIGURE(key, member, low, high) NUMBER(key, campaign_content, member, low, high)
#define TABLE(key, member, entry, limit)                                                           \
    FIELD(key, campaign_content, member, read_table, .element = (entry), .max = (limit))
#define PRICES(key, member, names)                                                                 \
    FIELD(key, campaign_content, member, read_prices, .element = (names))

static const field campaign_keys[] = {
    FIGURE("battles-per-biome", battles_per_biome, 1, MAX_BATTLES),
    FIELD("starting-kit", campaign_content, starting_kit, read_list, .element = &kit_element,
          .max = 32),
    FIGURE("health-percent-per-battle", health_percent_per_battle, 0, 1000),
    FIGURE("battles-per-enemy", battles_per_enemy, 1, MAX_BATTLES),
    FIGURE("max-enemies", max_enemies, 1, MAX_FOES),
    FIGURE("animal-percent", animal_percent, 0, 100),
    FIGURE("percent-per-cycle", percent_per_cycle, 0, 1000),
    FIGURE("rest-percent", rest_percent, 0, 100),
    FIGURE("boss-emeralds", boss_emeralds, 0, 1000),
    FIGURE("wins-per-level", wins_per_level, 1, 100),
    FIELD("per-level", campaign_content, per_level, read_stats),
    FIGURE("trader-percent", trader_percent, 0, 100),
    FIGURE("markup-percent", markup_percent, 0, 1000),
    FIGURE("resale-percent", resale_percent, 0, 100),
    FIGURE("repair-price", repair_price, 0, MAX_PRICE),
    PRICES("enchantment-prices", enchantment_prices, &enchantment_name_element),
    PRICES("trim-prices", trim_prices, &trim_name_element),
    PRICES("material-prices", material_prices, &material_name_element),
    TABLE("training", trainings, &training_element, MAX_TRAININGS),
    TABLE("traders", traders, &trader_element, MAX_TABLE_ENTRIES),
    TABLE("biomes", biomes, &biome_element, MAX_BIOMES),
    {0},
};
static const schema campaign_schema = {.fields = campaign_keys};

bool read_campaign_content(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    campaign_content *campaign = reader_take(r, 1, sizeof *campaign);
    *(const campaign_content **)out = campaign;
    return campaign && schema_read(r, &campaign_schema, value, campaign);
}
