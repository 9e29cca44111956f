#include "core/state.h"

#include "core/maths.h"
#include "core/random.h"
#include "core/text.h"

#include <string.h>

const state_field vec3_state[] = {
    STATE_VALUE(vec3, x),
    STATE_VALUE(vec3, y),
    STATE_VALUE(vec3, z),
    {0},
};

uint64_t hash_word(uint64_t hash, uint64_t word)
{
    random_stream mixer = {hash ^ word};
    return random_bits(&mixer) + hash;
}

/* Read at its own width, so that byte order makes no difference. */
static uint64_t bits_of(const unsigned char *value, size_t size)
{
    union {
        uint8_t one;
        uint16_t two;
        uint32_t four;
        uint64_t eight;
    } bits = {0};
    memcpy(&bits, value, size);
    switch (size) {
    case 1:
        return bits.one;
    case 2:
        return bits.two;
    case 4:
        return bits.four;
    default:
        return bits.eight;
    }
}

int64_t state_number(const state_field *field, const void *element)
{
    uint64_t sign = field->sort == SORT_SIGNED ? UINT64_C(1) << (8 * field->size - 1) : 0;
    return (int64_t)((bits_of(element, field->size) ^ sign) - sign);
}

void store_integer(void *member, size_t size, int64_t value)
{
    uint8_t one = (uint8_t)value;
    uint16_t two = (uint16_t)value;
    uint32_t four = (uint32_t)value;
    const void *by_size[] = {[1] = &one, [2] = &two, [4] = &four, [8] = &value};
    memcpy(member, by_size[size], size);
}

bool state_set_number(const state_field *field, void *element, int64_t value)
{
    if (field->sort == SORT_FLAG && value != 0 && value != 1)
        return false;
    store_integer(element, field->size, value);
    return state_number(field, element) == value;
}

/* Each value is mixed with its path and the results are summed, so order plays no part. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the static tables nest
static uint64_t sum_fields(uint64_t path, const state_field *fields, const unsigned char *record)
{
    uint64_t sum = 0;
    for (const state_field *field = fields; field->name; field++) {
        uint64_t field_path = hash_word(path, name_hash(field->name));
        for (size_t i = 0; i < field->count; i++) {
            const unsigned char *value = record + field->offset + i * field->size;
            if (field->record)
                sum += sum_fields(hash_word(field_path, i), field->record, value);
            else if (bits_of(value, field->size) != 0)
                sum += hash_word(hash_word(field_path, i), bits_of(value, field->size));
        }
    }
    return sum;
}

uint64_t hash_state(uint64_t hash, const state_field *fields, const void *record)
{
    return hash_word(hash, sum_fields(0, fields, record));
}
