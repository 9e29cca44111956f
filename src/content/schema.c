/* The read functions of schema.h that take a record, a list or a table. */
#include "content/schema.h"

#include "core/text.h"

#include <string.h>

typedef LIST_OF(void) any_list;

void *reader_take(reader *r, size_t count, size_t size)
{
    void *taken = region_take(r->memory, count, size);
    if (!taken)
        error_out_of_memory(r->error);
    return taken;
}

// NOLINTBEGIN(misc-no-recursion): as deep as the static schemas include each other

static bool has_key(const schema *record, const char *key)
{
    for (const field *f = record->fields; f->read; f++)
        if (f->key ? names_match(f->key, key) : has_key(f->record, key))
            return true;
    return false;
}

static void offer_keys(const schema *record, name_hint *hint)
{
    for (const field *f = record->fields; f->read; f++) {
        if (f->key)
            name_hint_offer(hint, f->key);
        else
            offer_keys(f->record, hint);
    }
}

static const char *missing_key(const schema *record, const node *map)
{
    for (const field *f = record->fields; f->read; f++) {
        const char *missing = f->key ? NULL : missing_key(f->record, map);
        if (missing)
            return missing;
        if (f->required && node_is_absent(node_get(map, f->key)))
            return f->key;
    }
    return NULL;
}

static bool read_fields(reader *r, const schema *record, const node *map, char *out)
{
    if (record->defaults)
        memcpy(out, record->defaults, record->size);
    for (const field *f = record->fields; f->read; f++) {
        const node *value = f->key ? node_get(map, f->key) : NULL;
        bool read = true;
        if (!node_is_absent(value))
            read = f->read(r, f, value, out + f->offset);
        else if (f->read == read_record)
            read = read_fields(r, f->record, f->key ? NULL : map, out + f->offset);
        if (!read)
            return false;
    }
    return true;
}

// NOLINTEND(misc-no-recursion)

static bool unknown_key(reader *r, const node *key, const char *within, name_hint *hint)
{
    /* `{at:[0,0,0]}` and `{bot:HARD}` are keys with no value, as YAML sees them. */
    if (strchr(hint->typed, ':'))
        return error_at(r->error, key->at, "unknown key '%.80s'; put a space after the ':'",
                        key->text);
    return error_at(r->error, key->at, "unknown key '%.80s'%s%s%s", key->text, within ? " in " : "",
                    within ? within : "", name_hint_text(hint));
}

static bool check_keys(reader *r, const schema *record, const node *map)
{
    for (size_t i = 0; i < map->count; i++) {
        const node *key = map->keys[i];
        if (has_key(record, key->text) || (record->version && names_match(key->text, "version")))
            continue;
        for (const field *f = record->fields; f->read; f++)
            if (f->key && f->record && has_key(f->record, key->text))
                return error_at(r->error, key->at, "'%s' belongs under '%s:'", key->text, f->key);
        name_hint hint = name_hint_for(key->text);
        offer_keys(record, &hint);
        return unknown_key(r, key, NULL, &hint);
    }
    return true;
}

/* Checked first, since a later version's keys would otherwise be reported as mistakes. */
static bool check_version(reader *r, const schema *record, const node *map)
{
    const node *value = record->version ? node_get(map, "version") : NULL;
    const field any = ELEMENT(int, read_int, .min = 1, .max = 1000);
    int version = 1;
    if (!node_is_absent(value) && !read_int(r, &any, value, &version))
        return false;
    return node_is_absent(value) || version <= record->version ||
           error_at(r->error, value->at, "this file is version %d, and this Fray reads up to %d",
                    version, record->version);
}

static bool read_map(reader *r, const schema *record, const node *map, void *out)
{
    if (!check_version(r, record, map) || !check_keys(r, record, map))
        return false;
    const char *missing = missing_key(record, map);
    if (missing)
        return error_at(r->error, map->at, "'%s' is missing here", missing);
    return read_fields(r, record, map, out);
}

bool schema_read(reader *r, const schema *record, const node *value, void *out)
{
    if (!value)
        return read_fields(r, record, NULL, out);
    if (value->kind == NODE_SCALAR && record->shorthand) {
        const char *name = record->shorthand;
        const node key = {.kind = NODE_SCALAR, .text = name, .hash = name_hash(name)};
        const node *keys[] = {&key};
        const node map = {NODE_MAP, .at = value->at, .count = 1, .keys = keys, .values = &value};
        return read_map(r, record, &map, out);
    }
    if (value->kind != NODE_MAP && value->kind != NODE_NULL)
        return reader_expected(r, value, "'key: value' pairs");
    return read_map(r, record, value, out);
}

