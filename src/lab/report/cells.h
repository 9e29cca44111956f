/* Reading a table's cells for display, alike in the terminal and on the page. */
#pragma once

#include "lab/findings.h"

enum { MAX_GRID_SIDE = 200 };

typedef struct cell_text {
    char text[256];
} cell_text;

cell_text figure_text(cell_format format, double value, int decimals);

/* For a grid. It says ">99" and "<1", so that 100 means every fight and 0 none. */
cell_text whole_percent_text(double share, const char *sign);

/* A cell's value, cut to fit; empty if it has none. */
cell_text cell_value_text(const json_t *cell, cell_format format, int decimals);

/* "58.1 to 64.2%"; empty if it has no interval. */
cell_text cell_interval_text(const json_t *cell, cell_format format, int decimals);

/* A plain number is its own interval. */
estimate cell_estimate(const json_t *cell);

const json_t *table_cell(const findings_table *table, size_t row, const char *key);

/* One with no key, if the table has no such column. */
const table_column *table_column_of(const findings_table *table, const char *key);

/* The columns that have something to show, in order. Returns how many. */
int table_shown_columns(const findings_table *table, const table_column *out[MAX_COLUMNS]);

/* Whether a column holds numbers, which line up on the right. */
bool column_is_numeric(const findings_table *table, const table_column *column);

/* To keep rows short, only changes and what the chart shows are given with their intervals. */
bool column_shows_interval(const findings_table *table, const table_column *column);

/* The different values of one column, in order of first appearance. */
typedef struct label_set {
    int count;
    const json_t *labels[MAX_GRID_SIDE];
} label_set;

void labels_of(const findings_table *table, const char *key, label_set *out);
int label_position(const label_set *set, const json_t *label); /* -1 if it is not there */

typedef struct grid_layout {
    label_set down, across;
    bool is_square; /* the same things down and across, with none set against itself */
} grid_layout;

void grid_lay_out(const findings_table *table, grid_layout *out);
const json_t *grid_cell(const findings_table *table, const grid_layout *grid, int row, int column);
