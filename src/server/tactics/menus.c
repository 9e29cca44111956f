#include "server/tactics/menus.h"

#include <stdio.h>

#include "campaign/tactics/camp_commands.h"
#include "campaign/tactics/errands.h"
#include "campaign/tactics/words/choices.h"
#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/news.h"
#include "campaign/tactics/words/scene.h"
#include "server/tactics/goods.h"
#include "server/tactics/play.h"
#include "server/tactics/prose.h"
#include "tactics/gear.h"
#include "wire/tables.h"

enum {
    SHORT_ROWS = 3,
    MIDDLE_COLUMN = CHEST_COLUMNS / 2,
    LIST_ROWS = 4, /* a heading, two for the list, and the way back */
};

const char *const menu_page_names[] = {"front", "prizes", "stats", "affinities", "pack",
                                       "party", "buy",    "sell",  "repair",     NULL};

static const camp_verb verb_of_page[] = {
    [PAGE_PRIZES] = CAMP_PICK, [PAGE_STATS] = CAMP_TRAIN,   [PAGE_AFFINITIES] = CAMP_ATTUNE,
    [PAGE_PACK] = CAMP_EQUIP,  [PAGE_PARTY] = CAMP_DISMISS, [PAGE_BUY] = CAMP_BUY,
    [PAGE_SELL] = CAMP_SELL,   [PAGE_REPAIR] = CAMP_REPAIR, [PAGE_SERVICE] = CAMP_BUY};

static bool has_business(const tabletop *t, menu_page which)
{
    if (which == PAGE_FRONT || which == PAGE_PACK)
        return true;
    if (which == PAGE_SERVICE)
        return t->campaign->progress.camp.offers[t->browsing.service].stock > 0 &&
               words_service_choices(t->campaign, t->browsing.service).count > 0;
    return t->phase == TABLE_CAMP && errand_is_open(t->campaign, verb_of_page[which]);
}

static bool lists_slots(menu_page which)
{
    return which == PAGE_PACK || which >= PAGE_SELL;
}

/* ---- Buttons ---- */

static prose new_tooltip(const tabletop *t)
{
    return prose_of(t->client->words, TOOLTIP_COLUMNS);
}

static void add_message(prose *to, const char *key, const blank *blanks)
{
    prose_add(to, (wire_text[]){message_text(to->words, key, blanks)});
}

static menu_button plain_button(const tabletop *t, const char *name, const char *line)
{
    const progress *p = &t->campaign->progress;
    const blank *blanks = BLANKS(blank_int("stat_points", p->stat_points),
                                 blank_int("affinity_points", p->affinity_points),
                                 blank_words("pace", pace_names[t->pace]));
    return (menu_button){goods_icon(t, name),
                         table_text(t, phrase_of("tactics.button.%s", name).text, blanks),
                         .on_left = line};
}

static void put_plain(const tabletop *t, menu_canvas *canvas, int slot, const char *name,
                      const char *line)
{
    menu_put(canvas, slot, (menu_button[]){plain_button(t, name, line)});
}

static wire_item icon_of_offer(const tabletop *t, const offer *sold)
{
    if (sold->stock == 0)
        return goods_icon(t, "sold-out");
    if (sold->kind == OFFER_ITEM)
        return goods_item(t, &sold->goods);
    wire_item icon = goods_icon(t, sold->kind == OFFER_TRIM ? "trim" : "enchantment");
    if (sold->kind == OFFER_TRIM) {
        const char *pattern = t->content->trims.items[sold->goods.trim - 1].name;
        int template = wire_item_id(phrase_of("%s_armor_trim_smithing_template", pattern).text);
        icon.id = template == NO_SUCH_ID ? icon.id : template;
    }
    return icon;
}

static wire_item icon_of_ally(const tabletop *t, int kind)
{
    int mob = decor_creature(t->looks, t->content->creatures.items[kind].name).mob;
    int egg = wire_item_id(phrase_of("%s_spawn_egg", wire_entity_names[mob]).text);
    wire_item icon = goods_icon(t, "party");
    icon.id = egg == NO_SUCH_ID ? icon.id : egg;
    return icon;
}

