#include "term/lab/tables.h"

#include "core/integers.h"
#include "lab/report/cells.h"
#include "term/columns.h"

#include <string.h>

typedef struct table_printer {
    FILE *out;
    const palette *colours;
    int width;
    int decimals;
    int owed; /* spaces, which are dropped if nothing follows them on the line */
} table_printer;

/* An estimate is two of these: its value, and its interval. */
typedef struct text_column {
    const table_column *column;
    bool is_interval;
    bool on_right;
    int width;
} text_column;

static void print_prose(const table_printer *p, const char *style, const char *text)
{
    fputs(style, p->out);
    for (int used = 0; *text; text += *text == ' ') {
        size_t length = strcspn(text, " ");
        int columns = columns_of(text, length);
        bool breaks = used > 0 && p->width > 0 && used + 1 + columns >= p->width;
        if (used > 0)
            fputc(breaks ? '\n' : ' ', p->out);
        used = used == 0 || breaks ? columns : used + 1 + columns;
        text += fwrite(text, 1, length, p->out) == length ? length : strlen(text);
    }
    fprintf(p->out, "%s\n", *style ? p->colours->reset : "");
}

static void print_field(table_printer *p, const char *style, const char *text, int width,
                        bool on_right)
{
    int spare = width - width_of(text);
    p->owed += 2 + (on_right ? spare : 0);
    if (*text) {
        fprintf(p->out, "%*s%s%s%s", p->owed, "", style, text, *style ? p->colours->reset : "");
        p->owed = 0;
    }
    p->owed += on_right ? 0 : spare;
}

static void end_line(table_printer *p)
{
    fputc('\n', p->out);
    p->owed = 0;
}

static const char *heading_of(const text_column *c)
{
    return c->is_interval ? "95% interval" : c->column->heading;
}

static cell_text text_of(const table_printer *p, const findings_table *table, size_t row,
                         const text_column *c)
{
    const json_t *cell = table_cell(table, row, c->column->key);
    return (c->is_interval ? cell_interval_text : cell_value_text)(cell, c->column->format,
                                                                   p->decimals);
}

static int lay_out(const table_printer *p, const findings_table *table, text_column *out)
{
    const table_column *shown[MAX_COLUMNS];
    int shown_count = table_shown_columns(table, shown);
    int count = 0;
    for (int i = 0; i < shown_count && shown[i]->format != CELL_CODE; i++) {
        out[count++] = (text_column){shown[i], .on_right = column_is_numeric(table, shown[i])};
        if (column_shows_interval(table, shown[i]))
            out[count++] = (text_column){shown[i], .is_interval = true, .on_right = true};
    }
    for (text_column *c = out; c < out + count; c++) {
        c->width = width_of(heading_of(c));
        for (size_t row = 0; row < json_array_size(table->rows); row++)
            c->width = most(c->width, width_of(text_of(p, table, row, c).text));
    }
    return count;
}

static void print_rows(table_printer *p, const findings_table *table)
{
    text_column columns[2 * MAX_COLUMNS];
    int count = lay_out(p, table, columns);
    for (const text_column *c = columns; c < columns + count; c++)
        print_field(p, p->colours->dim, heading_of(c), c->width, c->on_right);
    end_line(p);
    for (size_t row = 0; row < json_array_size(table->rows); row++) {
        for (const text_column *c = columns; c < columns + count; c++)
            print_field(p, c->is_interval ? p->colours->dim : "", text_of(p, table, row, c).text,
                        c->width, c->on_right);
        end_line(p);
        const char *command = json_string_value(table_cell(table, row, "command"));
        if (command)
            fprintf(p->out, "    %s%s%s\n", p->colours->teams[0], command, p->colours->reset);
    }
}

/* In a square grid the rows are numbered, and the numbers head the columns. */
static cell_text grid_label(const grid_layout *grid, bool down, int index)
{
    cell_text label =
        cell_value_text((down ? &grid->down : &grid->across)->labels[index], CELL_TEXT, 0);
    if (!grid->is_square)
        return label;
    cell_text numbered;
    snprintf(numbered.text, sizeof numbered.text, down ? "%2d %.200s" : "%d", index + 1,
             label.text);
    return numbered;
}

static void print_grid_cell(table_printer *p, const json_t *cell, int width)
{
    estimate e = cell_estimate(cell);
    const char *style = e.low > 0.5 ? p->colours->teams[0] : p->colours->dim;
    print_field(p, e.high < 0.5 ? p->colours->teams[1] : style,
                cell ? whole_percent_text(e.value, "%").text : "", width, true);
}

static void print_grid(table_printer *p, const findings_table *table)
{
    grid_layout grid;
    grid_lay_out(table, &grid);
    if (!grid.is_square)
        fprintf(p->out, "  %s down, %s across\n", table_column_of(table, table->grid.down)->heading,
                table_column_of(table, table->grid.across)->heading);
    int side = 0;
    for (int row = 0; row < grid.down.count; row++)
        side = most(side, width_of(grid_label(&grid, true, row).text));
    for (int row = -1; row < grid.down.count; row++) {
        print_field(p, "", row < 0 ? "" : grid_label(&grid, true, row).text, side, false);
        for (int column = 0; column < grid.across.count; column++) {
            cell_text label = grid_label(&grid, false, column);
            int width = most(width_of(label.text), sizeof "100%" - 1);
            if (row < 0)
                print_field(p, p->colours->dim, label.text, width, true);
            else
                print_grid_cell(p, grid_cell(table, &grid, row, column), width);
        }
        end_line(p);
    }
}

static void print_table(table_printer *p, const findings_table *table)
{
    end_line(p);
    print_prose(p, p->colours->bold, table->title);
    if (table->grid.down)
        print_grid(p, table);
    else if (table->chart.kind != CHART_HISTOGRAM)
        print_rows(p, table);
    if (table->note)
        print_prose(p, table->chart.kind == CHART_HISTOGRAM ? "" : p->colours->dim, table->note);
}

void print_findings(FILE *out, const palette *colours, int width, const lab_findings *findings)
{
    table_printer p = {out, colours, width, .decimals = findings->decimals};
    print_prose(&p, colours->bold, findings->answer);
    for (int i = 0; i < findings->table_count; i++)
        if (!findings->tables[i].is_detail && json_array_size(findings->tables[i].rows) > 0)
            print_table(&p, &findings->tables[i]);
    char closing[512];
    snprintf(closing, sizeof closing, "%s Simulated in %.2f s.", findings->method,
             json_number_value(json_object_get(findings->json, "seconds")));
    end_line(&p);
    print_prose(&p, "", closing);
}
