/* Play packets that let a client complete commands. */
#pragma once

#include "wire/client_packet.h"
#include "wire/frame.h"

/* One word of a command. In a list of these, each follows the word that it comes after. */
typedef struct command_word {
    const char *word;
    int depth; /* 0 for the word after the slash */
    bool completes_command;
} command_word;

/* The tree from which the client completes commands. */
void send_commands(packet_stream *stream, const command_word *words, int count);

/* The words of that tree that could finish the last word of what was typed. */
void send_completions(packet_stream *stream, const command_word *words, int count,
                      const client_question *question);
