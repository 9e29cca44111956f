/* /bot: calling bots, and the settings that their rounds are started from. */
#include <stdio.h>

#include "server/menu.h"
#include "server/practice/choosing.h"
#include "server/practice/commands.h"
#include "server/practice/menus/menus.h"
#include "server/practice/round.h"
#include "server/practice/words.h"

static void offer_levels(const command_call *call, int argument, offers *out)
{
    (void)call;
    if (argument == 0)
        offer_words(out, level_names);
}

void offer_modes(const command_call *call, int argument, offers *out)
{
    const bot_content *bots =
        &grounds_content(((const practice *)call->shared)->options.grounds)->bots;
    for (size_t i = 0; argument == 0 && i < bots->modes.count; i++)
        offer_word(out, bots->modes.items[i].name);
}

/* Players say "crystal" for crystal_pvp. */
int command_mode(const command_call *call, int argument)
{
    char in_full[WORD_SIZE + sizeof "_pvp"];
    snprintf(in_full, sizeof in_full, "%s_pvp", call->arguments[argument]);
    int index = TABLE_FIND(member_content(call->player)->bots.modes, in_full);
    return index >= 0 ? index : command_choice(call, argument);
}

static void tell_setting(const command_call *call, const char *key)
{
    wire_text text = fight_text(call->player, key);
    command_reply_text(call, &text);
}

static void confirm_setting(const command_call *call, const char *key)
{
    wire_text text = fight_text(call->player, key);
    choice_confirm_text(call, &text);
}

static void offer_menus(const command_call *call, int argument, offers *out)
{
    (void)call;
    if (argument == 0)
        offer_words(out, menu_names);
}

static void run_menu(const command_call *call)
{
    int index = call->count > 0 ? command_choice(call, 0) : 0;
    int page = 0;
    if (index >= 0 && choice_of_page(call, 1, &page))
        menus_open_named(call->player, index, page);
}

static void run_close(const command_call *call)
{
    menu_close(call->client);
}

/* Even from a menu it is said in chat, since players expect the gear to change too. */
static void run_mode(const command_call *call)
{
    member *m = call->player;
    int mode = call->count > 0 ? command_mode(call, 0) : m->settings.mode;
    if (mode < 0)
        return;
    const char *key = "bot.mode-is";
    bool keeps_gear = call->count > 0 && m->settings.player_kit.lists_gear;
    if (call->count > 0) {
        m->settings.mode = mode;
        choice_made(m, PREFERRED_MODE);
        key = keeps_gear ? "bot.mode-changed" : "bot.mode-and-kit";
    }
    tell_setting(call, key);
    wire_text summary = mode_summary(m, mode);
    choice_confirm_text(call, &summary);
    if (keeps_gear) {
        wire_text offer = button_text(m, "bot.mode-kit-offer", "/kit mode");
        choice_confirm_text(call, &offer);
    }
}

static bool take_level(const command_call *call)
{
    member *m = call->player;
    int level = call->count > 0 ? command_choice(call, 0) : m->settings.level;
    if (call->count > 0 && level >= 0) {
        m->settings.level = level;
        choice_made(m, PREFERRED_LEVEL);
    }
    return level >= 0;
}

static void run_spawn(const command_call *call)
{
    if (!member_is_free(call->player) || !take_level(call) || !member_fight_bots(call->player))
        return;
    menu_close(call->client);
    tell_setting(call, "bot.spawned");
}

static void run_remove(const command_call *call)
{
    const member *m = call->player;
    bool has_bots = m->bout && m->bout->has_bots && bout_has_fighter(m->bout, m);
    if (has_bots)
        round_dismiss_bots(m->bout);
    command_reply(call, has_bots ? "bot.removed" : "bot.none", NULL);
}

static void run_difficulty(const command_call *call)
{
    if (take_level(call))
        confirm_setting(call, "bot.difficulty-is");
}

static void run_reset(const command_call *call)
{
    member *m = call->player;
    preferences_reset(m);
    member_start_over(m);
    tell_setting(call, "bot.reset");
}

static bool take_number(const command_call *call, int least, int most, int *setting,
                        preference which)
{
    int number = 0;
    if (call->count == 0)
        return true;
    if (!command_integer(call, 0, least, most, &number))
        return false;
    *setting = number;
    choice_made(call->player, which);
    return true;
}

static void offer_counts(const command_call *call, int argument, offers *out)
{
    (void)call;
    if (argument == 0)
        offer_numbers(out, 1, MAX_BOTS);
}

static void run_count(const command_call *call)
{
    if (take_number(call, 1, MAX_BOTS, &((member *)call->player)->settings.bots, PREFERRED_BOTS))
        confirm_setting(call, "bot.count-is");
}

static void offer_lengths(const command_call *call, int argument, offers *out)
{
    (void)call;
    if (argument == 0)
        offer_numbers(out, 0, 10);
}

static void run_rounds(const command_call *call)
{
    if (take_number(call, 0, MAX_FIRST_TO, &((member *)call->player)->settings.first_to,
                    PREFERRED_FIRST_TO))
        confirm_setting(call, "bot.rounds-are");
}

/* After the arenas comes the word that leaves the choice to the mode. */
static void offer_arenas(const command_call *call, int argument, offers *out)
{
    const grounds *all = ((const practice *)call->shared)->options.grounds;
    for (size_t i = 0; argument == 0 && i <= all->count; i++)
        offer_word(out, i < all->count ? all->arenas[i].listing.name : "auto");
}

static void run_arena(const command_call *call)
{
    member *m = call->player;
    const grounds *all = m->hall->options.grounds;
    int index = call->count > 0 ? command_choice(call, 0) : 0;
    if (index < 0)
        return;
    if (call->count > 0) {
        const ground *named = (size_t)index < all->count ? &all->arenas[index] : NULL;
        if (named && !ground_allows(all, named, m->settings.mode)) {
            tell_setting(call, "bot.arena-forbids");
            return;
        }
        snprintf(m->settings.arena, sizeof m->settings.arena, "%s",
                 named ? named->listing.name : "");
        choice_made(m, PREFERRED_ARENA);
    }
    confirm_setting(call, "bot.arena-is");
}

const server_command bot_commands[] = {
    {"bot", .run = run_menu},
    {"bot menu", "[menu] [page]", run_menu, .offer = offer_menus},
    {"bot close", .run = run_close},
    {"bot spawn", "[difficulty]", run_spawn, .offer = offer_levels},
    {"bot remove", .run = run_remove},
    {"bot difficulty", "[difficulty]", run_difficulty, .offer = offer_levels},
    {"bot mode", "[mode]", run_mode, .offer = offer_modes},
    {"bot count", "[bots]", run_count, .offer = offer_counts},
    {"bot rounds", "[first-to]", run_rounds, .offer = offer_lengths},
    {"bot arena", "[arena]", run_arena, .offer = offer_arenas},
    {"bot reset", .run = run_reset},
    {0},
};
