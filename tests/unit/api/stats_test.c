#include "api/embedding.h"

#include <math.h>

/* The figures are those of data/mmo/combat.yml, and an iron sword's 6 damage. */
Test(api_stats, attack_is_the_sum_of_base_gear_level_and_skill)
{
    const fray_match *match = example_named("mmo_hunt")->match;
    const double from[] = {1, 5, 4 * 0.3, 3 * 0.15, 0, 0, 0};
    for (fray_stat_source source = 0; fray_stat_source_name(source); source++)
        ASSERT_ABOUT(fray_match_stat_from(match, 0, FRAY_STAT_ATTACK_DAMAGE, source), from[source]);
    ASSERT_ABOUT(fray_match_stat(match, 0, FRAY_STAT_ATTACK_DAMAGE), 7.65);
}

Test(api_stats, a_mobs_biome_and_a_scenarios_figure_are_sources)
{
    const fray_match *match = example_named("mmo_hunt")->match;
    double health = fray_match_stat(match, 1, FRAY_STAT_HEALTH);
    ASSERT_ABOUT(described(match, 1).max_health, health);
    ASSERT_ABOUT(fray_match_stat_from(match, 1, FRAY_STAT_HEALTH, FRAY_FROM_BIOME), health / 11);
    match = example_named("mmo_script")->match;
    ASSERT_ABOUT(fray_match_stat_from(match, 0, FRAY_STAT_ATTACK_DAMAGE, FRAY_FROM_SCENARIO), 4);
}

Test(api_stats, they_follow_a_change_of_weapon)
{
    bout *b = example_named("mmo_hunt");
    take_control(b->match, 0, NULL, NULL);
    play(b, "hero slot 2");
    ASSERT_ABOUT(fray_match_stat_from(b->match, 0, FRAY_STAT_ATTACK_DAMAGE, FRAY_FROM_GEAR), 0);
}

Test(api_stats, there_are_none_of_a_stranger_or_under_other_rules)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        bool has_stats = strcmp(fray_scenario_rules(b->scenario), "mmo") == 0;
        cr_assert_eq(!isnan(fray_match_stat(b->match, 0, FRAY_STAT_DEFENSE)), has_stats);
        cr_assert(isnan(fray_match_stat(b->match, FRAY_NOBODY, FRAY_STAT_DEFENSE)));
        cr_assert(isnan(fray_match_stat(b->match, 0, FRAY_STAT_RESIST_ARCANE + 1)));
        cr_assert(isnan(fray_match_stat_from(b->match, 0, 0, FRAY_FROM_SCENARIO + 1)));
    }
}

Test(api_stats, their_names_are_those_of_combat_yml)
{
    cr_assert_str_eq(fray_stat_name(FRAY_STAT_ATTACK_DAMAGE), "attack-damage");
    cr_assert_str_eq(fray_stat_name(FRAY_STAT_RESIST_ARCANE), "resist-arcane");
    cr_assert_null(fray_stat_name(FRAY_STAT_RESIST_ARCANE + 1));
    cr_assert_str_eq(fray_stat_source_name(FRAY_FROM_GEAR), "gear");
    cr_assert_null(fray_stat_source_name(FRAY_FROM_SCENARIO + 1));
}
