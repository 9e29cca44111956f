#include "json/writing.h"

#include <float.h>
#include <stdlib.h>

static double to_digits(double value, int digits)
{
    char text[32];
    snprintf(text, sizeof text, "%.*g", digits, value);
    return strtod(text, NULL);
}

double float_digits(double widened)
{
    return to_digits(widened, 7);
}

static int exact_digits(double value)
{
    int digits = DBL_DIG;
    while (digits < DBL_DECIMAL_DIG && to_digits(value, digits) != value)
        digits++;
    return digits;
}

static bool write_key(FILE *out, const char *key)
{
    json_t *quoted = json_string(key);
    if (!quoted)
        return false;
    json_dumpf(quoted, out, JSON_ENCODE_ANY);
    json_decref(quoted);
    fputc(':', out);
    return true;
}

/* Jansson gives all the numbers in a dump one precision, at which either a position is cut short or
 * 1.89 becomes 1.8899999999999999. So each number is dumped by itself. */
static bool write_value(FILE *out, json_t *value) /* NOLINT(misc-no-recursion): Jansson's limit */
{
    bool whole = true;
    size_t index = 0;
    const char *key;
    json_t *member;
    if (json_is_object(value)) {
        fputc('{', out);
        json_object_foreach(value, key, member) {
            fputs(index++ > 0 ? "," : "", out);
            whole = whole && write_key(out, key) && write_value(out, member);
        }
        fputc('}', out);
    } else if (json_is_array(value)) {
        fputc('[', out);
        json_array_foreach(value, index, member) {
            fputs(index > 0 ? "," : "", out);
            whole = whole && write_value(out, member);
        }
        fputc(']', out);
    } else {
        int digits = json_is_real(value) ? exact_digits(json_real_value(value)) : 0;
        json_dumpf(value, out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(digits));
    }
    return whole;
}

bool write_json_line(FILE *out, json_t *value)
{
    bool whole = value && write_value(out, value);
    if (whole)
        fputc('\n', out);
    return whole;
}
