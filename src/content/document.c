#include "content/document.h"

#include "content/syntax.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>

enum { BYTES_PER_VALUE = 64 };

/* A subtree, with the size that it has when its aliases are expanded. */
typedef struct branch {
    const node *root;
    size_t values;
    int height;
} branch;

typedef struct anchor {
    const char *name;
    uint32_t hash;
    branch target;
    struct anchor *older;
} anchor;

typedef struct parser {
    yaml_parser_t yaml;
    yaml_event_t event;
    const char *bytes;
    size_t length;
    bool joins_sections;
    const char *file;
    region *memory;
    fray_error *error;
    anchor *anchors;
    size_t anchor_count;
    size_t values;
} parser;

static place here(const parser *p)
{
    return place_of_mark(p->file, p->event.start_mark);
}

static bool advance(parser *p)
{
    yaml_event_delete(&p->event);
    return yaml_parser_parse(&p->yaml, &p->event) ||
           report_syntax(&p->yaml, p->file, p->bytes, p->length, p->error);
}

static bool count_values(parser *p, size_t values)
{
    p->values += values;
    return p->values <= MAX_DOCUMENT_VALUES ||
           error_at(p->error, here(p), "a file may hold at most %d values, with aliases expanded",
                    MAX_DOCUMENT_VALUES);
}

static bool check_depth(const parser *p, int depth)
{
    return depth <= MAX_DOCUMENT_DEPTH ||
           error_at(p->error, here(p), "values may be nested at most %d deep", MAX_DOCUMENT_DEPTH);
}

static bool follow_alias(parser *p, int depth, branch *out)
{
    const char *name = (const char *)p->event.data.alias.anchor;
    uint32_t hash = name_hash(name);
    for (const anchor *known = p->anchors; known; known = known->older) {
        if (known->hash == hash && strcmp(known->name, name) == 0) {
            *out = known->target;
            return check_depth(p, depth + out->height) && count_values(p, out->values);
        }
    }
    return error_at(p->error, here(p), "no anchor '&%s' is complete before this alias", name);
}

static bool remember_anchor(parser *p, const char *name, branch target)
{
    if (++p->anchor_count > MAX_DOCUMENT_ANCHORS)
        return error_at(p->error, target.root->at, "a file may have at most %d anchors",
                        MAX_DOCUMENT_ANCHORS);
    anchor *added = region_take(p->memory, 1, sizeof *added);
    if (!added)
        return error_out_of_memory(p->error);
    *added = (anchor){name, name_hash(name), target, p->anchors};
    p->anchors = added;
    return true;
}

static bool parse_scalar(parser *p, node *scalar)
{
    static const char *const null_words[] = {"", "~", "null", NULL};
    const char *text = (const char *)p->event.data.scalar.value;
    size_t length = p->event.data.scalar.length;
    if (strlen(text) != length)
        return error_at(p->error, here(p), "text may not hold a NUL character");
    bool plain = p->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    /* After a key's colon it makes the whole line text, and the trouble would show elsewhere. */
    if (plain && strncmp(text + strcspn(text, ": "), ":\xc2\xa0", 3) == 0)
        return error_at(p->error, here(p), "%s", no_break_space_fault);
    scalar->kind = plain && name_index(text, null_words) >= 0 ? NODE_NULL : NODE_SCALAR;
    scalar->hash = name_hash(text);
    scalar->text = region_copy_text(p->memory, text, length);
    /* Long text counts for more, or aliases to it would multiply the work of reading it. */
    return scalar->text ? count_values(p, length / BYTES_PER_VALUE) : error_out_of_memory(p->error);
}

/* The array doubles whenever its count reaches a power of two. */
static bool grow(parser *p, const node ***array, size_t count)
{
    if (count & (count - 1))
        return true;
    const node **larger = region_take(p->memory, count ? 2 * count : 1, sizeof(const node *));
    if (!larger)
        return error_out_of_memory(p->error);
    for (size_t i = 0; i < count; i++)
        larger[i] = (*array)[i];
    *array = larger;
    return true;
}

static bool add_value(parser *p, node *collection, const node *value)
{
    if (!grow(p, &collection->values, collection->count))
        return false;
    collection->values[collection->count++] = value;
    return true;
}

