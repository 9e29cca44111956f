#include "term/tactics/printer.h"

#include "campaign/tactics/words/summary.h"
#include "term/tactics/wrap.h"

enum { LINE_COLUMNS = 100, YELLOW = 1, GREEN = 3, RED = 5 };

static void print_paragraph(page *self, paragraph next)
{
    const printer *p = (printer *)self;
    const palette *c = p->colours;
    const char *const inks[TONE_COUNT] = {
        [TONE_PLAIN] = "",
        [TONE_FAINT] = c->dim,
        [TONE_TITLE] = c->bold,
        [TONE_GOOD] = c->teams[GREEN],
        [TONE_WARN] = c->teams[YELLOW],
        [TONE_BAD] = c->teams[RED],
    };
    fprintf(p->out, "%s%s", inks[next.tone], next.label);
    int used = wrap_columns(next.label);
    for (const char *rest = next.text; *rest; used = next.indent) {
        const char *row = rest;
        fwrite(row, 1, wrap_take_row(&rest, LINE_COLUMNS - used), p->out);
        if (*rest)
            fprintf(p->out, "\n%*s", next.indent, "");
    }
    fprintf(p->out, "%s\n", *inks[next.tone] ? c->reset : "");
}

printer printer_on(FILE *out, const palette *colours)
{
    return (printer){{print_paragraph}, out, colours};
}

void printer_retell(printer *p, retelling *r)
{
    for (beat told; retelling_next(r, &told);)
        words_beat(&p->page, &told);
}
