#include "core/random.h"

#include "fray/fray.h"

#include <criterion/criterion.h>

enum { DRAWS = 100000 };

/* The first outputs of SplitMix64 from a state of 0, as its reference implementation gives them. */
Test(random, the_generator_is_splitmix64)
{
    random_stream stream = {0};
    cr_assert_eq(random_bits(&stream), 0xe220a8397b1dcdafU);
    cr_assert_eq(random_bits(&stream), 0x6e789e6aa1b965f4U);
    cr_assert_eq(random_bits(&stream), 0x06c45d188009454fU);
}

Test(random, every_value_below_a_bound_is_about_as_likely)
{
    random_stream stream = random_stream_of(1, 0);
    int counts[5] = {0};
    for (int i = 0; i < DRAWS; i++)
        counts[random_below(&stream, 5)]++;
    for (int value = 0; value < 5; value++)
        cr_assert_float_eq(counts[value], DRAWS / 5.0, 500); /* four standard deviations */
}

Test(random, the_bell_has_mean_zero_and_deviation_one)
{
    random_stream stream = random_stream_of(2, 0);
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < DRAWS; i++) {
        double value = random_bell(&stream);
        sum += value;
        squares += value * value;
    }
    cr_assert_float_eq(sum / DRAWS, 0, 0.015);
    cr_assert_float_eq(squares / DRAWS, 1, 0.015);
}

Test(random, neighbouring_batches_share_no_seeds)
{
    uint64_t seeds[32 * 32];
    for (int i = 0; i < 32 * 32; i++) {
        seeds[i] = fray_derive_seed(i / 32, i % 32);
        for (int earlier = 0; earlier < i; earlier++)
            if (seeds[earlier] == seeds[i])
                cr_assert_fail("fights %d and %d have one seed", earlier, i);
    }
}
