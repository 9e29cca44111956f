#include "lab/report/csv.h"

#include "lab/report/cells.h"

#include <stdlib.h>
#include <string.h>

/* A spreadsheet runs text that starts like a formula, unless an apostrophe comes first. */
static void write_text(FILE *out, const char *text)
{
    char first = text[strspn(text, " ")];
    bool is_formula = first && strchr("=+-@\t\r", first);
    bool is_quoted = strpbrk(text, ",;\"\r\n") != NULL;
    fputs(is_quoted ? "\"" : "", out);
    fputs(is_formula ? "'" : "", out);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', out);
        fputc(*text, out);
    }
    fputs(is_quoted ? "\"" : "", out);
}

static void write_cell(FILE *out, const json_t *cell)
{
    if (json_is_integer(cell)) {
        fprintf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(cell));
    } else if (json_is_real(cell)) {
        fprintf(out, "%.15g", json_real_value(cell));
    } else if (json_is_string(cell)) {
        write_text(out, json_string_value(cell));
    } else {
        char *text = json_dumps(cell, JSON_REAL_PRECISION(15));
        write_text(out, text ? text : "");
        free(text);
    }
}

/* An estimate becomes three columns: `key`, `key-low` and `key-high`. */
static bool flatten(const findings_table *table, json_t *row, json_t *flat)
{
    bool failed = json_object_set_new(flat, "table", json_string(table->key));
    const char *key;
    json_t *cell;
    json_object_foreach(row, key, cell) {
        if (!json_is_object(cell) || table_column_of(table, key)->format < CELL_SHARE) {
            failed |= json_object_set(flat, key, cell);
            continue;
        }
        const char *part;
        json_t *figure;
        json_object_foreach(cell, part, figure) {
            char name[64];
            snprintf(name, sizeof name, "%s-%s", key, part);
            failed |= json_object_set(flat, strcmp(part, "value") == 0 ? key : name, figure);
        }
    }
    return !failed;
}

static bool gather_rows(const lab_findings *findings, json_t *rows, json_t *header)
{
    for (int i = 0; i < findings->table_count; i++) {
        const findings_table *table = &findings->tables[i];
        for (size_t row = 0; !table->is_detail && row < json_array_size(table->rows); row++) {
            json_t *flat = json_object();
            if (json_array_append_new(rows, flat) != 0 ||
                !flatten(table, json_array_get(table->rows, row), flat) ||
                json_object_update_missing(header, flat) != 0)
                return false;
        }
    }
    return true;
}

/* With no row, it writes the header. */
static void write_line(FILE *out, json_t *header, const json_t *row)
{
    const char *separator = "";
    const char *key;
    json_t *unused;
    json_object_foreach(header, key, unused) {
        fputs(separator, out);
        separator = ",";
        if (row)
            write_cell(out, json_object_get(row, key));
        else
            write_text(out, key);
    }
    fputc('\n', out);
}

bool write_findings_csv(FILE *out, const lab_findings *findings)
{
    json_t *rows = json_array();
    json_t *header = json_object();
    bool gathered = gather_rows(findings, rows, header);
    if (gathered)
        write_line(out, header, NULL);
    for (size_t i = 0; gathered && i < json_array_size(rows); i++)
        write_line(out, header, json_array_get(rows, i));
    json_decref(rows);
    json_decref(header);
    return gathered;
}
