/* A server's players: one JSON document for each player and game, which each game versions itself.
 * One thread makes all of these calls, and none of them waits for the database, since the store has
 * a thread of its own. Whatever fails there is kept, and tried again. */
#pragma once

#include "store/profile_table.h"

typedef struct profile_store profile_store;
typedef struct profile_request profile_request;

profile_store *profiles_open(const profile_source *source, fray_error *error);

/* Goes on trying for a few seconds. False if something is unwritten even then, which is left in the
 * source's `unsaved_file` for the next profiles_open. Accepts NULL. */
bool profiles_close(profile_store *store, fray_error *error);

/* Asks for all of a player's documents, as of every write so far on any server. The player is then
 * this server's until profiles_release. NULL when out of memory. */
profile_request *profiles_ask(profile_store *store, const char *player);

/* False until the answer is there. Then the request is spent, and the caller has an object of the
 * documents by game, or NULL and the reason. */
bool profiles_answer(profile_store *store, profile_request *request, json_t **documents,
                     fray_error *error);

/* Lets other servers have the player, once all is written. `unspent` is their request, or NULL. */
void profiles_release(profile_store *store, const char *player, profile_request *unspent);

/* The ticket of a write that memory ran out for. */
#define PROFILE_NEVER_STORED UINT64_MAX

/* Copies the document, in the place of any that still waits for this player and game. Returns a
 * ticket, which has been written once it, or a later one for them, is on the disk. */
uint64_t profiles_write(profile_store *store, const char *player, const char *game,
                        const json_t *document);
bool profiles_have_written(profile_store *store, const char *player, uint64_t ticket);

/* The players who have logged in on another server and should be released, as the keys of an object
 * that the caller then owns; or NULL. */
json_t *profiles_take_wanted(profile_store *store);

/* True once each time that the database starts to fail, fails in a new way, or works again; and
 * once if opening found an `unsaved_file`. */
bool profiles_take_news(profile_store *store, fray_error *news);
bool profiles_are_failing(profile_store *store);

/* Blocks until all that waits has been tried once more. */
void profiles_await(profile_store *store);

/* From now on the store works only during that call, and as it closes. */
void profiles_pace(profile_store *store);
