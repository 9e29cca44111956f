/* The chat command /bot. */
#pragma once

#include "server/practice/bout.h"

/* Sends the tree from which the client completes it. */
void bot_command_declare(packet_stream *out);
void bot_command_complete(packet_stream *out, const client_question *question);

/* `line` is what the player typed after the slash. */
void bot_command_run(bout *b, const char *line);
