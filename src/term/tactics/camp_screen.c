#include "term/tactics/camp_screen.h"

#include "campaign/tactics/errands.h"
#include "campaign/tactics/words/choices.h"
#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/news.h"
#include "campaign/tactics/words/scene.h"
#include "term/tactics/help.h"

/* A list of choices, or the camp's front page. */
typedef struct camp_page {
    screen *s;
    game_session *game;
    const campaign *c;
    choice_list list;
    menu menu;
} camp_page;

/* "Biome 1 of 5  x--x--@--o--B" */
static phrase route_of(const screen *s, const campaign *c)
{
    const campaign_content *tables = c->content->campaign;
    phrase route = {""};
    for (int i = 0; i < tables->battles_per_biome; i++) {
        const char *ahead = i + 1 < tables->battles_per_biome ? screen_symbol(s, "○", "o") : "Boss";
        phrase_join(&route, screen_symbol(s, "───", "---"),
                    i == c->progress.battle ? "[%s]" : " %s ",
                    i < c->progress.battle ? screen_symbol(s, "●", "x") : ahead);
    }
    return phrase_of("Biome %d of %zu  %s", c->progress.biome + 1, tables->biomes.count,
                     route.text);
}

static void draw_campfire(screen *s, rect room)
{
    static const struct {
        int x, y;
        uint8_t colour;
        const char *text;
    } strokes[] = {
        {7, 0, 144, "/\\"},
        {6, 1, 144, "/  \\"},
        {5, 2, 144, "/ /\\ \\"},
        {4, 3, 144, "/ /  \\ \\"},
        {3, 4, 144, "/_/____\\_\\"},
        {22, 0, 245, "."},
        {21, 1, 226, "("},
        {20, 2, 220, "( ) )"},
        {19, 3, 208, "( ( ) )"},
        {18, 4, 137, "o=-=x=-=o"},
        {0, 5, 65, ",..,,.,.,,..,.,,.,..,,.,.,,..,"},
    };
    enum { COLUMNS = 30, ROWS = 6 };
    for (size_t i = 0; i < sizeof strokes / sizeof *strokes && room.height > ROWS; i++)
        screen_write(s, room.x + (room.width - COLUMNS) / 2 + strokes[i].x,
                     room.y + room.height - ROWS + strokes[i].y, COLUMNS,
                     (ink){strokes[i].colour, BACKDROP, STYLE_PLAIN}, strokes[i].text);
}

static void refresh_heading(camp_page *p)
{
    p->menu.route = route_of(p->s, p->c);
    p->menu.title = phrase_of("Camp");
    p->menu.standing = words_standing(p->c);
    p->menu.context = p;
    p->menu.count = 0;
}

static void tell(camp_page *p, tone voice, const char *text)
{
    p->menu.message = phrase_sentence(text);
    p->menu.message_tone = voice;
}

static bool choose(camp_page *p, camp_choice choice)
{
    phrase made = words_choice_made(p->c, choice);
    const char *refusal = session_choose(p->game, choice);
    tell(p, refusal ? TONE_WARN : TONE_GOOD, refusal ? refusal : made.text);
    p->menu.standing = words_standing(p->c);
    return !refusal;
}

/* Deals with the keys that work on every page. Returns any other, or Escape to leave. */
static int next_key(camp_page *p)
{
    int key = p->game->leaving ? INPUT_CLOSE : menu_run(p->s, &p->menu);
    if (key == '?')
        popup_read(p->s, menu_view(&p->menu), "Help", help_for_screen(p->c->content), false);
    p->game->leaving |= key == 'q' || key == INPUT_CLOSE;
    return p->game->leaving ? INPUT_ESCAPE : key;
}

/* ---- Lists of choices ---- */

static void describe_choice(page *out, const void *context, int row)
{
    const camp_page *p = context;
    words_choice_page(out, p->c, p->list.choices[row]);
}

