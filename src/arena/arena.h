/* The arenas that the program adds to the engine's: those built by code, and WorldEdit schematics.
 * docs/arenas.md describes both. */
#pragma once

#include "arena/schematic_limits.h"
#include "realtime/content.h"

/* The built-in lobby. It is no place to fight, so no catalogue lists it. */
#define LOBBY_NAME "lobby"

enum { ARENA_SEATS = 4 }; /* one against three */

/* As fray_content_load. Under this content, a scenario's or a pvp_venue's `arena` may also be the
 * name of a built arena, or the path of a .schem. */
fray_content *arena_content_load(const char *override_folder, fray_error *error);

/* The same content, under which schematics have these limits and not the usual ones. It lies in the
 * reader's memory, and `content` must outlive it. */
const fray_content *arena_content_within(reader *r, const fray_content *content,
                                         schematic_limits limits);

/* An empty match's scenario in the arena of that name or path, which must outlive it. Warnings go
 * to `warnings`, and not to the content's own handler. */
fray_scenario *arena_try(const fray_content *content, const char *source, int seats,
                         warning_sink warnings, fray_error *error);

/* From the middle of a floor: the lone fighter's spawn, the one facing it, and two beside that. */
vec3 standard_spawn_offset(int seat);
