#include "server/practice/bot_command.h"

#include <stdio.h>

#include "core/text.h"
#include "server/chat.h"
#include "server/practice/round.h"
#include "wire/command_packets.h"

#define USAGE                                                                                      \
    "/bot spawn [difficulty], /bot remove, /bot difficulty [difficulty], /bot mode [mode] or "     \
    "/bot reset"

typedef enum verb {
    VERB_SPAWN,
    VERB_REMOVE,
    VERB_DIFFICULTY,
    VERB_MODE,
    VERB_RESET,
    VERB_COUNT,
} verb;

/* Content may define more. They can be typed, but are not offered. */
enum { MOST_OFFERED_MODES = 32 };

enum { MOST_WORDS = 1 + VERB_COUNT + 2 * DIFFICULTY_COUNT + MOST_OFFERED_MODES };

static const char *const command_names[] = {"bot", NULL};
static const char *const verb_names[] = {"spawn", "remove", "difficulty", "mode", "reset", NULL};

static bool takes_difficulty(verb action)
{
    return action == VERB_SPAWN || action == VERB_DIFFICULTY;
}

/* Returns how many there are. */
static int list_words(const bout *b, command_word words[MOST_WORDS])
{
    const bot_content *bots = &b->content->bots;
    int modes = (int)lesser((double)bots->modes.count, MOST_OFFERED_MODES);
    int count = 0;
    words[count++] = (command_word){command_names[0], 0, false};
    for (verb action = 0; action < VERB_COUNT; action++) {
        words[count++] = (command_word){verb_names[action], 1, true};
        for (int level = 0; takes_difficulty(action) && level < DIFFICULTY_COUNT; level++)
            words[count++] = (command_word){difficulty_names[level], 2, true};
        for (int mode = 0; action == VERB_MODE && mode < modes; mode++)
            words[count++] = (command_word){bots->modes.items[mode].name, 2, true};
    }
    return count;
}

void bot_command_declare(bout *b)
{
    command_word words[MOST_WORDS];
    send_commands(b->out, words, list_words(b, words));
}

void bot_command_complete(bout *b, const client_question *question)
{
    command_word words[MOST_WORDS];
    send_completions(b->out, words, list_words(b, words), question);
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

/* As look_up. Players say "crystal" for crystal_pvp. */
static const bot_mode *look_up_mode(bout *b, const char *word)
{
    const bot_content *bots = &b->content->bots;
    char in_full[WORD_SIZE + sizeof "_pvp"];
    snprintf(in_full, sizeof in_full, "%s_pvp", word);
    int index = TABLE_FIND(bots->modes, word);
    if (index < 0)
        index = TABLE_FIND(bots->modes, in_full);
    if (index >= 0)
        return &bots->modes.items[index];
    name_hint hint = name_hint_for(word);
    for (size_t i = 0; i < bots->modes.count; i++)
        name_hint_offer(&hint, bots->modes.items[i].name);
    chat_tell(b->client, TEXT_RED, "Unknown mode '%s'%s", word, name_hint_text(&hint));
    return NULL;
}

static void tell_mode(bout *b, const char *opening)
{
    if (b->gear == b->mode)
        chat_tell(b->client, TEXT_GRAY, "%s %s.", opening, b->mode->name);
    else
        chat_tell(
            b->client, TEXT_GRAY,
            "%s %s: techniques and supplies only. You both keep the gear of %s until /bot reset.",
            opening, b->mode->name, b->gear->name);
}

/* Says nothing of a mode that an owner has added. */
static void tell_summary(bout *b)
{
    static const struct {
        const char *mode, *text;
    } summaries[] = {
        {"none", "A plain opponent with a sword and a shield, who likes to crit."},
        {"sword", "Spacing, strafing and sprint resets, with nothing to heal with."},
        {"pot_pvp", "Splash potions and golden apples: outlast the other's supply."},
        {"uhc", "Axe against shield, with webs, lava, water and golden apples."},
        {"crystal_pvp", "Crystals, anchors, obsidian, pearls and totems."},
        {"mace_pvp", "Get above the other with wind charges and pearls, then smash."},
        {"boxing", "No hit hurts, and each one counts."},
    };
    int index = table_find(summaries, sizeof summaries / sizeof *summaries, sizeof *summaries,
                           b->mode->name);
    if (index >= 0)
        chat_tell(b->client, TEXT_GRAY, "%s", summaries[index].text);
}

static void run_mode(bout *b, const char *word)
{
    const bot_mode *mode = *word ? look_up_mode(b, word) : b->mode;
    if (!mode)
        return;
    round_set_mode(b, mode);
    tell_mode(b, *word ? "Mode set to" : "The mode is");
    tell_summary(b);
}

static void run_remove(bout *b)
{
    if (!b->wants_bot) {
        chat_tell(b->client, TEXT_RED, "There is no bot to remove. /bot spawn calls one.");
        return;
    }
    round_dismiss_bot(b);
    chat_tell(b->client, TEXT_GRAY, "%s was removed.", b->hall->bot_identity.name);
}

/* `argument` is empty if none was typed. */
static void run_verb(bout *b, verb action, const char *argument)
{
    if (takes_difficulty(action) && *argument) {
        int level = look_up(b, "difficulty", argument, difficulty_names);
        if (level < 0)
            return;
        round_set_level(b, level);
    }
    const char *level = difficulty_names[b->level];
    switch (action) {
    case VERB_SPAWN:
        round_call_bot(b);
        chat_tell(b->client, TEXT_GRAY, "%s joins on %s, in %s mode. /bot remove ends the fight.",
                  b->hall->bot_identity.name, level, b->mode->name);
        break;
    case VERB_DIFFICULTY:
        chat_tell(b->client, TEXT_GRAY, "The difficulty is %s.", level);
        break;
    case VERB_MODE:
        run_mode(b, argument);
        break;
    case VERB_RESET:
        round_reset(b);
        tell_mode(b, "Reset to the kit of");
        break;
    default:
        run_remove(b);
    }
}

void bot_command_run(bout *b, const char *line)
{
    enum { COMMAND, VERB, ARGUMENT, ONE_TOO_MANY, WORDS };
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
    bool takes_argument = takes_difficulty(action) || action == VERB_MODE;
    if (action == VERB_COUNT || count > (takes_argument ? ONE_TOO_MANY : ARGUMENT))
        chat_tell(b->client, TEXT_RED, "Type " USAGE ".");
    else
        run_verb(b, action, words[ARGUMENT]);
}
