#include "term/tactics/widgets.h"

#include "tactics/grid.h"
#include "term/tactics/wrap.h"

#include <stdio.h>
#include <string.h>

enum { BAR = 236, POPUP_COLUMNS = SCREEN_MIN_COLUMNS, ACCENT = 222 };

ink ink_of(tone voice)
{
    static const ink inks[TONE_COUNT] = {
        [TONE_PLAIN] = {252, BACKDROP, STYLE_PLAIN}, [TONE_FAINT] = {245, BACKDROP, STYLE_FAINT},
        [TONE_TITLE] = {255, BACKDROP, STYLE_BOLD},  [TONE_GOOD] = {77, BACKDROP, STYLE_PLAIN},
        [TONE_WARN] = {221, BACKDROP, STYLE_PLAIN},  [TONE_BAD] = {203, BACKDROP, STYLE_BOLD},
    };
    return inks[voice];
}

static void pane_write(page *self, paragraph next)
{
    pane *p = (pane *)self;
    ink pen = ink_of(next.tone);
    int used = wrap_columns(next.label);
    const char *rest = next.text;
    for (bool first = true; first || *rest; first = false, used = next.indent, p->rows++) {
        const char *row = rest;
        int room = p->area.width - used;
        /* A first word that would be split goes under the label. */
        bool fits = !first || !used || (int)strcspn(rest, " ") <= room;
        phrase text = phrase_of("%.*s", fits ? (int)wrap_take_row(&rest, room) : 0, row);
        if (p->rows < 0 || p->rows >= p->area.height)
            continue;
        int y = p->area.y + p->rows;
        if (first)
            screen_write(p->s, p->area.x, y, p->area.width, (ink){pen.fore, pen.back, STYLE_BOLD},
                         next.label);
        screen_write(p->s, p->area.x + used, y, room, pen, text.text);
    }
}

pane pane_on(screen *s, rect area, int scrolled_rows)
{
    return (pane){{pane_write}, s, area, -scrolled_rows};
}

int writing_rows(writing text, int columns)
{
    pane measure = pane_on(NULL, (rect){.width = columns}, 0);
    text.write(&measure.page, text.context);
    return measure.rows;
}

static void write_text(page *out, const void *text)
{
    page_say(out, TONE_PLAIN, "%s", (const char *)text);
}

writing writing_of_text(const char *text)
{
    return (writing){write_text, text};
}

void draw_title_bar(screen *s, const char *left, const char *right)
{
    int width = screen_area(s).width;
    int right_x = width - 1 - wrap_columns(right);
    screen_fill(s, (rect){0, 0, width, 1}, (ink){252, BAR, STYLE_STANDOUT}, " ");
    screen_write(s, 1, 0, right_x - 2, (ink){ACCENT, BAR, STYLE_STANDOUT}, left);
    screen_write(s, right_x, 0, width, (ink){252, BAR, STYLE_STANDOUT}, right);
}

void draw_rule(screen *s, rect area, const char *caption)
{
    area.height = 1;
    screen_fill(s, area, (ink){240, BACKDROP, STYLE_FAINT}, screen_symbol(s, "─", "-"));
    if (*caption)
        screen_write(s, area.x + 1, area.y, area.width - 2, (ink){ACCENT, BACKDROP, STYLE_PLAIN},
                     phrase_of(" %s ", caption).text);
}

void draw_keys(screen *s, const key_label *keys)
{
    rect bar = screen_area(s);
    bar = (rect){0, bar.height - 1, bar.width, 1};
    screen_fill(s, bar, (ink){250, BAR, STYLE_PLAIN}, " ");
    for (int x = 1; keys->name; keys++, x += 2) {
        int start = x;
        x += screen_write(s, x, bar.y, bar.width, (ink){ACCENT, BAR, STYLE_BOLD}, keys->name) + 1;
        x += screen_write(s, x, bar.y, bar.width, (ink){250, BAR, STYLE_PLAIN}, keys->does);
        screen_button(s, (rect){start, bar.y, x - start, 1}, keys->key);
    }
}

/* ---- Popups ---- */

typedef struct popup {
    view behind;
    const char *title;
    writing text;
    const key_label *keys;
    int scrolled, page_rows;
} popup;

