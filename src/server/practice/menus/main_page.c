/* /bot: the modes, the difficulties, a row of the other settings, and start and stop. */
#include "server/practice/menus/parts.h"
#include "server/practice/words.h"
#include "server/scene/items.h"

enum { MODE_ROW = 0, LEVEL_ROW = 2, SETTINGS_ROW = 4, ACTION_ROW = 5, MODES_SHOWN = 7 };

static const char *mode_icon(const bot_mode *mode, bool is_none)
{
    static const char *const icons[STYLE_COUNT] = {
        [STYLE_PLAIN] = "diamond_sword", [STYLE_POT] = "splash_potion",
        [STYLE_UHC] = "golden_apple",    [STYLE_CRYSTAL] = "end_crystal",
        [STYLE_MACE] = "mace",           [STYLE_BOXING] = "red_wool"};
    return is_none ? "wooden_sword" : icons[mode->model.style];
}

static button_line mode_line(const bot_content *bots, int mode)
{
    int count = (int)bots->modes.count;
    return button_line_of("bot mode %s", bots->modes.items[(mode + count) % count].name);
}

static void put_mode(const member *m, menu_canvas *canvas, int slot, int mode)
{
    const bot_content *bots = &member_content(m)->bots;
    wire_text title = mode_title(m, mode);
    wire_text summary = mode_summary(m, mode);
    wire_text words = menu_words(
        m, "mode", BLANKS(blank_styled("mode", &title), blank_styled("summary", &summary)));
    words = words_then(
        m, words, m->settings.player_kit.lists_gear ? "mode-keeps-gear" : "mode-brings-gear", NULL);
    button_line line = mode_line(bots, mode);
    menu_button button =
        menu_button_of(mode_icon(&bots->modes.items[mode], mode == MODE_NONE), words, line.text);
    button.item.has_potion = bots->modes.items[mode].model.style == STYLE_POT;
    button.item.potion = wire_potion_id("strong_healing");
    menu_put(canvas, slot, &button);
    if (mode == m->settings.mode)
        put_marker(m, canvas, slot + CHEST_COLUMNS);
}

/* An owner's content may add more than a row holds, and the first button goes through them all. */
static void put_modes(const member *m, menu_canvas *canvas)
{
    const bot_content *bots = &member_content(m)->bots;
    int now = m->settings.mode;
    wire_text title = mode_title(m, now);
    put_button(
        canvas, slot_at(MODE_ROW, 0), "oak_sign",
        words_then(m, menu_words(m, "modes", BLANKS(blank_styled("mode", &title))), "cycles", NULL),
        mode_line(bots, now + 1).text, mode_line(bots, now - 1).text);
    list_page shown = list_page_of(now / MODES_SHOWN, (int)bots->modes.count, MODES_SHOWN);
    for (int i = 0; i < shown.count; i++)
        put_mode(m, canvas, slot_at(MODE_ROW, 1 + i), shown.first + i);
    put_mode_kit(m, canvas, slot_at(MODE_ROW, CHEST_COLUMNS - 1));
}

static button_line level_line(int level)
{
    enum { LEVELS = LEVEL_ADAPTIVE + 1 };
    return button_line_of("bot difficulty %s", level_names[(level + LEVELS) % LEVELS]);
}

static void put_levels(const member *m, menu_canvas *canvas)
{
    static const char *const icons[LEVEL_ADAPTIVE + 1] = {"lime_dye", "light_blue_dye",
                                                          "yellow_dye", "red_dye", "purple_dye"};
    int now = m->settings.level;
    wire_text title = level_title(m, now);
    put_button(canvas, slot_at(LEVEL_ROW, 0), "oak_sign",
               words_then(m,
                          menu_words(m, "difficulties", BLANKS(blank_styled("difficulty", &title))),
                          "cycles", NULL),
               level_line(now + 1).text, level_line(now - 1).text);
    for (int level = 0; level <= LEVEL_ADAPTIVE; level++) {
        title = level_title(m, level);
        put_button(canvas, slot_at(LEVEL_ROW, 2 + level), icons[level],
                   menu_words(m, button_line_of("difficulty.%s", level_names[level]).text,
                              BLANKS(blank_styled("difficulty", &title))),
                   level_line(level).text, NULL);
    }
    put_marker(m, canvas, slot_at(LEVEL_ROW + 1, 2 + now));
}

/* The lengths that the button goes round. 0 is a series without end. */
static int next_length(int now, int way)
{
    static const int lengths[] = {0, 1, 2, 3, 5, 7, 10};
    enum { COUNT = sizeof lengths / sizeof *lengths };
    int above = 0;
    while (above < COUNT && lengths[above] < now + (way > 0))
        above++;
    return lengths[(above + COUNT - (way < 0)) % COUNT];
}

