/* A schematic and the YAML file beside it, to an arena. */
#pragma once

#include "arena/schematic_limits.h"
#include "realtime/arena_importer.h"

/* Whether it is named as a schematic of any format, or is the YAML beside a .schem. */
bool import_claims(const char *path);

/* `path` is either of the two files. */
bool import_arena(reader *r, const realtime_content *content, const char *path,
                  schematic_limits limits, arena *out);

bool is_yaml_name(const char *path);