static void draw_frame(screen *s, rect box, const char *title, const char *footer)
{
    static const char *const corners[] = {"╭", "╮", "╰", "╯"};
    const ink pen = {240, BACKDROP, STYLE_FAINT};
    screen_fill(s, box, pen, screen_symbol(s, "│", "|"));
    screen_fill(s, (rect){box.x + 1, box.y, box.width - 2, box.height}, pen, " ");
    draw_rule(s, (rect){box.x + 1, box.y, box.width - 2, 1}, title);
    draw_rule(s, (rect){box.x + 1, box.y + box.height - 1, box.width - 2, 1}, footer);
    for (int i = 0; i < 4; i++)
        screen_write(s, box.x + i % 2 * (box.width - 1), box.y + i / 2 * (box.height - 1), 1, pen,
                     screen_symbol(s, corners[i], "+"));
}

static void draw_popup(screen *s, void *context)
{
    popup *p = context;
    p->behind.draw(s, p->behind.context);
    screen_forget_buttons(s);
    rect all = screen_area(s);
    int columns = POPUP_COLUMNS - 4;
    int rows = writing_rows(p->text, columns);
    p->page_rows = least(rows, all.height - 4);
    p->scrolled = within(p->scrolled, 0, rows - p->page_rows);
    rect box = {(all.width - POPUP_COLUMNS) / 2, (all.height - p->page_rows - 2) / 2, POPUP_COLUMNS,
                p->page_rows + 2};
    phrase position = phrase_of("Up and Down scroll: %d of %d", p->scrolled + p->page_rows, rows);
    draw_frame(s, box, p->title, rows > p->page_rows ? position.text : "");
    pane inside = pane_on(s, (rect){box.x + 2, box.y + 1, columns, p->page_rows}, p->scrolled);
    p->text.write(&inside.page, p->text.context);
    draw_keys(s, p->keys);
}

static int rows_scrolled_by(int key, int page_rows)
{
    if (key == INPUT_UP || key == 'k' || key == INPUT_WHEEL_UP)
        return -1;
    if (key == INPUT_DOWN || key == 'j' || key == INPUT_WHEEL_DOWN)
        return 1;
    return ((key == INPUT_PAGE_DOWN) - (key == INPUT_PAGE_UP)) * page_rows;
}

static int run_popup(screen *s, popup *p)
{
    for (;;) {
        int key = screen_show(s, (view){draw_popup, p}, UNTIL_INPUT).key;
        p->scrolled += rows_scrolled_by(key, p->page_rows);
        if (key != INPUT_HOVER && !rows_scrolled_by(key, 1))
            return key;
    }
}

void popup_read(screen *s, view behind, const char *title, writing text, bool from_end)
{
    static const key_label keys[] = {{INPUT_ESCAPE, "Esc", "close"}, {0}};
    run_popup(s, &(popup){behind, title, text, keys, from_end ? INT16_MAX : 0, 0});
}

bool popup_ask(screen *s, view behind, const char *title, writing question, bool harmless)
{
    const key_label keys[] = {{'y', harmless ? "Enter" : "y", "yes"}, {'n', "n", "no"}, {0}};
    phrase asked = phrase_of("%s (y/n)", title);
    int key = run_popup(s, &(popup){behind, asked.text, question, keys, 0, 0});
    return key == 'y' || (harmless && key == INPUT_ENTER);
}

/* ---- Menus ---- */

menu_row *menu_add(menu *m, const char *name, const char *note, tone voice)
{
    menu_row *row = &m->rows[m->count++];
    *row = (menu_row){.tone = voice};
    snprintf(row->name, sizeof row->name, "%.95s", name);
    snprintf(row->note, sizeof row->note, "%.23s", note);
    return row;
}

static void draw_menu_row(screen *s, rect line, const menu *m, int index)
{
    const menu_row *row = &m->rows[index];
    bool selected = index == m->selected;
    ink pen = selected ? (ink){231, 25, STYLE_STANDOUT} : ink_of(row->tone);
    int note_x = line.x + line.width - 1 - wrap_columns(row->note);
    screen_fill(s, line, pen, " ");
    phrase name = phrase_of("%s ", selected ? ">" : " ");
    if (m->rows[0].key)
        phrase_add(&name, "%c  ", row->key ? row->key : ' ');
    phrase_add(&name, "%s", row->name);
    screen_write(s, line.x, line.y, note_x - line.x - !!*row->note, pen, name.text);
    screen_write(s, note_x, line.y, line.width, pen, row->note);
}

