/* Writes a replay as its game goes on. It plays the game again from the header and the commands,
 * so what it writes is known to follow from them.
 *
 * The first fault ends the recording, and later calls do nothing. What was written stays, as a
 * replay that is cut short, and recorder_close reports the fault. */
#pragma once

#include "replay/rerun.h"

typedef struct recorder recorder;

/* Takes over `header`, which may be NULL with `error` set. A path that ends in ".gz" is compressed.
 * NULL on an error. */
recorder *recorder_open(const char *path, json_t *header, rerun_origin origin,
                        const replay_narrator *narrator, fray_error *error);

/* Takes over `order`, which may be NULL if memory ran out. */
void recorder_obey(recorder *rec, json_t *order);

/* Step until the game has run that many ticks; or until it is over or waits for a person. */
void recorder_run_to(recorder *rec, int ticks);
void recorder_run_on(recorder *rec);

/* It is a fault if the real game, whose hash this is, has gone another way. */
void recorder_check(recorder *rec, uint64_t hash);

/* Puts all so far in the file, and closes that until there is more. */
void recorder_rest(recorder *rec);

/* Likewise, but keeps the file open. */
void recorder_flush(recorder *rec);

/* `ending` is NULL to leave the replay cut short. */
bool recorder_close(recorder *rec, const replay_ending *ending, fray_error *error);

/* Plays a scenario out under `seed`, and records it. */
bool record_fight(const char *path, const fray_scenario *scenario, uint64_t seed,
                  const replay_narrator *narrator, fray_error *error);
