/* A replay as one web page that needs nothing else. The viewer itself is in web/replay/. */
#pragma once

#include "replay/reading.h"

/* Reads on from the header. Nothing is written at `path` unless the whole replay can be read. */
bool replay_write_page(replay_file *file, const char *path, fray_error *error);
