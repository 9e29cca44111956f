#include "lab/edit/nodes.h"

#include "core/text.h"
#include "json/printable.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_SIZE = 1024 };

const node *scalar_of_text(region *memory, const char *text, place at)
{
    node *scalar = text ? region_take(memory, 1, sizeof *scalar) : NULL;
    if (scalar)
        *scalar = (node){NODE_SCALAR, name_hash(text), at, .text = text};
    return scalar;
}

const node *scalar_of_number(region *memory, double number, place at)
{
    char text[32];
    int length = snprintf(text, sizeof text, "%.12g", number + 0.0);
    return scalar_of_text(memory, region_copy_text(memory, text, length), at);
}

bool scalar_to_number(const node *value, double *out)
{
    return value && value->kind == NODE_SCALAR && text_to_number(value->text, out);
}

// NOLINTBEGIN(misc-no-recursion): documents have a depth limit

json_t *node_to_json(const node *value)
{
    double number = 0;
    if (!value || value->kind == NODE_NULL)
        return json_null();
    if (scalar_to_number(value, &number))
        return number == floor(number) && fabs(number) < 1e15 ? json_integer((json_int_t)number)
                                                              : json_real(number);
    if (value->kind == NODE_SCALAR)
        return json_printable(value->text);
    json_t *all = value->kind == NODE_MAP ? json_object() : json_array();
    for (size_t i = 0; i < value->count; i++) {
        json_t *member = node_to_json(value->values[i]);
        if (value->kind == NODE_MAP)
            json_object_set_new(all, value->keys[i]->text, member);
        else
            json_array_append_new(all, member);
    }
    return all;
}

static void add_differences(json_t *rows, char *path, const node *before, const node *after)
{
    size_t length = strlen(path);
    if (before == after)
        return;
    if (after->kind == NODE_MAP && before && before->kind == NODE_MAP) {
        for (size_t i = 0; i < after->count; i++) {
            const char *key = after->keys[i]->text;
            snprintf(path + length, PATH_SIZE - length, "%s%s", length ? "." : "", key);
            add_differences(rows, path, node_get(before, key), after->values[i]);
        }
        return;
    }
    json_t *row = json_pack("{so so so}", "key", json_printable(path), "before",
                            node_to_json(before), "after", node_to_json(after));
    if (!json_equal(json_object_get(row, "before"), json_object_get(row, "after")))
        json_array_append(rows, row);
    json_decref(row);
}

// NOLINTEND(misc-no-recursion)

const char *node_to_line(region *memory, const node *value)
{
    if (value->kind == NODE_SCALAR && *value->text && !strpbrk(value->text, ":#[]{},&*!|>'\"%@`"))
        return value->text;
    json_t *json = node_to_json(value);
    char *text = json_dumps(json, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    const char *line = text ? region_copy_text(memory, text, strlen(text)) : NULL;
    free(text);
    json_decref(json);
    return line;
}

json_t *node_differences(const node *before, const node *after)
{
    json_t *rows = json_array();
    add_differences(rows, (char[PATH_SIZE]){0}, before, after);
    return rows;
}
