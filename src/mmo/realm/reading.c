#include "mmo/realm/reading.h"

#include "mmo/settings.h"

#include <string.h>

bool read_game_name(reader *r, const field *f, const node *value, void *out)
{
    game_name *name = out;
    const field choice = {f->key, .size = sizeof name->number, .names = f->names};
    if (!read_choice(r, &choice, value, &name->number))
        return false;
    const char *upper = f->names[name->number];
    char *lower = reader_take(r, strlen(upper) + 1, 1);
    for (size_t i = 0; lower && upper[i]; i++)
        lower[i] = (char)(upper[i] >= 'A' && upper[i] <= 'Z' ? upper[i] - 'A' + 'a' : upper[i]);
    name->text = lower;
    return lower != NULL;
}

static bool read_pair(reader *r, const field *each, const node *value, int *first, int *second)
{
    return read_int(r, each, value->values[0], first) &&
           read_int(r, each, value->values[1], second);
}

bool read_map_point(reader *r, const field *f, const node *value, void *out)
{
    map_point *at = out;
    const field axis = ELEMENT(int, read_int, .min = f->min, .max = f->max);
    if (value->kind != NODE_LIST || value->count != 2)
        return reader_expected(r, value, "a place on the map, as [x, z]");
    return read_pair(r, &axis, value, &at->x, &at->z);
}

bool read_level_range(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    level_range *range = out;
    const field level = ELEMENT(int, read_int, .min = 1, .max = MMO_MAX_LEVEL);
    if (value->kind == NODE_SCALAR)
        return read_int(r, &level, value, &range->min) && read_int(r, &level, value, &range->max);
    if (value->kind != NODE_LIST || value->count != 2)
        return reader_expected(r, value, "a level, or [least, most]");
    return read_pair(r, &level, value, &range->min, &range->max) &&
           (range->min <= range->max || error_at(r->error, value->at, "put the lower level first"));
}

bool read_odds(reader *r, const field *f, const node *value, void *out)
{
    if (value->kind != NODE_MAP)
        return reader_expected(r, value, "'name: number' pairs");
    odd *items = reader_take(r, value->count, sizeof *items);
    const field weight = ELEMENT(double, read_number, .max = f->max);
    if (!items)
        return false;
    for (size_t i = 0; i < value->count; i++)
        if (!f->element->read(r, f->element, value->keys[i], &items[i].what) ||
            !read_number(r, &weight, value->values[i], &items[i].weight))
            return false;
    *(odds *)out = (odds){items, value->count};
    return true;
}

double odds_total(odds table)
{
    double total = 0;
    for (size_t i = 0; i < table.count; i++)
        total += table.items[i].weight;
    return total;
}

int odds_pick(odds table, double roll)
{
    for (size_t i = 0; i < table.count; i++) {
        roll -= table.items[i].weight;
        if (roll < 0)
            return table.items[i].what;
    }
    return -1;
}