static wire_item icon_of(const tabletop *t, camp_choice choice)
{
    const progress *p = &t->campaign->progress;
    if (choice.slot != NONE)
        return goods_item(t, &p->owned.slots[choice.slot]);
    switch (choice.verb) {
    case CAMP_PICK:
        return goods_item(t, &p->camp.prizes[choice.index].items[0]);
    case CAMP_TRAIN:
        return goods_icon(t, t->content->campaign->trainings.items[choice.index].name);
    case CAMP_ATTUNE:
        return goods_icon(t, damage_type_names[choice.index]);
    case CAMP_DISMISS:
        return icon_of_ally(t, p->owned.party[choice.index]);
    default:
        return icon_of_offer(t, &p->camp.offers[choice.index]);
    }
}

static phrase command_for(camp_choice choice)
{
    phrase line = phrase_of("tactics %s", camp_command_names[choice.verb]);
    if (!words_choice_takes_slot(choice.verb))
        phrase_add(&line, " %d", choice.index + 1);
    if (choice.slot != NONE)
        phrase_add(&line, " %d", choice.slot + 1);
    return line;
}

static menu_button describe_choice(const tabletop *t, camp_choice choice)
{
    prose words = new_tooltip(t);
    words_choice_page(&words.page, t->campaign, choice);
    return (menu_button){icon_of(t, choice), .words = words.text};
}

static void put_choice(const tabletop *t, menu_canvas *canvas, int slot, camp_choice choice)
{
    const campaign *c = t->campaign;
    menu_button button = describe_choice(t, choice);
    prose words = new_tooltip(t);
    words.text = button.words;
    page_gap(&words.page);
    bool is_affordable = errand_is_within_means(c, choice);
    phrase key =
        phrase_of("tactics.hint.%s", is_affordable ? camp_command_names[choice.verb] : "cannot");
    add_message(&words, key.text, BLANKS(blank_words("note", words_choice_note(c, choice).text)));
    phrase line = errand_needs_item(c, choice) ? phrase_of("tactics service %d", choice.index + 1)
                                               : command_for(choice);
    button.words = words.text;
    button.on_left = line.text;
    menu_put(canvas, slot, &button);
}

static menu_button sheet_button(const tabletop *t)
{
    prose words = new_tooltip(t);
    words_hero_page(&words.page, &t->staged);
    return (menu_button){goods_icon(t, "sheet"), .words = words.text};
}

static menu_button purse_button(const tabletop *t)
{
    wire_item icon = goods_icon(t, "purse");
    icon.count = within(t->campaign->progress.owned.emeralds, 1, WIRE_COUNT_MAX);
    return (menu_button){
        icon,
        .words = table_text(t, "tactics.button.purse",
                            BLANKS(blank_words("standing", words_standing(t->campaign).text)))};
}

/* ---- Pages ---- */

/* Where the `index`th of `count` buttons goes: centred on a row, and spread out if there is room.
 */
static int slot_in_row(int row, int index, int count)
{
    int first = index - index % CHEST_COLUMNS;
    int along = least(count - first, CHEST_COLUMNS);
    int stride = along <= 1 + MIDDLE_COLUMN ? 2 : 1;
    return row * CHEST_COLUMNS + first + MIDDLE_COLUMN - (along - 1) * stride / 2 - (along == 8) +
           (index - first) * stride + (along == 8 && index - first >= MIDDLE_COLUMN);
}

static void draw_list(const tabletop *t, menu_page which, menu_canvas *canvas)
{
    choice_list list = words_choices(t->campaign, verb_of_page[which]);
    menu_put(canvas, MIDDLE_COLUMN,
             (menu_button[]){which == PAGE_BUY ? purse_button(t) : sheet_button(t)});
    for (int i = 0; i < least(list.count, 2 * CHEST_COLUMNS); i++)
        put_choice(t, canvas, slot_in_row(1, i, list.count), list.choices[i]);
    put_plain(t, canvas, LIST_ROWS * CHEST_COLUMNS - 1, "back", "tactics menu front");
}

