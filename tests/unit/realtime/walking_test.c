/* Walking, sprinting, sneaking and jumping on ordinary ground. */
#include "scenes.h"

static const double walk_speed = 4.3171813;

static double speed_with(const char *alex, const char *keys)
{
    return steady_speed(alone(alex, ""), keys);
}

Test(walking, a_fighter_starts_at_rest_on_the_ground_and_stays_there)
{
    bout *b = alone("", "");
    ASSERT_ABOUT(body_of(b, "alex")->velocity.y, -0.0784);
    play(b, "wait 20");
    cr_assert(body_of(b, "alex")->on_ground);
    cr_assert_eq(position_of(b, "alex").y, 0);
}

Test(walking, ground_speed_walking_sprinting_and_sprinting_with_speed_2)
{
    ASSERT_NEAR(speed_with("", "forward"), walk_speed, 1e-3);
    ASSERT_NEAR(speed_with("", "forward sprint"), 5.6123357, 1e-3);
    ASSERT_NEAR(speed_with("effects: {speed: 2}", "forward sprint"), 7.85727, 1e-3);
}

Test(walking, slowness_takes_15_percent_a_level_and_never_reverses)
{
    ASSERT_NEAR(speed_with("effects: {slowness: 2}", "forward"), walk_speed * 0.7, 1e-3);
    cr_assert_eq(speed_with("effects: {slowness: 7}", "forward"), 0);
}

Test(walking, two_keys_give_an_input_of_1_where_one_gives_0_98)
{
    ASSERT_NEAR(speed_with("", "forward left"), walk_speed / 0.98, 1e-3);
}

Test(walking, opposite_keys_cancel)
{
    cr_assert_eq(speed_with("", "forward back left right"), 0);
}

Test(walking, yaw_0_faces_plus_z_with_plus_x_to_the_left_and_yaw_90_faces_minus_x)
{
    ASSERT_NEAR(steady_velocity(alone("", ""), "forward").z, walk_speed, 1e-3);
    ASSERT_NEAR(steady_velocity(alone("", ""), "back").z, -walk_speed, 1e-3);
    ASSERT_NEAR(steady_velocity(alone("", ""), "left").x, walk_speed, 1e-3);
    ASSERT_NEAR(steady_velocity(alone("", ""), "right").x, -walk_speed, 1e-3);
    ASSERT_NEAR(steady_velocity(alone("yaw: 90", ""), "forward").x, -walk_speed, 1e-3);
}

Test(walking, air_gives_0_02_a_tick_or_0_026_sprinting_and_keeps_0_91)
{
    bout *b = alone("at: [0.5, 100, 0.5]", "");
    play(b, "alex hold forward");
    ASSERT_ABOUT(body_of(b, "alex")->last_move.z, 0.98 * 0.02);
    play(b, "alex hold sprint");
    ASSERT_ABOUT(body_of(b, "alex")->last_move.z, 0.98 * 0.02 * 0.91 + 0.98 * 0.026);
}

/* One tick's input leaves 0.098, which shrinks by 0.546 and is under 0.003 after six ticks. */
Test(walking, a_flat_speed_under_0_003_snaps_to_rest_as_a_pair)
{
    bout *b = alone("yaw: -45", "");
    play(b, "alex hold forward; wait 1; alex release forward; wait 20");
    double slid = 0.098 * (1 - pow(0.546, 6)) / (1 - 0.546);
    ASSERT_NEAR(position_of(b, "alex").x - 0.5, slid * sin(PI / 4), 1e-4);

    b = alone("yaw: -1", "");
    play(b, "alex hold forward; wait 1; alex release forward; wait 20");
    ASSERT_NEAR(position_of(b, "alex").x - 0.5, slid * sin(PI / 180), 1e-4);
}

Test(walking, fighters_pass_through_each_other)
{
    bout *b = duel("", "");
    play(b, "alex hold forward; wait 20");
    cr_assert_gt(position_of(b, "alex").z, 4);
    cr_assert_eq(position_of(b, "steve").z, 2.5);
}

