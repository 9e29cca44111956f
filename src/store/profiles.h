/* A server's players, in SQLite: one JSON document for each player and game, which each game
 * versions itself. One thread makes all of these calls, and none of them waits for the disk, since
 * the store has a thread of its own. A write that fails is kept and tried again. */
#pragma once

#include "fray/fray.h"

#include <jansson.h>

typedef struct profile_store profile_store;
typedef struct profile_request profile_request;

profile_store *profiles_open(const char *path, fray_error *error);

/* Goes on trying for a few seconds. False if something is unwritten even then. Accepts NULL. */
bool profiles_close(profile_store *store, fray_error *error);

/* The ticket of a write that memory ran out for. */
#define PROFILE_NEVER_STORED UINT64_MAX

/* Copies the document, in the place of any that still waits for this player and game. Returns a
 * ticket, which has been written once it, or a later one for them, is on the disk. */
uint64_t profiles_write(profile_store *store, const char *player, const char *game,
                        const json_t *document);
bool profiles_have_written(profile_store *store, uint64_t ticket);

/* Asks for all of a player's documents, as of every write so far. NULL when out of memory. */
profile_request *profiles_ask(profile_store *store, const char *player);

/* False until the answer is there. Then the request is spent, and the caller has an object of the
 * documents by game, or NULL and the reason. */
bool profiles_answer(profile_store *store, profile_request *request, json_t **documents,
                     fray_error *error);

/* Gives a request up. Accepts NULL. */
void profiles_forget(profile_store *store, profile_request *request);

/* True once each time that writing starts to fail, fails in a new way, or works again. */
bool profiles_take_news(profile_store *store, fray_error *news);

/* Blocks until every request is answered, and every write has been tried. */
void profiles_await(profile_store *store);
