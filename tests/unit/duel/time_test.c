/* The two clocks, wind-ups, stamina and skills. */
#include "duel/spar.h"

static int first_ticks(const char *ann, const char *script)
{
    return spar_wind_up(spar_script(ann, "", script), 0).amount;
}

/* The stamina that Ann's script costs. */
static int cost_of(const char *ann, const char *script)
{
    return spar_stamina_spent(spar_script(ann, "", script), SPAR_ANN);
}

/* 50 of the 100 that an average human can carry. */
#define HALF_LOADED "inventory: [{item: potion, count: 50}]"

Test(duel_clock, wisdom_fills_action_points_to_100_and_an_action_empties_them)
{
    spar *s = spar_script("stats: {wisdom: 25}", "stats: {wisdom: 7}", "ann chop, ann chop");
    cr_assert_eq(spar_begun_at(s, 0), 4);
    cr_assert_eq(spar_begun_at(s, 1), 4 + 10 + 4);
    cr_assert_eq(spar_begun_at(spar_script("", "stats: {wisdom: 7}", "bob rest"), 0), 15);
}

Test(duel_clock, wait_keeps_the_points_and_lets_one_tick_pass)
{
    cr_assert_eq(spar_begun_at(spar_script("", "", "ann wait, ann wait, ann chop"), 0), 12);
    cr_assert_eq(spar_begun_at(spar_script("", "", "ann wait 7, ann chop"), 0), 17);
}

Test(duel_clock, a_long_wait_ends_as_soon_as_anyone_does_anything)
{
    spar *s = spar_script("", "", "bob wait 100, wait 5, ann chop, bob duck");
    cr_assert_eq(spar_begun_at(s, 1), 16);
}

Test(duel_clock, equip_and_use_are_instant_but_spend_the_turn)
{
    spar *s = spar_script("health: 50, max-health: 100, inventory: [mace, potion]", "",
                          "ann equip mace, ann use potion, ann crush");
    cr_assert_eq(spar_own(s, FRAY_DUEL_EQUIP, 0)->tick, 10);
    cr_assert_eq(spar_event(s, FRAY_EVENT_HEAL, 0)->tick, 20);
    cr_assert_eq(spar_fighter(s, SPAR_ANN)->health, 80);
    cr_assert_eq(spar_begun_at(s, 0), 30);
    cr_assert_str_eq(spar_wind_up(s, 0).item, "mace");
}

Test(duel_clock, a_supply_is_used_up_and_armour_can_be_put_on)
{
    spar *s = spar_script("", "health: 10, max-health: 100, inventory: [potion, leather_cap]",
                          "bob use potion, bob use potion, bob equip leather cap, ann crush head");
    ASSERT_HAS(spar_refusal(s), "not carried");
    cr_assert_str_eq(spar_own(s, FRAY_DUEL_LAYER, 0)->duel.item, "leather_cap");
}

Test(duel_clock, dodges_blocks_and_steps_take_time_but_less_than_a_heavy_swing)
{
    static const char *const scripts[] = {"ann dodge", "ann block", "ann approach", "ann retreat"};
    for (int i = 0; i < 4; i++) {
        int ticks = first_ticks("", scripts[i]);
        cr_assert(ticks > 0 && ticks < first_ticks("hand: mace", "ann crush"));
    }
}

Test(duel_clock, an_attack_is_announced_when_it_starts_and_resolved_when_it_lands)
{
    spar *s = spar_script("", "", "ann chop low-left");
    cr_assert_str_eq(spar_wind_up(s, 0).aim, "low-left");
    cr_assert_eq(spar_begun_at(s, 0), 10);
    cr_assert_eq(spar_event(s, FRAY_EVENT_DAMAGE, 0)->tick, 20);
    cr_assert_eq(fray_match_result(s->match).ticks, 20);
}

Test(duel_clock, on_the_debt_clock_a_fighter_acts_at_zero_points_and_pays_the_time)
{
    /* The hammer's 50 points take 5 ticks to earn back at Wisdom 10, and 2 at Wisdom 25. */
    spar *s = spar_script_in("clock: debt", "hand: war_hammer", "", "ann crush, ann crush");
    cr_assert_eq(spar_begun_at(s, 0), 0);
    cr_assert_eq(spar_begun_at(s, 1), 50 + 5);
    s = spar_script_in("clock: debt", "hand: war_hammer, stats: {wisdom: 25}", "",
                       "ann crush, ann crush");
    cr_assert_eq(spar_begun_at(s, 1), 50 + 2);
}

