/* A table's chart, as SVG. Positions are percentages, so that a chart fills any width while its
 * text keeps its size. */
#pragma once

#include "lab/report/cells.h"

/* It has a tick at each multiple of the step. */
typedef struct chart_axis {
    double from, to, step;
    cell_format format;
} chart_axis;

/* For a curve or a histogram, which stands by itself. */
void write_chart(FILE *out, const findings_table *table, int decimals);

/* Bars stand in the table's last column, under a scale. */
chart_axis bar_axis(const findings_table *table);
void write_bar_scale(FILE *out, chart_axis axis);

/* `series` picks the colour. With -1, it shows on which side of the mark the interval lies. */
void write_bar(FILE *out, const findings_table *table, chart_axis axis, size_t row, int series);
