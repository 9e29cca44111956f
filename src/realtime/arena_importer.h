/* How a program gives the engine arenas that are not YAML. The engine itself has no importer. */
#pragma once

#include "realtime/content.h"

typedef struct arena_importer {
    const char *const *names; /* of the arenas that it builds; NULL-terminated */
    bool (*build)(reader *r, int index, arena *out);

    /* Whether the file is its own to read, and not plain YAML. */
    bool (*claims)(const char *path);
    bool (*read)(reader *r, const realtime_content *content, const char *path, arena *out);
} arena_importer;

/* NULL-terminated. */
extern const char *const schematic_endings[];

/* From the last '.' of the file's own name; empty if it has none. */
const char *file_ending(const char *path);

bool is_schematic_name(const char *path);
