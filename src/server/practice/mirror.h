/* Keeps the client's picture of the match true to the engine's state, by sending what has
 * changed. Since it compares state, a refused command needs no undoing of its own. */
#pragma once

#include "server/practice/bout.h"

wire_place place_of_body(const body *of);

/* For a client that has just joined or respawned, and so has made its player afresh. */
void mirror_forget_player(bout *b);

/* Everything about a fighter who has just been seated. */
void mirror_new_player(bout *b);
void mirror_new_bot(bout *b);
void mirror_remove_bot(bout *b);

void mirror_changes(bout *b);
