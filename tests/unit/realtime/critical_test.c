/* Critical hits and sprint hits, which exclude each other. */
#include "scenes.h"

static bout *crit_at(int counter, const char *steve)
{
    bout *b = duel(SWORD, steve);
    recharge_for(b, counter - 7);
    jump_and_start_to_fall(b);
    play(b, "alex attack steve");
    return b;
}

Test(critical, crit_11_a_strong_hit_while_falling_does_half_as_much_again)
{
    ASSERT_NEAR(damage_to(crit_at(11, ""), "steve"), 9.2097588, 1e-6);
    ASSERT_NEAR(damage_to(crit_at(11, suit_of("diamond", "protection: 4")), "steve"), 0.9684535,
                1e-6);
}

Test(critical, crit_13_a_full_diamond_sword_does_10_and_a_half)
{
    bout *b = crit_at(13, "");
    cr_assert_eq(damage_to(b, "steve"), 10.5);
    cr_assert(LAST_EVENT(b, FRAY_EVENT_DAMAGE).damage.critical);
    ASSERT_NEAR(damage_to(crit_at(13, suit_of("diamond", "protection: 4")), "steve"), 1.1529001,
                1e-6);
}

static bout *pot_crit_on(const char *steve)
{
    bout *b = duel("hand: {item: diamond_sword, enchantments: {sharpness: 5}},"
                   "effects: {strength: 2}",
                   steve);
    jump_and_start_to_fall(b);
    play(b, "alex attack steve");
    return b;
}

Test(critical, pot_crit_multiplies_strength_and_not_sharpness)
{
    cr_assert_eq(damage_to(pot_crit_on(""), "steve"), 22.5);
    bout *b = pot_crit_on(suit_of("diamond", "protection: 4"));
    ASSERT_ABOUT(damage_to(b, "steve"), 3.4425001);
    for (int slot = SLOT_HEAD; slot <= SLOT_FEET; slot++)
        cr_assert_eq(wear_of(b, "steve", slot), 5);
}

Test(critical, needs_a_strong_hit)
{
    cr_assert_eq(last_swing(crit_at(10, "")).kind, FRAY_SWING_WEAK);
}

Test(critical, needs_the_attacker_off_the_ground)
{
    bout *b = duel(AXE, "");
    play(b, "alex hold jump; wait 1; alex release jump; wait 11; alex attack steve");
    cr_assert_eq(last_swing(b).kind, FRAY_SWING_STRONG);
}

Test(critical, needs_a_fall_and_not_merely_a_downward_speed)
{
    bout *b = duel(SWORD, "");
    play(b, "alex hold jump; wait 6");
    cr_assert_lt(body_of(b, "alex")->velocity.y, 0);
    play(b, "alex attack steve");
    cr_assert_eq(last_swing(b).kind, FRAY_SWING_STRONG);
}

static fray_swing_kind kind_while_sinking_through(const char *block)
{
    bout *b = duel_in(formatted("blocks: [{at: [0, 0, 0], to: [0, 3, 0], block: %s}]", block),
                      SWORD ", at: [0.5, 1, 0.5]", "");
    play(b, "wait 3");
    cr_assert_lt(body_of(b, "alex")->last_move.y, 0);
    play(b, "alex attack steve");
    return last_swing(b).kind;
}

Test(critical, happens_in_air_but_not_on_a_ladder_or_in_water)
{
    cr_assert_eq(kind_while_sinking_through("air"), FRAY_SWING_CRITICAL);
    cr_assert_eq(kind_while_sinking_through("vine"), FRAY_SWING_STRONG);
    cr_assert_eq(kind_while_sinking_through("water"), FRAY_SWING_STRONG);
}

Test(sprint_hit, takes_the_place_of_a_crit)
{
    bout *b = duel(SWORD, "at: [0.5, 0, 4.5]");
    start_sprinting(b);
    jump_and_start_to_fall(b);
    play(b, "alex attack steve");
    cr_assert_eq(last_swing(b).kind, FRAY_SWING_SPRINT);
    cr_assert_eq(damage_to(b, "steve"), 7);
}

Test(sprint_hit, needs_a_strong_hit_and_a_weak_one_keeps_the_sprint)
{
    bout *b = duel(SWORD, "");
    recharge_for(b, 5);
    start_sprinting(b);
    play(b, "alex attack steve");
    ASSERT_ABOUT(last_knockback(b).z, 0.4);
    cr_assert(body_of(b, "alex")->sprinting);
}

Test(sprint_hit, cannot_be_made_from_a_standstill_with_the_key_alone)
{
    bout *b = duel(AXE, "");
    play(b, "alex hold sprint; wait 5; alex attack steve");
    cr_assert_eq(last_swing(b).kind, FRAY_SWING_STRONG);
}

Test(sprint_hit, that_misses_or_is_blocked_keeps_the_sprint)
{
    bout *b = duel(SWORD, "at: [0.5, 0, 7.5], " SHIELD);
    play(b, "steve hold use; alex hold forward sprint; wait 1; alex attack; wait 18");
    play(b, "alex attack steve");
    cr_assert_eq(last_swing(b).kind, FRAY_SWING_SPRINT);
    cr_assert_eq(last_swing(b).outcome, FRAY_SWING_BLOCKED);
    cr_assert(body_of(b, "alex")->sprinting);
}
