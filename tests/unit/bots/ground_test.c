#include "bots/ground.h"
#include "support/bout.h"

/* What a walker at y = 3.5 finds in a column that has `lower` at y = -1, and `upper` on that. */
static footing footing_over(const char *upper, const char *lower, double longest_drop)
{
    bout *b = bout_of("fighters: [{name: a, at: [5, 0, 5]}]\n"
                      "blocks: [{at: [0, -1, 0], block: %s}, {at: [0, 0, 0], block: %s}]",
                      lower, upper);
    const terrain *t = &pvp_setup_of(b->scenario)->world.terrain;
    return footing_among_blocks(t, 0, 0, 3.5, longest_drop);
}

Test(ground, water_breaks_a_fall_unless_it_is_covered)
{
    cr_expect_eq(footing_over("air", "water", 3).kind, FOOTING_SLOW);
    cr_expect_eq(footing_over("red_carpet", "water", 3).kind, FOOTING_DROP);
    cr_expect_eq(footing_over("oak_slab", "water", 2.75).kind, FOOTING_DROP);
    cr_expect_eq(footing_over("oak_slab", "water", 3).kind, FOOTING_FIRM);
}

Test(ground, a_fence_is_stood_on_through_the_carpet_that_lies_on_it)
{
    footing found = footing_over("red_carpet", "oak_fence", 3);
    cr_expect_eq(found.kind, FOOTING_FIRM);
    cr_expect_eq(found.y, 0.5);
}
