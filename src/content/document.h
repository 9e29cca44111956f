/* YAML text to a tree, within limits. libyaml does the decoding and the syntax; duplicate keys,
 * merge keys, aliases and the limits are handled here. */
#pragma once

#include "content/node.h"

enum {
    MAX_DOCUMENT_BYTES = 4 * 1024 * 1024,
    MAX_DOCUMENT_DEPTH = 32,
    MAX_DOCUMENT_VALUES = 1000000, /* with every alias expanded */
    MAX_DOCUMENT_ANCHORS = 1000,
};

/* Both return a tree that lives in `memory`, or NULL. An empty document is a NODE_NULL. */
const node *document_parse(region *memory, const char *name, const char *bytes, size_t length,
                           fray_error *error);
const node *document_load(region *memory, const char *path, fray_error *error);

/* For settings that owners paste snippets into: a top-level heading may come again, and is then
 * laid over the earlier one. */
const node *document_load_pasted(region *memory, const char *path, fray_error *error);

/* The file that a scalar names. A relative path starts from the folder of the scalar's own file. */
const char *document_path_named(region *memory, const node *name, fray_error *error);
const node *document_load_named(region *memory, const node *name, fray_error *error);
