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
