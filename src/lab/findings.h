/* What the lab found, in the one form from which the terminal, JSON, CSV and the page are all made:
 * a sentence, and tables whose rows are JSON objects. */
#pragma once

#include "core/error.h"
#include "core/region.h"
#include "lab/stats/intervals.h"

#include <jansson.h>

enum { FINDINGS_VERSION = 1, MAX_COLUMNS = 10, MAX_TABLES = 12, MAX_SERIES = 8 };

/* A share, a change or a rating may be a number or {value, low, high}. */
typedef enum cell_format {
    CELL_TEXT,
    CELL_CODE, /* text to be copied, such as a command */
    CELL_COUNT,
    CELL_NUMBER,
    CELL_SHARE,  /* shown as a percentage */
    CELL_CHANGE, /* in a share, shown as percentage points */
    CELL_RATING,
} cell_format;

typedef struct table_column {
    const char *key; /* in each row; NULL after the last column */
    const char *heading;
    cell_format format;
} table_column;

typedef enum chart_kind {
    CHART_NONE,
    CHART_BARS,      /* one beside each row, from the mark, with a whisker for its interval */
    CHART_CURVE,     /* over `across`; a line for each `series`, if that is set */
    CHART_HISTOGRAM, /* of rows that have `from` and `to` */
} chart_kind;

/* Each text is a column's key. */
typedef struct table_chart {
    chart_kind kind;
    const char *value;
    const char *across;
    const char *series; /* rows that differ in it differ in colour */
    double mark;        /* a value worth a line, such as an even chance; 0 for none */
    estimate stretch;   /* of `across`, to be shaded, if high is above low */
    bool is_discrete;   /* each bin of a histogram is the one value `from` */
} table_chart;

/* Rows that are better read as a matrix. They go across it and then down, with no gap but perhaps
 * the diagonal. Each text is a column's key. */
typedef struct table_grid {
    const char *down, *across, *value;
} table_grid;

typedef struct findings_table {
    const char *key; /* of its rows in the JSON */
    const char *title;
    const char *note; /* may be NULL */
    table_column columns[MAX_COLUMNS + 1];
    table_chart chart;
    table_grid grid;
    bool is_detail; /* of the featured fights, and beside the question: for the page and the JSON */
    json_t *rows;
} findings_table;

typedef struct lab_findings {
    region memory;
    bool out_of_memory;
    json_t *json;         /* everything but the inputs */
    json_t *inputs;       /* {title, text} for each file that the study read */
    const char *question; /* as a heading */
    const char *answer;   /* a sentence */
    const char *method;   /* how many fights, and why no more */
    const char *featured; /* which fights the details are of; NULL if there was only one kind */
    const char *command;
    int decimals; /* worth showing in a percentage */
    int table_count;
    findings_table tables[MAX_TABLES];
} lab_findings;

/* None of these fails: they set `out_of_memory`, and carry on harmlessly. */

/* Formatted, made printable, and kept as long as the findings. */
const char *findings_text(lab_findings *f, const char *format, ...) PRINTF_LIKE(2, 3);

/* These two take over the reference to the value. */
void findings_set(lab_findings *f, const char *key, json_t *value);
void findings_add_row(lab_findings *f, findings_table *table, json_t *row);

findings_table *findings_add_table(lab_findings *f, findings_table table);

/* "61.2%" or "+3.4 percentage points"; and "61.2% (95% interval 58.1% to 64.2%)". */
const char *findings_figure(lab_findings *f, cell_format format, double value);
const char *findings_estimate(lab_findings *f, cell_format format, estimate e);

/* Rounded to seven decimals, as is all arithmetic that the lab reports. */
json_t *figure_json(double value);
json_t *estimate_json(estimate e);

void findings_free(lab_findings *f);
