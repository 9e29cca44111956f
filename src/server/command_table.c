#include "server/command_table.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "server/hub.h"

enum { MOST_COMPLETION_BYTES = 16 * 1024 };

bool command_next(const server *host, command_cursor *cursor)
{
    static const server_command *const own[] = {general_commands, access_commands, upkeep_commands};
    const int own_count = sizeof own / sizeof(const void *);
    if (cursor->command)
        cursor->command++;
    while (!cursor->command || !cursor->command->words) {
        int table = cursor->table++;
        if (table >= own_count + host->game_count)
            return false;
        cursor->game = table < own_count ? NULL : &host->games[table - own_count];
        cursor->command = table < own_count ? own[table] : cursor->game->commands;
    }
    return true;
}

const char *command_refusal(const command_cursor *at, const session *client)
{
    const server_command *command = at->command;
    if (!client)
        return command->audience < FOR_ANYONE ? "command.players-only" : NULL;
    if (command->audience == FOR_CONSOLE)
        return "command.console-only";
    if (command->permission && !player_may(client, command->permission))
        return "command.forbidden";
    bool is_there = client->game == at->game;
    return command->audience == FOR_GAME_PLAYERS && !is_there ? "command.elsewhere" : NULL;
}

int command_words_matched(const server_command *command, const char *line, const char **rest)
{
    const char *words = command->words;
    char wanted[WORD_SIZE];
    char typed[WORD_SIZE];
    int matched = 0;
    for (*rest = line; text_next_word(&words, wanted) && text_next_word(&line, typed) &&
                       names_match(wanted, typed);
         *rest = line)
        matched++;
    return matched;
}

command_cursor command_split(command_call *call, const char *line)
{
    command_cursor best = {0};
    const char *arguments = "";
    int best_score = 0;
    for (command_cursor at = {0}; command_next(call->host, &at);) {
        const char *rest;
        int matched = command_words_matched(at.command, line, &rest);
        /* Two games may share a name, and then the caller's own game has it. */
        int score = 2 * matched + !command_refusal(&at, call->client);
        if (matched == text_count_words(at.command->words) && score > best_score) {
            best = at;
            best_score = score;
            arguments = rest;
        }
    }
    call->command = best.command;
    if (best.game) {
        call->shared = best.game->shared;
        if (call->client && call->client->game == best.game)
            call->player = call->client->player;
    }
    call->rest = arguments;
    call->count = text_count_words(arguments);
    for (int i = 0; i < MAX_COMMAND_ARGUMENTS && i < call->count; i++)
        text_next_word(&arguments, call->arguments[i]);
    return best;
}

offers offers_for(const char *typed, bool completes)
{
    return (offers){
        .typed = typed, .match = -1, .hint = name_hint_for(typed), .completes = completes};
}

void offer_word(offers *out, const char *word)
{
    if (out->match < 0 && names_match(word, out->typed))
        out->match = out->count;
    out->count++;
    if (!out->completes) {
        name_hint_offer(&out->hint, word);
        if (out->hint.nearest == word) {
            snprintf(out->nearest, sizeof out->nearest, "%s", word);
            out->hint.nearest = out->nearest;
        }
    } else if (strncasecmp(word, out->typed, strlen(out->typed)) == 0 &&
               out->starts.length < MOST_COMPLETION_BYTES) {
        put_bytes(&out->starts, word, strlen(word) + 1);
    }
}

void offer_words(offers *out, const char *const *words)
{
    for (; *words; words++)
        offer_word(out, *words);
}

void offer_players(const command_call *call, int argument, offers *out)
{
    (void)argument;
    FOR_EACH_SESSION(other, &call->host->sessions)
        if (session_is_logged_in(other))
            offer_word(out, other->profile.name);
}

static bool word_after(const command_cursor *at, const command_call *call, const char *line,
                       int depth, char word[WORD_SIZE])
{
    const char *rest;
    const char *words = at->command->words;
    if (command_refusal(at, call->client) ||
        command_words_matched(at->command, line, &rest) < depth)
        return false;
    for (int i = 0; i <= depth; i++)
        if (!text_next_word(&words, word))
            return false;
    return true;
}

void offer_command_words(const command_call *call, const char *line, int depth, offers *out)
{
    char word[WORD_SIZE];
    char earlier_word[WORD_SIZE];
    for (command_cursor at = {0}; command_next(call->host, &at);) {
        bool is_new = word_after(&at, call, line, depth, word);
        for (command_cursor earlier = {0};
             is_new && command_next(call->host, &earlier) && earlier.command != at.command;)
            is_new = !word_after(&earlier, call, line, depth, earlier_word) ||
                     strcmp(word, earlier_word) != 0;
        if (is_new)
            offer_word(out, word);
    }
}

command_form command_form_of(const server_command *command)
{
    command_form form;
    snprintf(form.text, sizeof form.text, "/%s%s%s", command->words, command->usage ? " " : "",
             command->usage ? command->usage : "");
    return form;
}
