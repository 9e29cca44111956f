#include "realtime/collision.h"
#include "support/bout.h"

#include <stdio.h>

static const terrain *random_terrain(random_stream *random)
{
    static const char *const blocks[] = {"stone", "air",        "oak_slab",  "oak_stairs", "water",
                                         "snow",  "red_carpet", "oak_fence", "soul_sand"};
    char fills[4096] = "";
    for (int i = 0, used = 0; i < 40; i++) {
        int x = random_below(random, 8) - 4;
        int y = random_below(random, 4) - 2;
        int z = random_below(random, 8) - 4;
        used += snprintf(fills + used, sizeof fills - used, "{at: [%d, %d, %d], block: %s},", x, y,
                         z, blocks[random_below(random, sizeof blocks / sizeof *blocks)]);
    }
    bout *b = bout_of("fighters: [{name: a, at: [0, 9, 0]}]\nblocks: [%s]", fills);
    return &pvp_setup_of(b->scenario)->world.terrain;
}

/* Often on an eighth of a block, where faces meet. */
static double random_coordinate(random_stream *random, double low, double high)
{
    double value = random_between(random, low, high);
    return random_chance(random, 0.5) ? floor(value * 8) / 8 : value;
}

static vec3 random_point(random_stream *random, double spread)
{
    vec3 point;
    point.x = random_coordinate(random, -spread, spread);
    point.y = random_coordinate(random, -spread / 2, spread / 2);
    point.z = random_coordinate(random, -spread, spread);
    return point;
}

Test(terrain, the_height_map_never_changes_an_answer)
{
    random_stream random = random_stream_of(1, 0);
    for (int round = 0; round < 20; round++) {
        const terrain *mapped = random_terrain(&random);
        column unknown[8 * 8 + 1];
        for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
            unknown[i] = (column){.top = INFINITY};
        terrain unmapped = *mapped;
        unmapped.columns = unknown;
        for (int trial = 0; trial < 5000; trial++) {
            vec3 from = random_point(&random, 6);
            vec3 move = random_point(&random, 0.8);
            box space = body_box_at(from, POSTURE_STANDING);
            vec3 apart = vec3_sub(slide(mapped, &space, move), slide(&unmapped, &space, move));
            vec3 to = vec3_add(from, vec3_scale(move, 4));
            if (vec3_length_squared(apart) != 0 ||
                box_is_free(mapped, &space) != box_is_free(&unmapped, &space) ||
                line_is_clear(mapped, from, to) != line_is_clear(&unmapped, from, to))
                cr_assert_fail("they differ in round %d, trial %d", round, trial);
        }
    }
}
