#include "realtime/fighter.h"

#include <criterion/criterion.h>
#include <stdalign.h>

typedef struct tight {
    uint8_t flag;
    double speed;
} tight;

typedef struct roomy {
    double speed;
    int32_t added_later;
    uint32_t flag;
} roomy;

static const state_field tight_state[] = {STATE_VALUE(tight, flag), STATE_VALUE(tight, speed), {0}};
static const state_field roomy_state[] = {
    STATE_VALUE(roomy, speed),
    STATE_VALUE(roomy, added_later),
    STATE_VALUE(roomy, flag),
    {0},
};

Test(state, the_hash_ignores_order_width_and_unused_fields)
{
    uint64_t before = hash_state(0, tight_state, &(tight){.flag = 1, .speed = 2.5});
    cr_assert_eq(hash_state(0, roomy_state, &(roomy){.flag = 1, .speed = 2.5}), before);
    cr_assert_neq(hash_state(0, roomy_state, &(roomy){.added_later = 1, .speed = 2.5}), before);
}

/* Padding is shorter than the alignment of what follows it. A longer gap is a forgotten field. */
// NOLINTNEXTLINE(misc-no-recursion)
static size_t assert_no_gaps(const state_field *fields, size_t record_size)
{
    if (!fields->name) /* a member that is left out on purpose */
        return alignof(float);
    size_t end = 0;
    size_t widest = 1;
    for (const state_field *f = fields; f->name; f++) {
        size_t alignment = f->record ? assert_no_gaps(f->record, f->size) : f->size;
        cr_assert(f->offset >= end && f->offset - end < alignment, "a gap before %s", f->name);
        end = f->offset + f->size * f->count;
        widest = alignment > widest ? alignment : widest;
    }
    cr_assert_lt(record_size - end, widest, "a gap at the end of %s's record", fields->name);
    return widest;
}

Test(state, the_fighters_table_leaves_out_no_member)
{
    cr_assert_eq(assert_no_gaps(fighter_state, sizeof(fighter)), alignof(fighter));
}
