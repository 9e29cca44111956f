#include "duel/items.h"

#include "duel/choice.h"

#include <stdio.h>
#include <string.h>

static const field figure_element = ELEMENT(int, read_int, .max = DUEL_MAX_FIGURE);

/* One figure for every attack, or one for each. An arrow counts as a stab unless it is listed. */
static bool read_defense(reader *r, const field *f, const node *value, void *out)
{
    int *defense = out;
    if (value->kind == NODE_MAP) {
        bool read = read_named_array(r, f, value, out);
        if (!node_get(value, duel_attack_names[DUEL_SHOOT]))
            defense[DUEL_SHOOT] = defense[DUEL_STAB];
        return read;
    }
    if (!read_int(r, &figure_element, value, defense))
        return false;
    for (int attack = 1; attack < DUEL_ATTACKS; attack++)
        defense[attack] = defense[0];
    return true;
}

static const field protection_fields[] = {
    FIELD("defense", duel_protection, defense, read_defense, .required = true,
          .names = duel_attack_names, .element = &figure_element),
    FIELD("critical", duel_protection, critical_percent, read_int, .max = 100),
    {0},
};
const schema duel_protection_schema = {.fields = protection_fields, .shorthand = "defense"};

static const char *const reach_names[] = {"knife", "sword", "lance", "bow", NULL};

static const field weapon_fields[] = {
    FIELD("kind", duel_item, balance, read_choice, .names = duel_balance_names),
    FIELD("size", duel_item, size, read_int, .max = 1000),
    FIELD("weight", duel_item, weight, read_int, .max = 1000),
    FIELD("reach", duel_item, reach, read_choice, .names = reach_names),
    FIELD("damage", duel_item, damage, read_named_array, .required = true,
          .names = duel_attack_names, .element = &figure_element),
    FIELD("guard", duel_item, guard, read_int, .max = DUEL_MAX_FIGURE),
    FIELD("draw", duel_item, draw_ticks, read_int, .max = 1000),
    FIELD("two-handed", duel_item, two_handed, read_bool),
    FIELD("natural", duel_item, natural, read_bool),
    {0},
};
static const duel_item plain_weapon = {
    .kind = DUEL_WEAPON, .reach = DUEL_SWORD, .guard = 3, .draw_ticks = 8};
static const schema weapon_schema = {weapon_fields, sizeof(duel_item), .defaults = &plain_weapon};

/* A key that would change nothing is a mistake. */
static bool lacks(reader *r, const node *value, const char *key, const char *because)
{
    const node *given = node_get(value, key);
    return node_is_absent(given) ||
           error_at(r->error, given->at, "'%s' would do nothing, as %s", key, because);
}

static bool read_weapon(reader *r, const field *f, const node *value, void *out)
{
    duel_item *weapon = out;
    if (!read_record(r, f, value, out))
        return false;
    if (weapon->damage[DUEL_SHOOT] == 0 && !lacks(r, value, "draw", "the weapon cannot shoot"))
        return false;
    if (weapon->damage[DUEL_SHOOT] > 0 && !node_get(value, "kind"))
        weapon->balance = DUEL_DRAWN;
    for (int attack = 0; attack < DUEL_ATTACKS; attack++)
        if (weapon->damage[attack] > 0)
            return true;
    return error_at(r->error, value->at, "a weapon needs some damage, such as {slash: 5}");
}

static const field part_name_element = ELEMENT(const node *, read_node);

static const field armor_fields[] = {
    FIELD("covers", duel_item, covers, read_list, .element = &part_name_element),
    FIELD("layer", duel_item, layer, read_choice, .names = duel_layer_names),
    INCLUDE(duel_item, protection, &duel_protection_schema),
    FIELD("weight", duel_item, weight, read_int, .max = 1000),
    FIELD("shield", duel_item, shield, read_bool),
    {0},
};
static const duel_item plain_armor = {.kind = DUEL_ARMOR, .layer = DUEL_OUTER};
static const schema armor_schema = {armor_fields, sizeof(duel_item), .defaults = &plain_armor};

static bool read_armor(reader *r, const field *f, const node *value, void *out)
{
    const duel_item *piece = out;
    if (!read_record(r, f, value, out))
        return false;
    if (piece->shield)
        return lacks(r, value, "covers", "a shield covers the arm that holds it") &&
               lacks(r, value, "layer", "a shield is outside every layer");
    return piece->covers.count > 0 ||
           error_at(r->error, value->at, "armour needs 'covers', or 'shield: true'");
}

