/* One slot of an outfit: the items that it can hold, and then their enchantments or counts. */
#include "server/practice/kit_json.h"
#include "server/practice/menus/parts.h"
#include "server/practice/smithy.h"
#include "server/practice/words.h"

enum { TAB_ROW = 0, WARE_ROW = 1, WARE_ROOM = 3 * CHEST_COLUMNS, DETAIL_ROW = 4, LAST_ROW = 5 };

const char *const item_shelf_names[SHELF_COUNT + 1] = {"weapons", "armor", "supplies", "potions",
                                                       "splash-potions"};

/* All of it fits in a menu's page number. */
typedef struct slot_view {
    wearer who;
    int slot;
    item_shelf shelf;
    int page;
} slot_view;

static int number_of_view(slot_view v)
{
    return ((v.page * SHELF_COUNT + (int)v.shelf) * SLOT_COUNT + v.slot) * 2 + (int)v.who;
}

static slot_view view_of_number(int number)
{
    int rest = number / 2 / SLOT_COUNT;
    return (slot_view){number % 2, number / 2 % SLOT_COUNT, rest % SHELF_COUNT, rest / SHELF_COUNT};
}

typedef struct slot_editor {
    const member *m;
    const realtime_content *content;
    menu_canvas *canvas;
    slot_view view;
    item_stack now;
} slot_editor;

/* "kit equip 3", to which the rest is added. */
static button_line verb_line(const slot_editor *e, const char *verb)
{
    return button_line_of("%s %s %s", wearer_word(e->view.who), verb,
                          slot_word_of(e->view.slot).text);
}

static item_shelf shelf_of(const item_type *type)
{
    if (type->kind == ITEM_POTION || type->kind == ITEM_SPLASH_POTION)
        return type->kind == ITEM_POTION ? SHELF_POTIONS : SHELF_SPLASH_POTIONS;
    if (armor_slot_of(type) >= 0)
        return SHELF_ARMOR;
    bool fights = type->kind <= ITEM_MACE || type->kind == ITEM_BOW || type->kind == ITEM_CROSSBOW;
    return fights ? SHELF_WEAPONS : SHELF_SUPPLIES;
}

/* Only one sort of thing is of use where armour is worn, or in either of a bot's hands. */
static bool has_one_shelf(slot_view v)
{
    bool is_hand = v.slot == 0 || v.slot == SLOT_OFFHAND;
    return is_hand ? v.who == WEARER_BOT : v.slot >= SLOT_HEAD;
}

static bool is_offered(slot_view v, const item_type *type)
{
    if (!has_one_shelf(v))
        return shelf_of(type) == v.shelf;
    if (v.slot == SLOT_OFFHAND)
        return type->kind == ITEM_SHIELD || type->kind == ITEM_TOTEM;
    return v.slot == 0 ? type->kind <= ITEM_MACE : armor_slot_of(type) == v.slot;
}

static void put_ware(const slot_editor *e, int at, item_stack ware)
{
    const char *potion = potion_name_of(e->content, &ware);
    bool is_chosen = ware.item == e->now.item && ware.potion == e->now.potion;
    button_line line = button_line_of("%s %s %s", verb_line(e, "equip").text,
                                      type_of(e->content, &ware)->name, potion ? potion : "");
    wire_text lore = menu_words(e->m, is_chosen ? "chosen" : "choose", NULL);
    menu_button button = stack_button(e->m, &ware, &lore);
    button.item.glints = is_chosen;
    button.on_left = line.text;
    menu_put(e->canvas, at, &button);
}

/* Puts those that are on the page, and returns how many the whole shelf has. */
static int put_wares(const slot_editor *e, list_page shown)
{
    int total = 0;
    for (size_t item = NO_ITEM + 1; item < e->content->items.count; item++) {
        item_stack ware = {(item_id)item, .count = 1};
        if (!is_offered(e->view, type_of(e->content, &ware)))
            continue;
        size_t sorts = potion_name_of(e->content, &ware) ? e->content->potions.count : 1;
        for (; ware.potion < sorts; ware.potion++, total++)
            if (total >= shown.first && total < shown.first + shown.count)
                put_ware(e, slot_at(WARE_ROW, total - shown.first), ware);
    }
    return total;
}

static void put_tabs(const slot_editor *e)
{
    static const char *const icons[SHELF_COUNT] = {"iron_sword", "iron_chestplate", "golden_apple",
                                                   "glass_bottle", "gunpowder"};
    for (item_shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        button_line line =
            button_line_of("%s %s", verb_line(e, "edit").text, item_shelf_names[shelf]);
        menu_button button = menu_button_of(
            icons[shelf],
            menu_words(e->m, button_line_of("shelf.%s", item_shelf_names[shelf]).text, NULL),
            line.text);
        button.item.glints = shelf == e->view.shelf;
        menu_put(e->canvas, slot_at(TAB_ROW, 2 + (int)shelf), &button);
    }
}

static void put_enchantment(const slot_editor *e, int across, enchantment which)
{
    int level = e->now.enchantments[which];
    int limit = enchantment_usual_limit(which);
    button_line start =
        button_line_of("%s %s", verb_line(e, "enchant").text, enchantment_names[which]);
    button_line up = button_line_of("%s %d", start.text, level < limit ? level + 1 : 0);
    button_line down =
        button_line_of("%s %d", start.text, level > 0 && level <= limit ? level - 1 : limit);
    wire_text name =
        message_name(e->m->client->words, "placeholders.enchantment", enchantment_names[which]);
    wire_text words = menu_words(e->m, "enchantment",
                                 BLANKS(blank_styled("enchantment", &name),
                                        blank_int("level", level), blank_int("most", limit)));
    menu_button button = menu_button_of(level > 0 ? "enchanted_book" : "book",
                                        words_then(e->m, words, "steps", NULL), up.text);
    button.on_right = down.text;
    button.item.count = level > 0 ? level : 1;
    menu_put(e->canvas, slot_at(DETAIL_ROW, across), &button);
}

