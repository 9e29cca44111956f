/* The two pushes of a hit, and the two velocities of a body. */
#include "scenes.h"

#define KNOCKBACK_SWORD "hand: {item: diamond_sword, enchantments: {knockback: 2}}"

static void assert_knockback(const bout *b, double x, double y, double z)
{
    ASSERT_NEAR(last_knockback(b).x, x, 1e-4);
    ASSERT_NEAR(last_knockback(b).y, y, 1e-4);
    ASSERT_NEAR(last_knockback(b).z, z, 1e-4);
}

static bout *sprint_hit(const char *alex, const char *steve)
{
    bout *b = duel(alex, steve);
    start_sprinting(b);
    play(b, "alex attack steve");
    return b;
}

Test(knockback, kb_standing_a_plain_hit_sends_the_victim_0_4_along_and_0_3608_up)
{
    bout *b = duel(SWORD, "");
    play(b, "alex attack steve");
    assert_knockback(b, 0, 0.3608, 0.4);
    ASSERT_ABOUT(position_of(b, "steve").z, 2.9);
    ASSERT_ABOUT(apex_of(b, "steve"), 0.9647927);
}

Test(knockback, is_the_same_for_a_bot_as_for_anyone)
{
    bout *b = duel("", "bot: easy");
    play(b, "alex attack steve");
    assert_knockback(b, 0, 0.3608, 0.4);
}

Test(knockback, kb_sprint_the_second_push_halves_the_first_and_gives_0_7)
{
    bout *b = sprint_hit(SWORD, "");
    assert_knockback(b, 0, 0.4, 0.7);
    ASSERT_ABOUT(apex_of(b, "steve"), 1.1531079);
}

Test(knockback, kb_sprint_the_attacker_keeps_0_6_of_the_speed_and_stops_sprinting)
{
    bout *b = duel(SWORD, "");
    start_sprinting(b);
    double speed = body_of(b, "alex")->velocity.z;
    play(b, "alex attack steve");
    ASSERT_ABOUT(body_of(b, "alex")->last_move.z, speed * 0.6 + 0.098);
    cr_assert_not(body_of(b, "alex")->sprinting);
}

Test(knockback, a_plain_hit_does_not_slow_the_attacker)
{
    bout *b = duel(SWORD, "");
    play(b, "alex hold forward; wait 1; alex attack steve");
    ASSERT_ABOUT(body_of(b, "alex")->last_move.z, 0.098 * 0.546 + 0.098);
}

Test(knockback, kb_airborne_a_victim_in_the_air_gets_no_lift)
{
    bout *b = duel(SWORD, "");
    play(b, "steve hold jump; wait 7; alex hold forward sprint; wait 1; alex attack steve");
    assert_knockback(b, 0, -0.2277, 0.7);
}

Test(knockback, kb_enchant_sprint_each_level_and_the_sprint_add_a_half_to_the_second_push)
{
    assert_knockback(sprint_hit(KNOCKBACK_SWORD, ""), 0, 0.4, 1.7);
}

Test(knockback, the_enchantment_pushes_and_ends_a_sprint_even_on_a_weak_hit)
{
    bout *b = duel(KNOCKBACK_SWORD, "");
    recharge_for(b, 1);
    start_sprinting(b);
    play(b, "alex attack steve");
    assert_knockback(b, 0, 0.4, 1.2);
    cr_assert_not(body_of(b, "alex")->sprinting);
}

/* Steve is off to one side of the crosshair, at a slope of 1 in 8. */
Test(knockback, the_first_push_follows_the_positions_and_the_second_the_yaw)
{
    bout *b = duel(KNOCKBACK_SWORD ", yaw: 0", "at: [0.75, 0, 2.5]");
    play(b, "alex attack");
    assert_knockback(b, 0.2 / sqrt(65), 0.4, 0.2 * 8 / sqrt(65) + 1);
}

Test(knockback, fighters_who_overlap_are_parted_in_a_direction_that_the_seed_chooses)
{
    bout *b = duel(SWORD, "at: [0.5, 0, 0.503]");
    unsigned quadrants = 0;
    for (int seed = 0; seed < 40; seed++) {
        restart(b, seed);
        play(b, "alex attack steve");
        vec3 push = last_knockback(b);
        ASSERT_ABOUT(flat_length(push), 0.4);
        quadrants |= 1U << ((push.x > 0) * 2 + (push.z > 0));
    }
    cr_assert_eq(quadrants, 0xF);
}

Test(knockback, each_piece_of_netherite_takes_a_tenth_off_both_pushes)
{
    static const char *const pieces[] = {"helmet", "chestplate", "leggings", "boots"};
    for (int i = 0; i < 4; i++) {
        bout *b = sprint_hit(SWORD, formatted("armor: [netherite_%s]", pieces[i]));
        ASSERT_ABOUT(last_knockback(b).z, 0.7 * 0.9);
    }
    bout *b = struck_for(1, suit_of("netherite", ""));
    assert_knockback(b, 0, -0.0392 + 0.24, 0.24);
}

Test(knockback, ignores_the_victims_walking_and_replaces_it)
{
    bout *b = duel(SWORD, "at: [0.5, 0, 5.5]");
    play(b, "steve hold forward sprint; wait 10; steve release forward; alex attack steve");
    assert_knockback(b, 0, 0.3608, 0.4);
    ASSERT_ABOUT(body_of(b, "steve")->last_move.z, 0.4);
}

Test(knockback, follows_the_victims_jump_with_its_sprinting_shove)
{
    bout *b = duel(SWORD, "");
    play(b, "steve hold forward sprint jump; wait 1; alex attack steve");
    assert_knockback(b, 0, (0.42 - 0.08) * 0.98, 0.4 - 0.2 * 0.91 / 2);
}

Test(knockback, does_not_build_on_an_earlier_push)
{
    bout *b = duel(SWORD, "");
    play(b, "alex attack steve; alex hold forward; wait 10; alex attack steve");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_KNOCKBACK), 2);
    ASSERT_ABOUT(last_knockback(b).z, 0.4);
}

Test(knockback, does_not_come_from_a_fall)
{
    bout *b = alone("at: [0.5, 10, 0.5]", "");
    play(b, "wait 30");
    cr_assert_eq(damage_to(b, "alex"), 7);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_KNOCKBACK), 0);
}
