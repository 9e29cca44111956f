/* `fray fight --coach`: the coach's report on each fighter of a PvP match. */
#pragma once

#include "fray/fray.h"

/* Plays the match for itself, and prints a table, or with `json` a line for each fighter. Returns
 * false if memory runs out. */
bool print_coaching(const fray_scenario *scenario, uint64_t seed, bool json);