static bool sprints_after(const char *lines)
{
    bout *b = duel_in("blocks: [{at: [0, 0, 20], to: [0, 1, 20], block: stone}]", SHIELD, "");
    play(b, "%s", lines);
    return body_of(b, "alex")->sprinting;
}

#define SPRINT "alex hold forward sprint; wait 1;"
#define HIT SPRINT "alex attack steve; wait 2;"

Test(sprinting, needs_the_forward_key)
{
    cr_assert(sprints_after("alex hold forward left sprint"));
    cr_assert_not(sprints_after("alex hold left sprint"));
    cr_assert_not(sprints_after("alex hold back sprint"));
    cr_assert_not(sprints_after(SPRINT "alex release forward"));
}

Test(sprinting, outlasts_its_key_until_a_wall)
{
    cr_assert(sprints_after(SPRINT "alex release sprint; wait 20"));
    cr_assert_not(sprints_after(SPRINT "alex release sprint; wait 100"));
}

Test(sprinting, ends_on_sneaking_or_on_using_an_item)
{
    cr_assert_not(sprints_after(SPRINT "alex hold sneak"));
    cr_assert_not(sprints_after(SPRINT "alex hold use"));
}

Test(sprinting, that_a_hit_ended_starts_again_only_once_forward_or_sprint_is_let_go)
{
    cr_assert_not(sprints_after(HIT "wait 20"));
    cr_assert(sprints_after(HIT "alex release forward; wait 1; alex hold forward"));
    cr_assert(sprints_after(HIT "alex release sprint; wait 1; alex hold sprint"));
}

Test(sprinting, is_not_given_back_by_a_second_hit_with_knockback)
{
    bout *b = duel_in("blocks: [{at: [0, 0, 4], to: [0, 3, 4], block: stone}]",
                      "hand: {item: stick, enchantments: {knockback: 1}}", "");
    play(b, SPRINT "alex attack steve; wait 10; alex attack steve; wait 2");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE), 2);
    cr_assert_not(body_of(b, "alex")->sprinting);
}

Test(sneaking, scales_the_input_by_0_3_before_two_keys_are_capped)
{
    ASSERT_NEAR(speed_with("", "forward sneak"), walk_speed * 0.3, 1e-3);
    ASSERT_NEAR(speed_with("", "forward left sneak"), walk_speed * 0.3 * sqrt(2), 1e-3);
}

static vec3 after_sneaking_off(const char *block, const char *keys)
{
    bout *b = alone("at: [0.5, 1, 0.5]", formatted("{at: [0, 0, 0], block: %s}", block));
    play(b, "wait 10; alex hold sneak %s; wait 60", keys);
    return position_of(b, "alex");
}

Test(sneaking, stops_at_an_edge_and_at_a_corner_with_a_sliver_of_the_box_on_the_block)
{
    vec3 edge = after_sneaking_off("stone", "forward");
    vec3 corner = after_sneaking_off("stone", "back right");
    cr_assert(edge.y == 1 && corner.y == 1);
    ASSERT_NEAR(edge.z, 1.275, 0.025);
    ASSERT_NEAR(corner.x, -0.275, 0.025);
    ASSERT_NEAR(corner.z, -0.275, 0.025);
}

Test(sneaking, goes_down_a_drop_that_could_be_stepped_up_and_no_deeper_one)
{
    cr_assert_eq(after_sneaking_off("oak_slab", "forward").y, 0);
    cr_assert_eq(after_sneaking_off("'snow[layers=6]'", "forward").y, 0.625);
}

Test(sneaking, does_not_hold_back_a_jump)
{
    cr_assert_gt(after_sneaking_off("stone", "forward jump").z, 1.5);
}

static const char *const low_tunnel = "{at: [0, 1, 2], to: [0, 1, 5], block: 'oak_slab[type=top]'}";