static bool add_entry(parser *p, node *map, const node *key, const node *value)
{
    if (key->kind != NODE_SCALAR)
        return error_at(p->error, key->at, "expected a name as the key");
    int earlier = node_find(map, key->text);
    if (earlier >= 0)
        return error_at(p->error, key->at, "'%.80s' is given twice; the first is on line %d",
                        key->text, map->keys[earlier]->at.line);
    if (map->count == MAX_MAP_KEYS)
        return error_at(p->error, key->at, "a map may have at most %d keys", MAX_MAP_KEYS);
    if (!grow(p, &map->keys, map->count))
        return false;
    map->keys[map->count] = key;
    return add_value(p, map, value);
}

static bool joins_section(const parser *p, const node *map, const node *key, const node *value)
{
    const node *earlier = key->kind == NODE_SCALAR ? node_get(map, key->text) : NULL;
    return p->joins_sections && earlier && (earlier->kind == NODE_MAP || node_is_absent(earlier)) &&
           (value->kind == NODE_MAP || node_is_absent(value));
}

static bool join_section(parser *p, node *map, const node *key, const node *value)
{
    const node **earlier = &map->values[node_find(map, key->text)];
    *earlier = node_merge(p->memory, *earlier, value, p->error);
    return *earlier != NULL;
}

/* `<<` lends a map the keys that it lacks, from one map or from a list of them, first first. */
static bool inherit(parser *p, node *map, const node *from)
{
    size_t count = node_item_count(from);
    for (size_t i = 0; i < count; i++) {
        const node *parent = node_item(from, i);
        if (parent->kind != NODE_MAP)
            return error_at(p->error, parent->at, "expected a map to merge with '<<'");
        for (size_t k = 0; k < parent->count; k++)
            if (node_find(map, parent->keys[k]->text) < 0 &&
                !add_entry(p, map, parent->keys[k], parent->values[k]))
                return false;
    }
    return true;
}

static bool parse_branch(parser *p, int depth, branch *out);

// NOLINTBEGIN(misc-no-recursion): MAX_DOCUMENT_DEPTH bounds it

/* Parses the child that starts at the current event, and moves past it. */
static const node *parse_child(parser *p, int depth, branch *parent)
{
    branch child = {0};
    if (!parse_branch(p, depth + 1, &child) || !advance(p))
        return NULL;
    if (child.height >= parent->height)
        parent->height = child.height + 1;
    return child.root;
}

static bool parse_list(parser *p, int depth, node *list, branch *out)
{
    list->kind = NODE_LIST;
    if (!advance(p))
        return false;
    while (p->event.type != YAML_SEQUENCE_END_EVENT) {
        const node *value = parse_child(p, depth, out);
        if (!value || !add_value(p, list, value))
            return false;
    }
    return true;
}

static bool parse_map(parser *p, int depth, node *map, branch *out)
{
    const node *parents = NULL;
    map->kind = NODE_MAP;
    if (!advance(p))
        return false;
    while (p->event.type != YAML_MAPPING_END_EVENT) {
        const node *key = parse_child(p, depth, out);
        const node *value = key ? parse_child(p, depth, out) : NULL;
        if (!value)
            return false;
        bool merges = key->kind == NODE_SCALAR && strcmp(key->text, "<<") == 0;
        if (merges && parents)
            return error_at(p->error, key->at, "'<<' is given twice; write '<<: [*a, *b]'");
        if (merges)
            parents = value;
        else if (!(depth == 0 && joins_section(p, map, key, value) ? join_section
                                                                   : add_entry)(p, map, key, value))
            return false;
    }
    return !parents || inherit(p, map, parents);
}

static const yaml_char_t *anchor_of(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return event->data.scalar.anchor;
    return event->type == YAML_SEQUENCE_START_EVENT ? event->data.sequence_start.anchor
                                                    : event->data.mapping_start.anchor;
}

