/* The pages that offer one of a list: arenas, rivals and named kits. */
#include "server/practice/menus/parts.h"
#include "server/practice/wardrobe.h"
#include "server/practice/words.h"
#include "server/scene/items.h"

enum { LAST_ROW = CHEST_MAX_ROWS - 1, LIST_ROOM = LAST_ROW * CHEST_COLUMNS };

/* ---- Arenas ---- */

static const char *arena_icon(const arena_listing *listing)
{
    static const char *const icons[][2] = {{"colosseum", "chiseled_sandstone"},
                                           {"grove", "cherry_sapling"},
                                           {"dunes", "red_sand"},
                                           {"ring", "smooth_stone"},
                                           {"courtyard", "stone_bricks"},
                                           {"flat", "grass_block"}};
    for (size_t i = 0; listing->built_in && i < sizeof icons / sizeof *icons; i++)
        if (names_match(listing->name, icons[i][0]))
            return icons[i][1];
    return "painting";
}

static void put_choice(const member *m, menu_canvas *canvas, int slot, menu_button button,
                       bool is_chosen)
{
    button.words = words_then(m, button.words, is_chosen ? "chosen" : "choose", NULL);
    button.item.glints = is_chosen;
    menu_put(canvas, slot, &button);
}

static void put_arena(const member *m, menu_canvas *canvas, int slot, const ground *offered)
{
    const char *name = offered->listing.name;
    wire_text title = arena_title(m, name);
    wire_text summary = summary_text(m, "arena", name);
    wire_text words =
        menu_words(m, summary.length > 0 ? "described" : "named",
                   BLANKS(blank_styled("name", &title), blank_styled("summary", &summary)));
    if (!ground_allows(m->hall->options.grounds, offered, m->settings.mode)) {
        wire_text mode = mode_title(m, m->settings.mode);
        put_button(canvas, slot, "gray_dye",
                   words_then(m, words, "arena-forbids", BLANKS(blank_styled("mode", &mode))), NULL,
                   NULL);
        return;
    }
    button_line line = button_line_of("bot arena %s; bot", name);
    put_choice(m, canvas, slot, menu_button_of(arena_icon(&offered->listing), words, line.text),
               names_match(name, m->settings.arena));
}

void draw_arenas_page(void *player, int page, menu_canvas *canvas)
{
    const member *m = player;
    const grounds *all = m->hall->options.grounds;
    list_page shown = list_page_of(page, (int)all->count, LIST_ROOM);
    for (int i = 0; i < shown.count; i++)
        put_arena(m, canvas, i, &all->arenas[shown.first + i]);
    put_backdrop(canvas, LAST_ROW, 1);
    put_back(m, canvas, LAST_ROW, "bot");
    put_choice(m, canvas, slot_at(LAST_ROW, 4),
               menu_button_of("compass", menu_words(m, "any-arena", NULL), "bot arena auto; bot"),
               !m->settings.arena[0]);
    put_page_turners(m, canvas, LAST_ROW, shown, "bot menu arenas");
}

/* ---- Rivals ---- */

static bool can_be_challenged(const member *m, const member *other)
{
    return other != m && !member_is_duelling(other);
}

static void put_rival(const member *m, menu_canvas *canvas, int slot, const member *rival)
{
    wire_text mode = mode_title(m, m->settings.mode);
    wire_text length = series_length_text(m, m->settings.first_to);
    put_button(canvas, slot, "player_head",
               menu_words(m, "rival",
                          BLANKS(blank_words("player", member_name(rival)),
                                 blank_styled("mode", &mode), blank_styled("length", &length))),
               button_line_of("bot close; duel %s", member_name(rival)).text, NULL);
}

void draw_duel_page(void *player, int page, menu_canvas *canvas)
{
    const member *m = player;
    int total = 0;
    for (const member *other = LIST_FIRST(&m->hall->members); other;
         other = LIST_NEXT(other, in_hall))
        total += can_be_challenged(m, other);
    list_page shown = list_page_of(page, total, LIST_ROOM);
    int slot = -shown.first;
    for (const member *other = LIST_FIRST(&m->hall->members); other && slot < shown.count;
         other = LIST_NEXT(other, in_hall))
        if (can_be_challenged(m, other) && slot++ >= 0)
            put_rival(m, canvas, slot - 1, other);
    if (total == 0)
        put_button(canvas, slot_at(2, 4), "cobweb", menu_words(m, "no-rivals", NULL), NULL, NULL);
    put_backdrop(canvas, LAST_ROW, 1);
    put_back(m, canvas, LAST_ROW, "bot");
    put_page_turners(m, canvas, LAST_ROW, shown, "bot menu duel");
}

