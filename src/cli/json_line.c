#include "cli/json_line.h"

#include <float.h>
#include <stdio.h>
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

static bool print_key(const char *key)
{
    json_t *quoted = json_string(key);
    if (!quoted)
        return false;
    json_dumpf(quoted, stdout, JSON_ENCODE_ANY);
    json_decref(quoted);
    putchar(':');
    return true;
}

/* Jansson gives all the numbers in a dump one precision, at which either a position is cut short or
 * 1.89 becomes 1.8899999999999999. So each number is dumped by itself. */
static bool print_value(json_t *value) /* NOLINT(misc-no-recursion): we built the tree */
{
    bool whole = true;
    size_t index = 0;
    const char *key;
    json_t *member;
    if (json_is_object(value)) {
        putchar('{');
        json_object_foreach(value, key, member) {
            fputs(index++ > 0 ? "," : "", stdout);
            whole = whole && print_key(key) && print_value(member);
        }
        putchar('}');
    } else if (json_is_array(value)) {
        putchar('[');
        json_array_foreach(value, index, member) {
            fputs(index > 0 ? "," : "", stdout);
            whole = whole && print_value(member);
        }
        putchar(']');
    } else {
        int digits = exact_digits(json_real_value(value));
        json_dumpf(value, stdout, JSON_ENCODE_ANY | JSON_REAL_PRECISION(digits));
    }
    return whole;
}

bool print_json_line(json_t *value)
{
    bool whole = value && print_value(value);
    if (whole)
        putchar('\n');
    json_decref(value);
    return whole;
}
