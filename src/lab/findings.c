#include "lab/findings.h"

#include "core/text.h"
#include "lab/report/cells.h"

#include <assert.h>
#include <math.h>

const char *findings_text(lab_findings *f, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = region_take(&f->memory, size, 1);
    if (!text) {
        f->out_of_memory = true;
        return "";
    }
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    text_make_printable(text);
    return text;
}

void findings_set(lab_findings *f, const char *key, json_t *value)
{
    f->out_of_memory |= json_object_set_new(f->json, key, value) != 0;
}

void findings_add_row(lab_findings *f, findings_table *table, json_t *row)
{
    f->out_of_memory |= json_array_append_new(table->rows, row) != 0;
}

findings_table *findings_add_table(lab_findings *f, findings_table table)
{
    assert(f->table_count < MAX_TABLES);
    findings_set(f, table.key, json_array());
    table.rows = json_object_get(f->json, table.key);
    f->tables[f->table_count] = table;
    return &f->tables[f->table_count++];
}

const char *findings_figure(lab_findings *f, cell_format format, double value)
{
    return findings_text(f, "%s%s", figure_text(format, value, f->decimals).text,
                         format == CELL_CHANGE ? " percentage points" : "");
}

const char *findings_estimate(lab_findings *f, cell_format format, estimate e)
{
    return findings_text(f, "%s (95%% interval %s to %s)", findings_figure(f, format, e.value),
                         figure_text(format, e.low, f->decimals).text,
                         figure_text(format, e.high, f->decimals).text);
}

json_t *figure_json(double value)
{
    return json_real(round(value * 1e7) / 1e7 + 0.0);
}

json_t *estimate_json(estimate e)
{
    return json_pack("{so so so}", "value", figure_json(e.value), "low", figure_json(e.low), "high",
                     figure_json(e.high));
}

void findings_free(lab_findings *f)
{
    json_decref(f->json);
    json_decref(f->inputs);
    region_free(&f->memory);
}