static void put_belonging(const tabletop *t, menu_canvas *canvas, int slot)
{
    const stack *own = &t->staged_state.hero.slots[slot];
    const item_type *item = item_of(t->content, own);
    prose words = new_tooltip(t);
    words_item_page(&words.page, t->content, own);
    words_gear_comparison(&words.page, &t->staged, own);
    page_gap(&words.page);
    camp_choice choice = {CAMP_EQUIP, 0, slot};
    if (t->phase == TABLE_CAMP)
        errand_for_item(t->campaign, slot, &choice);
    const char *hint = choice.verb == CAMP_EAT       ? "tactics.hint.eat"
                       : slot >= PACK_SLOTS          ? "tactics.hint.worn"
                       : gear_slot_for(item) != NONE ? "tactics.hint.wear"
                                                     : "tactics.hint.equip";
    add_message(&words, hint, NULL);
    phrase discard = command_for((camp_choice){CAMP_DISCARD, 0, slot});
    if (t->phase == TABLE_CAMP)
        add_message(&words, "tactics.hint.discard", NULL);
    menu_put(canvas, slot,
             &(menu_button){goods_item(t, own), words.text, command_for(choice).text,
                            t->phase == TABLE_CAMP ? discard.text : NULL});
}

/* Each item keeps the place of its slot, so that a second click never lands on its neighbour. */
static void draw_slots(const tabletop *t, menu_page which, menu_canvas *canvas)
{
    for (int slot = 0; which == PAGE_PACK && slot < SLOT_COUNT; slot++)
        if (t->staged_state.hero.slots[slot].count > 0)
            put_belonging(t, canvas, slot);
    choice_list list = {0};
    if (which != PAGE_PACK)
        list = which == PAGE_SERVICE ? words_service_choices(t->campaign, t->browsing.service)
                                     : words_choices(t->campaign, verb_of_page[which]);
    for (int i = 0; i < list.count; i++)
        put_choice(t, canvas, list.choices[i].slot, list.choices[i]);
    put_plain(t, canvas, SLOT_COUNT, "back",
              which == PAGE_SERVICE ? "tactics menu buy" : "tactics menu front");
}

static void draw_camp(const tabletop *t, menu_canvas *canvas)
{
    /* Each has a place of its own, whichever others are there. */
    static const int slots[PAGE_SERVICE] = {
        [PAGE_PRIZES] = 10, [PAGE_STATS] = 11,  [PAGE_AFFINITIES] = 12, [PAGE_BUY] = 14,
        [PAGE_SELL] = 15,   [PAGE_REPAIR] = 16, [PAGE_PACK] = 18,       [PAGE_PARTY] = 19};
    for (menu_page which = PAGE_PRIZES; which < PAGE_SERVICE; which++)
        if (has_business(t, which))
            put_plain(t, canvas, slots[which], menu_page_names[which],
                      phrase_of("tactics menu %s", menu_page_names[which]).text);
    menu_put(canvas, 3, (menu_button[]){sheet_button(t)});
    menu_put(canvas, 5, (menu_button[]){purse_button(t)});
    menu_button onward = plain_button(t, "march", "tactics march");
    prose words = new_tooltip(t);
    words.text = onward.words;
    words_road_ahead(&words.page, t->campaign);
    onward.words = words.text;
    menu_put(canvas, 22, &onward);
}

static void draw_front(const tabletop *t, menu_canvas *canvas)
{
    put_plain(t, canvas, 25, "pace", "tactics pace");
    put_plain(t, canvas, 26, "lobby", "lobby");
    if (t->phase == TABLE_CAMP) {
        draw_camp(t, canvas);
        return;
    }
    menu_put(canvas, MIDDLE_COLUMN, (menu_button[]){sheet_button(t)});
    put_plain(t, canvas, 10, "pack", "tactics menu pack");
    put_plain(t, canvas, 12, "undo", "tactics undo");
    put_plain(t, canvas, 14, "controls", "tactics controls");
    put_plain(t, canvas, 16, "retreat", "tactics retreat");
}

static void draw_question(const tabletop *t, menu_canvas *canvas)
{
    put_plain(t, canvas, 11, "agree", t->browsing.if_yes);
    menu_put(canvas, 13, &t->browsing.subject);
    put_plain(t, canvas, 15, "decline", "tactics");
}