static void list_choices(camp_page *p, choice_list list)
{
    refresh_heading(p);
    p->list = list;
    p->menu.describe = describe_choice;
    for (const camp_choice *choice = list.choices; choice < list.choices + list.count; choice++) {
        phrase note = words_choice_note(p->c, *choice);
        if (choice->verb >= CAMP_BUY && *note.text <= '9')
            note = phrase_of("%d%s", camp_price(p->c, *choice), screen_symbol(p->s, " ♦", " em"));
        phrase name = words_choice_name(p->c, *choice);
        if (choice->verb > CAMP_BUY && *words_slot_place(p->c->progress.owned.held, choice->slot))
            phrase_add(&name, " (%s)", words_slot_place(p->c->progress.owned.held, choice->slot));
        menu_add(&p->menu, name.text, note.text,
                 errand_is_within_means(p->c, *choice) ? TONE_PLAIN : TONE_FAINT);
    }
}

typedef struct new_gear {
    const campaign *c;
    camp_choice choice;
} new_gear;

static void write_fitting(page *out, const void *context)
{
    const new_gear *f = context;
    words_choice_page(out, f->c, f->choice);
}

/* New gear goes straight on where nothing is worn. Otherwise the player is asked. */
static bool offer_to_equip(camp_page *p, const stack *gained)
{
    new_gear f = {.c = p->c};
    fitting fit = errand_fitting(p->c, gained, &f.choice);
    return fit != FITS_NOWHERE &&
           (fit == FITS_AT_ONCE || popup_ask(p->s, menu_view(&p->menu), "Equip it now?",
                                             (writing){write_fitting, &f}, true)) &&
           !session_choose(p->game, f.choice);
}

static void buy_service(camp_page *shop, int index)
{
    static const key_label keys[] = {
        {INPUT_ENTER, "Enter", "put it on this"}, {INPUT_ESCAPE, "Esc", "back"}, {0}};
    camp_page p = {shop->s, shop->game, shop->c,
                   .menu = {.caption = phrase_of("On which item?"), .keys = keys}};
    list_choices(&p, words_service_choices(p.c, index));
    if (p.list.count == 0)
        tell(shop, TONE_WARN,
             p.c->progress.camp.offers[index].stock ? "you have nothing that it would improve"
                                                    : "sold out");
    else if (next_key(&p) == INPUT_ENTER)
        choose(shop, p.list.choices[p.menu.selected]);
}

static bool is_sure(camp_page *p, const char *question, camp_choice choice)
{
    return popup_ask(p->s, menu_view(&p->menu), question,
                     writing_of_text(words_choice_name(p->c, choice).text), false);
}

/* Returns whether that is the end of this list's business. */
static bool take_choice(camp_page *p, camp_choice choice)
{
    const progress *now = &p->c->progress;
    prize gained = errand_gains(p->c, choice);
    if (errand_needs_item(p->c, choice)) {
        buy_service(p, choice.index);
        return false;
    }
    const char *refusal =
        choice.verb == CAMP_EQUIP ? errand_for_item(p->c, choice.slot, &choice) : NULL;
    if (refusal) {
        tell(p, TONE_WARN, refusal);
        return false;
    }
    const char *question =
        choice.verb == CAMP_DISMISS ? "Part with it for good?" : "Sell what you are using?";
    if ((errand_is_grave(p->c, choice) && !is_sure(p, question, choice)) || !choose(p, choice))
        return false;
    bool equipped = false;
    for (int i = 0; i < PRIZE_STACKS && gained.items[i].count; i++)
        equipped |= offer_to_equip(p, &gained.items[i]);
    if (equipped)
        phrase_add(&p->menu.message, " Equipped.");
    return choice.verb == CAMP_PICK || (choice.verb == CAMP_TRAIN && !now->stat_points) ||
           (choice.verb == CAMP_ATTUNE && !now->affinity_points);
}

/* ---- The front page ---- */

enum { ERRAND_MARCH = CAMP_VERB_COUNT, ERRAND_SHEET };

static const struct errand {
    int verb;
    char key;
    const char *name, *enter_does;
} errands[] = {
    {CAMP_PICK, 'p', "Pick a prize", "take it"},
    {CAMP_TRAIN, 't', "Spend a stat point", "spend it"},
    {CAMP_ATTUNE, 'a', "Spend an affinity point", "spend it"},
    {ERRAND_MARCH, 'm', "March on", ""},
    {CAMP_EQUIP, 'i', "Equipment and pack", "equip, take off or eat"},
    {CAMP_EAT, 'e', "Eat", "eat it"},
    {CAMP_BUY, 'b', "Buy, enchant and trim", "buy it"},
    {CAMP_SELL, 's', "Sell", "sell it"},
    {CAMP_REPAIR, 'r', "Repair", "repair it"},
    {CAMP_DISMISS, 'y', "Your party", "dismiss"},
    {ERRAND_SHEET, 'c', "Your character", ""},
};

