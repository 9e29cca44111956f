#include "lab/report/charts.h"

#include "lab/report/html.h"
#include "lab/stats/steps.h"

#include <math.h>
#include <stdlib.h>

typedef struct curve_point {
    double x;
    estimate y;
} curve_point;

typedef struct plot {
    FILE *out;
    const findings_table *table;
    int decimals;
    chart_axis x, y;
} plot;

static chart_axis axis_over(double from, double to, int most_steps, cell_format format)
{
    double step = round_step_of((to > from ? to - from : 1) / most_steps);
    from = floor(from / step + 1e-9) * step;
    return (chart_axis){from, fmax(ceil(to / step - 1e-9) * step, from + step), step, format};
}

/* The least and the greatest in a column, intervals included. */
static estimate extent_of(const findings_table *table, const char *key)
{
    estimate extent = {0, INFINITY, -INFINITY};
    for (size_t row = 0; row < json_array_size(table->rows); row++) {
        estimate e = cell_estimate(table_cell(table, row, key));
        extent = (estimate){0, fmin(extent.low, e.low), fmax(extent.high, e.high)};
    }
    return extent;
}

static double percent_along(chart_axis axis, double value)
{
    return 100 * (value - axis.from) / (axis.to - axis.from);
}

static int tick_count(chart_axis axis)
{
    return (int)(floor(axis.to / axis.step + 1e-9) - ceil(axis.from / axis.step - 1e-9)) + 1;
}

static double tick_value(chart_axis axis, int tick)
{
    return (ceil(axis.from / axis.step - 1e-9) + tick) * axis.step;
}

static void write_tick_label(FILE *out, chart_axis axis, double value)
{
    bool is_scaled = axis.format == CELL_SHARE || axis.format == CELL_CHANGE;
    fprintf(out, "%s%.10g%s</text>", axis.format == CELL_CHANGE && value > 0 ? "+" : "",
            is_scaled ? 100 * value : value, axis.format == CELL_SHARE ? "%" : "");
}

static void write_upright(FILE *out, const char *class, double x)
{
    fprintf(out, "<line class=\"%s\" x1=\"%.2f%%\" x2=\"%.2f%%\" y2=\"100%%\"/>", class, x, x);
}

static void write_level(FILE *out, const char *class, double y)
{
    fprintf(out, "<line class=\"%s\" y1=\"%.2f%%\" y2=\"%.2f%%\" x2=\"100%%\"/>", class, y, y);
}

static void write_labels_along(FILE *out, chart_axis axis, int drop)
{
    for (int tick = 0; tick < tick_count(axis); tick++) {
        fprintf(out, "<text x=\"%.2f%%\" y=\"100%%\" dy=\"%d\" text-anchor=\"middle\">",
                percent_along(axis, tick_value(axis, tick)), drop);
        write_tick_label(out, axis, tick_value(axis, tick));
    }
}

/* ---- Bars ---- */

/* A rating has no zero, so its bar grows from the mark. */
static double bar_origin(const findings_table *table, cell_format format)
{
    return format == CELL_RATING ? table->chart.mark : 0;
}

chart_axis bar_axis(const findings_table *table)
{
    cell_format format = table_column_of(table, table->chart.value)->format;
    if (format == CELL_SHARE)
        return (chart_axis){0, 1, 0.25, format};
    estimate extent = extent_of(table, table->chart.value);
    double origin = bar_origin(table, format);
    double from = fmin(extent.low, origin);
    double span = fmax(fmax(extent.high, origin) - from, 0.001);
    return (chart_axis){from, from + span, round_step_of(span / 5), format};
}

void write_bar_scale(FILE *out, chart_axis axis)
{
    fputs("<svg class=\"chart bars\" aria-hidden=\"true\">", out);
    write_labels_along(out, axis, -5);
    fputs("</svg>", out);
}

static int side_colour(const findings_table *table, estimate e)
{
    if (e.low > table->chart.mark)
        return 0;
    return e.high < table->chart.mark ? 1 : MAX_SERIES - 1;
}