static void draw(void *player, int number, menu_canvas *canvas)
{
    const tabletop *t = player;
    menu_page which = (menu_page)number;
    if (which == PAGE_QUESTION)
        draw_question(t, canvas);
    else if (which == PAGE_FRONT)
        draw_front(t, canvas);
    else if (lists_slots(which))
        draw_slots(t, which, canvas);
    else
        draw_list(t, which, canvas);
}

/* ---- Opening ---- */

static wire_text title_of(const tabletop *t, menu_page which)
{
    const campaign *c = t->campaign;
    const char *name = which == PAGE_SERVICE ? "service" : menu_page_names[which];
    if (which == PAGE_FRONT)
        name = t->phase == TABLE_CAMP ? "camp" : "battle";
    phrase trader_name =
        t->phase == TABLE_CAMP && c->progress.camp.trader ? words_trader(c) : (phrase){""};
    return table_text(
        t, phrase_of("tactics.menu.%s", name).text,
        BLANKS(blank_words("trader", trader_name.text), blank_int("level", c->progress.level)));
}

void menus_open(tabletop *t, menu_page which)
{
    if (!has_business(t, which))
        which = PAGE_FRONT;
    t->browsing.page = which;
    t->browsing.is_asking = false;
    int rows = which == PAGE_FRONT ? SHORT_ROWS : lists_slots(which) ? CHEST_MAX_ROWS : LIST_ROWS;
    menu_open(t->client, &(menu){title_of(t, which), rows, draw, (int)which});
}

void menus_open_service(tabletop *t, int index)
{
    t->browsing.service = index;
    if (has_business(t, PAGE_SERVICE))
        menus_open(t, PAGE_SERVICE);
    else
        chat_say(t->client, "tactics.no-service", NULL);
}

void menus_ask(tabletop *t, const char *question, const menu_button *subject, const char *line)
{
    browsing *b = &t->browsing;
    if (!menu_is_open(t->client))
        b->page = PAGE_FRONT;
    b->is_asking = true;
    b->subject = *subject;
    snprintf(b->if_yes, sizeof b->if_yes, "%.80s yes", line);
    wire_text title = table_text(t, phrase_of("tactics.question.%s", question).text, NULL);
    menu_open(t->client, &(menu){title, SHORT_ROWS, draw, PAGE_QUESTION});
}

void menus_ask_about(tabletop *t, camp_choice choice)
{
    menus_ask(t, camp_command_names[choice.verb], (menu_button[]){describe_choice(t, choice)},
              command_for(choice).text);
}

/* Returns whether it has asked. A weapon needs no asking, since it is taken up from the hotbar. */
static bool fit_new_gear(tabletop *t, bool may_ask)
{
    for (stack *each = t->browsing.unfitted.items; each < t->browsing.unfitted.items + PRIZE_STACKS;
         each++) {
        stack gained = *each;
        *each = (stack){0};
        camp_choice choice;
        if (gained.count == 0 || is_weapon(item_of(t->content, &gained)))
            continue;
        fitting fit = errand_fitting(t->campaign, &gained, &choice);
        if (fit == FITS_AT_ONCE) {
            play_choose(t, choice);
        } else if (fit == FITS_IN_PLACE_OF_ANOTHER && may_ask) {
            menus_ask_about(t, choice);
            return true;
        }
    }
    return false;
}

static menu_page page_due(const tabletop *t)
{
    menu_page was = t->browsing.page;
    if (menu_is_open(t->client) && was != PAGE_FRONT && has_business(t, was))
        return was;
    if (menu_is_open(t->client) && was == PAGE_SERVICE)
        return PAGE_BUY;
    for (menu_page which = PAGE_PRIZES; which <= PAGE_AFFINITIES; which++)
        if (has_business(t, which))
            return which;
    return PAGE_FRONT;
}

void menus_go_on(tabletop *t)
{
    if (fit_new_gear(t, true))
        return;
    menu_page due = page_due(t);
    if (!menu_is_open(t->client) || t->browsing.is_asking || due != t->browsing.page)
        menus_open(t, due);
    else
        menu_refresh(t->client);
}

void menus_follow_choice(tabletop *t, prize gained)
{
    if (gained.items[0].count > 0)
        t->browsing.unfitted = gained;
    if (menu_is_open(t->client))
        menus_go_on(t);
    else
        fit_new_gear(t, false);
}
