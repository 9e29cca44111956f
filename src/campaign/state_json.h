/* Flat state to JSON and back, by its table of named fields. What is zero is left out, an array is
 * an object keyed by place, and an index into the content is written as its name. */
#pragma once

#include "core/state.h"
#include "fray/fray.h"

#include <jansson.h>

typedef struct state_lexicon {
    /* The name of a value in one of the tables, or NULL. The values of a table are consecutive, and
     * start at 0 or 1. */
    const char *(*word)(const void *content, int table, int value);
    const void *content;
} state_lexicon;

/* For whole numbers and flags only. NULL if memory runs out. */
json_t *state_to_json(const state_lexicon *words, const state_field *fields, const void *record);

/* Into a zeroed record. Checks names, and that each number fits its member, but no more. */
bool state_from_json(const state_lexicon *words, const state_field *fields, const json_t *object,
                     void *record, fray_error *error);

/* For the checks that must follow. */
static inline bool is_between(int value, int low, int high)
{
    return value >= low && value <= high;
}
