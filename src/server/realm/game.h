/* The adapter for the realm: one shared world under the `mmo` rules, behind /play realm. */
#pragma once

#include "server/server.h"

typedef struct realm_game realm_game;

/* Writes whichever of the realm's files the server's folder lacks, and reads them all. The world
 * itself is made when it is first needed. The content must outlive the game. */
realm_game *realm_game_open(server *host, const fray_content *content, uint64_t seed,
                            fray_error *error);

/* After its server. Accepts NULL. */
void realm_game_close(realm_game *game);

server_game realm_game_entry(realm_game *game);