Test(duel_clock, on_the_debt_clock_points_left_over_pay_for_the_next_action)
{
    /* A slash costs 2. One tick brings -2 up to 8, which pays for the next four. */
    spar *s = spar_script_in("clock: debt", "hand: dagger", "at: [1, 0, 0]",
                             "ann slash, ann slash, ann slash");
    cr_assert_eq(spar_begun_at(s, 1), 2 + 1);
    cr_assert_eq(spar_begun_at(s, 2), 3 + 2);
}

Test(duel_clock, on_the_debt_clock_a_guard_is_held_for_a_while_and_then_paid_for)
{
    /* The block lands at tick 2, is held for 5, and its 2 points take one more to earn back. */
    spar *s = spar_script_in("clock: debt", "", "hand: blade", "bob block, bob rest");
    cr_assert_eq(spar_begun_at(s, 1), 2 + 5 + 1);
    s = spar_script_in("clock: debt", "", "hand: blade", "ann chop head, wait 3, bob block");
    cr_assert_eq(spar_hit(s, 0).amount, 20 - 4);
}

Test(duel_clock, neither_seat_is_favoured_on_a_shared_tick)
{
    spar *s = spar_script("health: 1", "health: 1, hand: blade", "ann chop, bob chop");
    int wins = 0;
    for (uint64_t seed = 0; seed < 1000; seed++)
        wins += fray_match_result(spar_run(s, seed)->match).winner == SPAR_ANN;
    cr_assert(wins > 440 && wins < 560, "%d", wins);
}

Test(duel_wind_up, a_dagger_slash_takes_2_ticks_and_a_war_hammer_blow_50)
{
    cr_assert_eq(first_ticks("hand: dagger", "ann slash"), 2);
    cr_assert_eq(first_ticks("hand: war_hammer", "ann crush"), 50);
}

Test(duel_wind_up, is_size_and_weight_and_a_tenth_of_encumbrance_less_agility_and_at_least_1)
{
    cr_assert_eq(first_ticks("", "ann chop"), 10 + 10 - 10);
    cr_assert_eq(first_ticks(HALF_LOADED, "ann chop"), 10 + 10 + 5 - 10);
    cr_assert_eq(first_ticks("stats: {agility: 14}", "ann chop"), 10 + 10 - 14);
    cr_assert_eq(first_ticks("stats: {agility: 99}", "ann chop"), 1);
}

Test(duel_wind_up, slash_stab_chop_and_crush_take_70_85_100_and_130_percent)
{
    spar *s = spar_script_in("weapons: {beam: {<<: *blade, size: 100}}", "hand: beam", "",
                             "ann slash, ann stab, ann chop, ann crush");
    static const int percents[] = {70, 85, 100, 130};
    for (int i = 0; i < 4; i++)
        cr_assert_eq(spar_wind_up(s, i).amount, percents[i]);
}

Test(duel_wind_up, strength_sets_what_can_be_carried)
{
    cr_assert_eq(first_ticks("stats: {strength: 25}, " HALF_LOADED, "ann chop"), 10 + 2);
    ASSERT_HAS(spar_refusal(spar_script("stats: {strength: 4}, " HALF_LOADED, "", "ann jump")),
               "too heavy");
}

Test(duel_wind_up, agility_shortens_steps_and_guards_too)
{
    cr_assert_lt(first_ticks("stats: {agility: 20}", "ann retreat"),
                 first_ticks("", "ann retreat"));
    cr_assert_lt(first_ticks("stats: {agility: 20}", "ann duck"), first_ticks("", "ann duck"));
}

Test(duel_wind_up, a_two_handed_weapon_is_slow_without_the_other_hand)
{
    cr_assert_eq(first_ticks("hand: war_hammer, offhand: dagger", "ann crush"), 75);
}

Test(duel_archery, a_shot_has_a_draw_time_and_spends_an_arrow)
{
    spar *s = spar_script_in(
        "weapons: {yew: {size: 10, weight: 4, draw: 9, reach: bow, damage: {shoot: 15}}}",
        "hand: yew, inventory: [arrow]", "at: [20, 0, 0]", "ann shoot head, ann shoot");
    cr_assert_eq(spar_wind_up(s, 0).amount, 4 + 9);
    cr_assert_eq(spar_hit(s, 0).amount, 15);
    ASSERT_HAS(spar_refusal(s), "no arrows");
}

Test(duel_stamina, every_action_but_waiting_and_resting_drains_it)
{
    static const char *const scripts[] = {"ann chop",      "ann dodge",   "ann block",
                                          "ann approach",  "ann retreat", "ann flee",
                                          "ann equip mace"};
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++)
        cr_assert_gt(cost_of("inventory: [mace]", scripts[i]), 0, "%s", scripts[i]);
    cr_assert_eq(cost_of("", "ann wait, ann rest"), 0);
}

