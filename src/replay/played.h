/* Recording the games that a person plays. Each move is in the file before its call returns. */
#pragma once

#include "replay/recorder.h"

struct action;
struct skirmish;

/* `player` is the fighter that duel_take_over was given. `snapshot` is that of a fight which is
 * being resumed, or NULL. */
recorder *record_duel(const char *path, const fray_scenario *scenario, uint64_t seed, int player,
                      json_t *snapshot, const replay_narrator *narrator, fray_error *error);
void record_duel_move(recorder *rec, const char *words);

/* A battle that skirmish_begin has just made from the origin's scenario; or, with no scenario, any
 * battle that has nothing to undo, as it stands now. */
recorder *record_skirmish(const char *path, rerun_origin origin, uint64_t seed,
                          const struct skirmish *fight, fray_error *error);

/* An action that the rules took, or NULL for an undo. */
void record_skirmish_move(recorder *rec, const struct action *taken);