static const field supply_fields[] = {
    FIELD("weight", duel_item, weight, read_int, .max = 1000),
    FIELD("heal", duel_item, heal, read_int, .max = DUEL_MAX_FIGURE),
    FIELD("stamina", duel_item, stamina, read_int, .max = DUEL_MAX_FIGURE),
    FIELD("mend", duel_item, mend_percent, read_int, .max = 100),
    FIELD("ammunition", duel_item, ammunition, read_bool),
    {0},
};
static const duel_item plain_supply = {.kind = DUEL_SUPPLY};
static const schema supply_schema = {supply_fields, sizeof(duel_item), .defaults = &plain_supply};

static const field weapon_element = ELEMENT(duel_item, read_weapon, .record = &weapon_schema);
static const field armor_element = ELEMENT(duel_item, read_armor, .record = &armor_schema);
static const field supply_element = ELEMENT(duel_item, read_record, .record = &supply_schema);

static bool add_table(reader *r, const field *f, const node *table, duel_item *room,
                      duel_catalogue *out)
{
    duel_catalogue read = {0};
    if (table && !read_table(r, f, table, &read))
        return false;
    for (size_t i = 0; i < read.count; i++) {
        duel_item_id twin = duel_item_named(out, read.items[i].name);
        if (twin != DUEL_NO_ITEM)
            return error_at(r->error, table->keys[i]->at, "there is already an item called '%s'",
                            out->items[twin].name);
        room[out->count++] = read.items[i];
    }
    return true;
}

static size_t entries_in(const node *table)
{
    return table ? table->count : 0;
}

bool duel_catalogue_read(reader *r, const node *weapons, const node *armor, const node *supplies,
                         duel_catalogue *out)
{
    size_t count = 1 + entries_in(weapons) + entries_in(armor) + entries_in(supplies);
    duel_item *room = reader_take(r, count, sizeof *room);
    if (!room)
        return false;
    room[DUEL_NO_ITEM].name = "nothing";
    *out = (duel_catalogue){room, 1};
    return add_table(r, &(field){"weapons", .element = &weapon_element}, weapons, room, out) &&
           add_table(r, &(field){"armor", .element = &armor_element}, armor, room, out) &&
           add_table(r, &(field){"supplies", .element = &supply_element}, supplies, room, out);
}

duel_item_id duel_item_named(const duel_catalogue *catalogue, const char *name)
{
    for (size_t i = 1; i < catalogue->count; i++)
        if (duel_name_fit(name, catalogue->items[i].name) == DUEL_FIT_EXACT)
            return (duel_item_id)i;
    return DUEL_NO_ITEM;
}

static duel_item_id named_in_plural(const duel_catalogue *catalogue, const char *name)
{
    size_t length = strlen(name);
    if (length == 0 || length >= WORD_SIZE || name[length - 1] != 's')
        return DUEL_NO_ITEM;
    char singular[WORD_SIZE];
    snprintf(singular, sizeof singular, "%.*s", (int)length - 1, name);
    return duel_item_named(catalogue, singular);
}

bool duel_read_item(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    const duel_catalogue *catalogue = r->context;
    if (value->kind != NODE_SCALAR)
        return reader_expected(r, value, "the name of an item");
    duel_item_id id = duel_item_named(catalogue, value->text);
    if (id == DUEL_NO_ITEM)
        id = named_in_plural(catalogue, value->text);
    int index = id != DUEL_NO_ITEM ? id : TABLE_READ(r, "item", *catalogue, value);
    *(duel_item_id *)out = (duel_item_id)index;
    return index >= 0;
}

static const field stack_fields[] = {
    FIELD("item", duel_stack, item, duel_read_item, .required = true),
    FIELD("count", duel_stack, count, read_int, .min = 1, .max = 999),
    {0},
};
static const duel_stack one_item = {.count = 1};
const schema duel_stack_schema = {stack_fields, sizeof(duel_stack), .defaults = &one_item,
                                  .shorthand = "item"};
const field duel_stack_element = ELEMENT(duel_stack, read_record, .record = &duel_stack_schema);
