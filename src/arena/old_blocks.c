/* The changes were found by comparing minecraft-data's block lists, version by version. */
#include "arena/old_blocks.h"

#include "core/text.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { DATA_VERSION_1_13_2 = 1631 };

static const struct renaming {
    const char *was, *is;
    int last_data_version; /* for a name that another block has since taken */
} renamings[] = {
    {"sign", "oak_sign", INT_MAX},
    {"wall_sign", "oak_wall_sign", INT_MAX},
    {"stone_slab", "smooth_stone_slab", DATA_VERSION_1_13_2},
    {"grass_path", "dirt_path", INT_MAX},
    {"grass", "short_grass", INT_MAX},
    {"chain", "iron_chain", INT_MAX},
    /* Not renamed, but only plain air is empty to the rules that place and pour. */
    {"cave_air", "air", INT_MAX},
    {"void_air", "air", INT_MAX},
    {"structure_void", "air", INT_MAX},
};

static const char *present_name(const char *name, const char *properties, int data_version)
{
    for (size_t i = 0; i < sizeof renamings / sizeof *renamings; i++)
        if (names_match(name, renamings[i].was) && data_version <= renamings[i].last_data_version)
            return renamings[i].is;
    bool filled = strstr(properties, "level=") && !strstr(properties, "level=0");
    return filled && names_match(name, "cauldron") ? "water_cauldron" : name;
}

static bool set_old_property(block_state *state, const char *name, const char *value)
{
    if (block_set_property(state, name, value))
        return true;
    /* A wall's sides were true or false before they had heights. */
    if (names_match(value, "true") || names_match(value, "false"))
        return block_set_property(state, name, names_match(value, "true") ? "low" : "none");
    return names_match(block_type_of(*state)->name, "cauldron") && names_match(name, "level");
}

/* `text` starts at the '[', or is empty. */
static bool set_old_properties(const char *text, block_state *state)
{
    bool all_known = true;
    char name[WORD_SIZE];
    char value[WORD_SIZE];
    int used = 0;
    for (; sscanf(text, "%*1[[,] %127[^]=, ] = %127[^], ] %n", name, value, &used) == 2;
         text += used)
        all_known &= set_old_property(state, name, value);
    return all_known && (!*text || strcmp(text, "]") == 0 || strcmp(text, "[]") == 0);
}

block_match match_old_block(const char *text, int data_version, block_state *out)
{
    char name[WORD_SIZE];
    const char *properties = text + strcspn(text, "[");
    snprintf(name, sizeof name, "%.*s", (int)(properties - text), text);
    int index = table_find(block_types, block_type_count, sizeof *block_types,
                           present_name(name, properties, data_version));
    *out = (index < 0 ? block_type_named("stone") : &block_types[index])->default_state;
    if (index < 0)
        return MATCH_NONE;
    return set_old_properties(properties, out) ? MATCH_EXACT : MATCH_PARTIAL;
}
