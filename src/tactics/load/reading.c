/* Names of entries, and figures that grow with a level. */
#include "tactics/load/reading.h"

#include "core/text.h"

#include <string.h>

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

static bool read_stat(reader *r, const node *value, int16_t *out)
{
    static const field switch_field = ELEMENT(int, read_bool);
    static const field figure_field = ELEMENT(int, read_figure, .min = -MAX_STAT, .max = MAX_STAT);
    int figure = 0;
    bool is_switch = read_bool(&(reader){0}, &switch_field, value, &figure);
    if (!is_switch && !read_figure(r, &figure_field, value, &figure))
        return false;
    *out = (int16_t)figure;
    return true;
}

/* What players call some of the stats. */
static const struct {
    const char *name;
    stat_id stat;
} stat_synonyms[] = {
    {"ac", STAT_ARMOR_CLASS},
    {"armour-class", STAT_ARMOR_CLASS},
    {"defence", STAT_DEFENSE},
    {"action-points", STAT_AP},
    {"max-hp", STAT_MAX_HEALTH},
    {"hp-regen", STAT_REGEN},
    {"attack-range", STAT_RANGE},
    {"stealth-range", STAT_STEALTH},
    {"slashing-power", STAT_TYPE_DAMAGE + TYPE_SLASHING},
    {"cleaving-power", STAT_TYPE_DAMAGE + TYPE_CLEAVING},
    {"blunt-power", STAT_TYPE_DAMAGE + TYPE_BLUNT},
    {"water-power", STAT_TYPE_DAMAGE + TYPE_WATER},
    {"magic-power", STAT_TYPE_DAMAGE + TYPE_SPECIAL},
};

static int find_stat(const char *name)
{
    for (size_t i = 0; i < sizeof stat_synonyms / sizeof *stat_synonyms; i++)
        if (names_match(name, stat_synonyms[i].name))
            return (int)stat_synonyms[i].stat;
    return name_index(name, stat_names);
}

static bool unknown_stat(reader *r, const node *key)
{
    static const char *const not_stats[] = {"affinity", "affinities", "health", "hp", NULL};
    if (name_index(key->text, not_stats) >= 0 || name_index(key->text, damage_type_names) >= 0 ||
        strstr(key->text, "affinity"))
        return error_at(r->error, key->at,
                        "'%.80s' is no stat: 'health' and 'affinity' are keys beside 'stats', "
                        "as in 'affinity: {special: 3}'",
                        key->text);
    name_hint hint = name_hint_for(key->text);
    name_hint_offer_all(&hint, stat_names);
    return error_at(r->error, key->at, "unknown stat '%.80s'%s", key->text, name_hint_text(&hint));
}

bool read_stats(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    if (value->kind != NODE_MAP)
        return reader_expected(r, value, "'stat: figure' pairs");
    for (size_t i = 0; i < value->count; i++) {
        int stat = find_stat(value->keys[i]->text);
        if (stat < 0)
            return unknown_stat(r, value->keys[i]);
        if (!read_stat(r, value->values[i], &((stat_block *)out)->of[stat]))
            return false;
    }
    return true;
}
