/* The public calls that load and check files. This is the one place that knows every rule set. */
#include "api/load.h"

#include "content/content.h"
#include "content/document.h"
#include "content/print.h"
#include "core/text.h"
#include "duel/rules.h"
#include "mmo/rules.h"
#include "pvp/rules.h"
#include "tactics/rules.h"

static const ruleset *const rulesets[] = {&pvp_rules, &mmo_rules, &tactics_rules, &duel_rules,
                                          NULL};

static const node *branch_for(reader *r, const ruleset *rules, const node *tree)
{
    return rules->gather_content ? rules->gather_content(r->memory, tree, r->error)
                                 : node_get(tree, rules->name);
}

static bool check_tree(const node *tree, warning_sink warnings, fray_error *error)
{
    region scratch = {0};
    bool valid = true;
    for (const ruleset *const *rules = rulesets; valid && *rules; rules++) {
        reader r = {.memory = &scratch, .error = error, .warnings = warnings};
        const node *branch = branch_for(&r, *rules, tree);
        valid = branch && (*rules)->check_content(&r, branch);
    }
    region_free(&scratch);
    return valid;
}

fray_content *fray_content_load(const char *override_folder, fray_error *error)
{
    fray_content *content = calloc(1, sizeof *content);
    if (!content) {
        error_out_of_memory(error);
        return NULL;
    }
    if (content_gather(content, override_folder, error) &&
        check_tree(content->tree, (warning_sink){0}, error))
        return content;
    fray_content_free(content);
    return NULL;
}

bool content_lay_over(fray_content *content, const char *folder, fray_error *error)
{
    return content_add_folder(content, folder, error) &&
           check_tree(content->tree, (warning_sink){0}, error);
}

void fray_content_on_warning(fray_content *content, fray_warning_handler *handler, void *context)
{
    content->warnings = (warning_sink){handler, context};
}

void fray_content_free(fray_content *content)
{
    if (content)
        region_free(&content->memory);
    free(content);
}

char *fray_content_yaml(const fray_content *content, const char *key, fray_error *error)
{
    return print_tree(content->tree, key, error);
}

static const ruleset *choose_rules(reader *r, const node *document)
{
    if (document->kind != NODE_MAP) {
        reader_expected(r, document, "a scenario, which starts with a line such as 'rules: pvp'");
        return NULL;
    }
    const node *name = node_get(document, "rules");
    if (node_is_absent(name)) {
        error_at(r->error, document->at, "'rules' is missing: add a line such as 'rules: pvp'");
        return NULL;
    }
    if (name->kind != NODE_SCALAR) {
        reader_expected(r, name, "the name of a rule set");
        return NULL;
    }
    name_hint hint = name_hint_for(name->text);
    for (const ruleset *const *rules = rulesets; *rules; rules++) {
        if (names_match(name->text, (*rules)->name))
            return *rules;
        name_hint_offer(&hint, (*rules)->name);
    }
    error_at(r->error, name->at, "unknown rules '%.80s'%s", name->text, name_hint_text(&hint));
    return NULL;
}

static bool compile(const fray_content *content, const node *document, fray_scenario *scenario,
                    fray_error *error)
{
    reader r = {.memory = &scenario->memory,
                .error = error,
                .importer = content->importer,
                .warnings = content->warnings};
    scenario->rules = document ? choose_rules(&r, document) : NULL;
    if (!scenario->rules)
        return false;
    scenario->content = content;
    scenario->document = document;
    /* The rule set's own heading may be left on, as it is in text pasted from `fray data`. */
    const char *heading = scenario->rules->name;
    const node *own = node_get(document, "content");
    if (node_get(own, heading) && own->count == 1)
        own = node_get(own, heading);
    const node *shared = branch_for(&r, scenario->rules, content->tree);
    const node *branch = shared ? node_merge(r.memory, shared, own, error) : NULL;
    return branch && scenario->rules->compile(&r, document, branch, scenario);
}

