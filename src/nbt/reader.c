#include "nbt/reader.h"

#include <assert.h>
#include <string.h>

enum { STRING_PREFIX_BYTES = 2, ARRAY_PREFIX_BYTES = 4 };

const char nbt_too_deep[] = "it is nested too deep";

/* After a fault nothing is left to read, so every loop over it ends. */
typedef struct cursor {
    nbt_span left;
    const char *fault;
} cursor;

static void fail(cursor *c, const char *fault)
{
    c->fault = c->fault ? c->fault : fault;
    c->left.length = 0;
}

static nbt_span take(cursor *c, uint64_t length)
{
    if (length > c->left.length) {
        fail(c, "it ends too soon");
        length = 0;
    }
    nbt_span taken = {c->left.bytes, length};
    c->left = (nbt_span){taken.bytes + length, c->left.length - length};
    return taken;
}

static uint32_t take_number(cursor *c, size_t width)
{
    nbt_span digits = take(c, width);
    uint32_t number = 0;
    for (size_t i = 0; i < digits.length; i++)
        number = number << 8 | digits.bytes[i];
    return number;
}

static nbt_type take_type(cursor *c)
{
    uint32_t type = take_number(c, 1);
    if (type <= NBT_LONG_ARRAY)
        return (nbt_type)type;
    fail(c, "it has a tag of no known type");
    return NBT_END;
}

static nbt_span take_string(cursor *c)
{
    return take(c, take_number(c, STRING_PREFIX_BYTES));
}

/* Of a number, or of each element of an array. */
static uint64_t width_of(nbt_type type)
{
    static const uint8_t widths[] = {
        [NBT_BYTE] = 1,       [NBT_SHORT] = 2,     [NBT_INT] = 4,
        [NBT_LONG] = 8,       [NBT_FLOAT] = 4,     [NBT_DOUBLE] = 8,
        [NBT_BYTE_ARRAY] = 1, [NBT_INT_ARRAY] = 4, [NBT_LONG_ARRAY] = 8};
    return widths[type];
}

// NOLINTBEGIN(misc-no-recursion): MAX_NBT_DEPTH bounds it
static void skip(cursor *c, nbt_type type, int levels_left);

static void skip_list(cursor *c, int levels_left)
{
    nbt_type type = take_type(c);
    int32_t count = (int32_t)take_number(c, ARRAY_PREFIX_BYTES);
    if (type == NBT_END && count > 0)
        fail(c, "it has a list of nothing");
    for (int32_t i = 0; i < count && !c->fault; i++)
        skip(c, type, levels_left - 1);
}

static void skip_compound(cursor *c, int levels_left)
{
    for (nbt_type type; (type = take_type(c)) != NBT_END;) {
        take_string(c);
        skip(c, type, levels_left - 1);
    }
}

static void skip(cursor *c, nbt_type type, int levels_left)
{
    if (levels_left <= 0)
        fail(c, nbt_too_deep);
    else if (type <= NBT_DOUBLE)
        take(c, width_of(type));
    else if (type == NBT_STRING)
        take_string(c);
    else if (type == NBT_LIST)
        skip_list(c, levels_left);
    else if (type == NBT_COMPOUND)
        skip_compound(c, levels_left);
    else
        take(c, take_number(c, ARRAY_PREFIX_BYTES) * width_of(type));
}
// NOLINTEND(misc-no-recursion)

static nbt_value take_value(cursor *c, nbt_type type, int max_depth)
{
    nbt_span start = c->left;
    skip(c, type, max_depth);
    return (nbt_value){type, {start.bytes, start.length - c->left.length}};
}

const char *nbt_open(nbt_span file, int max_depth, nbt_value *root)
{
    assert(max_depth <= MAX_NBT_DEPTH);
    *root = (nbt_value){.type = NBT_END};
    if (file.length == 0 || file.bytes[0] != NBT_COMPOUND)
        return "it does not start as NBT does";
    cursor c = {.left = file};
    take_type(&c);
    take_string(&c);
    nbt_value whole = take_value(&c, NBT_COMPOUND, max_depth);
    if (!c.fault)
        *root = whole;
    return c.fault;
}

bool nbt_take_entry(nbt_value *compound, nbt_span *name, nbt_value *value)
{
    cursor c = {.left = compound->payload};
    nbt_type type = compound->type == NBT_COMPOUND ? take_type(&c) : NBT_END;
    if (type == NBT_END)
        return false;
    *name = take_string(&c);
    *value = take_value(&c, type, MAX_NBT_DEPTH);
    compound->payload = c.left;
    return true;
}

nbt_value nbt_get(nbt_value compound, const char *name)
{
    size_t length = strlen(name);
    nbt_span key;
    nbt_value value;
    while (nbt_take_entry(&compound, &key, &value))
        if (key.length == length && memcmp(key.bytes, name, length) == 0)
            return value;
    return (nbt_value){.type = NBT_END};
}

bool nbt_to_int(nbt_value value, int32_t *out)
{
    if (value.type < NBT_BYTE || value.type > NBT_INT)
        return false;
    int64_t bits = take_number(&(cursor){.left = value.payload}, value.payload.length);
    int64_t sign = INT64_C(1) << (8 * width_of(value.type) - 1);
    *out = (int32_t)((bits ^ sign) - sign);
    return true;
}

bool nbt_to_ints(nbt_value value, int32_t *out, size_t count)
{
    cursor c = {.left = value.payload};
    if (value.type != NBT_INT_ARRAY || take_number(&c, ARRAY_PREFIX_BYTES) != count)
        return false;
    for (size_t i = 0; i < count; i++)
        out[i] = (int32_t)take_number(&c, sizeof *out);
    return true;
}

nbt_span nbt_bytes(nbt_value value)
{
    if (value.type != NBT_BYTE_ARRAY)
        return (nbt_span){0};
    cursor c = {.left = value.payload};
    take(&c, ARRAY_PREFIX_BYTES);
    return c.left;
}
