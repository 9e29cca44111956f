/* A sword's sweep, and whom it catches. */
#include "scenes.h"

static const char *const beside_steve = "at: [1.5, 0, 2.5]";

static bout *crowd(const char *alex, const char *bystander)
{
    return bout_of("fighters:\n"
                   "- {name: alex, at: [0.5, 0, 0.5], yaw: 0, %s}\n"
                   "- {name: steve, at: [0.5, 0, 2.5]}\n"
                   "- {name: bystander, %s}",
                   alex, bystander);
}

static double swept_damage(bout *b)
{
    play(b, "alex attack steve");
    cr_assert_eq(last_swing(b).outcome, FRAY_SWING_LANDED);
    return damage_to(b, "bystander");
}

static bout *crowd_facing(const char *enchantments)
{
    return crowd(formatted("hand: {item: diamond_sword, enchantments: {%s}}", enchantments),
                 beside_steve);
}

Test(sweep, sweep_does_1_and_sweeping_edge_adds_a_share_of_the_damage)
{
    cr_assert_eq(swept_damage(crowd_facing("")), 1);
    cr_assert_eq(swept_damage(crowd_facing("sweeping_edge: 1")), 4.5);
    cr_assert_eq(swept_damage(crowd_facing("sweeping_edge: 3")), 6.25);
}

Test(sweep, carries_sharpness_and_is_scaled_by_the_charge)
{
    bout *b = crowd_facing("sharpness: 5");
    recharge_for(b, 11);
    ASSERT_ABOUT(swept_damage(b), (1 + 3) * 0.92);
}

Test(sweep, pushes_a_bystander_with_0_4_whatever_the_swords_knockback)
{
    bout *b = crowd_facing("knockback: 2");
    play(b, "alex attack steve");
    vec3 push = LAST_EVENT(b, FRAY_EVENT_KNOCKBACK, .target = "bystander").velocity;
    ASSERT_ABOUT(flat_length(push), 0.4);
}

Test(sweep, meets_the_target_once_the_attacker_never_and_costs_one_point_of_wear)
{
    bout *b = crowd(SWORD, beside_steve);
    play(b, "alex hold forward; wait 5; alex attack steve");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE), 2);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .target = "bystander", .label = "sweep"), 1);
    cr_assert_eq(wear_of(b, "alex", 0), 1);
}

Test(sweep, meets_armour)
{
    bout *b = crowd(SWORD, "at: [1.5, 0, 2.5], armor: [iron_chestplate]");
    ASSERT_ABOUT(swept_damage(b), 1 - 5.5 / 25);
}

Test(sweep, is_stopped_by_a_bystanders_shield)
{
    bout *b = crowd(SWORD, "at: [1.5, 0, 2.5], yaw: 180, " SHIELD);
    play(b, "bystander hold use; wait 5");
    cr_assert_eq(swept_damage(b), 0);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK, .target = "bystander"), 1);
}

Test(sweep, reaches_one_block_beside_the_targets_box)
{
    cr_assert_eq(swept_damage(crowd(SWORD, "at: [2.09, 0, 2.5]")), 1);
    cr_assert_eq(swept_damage(crowd(SWORD, "at: [2.11, 0, 2.5]")), 0);
}

Test(sweep, reaches_a_quarter_of_a_block_above_the_targets_box)
{
    cr_assert_eq(swept_damage(crowd(SWORD, "at: [1.5, 2.04, 1.5]")), 1);
    cr_assert_eq(swept_damage(crowd(SWORD, "at: [1.5, 2.06, 1.5]")), 0);
}

Test(sweep, reaches_3_from_the_attacker)
{
    cr_assert_eq(swept_damage(crowd(SWORD, "at: [0.5, 0, 3.49]")), 1);
    cr_assert_eq(swept_damage(crowd(SWORD, "at: [0.5, 0, 3.51]")), 0);
}

Test(sweep, needs_a_sword)
{
    cr_assert_eq(swept_damage(crowd(AXE, beside_steve)), 0);
    cr_assert_eq(swept_damage(crowd("hand: trident", beside_steve)), 0);
}

Test(sweep, needs_a_strong_hit)
{
    bout *b = crowd(SWORD, beside_steve);
    recharge_for(b, 10);
    cr_assert_eq(swept_damage(b), 0);
}

Test(sweep, needs_the_ground)
{
    bout *b = crowd(SWORD, beside_steve);
    play(b, "alex hold jump");
    cr_assert_eq(swept_damage(b), 0);
}

Test(sweep, gives_way_to_a_sprint_hit)
{
    bout *b = crowd(SWORD, beside_steve);
    start_sprinting(b);
    cr_assert_eq(swept_damage(b), 0);
}

/* A walk covers 0.216 a tick. A body that lands from a hard push is still sliding faster. */
Test(sweep, needs_a_last_move_under_two_and_a_half_times_the_speed)
{
    bout *walking = duel(SWORD, "");
    play(walking, "alex hold back; wait 20; alex attack");
    cr_assert_eq(last_swing(walking).kind, FRAY_SWING_SWEEP);

    bout *sliding = duel(SWORD, "hand: {item: stick, enchantments: {knockback: 3}}");
    play(sliding, "steve attack alex; wait 11");
    cr_assert(body_of(sliding, "alex")->on_ground);
    play(sliding, "alex attack");
    cr_assert_eq(last_swing(sliding).kind, FRAY_SWING_STRONG);
}

Test(sweep, does_not_follow_a_blocked_hit)
{
    bout *b = crowd(SWORD, "at: [1.5, 0, 2.5], yaw: 180, " SHIELD);
    play(b, "bystander hold use; wait 5; alex attack bystander");
    cr_assert_eq(last_swing(b).outcome, FRAY_SWING_BLOCKED);
    cr_assert_eq(damage_to(b, "steve"), 0);
}
