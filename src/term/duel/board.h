/* What the player is shown at each turn: both bodies, the distance, and everyone's timing. */
#pragma once

#include "term/duel/prose.h"

void duel_print_board(const duel_voice *v, const duel_world *w);

/* The ticks from now during which a dodge or a block, begun now, would hold. */
typedef struct duel_window {
    int from, to;
} duel_window;

duel_window duel_guard_window(const duel_world *w, const duel_fighter *f, duel_verb guard);

/* A bare hand, while the other holds a weapon. Its blows are not worth listing. */
bool duel_is_last_resort(const duel_content *content, const duel_fighter *f, int hand);