/* Leaves the parser on the branch's last event. */
static bool parse_branch(parser *p, int depth, branch *out)
{
    if (p->event.type == YAML_ALIAS_EVENT)
        return follow_alias(p, depth, out);
    size_t values_before = p->values;
    if (!check_depth(p, depth) || !count_values(p, 1))
        return false;

    const char *label = (const char *)anchor_of(&p->event);
    const char *kept_label = label ? region_copy_text(p->memory, label, strlen(label)) : NULL;
    node *root = region_take(p->memory, 1, sizeof *root);
    if (!root || (label && !kept_label))
        return error_out_of_memory(p->error);
    root->at = here(p);
    out->root = root;

    bool parsed = false;
    if (p->event.type == YAML_SCALAR_EVENT)
        parsed = parse_scalar(p, root);
    else if (p->event.type == YAML_SEQUENCE_START_EVENT)
        parsed = parse_list(p, depth, root, out);
    else
        parsed = parse_map(p, depth, root, out);
    out->values = p->values - values_before;
    return parsed && (!kept_label || remember_anchor(p, kept_label, *out));
}

// NOLINTEND(misc-no-recursion)

/* A stray `---` makes an empty document, which is harmless. A second full one would be lost. */
static const node *parse_stream(parser *p)
{
    node *empty = region_take(p->memory, 1, sizeof *empty);
    if (!empty) {
        error_out_of_memory(p->error);
        return NULL;
    }
    *empty = (node){.kind = NODE_NULL, .at = {p->file, 1, 1}, .text = ""};
    const node *root = empty;
    while (advance(p)) {
        if (p->event.type == YAML_STREAM_END_EVENT)
            return root;
        if (p->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        branch document = {0};
        if (!advance(p) || !parse_branch(p, 0, &document))
            return NULL;
        if (node_is_absent(document.root))
            continue;
        if (root != empty) {
            error_at(p->error, document.root->at, "a file holds one document; remove the '---'");
            return NULL;
        }
        root = document.root;
    }
    return NULL;
}

static const node *parse_bytes(region *memory, const char *name, const char *bytes, size_t length,
                               bool joins_sections, fray_error *error)
{
    if (length > MAX_DOCUMENT_BYTES) {
        error_at(error, (place){.file = name}, "a file may be at most %d MiB",
                 MAX_DOCUMENT_BYTES >> 20);
        return NULL;
    }
    parser p = {.bytes = bytes,
                .length = length,
                .joins_sections = joins_sections,
                .memory = memory,
                .error = error};
    p.file = region_copy_text(memory, name, strlen(name));
    if (!p.file || !yaml_parser_initialize(&p.yaml)) {
        error_out_of_memory(error);
        return NULL;
    }
    yaml_parser_set_input_string(&p.yaml, (const unsigned char *)bytes, length);
    const node *root = parse_stream(&p);
    yaml_event_delete(&p.event);
    yaml_parser_delete(&p.yaml);
    return root;
}

const node *document_parse(region *memory, const char *name, const char *bytes, size_t length,
                           fray_error *error)
{
    return parse_bytes(memory, name, bytes, length, false, error);
}

static const node *parse_file(region *memory, const char *path, bool joins_sections,
                              fray_error *error)
{
    /* One byte past the limit is enough to refuse a file, even one that never ends. */
    char *bytes = malloc(MAX_DOCUMENT_BYTES + 1);
    if (!bytes) {
        error_out_of_memory(error);
        return NULL;
    }
    const node *root = NULL;
    FILE *file = fopen(path, "rb");
    size_t length = file ? fread(bytes, 1, MAX_DOCUMENT_BYTES + 1, file) : 0;
    if (!file || ferror(file))
        error_unreadable(error, "file", path);
    else
        root = parse_bytes(memory, path, bytes, length, joins_sections, error);
    if (file)
        fclose(file);
    free(bytes);
    return root;
}

const node *document_load(region *memory, const char *path, fray_error *error)
{
    return parse_file(memory, path, false, error);
}

const node *document_load_pasted(region *memory, const char *path, fray_error *error)
{
    return parse_file(memory, path, true, error);
}

const char *document_path_named(region *memory, const node *name, fray_error *error)
{
    const char *slash = name->text[0] == '/' ? NULL : strrchr(name->at.file, '/');
    int folder_length = slash ? (int)(slash - name->at.file) + 1 : 0;
    size_t size = folder_length + strlen(name->text) + 1;
    char *path = region_take(memory, size, 1);
    if (!path) {
        error_out_of_memory(error);
        return NULL;
    }
    snprintf(path, size, "%.*s%s", folder_length, name->at.file, name->text);
    return path;
}

const node *document_load_named(region *memory, const node *name, fray_error *error)
{
    const char *path = document_path_named(memory, name, error);
    return path ? document_load(memory, path, error) : NULL;
}
