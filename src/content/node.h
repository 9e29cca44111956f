/* A YAML document as an immutable tree in which every node knows where it was written. */
#pragma once

#include "core/error.h"
#include "core/region.h"

enum { MAX_MAP_KEYS = 2000 };

typedef enum node_kind { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP } node_kind;

typedef struct node {
    node_kind kind;
    uint32_t hash; /* of a scalar, as a name */
    place at;
    const char *text; /* of a scalar */
    size_t count;     /* of a list or a map */
    const struct node **values;
    const struct node **keys; /* of a map: scalars, no two of which match as names */
} node;

/* The position of a key, matched as a name, or -1. Accepts any node, and NULL. */
int node_find(const node *map, const char *key);

/* The value of a key, or NULL. Accepts any node, and NULL. */
const node *node_get(const node *map, const char *key);

/* Whether a key was left out, or written with no value. */
static inline bool node_is_absent(const node *value)
{
    return !value || value->kind == NODE_NULL;
}

/* For a value that may be a list, or a lone item that stands for a list of one. */
static inline size_t node_item_count(const node *value)
{
    return value->kind == NODE_LIST ? value->count : 1;
}

static inline const node *node_item(const node *value, size_t index)
{
    return value->kind == NODE_LIST ? value->values[index] : value;
}

/* An empty map with room for `capacity` entries, or NULL when memory runs out. */
node *node_new_map(region *memory, place at, size_t capacity);
void node_append(node *map, const node *key, const node *value);

/* `base` with `override` laid over it. Maps merge key by key, at every depth; anything else is
 * replaced whole. Either may be NULL, but not both. The result shares nodes with both. */
const node *node_merge(region *memory, const node *base, const node *override, fray_error *error);