static fray_scenario *finish(const fray_content *content, const node *document,
                             fray_scenario *scenario, fray_error *error)
{
    if (compile(content, document, scenario, error))
        return scenario;
    fray_scenario_free(scenario);
    return NULL;
}

fray_scenario *scenario_from_document(const fray_content *content, const node *document,
                                      fray_error *error)
{
    fray_scenario *scenario = scenario_new(error);
    return scenario ? finish(content, document, scenario, error) : NULL;
}

fray_scenario *fray_scenario_load(const fray_content *content, const char *path, fray_error *error)
{
    fray_scenario *scenario = scenario_new(error);
    if (!scenario)
        return NULL;
    return finish(content, document_load(&scenario->memory, path, error), scenario, error);
}

fray_scenario *fray_scenario_parse(const fray_content *content, const char *name, const char *yaml,
                                   size_t length, fray_error *error)
{
    fray_scenario *scenario = scenario_new(error);
    if (!scenario)
        return NULL;
    const node *document =
        document_parse(&scenario->memory, name, length ? yaml : "", length, error);
    return finish(content, document, scenario, error);
}

static size_t count_scenario_keys(const node *document)
{
    size_t most = 0;
    for (const ruleset *const *rules = rulesets; *rules; rules++) {
        size_t known = schema_count_known((*rules)->scenario_schema, document);
        most = known > most ? known : most;
    }
    return most;
}

static size_t count_content_keys(const node *tree, const node *document)
{
    size_t known = 0;
    for (size_t i = 0; document->kind == NODE_MAP && i < document->count; i++) {
        const char *key = document->keys[i]->text;
        bool found = node_find(tree, key) >= 0;
        for (size_t k = 0; k < tree->count; k++)
            found |= node_find(tree->values[k], key) >= 0;
        known += found;
    }
    return known;
}

/* The rule set whose arenas know most of its keys, if that is more than `*most`; or NULL. */
static const ruleset *arena_rules(const node *document, size_t *most)
{
    const ruleset *best = NULL;
    for (const ruleset *const *rules = rulesets; *rules; rules++) {
        size_t known =
            (*rules)->arena_schema ? schema_count_known((*rules)->arena_schema, document) : 0;
        if (known > *most) {
            best = *rules;
            *most = known;
        }
    }
    return best;
}

/* A scenario has a `combat` too, but is never only that. */
static bool is_combat_settings(const node *document)
{
    static const char *const heading[] = {"combat", NULL};
    for (size_t i = 0; document->kind == NODE_MAP && i < document->count; i++)
        if (nearest_name(document->keys[i]->text, heading))
            return !node_get(document, "rules") && !node_get(document, "fighters");
    return false;
}

/* A file is taken for the kind that knows most of its keys, so that a misspelt key is reported as
 * such, and does not make it a file of another kind. */
static const char *check_document(const fray_content *content, const node *document,
                                  fray_scenario *scratch, fray_error *error)
{
    size_t as_scenario = count_scenario_keys(document);
    size_t as_arena = as_scenario;
    const ruleset *rules = arena_rules(document, &as_arena);
    size_t as_content = count_content_keys(content->tree, document);
    reader r = {.memory = &scratch->memory, .error = error};
    bool is_combat = is_combat_settings(document);
    if (!is_combat && rules && as_arena >= as_content)
        return rules->check_arena(&r, document, node_get(content->tree, rules->name)) ? "arena"
                                                                                      : NULL;
    if (!is_combat && as_content <= as_scenario)
        return compile(content, document, scratch, error) ? "scenario" : NULL;
    const node *tree = content_override(r.memory, content->tree, document, error);
    if (!tree || !check_tree(tree, content->warnings, error))
        return NULL;
    return is_combat && document->count == 1 ? "combat settings" : "content";
}

const char *fray_check_file(const fray_content *content, const char *path, fray_error *error)
{
    fray_scenario scratch = {0};
    const node *document = document_load(&scratch.memory, path, error);
    const char *kind = document ? check_document(content, document, &scratch, error) : NULL;
    region_free(&scratch.memory);
    return kind;
}
