#include "core/maths.h"

#include <criterion/criterion.h>

static const box unit_cube = {{0, 0, 0}, {1, 1, 1}};

/* The table as the game fills it, from the C library's sine. */
static float table_entry(int64_t step)
{
    return (float)sin((double)(step & 0xffff) * 2 * PI / 65536);
}

Test(maths, sine_and_cosine_equal_the_games_table_at_every_step)
{
    for (int step = -65536; step < 65536; step++) {
        float degrees = ((float)step + 0.5F) * (360.0F / 65536);
        double index = degrees * (float)(PI / 180) * (65536 / (2 * PI));
        sine_cosine got = game_sine_cosine(degrees);
        /* Half a turn is 1e-16 in the table, since pi is rounded, and is 0 here. */
        if (fabsf(got.sine - table_entry((int64_t)index)) > 1e-15F ||
            fabsf(got.cosine - table_entry((int64_t)(index + 16384))) > 1e-15F)
            cr_assert_fail("wrong at step %d", step);
    }
}

Test(maths, atan2_agrees_with_the_c_library_to_a_millionth_of_a_degree)
{
    for (int y = -40; y <= 40; y++)
        for (int x = -40; x <= 40; x++)
            if (fabs(atan2_degrees(y, x) - atan2(y, x) * 180 / PI) > 1e-6)
                cr_assert_fail("wrong at (%d, %d)", x, y);
}

Test(maths, both_angles_of_a_look_are_what_each_is_alone)
{
    for (int i = 0; i < 9 * 9 * 9; i++) {
        int x = i % 9 - 4;
        int y = i / 9 % 9 - 4;
        int z = i / 81 - 4;
        vec3 line = {x, y, z};
        look_angles both = angles_of(line);
        if (both.yaw != yaw_of(line) || both.pitch != pitch_of(line))
            cr_assert_fail("wrong at (%d, %d, %d)", x, y, z);
    }
}

Test(maths, yaw_zero_faces_south_and_ninety_faces_west)
{
    cr_assert_eq(yaw_direction(0).z, 1);
    cr_assert_eq(yaw_direction(90).x, -1);
    cr_assert_eq(yaw_of((vec3){-1, 0, 0}), 90);
    cr_assert_eq(pitch_of((vec3){0, -1, 0}), 90);
}

Test(maths, angles_wrap_into_half_a_turn_each_way)
{
    cr_assert_eq(wrap_degrees(190), -170);
    cr_assert_eq(wrap_degrees(-900), -180);
    cr_assert_eq(wrap_degrees(179), 179);
}

Test(maths, flooring_rounds_negative_values_down)
{
    cr_assert_eq(floor_to_int(-0.25), -1);
    cr_assert_eq(floor_to_int(-2), -2);
    cr_assert_eq(floor_to_int(2.75), 2);
}

Test(maths, a_ray_enters_a_box_at_its_near_face_or_at_once_from_inside)
{
    cr_assert_eq(ray_entry((vec3){-2, 0.5, 0.5}, (vec3){1, 0, 0}, unit_cube), 2);
    cr_assert_eq(ray_entry((vec3){0.5, 0.5, 0.5}, (vec3){1, 0, 0}, unit_cube), 0);
}

Test(maths, a_ray_that_grazes_a_box_or_points_away_misses_it)
{
    cr_assert_eq(ray_entry((vec3){-2, 1, 0.5}, (vec3){1, 0, 0}, unit_cube), INFINITY);
    cr_assert_eq(ray_entry((vec3){-2, 0.5, 0.5}, (vec3){-1, 0, 0}, unit_cube), INFINITY);
}
