/* Keeps the client's picture of both fighters true to the engine's state, by sending what has
 * changed. Since it compares state, a refused command needs no undoing of its own. */
#pragma once

#include "server/practice/bout.h"

wire_place place_of_body(const body *of);

/* Everything about a fighter who has just been seated. */
void mirror_new_player(bout *b);
void mirror_new_bot(bout *b);
void mirror_remove_bot(bout *b);

void mirror_changes(bout *b);
