#include "content/content.h"

#include "content/builtin.h"
#include "content/document.h"
#include "content/schema.h"
#include "core/text.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct gathering {
    fray_content *content;
    fray_error *error;
    int files_seen;
} gathering;

/* Several rule sets may have a table of one name. It belongs to whichever knows most of its
 * entries. Returns -1 if none has it. */
static int owner_of(const node *tree, const node *key, const node *table)
{
    int owner = -1;
    int most = -1;
    for (size_t i = 0; i < tree->count; i++) {
        const node *theirs = node_get(tree->values[i], key->text);
        int known = 0;
        for (size_t k = 0; table->kind == NODE_MAP && k < table->count; k++)
            known += node_find(theirs, table->keys[k]->text) >= 0;
        if (theirs && known > most) {
            owner = (int)i;
            most = known;
        }
    }
    return owner;
}

static bool check_rule_set(const node *tree, const node *key, const node *value, fray_error *error)
{
    if (node_find(tree, key->text) >= 0)
        return true;
    int owner = owner_of(tree, key, value);
    if (owner >= 0)
        return error_at(error, key->at, "'%s' belongs under a rule set; put it under '%s:'",
                        key->text, tree->keys[owner]->text);
    name_hint hint = name_hint_for(key->text);
    for (size_t i = 0; i < tree->count; i++)
        name_hint_offer(&hint, tree->keys[i]->text);
    return error_at(error, key->at, "unknown rule set '%.80s'%s", key->text, name_hint_text(&hint));
}

const node *content_override(region *memory, const node *tree, const node *document,
                             fray_error *error)
{
    if (document->kind != NODE_MAP && document->kind != NODE_NULL) {
        reader_expected(&(reader){.error = error}, document, "'key: value' pairs");
        return NULL;
    }
    for (size_t i = 0; i < document->count; i++)
        if (!check_rule_set(tree, document->keys[i], document->values[i], error))
            return NULL;
    return node_merge(memory, tree, document, error);
}

bool content_add_document(fray_content *content, const node *document, fray_error *error)
{
    if (content->override_count == MAX_OVERRIDE_FILES)
        return error_at(error, document->at, "at most %d files may override the content",
                        MAX_OVERRIDE_FILES);
    content->overrides[content->override_count++] = document;
    content->tree = content_override(&content->memory, content->tree, document, error);
    return content->tree != NULL;
}

static bool add_file(gathering *g, const char *path)
{
    const node *document = document_load(&g->content->memory, path, g->error);
    return document && content_add_document(g->content, document, g->error);
}

static bool is_yaml(const char *name)
{
    static const char *const endings[] = {".yml", ".yaml", NULL};
    const char *ending = strrchr(name, '.');
    return ending && name_index(ending, endings) >= 0;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* Not alphasort, whose order depends on the locale. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool add_folder(gathering *g, const char *folder, int depth);

// NOLINTBEGIN(misc-no-recursion): MAX_OVERRIDE_FOLDER_DEPTH bounds it

static bool add_entry(gathering *g, const char *folder, const char *name, int depth)
{
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = region_take(&g->content->memory, size, 1);
    if (!path)
        return error_out_of_memory(g->error);
    snprintf(path, size, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    if (++g->files_seen > MAX_OVERRIDE_FILES)
        return error_at(g->error, (place){.file = path},
                        "a content folder may hold at most %d files", MAX_OVERRIDE_FILES);
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return add_folder(g, path, depth + 1);
    return !is_yaml(name) || add_file(g, path);
}

static bool add_folder(gathering *g, const char *folder, int depth)
{
    if (depth > MAX_OVERRIDE_FOLDER_DEPTH)
        return error_at(g->error, (place){.file = folder},
                        "content folders may be nested at most %d deep", MAX_OVERRIDE_FOLDER_DEPTH);
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, by_name);
    if (count < 0)
        return error_unreadable(g->error, "content folder", folder);
    bool added = true;
    for (int i = 0; i < count; i++) {
        added = added && add_entry(g, folder, entries[i]->d_name, depth);
        free(entries[i]);
    }
    free(entries);
    return added;
}

// NOLINTEND(misc-no-recursion)

bool content_add_folder(fray_content *content, const char *folder, fray_error *error)
{
    return add_folder(&(gathering){.content = content, .error = error}, folder, 0);
}

bool content_gather(fray_content *content, const char *folder, fray_error *error)
{
    region *memory = &content->memory;
    for (const builtin_file *file = builtin_files; file->path; file++) {
        const node *document = document_parse(memory, file->path, file->bytes, file->length, error);
        content->tree = document ? node_merge(memory, content->tree, document, error) : NULL;
        if (!content->tree)
            return false;
    }
    return !folder || content_add_folder(content, folder, error);
}
