/* The content tree: data/ with a folder of overrides laid over it. Each top-level key is a rule
 * set's name, and that rule set's schema gives the branch its meaning. */
#pragma once

#include "content/node.h"

enum { MAX_OVERRIDE_FILES = 1000, MAX_OVERRIDE_FOLDER_DEPTH = 8 };

struct fray_content {
    region memory;
    const node *tree;
    const node *overrides[MAX_OVERRIDE_FILES]; /* each file's, in the order they were laid on */
    int override_count;
    const struct arena_importer *importer; /* of arenas that are not YAML; may be NULL */
    warning_sink warnings;
};

/* Fills in a zeroed `content`, without checking it against any schema. `folder` may be NULL. */
bool content_gather(fray_content *content, const char *folder, fray_error *error);

/* Lays the files in and below `folder` over the tree, again without checking it. */
bool content_add_folder(fray_content *content, const char *folder, fray_error *error);

/* Lays one document over the tree, likewise. It must last as long as the content. */
bool content_add_document(fray_content *content, const node *document, fray_error *error);

/* `tree` with one override document laid over it, or NULL. */
const node *content_override(region *memory, const node *tree, const node *document,
                             fray_error *error);
