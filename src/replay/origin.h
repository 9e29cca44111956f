/* A replay's header, which holds all that its game was made from: the scenario, the overrides, any
 * files that it names, and the seed. */
#pragma once

#include "replay/rerun.h"

/* For a match of the scenario, hosted or not, that nobody plays at a terminal. NULL on an error. */
json_t *origin_header(rerun_origin origin, uint64_t seed, fray_error *error);

/* For a game at a terminal. `start` is the game's own account of it, and is taken over. */
json_t *origin_played_header(rerun_origin origin, const char *rules, uint64_t seed, json_t *start,
                             fray_error *error);

typedef struct rebuilt_origin {
    fray_content *content;
    fray_scenario *scenario;
} rebuilt_origin;

/* Compiles what a header holds, over the built-in content, which must outlive it. It reads no file
 * that the header names. `more_overrides`, a folder or NULL, is laid over the header's own. Free it
 * whether or not this succeeds. */
bool origin_rebuild(const json_t *header, const fray_content *builtin, const char *more_overrides,
                    rebuilt_origin *out, fray_error *error);
void origin_free(const rebuilt_origin *origin);
