/* Plays a replay's game again under today's rules, and compares the two. */
#pragma once

#include "replay/reading.h"

typedef struct replay_verdict {
    bool matches;
    int tick; /* the first that differs, or the last */

    /* Where they differ: "event", "hash", or a path into the scene, and the two sides of it. All
     * three are safe to print. */
    char what[128];
    char recorded[512], found[512];
} replay_verdict;

/* Reads on from the header. `builtin` has no overrides, and `more_overrides` is a folder or NULL.
 * Fails only if the replay cannot be read or run. */
bool replay_verify(replay_file *file, const fray_content *builtin, const char *more_overrides,
                   replay_verdict *out, fray_error *error);
