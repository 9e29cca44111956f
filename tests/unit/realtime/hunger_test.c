/* Exhaustion, food, natural regeneration and starving. */
#include "scenes.h"

#define WOUNDED "health: 10, max-health: 20"

Test(hunger, a_fighter_starts_fed_with_no_saturation)
{
    hunger start = hunger_of(alone("", ""), "alex");
    cr_assert_eq(start.food, 20);
    cr_assert_eq(start.saturation, 0);
}

Test(hunger, regen_full_saturation_heals_ten_points_in_100_ticks)
{
    bout *b = alone(WOUNDED ", saturation: 20", "");
    play(b, "wait 99");
    cr_assert_eq(health_of(b, "alex"), 19);
    play(b, "wait 1");
    cr_assert_eq(health_of(b, "alex"), 20);
    cr_assert_eq(hunger_of(b, "alex").food, 20);
    cr_assert_eq(hunger_of(b, "alex").saturation, 7);
}

Test(hunger, saturation_under_6_heals_a_sixth_of_itself_and_tires_by_all_of_itself)
{
    bout *b = alone(WOUNDED ", saturation: 3", "");
    play(b, "wait 10");
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_HEAL).heal.amount, 0.5);
    cr_assert_eq(hunger_of(b, "alex").exhaustion, 3);
}

Test(hunger, food_18_heals_1_in_80_ticks_for_6_exhaustion_whatever_the_saturation)
{
    bout *b = alone(WOUNDED ", food: 18, saturation: 10", "");
    play(b, "wait 79");
    cr_assert_eq(health_of(b, "alex"), 10);
    play(b, "wait 1");
    cr_assert_eq(health_of(b, "alex"), 11);
    cr_assert_eq(hunger_of(b, "alex").exhaustion, 6);
}

Test(hunger, food_17_heals_nothing)
{
    bout *b = alone(WOUNDED ", food: 17, saturation: 17", "");
    play(b, "wait 200");
    cr_assert_eq(health_of(b, "alex"), 10);
}

Test(hunger, healing_stops_at_full_health_and_then_costs_nothing)
{
    bout *b = alone("health: 19.5, max-health: 20, saturation: 20", "");
    play(b, "wait 200");
    cr_assert_eq(health_of(b, "alex"), 20);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_HEAL), 1);
    cr_assert_eq(hunger_of(b, "alex").saturation, 19);
}

Test(hunger, exhaustion_above_4_takes_saturation_first_and_then_food)
{
    bout *b = alone(WOUNDED ", food: 19, saturation: 0.5", "");
    play(b, "wait 81");
    hunger after = hunger_of(b, "alex");
    cr_assert(after.exhaustion == 2 && after.saturation == 0 && after.food == 19);
    play(b, "wait 81");
    after = hunger_of(b, "alex");
    cr_assert(after.exhaustion == 4 && after.food == 18, "exactly 4 is not yet above 4");
}

static double exhaustion_after(const char *lines)
{
    bout *b = alone("", "");
    play(b, "%s", lines);
    return hunger_of(b, "alex").exhaustion;
}

Test(hunger, walking_and_sneaking_cost_nothing)
{
    cr_assert_eq(exhaustion_after("alex hold forward; wait 40; alex hold sneak; wait 40"), 0);
}

Test(hunger, sprinting_costs_a_tenth_a_block)
{
    bout *b = alone("", "");
    play(b, "alex hold forward sprint; wait 40");
    ASSERT_ABOUT(hunger_of(b, "alex").exhaustion, 0.1 * (position_of(b, "alex").z - 0.5));
}

Test(hunger, a_jump_costs_0_05_and_a_sprint_jump_0_2)
{
    ASSERT_ABOUT(exhaustion_after("alex hold jump; wait 8"), 0.05);
    ASSERT_ABOUT(exhaustion_after("alex hold forward sprint jump; wait 8"), 0.2);
}

Test(hunger, a_hit_costs_each_fighter_a_tenth_and_being_thrown_is_no_jump)
{
    bout *b = duel(SWORD, "");
    play(b, "alex attack steve; wait 20");
    ASSERT_ABOUT(hunger_of(b, "alex").exhaustion, 0.1);
    ASSERT_ABOUT(hunger_of(b, "steve").exhaustion, 0.1);
}

Test(hunger, sprinting_needs_food_above_6)
{
    ASSERT_NEAR(steady_speed(alone("food: 7", ""), "forward sprint"), 5.612, 1e-3);
    ASSERT_NEAR(steady_speed(alone("food: 6", ""), "forward sprint"), 4.317, 1e-3);
}

Test(hunger, an_empty_stomach_takes_1_in_80_ticks_through_any_defence)
{
    bout *b = alone(
        formatted("food: 0, effects: {resistance: 4}, %s", suit_of("iron", "protection: 4")), "");
    play(b, "wait 79");
    cr_assert_eq(health_of(b, "alex"), 20);
    play(b, "wait 81");
    cr_assert_eq(health_of(b, "alex"), 18);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .label = "starvation"), 2);
}

static float health_after_starving(const char *setting)
{
    bout *b = duel_in(setting, "food: 0", "");
    play(b, "wait 2000");
    return health_of(b, "alex");
}

Test(hunger, starving_stops_at_10_on_easy_and_1_on_normal_and_kills_on_hard)
{
    cr_assert_eq(health_after_starving("game-difficulty: easy"), 10);
    cr_assert_eq(health_after_starving("game-difficulty: normal"), 1);
    cr_assert_eq(health_after_starving("game-difficulty: hard"), 0);
}

Test(hunger, the_game_difficulty_is_normal_unless_set)
{
    cr_assert_eq(health_after_starving(""), 1);
}

static bool sprints_for_five_minutes(const char *setting)
{
    bout *b = duel_in(setting, "", "");
    play(b, "alex hold forward sprint; wait 6000");
    return body_of(b, "alex")->sprinting;
}

Test(hunger, never_stops_a_sprint_in_a_mode_whose_kit_has_no_food)
{
    cr_assert(sprints_for_five_minutes("mode: sword"));
    cr_assert_not(sprints_for_five_minutes(""));
}
