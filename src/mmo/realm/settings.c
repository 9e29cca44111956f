/* The five files that an owner edits, laid over the content. */
#include "mmo/realm/realm.h"

#include "content/builtin.h"
#include "content/content.h"
#include "content/document.h"
#include "core/text.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

const char *const realm_file_names[REALM_FILES] = {"combat.yml", "realm.yml", "mobs.yml",
                                                   "areas.yml", "spawns.yml"};
static const char *const headings[REALM_FILES] = {"combat", "realm", "mobs", "areas", "spawns"};

/* The built-in file, less its `mmo:` line and the indentation under that. */
char *realm_default_file(realm_file which)
{
    char path[32];
    snprintf(path, sizeof path, "data/mmo/%s", realm_file_names[which]);
    const builtin_file *file = builtin_files;
    while (strcmp(file->path, path) != 0)
        file++;
    char *text = calloc(file->length + 1, 1);
    bool indented = false;
    for (size_t at = 0, length = 0; text && at < file->length;) {
        const char *line = file->bytes + at;
        const char *end = memchr(line, '\n', file->length - at);
        size_t size = end ? (size_t)(end - line) + 1 : file->length - at;
        size_t skipped = indented && line[0] == ' ' ? 2 : 0;
        if (strncmp(line, "mmo:", 4) == 0) {
            skipped = size;
            indented = true;
        }
        memcpy(text + length, line + skipped, size - skipped);
        length += size - skipped;
        at += size;
    }
    return text;
}

static void keep_warning(const fray_error *warning, void *context)
{
    realm_settings *settings = context;
    if (settings->warning_count < MAX_REALM_WARNINGS)
        settings->warnings[settings->warning_count++] = *warning;
}

const fray_error *realm_settings_warning(const realm_settings *settings, size_t index)
{
    return index < settings->warning_count ? &settings->warnings[index] : NULL;
}

/* What a file has under its heading. The heading may be left off, or be under `mmo:`. */
static const node *body_of(const node *document, const char *heading)
{
    if (document && document->count == 1 && node_get(document, "mmo"))
        document = node_get(document, "mmo");
    return document && document->count == 1 && node_get(document, heading)
               ? node_get(document, heading)
               : document;
}

/* Areas are replaced whole, so that one can be deleted. */
static const node *with_own_files(reader *r, const node *branch, const node *const *documents)
{
    node *merged = node_new_map(r->memory, branch->at, branch->count);
    if (!merged) {
        error_out_of_memory(r->error);
        return NULL;
    }
    for (size_t i = 0; i < branch->count; i++) {
        const node *value = branch->values[i];
        for (realm_file file = REALM_LAND_FILE; value && file < REALM_FILES; file++) {
            if (!documents[file] || !names_match(branch->keys[i]->text, headings[file]))
                continue;
            const node *own = body_of(documents[file], headings[file]);
            if (file == REALM_AREAS_FILE)
                value = own;
            else if (!node_is_absent(own))
                value = node_merge(r->memory, value, own, r->error);
        }
        if (!value)
            return NULL;
        node_append(merged, branch->keys[i], value);
    }
    return merged;
}

static bool compile(realm_settings *settings, const node *const *documents, fray_error *error)
{
    reader r = {&settings->memory, error, .warnings = {keep_warning, settings}};
    mmo_content *content = reader_take(&r, 1, sizeof *content);
    const node *branch =
        content ? mmo_content_branch(r.memory, settings->source->tree, error) : NULL;
    branch = branch ? with_own_files(&r, branch, documents) : NULL;
    if (!branch || !mmo_content_read(&r, branch, content))
        return false;
    settings->combat = mmo_settings_read(&r, content->combat, documents[REALM_COMBAT_FILE]);
    return settings->combat && realm_plan_read(&r, content, &settings->plan);
}

/* Checks a file's `version`, which stands beside its heading, and leaves it out. combat.yml has
 * its own, under the heading. */
static bool take_version(region *memory, const node **document, fray_error *error)
{
    static const field no_fields[] = {{0}};
    static const schema head_schema = {.fields = no_fields, .version = 1};
    const node *whole = *document;
    if (!whole || !node_get(whole, "version"))
        return true;
    node *head = node_new_map(memory, whole->at, whole->count);
    node *rest = node_new_map(memory, whole->at, whole->count);
    if (!head || !rest)
        return error_out_of_memory(error);
    for (size_t i = 0; i < whole->count; i++)
        node_append(names_match(whole->keys[i]->text, "version") ? head : rest, whole->keys[i],
                    whole->values[i]);
    *document = rest;
    return schema_read(&(reader){.memory = memory, .error = error}, &head_schema, head, &(char){0});
}

/* Leaves `document` NULL if there is no such file. */
static bool load_file(region *memory, const char *folder, realm_file file, const node **document,
                      fray_error *error)
{
    size_t size = strlen(folder) + strlen(realm_file_names[file]) + 2;
    char *path = region_take(memory, size, 1);
    if (!path)
        return error_out_of_memory(error);
    snprintf(path, size, "%s/%s", folder, realm_file_names[file]);
    if (access(path, F_OK) != 0 && errno == ENOENT)
        return true;
    *document = document_load(memory, path, error);
    return *document != NULL;
}

static realm_settings *gather(const fray_content *content, const char *folder,
                              const char *const *texts, fray_error *error)
{
    realm_settings *settings = calloc(1, sizeof *settings);
    if (!settings) {
        error_out_of_memory(error);
        return NULL;
    }
    settings->source = content;
    const node *documents[REALM_FILES] = {0};
    bool valid = true;
    for (realm_file file = 0; valid && file < REALM_FILES; file++) {
        if (folder) {
            valid = load_file(&settings->memory, folder, file, &documents[file], error);
        } else if (texts && texts[file]) {
            documents[file] = document_parse(&settings->memory, realm_file_names[file], texts[file],
                                             strlen(texts[file]), error);
            valid = documents[file] != NULL;
        }
        if (valid && file != REALM_COMBAT_FILE)
            valid = take_version(&settings->memory, &documents[file], error);
    }
    if (valid && compile(settings, documents, error))
        return settings;
    realm_settings_free(settings);
    return NULL;
}

realm_settings *realm_settings_load(const fray_content *content, const char *folder,
                                    fray_error *error)
{
    return gather(content, folder, NULL, error);
}

realm_settings *realm_settings_parse(const fray_content *content,
                                     const char *const texts[REALM_FILES], fray_error *error)
{
    return gather(content, NULL, texts, error);
}

bool realm_settings_share_land(const realm_settings *a, const realm_settings *b)
{
    return a->plan.land.digest == b->plan.land.digest;
}

void realm_settings_free(realm_settings *settings)
{
    if (settings)
        region_free(&settings->memory);
    free(settings);
}
