#include "content/print.h"

#include "content/document.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>
#include <yaml.h>

enum { PATH_SIZE = 1024, LINE_WIDTH = 100 };

typedef struct selection {
    region memory;
    const char *key;
    char path[PATH_SIZE]; /* of the entry being visited */
    name_hint hint;
    bool out_of_memory;
} selection;

/* Whether the key is the path, or what follows one of its dots. */
static bool path_is_selected(selection *s)
{
    for (const char *tail = s->path; tail; tail = strchr(tail, '.')) {
        tail += *tail == '.';
        if (names_match(tail, s->key))
            return true;
        name_hint candidate = name_hint_for(s->key);
        name_hint_offer(&candidate, tail);
        if (!s->hint.nearest || candidate.distance < s->hint.distance) {
            const char *kept = region_copy_text(&s->memory, tail, strlen(tail));
            name_hint_offer(&s->hint, kept ? kept : "");
        }
    }
    return false;
}

// NOLINTBEGIN(misc-no-recursion): documents have a depth limit

/* The map cut down to the selected entries and their parents, or NULL if it has none. */
static const node *select_entries(selection *s, const node *map)
{
    node *kept = node_new_map(&s->memory, map->at, map->count);
    s->out_of_memory |= !kept;
    size_t length = strlen(s->path);
    for (size_t i = 0; !s->out_of_memory && i < map->count; i++) {
        snprintf(s->path + length, PATH_SIZE - length, "%s%s", length ? "." : "",
                 map->keys[i]->text);
        const node *value = map->values[i];
        if (!path_is_selected(s))
            value = value->kind == NODE_MAP ? select_entries(s, value) : NULL;
        if (value)
            node_append(kept, map->keys[i], value);
    }
    return kept && kept->count > 0 ? kept : NULL;
}

static bool holds_only_scalars(const node *collection)
{
    for (size_t i = 0; i < collection->count; i++)
        if (collection->values[i]->kind == NODE_LIST || collection->values[i]->kind == NODE_MAP)
            return false;
    return true;
}

/* Returns the id of the copy, or 0. Maps get a line for each key, unless they are in a list. */
static int add_node(yaml_document_t *document, const node *value, bool in_list)
{
    if (value->kind == NODE_NULL || value->kind == NODE_SCALAR) {
        const char *text = value->kind == NODE_NULL ? "null" : value->text;
        return yaml_document_add_scalar(document, NULL, (yaml_char_t *)text, -1,
                                        YAML_ANY_SCALAR_STYLE);
    }
    bool is_map = value->kind == NODE_MAP;
    yaml_mapping_style_t map_style = in_list ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE;
    yaml_sequence_style_t list_style =
        holds_only_scalars(value) ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
    int id = is_map ? yaml_document_add_mapping(document, NULL, map_style)
                    : yaml_document_add_sequence(document, NULL, list_style);
    for (size_t i = 0; id && i < value->count; i++) {
        int key = is_map ? add_node(document, value->keys[i], false) : 0;
        int child = add_node(document, value->values[i], !is_map);
        bool added =
            is_map ? key && child && yaml_document_append_mapping_pair(document, id, key, child)
                   : child && yaml_document_append_sequence_item(document, id, child);
        if (!added)
            return 0;
    }
    return id;
}

// NOLINTEND(misc-no-recursion)

static bool emit(const node *tree, FILE *out)
{
    yaml_emitter_t emitter;
    yaml_document_t document;
    if (!yaml_emitter_initialize(&emitter))
        return false;
    yaml_emitter_set_output_file(&emitter, out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, LINE_WIDTH);
    bool emitted = yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1);
    if (emitted && !add_node(&document, tree, false)) {
        yaml_document_delete(&document);
        emitted = false;
    }
    emitted = emitted && yaml_emitter_dump(&emitter, &document) && yaml_emitter_close(&emitter);
    yaml_emitter_delete(&emitter);
    return emitted;
}

static char *to_text(const node *tree)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        return NULL;
    bool emitted = emit(tree, out);
    if (fclose(out) == 0 && emitted)
        return text;
    free(text);
    return NULL;
}

char *print_tree(const node *tree, const char *key, fray_error *error)
{
    selection s = {.key = key};
    if (key) {
        s.hint = name_hint_for(key);
        s.hint.choices_fit = false; /* only improvements are offered, which is no list to show */
        tree = select_entries(&s, tree);
    }
    char *text = tree && !s.out_of_memory ? to_text(tree) : NULL;
    if (!tree && !s.out_of_memory)
        error_set(error, FRAY_BAD_INPUT, "the content has no key '%.80s'%s", key,
                  name_hint_text(&s.hint));
    else if (!text)
        error_out_of_memory(error);
    region_free(&s.memory);
    return text;
}
