/* A whole outfit: what is worn and held above, and what is carried where the inventory is. */
#include "server/practice/menus/parts.h"
#include "server/practice/smithy.h"

enum { SET_ROW = 0, GEAR_ROW = 2, TOOL_ROW = 4, OUTFIT_ROWS = 5 };

static void put_slot(const member *m, menu_canvas *canvas, int at, wearer who, const outfit *o,
                     int slot)
{
    bool moves = who == WEARER_PLAYER && (slot < CARRY_SLOTS || slot == SLOT_OFFHAND) &&
                 o->slots[slot].item != NO_ITEM;
    button_line edit = button_line_of("%s edit %s", wearer_word(who), slot_word_of(slot).text);
    button_line move = button_line_of("kit move %s", slot_word_of(slot).text);
    menu_button button = slot_button(m, o, slot, moves ? "edit-or-move" : "edit");
    button.on_left = edit.text;
    button.on_right = moves ? move.text : NULL;
    menu_put(canvas, at, &button);
}

static void put_armor_sets(const member *m, menu_canvas *canvas, wearer who)
{
    const realtime_content *content = &member_content(m)->realtime;
    wire_text lore = menu_words(m, "whole-set", NULL);
    int across = 0;
    for (size_t item = 0; item < content->items.count && across < CHEST_COLUMNS - 1; item++) {
        const item_type *type = &content->items.items[item];
        armor_material material = armor_material_of(type);
        if (type->kind != ITEM_CHESTPLATE || !material.text[0])
            continue;
        button_line line = button_line_of("%s armor %s", wearer_word(who), material.text);
        menu_button button = stack_button(m, &(item_stack){(item_id)item, .count = 1}, &lore);
        button.on_left = line.text;
        menu_put(canvas, slot_at(SET_ROW, across++), &button);
    }
    put_button(canvas, slot_at(SET_ROW, CHEST_COLUMNS - 1), "structure_void",
               menu_words(m, "no-armor", NULL),
               button_line_of("%s armor none", wearer_word(who)).text, NULL);
}

static void put_own_tools(const member *m, menu_canvas *canvas)
{
    put_button(canvas, slot_at(TOOL_ROW, 2), "ender_chest", menu_words(m, "kits", NULL),
               "bot menu kits", NULL);
    put_button(canvas, slot_at(TOOL_ROW, 3), "writable_book", menu_words(m, "save-kit", NULL),
               "kit save; bot menu kits", NULL);
    if (m->bout && m->view.seat != FRAY_NOBODY)
        put_button(canvas, slot_at(TOOL_ROW, 5), "item_frame", menu_words(m, "save-layout", NULL),
                   "kit layout save", NULL);
    if (layout_is_kept(m, m->settings.mode))
        put_button(canvas, slot_at(TOOL_ROW, 6), "brush", menu_words(m, "reset-layout", NULL),
                   "kit layout reset", NULL);
}

static void put_bot_tools(const member *m, menu_canvas *canvas)
{
    put_button(canvas, slot_at(TOOL_ROW, 2), "ender_chest", menu_words(m, "bot-kits", NULL),
               "bot menu bot-kits", NULL);
    put_button(canvas, slot_at(TOOL_ROW, 3), "player_head", menu_words(m, "copy-kit", NULL),
               "bot copy", NULL);
}

static void draw_outfit(void *player, int page, menu_canvas *canvas)
{
    const member *m = player;
    wearer who = page;
    outfit o = outfit_of(m, who);
    put_backdrop(canvas, 0, OUTFIT_ROWS);
    put_armor_sets(m, canvas, who);
    for (int slot = SLOT_HEAD; slot <= SLOT_FEET; slot++)
        put_slot(m, canvas, slot_at(GEAR_ROW, 1 + slot - SLOT_HEAD), who, &o, slot);
    put_slot(m, canvas, slot_at(GEAR_ROW, 6), who, &o, outfit_hand(&o));
    put_slot(m, canvas, slot_at(GEAR_ROW, 7), who, &o, SLOT_OFFHAND);
    for (int slot = 0; slot < CARRY_SLOTS; slot++)
        put_slot(m, canvas, carried_slot_at(OUTFIT_ROWS, slot), who, &o, slot);
    put_back(m, canvas, TOOL_ROW, "bot");
    if (who == WEARER_BOT)
        put_bot_tools(m, canvas);
    else
        put_own_tools(m, canvas);
    put_mode_kit(m, canvas, slot_at(TOOL_ROW, CHEST_COLUMNS - 1));
}

void menus_open_outfit(member *m, wearer who)
{
    wire_text title = menu_words(m, who == WEARER_BOT ? "title.bot-gear" : "title.own-kit", NULL);
    menu_open(m->client, &(menu){title, OUTFIT_ROWS, draw_outfit, (int)who});
}

/* ---- Moving an item ---- */

static void put_target(const member *m, menu_canvas *canvas, int at, const outfit *o, int from,
                       int to)
{
    button_line line =
        button_line_of("kit swap %s %s; kit edit", slot_word_of(from).text, slot_word_of(to).text);
    menu_button button = slot_button(m, o, to, from == to ? "stay-here" : "move-here");
    button.item.glints = from == to;
    button.on_left = line.text;
    menu_put(canvas, at, &button);
}

/* It has the outfit's rows, so that the carried slots stay under the pointer. */
static void draw_move(void *player, int from, menu_canvas *canvas)
{
    const member *m = player;
    outfit o = outfit_of(m, WEARER_PLAYER);
    put_backdrop(canvas, 0, OUTFIT_ROWS);
    put_back(m, canvas, TOOL_ROW, "kit edit");
    put_target(m, canvas, slot_at(GEAR_ROW, 7), &o, from, SLOT_OFFHAND);
    for (int to = 0; to < CARRY_SLOTS; to++)
        put_target(m, canvas, carried_slot_at(OUTFIT_ROWS, to), &o, from, to);
}

void menus_open_move(member *m, int slot)
{
    menu_open(m->client, &(menu){menu_words(m, "title.move", NULL), OUTFIT_ROWS, draw_move, slot});
}
