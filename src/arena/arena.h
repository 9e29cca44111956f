/* The arenas that the program adds to the engine's: those built by code, and WorldEdit schematics.
 * docs/arenas.md describes both. */
#pragma once

#include "realtime/content.h"

/* The built-in lobby. It is no place to fight, so no catalogue lists it. */
#define LOBBY_NAME "lobby"

/* As fray_content_load. Under this content, wherever an arena is named (a scenario's `arena`, a
 * pvp_venue, fray_check_file), the name may also be a built arena's or the path of a .schem.
 *
 * What a schematic lost on the way in is in pvp_setup_of(scenario)->stage.warnings. */
fray_content *arena_content_load(const char *override_folder, fray_error *error);
