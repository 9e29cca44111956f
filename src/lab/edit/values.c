/* The values of keys.h. */
#include "lab/edit/keys.h"

#include "core/text.h"
#include "lab/edit/nodes.h"
#include "lab/stats/steps.h"

#include <math.h>
#include <string.h>

enum { USUAL_STEPS = 12, MOST_SINGLE_STEPS = 20 };

typedef struct number_range {
    double from, to;
    double step; /* 0 if none was given */
} number_range;

/* A line and a column within one argument would only confuse. */
// NOLINTNEXTLINE(misc-no-recursion): documents have a depth limit
static void forget_lines(const node *value)
{
    ((node *)value)->at.line = 0;
    for (size_t i = 0; i < value->count; i++) {
        forget_lines(value->values[i]);
        if (value->kind == NODE_MAP)
            forget_lines(value->keys[i]);
    }
}

static const node *parse_yaml(const draft *d, const typed_key *key, const char *text,
                              fray_error *error)
{
    const node *value = document_parse(d->memory, key->at.file, text, strlen(text), error);
    if (value)
        forget_lines(value);
    else
        error_locate(error, key->at);
    return value;
}

const node *key_value(const draft *d, const typed_key *key, fray_error *error)
{
    if (key->rest && *key->rest)
        return parse_yaml(d, key, key->rest, error);
    error_at(error, key->at, "expected '=' and a value after the key");
    return NULL;
}

static bool read_number_until(const char *from, const char *end, double *out)
{
    char piece[WORD_SIZE];
    char word[WORD_SIZE];
    snprintf(piece, sizeof piece, "%.*s", (int)(end - from), from);
    const char *cursor = piece;
    return text_next_word(&cursor, word) && !*text_skip_blanks(cursor) &&
           text_to_number(word, out) && fabs(*out) <= 1e12;
}

static bool read_range(const char *text, number_range *out)
{
    const char *dots = text ? strstr(text, "..") : NULL;
    if (!dots || dots[2] == '.')
        return false;
    const char *end = strchr(dots, '\0');
    const char *colon = strchr(dots, ':');
    *out = (number_range){0};
    return read_number_until(text, dots, &out->from) &&
           read_number_until(dots + 2, colon ? colon : end, &out->to) &&
           (!colon || (read_number_until(colon + 1, end, &out->step) && out->step > 0));
}

bool key_range(const typed_key *key, double *from, double *to, fray_error *error)
{
    number_range range;
    if (!read_range(key->rest, &range) || range.step > 0 || fabs(range.to - range.from) < 1e-6)
        return error_at(error, key->at, "expected '=' and a range after the key, such as 10..30");
    *from = fmin(range.from, range.to);
    *to = fmax(range.from, range.to);
    return true;
}

bool key_is_whole(const draft *d, const typed_key *key, double from, double to)
{
    return from == floor(from) && to == floor(to) &&
           !draft_accepts(d, &key->path, fmin(from, to) + 0.5, NULL);
}

static double choose_step(const draft *d, const typed_key *key, number_range range)
{
    double span = fabs(range.to - range.from);
    bool ends_are_whole = range.from == floor(range.from) && range.to == floor(range.to);
    if (span == 0 || (ends_are_whole && span <= MOST_SINGLE_STEPS &&
                      (span >= 4 || key_is_whole(d, key, range.from, range.to))))
        return 1;
    return round_step_of(span / USUAL_STEPS);
}

/* Both ends are always tried. */
static const node *list_range(const draft *d, const typed_key *key, number_range range,
                              fray_error *error)
{
    double step = range.step > 0 ? range.step : choose_step(d, key, range);
    double count = ceil(fabs(range.to - range.from) / step - 1e-9) + 1;
    if (count > MAX_KEY_VALUES) {
        error_at(error, key->at, "that is %.0f values, and the most is %d", count, MAX_KEY_VALUES);
        return NULL;
    }
    node *list = node_new_map(d->memory, key->at, (size_t)count);
    for (int i = 0; list && i < count; i++) {
        double number = range.from + copysign(i * step, range.to - range.from);
        number = fabs(number) < step * 1e-9 ? 0 : number;
        const node *value =
            scalar_of_number(d->memory, i == count - 1 ? range.to : number, key->at);
        node_append(list, NULL, value);
        list = value ? list : NULL;
    }
    if (list)
        list->kind = NODE_LIST;
    else
        error_out_of_memory(error);
    return list;
}

static bool has_repeat(const node *list)
{
    json_t *values = node_to_json(list);
    bool repeated = false;
    for (size_t i = 0; i < list->count; i++)
        for (size_t earlier = 0; earlier < i; earlier++)
            repeated |= json_equal(json_array_get(values, i), json_array_get(values, earlier));
    json_decref(values);
    return repeated;
}

const node *key_values(const draft *d, const typed_key *key, fray_error *error)
{
    number_range range;
    if (read_range(key->rest, &range))
        return list_range(d, key, range, error);
    const char *text = key->rest ? key->rest : "";
    size_t size = strlen(text) + 3;
    char *bracketed = region_take(d->memory, size, 1);
    if (!bracketed) {
        error_out_of_memory(error);
        return NULL;
    }
    snprintf(bracketed, size, "[%s]", text);
    const node *list = parse_yaml(d, key, bracketed, error);
    if (!list)
        return NULL;
    if (list->kind != NODE_LIST || list->count == 0 || (list->count == 1 && strstr(text, "..")))
        error_at(error, key->at,
                 "expected '=' and values after the key: 8..12, 0..1:0.25 or a,b,c");
    else if (list->count > MAX_KEY_VALUES)
        error_at(error, key->at, "that is %zu values, and the most is %d", list->count,
                 MAX_KEY_VALUES);
    else if (has_repeat(list))
        error_at(error, key->at, "a value is listed twice");
    else
        return list;
    return NULL;
}
