#include "realtime/blocks.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

const block_type *block_type_of(block_state state)
{
    size_t low = 0;
    size_t high = block_type_count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (block_types[middle].first_state <= state)
            low = middle;
        else
            high = middle;
    }
    return &block_types[low];
}

const block_type *block_type_named(const char *name)
{
    const block_type *type = block_types;
    while (strcmp(type->name, name) != 0)
        type++;
    return type;
}

block_shape block_shape_of(block_state state)
{
    const block_type *type = block_type_of(state);
    return type->shapes[type->shape_count == 1 ? 0 : state - type->first_state];
}

static const block_property *find_property(const block_type *type, const char *name)
{
    for (const block_property *property = type->properties; property->name; property++)
        if (names_match(property->name, name))
            return property;
    return NULL;
}

/* How far apart two states lie that differ by one step of this property. */
static int stride_of(const block_property *property)
{
    int stride = 1;
    for (const block_property *later = property + 1; later->name; later++)
        stride *= later->value_count;
    return stride;
}

static int value_of(const block_type *type, const block_property *property, block_state state)
{
    return (state - type->first_state) / stride_of(property) % property->value_count;
}

bool block_is_waterlogged(block_state state)
{
    const block_type *type = block_type_of(state);
    const block_property *property = find_property(type, "waterlogged");
    return property && strcmp(property->values[value_of(type, property, state)], "true") == 0;
}

static block_state with_value(const block_property *property, int value, block_state state)
{
    int change = value - value_of(block_type_of(state), property, state);
    return (block_state)(state + change * stride_of(property));
}

bool block_set_property(block_state *state, const char *name, const char *value)
{
    const block_property *property = find_property(block_type_of(*state), name);
    int wanted = property ? name_index(value, property->values) : -1;
    if (wanted >= 0)
        *state = with_value(property, wanted, *state);
    return wanted >= 0;
}

static bool set_property(reader *r, place at, const char *name, const char *value,
                         block_state *state)
{
    const block_type *type = block_type_of(*state);
    const block_property *property = find_property(type, name);
    if (!property) {
        name_hint hint = name_hint_for(name);
        for (property = type->properties; property->name; property++)
            name_hint_offer(&hint, property->name);
        return error_at(r->error, at, "%s has no property '%s'%s", type->name, name,
                        name_hint_text(&hint));
    }
    int wanted = 0;
    const field choice = {property->name, .size = sizeof wanted, .names = property->values};
    if (!read_choice(r, &choice, &(node){NODE_SCALAR, .at = at, .text = value}, &wanted))
        return false;
    *state = with_value(property, wanted, *state);
    return true;
}

/* `text` is what follows the '['. */
static bool set_properties(reader *r, const node *whole, const char *text, block_state *state)
{
    char name[64];
    char value[64];
    char separator = ',';
    while (separator == ',') {
        int used = 0;
        if (sscanf(text, " %63[^]=, ] = %63[^], ] %c%n", name, value, &separator, &used) != 3)
            break;
        if (!set_property(r, whole->at, name, value, state))
            return false;
        text += used;
    }
    return (separator == ']' && !*text_skip_blanks(text)) ||
           reader_expected(r, whole, "a block such as \"oak_stairs[facing=east,half=top]\"");
}

bool read_block_state(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    if (value->kind != NODE_SCALAR)
        return reader_expected(r, value, "the name of a block");
    char name[WORD_SIZE];
    size_t length = strcspn(value->text, "[");
    snprintf(name, sizeof name, "%.*s", (int)length, value->text);
    int index = table_read(r, "block", block_types, block_type_count, sizeof *block_types,
                           &(node){NODE_SCALAR, .at = value->at, .text = name});
    if (index < 0)
        return false;
    *(block_state *)out = block_types[index].default_state;
    return !value->text[length] || set_properties(r, value, value->text + length + 1, out);
}
