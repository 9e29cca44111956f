/* The smash, Density, Breach and Wind Burst, and the two switches. */
#include "scenes.h"

#define MACE(enchantments) "hand: {item: mace, enchantments: {" enchantments "}}"
#define STURDY "health: 500"

/* Alex is just off the ground, with this much of a fall behind. */
static bout *after_falling(bout *b, double blocks)
{
    body *alex = &editable(b, "alex")->body;
    alex->position.y = 0.5;
    alex->on_ground = false;
    alex->fall_blocks = blocks;
    return b;
}

static bout *smashed(const char *alex, const char *steve, double fall_blocks)
{
    bout *b = after_falling(duel(alex, formatted(STURDY ", %s", steve)), fall_blocks);
    play(b, "alex attack steve");
    return b;
}

static double smash_damage(const char *alex, const char *steve, double fall_blocks)
{
    return damage_to(smashed(alex, steve, fall_blocks), "steve");
}

Test(mace, is_first_strong_at_counter_30)
{
    for (int ticks = 29; ticks <= 30; ticks++) {
        bout *b = duel(MACE(""), "");
        recharge_for(b, ticks);
        play(b, "alex attack steve");
        cr_assert_eq(last_swing(b).kind, ticks == 30 ? FRAY_SWING_STRONG : FRAY_SWING_WEAK);
    }
}

Test(mace, a_smash_needs_a_fall_of_over_1_5)
{
    ASSERT_ABOUT(smash_damage(MACE(""), "", 1.49), 9);
    ASSERT_ABOUT(smash_damage(MACE(""), "", 1.51), 18.0599995);
    cr_assert_eq(smash_damage(SWORD, "", 7), 10.5);
}

Test(mace, adds_4_then_2_then_1_a_block_and_a_crit_multiplies_that)
{
    ASSERT_ABOUT(smash_damage(MACE(""), "", 7), 39);
    ASSERT_ABOUT(smash_damage(MACE(""), suit_of("netherite", "protection: 4"), 7), 7.1884799);
    ASSERT_ABOUT(smash_damage(MACE(""), "", 12), (6 + 12 + 10 + 4) * 1.5);
}

Test(mace, a_sprinting_smash_of_3_blocks_is_no_crit_and_does_18)
{
    bout *b = after_falling(duel(MACE(""), STURDY), 3);
    editable(b, "alex")->body.sprinting = true;
    play(b, "alex attack steve");
    cr_assert_eq(damage_to(b, "steve"), 18);
}

Test(mace, the_bonus_ignores_the_charge)
{
    bout *b = after_falling(duel(MACE(""), STURDY), 7);
    editable(b, "alex")->charge_ticks = 0;
    play(b, "alex attack steve");
    ASSERT_ABOUT(damage_to(b, "steve"), 21.2010803);
}

Test(mace, density_adds_half_a_point_a_level_for_each_block)
{
    ASSERT_ABOUT(smash_damage(MACE("density: 3"), "", 7), 39 + 0.5 * 3 * 7 * 1.5);
}

Test(mace, breach_takes_0_15_a_level_off_the_armours_share_down_to_0)
{
    ASSERT_ABOUT(smash_damage(MACE("breach: 4"), suit_of("netherite", "protection: 4"), 1),
                 2.82528);
    ASSERT_ABOUT(smash_damage(MACE(""), suit_of("netherite", "protection: 4"), 1), 0.8812798);
    ASSERT_ABOUT(smash_damage(MACE("breach: 4"), suit_of("leather", "protection: 4"), 1),
                 3.2400002);
}

Test(mace, a_real_fall_that_ends_in_a_smash_does_not_hurt)
{
    bout *b = duel(MACE("") ", at: [0.5, 10, 0.5]", STURDY);
    play(b, "wait 15; alex attack steve; wait 30");
    cr_assert_gt(LAST_EVENT(b, FRAY_EVENT_SMASH).smash.fall_blocks, 7);
    ASSERT_ABOUT(LAST_EVENT(b, FRAY_EVENT_KNOCKBACK, .target = "alex").velocity.y, 0.01);
    cr_assert_eq(damage_to(b, "alex"), 0);
}

Test(mace, a_blocked_smash_leaves_the_fall_as_it_was)
{
    bout *b = duel(MACE("wind_burst: 1"), SHIELD);
    play(b, "steve hold use; wait 5");
    play(after_falling(b, 10), "alex attack steve; wait 10");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SMASH) + COUNT_EVENTS(b, FRAY_EVENT_BLAST), 0);
    cr_assert_eq(damage_to(b, "alex"), 7);
}

Test(mace, throws_bystanders_outward_and_twice_as_hard_after_5_blocks)
{
    for (int weight = 1; weight <= 2; weight++) {
        bout *b = bout_of(
            "fighters: [{name: alex, at: [0, 0, 0], hand: mace}, {name: steve, at: [0, 0, 2]},"
            " {name: near, at: [2, 0, 2]}, {name: far, at: [-3.5, 0, 2]}]");
        play(after_falling(b, 3 * weight), "alex attack steve");
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_PUSH), 1);
        vec3 push = LAST_EVENT(b, FRAY_EVENT_PUSH, .target = "near").velocity;
        ASSERT_ABOUT(push.x, 1.5 * 0.7 * weight);
        ASSERT_ABOUT(push.y, 0.7);
    }
}

Test(mace, wind_burst_lifts_about_8_16_and_24_blocks)
{
    static const double heights[] = {8.3108432, 16.0499378, 23.7515636};
    for (int level = 1; level <= 3; level++) {
        bout *b = smashed(formatted(MACE("wind_burst: %d"), level), "", 2);
        ASSERT_NEAR(apex_of(b, "alex") - 0.5, heights[level - 1], 0.01);
        play_ticks(b, 40);
        cr_assert_eq(damage_by(b, "alex", "fall"), floor(heights[level - 1] + 0.5 - 3));
    }
}

static double breach_swap(const char *setting, const char *steve)
{
    bout *b = duel_in(setting,
                      "hand: netherite_sword, inventory: [{item: mace, enchantments: {breach: 4}}]",
                      steve);
    play(after_falling(b, 1), "alex slot 2; alex attack steve");
    return damage_to(b, "steve");
}

Test(switches, attribute_swapping_gives_a_swords_crit_the_maces_breach)
{
    ASSERT_ABOUT(breach_swap("", ""), 12);
    ASSERT_ABOUT(breach_swap("", suit_of("netherite", "protection: 4")), 3.8707204);
}

Test(switches, without_attribute_swapping_the_new_item_hits_with_an_empty_bar)
{
    const double raw = 6 * (0.2 + 0.8 * 0.015 * 0.015);
    const double share = (20 - raw / 5) / 25 - 0.6;
    ASSERT_ABOUT(breach_swap("content: {switches: {attribute-swapping: false}}",
                             suit_of("netherite", "protection: 4")),
                 raw * (1 - share) * 0.36);
}

Test(switches, shield_stun_lets_the_hit_after_a_guard_break_push)
{
    for (int stun = 0; stun <= 1; stun++) {
        bout *b = duel_in(stun ? "content: {switches: {shield-stun: true}}" : "", AXE, SHIELD);
        play(b, "steve hold use; wait 5; alex attack steve; wait 1; alex attack steve");
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE), 1);
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_KNOCKBACK), stun);
    }
}
