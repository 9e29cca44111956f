#include "term/tactics/commands.h"

#include "campaign/tactics/camp_commands.h"
#include "campaign/tactics/words/choices.h"
#include "campaign/tactics/words/forecast.h"
#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/lore.h"
#include "campaign/tactics/words/scene.h"
#include "core/text.h"
#include "tactics/board.h"
#include "term/tactics/help.h"
#include "term/tactics/listings.h"
#include "term/tactics/printer.h"
#include "term/tactics/tags.h"

#include <string.h>

enum { LINE_BYTES = 512 };

typedef struct dialogue {
    game_session *game;
    printer printer;
    page *out;
    battle_state camp_state;
    battle camp_view;
} dialogue;

static void complain(dialogue *d, const char *complaint)
{
    if (complaint)
        page_say(d->out, TONE_WARN, "%s", phrase_sentence(complaint).text);
}

/* In camp, the hero alone. */
static const battle *scene_of(dialogue *d)
{
    if (!d->game->campaign || session_in_battle(d->game))
        return &d->game->fight->battle;
    d->camp_view = camp_hero_view(d->game->campaign, &d->camp_state);
    return &d->camp_view;
}

static void look(dialogue *d, const char *words)
{
    (void)words;
    const skirmish *fight = d->game->fight;
    if (session_in_battle(d->game)) {
        page_say(d->out, TONE_TITLE, "%s. Round %d.", session_title(d->game).text,
                 fight->state.round + 1);
        listing_board(d->out, &fight->names, &fight->battle);
    } else if (d->game->campaign) {
        listing_camp(d->out, d->game->campaign);
    } else {
        page_say(d->out, TONE_TITLE, fight->state.outcome == BATTLE_WON ? "Victory!" : "Defeat.");
        d->game->leaving = true;
    }
}

/* ---- In battle ---- */

/* A line may also end with a unit as the board and the narration show it: "P1", "Pillager 1". */
static bool parse_order(const skirmish *fight, const char *line, order *given, fray_error *error)
{
    const battle *b = &fight->battle;
    if (order_parse(b->content, &fight->names, HERO, line, given, error))
        return true;
    for (const char *gap = line; (gap = strchr(gap, ' ')); gap++) {
        FOR_EACH_UNIT(u, b) {
            if (!names_match(gap + 1, tag_of_unit(b, u).text) &&
                !names_match(gap + 1, words_unit_name(&fight->names, b, u).text))
                continue;
            phrase plain =
                phrase_of("%.*s %s", (int)(gap - line), line, unit_name(&fight->names, b, u).text);
            return order_parse(b->content, &fight->names, HERO, plain.text, given, error);
        }
    }
    return false;
}

static bool understand(dialogue *d, const char *line, action *wanted)
{
    const skirmish *fight = d->game->fight;
    order given;
    fray_error error;
    bool parsed = parse_order(fight, line, &given, &error);
    const char *refusal = parsed ? order_resolve(&fight->battle, &given, wanted) : error.message;
    complain(d, refusal);
    return !refusal;
}

static void give_order(dialogue *d, const char *line)
{
    action wanted;
    int round = d->game->fight->state.round;
    if (!understand(d, line, &wanted))
        return;
    const char *refusal = session_act(d->game, wanted);
    complain(d, refusal);
    if (refusal)
        return;
    printer_retell(&d->printer, &d->game->story);
    if (!session_in_battle(d->game))
        look(d, "");
    else if (d->game->fight->state.round != round)
        listing_board(d->out, &d->game->fight->names, scene_of(d));
    else
        listing_status(d->out, scene_of(d));
}

static void foretell(dialogue *d, const char *words)
{
    action wanted;
    preview outlook;
    if (!*words) {
        complain(d, "expected 'preview COMMAND', such as 'preview attack zombie'");
    } else if (understand(d, words, &wanted)) {
        action_preview(scene_of(d), wanted, &outlook);
        words_forecast(d->out, &d->game->fight->names, scene_of(d), wanted, &outlook);
    }
}

