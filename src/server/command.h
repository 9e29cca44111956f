/* Commands, from chat and from the console: tables of them, and what their functions may call. */
#pragma once

#include "core/text.h"
#include "server/server.h"

enum { MAX_COMMAND_ARGUMENTS = 12 };

typedef struct command_call {
    server *host;
    session *client; /* NULL for the console */
    void *shared;    /* of the game whose command it is */
    void *player;    /* NULL unless the caller is in that game */
    const struct server_command *command;
    const char *rest; /* the arguments as they were typed */
    int count;
    char arguments[MAX_COMMAND_ARGUMENTS][WORD_SIZE]; /* empty beyond `count` */
} command_call;

/* Takes the words that an argument may be. */
typedef struct offers offers;
void offer_word(offers *out, const char *word);
void offer_words(offers *out, const char *const *words);

typedef enum command_audience {
    FOR_GAME_PLAYERS, /* those in the command's own game */
    FOR_PLAYERS,
    FOR_ANYONE,
    FOR_CONSOLE,
} command_audience;

/* /help describes it with the message `help.` and its words joined by `-`. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): tables read best in this order */
typedef struct server_command {
    const char *words; /* "bot mode". The entry with the most words that match is run */
    /* "<slot> [item] [enchantment...]", which also gives how many may follow. A "[reason...]" may
     * be of any length, and is read from `rest`. */
    const char *usage;
    void (*run)(const command_call *call);
    /* For completion, and for command_choice. The earlier arguments are in `call`. May be NULL. */
    void (*offer)(const command_call *call, int argument, offers *out);
    command_audience audience;
    int detail;             /* for a function that serves several commands */
    const char *permission; /* one of permission_nodes, or NULL */
} server_command;

/* To the player's chat, or to the console. */
void command_reply(const command_call *call, const char *key, const blank *blanks);
void command_reply_text(const command_call *call, const wire_text *text);

/* Replies with a message whose %fault% is "file:line:column: message". */
void command_reply_fault(const command_call *call, const char *key, const fray_error *error);

/* Each of these reads one argument, and tells the caller if it is wrong. The first gives its place
 * among the words that the command offers for it, or -1. */
int command_choice(const command_call *call, int argument);
bool command_number(const command_call *call, int argument, double min, double max, double *out);
bool command_integer(const command_call *call, int argument, int min, int max, int *out);
session *command_player(const command_call *call, int argument);

/* An `offer` of the names of those who are online. */
void offer_players(const command_call *call, int argument, offers *out);

/* Runs a line, without its slash, as a menu or a hotbar item may. `client` is NULL for the console.
 */
void command_run(server *host, session *client, const char *line);

/* Sends the tree of the commands that a client may use. */
void command_declare(session *client);
void command_complete(session *client, const client_question *question);

/* Tells the caller of each command that they may use, or only of those that start with `word`. */
void command_list(const command_call *call, const char *word);
