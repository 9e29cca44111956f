/* The commands of the server and of all its games as one list, for the files that run, complete
 * and list them. */
#pragma once

#include "server/command.h"

/* The server's own. */
extern const server_command general_commands[], access_commands[], upkeep_commands[];

/* Zero it to start. */
typedef struct command_cursor {
    int table;
    const server_command *command;
    const server_game *game; /* NULL for the server's own */
} command_cursor;

bool command_next(const server *host, command_cursor *cursor);

/* The message that says why this caller may not use the command, or NULL. */
const char *command_refusal(const command_cursor *at, const session *client);

/* Splits `line` into `call`, for the command that it starts with, whoever may use it. Without one,
 * `call->command` is NULL. Returns where that command is. */
command_cursor command_split(command_call *call, const char *line);

struct offers {
    const char *typed;
    int count;
    int match;      /* the place of the word that was typed, or -1 */
    name_hint hint; /* its `nearest` is a copy, since offered words need not last */
    char nearest[WORD_SIZE];
    bool completes;     /* collects the words that start with what was typed, in place of a hint */
    byte_buffer starts; /* each with its terminator */
};

offers offers_for(const char *typed, bool completes);

/* Offers the word that follows the first `depth` of `line` in each command open to the caller. */
void offer_command_words(const command_call *call, const char *line, int depth, offers *out);

/* How many of the command's first words `line` starts with. `rest` gets what follows them in it. */
int command_words_matched(const server_command *command, const char *line, const char **rest);

/* "/bot mode [mode]" */
typedef struct command_form {
    char text[2 * WORD_SIZE];
} command_form;

command_form command_form_of(const server_command *command);
