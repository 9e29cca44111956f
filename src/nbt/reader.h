/* Reads NBT in place, with no allocation. nbt_open checks the whole tree once, so that the other
 * calls can trust it. Those accept a value of any type, and find nothing in the wrong one. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    USUAL_NBT_DEPTH = 512, /* the game's own limit */
    MAX_NBT_DEPTH = 2048,  /* the most that a caller may allow */
};

typedef enum nbt_type {
    NBT_END, /* also stands for a value that is not there */
    NBT_BYTE,
    NBT_SHORT,
    NBT_INT,
    NBT_LONG,
    NBT_FLOAT,
    NBT_DOUBLE,
    NBT_BYTE_ARRAY,
    NBT_STRING,
    NBT_LIST,
    NBT_COMPOUND,
    NBT_INT_ARRAY,
    NBT_LONG_ARRAY,
} nbt_type;

typedef struct nbt_span {
    const uint8_t *bytes;
    size_t length;
} nbt_span;

typedef struct nbt_value {
    nbt_type type;
    nbt_span payload;
} nbt_value;

/* `file` is a named compound, and must outlive `root`. Returns NULL, or what is wrong with it. */
const char *nbt_open(nbt_span file, int max_depth, nbt_value *root);

/* What nbt_open returns for a tree that is deeper than it was to allow. */
extern const char nbt_too_deep[];

/* Takes the first entry off a compound. Returns false if it has none left. */
bool nbt_take_entry(nbt_value *compound, nbt_span *name, nbt_value *value);

nbt_value nbt_get(nbt_value compound, const char *name);

/* From a byte, a short or an int. */
bool nbt_to_int(nbt_value value, int32_t *out);

/* From an int array of just that length. */
bool nbt_to_ints(nbt_value value, int32_t *out, size_t count);

/* The contents of a byte array. */
nbt_span nbt_bytes(nbt_value value);
