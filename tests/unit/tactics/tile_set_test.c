#include "core/random.h"
#include "tactics/tile_set.h"

#include <criterion/criterion.h>

#define FOR_EACH_TILE(at)                                                                          \
    for (tile at = {0, 0}; (at).y < BOARD_SIDE;                                                    \
         (at) = (at).x == BOARD_SIDE - 1 ? tile_at(0, (at).y + 1) : tile_at((at).x + 1, (at).y))

static tile_set scattered(uint64_t seed)
{
    random_stream dice = {seed};
    tile_set set = {{0}};
    for (int i = random_below(&dice, 12); i > 0; i--) {
        int x = random_below(&dice, BOARD_SIDE);
        set_put(&set, tile_at(x, random_below(&dice, BOARD_SIDE)), true);
    }
    return set;
}

Test(tactics_tile_set, a_set_of_one_tile_holds_that_and_no_other)
{
    FOR_EACH_TILE(at) {
        tile_set set = set_of_tile(at);
        cr_assert(set_has(&set, at) && set_count(set) == 1);
    }
    cr_assert(set_is_empty(set_of_tile(tile_at(-1, 3))));
    cr_assert(set_is_empty(set_of_tile(tile_at(3, BOARD_SIDE))));
}

Test(tactics_tile_set, a_box_is_cut_to_the_grid)
{
    cr_assert_eq(set_count(set_of_box(-3, -3, 40, 40)), BOARD_TILES);
    cr_assert_eq(set_count(set_of_square(tile_at(15, 15), 2)), 9);
    cr_assert_eq(set_count(set_of_box(2, 3, 4, 8)), 18);
    cr_assert(set_is_empty(set_of_box(5, 5, 4, 9)));
}

Test(tactics_tile_set, tiles_are_taken_in_reading_order)
{
    for (uint64_t seed = 0; seed < 50; seed++) {
        const tile_set whole = scattered(seed);
        tile_set rest = whole;
        FOR_EACH_TILE(at) {
            tile taken;
            if (!set_has(&whole, at))
                continue;
            cr_assert(set_take(&rest, &taken) && same_tile(taken, at));
            cr_assert_eq(set_count(set_after(whole, at)), set_count(rest));
        }
        cr_assert(set_is_empty(rest));
    }
}

Test(tactics_tile_set, a_spread_holds_all_within_so_many_steps_and_never_wraps_round)
{
    for (int seed = 0; seed < 50; seed++) {
        int steps = seed % 5;
        const tile_set spread = set_spread(scattered((uint64_t)seed), steps);
        int wrong = 0;
        FOR_EACH_TILE(at) {
            bool near = false;
            tile_set rest = scattered((uint64_t)seed);
            for (tile from; set_take(&rest, &from);)
                near |= steps_between(from, at) <= steps;
            wrong += near != set_has(&spread, at);
        }
        cr_assert_eq(wrong, 0, "seed %d", seed);
    }
}
