#include "lab/report/page.h"

#include "assets/assets.h"
#include "lab/report/charts.h"
#include "lab/report/html.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { CROWDED_COLUMNS = 5 };

typedef struct page {
    FILE *out;
    const lab_findings *findings;
    label_set teams; /* each keeps its colour through the page */
} page;

/* A long key or path may break after any of its parts. */
static void write_name(const page *p, const char *name)
{
    for (; *name; name++) {
        bool ends_part = strchr("./", *name) && !isdigit((unsigned char)name[1]);
        write_html_between(p->out, "", (char[]){*name, '\0'}, ends_part ? "<wbr>" : "");
    }
}

static void write_value(const page *p, const json_t *cell, cell_format format)
{
    write_name(p, cell_value_text(cell, format, p->findings->decimals).text);
}

static void write_cell(const page *p, const findings_table *table, size_t row,
                       const table_column *column)
{
    const json_t *cell = table_cell(table, row, column->key);
    fprintf(p->out, "<td data-column=\"%s\"", column->key);
    if (column_is_numeric(table, column))
        fprintf(p->out, " class=\"number\" data-value=\"%.12g\"", cell_estimate(cell).value);
    cell_text interval = cell_interval_text(cell, column->format, p->findings->decimals);
    bool is_shown = column_shows_interval(table, column);
    if (*interval.text && !is_shown)
        fprintf(p->out, " title=\"%s\"", interval.text);
    fputc('>', p->out);
    write_value(p, cell, column->format);
    if (is_shown)
        fprintf(p->out, " <small>%s</small>", interval.text);
    fputs("</td>", p->out);
}

static int series_of(const page *p, const findings_table *table, size_t row)
{
    if (!table->chart.series)
        return -1;
    const json_t *team = table_cell(table, row, table->chart.series);
    int position = json_is_string(team) ? label_position(&p->teams, team) : -1;
    return position < 0 ? MAX_SERIES - 1 : position;
}

/* On a phone, a crowded row puts its name, and any word at its end, above its figures. */
static void begin_rows(const page *p, const table_column **columns, int count, bool has_bars)
{
    bool is_crowded = has_bars && count >= CROWDED_COLUMNS;
    bool is_tagged = is_crowded && columns[count - 1]->format == CELL_TEXT;
    fprintf(p->out,
            "<div class=\"scroll\"><table class=\"rows%s%s\" style=\"--columns:%d\"><thead><tr>",
            is_crowded ? " crowded" : "", is_tagged ? " tagged" : "",
            count - is_crowded - is_tagged);
}

static void write_heading(const page *p, const findings_table *table, const table_column *column)
{
    fprintf(p->out, "<th scope=\"col\" class=\"%s%s\">",
            column_is_numeric(table, column) ? "number" : "",
            column_shows_interval(table, column) ? " ranged" : "");
    write_name(p, column->heading);
    fputs("</th>", p->out);
}

static void write_rows(const page *p, const findings_table *table)
{
    const table_column *columns[MAX_COLUMNS];
    int count = table_shown_columns(table, columns);
    bool has_bars = table->chart.kind == CHART_BARS;
    chart_axis axis = has_bars ? bar_axis(table) : (chart_axis){0};
    begin_rows(p, columns, count, has_bars);
    for (int i = 0; i < count; i++)
        write_heading(p, table, columns[i]);
    if (has_bars) {
        fputs("<td class=\"plotted\">", p->out);
        write_bar_scale(p->out, axis);
        fputs("</td>", p->out);
    }
    fputs("</tr></thead><tbody>\n", p->out);
    for (size_t row = 0; row < json_array_size(table->rows); row++) {
        fputs("<tr>", p->out);
        for (int i = 0; i < count; i++)
            write_cell(p, table, row, columns[i]);
        if (has_bars) {
            fputs("<td class=\"plotted\">", p->out);
            write_bar(p->out, table, axis, row, series_of(p, table, row));
            fputs("</td>", p->out);
        }
        fputs("</tr>\n", p->out);
    }
    fputs("</tbody></table></div>\n", p->out);
}

static void write_grid_cell(const page *p, const json_t *cell)
{
    if (!cell) {
        fputs("<td></td>", p->out);
        return;
    }
    double share = cell_estimate(cell).value;
    fprintf(p->out, "<td class=\"%s\" style=\"--depth:%.0f%%\" title=\"%s\">",
            share < 0.5 ? "behind" : "ahead", 130 * fabs(share - 0.5),
            cell_interval_text(cell, CELL_SHARE, p->findings->decimals).text);
    write_html_between(p->out, "", whole_percent_text(share, "").text, "</td>");
}