Test(duel_stamina, attacks_cost_by_weight_and_movement_by_encumbrance)
{
    cr_assert_gt(cost_of("hand: war_hammer", "ann crush"), cost_of("hand: club", "ann crush"));
    cr_assert_eq(cost_of(HALF_LOADED, "ann retreat"), cost_of("", "ann retreat") * 3 / 2);
}

Test(duel_stamina, without_enough_nothing_is_allowed_but_rest_and_wait)
{
    /* The first chop takes all 8. */
    spar *s = spar_script("stamina: 8, inventory: [mace]", "",
                          "ann chop, ann chop, ann duck, ann block, ann retreat, ann flee, "
                          "ann equip mace, ann wait, ann rest, ann chop");
    for (int i = 0; i < 6; i++)
        ASSERT_HAS(spar_event(s, FRAY_EVENT_REFUSED, i)->reason, "not enough stamina");
    cr_assert_null(spar_event(s, FRAY_EVENT_REFUSED, 6));
    cr_assert_eq(spar_own(s, FRAY_DUEL_REST, 0)->duel.amount, 8);
    cr_assert_eq(spar_hit(s, 1).amount, 20);
}

Test(duel_stamina, a_tonic_gives_it_back_at_once)
{
    cr_assert_eq(cost_of("inventory: [tonic]", "ann chop, ann chop, ann use tonic"), 0);
}

static const struct {
    const char *skill, *gear, *script;
} weapon_skills[] = {
    {"archery", "hand: longbow, inventory: [arrow]", "ann shoot"},
    {"large-balanced", "hand: longsword", "ann chop"},
    {"large-weighted", "hand: war_hammer", "ann crush"},
    {"small-balanced-right", "hand: sword", "ann chop"},
    {"small-balanced-left", "hand: none, offhand: sword", "ann chop"},
    {"small-weighted-right", "hand: mace", "ann crush"},
    {"small-weighted-left", "hand: none, offhand: mace", "ann crush"},
};
enum { WEAPON_SKILLS = sizeof weapon_skills / sizeof *weapon_skills };

Test(duel_skills, each_weapon_skill_makes_its_own_weapons_quicker_and_stronger_and_no_others)
{
    for (int used = 0; used < WEAPON_SKILLS; used++) {
        int plain_ticks = first_ticks(weapon_skills[used].gear, weapon_skills[used].script);
        for (int known = 0; known < WEAPON_SKILLS; known++) {
            char ann[200];
            snprintf(ann, sizeof ann, "%s, skills: {%s: 10}", weapon_skills[used].gear,
                     weapon_skills[known].skill);
            spar *s = spar_script(ann, "", weapon_skills[used].script);
            fray_duel_event blow = spar_own(s, FRAY_DUEL_BLOW, 0)->duel;
            cr_assert_eq(blow.bonus, used == known ? blow.amount / 2 : 0, "%s", ann);
            cr_assert_eq(spar_wind_up(s, 0).amount < plain_ticks, used == known, "%s", ann);
        }
    }
}

Test(duel_skills, each_starts_at_0_and_counts_its_uses_without_growing_in_the_fight)
{
    for (int i = 0; i < WEAPON_SKILLS; i++) {
        spar *s = spar_script(weapon_skills[i].gear, "", weapon_skills[i].script);
        for (int skill = 0; skill < DUEL_SKILLS; skill++) {
            bool own = strcmp(duel_skill_names[skill], weapon_skills[i].skill) == 0;
            cr_assert_eq(spar_fighter(s, SPAR_ANN)->uses[skill], own);
            cr_assert_eq(spar_fighter(s, SPAR_ANN)->levels[skill], 0);
        }
    }
}

Test(duel_skills, block_stops_more_and_dodge_is_quicker_and_cheaper)
{
    spar *s =
        spar_script("", "hand: blade, skills: {block: 10}", "ann chop high, wait 1, bob block");
    cr_assert_eq(spar_hit(s, 0).amount, 20 - 6);
    cr_assert_lt(first_ticks("skills: {dodge: 10}", "ann jump right"),
                 first_ticks("", "ann jump right"));
    cr_assert_lt(cost_of("skills: {dodge: 10}", "ann crouch left"), cost_of("", "ann crouch left"));
}

Test(duel_skills, a_guard_is_practice_only_if_a_blow_comes)
{
    spar *s = spar_script("", "hand: blade",
                          "bob duck, bob block, bob duck, ann chop, bob block, ann chop");
    cr_assert_eq(spar_fighter(s, SPAR_BOB)->uses[DUEL_SKILL_DODGE], 1);
    cr_assert_eq(spar_fighter(s, SPAR_BOB)->uses[DUEL_SKILL_BLOCK], 0);
    s = spar_script("", "hand: blade", "bob block, ann chop");
    cr_assert_eq(spar_fighter(s, SPAR_BOB)->uses[DUEL_SKILL_BLOCK], 1);
}