static void put_enchantments(const slot_editor *e)
{
    int across = 0;
    for (enchantment which = 0; which < ENCHANT_COUNT && across < CHEST_COLUMNS; which++)
        if (e->now.enchantments[which] > 0 ||
            enchantment_suits(which, type_of(e->content, &e->now)))
            put_enchantment(e, across++, which);
}

static button_line count_line(const slot_editor *e, int count)
{
    const item_type *type = type_of(e->content, &e->now);
    return button_line_of("%s %s %d", verb_line(e, "equip").text, type->name,
                          (int)clamp(count, 1, type->stack_size));
}

/* One fewer, then each power of two that a slot holds, then one more. */
static void put_counts(const slot_editor *e)
{
    put_button(e->canvas, slot_at(DETAIL_ROW, 0), "red_stained_glass_pane",
               menu_words(e->m, "less", NULL), count_line(e, e->now.count - 1).text, NULL);
    int across = 1;
    for (int count = 1;
         count <= type_of(e->content, &e->now)->stack_size && across < CHEST_COLUMNS - 1;
         count *= 2) {
        item_stack sample = e->now;
        sample.count = (uint8_t)count;
        button_line line = count_line(e, count);
        wire_text lore = menu_words(e->m, "count", BLANKS(blank_int("count", count)));
        menu_button button = stack_button(e->m, &sample, &lore);
        button.on_left = line.text;
        menu_put(e->canvas, slot_at(DETAIL_ROW, across++), &button);
    }
    put_button(e->canvas, slot_at(DETAIL_ROW, across), "green_stained_glass_pane",
               menu_words(e->m, "more", NULL), count_line(e, e->now.count + 1).text, NULL);
}

static void put_details(const slot_editor *e)
{
    const item_type *type = type_of(e->content, &e->now);
    if (type->stack_size > 1 && type->kind != ITEM_PLAIN)
        put_counts(e);
    else
        put_enchantments(e);
    bool is_worn = e->view.slot >= SLOT_HEAD && e->view.slot <= SLOT_FEET;
    put_button(e->canvas, slot_at(LAST_ROW, 3), "hopper",
               menu_words(e->m, is_worn ? "match-armor" : "fill", NULL), verb_line(e, "fill").text,
               NULL);
    put_button(e->canvas, slot_at(LAST_ROW, 5), "lava_bucket", menu_words(e->m, "clear", NULL),
               button_line_of("%s air", verb_line(e, "equip").text).text, NULL);
}

/* A click on any of them turns the editor to that slot. */
static void put_carried(const slot_editor *e, const outfit *o)
{
    for (int slot = 0; slot < CARRY_SLOTS; slot++) {
        bool is_edited = slot == e->view.slot;
        button_line line =
            button_line_of("%s edit %s", wearer_word(e->view.who), slot_word_of(slot).text);
        menu_button button = slot_button(e->m, o, slot, is_edited ? "editing" : "edit");
        if (is_edited && o->slots[slot].item == NO_ITEM)
            button.item.id = wire_item_id("lime_stained_glass_pane");
        button.item.glints = is_edited;
        button.on_left = line.text;
        menu_put(e->canvas, carried_slot_at(CHEST_MAX_ROWS, slot), &button);
    }
}

static void draw_slot(void *player, int page, menu_canvas *canvas)
{
    const member *m = player;
    slot_view view = view_of_number(page);
    outfit o = outfit_of(m, view.who);
    const slot_editor e = {m, &member_content(m)->realtime, canvas, view, o.slots[view.slot]};
    put_backdrop(canvas, TAB_ROW, 1);
    put_backdrop(canvas, DETAIL_ROW, 2);
    if (!has_one_shelf(view))
        put_tabs(&e);
    list_page shown = list_page_of(view.page, put_wares(&e, (list_page){0}), WARE_ROOM);
    put_wares(&e, shown);
    if (e.now.item != NO_ITEM)
        put_details(&e);
    menu_button held = slot_button(m, &o, view.slot, "editing");
    menu_put(canvas, slot_at(LAST_ROW, 4), &held);
    put_back(m, canvas, LAST_ROW, button_line_of("%s edit", wearer_word(view.who)).text);
    put_page_turners(
        m, canvas, LAST_ROW, shown,
        button_line_of("%s %s", verb_line(&e, "edit").text, item_shelf_names[view.shelf]).text);
    put_carried(&e, &o);
}

void menus_open_slot(member *m, wearer who, int slot, item_shelf shelf, int page)
{
    if (shelf == SHELF_OF_SLOT) {
        outfit o = outfit_of(m, who);
        bool is_free = o.slots[slot].item == NO_ITEM && slot != outfit_hand(&o);
        shelf = is_free ? SHELF_SUPPLIES
                        : shelf_of(type_of(&member_content(m)->realtime, &o.slots[slot]));
    }
    wire_text name = slot_title(m, slot);
    wire_text title = menu_words(m, who == WEARER_BOT ? "title.bot-slot" : "title.own-slot",
                                 BLANKS(blank_words("slot", name.words)));
    menu_open(m->client, &(menu){title, CHEST_MAX_ROWS, draw_slot,
                                 number_of_view((slot_view){who, slot, shelf, page})});
}
