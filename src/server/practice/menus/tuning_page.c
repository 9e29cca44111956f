/* The bot's fine tuning: a tab for each heading of `advanced`, and a column for each key. */
#include "server/practice/menus/parts.h"

enum { TAB_ROW = 0, UP_ROW = 2, KNOB_ROW = 3, DOWN_ROW = 4, LAST_ROW = 5 };

/* Where the knobs under one heading end. */
static int end_of_tab(int first)
{
    knob_path path = knob_path_of(first);
    int end = first;
    while (end < KNOB_COUNT && strcmp(knob_path_of(end).heading, path.heading) == 0)
        end++;
    return end;
}

static void put_column(const member *m, menu_canvas *canvas, int across, int which)
{
    put_knob(m, canvas, slot_at(KNOB_ROW, across), which);
    if (knob_choices(which)) {
        bool is_on = knob_value(&m->settings.tuning, which, member_content(m), 0) != 0;
        put_button(canvas, slot_at(UP_ROW, across), is_on ? "lime_dye" : "gray_dye",
                   menu_words(m, is_on ? "turn-off" : "turn-on", NULL),
                   knob_step_line(m, which, 1).text, NULL);
        return;
    }
    put_button(canvas, slot_at(UP_ROW, across), "green_stained_glass_pane",
               menu_words(m, "more", NULL), knob_step_line(m, which, 1).text, NULL);
    put_button(canvas, slot_at(DOWN_ROW, across), "red_stained_glass_pane",
               menu_words(m, "less", NULL), knob_step_line(m, which, -1).text, NULL);
}

static void put_undo(const member *m, menu_canvas *canvas)
{
    int turned = 0;
    for (int which = FIRST_FINE_KNOB; which < KNOB_COUNT; which++)
        turned += m->settings.tuning.is_turned[which];
    if (turned > 0)
        put_button(canvas, slot_at(LAST_ROW, CHEST_COLUMNS - 1), "water_bucket",
                   menu_words(m, "untune", BLANKS(blank_int("count", turned))), "bot tune reset",
                   NULL);
}

void draw_tuning_page(void *player, int page, menu_canvas *canvas)
{
    const member *m = player;
    put_backdrop(canvas, 0, CHEST_MAX_ROWS);
    for (int first = FIRST_FINE_KNOB, tab = 0, end; first < KNOB_COUNT; first = end, tab++) {
        end = end_of_tab(first);
        put_button(canvas, slot_at(TAB_ROW, 1 + tab), knob_table[first].icon,
                   menu_words(m, button_line_of("tab.%s", knob_path_of(first).heading).text, NULL),
                   button_line_of("bot menu tuning %d", tab + 1).text, NULL);
        if (tab != page && !(tab < page && end == KNOB_COUNT))
            continue;
        put_marker(m, canvas, slot_at(TAB_ROW + 1, 1 + tab));
        int left = (CHEST_COLUMNS - (end - first)) / 2;
        for (int which = first; which < end; which++)
            put_column(m, canvas, left + which - first, which);
    }
    put_back(m, canvas, LAST_ROW, "bot");
    put_undo(m, canvas);
}
