#include "lab/report/cells.h"

#include "core/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static cell_text with_commas(double count)
{
    char digits[32];
    int length = snprintf(digits, sizeof digits, "%.0f", count);
    cell_text out = {""};
    char *end = out.text;
    for (int i = 0; digits[i]; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *end++ = ',';
        *end++ = digits[i];
    }
    return out;
}

cell_text figure_text(cell_format format, double value, int decimals)
{
    cell_text out;
    switch (format) {
    case CELL_COUNT:
        return with_commas(value);
    case CELL_NUMBER:
        snprintf(out.text, sizeof out.text, "%.2f", value);
        break;
    case CELL_SHARE:
        snprintf(out.text, sizeof out.text, "%.*f%%", decimals, 100 * value);
        break;
    case CELL_CHANGE: {
        bool is_nil = fabs(100 * value) < 0.5 / pow(10, decimals);
        snprintf(out.text, sizeof out.text, is_nil ? "%.*f" : "%+.*f", decimals,
                 is_nil ? 0 : 100 * value);
        break;
    }
    case CELL_RATING:
        snprintf(out.text, sizeof out.text, "%.0f", value);
        break;
    default:
        snprintf(out.text, sizeof out.text, "%.12g", value);
    }
    return out;
}

cell_text whole_percent_text(double share, const char *sign)
{
    const char *bound = share > 0.99 && share < 1 ? ">" : share > 0 && share < 0.01 ? "<" : "";
    cell_text out;
    snprintf(out.text, sizeof out.text, "%s%.0f%s", bound,
             *bound ? fmin(fmax(100 * share, 1), 99) : 100 * share, sign);
    return out;
}

static bool is_estimate(const json_t *cell, cell_format format)
{
    return json_is_object(cell) && format >= CELL_SHARE;
}

estimate cell_estimate(const json_t *cell)
{
    if (json_is_object(cell))
        return (estimate){json_number_value(json_object_get(cell, "value")),
                          json_number_value(json_object_get(cell, "low")),
                          json_number_value(json_object_get(cell, "high"))};
    double value = json_number_value(cell);
    return (estimate){value, value, value};
}

cell_text cell_value_text(const json_t *cell, cell_format format, int decimals)
{
    if (json_is_number(cell) || is_estimate(cell, format))
        return figure_text(format, cell_estimate(cell).value, decimals);
    char *dumped = json_is_array(cell) || json_is_object(cell)
                       ? json_dumps(cell, JSON_REAL_PRECISION(12))
                       : NULL;
    const char *text = dumped ? dumped : json_string_value(cell);
    cell_text out;
    snprintf(out.text, sizeof out.text, "%s", text ? text : "");
    text_make_printable(out.text);
    free(dumped);
    return out;
}

cell_text cell_interval_text(const json_t *cell, cell_format format, int decimals)
{
    cell_text out = {""};
    if (is_estimate(cell, format)) {
        estimate e = cell_estimate(cell);
        cell_text low = figure_text(format, e.low, decimals);
        low.text[strcspn(low.text, "%")] = '\0';
        snprintf(out.text, sizeof out.text, "%.40s to %.40s", low.text,
                 figure_text(format, e.high, decimals).text);
    }
    return out;
}

const json_t *table_cell(const findings_table *table, size_t row, const char *key)
{
    return json_object_get(json_array_get(table->rows, row), key);
}

const table_column *table_column_of(const findings_table *table, const char *key)
{
    const table_column *column = table->columns;
    while (column->key && strcmp(column->key, key) != 0)
        column++;
    return column;
}

static bool says_nothing(const json_t *cell, cell_format format)
{
    return !cell || json_is_null(cell) ||
           (format == CELL_SHARE && json_is_number(cell) && json_number_value(cell) == 0);
}

int table_shown_columns(const findings_table *table, const table_column *out[MAX_COLUMNS])
{
    int count = 0;
    for (const table_column *column = table->columns; column->key; column++) {
        size_t row = 0;
        while (row < json_array_size(table->rows) &&
               says_nothing(table_cell(table, row, column->key), column->format))
            row++;
        if (row < json_array_size(table->rows))
            out[count++] = column;
    }
    return count;
}

bool column_is_numeric(const findings_table *table, const table_column *column)
{
    for (size_t row = 0; column->format <= CELL_CODE && row < json_array_size(table->rows); row++)
        if (!json_is_number(table_cell(table, row, column->key)))
            return false;
    return true;
}

bool column_shows_interval(const findings_table *table, const table_column *column)
{
    bool is_charted = table->chart.value && strcmp(table->chart.value, column->key) == 0;
    return (is_charted || column->format == CELL_CHANGE) &&
           is_estimate(table_cell(table, 0, column->key), column->format);
}

int label_position(const label_set *set, const json_t *label)
{
    for (int i = 0; i < set->count; i++)
        if (json_equal(set->labels[i], label))
            return i;
    return -1;
}

void labels_of(const findings_table *table, const char *key, label_set *out)
{
    out->count = 0;
    for (size_t row = 0; row < json_array_size(table->rows); row++) {
        const json_t *label = table_cell(table, row, key);
        if (label && label_position(out, label) < 0 && out->count < MAX_GRID_SIDE)
            out->labels[out->count++] = label;
    }
}

void grid_lay_out(const findings_table *table, grid_layout *out)
{
    labels_of(table, table->grid.down, &out->down);
    labels_of(table, table->grid.across, &out->across);
    out->is_square = json_array_size(table->rows) < (size_t)out->down.count * out->across.count;
    if (out->is_square)
        out->across = out->down;
}

const json_t *grid_cell(const findings_table *table, const grid_layout *grid, int row, int column)
{
    if (grid->is_square && row == column)
        return NULL;
    size_t index = grid->is_square ? row * (grid->across.count - 1) + column - (column > row)
                                   : row * grid->across.count + column;
    return table_cell(table, index, table->grid.value);
}
