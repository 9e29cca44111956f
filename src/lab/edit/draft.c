#include "lab/edit/draft.h"

#include "api/load.h"
#include "content/content.h"
#include "core/match.h"
#include "core/text.h"
#include "lab/edit/nodes.h"

#include <string.h>

typedef struct editor {
    region *memory;
    const key_path *key;
    const node *value;
    fray_error *error;
} editor;

/* The rule set of a draft that compiles, or NULL. Its warnings wait until it is really used. */
static const ruleset *try_quietly(const draft *d, fray_error *error)
{
    fray_content quiet = *d->content;
    quiet.warnings = (warning_sink){0};
    fray_scenario *scenario = scenario_from_document(&quiet, d->document, error);
    const ruleset *rules = scenario ? scenario->rules : NULL;
    fray_scenario_free(scenario);
    return rules;
}

bool draft_open(draft *d, region *memory, const fray_content *content, const char *path,
                fray_error *error)
{
    *d = (draft){memory, content, .document = document_load(memory, path, error)};
    d->rules = d->document ? try_quietly(d, error) : NULL;
    return d->rules != NULL;
}

fray_scenario *draft_compile(const draft *d, fray_error *error)
{
    return scenario_from_document(d->content, d->document, error);
}

/* The scenario's overrides may stand under their rule set's heading. */
static bool has_heading(const draft *d)
{
    const node *own = node_get(d->document, "content");
    return node_get(own, d->rules->name) && own->count == 1;
}

static const node *own_content(const draft *d)
{
    const node *own = node_get(d->document, "content");
    return has_heading(d) ? own->values[0] : own;
}

static const node *shared_content(const draft *d)
{
    const node *tree = d->content->tree;
    return d->rules->gather_content ? d->rules->gather_content(d->memory, tree, NULL)
                                    : node_get(tree, d->rules->name);
}

const node *draft_content(const draft *d)
{
    const node *shared = shared_content(d);
    return shared ? node_merge(d->memory, shared, own_content(d), NULL) : NULL;
}

static bool is_called(const node *entry, const char *name)
{
    const node *label = entry->kind != NODE_MAP   ? entry
                        : node_get(entry, "name") ? node_get(entry, "name")
                                                  : node_get(entry, "item");
    return label && label->kind == NODE_SCALAR && names_match(label->text, name);
}

int draft_step_into(const node *collection, const char *step)
{
    if (!collection || collection->kind != NODE_LIST)
        return node_find(collection, step);
    double position = 0;
    if (text_to_number(step, &position) && position >= 0 && position < (double)collection->count &&
        position == (int)position)
        return (int)position;
    for (size_t i = 0; i < collection->count; i++)
        if (is_called(collection->values[i], step))
            return (int)i;
    return -1;
}

static const node *follow(const node *from, const key_path *key, int depth)
{
    for (; from && depth < key->depth; depth++) {
        int index = draft_step_into(from, key->steps[depth]);
        from = index < 0 ? NULL : from->values[index];
    }
    return from;
}

static bool is_content(const key_path *key)
{
    return key->depth > 1 && names_match(key->steps[0], "content");
}

const node *draft_get(const draft *d, const key_path *key)
{
    if (is_content(key))
        return follow(draft_content(d), key, 1);
    /* A scenario's `advanced` or `combat` lies over the content's of that name. */
    const node *own = follow(d->document, key, 0);
    return own ? own : follow(draft_content(d), key, 0);
}

/* A copy of a map or a list with the entry at `index` replaced, or with a new one if that is -1. */
static const node *with_entry(const editor *e, const node *from, int index, const char *name,
                              const node *value)
{
    size_t count = from ? from->count : 0;
    node *copy = node_new_map(e->memory, from ? from->at : e->value->at, count + 1);
    const node *key = scalar_of_text(e->memory, name, e->value->at);
    if (!copy || !key) {
        error_out_of_memory(e->error);
        return NULL;
    }
    copy->kind = from && from->kind == NODE_LIST ? NODE_LIST : NODE_MAP;
    for (size_t i = 0; i < count; i++)
        node_append(copy, copy->kind == NODE_MAP ? from->keys[i] : NULL,
                    (int)i == index ? value : from->values[i]);
    if (index < 0)
        node_append(copy, key, value);
    return copy;
}

/* The key for which a lone word stands, as `bot: HARD` does for `bot: {difficulty: HARD}`. */
static const char *shorthand_at(const key_path *key, int depth)
{
    static const char *const holders[] = {"hand", "offhand", NULL};
    static const char *const lists[] = {"armor", "inventory", NULL};
    const char *name = key->steps[depth - 1];
    const char *parent = depth > 1 ? key->steps[depth - 2] : "";
    if (names_match(name, "bot"))
        return "difficulty";
    if (names_match(parent, "effects"))
        return "level";
    return name_index(name, holders) >= 0 || name_index(parent, lists) >= 0 ? "item" : NULL;
}

/* The map for which a scalar stands, so that a key can be set inside it; or NULL. */
static const node *spelled_out(const editor *e, const node *scalar, int depth)
{
    const char *name = e->key->steps[depth - 1];
    const char *shorthand = shorthand_at(e->key, depth);
    if (shorthand)
        return with_entry(e, NULL, -1, shorthand, scalar);
    if (depth == 1 && names_match(name, "combat"))
        return document_load_named(e->memory, scalar, e->error);
    error_at(e->error, e->value->at, "'%s' is a single value, with no '%s' inside it", name,
             e->key->steps[depth]);
    return NULL;
}

/* `own` with the value set. `beneath` is what it lies over, from which a list must be copied whole,
 * since lists do not merge. Either may be NULL. */
// NOLINTNEXTLINE(misc-no-recursion): a key has a depth limit
static const node *with_value(const editor *e, const node *own, const node *beneath, int depth)
{
    if (depth == e->key->depth)
        return e->value;
    const char *step = e->key->steps[depth];
    if (node_is_absent(own))
        own = beneath && beneath->kind != NODE_MAP && beneath->kind != NODE_NULL ? beneath : NULL;
    if (own && own->kind == NODE_SCALAR) {
        own = spelled_out(e, own, depth);
        if (!own)
            return NULL;
    }
    int index = own ? draft_step_into(own, step) : -1;
    if (index < 0 && own && own->kind == NODE_LIST) {
        error_at(e->error, e->value->at,
                 "'%s' has no entry '%s'; give an entry's name, or its position from 0",
                 e->key->steps[depth - 1], step);
        return NULL;
    }
    const node *inner =
        with_value(e, index < 0 ? NULL : own->values[index], node_get(beneath, step), depth + 1);
    return inner ? with_entry(e, own, index, step, inner) : NULL;
}

bool draft_set(draft *d, const key_path *key, const node *value, fray_error *error)
{
    const editor e = {d->memory, key, value, error};
    const node *document = NULL;
    if (is_content(key)) {
        const node *own = with_value(&e, own_content(d), shared_content(d), 1);
        if (own)
            document =
                with_entry(&e, d->document, node_find(d->document, "content"), "content", own);
    } else {
        document = with_value(&e, d->document, NULL, 0);
    }
    if (document)
        d->document = document;
    return document != NULL;
}

bool draft_accepts(const draft *d, const key_path *key, double number, fray_error *error)
{
    draft trial = *d;
    const node *value = scalar_of_number(d->memory, number, (place){0});
    if (!value)
        return error_out_of_memory(error);
    return draft_set(&trial, key, value, error) && try_quietly(&trial, error);
}
