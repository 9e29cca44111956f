#include "server/messages.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "assets/assets.h"
#include "content/document.h"
#include "core/text.h"

#define DEFAULTS_FOLDER "defaults/messages/"

static bool is_default(const builtin_file *file)
{
    return strncmp(file->path, DEFAULTS_FOLDER, sizeof DEFAULTS_FOLDER - 1) == 0;
}

void messages_write_defaults(byte_buffer *out)
{
    for (const builtin_file *file = asset_files; file->path; file++) {
        if (!is_default(file))
            continue;
        if (out->length > 0)
            put_u8(out, '\n');
        put_bytes(out, file->bytes, file->length);
    }
}

static const node *parse_defaults(region *memory, fray_error *error)
{
    const node *tree = NULL;
    for (const builtin_file *file = asset_files; file->path; file++) {
        if (!is_default(file))
            continue;
        const node *part = document_parse(memory, file->path, file->bytes, file->length, error);
        tree = part ? node_merge(memory, tree, part, error) : NULL;
        if (!tree)
            return NULL;
    }
    return tree;
}

static bool check_palette(const node *palette, fray_error *error)
{
    if (node_is_absent(palette))
        return true;
    if (palette->kind != NODE_MAP)
        return error_at(error, palette->at, "expected names with their colours");
    for (size_t i = 0; i < palette->count; i++) {
        const node *value = palette->values[i];
        if (value->kind != NODE_SCALAR || !markup_color(value->text, &(text_color){0}))
            return error_at(error, palette->keys[i]->at,
                            "expected a colour such as gold or '#FFAA00', in quotes, since # "
                            "starts a comment");
    }
    return true;
}

static bool report_unknown(const node *key, const node *defaults, fray_error *error)
{
    name_hint hint = name_hint_for(key->text);
    for (size_t i = 0; i < defaults->count; i++)
        name_hint_offer(&hint, defaults->keys[i]->text);
    return error_at(error, key->at, "unknown message '%.80s'%s", key->text, name_hint_text(&hint));
}

/* Below `placeholders`, an owner may name things that their own content adds. */
// NOLINTNEXTLINE(misc-no-recursion): documents have a depth limit
static bool check_branch(const node *branch, const node *defaults, const node *palette, bool open,
                         fray_error *error)
{
    if (!defaults || defaults->kind != NODE_MAP)
        return markup_check(branch, palette, defaults, error);
    if (branch->kind != NODE_MAP)
        return error_at(error, branch->at, "expected messages below this heading, such as '%s'",
                        defaults->keys[0]->text);
    for (size_t i = 0; i < branch->count; i++) {
        const node *key = branch->keys[i];
        const node *model = node_get(defaults, key->text);
        if (!model && !open)
            return report_unknown(key, defaults, error);
        if (branch->values[i] != palette &&
            !check_branch(branch->values[i], model, palette,
                          open || names_match(key->text, "placeholders"), error))
            return false;
    }
    return true;
}

static bool check_head(const node *tree, const node *defaults, fray_error *error)
{
    if (tree->kind != NODE_MAP)
        return error_at(error, tree->at, "expected messages, each as 'name: text'");
    const node *version = node_get(tree, "version");
    const char *newest = node_get(defaults, "version")->text;
    if (version->kind != NODE_SCALAR || strcmp(version->text, newest) != 0)
        return error_at(error, version->at, "this release of Fray reads version %s", newest);
    const node *prefix = node_get(tree, "prefix");
    return prefix->kind == NODE_SCALAR ||
           error_at(error, prefix->at, "expected one line of text, in quotes");
}

static const node *read_tree(region *memory, const char *path, fray_error *error)
{
    const node *defaults = parse_defaults(memory, error);
    const node *written = defaults && path ? document_load_pasted(memory, path, error) : defaults;
    const node *tree = written ? node_merge(memory, defaults, written, error) : NULL;
    /* The palette as written, since merging would pass over a colour that a # has hidden. */
    bool valid = tree && check_head(tree, defaults, error) &&
                 check_palette(node_get(written, "palette"), error) &&
                 check_branch(tree, defaults, node_get(tree, "palette"), false, error);
    return valid ? tree : NULL;
}

bool messages_load(messages *book, const char *path, fray_error *error)
{
    messages loaded = {0};
    loaded.tree = read_tree(&loaded.memory, path, error);
    if (!loaded.tree) {
        messages_free(&loaded);
        return false;
    }
    messages_free(book);
    *book = loaded;
    return true;
}

bool messages_check_file(const char *path, fray_error *error)
{
    messages book = {0};
    bool valid = messages_load(&book, path, error);
    messages_free(&book);
    return valid;
}

void messages_free(messages *book)
{
    region_free(&book->memory);
}

static const node *find_path(const node *branch, const char *key)
{
    while (branch && *key) {
        char step[WORD_SIZE];
        size_t length = strcspn(key, ".");
        snprintf(step, sizeof step, "%.*s", (int)length, key);
        branch = node_get(branch, step);
        key += length + (key[length] == '.');
    }
    return branch;
}

bool message_exists(const messages *book, const char *key)
{
    return find_path(book->tree, key) != NULL;
}

wire_text message_render(const messages *book, const node *source, const blank *blanks)
{
    wire_text text = {0};
    markup_render(&text, source,
                  (markup_scope){.palette = node_get(book->tree, "palette"),
                                 .prefix = node_get(book->tree, "prefix")->text,
                                 .blanks = blanks});
    return text;
}

wire_text message_text(const messages *book, const char *key, const blank *blanks)
{
    const node *source = find_path(book->tree, key);
    assert(source && source->kind != NODE_MAP);
    return source ? message_render(book, source, blanks) : text_of(TEXT_RED, key);
}

wire_text message_name(const messages *book, const char *section, const char *name)
{
    const node *source = node_get(find_path(book->tree, section), name);
    return source ? message_render(book, source, NULL) : text_of(TEXT_WHITE, name);
}

bool message_check(const messages *book, const node *source, const char *like, fray_error *error)
{
    return markup_check(source, node_get(book->tree, "palette"), find_path(book->tree, like),
                        error);
}
