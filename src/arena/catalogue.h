/* The arenas that a server can offer: the built-in ones, and an owner's folder of files. */
#pragma once

#include "arena/arena.h"
#include "bots/tuning.h"

enum {
    MAX_FOLDER_ARENAS = 32,
    MAX_ARENA_NAME_BYTES = 32,
};

typedef struct arena_listing {
    const char *name;         /* lower-case letters, digits and '_': a file's, without its ending */
    const node *source;       /* for pvp_venue.arena */
    const char *const *modes; /* that it allows, NULL-terminated; NULL for all */
    style suits;              /* the way of fighting that it was built for, or STYLE_PLAIN */
    bool built_in;
} arena_listing;

typedef struct arena_catalogue {
    region memory;
    /* Each can be hosted with ARENA_SEATS. Those built by code come first, then the content's, then
     * the folder's by name. A file takes the place of a built-in arena of its name. */
    LIST_OF(arena_listing) arenas;
    const node *lobby; /* for pvp_venue.arena: the folder's `lobby` file, or the built-in one */
    /* For the owner: each file that was left out and why, and each block that was replaced. */
    LIST_OF(fray_error) warnings;
} arena_catalogue;

/* `content` is from arena_content_load, and outlives the catalogue. `folder` may be NULL or not
 * exist. A bad file is a warning, so this fails only when memory runs out. Free it either way, and
 * after the scenarios made from it. */
bool arena_catalogue_load(arena_catalogue *out, const fray_content *content, const char *folder,
                          fray_error *error);
void arena_catalogue_free(arena_catalogue *catalogue);

bool arena_listing_allows(const arena_listing *listing, const bot_mode *mode);

/* For a player who has chosen none: the one that best suits the mode, or NULL if none allows it. */
const arena_listing *arena_catalogue_choice(const arena_catalogue *catalogue, const bot_mode *mode);
