#include "server/practice/bot_command.h"

#include "core/text.h"
#include "server/chat.h"
#include "server/practice/round.h"
#include "wire/command_packets.h"

#define USAGE "/bot spawn [difficulty], /bot remove or /bot difficulty [difficulty]"

typedef enum verb {
    VERB_SPAWN,
    VERB_REMOVE,
    VERB_DIFFICULTY,
    VERB_COUNT,
} verb;

static const char *const command_names[] = {"bot", NULL};
static const char *const verb_names[] = {"spawn", "remove", "difficulty", NULL};

static bool takes_difficulty(verb action)
{
    return action != VERB_REMOVE;
}

enum { MOST_WORDS = 1 + VERB_COUNT * (1 + DIFFICULTY_COUNT) };

/* Returns how many there are. */
static int list_words(command_word words[MOST_WORDS])
{
    int count = 0;
    words[count++] = (command_word){command_names[0], 0, false};
    for (verb action = 0; action < VERB_COUNT; action++) {
        words[count++] = (command_word){verb_names[action], 1, true};
        for (int level = 0; takes_difficulty(action) && level < DIFFICULTY_COUNT; level++)
            words[count++] = (command_word){difficulty_names[level], 2, true};
    }
    return count;
}

void bot_command_declare(packet_stream *out)
{
    command_word words[MOST_WORDS];
    send_commands(out, words, list_words(words));
}

void bot_command_complete(packet_stream *out, const client_question *question)
{
    command_word words[MOST_WORDS];
    send_completions(out, words, list_words(words), question);
}

/* The word's place among `names`, or -1 after telling the player what they may have meant. */
static int look_up(bout *b, const char *what, const char *word, const char *const *names)
{
    int index = name_index(word, names);
    if (index < 0) {
        name_hint hint = name_hint_for(word);
        name_hint_offer_all(&hint, names);
        chat_tell(b->client, TEXT_RED, "Unknown %s '%s'%s", what, word, name_hint_text(&hint));
    }
    return index;
}

static void carry_out_verb(bout *b, verb action)
{
    const char *name = b->hall->bot_identity.name;
    const char *level = difficulty_names[b->level];
    if (action == VERB_SPAWN) {
        round_call_bot(b);
        chat_tell(b->client, TEXT_GRAY, "%s joins on %s. /bot remove ends the fight.", name, level);
    } else if (action == VERB_DIFFICULTY) {
        chat_tell(b->client, TEXT_GRAY, "The difficulty is %s.", level);
    } else if (b->wants_bot) {
        round_dismiss_bot(b);
        chat_tell(b->client, TEXT_GRAY, "%s was removed.", name);
    } else {
        chat_tell(b->client, TEXT_RED, "There is no bot to remove. /bot spawn calls one.");
    }
}

void bot_command_run(bout *b, const char *line)
{
    enum { COMMAND, VERB, LEVEL, ONE_TOO_MANY, WORDS };
    char words[WORDS][WORD_SIZE] = {""};
    int count = 0;
    while (count < WORDS && text_next_word(&line, words[count]))
        count++;

    if (!nearest_name(words[COMMAND], command_names)) {
        chat_tell(b->client, TEXT_RED, "Unknown command '%s'. Type " USAGE ".", words[COMMAND]);
        return;
    }
    if (look_up(b, "command", words[COMMAND], command_names) < 0)
        return;
    int action = count > VERB ? look_up(b, "action", words[VERB], verb_names) : VERB_COUNT;
    if (action < 0)
        return;
    if (action == VERB_COUNT || count > (takes_difficulty(action) ? ONE_TOO_MANY : LEVEL)) {
        chat_tell(b->client, TEXT_RED, "Type " USAGE ".");
        return;
    }
    if (count > LEVEL) {
        int level = look_up(b, "difficulty", words[LEVEL], difficulty_names);
        if (level < 0)
            return;
        round_set_level(b, level);
    }
    carry_out_verb(b, action);
}
