#include "server/tactics/commands.h"

#include <inttypes.h>
#include <string.h>

#include "campaign/tactics/camp_commands.h"
#include "campaign/tactics/errands.h"
#include "server/home.h"
#include "server/tactics/gestures.h"
#include "server/tactics/goods.h"
#include "server/tactics/ledger.h"
#include "server/tactics/menus.h"
#include "server/tactics/play.h"
#include "tactics/item_names.h"

/* ---- Reading ---- */

/* A last "yes" answers the question that the command would ask. */
static bool says_yes(const command_call *call)
{
    return call->count > 0 && names_match(call->arguments[call->count - 1], "yes");
}

static phrase words_of(const command_call *call)
{
    phrase words = {""};
    for (int i = 0; i < call->count - says_yes(call); i++)
        phrase_join(&words, " ", "%s", call->arguments[i]);
    return words;
}

static void refuse(const command_call *call, const char *reason)
{
    command_reply(call, "tactics.refused",
                  BLANKS(blank_words("reason", phrase_sentence(reason).text)));
}

static void offer_items(const command_call *call, int argument, offers *out)
{
    const tabletop *t = call->player;
    for (int slot = 0; t && argument == 0 && slot < SLOT_COUNT; slot++)
        if (t->staged_state.hero.slots[slot].count > 0)
            offer_word(out, stack_name(t->content, &t->staged_state.hero.slots[slot]).text);
}

/* ---- In battle ---- */

static void run_order(const command_call *call)
{
    tabletop *t = call->player;
    if (!play_may(t, TABLE_TURN))
        return;
    phrase line = phrase_of("%s %s", strchr(call->command->words, ' ') + 1, words_of(call).text);
    fray_error error;
    order given;
    action wanted;
    const char *refusal = order_parse(t->content, table_names(t), HERO, line.text, &given, &error)
                              ? order_resolve(&t->staged, &given, &wanted)
                              : error.message;
    if (refusal) {
        refuse(call, refusal);
        return;
    }
    menu_close(t->client);
    play_act(t, wanted);
}

static void run_end(const command_call *call)
{
    menu_close(call->client);
    play_end_turn(call->player);
}

static void run_undo(const command_call *call)
{
    menu_close(call->client);
    play_undo(call->player);
}

static void ask(const command_call *call, const char *about)
{
    tabletop *t = call->player;
    menu_button subject = {goods_icon(t, about),
                           .words =
                               table_text(t, phrase_of("tactics.button.%s", about).text, NULL)};
    menus_ask(t, about, &subject,
              phrase_of("%s %s", call->command->words, words_of(call).text).text);
}

static void run_retreat(const command_call *call)
{
    if (!play_may(call->player, TABLE_TURN))
        return;
    if (says_yes(call))
        play_retreat(call->player);
    else
        ask(call, "retreat");
}

/* ---- In camp ---- */

static void run_choice(const command_call *call)
{
    tabletop *t = call->player;
    if (!play_may(t, TABLE_CAMP))
        return;
    fray_error error;
    camp_choice choice;
    if (!camp_command_parse(t->campaign, call->command->detail, words_of(call).text, &choice,
                            &error)) {
        refuse(call, error.message);
        return;
    }
    if (!says_yes(call) && errand_is_grave(t->campaign, choice) &&
        !camp_refusal(t->campaign, choice)) {
        menus_ask_about(t, choice);
        return;
    }
    prize gained = errand_gains(t->campaign, choice);
    if (play_choose(t, choice))
        menus_follow_choice(t, gained);
}

static void run_service(const command_call *call)
{
    tabletop *t = call->player;
    int number = 0;
    if (!play_may(t, TABLE_CAMP) || !command_integer(call, 0, 1, MAX_OFFERS, &number))
        return;
    if (errand_needs_item(t->campaign, (camp_choice){CAMP_BUY, number - 1, NONE}))
        menus_open_service(t, number - 1);
    else
        command_reply(call, "tactics.no-service", NULL);
}

static void run_march(const command_call *call)
{
    play_march(call->player);
}

/* ---- Anywhere ---- */

static void run_equip(const command_call *call)
{
    tabletop *t = call->player;
    if (!play_is_at_ease(t))
        return;
    fray_error error;
    int slot = NONE;
    if (!camp_command_slot(&t->staged, words_of(call).text, &slot, &error)) {
        refuse(call, error.message);
        return;
    }
    if (t->phase == TABLE_TURN)
        menu_close(t->client);
    play_equip(t, slot);
    if (t->phase == TABLE_CAMP)
        menus_follow_choice(t, (prize){0});
}

