/* A whole server, put together from its folder: the config, the logic, and every game. */
#pragma once

#include "server/config.h"
#include "server/realm/game.h"
#include "server/tactics/game.h"

typedef struct assembly_parts {
    const fray_content *content; /* from arena_content_load */
    const char *folder;
    FILE *log, *warnings;                   /* the first may be NULL */
    uint64_t seed;                          /* for all of the games' dice */
    const struct replay_narrator *narrator; /* of recorded rounds; may be NULL */
} assembly_parts;

typedef struct assembly {
    server_config config;
    server *logic;
    practice hall;
    realm_game *vale;
    tactics_game *tables;
} assembly;

/* Writes whichever of the owner's files are missing. `whole` must stay where it is, and the parts
 * must outlive it. Close it either way. */
bool assembly_open(assembly *whole, assembly_parts parts, fray_error *error);

/* False if some players' progress could not be saved. */
bool assembly_close(assembly *whole, fray_error *error);