static void run_list(camp_page *front, const struct errand *errand)
{
    camp_verb doing = errand->verb;
    const key_label keys[] = {{INPUT_ENTER, "Enter", errand->enter_does},
                              {INPUT_ESCAPE, "Esc", "back"},
                              {'d', doing == CAMP_EQUIP ? "d" : NULL, "discard"},
                              {0}};
    camp_page p = {front->s, front->game, front->c,
                   .menu = {.caption = phrase_of("%s", errand->name), .keys = keys}};
    for (bool done = false; !done;) {
        list_choices(&p, words_choices(p.c, doing));
        int key = p.list.count > 0 ? next_key(&p) : INPUT_ESCAPE;
        camp_choice choice = p.list.choices[p.menu.selected];
        if (key == 'd' && doing == CAMP_EQUIP && is_sure(&p, "Discard it?", choice))
            choose(&p, (camp_choice){CAMP_DISCARD, 0, choice.slot});
        done = key == INPUT_ESCAPE || (key == INPUT_ENTER && take_choice(&p, choice));
    }
    tell(front, p.menu.message_tone, p.menu.message.text);
}

static const struct errand *errand_at(const camp_page *p, int row)
{
    const struct errand *errand = errands;
    while (errand->key != p->menu.rows[row].key)
        errand++;
    return errand;
}

static void write_sheet(page *out, const void *c)
{
    battle_state scratch;
    battle hero_alone = camp_hero_view(c, &scratch);
    words_hero_page(out, &hero_alone);
}

static void describe_errand(page *out, const void *context, int row)
{
    const camp_page *p = context;
    int doing = errand_at(p, row)->verb;
    if (doing == ERRAND_SHEET || doing == CAMP_EQUIP) {
        write_sheet(out, p->c);
        return;
    }
    words_news(out, p->c);
    words_road_ahead(out, p->c);
    if (!p->c->progress.camp.trader)
        return;
    phrase wares = {""};
    choice_list offers = words_choices(p->c, CAMP_BUY);
    for (int i = 0; i < offers.count; i++)
        phrase_join(&wares, ", ", "%s", words_choice_name(p->c, offers.choices[i]).text);
    page_gap(out);
    page_entry(out, TONE_WARN, phrase_of("%s is here", words_trader(p->c).text).text, wares.text);
}

static void list_errands(camp_page *p)
{
    refresh_heading(p);
    for (size_t i = 0; i < sizeof errands / sizeof *errands; i++)
        if (errands[i].verb >= ERRAND_MARCH || errand_is_open(p->c, errands[i].verb))
            menu_add(&p->menu, errands[i].name, "",
                     errands[i].verb <= CAMP_ATTUNE ? TONE_GOOD : TONE_PLAIN)
                ->key = errands[i].key;
}

void camp_play_on_screen(screen *s, game_session *game)
{
    static const key_label keys[] = {
        {INPUT_ENTER, "Enter", "choose"}, {'?', "?", "help"}, {'q', "q", "quit"}, {0}};
    camp_page p = {s, game, game->campaign,
                   .menu = {.keys = keys, .describe = describe_errand, .decorate = draw_campfire}};
    tell(&p, TONE_FAINT, game->notice);
    game->notice = "";
    while (!game->leaving && !session_in_battle(game)) {
        list_errands(&p);
        if (next_key(&p) != INPUT_ENTER)
            continue;
        const struct errand *errand = errand_at(&p, p.menu.selected);
        if (errand->verb == ERRAND_MARCH) {
            const char *refusal = session_march(game);
            tell(&p, TONE_WARN, refusal ? refusal : "");
        } else if (errand->verb == ERRAND_SHEET) {
            popup_read(s, menu_view(&p.menu), "You", (writing){write_sheet, p.c}, false);
        } else {
            run_list(&p, errand);
            p.menu.selected = 0;
        }
    }
}
