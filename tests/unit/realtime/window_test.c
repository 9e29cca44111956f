/* The ten ticks of invulnerability after a hit. */
#include "scenes.h"

/* Three attackers round Steve, whose boots keep him within their reach. */
static bout *surrounded(const char *first, const char *second, const char *third)
{
    return bout_of("content: {items: {anchor: {kind: boots, knockback-resistance: 1}}}\n"
                   "fighters:\n"
                   "- {name: steve, at: [0.5, 0, 0.5], health: 100, armor: [anchor]}\n"
                   "- {name: first, at: [0.5, 0, -1.5], hand: %s}\n"
                   "- {name: second, at: [2.5, 0, 0.5], hand: %s}\n"
                   "- {name: third, at: [0.5, 0, 2.5], hand: %s}",
                   first, second, third);
}

Test(window, window_edges_an_equal_hit_is_ignored_at_tick_9_and_lands_at_tick_10)
{
    bout *b = surrounded("diamond_sword", "diamond_sword", "diamond_sword");
    play(b, "first attack steve; wait 9; second attack steve");
    cr_assert_eq(last_swing(b).outcome, FRAY_SWING_IGNORED);
    cr_assert_eq(damage_to(b, "steve"), 7);
    play(b, "third attack steve");
    cr_assert_eq(damage_to(b, "steve"), 14);
}

Test(window, an_ignored_hit_neither_pushes_nor_wears_nor_tires)
{
    bout *b = surrounded("diamond_sword", "iron_sword", "air");
    play(b, "first attack steve; wait 1; second attack steve");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_KNOCKBACK, .source = "second"), 0);
    cr_assert_eq(wear_of(b, "second", 0), 0);
    cr_assert_eq(hunger_of(b, "second").exhaustion, 0);
}

Test(window, window_stronger_only_the_excess_meets_the_armour_and_it_does_not_push)
{
    bout *b = bout_of("fighters:\n"
                      "- {name: first, at: [0.5, 0, 0.5], hand: diamond_sword}\n"
                      "- {name: steve, at: [0.5, 0, 2.5], %s}\n"
                      "- {name: alex, at: [0.5, 0, 5.5], hand: diamond_sword}",
                      suit_of("diamond", "protection: 4"));
    play(b, "alex hold jump; wait 2; first attack steve; wait 5; alex attack steve");
    fray_damage_event second = LAST_EVENT(b, FRAY_EVENT_DAMAGE, .source = "alex").damage;
    ASSERT_NEAR(second.amount, 0.2961, 1e-6);
    cr_assert_not(second.fresh);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_KNOCKBACK), 1);
}

Test(window, window_stronger_does_not_restart_the_timer)
{
    bout *b = surrounded("wooden_sword", "diamond_axe", "air");
    play(b, "first attack steve; wait 5; second attack steve; wait 5; third attack steve");
    cr_assert_eq(damage_to(b, "steve"), 9 + 1);
}

Test(window, a_stronger_hit_becomes_the_one_to_beat)
{
    bout *b = surrounded("wooden_sword", "diamond_axe", "diamond_sword");
    play(b, "first attack steve; wait 1; second attack steve; wait 1; third attack steve");
    cr_assert_eq(last_swing(b).outcome, FRAY_SWING_IGNORED);
    cr_assert_eq(damage_to(b, "steve"), 9);
}

Test(window, a_stronger_sprint_hit_ends_the_sprint_but_sends_no_push)
{
    bout *b = surrounded("wooden_sword", "diamond_sword", "air");
    play(b, "first attack steve; second look steve; second hold forward sprint");
    play(b, "second attack steve");
    cr_assert_eq(damage_to(b, "steve"), 7);
    cr_assert_not(body_of(b, "second")->sprinting);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_KNOCKBACK, .source = "second"), 0);
}

Test(window, is_shared_by_falls_and_hits)
{
    bout *b = duel(SWORD, "at: [0.5, 8, 2.5]");
    play(b, "wait 18");
    cr_assert_eq(damage_to(b, "steve"), 5);
    play(b, "alex attack steve");
    cr_assert_eq(damage_to(b, "steve"), 7);
}

Test(window, lets_ten_hits_through_in_100_ticks_however_many_swing)
{
    bout *b = surrounded("air", "air", "air");
    play(b, "first look 0 -90; first attack; second look 0 -90; second attack;"
            "third look 0 -90; third attack");
    for (int tick = 0; tick < 100; tick++)
        play(b, "first attack steve; second attack steve; third attack steve");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE), 10);
}