static void write_grid(const page *p, const findings_table *table)
{
    grid_layout grid;
    grid_lay_out(table, &grid);
    fprintf(
        p->out,
        "<div class=\"scroll\"><table class=\"matrix%s\" style=\"--columns:%d\"><caption>Percent",
        grid.is_square ? " square" : "", grid.across.count);
    if (!grid.is_square) {
        write_html_between(p->out, ", with ", table_column_of(table, table->grid.down)->heading,
                           " down");
        write_html_between(p->out, " and ", table_column_of(table, table->grid.across)->heading,
                           " across");
    }
    fputs("</caption><thead><tr><td></td>", p->out);
    for (int column = 0; column < grid.across.count; column++) {
        fputs("<th scope=\"col\"><span>", p->out);
        write_value(p, grid.across.labels[column], CELL_TEXT);
        fputs("</span></th>", p->out);
    }
    fputs("</tr></thead><tbody>\n", p->out);
    for (int row = 0; row < grid.down.count; row++) {
        fputs("<tr><th scope=\"row\">", p->out);
        write_value(p, grid.down.labels[row], CELL_TEXT);
        fputs("</th>", p->out);
        for (int column = 0; column < grid.across.count; column++)
            write_grid_cell(p, grid_cell(table, &grid, row, column));
        fputs("</tr>\n", p->out);
    }
    fputs("</tbody></table></div>\n", p->out);
}

/* Each word is a box, so that no line breaks between an option's dashes and its name. */
static void write_command(const page *p, const char *command)
{
    fputs("<div class=\"command\"><pre><span>", p->out);
    for (; *command; command++) {
        if (*command == ' ')
            fputs("</span> <span>", p->out);
        else
            write_html_text(p->out, (char[]){*command, '\0'});
    }
    fputs("</span></pre></div>\n", p->out);
}

/* For rows that end in a command. The first column heads each card. */
static void write_cards(const page *p, const findings_table *table)
{
    fputs("<div class=\"columns cards\">", p->out);
    for (size_t row = 0; row < json_array_size(table->rows); row++) {
        const table_column *column = table->columns;
        fputs("<article><h3 class=\"eyebrow\">", p->out);
        write_value(p, table_cell(table, row, column->key), column->format);
        fputs("</h3><dl>", p->out);
        for (column++; column->format != CELL_CODE; column++) {
            write_html_between(p->out, "<dt>", column->heading, "</dt><dd>");
            write_value(p, table_cell(table, row, column->key), column->format);
            fputs("</dd>", p->out);
        }
        fputs("</dl>", p->out);
        write_command(p, json_string_value(table_cell(table, row, column->key)));
        fputs("</article>", p->out);
    }
    fputs("</div>\n", p->out);
}

static void write_section(const page *p, const findings_table *table)
{
    fprintf(p->out, "<section class=\"card\" id=\"%s\">", table->key);
    write_html_between(p->out, "<h2>", table->title, "</h2>\n");
    if (table->note)
        write_html_between(p->out, "<p class=\"faint\">", table->note, "</p>\n");
    chart_kind chart = table->chart.kind;
    if (chart == CHART_CURVE || chart == CHART_HISTOGRAM)
        write_chart(p->out, table, p->findings->decimals);
    if (table->grid.down)
        write_grid(p, table);
    else if (table_column_of(table, "command")->key)
        write_cards(p, table);
    else if (chart != CHART_HISTOGRAM)
        write_rows(p, table);
    fputs("</section>\n", p->out);
}

static void write_sections(const page *p, bool details)
{
    for (int i = 0; i < p->findings->table_count; i++) {
        const findings_table *table = &p->findings->tables[i];
        if (table->is_detail == details && json_array_size(table->rows) > 0)
            write_section(p, table);
    }
}

static void write_inputs(const page *p)
{
    fputs("<section class=\"card\" id=\"inputs\"><h2>To run it again</h2>\n<p class=\"faint\">"
          "With these files, Fray " FRAY_VERSION
          " gives the same results on any number of threads.</p>\n",
          p->out);
    write_command(p, p->findings->command);
    const json_t *inputs = p->findings->inputs;
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        const json_t *input = json_array_get(inputs, i);
        write_html_between(p->out, "<details><summary>",
                           json_string_value(json_object_get(input, "title")), "</summary>");
        write_html_between(p->out, "<pre>", json_string_value(json_object_get(input, "text")),
                           "</pre></details>\n");
    }
    fputs("</section>\n", p->out);
}

static void write_head(const page *p)
{
    fputs("<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
          "style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:\">\n"
          "<link rel=\"icon\" href=\"data:,\">\n",
          p->out);
    write_html_between(p->out, "<title>", p->findings->answer, "</title>\n");
    fprintf(p->out, "<style>\n%s%s</style>\n<script type=\"module\">\n%s</script></head>\n",
            asset_named("web/page.css")->bytes, asset_named("web/report/report.css")->bytes,
            asset_named("web/report/controls.js")->bytes);
}

void write_findings_page(FILE *out, const lab_findings *findings)
{
    page p = {out, .findings = findings};
    for (int i = 0; i < findings->table_count; i++)
        if (strcmp(findings->tables[i].key, "results") == 0)
            labels_of(&findings->tables[i], "team", &p.teams);
    write_head(&p);
    write_html_between(out, "<body><header><p class=\"eyebrow\">Fray lab:  ", findings->question,
                       "</p>\n");
    write_html_between(out, "<h1>", findings->answer, "</h1>\n");
    write_html_between(
        out, "<p class=\"faint\">", findings->method,
        " Small figures, whiskers and bands are 95% intervals.</p></header>\n<main>\n");
    write_sections(&p, false);
    if (findings->featured)
        write_html_between(out, "<h2 class=\"divider\">A closer look at ", findings->featured,
                           "</h2>\n");
    write_sections(&p, true);
    write_inputs(&p);
    fputs("</main></body></html>\n", out);
}
