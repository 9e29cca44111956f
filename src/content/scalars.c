/* The read functions of schema.h that take a single value. */
#include "content/schema.h"

#include "core/maths.h"
#include "core/state.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>

bool reader_expected(reader *r, const node *value, const char *what)
{
    static const char *const found[] = {
        [NODE_NULL] = "nothing", [NODE_LIST] = "a list", [NODE_MAP] = "a map"};
    if (value->kind == NODE_SCALAR)
        return error_at(r->error, value->at, "expected %s, found '%.80s'", what, value->text);
    return error_at(r->error, value->at, "expected %s, found %s", what, found[value->kind]);
}

static bool number_in_range(reader *r, const field *f, const node *value, bool whole, double *out)
{
    if (value->kind == NODE_SCALAR && text_to_number(value->text, out) && *out >= f->min &&
        *out <= f->max && (!whole || *out == floor(*out)))
        return true;
    char what[96];
    snprintf(what, sizeof what, "a %snumber from %.15g to %.15g", whole ? "whole " : "", f->min,
             f->max);
    return reader_expected(r, value, what);
}

bool read_bool(reader *r, const field *f, const node *value, void *out)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", NULL};
    int index = value->kind == NODE_SCALAR ? name_index(value->text, words) : -1;
    if (index < 0)
        return reader_expected(r, value, "true or false");
    store_integer(out, f->size, index % 2);
    return true;
}

bool read_int(reader *r, const field *f, const node *value, void *out)
{
    double number = 0;
    if (!number_in_range(r, f, value, true, &number))
        return false;
    store_integer(out, f->size, (int64_t)number);
    return true;
}

bool read_numeral(reader *r, const field *f, const node *value, void *out)
{
    static const char *const numerals[] = {"I",   "II",   "III", "IV", "V", "VI",
                                           "VII", "VIII", "IX",  "X",  NULL};
    int number = 1 + (value->kind == NODE_SCALAR ? name_index(value->text, numerals) : -1);
    if (number == 0 || number < f->min || number > f->max)
        return read_int(r, f, value, out);
    store_integer(out, f->size, number);
    return true;
}

bool read_number(reader *r, const field *f, const node *value, void *out)
{
    double number = 0;
    if (!number_in_range(r, f, value, false, &number))
        return false;
    number += 0.0; /* -0 becomes 0, which hashes alike */
    if (f->size == sizeof(float))
        *(float *)out = (float)number;
    else
        *(double *)out = number;
    return true;
}

bool read_choice(reader *r, const field *f, const node *value, void *out)
{
    if (value->kind != NODE_SCALAR)
        return reader_expected(r, value, "a name");
    int index = name_index(value->text, f->names);
    if (index < 0) {
        name_hint hint = name_hint_for(value->text);
        name_hint_offer_all(&hint, f->names);
        return error_at(r->error, value->at, "unknown %s '%.80s'%s", f->key ? f->key : "name",
                        value->text, name_hint_text(&hint));
    }
    store_integer(out, f->size, index);
    return true;
}

bool read_name_set(reader *r, const field *f, const node *value, void *out)
{
    const field choice = {f->key, .size = sizeof(int), .names = f->names};
    bool listed = value->kind == NODE_LIST;
    uint32_t bits = 0;
    for (size_t i = 0; i < (listed ? value->count : 1); i++) {
        int index = 0;
        if (!read_choice(r, &choice, listed ? value->values[i] : value, &index))
            return false;
        bits |= UINT32_C(1) << index;
    }
    *(uint32_t *)out = bits;
    return true;
}

bool read_text(reader *r, const field *f, const node *value, void *out)
{
    if (value->kind != NODE_SCALAR)
        return reader_expected(r, value, "text");
    if (!text_is_printable(value->text))
        return reader_expected(r, value, "one line of text with no control characters");
    if (f->max > 0 && (double)strlen(value->text) > f->max)
        return error_at(r->error, value->at, "this text may be at most %.0f bytes long", f->max);
    *(const char **)out = value->text;
    return true;
}

bool read_node(reader *r, const field *f, const node *value, void *out)
{
    (void)r;
    (void)f;
    *(const node **)out = value;
    return true;
}

bool read_point(reader *r, const field *f, const node *value, void *out)
{
    if (value->kind == NODE_LIST && value->count != 3)
        return error_at(r->error, value->at, "expected [x, y, z], found a list of %zu",
                        value->count);
    if (value->kind != NODE_LIST)
        return reader_expected(r, value, "[x, y, z]");
    const field axis = ELEMENT(double, read_number, .min = f->min, .max = f->max);
    vec3 *point = out;
    return read_number(r, &axis, value->values[0], &point->x) &&
           read_number(r, &axis, value->values[1], &point->y) &&
           read_number(r, &axis, value->values[2], &point->z);
}