Test(sneaking, fits_under_a_ceiling_of_1_5_where_standing_does_not)
{
    bout *b = alone("", low_tunnel);
    play(b, "alex hold forward; wait 20");
    ASSERT_ABOUT(position_of(b, "alex").z, 1.7);
    play(b, "alex hold sneak; wait 20");
    cr_assert_gt(position_of(b, "alex").z, 2.5);
}

Test(sneaking, lasts_until_there_is_room_to_stand)
{
    bout *b = alone("", low_tunnel);
    play(b, "alex hold forward sneak; wait 40; alex release sneak; wait 20");
    ASSERT_NEAR(body_of(b, "alex")->last_move.z, walk_speed * 0.3 / 20, 1e-4);
    play(b, "wait 60");
    ASSERT_NEAR(body_of(b, "alex")->last_move.z, walk_speed / 20, 1e-4);
}

Test(jumping, jump_leaves_at_0_42_and_peaks_at_1_252)
{
    bout *b = alone("", "");
    play(b, "alex hold jump");
    ASSERT_ABOUT(position_of(b, "alex").y, 0.42);
    ASSERT_ABOUT(apex_of(b, "alex"), 1.2522033);
}

static const char *const low_ceiling = "{at: [0, 2, 0], block: stone}";

Test(jumping, stops_at_a_ceiling)
{
    bout *b = alone("", low_ceiling);
    play(b, "alex hold jump");
    ASSERT_ABOUT(apex_of(b, "alex"), 0.2);
}

Test(jumping, repeats_no_sooner_than_10_ticks_while_the_key_is_held)
{
    bout *b = alone("", low_ceiling);
    play(b, "alex hold jump; wait 10");
    cr_assert_eq(position_of(b, "alex").y, 0);
    play(b, "wait 1");
    ASSERT_ABOUT(position_of(b, "alex").y, 0.2);
}

Test(jumping, repeats_at_once_for_a_fresh_press)
{
    bout *b = alone("", low_ceiling);
    play(b, "alex hold jump; wait 3; alex release jump; wait 1; alex hold jump");
    ASSERT_ABOUT(position_of(b, "alex").y, 0.2);
}

Test(jumping, needs_the_ground)
{
    bout *b = alone("at: [0.5, 10, 0.5]", "");
    play(b, "alex hold jump; wait 2");
    ASSERT_ABOUT(position_of(b, "alex").y, 10 - 0.0784);
}

/* Recorded from Mojang's client by lagsugi/PvPBotRL (CC0), with the ground at y = 65. */
Test(jumping, a_sprint_jump_follows_the_trace_of_a_real_client)
{
    static const struct {
        double y, z;
    } trace[] = {
        {65.41999998688698, 0.8274000124096872}, {65.7531999805212, 1.031640439145101},
        {66.00133597911214, 1.2429792320269775}, {66.16610926093821, 1.4607775382882968},
        {66.24918707874468, 1.6844540018943166}, {66.25220334025373, 1.9134795888381746},
        {66.17675927506424, 2.147372878159752},  {66.02442408821369, 2.3856957767727143},
        {65.79673560066871, 2.6280496199570083}, {65.49520087700593, 2.8740716228069294},
        {65.1212968405392, 3.1234316510487727},  {65.0, 3.3758292824848084},
        {65.41999998688698, 3.93291114612068},   {65.7531999805212, 4.2625578781918625},
    };
    bout *b = alone("at: [0.5, 65, 0.5]", "{at: [0, 64, 0], to: [0, 64, 5], block: stone}");
    for (size_t tick = 0; tick < sizeof trace / sizeof *trace; tick++) {
        play(b, "alex hold forward sprint jump");
        cr_assert_eq(position_of(b, "alex").x, 0.5);
        ASSERT_NEAR(position_of(b, "alex").y, trace[tick].y, 0);
        ASSERT_NEAR(position_of(b, "alex").z, trace[tick].z, 0);
    }
}
