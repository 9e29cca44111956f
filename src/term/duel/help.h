/* The game's own lessons. */
#pragma once

#include "term/duel/completion.h"

/* With no topic, the first lesson. A verb stands for the topic that covers it. */
void duel_print_help(const duel_voice *v, const char *topic);
void duel_propose_topics(duel_completion *to);
