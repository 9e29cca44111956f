#include "json/node_json.h"

#include "content/document.h"

#include <string.h>

// NOLINTNEXTLINE(misc-no-recursion): at most MAX_DOCUMENT_DEPTH deep
json_t *node_json(const node *value)
{
    if (node_is_absent(value))
        return json_null();
    if (value->kind == NODE_SCALAR)
        return json_string(value->text);
    json_t *whole = value->kind == NODE_MAP ? json_object() : json_array();
    for (size_t i = 0; i < value->count; i++) {
        json_t *part = node_json(value->values[i]);
        if (value->kind == NODE_MAP ? json_object_set_new(whole, value->keys[i]->text, part)
                                    : json_array_append_new(whole, part)) {
            json_decref(whole);
            return NULL;
        }
    }
    return whole;
}

const node *node_from_json(region *memory, const char *name, const json_t *value, fray_error *error)
{
    char *text = json_dumps(value ? value : json_null(), JSON_ENCODE_ANY);
    if (!text) {
        error_out_of_memory(error);
        return NULL;
    }
    const node *tree = document_parse(memory, name, text, strlen(text), error);
    free(text);
    return tree;
}
