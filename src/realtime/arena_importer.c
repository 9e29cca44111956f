#include "realtime/arena_importer.h"

#include "core/text.h"

#include <string.h>

/* Only a .schem can be read. The others are known only so that the error can say what to do. */
const char *const schematic_endings[] = {".schem",     ".SCHEM", ".schematic",
                                         ".litematic", ".nbt",   NULL};

const char *file_ending(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : path + strlen(path);
}

bool is_schematic_name(const char *path)
{
    return name_index(file_ending(path), schematic_endings) >= 0;
}
