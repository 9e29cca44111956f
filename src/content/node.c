#include "content/node.h"

#include "core/text.h"

int node_find(const node *map, const char *key)
{
    if (!map || map->kind != NODE_MAP)
        return -1;
    uint32_t hash = name_hash(key);
    for (size_t i = 0; i < map->count; i++)
        if (map->keys[i]->hash == hash && names_match(map->keys[i]->text, key))
            return (int)i;
    return -1;
}

const node *node_get(const node *map, const char *key)
{
    int index = node_find(map, key);
    return index < 0 ? NULL : map->values[index];
}

node *node_new_map(region *memory, place at, size_t capacity)
{
    node *map = region_take(memory, 1, sizeof *map);
    const node **entries = region_take(memory, 2 * capacity, sizeof(const node *));
    if (!map || !entries)
        return NULL;
    *map = (node){.kind = NODE_MAP, .at = at, .keys = entries, .values = entries + capacity};
    return map;
}

void node_append(node *map, const node *key, const node *value)
{
    map->keys[map->count] = key;
    map->values[map->count++] = value;
}

// NOLINTNEXTLINE(misc-no-recursion): documents have a depth limit
const node *node_merge(region *memory, const node *base, const node *override, fray_error *error)
{
    /* A key with no value, such as a heading whose entries are commented out, overrides nothing. */
    if (!override || (base && override->kind == NODE_NULL))
        return base;
    if (!base || base->kind != NODE_MAP || override->kind != NODE_MAP)
        return override;

    node *merged = node_new_map(memory, override->at, base->count + override->count);
    if (!merged) {
        error_out_of_memory(error);
        return NULL;
    }
    for (size_t i = 0; i < base->count; i++) {
        const node *theirs = node_get(override, base->keys[i]->text);
        const node *value = node_merge(memory, base->values[i], theirs, error);
        if (!value)
            return NULL;
        node_append(merged, base->keys[i], value);
    }
    for (size_t i = 0; i < override->count; i++)
        if (node_find(base, override->keys[i]->text) < 0)
            node_append(merged, override->keys[i], override->values[i]);
    if (merged->count > MAX_MAP_KEYS) {
        error_at(error, override->at, "a map may have at most %d keys", MAX_MAP_KEYS);
        return NULL;
    }
    return merged;
}