static void run_next_menu(const command_call *call)
{
    if (play_is_at_ease(call->player))
        menus_go_on(call->player);
}

static void offer_pages(const command_call *call, int argument, offers *out)
{
    (void)call;
    if (argument == 0)
        offer_words(out, menu_page_names);
}

static void run_menu(const command_call *call)
{
    int which = call->count > 0 ? command_choice(call, 0) : PAGE_FRONT;
    if (which >= 0 && play_is_at_ease(call->player))
        menus_open(call->player, (menu_page)which);
}

static void run_look(const command_call *call)
{
    gestures_inspect(call->player);
}

static void run_controls(const command_call *call)
{
    menu_close(call->client);
    command_reply(call, "tactics.controls", NULL);
}

static void offer_paces(const command_call *call, int argument, offers *out)
{
    (void)call;
    if (argument == 0)
        offer_words(out, pace_names);
}

static void run_pace(const command_call *call)
{
    tabletop *t = call->player;
    int chosen = call->count > 0 ? command_choice(call, 0) : (int)(t->pace + 1) % PACES;
    if (chosen < 0)
        return;
    t->pace = (pace)chosen;
    command_reply(call, "tactics.pace", BLANKS(blank_words("pace", pace_names[chosen])));
    ledger_store(t);
}

static void run_record(const command_call *call)
{
    tabletop *t = call->player;
    char *text = chronicle_text(&t->record, &t->campaign->fight.state);
    if (!text) {
        command_reply(call, "tactics.no-record", NULL);
        return;
    }
    phrase name = phrase_of("battles/%s.yml", t->client->profile.name);
    home_file file = home_path(server_folder(call->host), name.text);
    fray_error error;
    if (home_replace(&file, text, strlen(text), &error)) {
        command_reply(
            call, "tactics.recorded",
            BLANKS(blank_words("file", name.text), blank_format("seed", "%" PRIu64, t->record.seed),
                   blank_format("hash", "%016" PRIx64, chronicle_hash(&t->campaign->fight.state))));
    } else {
        server_log(call->host, "%s", error_line_of(&error).text);
        command_reply(call, "tactics.not-recorded", NULL);
    }
    free(text);
}

static void run_restart(const command_call *call)
{
    tabletop *t = call->player;
    int seed = 0;
    if ((t->phase != TABLE_LOCKED && !play_is_at_ease(t)) ||
        (call->count > says_yes(call) && !command_integer(call, 0, 1, INT32_MAX, &seed)))
        return;
    if (says_yes(call))
        play_start_over(t, seed ? (uint64_t)seed : play_draw_seed(t));
    else
        ask(call, "restart");
}

const server_command tactics_commands[] = {
    {"tactics", .run = run_next_menu},
    {"tactics menu", "[page]", run_menu, .offer = offer_pages},
    {"tactics controls", .run = run_controls},
    {"tactics look", .run = run_look},
    {"tactics pace", "[pace]", run_pace, .offer = offer_paces},
    {"tactics equip", "<item...>", run_equip, .offer = offer_items},
    {"tactics move", "<x> <y>", .run = run_order},
    {"tactics attack", "<target...>", .run = run_order},
    {"tactics use", "<item> [target...]", run_order, .offer = offer_items},
    {"tactics end", .run = run_end},
    {"tactics undo", .run = run_undo},
    {"tactics retreat", "[yes]", .run = run_retreat},
    {"tactics pick", "<prize...>", run_choice, .detail = CAMP_PICK},
    {"tactics train", "<stat...>", run_choice, .detail = CAMP_TRAIN},
    {"tactics attune", "<type...>", run_choice, .detail = CAMP_ATTUNE},
    {"tactics eat", "<item...>", run_choice, offer_items, .detail = CAMP_EAT},
    {"tactics discard", "<item...>", run_choice, offer_items, .detail = CAMP_DISCARD},
    {"tactics dismiss", "<ally...>", run_choice, .detail = CAMP_DISMISS},
    {"tactics buy", "<offer> [item...]", run_choice, .detail = CAMP_BUY},
    {"tactics service", "<offer>", .run = run_service},
    {"tactics sell", "<item...>", run_choice, offer_items, .detail = CAMP_SELL},
    {"tactics repair", "<item...>", run_choice, offer_items, .detail = CAMP_REPAIR},
    {"tactics march", .run = run_march},
    {"tactics record", .run = run_record},
    {"tactics restart", "[seed] [yes]", .run = run_restart},
    {0},
};
