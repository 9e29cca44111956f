/* A challenger's standing on the ladder, in words. */
#pragma once

#include "campaign/duel/ladder.h"
#include "term/duel/prose.h"

/* A rung's place and its story. */
void duel_print_rung(const duel_voice *v, const duel_ladder *ladder, int rung, const char *lead);
void duel_print_ladder(const duel_voice *v, const duel_ladder *ladder);
void duel_print_prizes(const duel_voice *v, const duel_rung *rung);
void duel_print_skills(const duel_voice *v, const duel_ladder *ladder);

/* The skills that are now above those of `before`, if any. */
void duel_print_growth(const duel_voice *v, const duel_ladder *ladder, const duel_fighter *before);

/* Where everything is, by name, and the load that it makes for `f`. */
void duel_print_kit(const duel_voice *v, const duel_kit *kit, const duel_fighter *f);
void duel_print_chest(const duel_voice *v, const duel_kit *kit);
