/* Tables of named state fields. The hash is made from names and values, never from raw structs, so
 * a struct's layout can be tuned without changing it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum state_sort { SORT_BITS, SORT_SIGNED, SORT_FLAG } state_sort;

typedef struct state_field {
    const char *name; /* NULL ends a table */
    size_t offset;
    size_t size;                      /* of one element */
    size_t count;                     /* 1 unless the member is an array */
    const struct state_field *record; /* NULL for a number or a flag */

    /* An index into the content is saved as a name. These say which of the rule set's tables has
     * it, or are 0. */
    int value_words; /* the value is such an index */
    int index_words; /* a place in the array is */
    state_sort sort;
} state_field;

// clang-format off
#define MEMBER_OF(type, member) (((type *)0)->member)
#define SORT_OF(value) \
    _Generic(value, bool: SORT_FLAG, int8_t: SORT_SIGNED, int16_t: SORT_SIGNED, \
             int32_t: SORT_SIGNED, default: SORT_BITS)
#define STATE_ONE(type, member, fields, words) \
    {#member, offsetof(type, member), sizeof MEMBER_OF(type, member), 1, fields, words, 0, \
     SORT_OF(MEMBER_OF(type, member))}
#define STATE_MANY(type, member, fields, value_words, index_words) \
    {#member, offsetof(type, member), sizeof *MEMBER_OF(type, member), \
     sizeof MEMBER_OF(type, member) / sizeof *MEMBER_OF(type, member), fields, value_words, \
     index_words, SORT_OF(*MEMBER_OF(type, member))}
// clang-format on
#define STATE_RECORD(type, member, fields) STATE_ONE(type, member, fields, 0)
#define STATE_RECORDS(type, member, fields) STATE_MANY(type, member, fields, 0, 0)
#define STATE_WORD(type, member, words) STATE_ONE(type, member, NULL, words)
#define STATE_WORDS(type, member, words) STATE_MANY(type, member, NULL, words, 0)
#define STATE_BY_WORD(type, member, words, fields) STATE_MANY(type, member, fields, 0, words)
#define STATE_VALUE(type, member) STATE_RECORD(type, member, NULL)
#define STATE_VALUES(type, member) STATE_RECORDS(type, member, NULL)

extern const state_field vec3_state[];

/* Into an integer or an enum of 1, 2, 4 or 8 bytes, cut to fit. */
void store_integer(void *member, size_t size, int64_t value);

/* One element of a field of whole numbers or flags. Setting fails if the member cannot hold it. */
int64_t state_number(const state_field *field, const void *element);
bool state_set_number(const state_field *field, void *element, int64_t value);

uint64_t hash_word(uint64_t hash, uint64_t word);

/* Folds a record into `hash`. Values whose bits are all zero are left out, so adding a field does
 * not change the hash of any state that leaves it unused. */
uint64_t hash_state(uint64_t hash, const state_field *fields, const void *record);
