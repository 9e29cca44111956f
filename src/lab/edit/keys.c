/* The keys of keys.h. */
#include "lab/edit/keys.h"

#include "content/schema.h"
#include "core/text.h"
#include "lab/edit/nodes.h"

#include <string.h>

enum { MAX_KEY_BYTES = 500, LIST_SIZE = 300, TIES_LISTED = 3 };

/* A walk over the content, for the places from which most of the typed steps can be followed. */
typedef struct content_search {
    const key_path *typed;
    key_path here;
    key_path best;
    int best_fit;
    int ties;
    char tied[LIST_SIZE];
    name_hint hint;
} content_search;

static bool extend(key_path *path, const key_path *more, int from)
{
    if (path->depth + more->depth - from > MAX_DOCUMENT_DEPTH)
        return false;
    for (int i = from; i < more->depth; i++)
        path->steps[path->depth++] = more->steps[i];
    return true;
}

static void list_tie(content_search *s, const key_path *path)
{
    for (int i = 1; i < path->depth && s->ties < TIES_LISTED; i++) {
        size_t used = strlen(s->tied);
        const char *joint = s->ties > 0 ? " or " : "";
        snprintf(s->tied + used, LIST_SIZE - used, "%s%s", i > 1 ? "." : joint, path->steps[i]);
    }
    s->ties++;
}

/* Two for each step that can be followed, less one if the rest would lie inside a single value. */
static int fit_from(const node *from, const key_path *typed)
{
    for (int step = 0; step < typed->depth; step++) {
        int index = draft_step_into(from, typed->steps[step]);
        if (index < 0)
            return 2 * step - (from->kind == NODE_SCALAR);
        from = from->values[index];
    }
    return 2 * typed->depth;
}

static void try_from(content_search *s, const node *from)
{
    int fit = fit_from(from, s->typed);
    key_path whole = s->here;
    bool best_is_full_path = s->best.depth == s->typed->depth + 1;
    if (fit == 0 || fit < s->best_fit || (fit == s->best_fit && best_is_full_path) ||
        !extend(&whole, s->typed, 0))
        return;
    if (fit > s->best_fit) {
        s->best = whole;
        s->best_fit = fit;
        s->ties = 0;
        s->tied[0] = '\0';
    }
    list_tie(s, &whole);
}

// NOLINTNEXTLINE(misc-no-recursion): a key has a depth limit
static void search_content(content_search *s, const node *map)
{
    if (map->kind != NODE_MAP || s->here.depth == MAX_DOCUMENT_DEPTH)
        return;
    try_from(s, map);
    for (size_t i = 0; i < map->count; i++) {
        name_hint_offer(&s->hint, map->keys[i]->text);
        s->here.steps[s->here.depth++] = map->keys[i]->text;
        search_content(s, map->values[i]);
        s->here.depth--;
    }
}

static bool is_scenario_key(const draft *d, const char *name)
{
    const node *key = &(node){NODE_SCALAR, .text = name};
    return schema_count_known(d->rules->scenario_schema,
                              &(node){NODE_MAP, .count = 1, .keys = &key}) > 0;
}

/* A scenario's own `advanced` or `combat` lies over the content's, and would hide a change there.
 */
static key_path uppermost(const draft *d, const key_path *in_content)
{
    if (in_content->depth < 2 || !is_scenario_key(d, in_content->steps[1]))
        return *in_content;
    key_path in_scenario = {0};
    extend(&in_scenario, in_content, 1);
    return in_scenario;
}

static bool find_in_content(const draft *d, const key_path *typed, typed_key *key,
                            fray_error *error)
{
    content_search s = {typed, .here = {1, {"content"}}, .hint = name_hint_for(typed->steps[0])};
    const node *content = draft_content(d);
    if (!content)
        return error_out_of_memory(error);
    search_content(&s, content);
    key->path = uppermost(d, &s.best);
    if (s.ties > 1)
        return error_at(error, key->at, "this could be %s%s; give more of the path", s.tied,
                        s.ties > TIES_LISTED ? ", among others" : "");
    if (s.ties == 1)
        return true;
    const node *fighters = node_get(d->document, "fighters");
    for (size_t i = 0; i < fighters->count; i++) {
        const node *name = node_get(fighters->values[i], "name");
        name_hint_offer(&s.hint, name ? name->text : "");
    }
    return error_at(error, key->at,
                    "'%.80s' is no fighter, and no key of the scenario or content%s",
                    typed->steps[0], name_hint_text(&s.hint));
}

static bool resolve(const draft *d, const key_path *typed, typed_key *key, fray_error *error)
{
    const char *first = typed->steps[0];
    const node *fighters = node_get(d->document, "fighters");
    bool has_more = typed->depth > 1;
    if (has_more && (names_match(first, "content") || names_match(first, d->rules->name))) {
        bool has_both = typed->depth > 2 && names_match(typed->steps[1], d->rules->name);
        key_path rest = {0};
        extend(&rest, typed, has_both ? 2 : 1);
        return find_in_content(d, &rest, key, error);
    }
    if (names_match(first, "rules"))
        return error_at(error, key->at, "a scenario's rules cannot be changed");
    if (is_scenario_key(d, first))
        key->path = *typed;
    else if (draft_step_into(fighters, first) < 0)
        return find_in_content(d, typed, key, error);
    else if (!has_more)
        return error_at(error, key->at, "say which of the fighter's keys, as in '%s.health'",
                        first);
    else
        extend(&key->path, typed, 0);
    if (key->path.depth > 1 && names_match(key->path.steps[0], "fighters"))
        key->fighter = draft_step_into(fighters, key->path.steps[1]);
    return true;
}

static bool split(char *text, key_path *out)
{
    for (char *step = text; step;) {
        char *dot = strchr(step, '.');
        if (dot)
            *dot = '\0';
        if (!*step || out->depth == MAX_DOCUMENT_DEPTH - 1)
            return false;
        out->steps[out->depth++] = step;
        step = dot ? dot + 1 : NULL;
    }
    return true;
}

/* The first '=' after the first character, so that a fighter's name may start with one. */
static const char *find_equals(const char *text)
{
    return *text ? strchr(text + 1, '=') : NULL;
}

bool key_read(const draft *d, const char *option, const char *text, typed_key *out,
              fray_error *error)
{
    text = text_skip_blanks(text);
    const char *equals = find_equals(text);
    size_t length = equals ? (size_t)(equals - text) : strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    if (length > MAX_KEY_BYTES || !text_is_printable(text))
        return error_set(error, FRAY_BAD_INPUT, "%s takes one line, with a key of at most %d bytes",
                         option, MAX_KEY_BYTES);
    size_t size = strlen(option) + length + 2;
    char *where = region_take(d->memory, size, 1);
    char *steps = region_copy_text(d->memory, text, length);
    if (!where || !steps)
        return error_out_of_memory(error);
    snprintf(where, size, "%s %s", option, steps);
    *out = (typed_key){where + strlen(option) + 1, equals ? text_skip_blanks(equals + 1) : NULL,
                       .at = {where}, .path = {1, {"fighters"}}, .fighter = FRAY_NOBODY};
    key_path typed = {0};
    if (!split(steps, &typed))
        return error_at(error, out->at, "expected names joined by dots, such as 'hero.health'");
    return resolve(d, &typed, out, error);
}

bool key_assign(draft *d, const char *text, fray_error *error)
{
    typed_key key;
    const node *value = key_read(d, "--set", text, &key, error) ? key_value(d, &key, error) : NULL;
    return value && draft_set(d, &key.path, value, error);
}