/* ---- Kits ---- */

/* It looks like its icon, or else like its weapon. */
static menu_button kit_button(const member *m, const wardrobe *w, int index, const char *key)
{
    bool is_owners = index < w->owner_count;
    const char *name = w->names[index];
    wire_text title = is_owners ? message_name(m->client->words, "placeholders.kit", name)
                                : text_of(TEXT_WHITE, name);
    wire_text summary =
        is_owners ? summary_text(m, "kit", name) : menu_words(m, "saved-by-you", NULL);
    wire_text words =
        menu_words(m, summary.length > 0 ? "described" : "named",
                   BLANKS(blank_styled("name", &title), blank_styled("summary", &summary)));
    menu_button button = menu_button_of("chest", words_then(m, words, key, NULL), NULL);
    kit named;
    if (is_owners && m->hall->options.kits.items[index].icon > 0)
        button.item.id = m->hall->options.kits.items[index].icon;
    else if (wardrobe_take(m, w, index, &named) && named.slots[0].item != NO_ITEM)
        button.item.id = wire_item_of(&member_content(m)->realtime, &named.slots[0]).id;
    return button;
}

/* The player's own start on a row of their own. */
static void put_kits(const member *m, menu_canvas *canvas, wearer who)
{
    wardrobe w = wardrobe_of(m);
    int own_start = slot_at((w.owner_count + CHEST_COLUMNS - 1) / CHEST_COLUMNS, 0);
    for (int i = 0; i < w.count; i++) {
        const char *name = w.names[i];
        button_line one = who == WEARER_BOT ? button_line_of("bot kit %s; bot edit", name)
                                            : button_line_of("kit load %s; kit edit", name);
        button_line both = button_line_of("kit load %s; bot kit %s; bot", name, name);
        menu_button button = kit_button(m, &w, i, who == WEARER_BOT ? "give-kit" : "take-kit");
        button.on_left = one.text;
        button.on_right = both.text;
        menu_put(canvas, i < w.owner_count ? i : own_start + i - w.owner_count, &button);
    }
    put_backdrop(canvas, LAST_ROW, 1);
    put_back(m, canvas, LAST_ROW, who == WEARER_BOT ? "bot edit" : "bot");
    if (who == WEARER_BOT)
        return;
    put_button(canvas, slot_at(LAST_ROW, 4), "writable_book", menu_words(m, "save-kit", NULL),
               "kit save", NULL);
    if (w.count > w.owner_count)
        put_button(canvas, slot_at(LAST_ROW, 8), "lava_bucket", menu_words(m, "delete-kits", NULL),
                   "bot menu delete-kits", NULL);
}

void draw_kits_page(void *player, int page, menu_canvas *canvas)
{
    (void)page;
    put_kits(player, canvas, WEARER_PLAYER);
}

void draw_bot_kits_page(void *player, int page, menu_canvas *canvas)
{
    (void)page;
    put_kits(player, canvas, WEARER_BOT);
}

/* It goes back after each, so that a double click cannot take the next kit too. */
void draw_delete_kits_page(void *player, int page, menu_canvas *canvas)
{
    enum { BACK_ROW = MAX_SAVED_KITS / CHEST_COLUMNS };
    (void)page;
    const member *m = player;
    wardrobe w = wardrobe_of(m);
    for (int i = w.owner_count; i < w.count; i++) {
        button_line line = button_line_of("kit delete %s; bot menu kits", w.names[i]);
        menu_button button = kit_button(m, &w, i, "delete-kit");
        button.on_left = line.text;
        menu_put(canvas, i - w.owner_count, &button);
    }
    put_backdrop(canvas, BACK_ROW, 1);
    put_back(m, canvas, BACK_ROW, "bot menu kits");
}
