#include "mmo/content.h"

static const field gear_fields[] = {
    FIELD("damage-type", mmo_gear, type, read_choice, .names = mmo_damage_type_names),
    FIELD("identity", mmo_gear, identity, read_choice, .names = mmo_identity_names),
    INCLUDE(mmo_gear, stats, &mmo_stats_schema),
    {0},
};
static const schema gear_schema = {.fields = gear_fields};

/* An item's name to its traits, into an array by item. */
static bool read_gear(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    const realtime_content *content = r->context;
    if (value->kind != NODE_MAP)
        return reader_expected(r, value, "'item: traits' pairs");
    mmo_gear *gear = reader_take(r, content->items.count, sizeof *gear);
    *(const mmo_gear **)out = gear;
    for (size_t i = 0; gear && i < value->count; i++) {
        int item = TABLE_READ(r, "item", content->items, value->keys[i]);
        if (item < 0 || !schema_read(r, &gear_schema, value->values[i], &gear[item]))
            return false;
        if (gear[item].stats[FRAY_STAT_HEALTH] > 0)
            return error_at(r->error, value->keys[i]->at, "gear cannot give health");
    }
    return gear != NULL;
}

static const field style_fields[] = {
    FIELD("hesitation-ticks", mmo_player_style, hesitation_ticks, read_int, .required = true,
          .max = 1200),
    FIELD("abilities", mmo_player_style, abilities, read_name_set, .names = mmo_ability_names),
    {0},
};
static const schema style_schema = {.fields = style_fields};
static const field style_element = ELEMENT(mmo_player_style, read_record, .record = &style_schema);

static const field content_fields[] = {
    INCLUDE(mmo_content, realtime, &realtime_content_schema),
    FIELD("gear", mmo_content, gear, read_gear, .required = true),
    FIELD("players", mmo_content, players, read_table, .element = &style_element),
    FIELD("mobs", mmo_content, mobs, read_bestiary, .required = true),
    FIELD("realm", mmo_content, realm, read_node, .required = true),
    FIELD("areas", mmo_content, areas, read_node),
    FIELD("spawns", mmo_content, spawns, read_node, .required = true),
    FIELD("combat", mmo_content, combat, read_node, .required = true),
    {0},
};
static const schema content_schema = {.fields = content_fields, .version = 1};

static void borrow(node *branch, const node *from, const char *key)
{
    int index = node_find(from, key);
    if (index >= 0)
        node_append(branch, from->keys[index], from->values[index]);
}

const node *mmo_content_branch(region *memory, const node *tree, fray_error *error)
{
    const node *pvp = node_get(tree, "pvp");
    node *borrowed = node_new_map(memory, pvp->at, pvp->count + 1);
    if (!borrowed) {
        error_out_of_memory(error);
        return NULL;
    }
    for (const field *f = realtime_content_schema.fields; f->read; f++)
        borrow(borrowed, pvp, f->key);
    borrow(borrowed, tree, "combat");
    return node_merge(memory, borrowed, node_get(tree, "mmo"), error);
}

bool mmo_content_read(reader *r, const node *branch, mmo_content *out)
{
    r->context = out;
    return schema_read(r, &content_schema, branch, out);
}