void write_bar(FILE *out, const findings_table *table, chart_axis axis, size_t row, int series)
{
    estimate e = cell_estimate(table_cell(table, row, table->chart.value));
    fprintf(out, "<svg class=\"chart bars series-%d\" aria-hidden=\"true\">",
            series < 0 ? side_colour(table, e) : series % MAX_SERIES);
    for (int tick = 0; tick < tick_count(axis); tick++)
        write_upright(out, "grid", percent_along(axis, tick_value(axis, tick)));
    double origin = percent_along(axis, bar_origin(table, axis.format));
    double end = percent_along(axis, e.value);
    fprintf(
        out,
        "<rect class=\"bar\" x=\"%.2f%%\" width=\"%.2f%%\" y=\"20%%\" height=\"60%%\" rx=\"2\"/>",
        fmin(origin, end), fabs(end - origin));
    write_upright(out, "origin", percent_along(axis, table->chart.mark));
    if (e.high > e.low)
        fprintf(out,
                "<line class=\"whisker\" x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"50%%\" y2=\"50%%\"/>",
                percent_along(axis, e.low), percent_along(axis, e.high));
    fputs("</svg>", out);
}

/* ---- Charts that stand by themselves ---- */

static double x_of(const plot *p, double value)
{
    return percent_along(p->x, value);
}

static double y_of(const plot *p, double value)
{
    return 100 - percent_along(p->y, value);
}

static void begin_plot(const plot *p)
{
    write_html_between(p->out,
                       "<div class=\"frame\"><svg class=\"chart plot\" role=\"img\" aria-label=\"",
                       p->table->title, "\">");
    for (int tick = 0; tick < tick_count(p->y); tick++) {
        double y = y_of(p, tick_value(p->y, tick));
        write_level(p->out, "grid", y);
        fprintf(p->out, "<text x=\"-8\" y=\"%.2f%%\" dy=\"4\" text-anchor=\"end\">", y);
        write_tick_label(p->out, p->y, tick_value(p->y, tick));
    }
    write_labels_along(p->out, p->x, 18);
}

static void end_plot(const plot *p)
{
    write_html_between(p->out, "</svg></div><figcaption>",
                       table_column_of(p->table, p->table->chart.across)->heading, "</figcaption>");
}

static void write_histogram(plot *p)
{
    const findings_table *table = p->table;
    p->x = (chart_axis){extent_of(table, "from").low, extent_of(table, "to").high, 0, CELL_NUMBER};
    double width = (p->x.to - p->x.from) / (double)json_array_size(table->rows);
    double shift = table->chart.is_discrete ? width / 2 : 0;
    p->x.from -= shift;
    p->x.to -= shift;
    p->x.step = round_step_of(fmax((p->x.to - p->x.from) / 7, width));
    p->y = axis_over(0, extent_of(table, table->chart.value).high, 4, CELL_SHARE);
    begin_plot(p);
    for (size_t row = 0; row < json_array_size(table->rows); row++) {
        double from = json_number_value(table_cell(table, row, "from"));
        double share = json_number_value(table_cell(table, row, table->chart.value));
        fprintf(p->out,
                "<rect class=\"bar bin series-2\" x=\"%.2f%%\" width=\"%.2f%%\" y=\"%.2f%%\" "
                "height=\"%.2f%%\"><title>%.10g up to %.10g: %s</title></rect>",
                x_of(p, from - shift), x_of(p, from + width) - x_of(p, from), y_of(p, share),
                fmax(100 - y_of(p, share), 0), from, from + width,
                figure_text(CELL_SHARE, share, p->decimals).text);
    }
    end_plot(p);
}

static int by_x(const void *first, const void *second)
{
    const curve_point *a = first;
    const curve_point *b = second;
    return (a->x > b->x) - (a->x < b->x);
}

/* Those of the rows with this label in the series column; or of all, if it is NULL. */
static int gather_points(const findings_table *table, const json_t *label, curve_point *out)
{
    int count = 0;
    for (size_t row = 0; row < json_array_size(table->rows) && count < MAX_GRID_SIDE; row++)
        if (!label || json_equal(label, table_cell(table, row, table->chart.series)))
            out[count++] =
                (curve_point){json_number_value(table_cell(table, row, table->chart.across)),
                              cell_estimate(table_cell(table, row, table->chart.value))};
    qsort(out, count, sizeof *out, by_x);
    return count;
}

