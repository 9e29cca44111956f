#include "term/duel/diagram.h"

#include "duel/blow.h"
#include "term/columns.h"
#include "term/duel/sheet.h"

#include <string.h>

enum { CELL_COLUMNS = DUEL_DIAGRAM_COLUMNS / DUEL_SIDE, GUTTER_COLUMNS = 7, GAUGE_COLUMNS = 16 };

/* The greatest maximum that a gauge has room to give. */
enum { MOST_SHOWN = 99999 };

/* Blanks are owed until something follows them, so that no line ends in any. */
typedef struct pen {
    const duel_voice *voice;
    int owed;
} pen;

/* Cuts the text to `width`, and fills what is left with blanks. */
static void put(pen *p, duel_ink ink, duel_text text, int width, bool centred)
{
    for (size_t end = strlen(text.text); width_of(text.text) > width;)
        text.text[--end] = '\0';
    int spare = width - width_of(text.text);
    int before = centred ? spare / 2 : 0;
    p->owed += before;
    size_t end = strlen(text.text);
    for (; end > 0 && text.text[end - 1] == ' '; end--)
        spare++;
    if (end > 0) {
        const char *code = duel_ink_code(p->voice->colours, ink);
        fprintf(p->voice->out, "%*s%s%.*s%s", p->owed, "", code, (int)end, text.text,
                *code ? p->voice->colours->reset : "");
        p->owed = 0;
    }
    p->owed += spare - before;
}

static void end_line(pen *p)
{
    fputc('\n', p->voice->out);
    p->owed = 0;
}

static void put_title(pen *p, const duel_world *w, const duel_fighter *f)
{
    duel_text title = duel_who(p->voice, f->seat);
    duel_text arms = duel_arms(w->content, f);
    if (arms.text[0])
        duel_append(&title, ", with %s", arms.text);
    put(p, DUEL_STRONG, title, DUEL_DIAGRAM_COLUMNS, false);
    p->owed += GUTTER_COLUMNS;
}

static void put_gauge(pen *p, const char *label, int amount, int most)
{
    int full = (int)(((int64_t)amount * GAUGE_COLUMNS + most - 1) / most);
    duel_text gauge = {""};
    duel_append(&gauge, "%-8s%.*s%.*s %d", label, full, "################", GAUGE_COLUMNS - full,
                "................", amount);
    if (most <= MOST_SHOWN)
        duel_append(&gauge, "/%d", most);
    duel_ink ink = amount * 2 < most ? DUEL_WARY : DUEL_PLAIN;
    put(p, amount * 4 < most ? DUEL_BAD : ink, gauge, DUEL_DIAGRAM_COLUMNS, false);
    p->owed += GUTTER_COLUMNS;
}

static const struct wound {
    const char *mark;
    duel_ink ink;
} wounds[] = {{" ", DUEL_PLAIN}, {"*", DUEL_WARY}, {"!", DUEL_BAD}, {"X", DUEL_BAD}};

static const struct wound *wound_of(const duel_content *content, const duel_fighter *f, int part)
{
    int left = f->part_health[part];
    int whole = duel_part_max_health(content, f, part);
    return &wounds[(left < whole) + (left * 2 < whole) + (left == 0)];
}

/* Its column already says which side it is on. */
static const char *short_name(const char *name)
{
    const char *space = strrchr(name, ' ');
    return space ? space + 1 : name;
}

static void put_part(pen *p, const duel_world *w, const duel_diagram *d, int part)
{
    const duel_fighter *f = d->fighter;
    const duel_part *plan = &duel_body_of(w->content, f)->parts.items[part];
    /* The player's own guard lapses with the turn that is being shown. */
    duel_stance stance =
        f->seat == p->voice->player ? DUEL_STANDING : duel_stance_at(f, w->log->tick + 1);
    duel_barrier barriers[DUEL_MAX_BARRIERS];
    duel_blow blow = {.attack = d->attack, .aim = plan->cell};
    int count = duel_barriers(w->content, f, part, &blow, stance, barriers);
    int defense = 0;
    for (int i = 0; i < count; i++)
        defense += barriers[i].defense;

    const struct wound *wound = wound_of(w->content, f, part);
    const char *brackets = count > 0 && barriers[0].blocks ? "[]" : "()";
    duel_text figure = {""};
    duel_append(&figure, "%d", defense);
    duel_text name = duel_spaced(short_name(plan->name));
    for (size_t end = strlen(name.text);
         width_of(name.text) > CELL_COLUMNS - 2 - (count > 0 ? 3 + width_of(figure.text) : 0);)
        name.text[--end] = '\0';
    duel_text token = {""};
    duel_append(&token, "%s", plan->cell == d->aimed_cell ? ">" : " ");
    if (count > 0)
        duel_append(&token, "%c%s %s%c", brackets[0], name.text, figure.text, brackets[1]);
    else
        duel_append(&token, "%s", name.text);
    duel_append(&token, "%s", wound->mark);
    bool aimed_at = plan->cell == d->aimed_cell && wound->ink == DUEL_PLAIN;
    put(p, aimed_at ? DUEL_STRONG : wound->ink, token, CELL_COLUMNS, true);
}

static duel_parts parts_in(const duel_world *w, const duel_diagram *d, int cell)
{
    return duel_body_of(w->content, d->fighter)->spots[DUEL_CENTRE][cell].within;
}

/* A cell's parts stand one above another, so a row of cells takes several lines. */
static void put_line(pen *p, const duel_world *w, const duel_diagram *d, int row, int line)
{
    for (int cell = row * DUEL_SIDE; cell < (row + 1) * DUEL_SIDE; cell++) {
        duel_parts parts = parts_in(w, d, cell);
        for (int skipped = 0; parts && skipped < line; skipped++)
            duel_take_part(&parts);
        const char *empty = cell == d->aimed_cell ? ">. " : ".";
        if (parts)
            put_part(p, w, d, duel_take_part(&parts));
        else
            put(p, DUEL_FAINT, duel_spaced(line == 0 ? empty : ""), CELL_COLUMNS, true);
    }
}

static int lines_in(const duel_world *w, const duel_diagram *d, int row)
{
    int lines = 1;
    for (int cell = row * DUEL_SIDE; cell < (row + 1) * DUEL_SIDE; cell++)
        lines = most(lines, __builtin_popcount(parts_in(w, d, cell)));
    return lines;
}

void duel_print_diagrams(const duel_voice *v, const duel_world *w, duel_diagram left,
                         duel_diagram right)
{
    pen p = {v, 0};
    put_title(&p, w, left.fighter);
    put_title(&p, w, right.fighter);
    end_line(&p);
    put_gauge(&p, "health", left.fighter->health, left.fighter->max_health);
    put_gauge(&p, "health", right.fighter->health, right.fighter->max_health);
    end_line(&p);
    put_gauge(&p, "stamina", left.fighter->stamina, left.fighter->max_stamina);
    if (right.fighter->animate)
        put_gauge(&p, "stamina", right.fighter->stamina, right.fighter->max_stamina);
    end_line(&p);
    for (int row = 0; row < DUEL_SIDE; row++) {
        int lines = most(lines_in(w, &left, row), lines_in(w, &right, row));
        for (int line = 0; line < lines; line++) {
            put_line(&p, w, &left, row, line);
            put(&p, DUEL_FAINT, duel_spaced(line == 0 ? duel_cell_names[row * DUEL_SIDE + 1] : ""),
                GUTTER_COLUMNS, true);
            put_line(&p, w, &right, row, line);
            end_line(&p);
        }
    }
}