size_t schema_count_known(const schema *record, const node *map)
{
    size_t known = 0;
    for (size_t i = 0; map->kind == NODE_MAP && i < map->count; i++)
        known += has_key(record, map->keys[i]->text);
    return known;
}

bool read_record(reader *r, const field *f, const node *value, void *out)
{
    return schema_read(r, f->record, value, out);
}

static bool check_length(reader *r, const field *f, const node *value)
{
    return f->max <= 0 || (double)value->count <= f->max ||
           error_at(r->error, value->values[(size_t)f->max]->at,
                    "'%s' may have at most %.0f entries", f->key, f->max);
}

bool read_list(reader *r, const field *f, const node *value, void *out)
{
    if (value->kind != NODE_LIST)
        return reader_expected(r, value, "a list");
    if (!check_length(r, f, value))
        return false;
    const field *element = f->element;
    char *items = reader_take(r, value->count, element->size);
    if (!items)
        return false;
    for (size_t i = 0; i < value->count; i++)
        if (!element->read(r, element, value->values[i], items + i * element->size))
            return false;
    memcpy(out, &(any_list){items, value->count}, sizeof(any_list));
    return true;
}

/* An override that misspells a name would quietly add an entry, were it not then incomplete. */
static bool check_entry(reader *r, const field *f, const node *table, size_t index)
{
    const node *key = table->keys[index];
    const node *entry = table->values[index];
    if (!text_is_printable(key->text))
        return reader_expected(r, key, "a name with no control characters");
    const schema *record = f->element->record;
    const char *missing = record && entry->kind == NODE_MAP ? missing_key(record, entry) : NULL;
    if (!missing)
        return true;
    /* An element with a reader of its own may have more keys than its record does. */
    if (f->element->read == read_record && !check_keys(r, record, entry))
        return false;
    name_hint hint = name_hint_for(key->text);
    for (size_t i = 0; i < index; i++)
        name_hint_offer(&hint, table->keys[i]->text);
    return error_at(r->error, key->at, "'%.80s' is new to %s, so it needs '%s'%s", key->text,
                    f->key, missing, name_hint_is_close(&hint) ? name_hint_text(&hint) : "");
}

bool read_table(reader *r, const field *f, const node *value, void *out)
{
    if (value->kind != NODE_MAP)
        return reader_expected(r, value, "'name: value' pairs");
    if (!check_length(r, f, value))
        return false;
    const field *element = f->element;
    char *items = reader_take(r, value->count, element->size);
    if (!items)
        return false;
    for (size_t i = 0; i < value->count; i++) {
        char *item = items + i * element->size;
        if (!check_entry(r, f, value, i) || !element->read(r, element, value->values[i], item))
            return false;
        memcpy(item, &value->keys[i]->text, sizeof(const char *));
    }
    memcpy(out, &(any_list){items, value->count}, sizeof(any_list));
    return true;
}

bool read_named_array(reader *r, const field *f, const node *value, void *out)
{
    if (value->kind != NODE_MAP)
        return reader_expected(r, value, "'name: value' pairs");
    const field *element = f->element;
    for (size_t i = 0; i < value->count; i++) {
        int index = name_index(value->keys[i]->text, f->names);
        if (index < 0) {
            name_hint hint = name_hint_for(value->keys[i]->text);
            name_hint_offer_all(&hint, f->names);
            return unknown_key(r, value->keys[i], f->key, &hint);
        }
        if (!element->read(r, element, value->values[i], (char *)out + index * element->size))
            return false;
    }
    return true;
}

static const char *name_at(const void *items, size_t size, size_t index)
{
    return *(const char *const *)((const char *)items + index * size);
}

int table_find(const void *items, size_t count, size_t size, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (names_match(name_at(items, size, i), name))
            return (int)i;
    return -1;
}

int table_read(reader *r, const char *what, const void *items, size_t count, size_t size,
               const node *value)
{
    if (value->kind != NODE_SCALAR) {
        reader_expected(r, value, "a name");
        return -1;
    }
    int index = table_find(items, count, size, value->text);
    if (index < 0) {
        name_hint hint = name_hint_for(value->text);
        for (size_t i = 0; i < count; i++)
            name_hint_offer(&hint, name_at(items, size, i));
        error_at(r->error, value->at, "unknown %s '%.80s'%s", what, value->text,
                 name_hint_text(&hint));
    }
    return index;
}
