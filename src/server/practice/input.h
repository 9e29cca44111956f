/* From what a client does to the engine's commands. */
#pragma once

#include "server/practice/bout.h"

void input_receive(bout *b, const client_packet *packet);

/* For a fighter who has just been seated: a client repeats nothing that it is still doing. */
void input_start_afresh(bout *b);

/* Before each step: passes on a move that was held back. */
void input_catch_up(bout *b);

/* The engine has moved the player. What the client has said of its place is forgotten, and so is
 * what it says until it has caught up. */
void input_follow_teleport(bout *b);

/* After each step: mends what the client and the engine have come to disagree on. */
void input_settle(bout *b);
