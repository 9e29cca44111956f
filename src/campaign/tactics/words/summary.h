/* A whole battle told to an onlooker: who is in it, each beat, and how it ends. */
#pragma once

#include "campaign/tactics/words/retelling.h"

void words_battle_opening(page *out, const cast *names, const battle *b);

/* Writes nothing for a beat with no sentence. */
void words_beat(page *out, const beat *told);

/* `winner` may be NULL. */
void words_battle_closing(page *out, const cast *names, const battle *b, const char *winner,
                          uint64_t seed);
