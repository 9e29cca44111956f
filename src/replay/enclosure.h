/* The files that a scenario names, such as its arena's. A replay carries each byte for byte, so
 * any kind of file will do. */
#pragma once

#include "content/node.h"

#include <jansson.h>
#include <limits.h>

/* The keys of a scenario that may name a file. */
enum { ENCLOSED_ARENA, ENCLOSED_COMBAT, ENCLOSURE_KEYS };
extern const char *const enclosure_keys[ENCLOSURE_KEYS];

/* Whether the value of enclosure_keys[key] is a path. Accepts NULL. */
bool names_a_file(int key, const node *value);

/* {ending, base64}. A file past MAX_REPLAY_FILE_BYTES has no `base64`. NULL on an error. */
json_t *enclosure_json(const node *name, fray_error *error);

typedef struct unpacked_file {
    char folder[PATH_MAX - 32];
    char path[PATH_MAX];
} unpacked_file;

/* Writes it to a temporary folder, for the loaders to read as they did the first time. Remove it
 * whether or not this succeeds. */
bool enclosure_unpack(const json_t *file, unpacked_file *out, fray_error *error);

/* Accepts one that is all zeros. */
void enclosure_remove(const unpacked_file *unpacked);
