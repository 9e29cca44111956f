/* Distance, steps, crowds, flight and climbing. */
#include "duel/spar.h"

#include "duel/space.h"

static duel_band band_of(const spar *s)
{
    duel_world w = duel_world_of(s->match);
    return duel_band_between(&w, &w.fighters[SPAR_ANN], &w.fighters[SPAR_BOB]);
}

static spar *apart(const char *ann, const char *where, const char *script)
{
    char bob[100];
    snprintf(bob, sizeof bob, "at: [%s]", where);
    return spar_script(ann, bob, script);
}

Test(duel_distance, the_bands_end_at_2_5_12_and_20_in_all_three_dimensions)
{
    static const struct {
        const char *where;
        duel_band band;
    } cases[] = {{"2, 0, 0", DUEL_KNIFE}, {"2.01, 0, 0", DUEL_SWORD}, {"3, 0, 4", DUEL_SWORD},
                 {"3, 1, 4", DUEL_LANCE}, {"0, 12, 0", DUEL_LANCE},   {"0, 0, -13", DUEL_BOW},
                 {"12, 0, 16", DUEL_BOW}, {"21, 0, 0", DUEL_FAR}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        cr_assert_eq(band_of(apart("", cases[i].where, "")), cases[i].band, "%s", cases[i].where);
}

Test(duel_distance, damage_is_full_at_a_weapons_band_and_the_next_nearer_and_half_when_closer)
{
    cr_assert_eq(spar_hit(apart("hand: lance", "12, 0, 0", "ann stab"), 0).amount, 32);
    cr_assert_eq(spar_hit(apart("hand: lance", "5, 0, 0", "ann stab"), 0).amount, 32);
    cr_assert_eq(spar_hit(apart("hand: lance", "2, 0, 0", "ann stab"), 0).amount, 16);
    cr_assert_str_eq(spar_miss(apart("hand: lance", "13, 0, 0", "ann stab")), "out of reach");
}

Test(duel_distance, a_step_changes_the_band_by_one_from_any_band_both_ways)
{
    static const char *const places[] = {"0, 0, 0",  "1, 1, 1",  "2.1, 0, 0.3", "-3, 1, 3",
                                         "7, 0, -7", "13, 1, 1", "0, 0, 20",    "500, 0, 9"};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        int band = (int)band_of(apart("", places[i], ""));
        cr_assert_eq((int)band_of(apart("", places[i], "ann approach")), most(DUEL_KNIFE, band - 1),
                     "%s", places[i]);
        cr_assert_eq((int)band_of(apart("", places[i], "bob retreat")), least(DUEL_FAR, band + 1),
                     "%s", places[i]);
    }
    ASSERT_HAS(spar_refusal(apart("", "1, 0, 0", "ann approach")), "no getting closer");
}

Test(duel_distance, reach_is_judged_when_the_blow_lands)
{
    cr_assert_str_eq(spar_miss(spar_script("", "", "ann chop, bob retreat")), "out of reach");
    cr_assert_eq(spar_hit(apart("", "12, 0, 0", "ann chop, bob approach"), 0).amount, 20);
}

static spar *crowd(const char *script)
{
    return spar_run(spar_load("fighters:\n"
                              "- {name: a, hand: sword, at: [0, 0, 0], team: us}\n"
                              "- {name: b, at: [4, 0, 0], team: them}\n"
                              "- {name: near, at: [9, 0, 0], team: them}\n"
                              "- {name: far, at: [-2, 0, 0], team: them}\n"
                              "- {name: friend, at: [4, 0, 3], team: us}\n"
                              "- {name: cask, kind: barrel, at: [5, 0, 0]}\n"
                              "script: [%s]",
                              script),
                    1);
}

Test(duel_crowd, a_slash_meets_once_everything_within_the_weapons_reach_of_its_target)
{
    spar *s = crowd("a slash chest of b");
    static const int lost[] = {0, 12, 12, 0, 12, 12};
    for (int i = 0; i < 6; i++)
        cr_assert_eq(spar_fighter(s, i)->max_health - spar_fighter(s, i)->health, lost[i], "%d", i);
}

Test(duel_crowd, no_other_attack_does)
{
    cr_assert_null(spar_event(crowd("a chop b, a stab b"), FRAY_EVENT_DAMAGE, 2));
}

Test(duel_crowd, a_bare_attack_goes_for_the_nearest_living_enemy)
{
    cr_assert_eq(spar_own(crowd("a chop"), FRAY_DUEL_WIND_UP, 0)->target, 3);
}

