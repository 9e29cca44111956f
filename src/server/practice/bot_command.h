/* The chat command /bot. */
#pragma once

#include "server/practice/bout.h"

/* Sends the tree from which the client completes it. */
void bot_command_declare(bout *b);
void bot_command_complete(bout *b, const client_question *question);

/* `line` is what the player typed after the slash. */
void bot_command_run(bout *b, const char *line);
