/* The end of a fighter. */
#include "scenes.h"

Test(death, the_last_blow_is_reported_in_full_and_leaves_no_health)
{
    bout *b = struck_for(30, "");
    fray_damage_event blow = LAST_EVENT(b, FRAY_EVENT_DAMAGE).damage;
    cr_assert(blow.amount == 30 && blow.health == 0);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DEATH, .source = "alex", .label = "melee"), 1);
}

Test(death, two_lethal_blows_in_one_tick_give_one_death)
{
    bout *b = bout_of("fighters:\n"
                      "- {name: alex, at: [0.5, 0, 0.5], hand: wooden_axe}\n"
                      "- {name: steve, at: [0.5, 0, 2.5], health: 1}\n"
                      "- {name: other, at: [0.5, 0, 4.5], hand: iron_axe}");
    for (int seed = 0; seed < 8; seed++) {
        restart(b, seed);
        play(b, "alex attack; other attack");
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DEATH), 1);
    }
}

Test(death, of_two_who_strike_in_one_tick_the_seed_picks_who_is_first)
{
    bout *b = duel("health: 1", "health: 1");
    int alex_wins = 0;
    for (int seed = 0; seed < 1000; seed++) {
        restart(b, seed);
        play(b, "alex attack; steve attack");
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DEATH), 1);
        alex_wins += health_of(b, "alex") > 0;
    }
    ASSERT_NEAR(alex_wins, 500, 50);
}

Test(death, the_dead_neither_move_nor_heal)
{
    bout *b = duel(SWORD, "health: 1, max-health: 20, saturation: 20");
    play(b, "steve hold forward; wait 1; alex attack steve");
    double z = position_of(b, "steve").z;
    play(b, "wait 100");
    cr_assert_eq(health_of(b, "steve"), 0);
    cr_assert_eq(position_of(b, "steve").z, z);
}

Test(death, a_swing_passes_through_the_dead)
{
    bout *b = struck_for(30, "");
    play(b, "alex attack");
    cr_assert_eq(last_swing(b).outcome, FRAY_SWING_MISSED);
}
