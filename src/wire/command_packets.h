/* Play packets that let a client complete commands. */
#pragma once

#include "wire/client_packet.h"
#include "wire/frame.h"

enum { COMMAND_ROOT = -1 };

typedef struct command_node {
    char word[32];
    int parent;       /* an index, or COMMAND_ROOT for the word after the slash */
    bool is_argument; /* takes the rest of the line, which the client asks the server to complete */
    bool completes_command;
} command_node;

/* The tree from which the client colours and completes commands. */
void send_commands(packet_stream *stream, const command_node *nodes, int count);

/* `words`, each with its terminator, could stand in the place of `last`, the end of what was typed.
 */
void send_completions(packet_stream *stream, const client_question *question, const char *last,
                      const byte_buffer *words);
