/* Running a command, and answering its caller. */
#include "server/command.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "server/chat.h"
#include "server/command_table.h"
#include "server/hub.h"

void command_reply_text(const command_call *call, const wire_text *text)
{
    FILE *console = call->host->log;
    if (call->client) {
        chat_show(call->client, text);
    } else if (console && text->length > 0) {
        fprintf(console, "%s\n", text->words);
        fflush(console);
    }
}

void command_reply(const command_call *call, const char *key, const blank *blanks)
{
    wire_text text = message_text(&call->host->words, key, blanks);
    command_reply_text(call, &text);
}

void command_reply_fault(const command_call *call, const char *key, const fray_error *error)
{
    command_reply(call, key, BLANKS(blank_words("fault", error_line_of(error).text)));
}

static void reply_unknown(const command_call *call, const char *key, const offers *known)
{
    const char *advice = "command.see-help";
    if (known->count > 0 && known->hint.choices_fit && !name_hint_is_close(&known->hint))
        advice = "command.choices";
    else if (known->count > 0)
        advice = "command.did-you-mean";
    wire_text hint = message_text(&call->host->words, advice,
                                  BLANKS(blank_words("nearest", known->nearest),
                                         blank_words("choices", known->hint.choices)));
    command_reply(call, key,
                  BLANKS(blank_words("word", known->typed), blank_styled("hint", &hint)));
}

int command_choice(const command_call *call, int argument)
{
    offers known = offers_for(call->arguments[argument], false);
    call->command->offer(call, argument, &known);
    if (known.match < 0)
        reply_unknown(call, "command.unknown-word", &known);
    return known.match;
}

static bool refuse_number(const command_call *call, int argument, double min, double max)
{
    command_reply(call, "command.not-a-number",
                  BLANKS(blank_words("word", call->arguments[argument]),
                         blank_format("least", "%g", min), blank_format("most", "%g", max)));
    return false;
}

bool command_number(const command_call *call, int argument, double min, double max, double *out)
{
    return (text_to_number(call->arguments[argument], out) && *out >= min && *out <= max) ||
           refuse_number(call, argument, min, max);
}

bool command_integer(const command_call *call, int argument, int min, int max, int *out)
{
    double number = 0;
    if (!command_number(call, argument, min, max, &number))
        return false;
    *out = (int)number;
    return number == floor(number) || refuse_number(call, argument, min, max);
}

session *command_player(const command_call *call, int argument)
{
    const char *name = call->arguments[argument];
    session *found = server_find_player(call->host, name);
    if (!found)
        command_reply(call, "command.no-such-player", BLANKS(blank_words("player", name)));
    return found;
}

static bool takes_count(const server_command *command, int count)
{
    const char *usage = command->usage ? command->usage : "";
    int required = 0;
    int allowed = 0;
    for (char word[WORD_SIZE]; text_next_word(&usage, word);) {
        required += word[0] == '<';
        if (strcmp(word, "[reason...]") == 0)
            allowed = INT_MAX;
        else
            allowed = strstr(word, "...") ? MAX_COMMAND_ARGUMENTS : allowed + 1;
    }
    return count >= required && count <= allowed;
}

/* Answers a line that starts as some command does, and then goes its own way. Returns false if no
 * command goes on from where the line leaves off. */
static bool correct_words(const command_call *call, const char *line)
{
    int depth = 0;
    const char *rest = line;
    command_cursor nearest = {0};
    for (command_cursor at = {0}; command_next(call->host, &at);) {
        const char *after;
        int matched = command_words_matched(at.command, line, &after);
        if (matched > depth) {
            depth = matched;
            rest = after;
            nearest = at;
        }
    }
    char word[WORD_SIZE] = "";
    text_next_word(&rest, word);
    offers known = offers_for(word, false);
    offer_command_words(call, line, depth, &known);
    if (depth == 0 && !name_hint_is_close(&known.hint))
        known.count = 0;
    if (depth > 0 && known.count == 0)
        return false;
    if (*word || depth == 0) {
        reply_unknown(call, depth > 0 ? "command.unknown-word" : "command.unknown", &known);
    } else {
        const char *words = nearest.command->words;
        text_next_word(&words, word);
        command_list(call, word);
    }
    return true;
}

/* The first command that starts with the line's first word. */
static command_cursor find_family(const server *host, const char *line)
{
    command_cursor at = {0};
    for (const char *rest; command_next(host, &at);)
        if (command_words_matched(at.command, line, &rest) > 0)
            break;
    return at;
}

/* The usual log shows who used a privilege, and nothing that any player could fill it with. */
static void log_typing(const command_call *call, const char *line)
{
    const char *permission = call->command ? call->command->permission : NULL;
    bool is_privileged = permission && player_may(call->client, permission);
    server_log_at(call->host, is_privileged ? LEVEL_INFO : LEVEL_DEBUG, "%s typed /%s",
                  call->client->profile.name, line);
}

void command_run(server *host, session *client, const char *line)
{
    command_call call = {.host = host, .client = client};
    command_cursor at = command_split(&call, line);
    if (client)
        log_typing(&call, line);
    bool may_be_slip = !call.command || (call.count > 0 && !call.command->usage);
    if (may_be_slip && correct_words(&call, line))
        return;
    if (!call.command)
        at = find_family(host, line);

    const char *refusal = command_refusal(&at, client);
    const char *permission = at.command->permission;
    if (refusal)
        command_reply(&call, refusal,
                      BLANKS(blank_words("permission", permission ? permission : ""),
                             blank_words("game", at.game ? at.game->name : "")));
    else if (!call.command || !takes_count(call.command, call.count))
        command_reply(&call, "command.usage",
                      BLANKS(blank_words("usage", command_form_of(at.command).text)));
    else
        call.command->run(&call);
}

void command_list(const command_call *call, const char *word)
{
    int listed = 0;
    for (command_cursor at = {0}; command_next(call->host, &at);) {
        const char *rest;
        if (command_refusal(&at, call->client) ||
            (*word && command_words_matched(at.command, word, &rest) == 0))
            continue;
        char key[WORD_SIZE];
        snprintf(key, sizeof key, "help.%s", at.command->words);
        for (char *space; (space = strchr(key, ' '));)
            *space = '-';
        wire_text help = message_text(&call->host->words, key, NULL);
        command_reply(call, "command.help-line",
                      BLANKS(blank_words("usage", command_form_of(at.command).text),
                             blank_words("help", help.words)));
        listed++;
    }
    if (listed == 0) {
        offers none = offers_for(word, false);
        reply_unknown(call, "command.unknown", &none);
    }
}