static void undo(dialogue *d, const char *words)
{
    (void)words;
    complain(d, session_undo(d->game));
    listing_status(d->out, scene_of(d));
}

static void retreat(dialogue *d, const char *words)
{
    if (!names_match(words, "yes")) {
        page_say(d->out, TONE_WARN, "%s 'retreat yes' does it.", session_retreat_warning(d->game));
        return;
    }
    session_retreat(d->game);
    look(d, "");
}

/* ---- In camp ---- */

static void march(dialogue *d, const char *words)
{
    const char *refusal = session_march(d->game);
    complain(d, refusal);
    if (!refusal)
        look(d, words);
}

static void make_choice(dialogue *d, camp_verb doing, const char *words)
{
    const campaign *c = d->game->campaign;
    camp_choice choice;
    fray_error error;
    if (!*words) {
        listing_choices(d->out, c, doing);
    } else if (!camp_command_parse(c, doing, words, &choice, &error)) {
        complain(d, error.message);
    } else if (camp_refusal(c, choice)) {
        complain(d, camp_refusal(c, choice));
    } else {
        page_say(d->out, TONE_GOOD, "%s", words_choice_made(c, choice).text);
        session_choose(d->game, choice);
    }
}

/* ---- At any time ---- */

static bool inspect_on_board(dialogue *d, const char *words)
{
    const skirmish *fight = d->game->fight;
    order given;
    action aimed;
    if (!session_in_battle(d->game) ||
        !parse_order(fight, phrase_of("attack %s", words).text, &given, NULL) ||
        order_resolve(&fight->battle, &given, &aimed))
        return false;
    if (board_contains(&fight->battle, aimed.at))
        words_tile_page(d->out, &fight->names, &fight->battle, aimed.at);
    else
        complain(d, "that is off the board");
    return true;
}

/* "prize 2", "offer 1". */
static bool inspect_in_camp(dialogue *d, const char *words)
{
    char first[WORD_SIZE];
    text_next_word(&words, first);
    camp_verb doing = names_match(first, "prize") ? CAMP_PICK : CAMP_BUY;
    if (session_in_battle(d->game) || (doing == CAMP_BUY && !names_match(first, "offer")))
        return false;
    choice_list list = words_choices(d->game->campaign, doing);
    double number = 0;
    if (text_to_number(text_skip_blanks(words), &number) && number >= 1 && number <= list.count)
        words_choice_page(d->out, d->game->campaign, list.choices[(int)number - 1]);
    else
        listing_choices(d->out, d->game->campaign, doing);
    return true;
}

static void inspect(dialogue *d, const char *words)
{
    static const char *const selves[] = {"", "me", "self", "hero", "you", NULL};
    const battle *b = scene_of(d);
    int slot = NONE;
    fray_error error;
    if (name_index(words, selves) >= 0)
        words_hero_page(d->out, b);
    else if (inspect_on_board(d, words) || inspect_in_camp(d, words))
        return;
    else if (camp_command_slot(b, words, &slot, NULL) && slot != NONE)
        words_item_page(d->out, b->content, &b->state->hero.slots[slot]);
    else if (!words_look_up(d->out, b->content, camp_command_name(words).text, &error))
        complain(d, error.message);
}

static void show_pack(dialogue *d, const char *words)
{
    (void)words;
    listing_pack(d->out, scene_of(d));
}

static void show_scenario(dialogue *d, const char *words)
{
    (void)words;
    uint64_t seed = 0;
    char *text = d->game->campaign ? campaign_scenario(d->game->campaign, &seed) : NULL;
    if (text)
        fputs(text, stdout);
    else
        complain(d, d->game->campaign ? "out of memory" : "this battle came from a scenario file");
    free(text);
}

static void show_help(dialogue *d, const char *words)
{
    (void)words;
    help_for_commands(d->out, scene_of(d)->content);
}

static void quit(dialogue *d, const char *words)
{
    (void)words;
    d->game->leaving = true;
}

/* ---- Reading commands ---- */

