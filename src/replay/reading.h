/* Reads a replay a line at a time, so that memory does not grow with its length. */
#pragma once

#include "core/error.h"

#include <jansson.h>

typedef struct replay_file replay_file;

/* Reads and checks the header. `path` must outlive it. NULL on an error. */
replay_file *replay_open(const char *path, fray_error *error);
void replay_close(replay_file *file);

json_t *replay_header(const replay_file *file);

/* Sets `line` to the next one, which lasts until the call after, or to NULL where the replay stops.
 * Every line has `frames`, a list of objects that each have a `tick`. */
bool replay_next(replay_file *file, json_t **line, fray_error *error);

/* These describe what has been read so far. A replay with no end was cut short. */
bool replay_has_ended(const replay_file *file);
int replay_latest_tick(const replay_file *file);
place replay_place(const replay_file *file);
