/* Names of entries, and figures that grow with a level. */
#include "tactics/load/reading.h"

#include "core/text.h"

static bool read_entry(reader *r, const char *table, const char *what, const node *value, int *out)
{
    if (value->kind != NODE_SCALAR)
        return reader_expected(r, value, "a name");
    const node *entries = node_get(reading_of(r)->branch, table);
    *out = node_find(entries, value->text);
    if (*out >= 0)
        return true;
    name_hint hint = name_hint_for(value->text);
    for (size_t i = 0; entries && entries->kind == NODE_MAP && i < entries->count; i++)
        name_hint_offer(&hint, entries->keys[i]->text);
    return error_at(r->error, value->at, "unknown %s '%.80s'%s", what, value->text,
                    name_hint_text(&hint));
}

#define NAME_READER(what, table)                                                                   \
    bool read_##what##_name(reader *r, const field *f, const node *value, void *out)               \
    {                                                                                              \
        (void)f;                                                                                   \
        return read_entry(r, table, #what, value, out);                                            \
    }

NAME_READER(effect, "effects")
NAME_READER(tile, "tiles")
NAME_READER(set, "sets")
NAME_READER(item, "items")
NAME_READER(loot, "loot")
NAME_READER(move, "moves")
NAME_READER(creature, "creatures")
NAME_READER(trim, "trims")
NAME_READER(material, "materials")
NAME_READER(enchantment, "enchantments")

typedef struct growth {
    int base, per_level;
} growth;

static const field growth_fields[] = {
    FIELD("base", growth, base, read_int, .min = -MAX_STAT, .max = MAX_STAT),
    FIELD("per-level", growth, per_level, read_int, .required = true, .min = -MAX_STAT,
          .max = MAX_STAT),
    {0},
};
static const schema growth_schema = {.fields = growth_fields};

static bool read_growth(reader *r, const field *f, const node *value, int *out)
{
    int level = reading_of(r)->level;
    growth rate = {0};
    if (!schema_read(r, &growth_schema, value, &rate))
        return false;
    *out = rate.base + rate.per_level * level;
    return (*out >= f->min && *out <= f->max) ||
           error_at(r->error, value->at, "at level %d this comes to %d; expected %.0f to %.0f",
                    level, *out, f->min, f->max);
}

bool read_figure(reader *r, const field *f, const node *value, void *out)
{
    const tactics_reading *reading = reading_of(r);
    if (reading->level > 0 && value->kind == NODE_MAP)
        return read_growth(r, f, value, out);
    if (reading->level == 0 || value->kind != NODE_LIST)
        return read_int(r, f, value, out);
    if (value->count < (size_t)reading->max_level)
        return error_at(r->error, value->at, "expected a figure for each of %d levels, found %zu",
                        reading->max_level, value->count);
    return read_int(r, f, value->values[reading->level - 1], out);
}

static bool read_stat(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    static const field switch_field = ELEMENT(int, read_bool);
    static const field figure_field = ELEMENT(int, read_figure, .min = -MAX_STAT, .max = MAX_STAT);
    int figure = 0;
    bool is_switch = read_bool(&(reader){0}, &switch_field, value, &figure);
    if (!is_switch && !read_figure(r, &figure_field, value, &figure))
        return false;
    *(int16_t *)out = (int16_t)figure;
    return true;
}

bool read_stats(reader *r, const field *f, const node *value, void *out)
{
    static const field stat_element = ELEMENT(int16_t, read_stat);
    const field block = {f->key ? f->key : "stats", .names = stat_names, .element = &stat_element};
    return read_named_array(r, &block, value, out);
}