/* A polygon cannot take percentages, so it is drawn in a box of 100 by 100 that is stretched. */
static void write_line(const plot *p, const curve_point *points, int count, int series)
{
    fprintf(p->out,
            "<g class=\"series-%d\"><svg viewBox=\"0 0 100 100\" preserveAspectRatio=\"none\">"
            "<polygon class=\"band\" points=\"",
            series);
    for (int i = 0; i < count; i++)
        fprintf(p->out, "%.2f,%.2f ", x_of(p, points[i].x), y_of(p, points[i].y.high));
    for (int i = count - 1; i >= 0; i--)
        fprintf(p->out, "%.2f,%.2f ", x_of(p, points[i].x), y_of(p, points[i].y.low));
    fputs("\"/><polyline class=\"curve\" points=\"", p->out);
    for (int i = 0; i < count; i++)
        fprintf(p->out, "%.2f,%.2f ", x_of(p, points[i].x), y_of(p, points[i].y.value));
    fputs("\"/></svg>", p->out);
    for (int i = 0; i < count; i++)
        fprintf(p->out,
                "<circle cx=\"%.2f%%\" cy=\"%.2f%%\" r=\"3.5\"><title>%s at %.12g</title></circle>",
                x_of(p, points[i].x), y_of(p, points[i].y.value),
                figure_text(CELL_SHARE, points[i].y.value, p->decimals).text, points[i].x);
    fputs("</g>", p->out);
}

static void write_legend(const plot *p, const label_set *series)
{
    write_html_between(p->out, "<ul class=\"legend\"><li>",
                       table_column_of(p->table, p->table->chart.series)->heading, "</li>");
    for (int i = 0; i < series->count; i++) {
        fprintf(p->out, "<li><span class=\"swatch series-%d\"></span>", i);
        write_html_between(p->out, "", cell_value_text(series->labels[i], CELL_TEXT, 0).text,
                           "</li>");
    }
    fputs("</ul>", p->out);
}

static void write_marks(const plot *p)
{
    const table_chart *chart = &p->table->chart;
    if (chart->mark >= p->y.from && chart->mark <= p->y.to)
        write_level(p->out, "mark", y_of(p, chart->mark));
    if (chart->stretch.high <= chart->stretch.low)
        return;
    double low = x_of(p, chart->stretch.low);
    fprintf(p->out,
            "<rect class=\"band series-1\" x=\"%.2f%%\" width=\"%.2f%%\" height=\"100%%\"/>", low,
            x_of(p, chart->stretch.high) - low);
    write_upright(p->out, "found series-1", x_of(p, chart->stretch.value));
    fprintf(
        p->out,
        "<text class=\"found series-1\" x=\"%.2f%%\" y=\"-5\" text-anchor=\"middle\">%.12g</text>",
        x_of(p, chart->stretch.value), chart->stretch.value);
}

static void write_curves(plot *p)
{
    const table_chart *chart = &p->table->chart;
    estimate across = extent_of(p->table, chart->across);
    estimate up = extent_of(p->table, chart->value);
    double span = across.high > across.low ? across.high - across.low : 1;
    p->x = (chart_axis){across.low, across.low + span, round_step_of(span / 7), CELL_NUMBER};
    p->y = axis_over(up.low, up.high, 6, CELL_SHARE);
    label_set series = {1, {NULL}};
    if (chart->series) {
        labels_of(p->table, chart->series, &series);
        write_legend(p, &series);
    }
    begin_plot(p);
    write_marks(p);
    for (int i = 0; i < series.count; i++) {
        curve_point points[MAX_GRID_SIDE];
        write_line(p, points, gather_points(p->table, series.labels[i], points), i);
    }
    end_plot(p);
}

void write_chart(FILE *out, const findings_table *table, int decimals)
{
    plot p = {out, table, .decimals = decimals};
    fprintf(out, "<figure class=\"%s\">", table->chart.kind == CHART_CURVE ? "tall" : "short");
    if (table->chart.kind == CHART_CURVE)
        write_curves(&p);
    else
        write_histogram(&p);
    fputs("</figure>\n", out);
}