enum { IN_BATTLE = 1, IN_CAMP = 2, ANYWHERE = IN_BATTLE | IN_CAMP };

/* Those with no function are orders, which the rules read whole. */
static const struct command {
    const char *name;
    int where;
    void (*run)(dialogue *d, const char *words);
} commands[] = {
    {"move", IN_BATTLE, NULL},
    {"attack", IN_BATTLE, NULL},
    {"use", IN_BATTLE, NULL},
    {"equip", IN_BATTLE, NULL},
    {"end", IN_BATTLE, NULL},
    {"preview", IN_BATTLE, foretell},
    {"undo", IN_BATTLE, undo},
    {"retreat", IN_BATTLE, retreat},
    {"march", IN_CAMP, march},
    {"end", IN_CAMP, march},
    {"look", ANYWHERE, look},
    {"pack", ANYWHERE, show_pack},
    {"inventory", ANYWHERE, show_pack},
    {"inspect", ANYWHERE, inspect},
    {"scenario", ANYWHERE, show_scenario},
    {"help", ANYWHERE, show_help},
    {"?", ANYWHERE, show_help},
    {"quit", ANYWHERE, quit},
    {"exit", ANYWHERE, quit},
};

static void obey(dialogue *d, const char *line)
{
    char first[WORD_SIZE];
    const char *rest = line;
    text_next_word(&rest, first);
    rest = text_skip_blanks(rest);
    int here = session_in_battle(d->game) ? IN_BATTLE : IN_CAMP;
    int camp_index = names_match(first, "use") ? CAMP_EAT : name_index(first, camp_command_names);
    bool known = camp_index >= 0;
    name_hint hint = name_hint_for(first);
    for (const struct command *c = commands; c < commands + sizeof commands / sizeof *c; c++) {
        if (names_match(first, c->name) && (c->where & here)) {
            c->run ? c->run(d, rest) : give_order(d, line);
            return;
        }
        known |= names_match(first, c->name);
        name_hint_offer(&hint, c->name);
    }
    name_hint_offer_all(&hint, camp_command_names);
    if (camp_index >= 0 && here == IN_CAMP)
        make_choice(d, camp_index, rest);
    else if (camp_index == CAMP_EAT)
        give_order(d, phrase_of("use %s", rest).text);
    else if (known)
        complain(d, here == IN_CAMP ? "you are in camp; 'march' goes on to the next battle"
                                    : "that must wait until the battle is over");
    else
        complain(
            d, phrase_of("unknown command '%s'%s", first,
                         name_hint_is_close(&hint) ? name_hint_text(&hint) : "; 'help' lists them")
                   .text);
}

/* Without a byte order mark or blanks at its ends, and safe to print. The rest of a long line is
 * dropped. NULL at the end of the input. */
static const char *read_line(char line[LINE_BYTES])
{
    size_t length = 0;
    int byte;
    fflush(stdout);
    while ((byte = getchar()) != EOF && byte != '\n')
        if (length + 1 < LINE_BYTES)
            line[length++] = (char)(byte == '\t' || byte == '\r' || !byte ? ' ' : byte);
    if (byte == EOF && length == 0)
        return NULL;
    while (length > 0 && line[length - 1] == ' ')
        length--;
    line[length] = '\0';
    line += strncmp(line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    text_make_printable(line);
    return text_skip_blanks(line);
}

void commands_play(game_session *game)
{
    dialogue d = {game, printer_on(stdout, palette_for(stdout)), .out = &d.printer.page};
    page_say(d.out, TONE_FAINT, "%s", game->notice);
    page_say(d.out, TONE_FAINT, "'help' lists the commands.");
    bool is_new = game->campaign && !session_in_battle(game) &&
                  game->campaign->progress.camp.news == NEWS_START;
    (is_new ? march : look)(&d, "");
    char buffer[LINE_BYTES];
    for (const char *line; !game->leaving && (line = read_line(buffer));) {
        if (!*line || *line == '#')
            continue;
        printf("> %s\n", line);
        obey(&d, line);
    }
}