Test(duel_crowd, the_last_team_alive_wins_whatever_objects_stand)
{
    spar *s = spar_run(spar_load("fighters:\n- {name: a, team: pair, kind: knight}\n"
                                 "- {name: b, team: pair, kind: knight}\n- {name: c, kind: rat}\n"
                                 "- {name: d, kind: barrel, at: [90, 0, 0]}"),
                       1);
    cr_assert_str_eq(fray_scenario_team_name(s->scenario, fray_match_result(s->match).winner),
                     "pair");
    cr_assert_gt(spar_fighter(s, 3)->health, 0);
}

Test(duel_flight, takes_two_retreats_ends_the_fight_and_leaves_everyone_in_place)
{
    int retreat = spar_wind_up(spar_script("", "", "bob retreat"), 0).amount;
    spar *s = spar_script("", "", "bob flee, wait 100, ann chop");
    fray_result result = fray_match_result(s->match);
    cr_assert(result.ticks == 10 + 2 * retreat && result.winner == FRAY_NOBODY);
    fray_fighter bob;
    cr_assert(fray_match_fighter(s->match, SPAR_BOB, &bob) && bob.at.x == 4 && bob.health == 1000);
}

Test(duel_flight, a_blow_under_way_may_still_land_or_kill)
{
    cr_assert_eq(spar_hit(spar_script("", "", "bob flee, ann chop"), 0).amount, 20);
    cr_assert_null(spar_own(spar_script("", "health: 5", "bob flee, ann chop"), FRAY_DUEL_FLEE, 0));
    spar *s = spar_script("hand: war_hammer", "", "ann crush, bob flee");
    cr_assert_null(spar_event(s, FRAY_EVENT_DAMAGE, 0));
}

#define GIANT "body: giant"

Test(duel_climb, a_giants_head_is_out_of_reach_from_the_ground_and_no_blade_bites_its_legs)
{
    cr_assert_str_eq(spar_miss(spar_script("", GIANT, "ann chop head")), "out of reach");
    spar *s =
        spar_script("hand: greatsword, skills: {large-balanced: 20}", GIANT, "ann chop left leg");
    cr_assert_eq(spar_hit(s, 0).amount, 0);
}

Test(duel_climb, climb_strike_be_thrown_off_take_the_fall_and_climb_again)
{
    spar *s = spar_script_in("bodies: {giant: {height: 25}}", "stats: {agility: 12}", GIANT,
                             "ann climb, ann chop head, bob shake, wait 60, ann chop head, "
                             "ann climb, ann chop head");
    cr_assert_str_eq(spar_hit(s, 0).part, "head");
    cr_assert_str_eq(spar_hit(s, 1).cause, "fall");
    cr_assert_eq(spar_hit(s, 1).amount, 25 - 12);
    cr_assert_str_eq(spar_miss(s), "out of reach");
    cr_assert_str_eq(spar_hit(s, 2).part, "head");
    fray_fighter ann;
    cr_assert(fray_match_fighter(s->match, SPAR_ANN, &ann) && ann.at.y == 25 && ann.at.x == 4);
}

Test(duel_climb, drains_stamina_and_so_does_holding_on)
{
    int climb = spar_stamina_spent(spar_script("", GIANT, "ann climb"), SPAR_ANN);
    int chop = spar_stamina_spent(spar_script("", "", "ann chop"), SPAR_ANN);
    cr_assert_gt(climb, 0);
    cr_assert_gt(spar_stamina_spent(spar_script("", GIANT, "ann climb, ann chop"), SPAR_ANN),
                 climb + chop);
}

Test(duel_climb, one_who_gets_down_in_time_takes_no_fall)
{
    spar *s = spar_script("", GIANT, "ann climb, wait 13, bob shake, ann descend");
    cr_assert_eq(spar_fighter(s, SPAR_ANN)->health, 1000);
    cr_assert_eq(spar_fighter(s, SPAR_ANN)->at.y, 0);
}

Test(duel_climb, a_climber_is_out_of_its_mounts_reach)
{
    cr_assert_str_eq(spar_miss(spar_script("", GIANT, "ann climb, bob crush with right")),
                     "out of reach");
}

Test(duel_climb, needs_something_huge_that_is_near)
{
    ASSERT_HAS(spar_refusal(spar_script("", "", "ann climb")), "too small");
    ASSERT_HAS(spar_refusal(spar_script("", GIANT ", at: [6, 0, 0]", "ann climb")), "too far");
}
