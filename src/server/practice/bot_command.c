#include "server/practice/bot_command.h"

#include <stdio.h>

#include "core/text.h"
#include "server/chat.h"
#include "server/practice/round.h"

static void offer_difficulties(const command_call *call, int argument, offers *out)
{
    (void)call;
    if (argument == 0)
        offer_words(out, difficulty_names);
}

static void offer_modes(const command_call *call, int argument, offers *out)
{
    const bout *b = call->player;
    for (size_t i = 0; argument == 0 && i < b->content->bots.modes.count; i++)
        offer_word(out, b->content->bots.modes.items[i].name);
}

/* Players say "crystal" for crystal_pvp. */
static const bot_mode *choose_mode(const command_call *call)
{
    const bot_content *bots = &((const bout *)call->player)->content->bots;
    char in_full[WORD_SIZE + sizeof "_pvp"];
    snprintf(in_full, sizeof in_full, "%s_pvp", call->arguments[0]);
    int index = TABLE_FIND(bots->modes, in_full);
    if (index < 0)
        index = command_choice(call, 0);
    return index < 0 ? NULL : &bots->modes.items[index];
}

/* A client that can type has left its loading screen. */
static bout *bout_of(const command_call *call)
{
    bout *b = call->player;
    b->loading_ticks = 0;
    return b;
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

static void run_mode(const command_call *call)
{
    bout *b = bout_of(call);
    const bot_mode *mode = call->count > 0 ? choose_mode(call) : b->mode;
    if (!mode)
        return;
    round_set_mode(b, mode);
    tell_mode(b, call->count > 0 ? "Mode set to" : "The mode is");
    tell_summary(b);
}

static void run_remove(const command_call *call)
{
    bout *b = bout_of(call);
    if (!b->wants_bot) {
        chat_tell(b->client, TEXT_RED, "There is no bot to remove. /bot spawn calls one.");
        return;
    }
    round_dismiss_bot(b);
    chat_tell(b->client, TEXT_GRAY, "%s was removed.", b->hall->bot_identity.name);
}

static bool take_difficulty(const command_call *call)
{
    int level = call->count > 0 ? command_choice(call, 0) : (int)bout_of(call)->level;
    if (level >= 0)
        round_set_level(bout_of(call), level);
    return level >= 0;
}

static void run_spawn(const command_call *call)
{
    bout *b = bout_of(call);
    if (!take_difficulty(call))
        return;
    round_call_bot(b);
    chat_tell(b->client, TEXT_GRAY, "%s joins on %s, in %s mode. /bot remove ends the fight.",
              b->hall->bot_identity.name, difficulty_names[b->level], b->mode->name);
}

static void run_difficulty(const command_call *call)
{
    bout *b = bout_of(call);
    if (take_difficulty(call))
        chat_tell(b->client, TEXT_GRAY, "The difficulty is %s.", difficulty_names[b->level]);
}

static void run_reset(const command_call *call)
{
    round_reset(bout_of(call));
    tell_mode(bout_of(call), "Reset to the kit of");
}

const server_command bot_commands[] = {
    {"bot spawn", "[difficulty]", run_spawn, .offer = offer_difficulties},
    {"bot remove", .run = run_remove},
    {"bot difficulty", "[difficulty]", run_difficulty, .offer = offer_difficulties},
    {"bot mode", "[mode]", run_mode, .offer = offer_modes},
    {"bot reset", .run = run_reset},
    {0},
};