static void put_counter(const member *m, menu_canvas *canvas, int slot, menu_button button,
                        const char *line, const int choices[2])
{
    button_line next = button_line_of("%s %d", line, choices[0]);
    button_line previous = button_line_of("%s %d", line, choices[1]);
    button.words = words_then(m, button.words, "cycles", NULL);
    button.on_left = next.text;
    button.on_right = previous.text;
    menu_put(canvas, slot, &button);
}

static void put_counters(const member *m, menu_canvas *canvas)
{
    int first_to = m->settings.first_to;
    wire_text length = series_length_text(m, first_to);
    menu_button rounds = menu_button_of(
        "gold_ingot", menu_words(m, "rounds", BLANKS(blank_styled("length", &length))), NULL);
    rounds.item.count = first_to > 0 ? first_to : 1;
    put_counter(m, canvas, slot_at(SETTINGS_ROW, 5), rounds, "bot rounds",
                (int[]){next_length(first_to, 1), next_length(first_to, -1)});

    int bots = m->settings.bots;
    menu_button count = menu_button_of(
        "player_head", menu_words(m, "bots", BLANKS(blank_int("count", bots))), NULL);
    count.item.count = bots;
    put_counter(m, canvas, slot_at(SETTINGS_ROW, 6), count, "bot count",
                (int[]){bots % MAX_BOTS + 1, (bots + MAX_BOTS - 2) % MAX_BOTS + 1});
}

/* It looks like the chestplate that is worn, so a change of gear shows from here. */
static void put_outfit(const member *m, menu_canvas *canvas, int slot, wearer who)
{
    button_line line = button_line_of("%s edit", wearer_word(who));
    menu_button button = menu_button_of(
        "leather", menu_words(m, who == WEARER_BOT ? "bot-gear" : "own-kit", NULL), line.text);
    outfit worn = outfit_of(m, who);
    if (worn.slots[SLOT_CHEST].item != NO_ITEM)
        button.item.id = wire_item_of(&member_content(m)->realtime, &worn.slots[SLOT_CHEST]).id;
    menu_put(canvas, slot, &button);
}

static void put_settings(const member *m, menu_canvas *canvas)
{
    put_outfit(m, canvas, slot_at(SETTINGS_ROW, 0), WEARER_PLAYER);
    put_button(canvas, slot_at(SETTINGS_ROW, 1), "ender_chest", menu_words(m, "kits", NULL),
               "bot menu kits", NULL);
    put_outfit(m, canvas, slot_at(SETTINGS_ROW, 2), WEARER_BOT);
    put_button(canvas, slot_at(SETTINGS_ROW, 3), "comparator", menu_words(m, "tuning", NULL),
               "bot menu tuning", NULL);
    wire_text arena_name = chosen_arena_title(m);
    put_button(canvas, slot_at(SETTINGS_ROW, 4), "map",
               menu_words(m, "arenas", BLANKS(blank_styled("arena", &arena_name))),
               "bot menu arenas", NULL);
    put_counters(m, canvas);
    put_knob(m, canvas, slot_at(SETTINGS_ROW, 7), KNOB_DUMMY);
    put_knob(m, canvas, slot_at(SETTINGS_ROW, 8), KNOB_PING);
}

static void put_actions(const member *m, menu_canvas *canvas)
{
    put_button(canvas, slot_at(ACTION_ROW, 0), "water_bucket", menu_words(m, "reset", NULL),
               "bot reset", NULL);
    put_button(canvas, slot_at(ACTION_ROW, 3), "yellow_concrete", menu_words(m, "warm-up", NULL),
               "warmup; bot close", NULL);
    put_button(canvas, slot_at(ACTION_ROW, 4), "lime_concrete", fight_text(m, "menu.start"),
               "bot spawn", NULL);
    if (m->bout)
        put_button(canvas, slot_at(ACTION_ROW, 5), "red_concrete", menu_words(m, "stop", NULL),
                   "leave; bot close", NULL);
    put_button(canvas, slot_at(ACTION_ROW, 8), "barrier", menu_words(m, "close", NULL), "bot close",
               NULL);
}

void draw_main_page(void *player, int page, menu_canvas *canvas)
{
    (void)page;
    put_backdrop(canvas, 0, CHEST_MAX_ROWS);
    put_modes(player, canvas);
    put_levels(player, canvas);
    put_settings(player, canvas);
    put_actions(player, canvas);
}
