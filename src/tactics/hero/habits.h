/* Rules of thumb for everything in the pack but weapons. Each returns whether it has an errand. */
#pragma once

#include "tactics/hero/arms.h"

/* Fills the off hand: with a life-saver while low, and otherwise with a shield. */
bool habits_guard(const outlook *o, errand *out);

/* What comes before any blow: healing, taming, and getting ready for a hard fight. */
bool habits_first(const outlook *o, const arsenal *all, const reach *walk, errand *out);

/* Something for AP that no blow can use. */
bool habits_idle(const outlook *o, const arsenal *all, errand *out);

/* A way to enemies whom the hero cannot walk to or shoot at. */
bool habits_break_through(const outlook *o, const arsenal *all, errand *out);

/* The healing item that best fits what the hero lacks, or NONE. */
int habits_best_meal(const outlook *o);

/* The tile in range on which an area that spares nobody catches the most enemies and the fewest
 * friends. Returns by how many. */
int habits_best_splash(const battle *b, int slot, tile *at);

/* Feeding a wild animal that is within the walk. */
bool habits_tame(const outlook *o, const reach *walk, errand *out);
