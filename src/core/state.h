/* Tables of named state fields. The hash is made from names and values, never from raw structs, so
 * a struct's layout can be tuned without changing it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct state_field {
    const char *name; /* NULL ends a table */
    size_t offset;
    size_t size;                      /* of one element */
    size_t count;                     /* 1 unless the member is an array */
    const struct state_field *record; /* NULL for a number or a flag */
} state_field;

// clang-format off
#define MEMBER_OF(type, member) (((type *)0)->member)
#define STATE_RECORD(type, member, fields) \
    {#member, offsetof(type, member), sizeof MEMBER_OF(type, member), 1, fields}
#define STATE_RECORDS(type, member, fields) \
    {#member, offsetof(type, member), sizeof *MEMBER_OF(type, member), \
     sizeof MEMBER_OF(type, member) / sizeof *MEMBER_OF(type, member), fields}
// clang-format on
#define STATE_VALUE(type, member) STATE_RECORD(type, member, NULL)
#define STATE_VALUES(type, member) STATE_RECORDS(type, member, NULL)

extern const state_field vec3_state[];

uint64_t hash_word(uint64_t hash, uint64_t word);

/* Folds a record into `hash`. Values whose bits are all zero are left out, so adding a field does
 * not change the hash of any state that leaves it unused. */
uint64_t hash_state(uint64_t hash, const state_field *fields, const void *record);