static void draw_menu_list(screen *s, rect area, menu *m)
{
    m->top = within(m->top, m->selected - area.height + 1, m->selected);
    m->top = within(m->top, 0, most(0, m->count - area.height));
    for (int i = m->top; i < least(m->count, m->top + area.height); i++) {
        rect line = {area.x, area.y + i - m->top, area.width, 1};
        draw_menu_row(s, line, m, i);
        screen_button(s, line, INPUT_FIRST_OWN + i);
    }
    if (m->count == 0)
        screen_write(s, area.x + 2, area.y, area.width, ink_of(TONE_FAINT), "Nothing.");
}

static void describe_selected(page *out, const void *context)
{
    const menu *m = context;
    if (m->count > 0)
        m->describe(out, m->context, m->selected);
}

static void draw_menu(screen *s, void *context)
{
    menu *m = context;
    rect all = screen_area(s);
    int width = least(all.width - 2, 118);
    rect list = {(all.width - width) / 2, 3, least(width * 9 / 20, 46), all.height - 6};
    rect about = {list.x + list.width + 2, list.y, width - list.width - 2, list.height};
    int hidden = most(0, writing_rows((writing){describe_selected, m}, about.width) - about.height);
    m->scrolled = within(m->scrolled, 0, hidden);
    draw_title_bar(s, m->title.text, m->standing.text);
    draw_rule(s, (rect){list.x, list.y - 1, width, 1}, m->caption.text);
    screen_write(s, most(0, (all.width - wrap_columns(m->route.text)) / 2), 1, all.width,
                 ink_of(TONE_FAINT), m->route.text);
    draw_menu_list(s, list, m);
    if (m->decorate)
        m->decorate(s, (rect){list.x, list.y + m->count, list.width, list.height - m->count});
    int foot = list.y + list.height;
    draw_rule(s, (rect){list.x, foot, width, 1},
              m->count > list.height ? phrase_of("%d of %d", m->selected + 1, m->count).text : "");
    draw_rule(s, (rect){about.x, foot, about.width, 1}, hidden ? "PgUp and PgDn for more" : "");
    pane text = pane_on(s, about, m->scrolled);
    describe_selected(&text.page, m);
    screen_write(s, list.x + 1, foot + 1, width - 1, ink_of(m->message_tone), m->message.text);
    draw_keys(s, m->keys);
}

view menu_view(menu *m)
{
    return (view){draw_menu, m};
}

static bool select_by_key(menu *m, int key)
{
    for (int i = 0; i < m->count; i++) {
        if (m->rows[i].key && m->rows[i].key == key) {
            m->selected = i;
            return true;
        }
    }
    return false;
}

/* A first click selects a row, so that it can be read, and a second takes it. */
int menu_run(screen *s, menu *m)
{
    for (;;) {
        m->selected = within(m->selected, 0, most(0, m->count - 1));
        int key = screen_show(s, menu_view(m), UNTIL_INPUT).key;
        int was = m->selected;
        if (key == INPUT_HOVER || key == INPUT_CLICK)
            continue;
        m->message = (phrase){""};
        if (select_by_key(m, key))
            return INPUT_ENTER;
        if (key == INPUT_FIRST_OWN + was || key == INPUT_ENTER)
            return m->count > 0 ? INPUT_ENTER : INPUT_ESCAPE;
        if (key >= INPUT_FIRST_OWN)
            m->selected = key - INPUT_FIRST_OWN;
        else if (key == INPUT_PAGE_UP || key == INPUT_PAGE_DOWN)
            m->scrolled += rows_scrolled_by(key, 10);
        else if (rows_scrolled_by(key, 1))
            m->selected = (was + rows_scrolled_by(key, 1) + m->count) % most(1, m->count);
        else
            return key == INPUT_RIGHT_CLICK || key == INPUT_LEFT ? INPUT_ESCAPE : key;
        m->scrolled = m->selected == was ? m->scrolled : 0;
    }
}
