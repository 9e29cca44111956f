/* Where a blow falls, what stands in its way, and what it leaves behind. */
#include "duel/spar.h"

static const char layers[] = "armor: {hood: {covers: [head], layer: inner, defense: 1}, "
                             "coif: {covers: [head, chest, waist], layer: middle, defense: 2}, "
                             "pot: {covers: [head], layer: outer, defense: {chop: 4, crush: 30}}, "
                             "sieve: {covers: [head], defense: 15, critical: 20}, "
                             "board: {shield: true, defense: 12}}";

static spar *armoured(const char *ann, const char *bob, const char *script)
{
    return spar_script_in(layers, ann, bob, script);
}

/* In percent, over many seeds. */
static int share_of_first_hits(spar *s, bool (*counts)(fray_damage_event hit))
{
    int count = 0;
    for (uint64_t seed = 0; seed < 2000; seed++)
        count += counts(spar_event(spar_run(s, seed), FRAY_EVENT_DAMAGE, 0)->damage);
    return count / 20;
}

static bool is_on_an_arm(fray_damage_event hit)
{
    return strstr(hit.part, "arm") != NULL;
}

static bool is_on_the_head(fray_damage_event hit)
{
    return strcmp(hit.part, "head") == 0;
}

static bool is_through_a_hole(fray_damage_event hit)
{
    return hit.critical;
}

Test(duel_aim, each_cell_of_a_human_holds_its_own_parts_and_takes_full_damage)
{
    static const char *const cases[][2] = {
        {"ann chop high", "head"},
        {"ann chop mid-left", "left arm, left hand"},
        {"ann chop mid", "chest, waist"},
        {"ann chop mid-right", "right arm, right hand"},
        {"ann chop low-left", "left leg, left foot"},
        {"ann chop low-right", "right leg, right foot"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fray_damage_event hit = spar_hit(spar_script("", "", cases[i][0]), 0);
        ASSERT_HAS(cases[i][1], hit.part);
        cr_assert_eq(hit.amount, 20);
    }
}

Test(duel_aim, naming_a_part_aims_at_its_cell_and_hits_whatever_is_there)
{
    int arms = share_of_first_hits(spar_script("", "", "ann chop left hand"), is_on_an_arm);
    cr_assert(arms >= 45 && arms <= 55, "%d%%", arms);
}

Test(duel_aim, an_empty_cell_gives_half_rounded_down_to_a_random_part_beside_it)
{
    spar *s = spar_script("stats: {strength: 11}", "", "ann chop high-left");
    cr_assert_eq(spar_hit(s, 0).amount, 10);
    int heads = share_of_first_hits(s, is_on_the_head);
    cr_assert(heads >= 28 && heads <= 38, "%d%%", heads);
}

Test(duel_aim, with_no_part_in_or_beside_the_cell_it_is_a_miss_and_corners_are_not_beside)
{
    cr_assert_str_eq(spar_miss(spar_script("", "body: rat", "ann chop high")), "wide");
    cr_assert_str_eq(spar_miss(spar_script("", "body: rat", "ann chop mid-left")), "wide");
    cr_assert_eq(spar_hit(spar_script("", "body: rat", "ann chop mid"), 0).amount, 10);
    cr_assert_eq(spar_hit(spar_script("", "body: rat", "ann chop low"), 0).amount, 20);
}

Test(duel_aim, the_default_is_the_last_aim_used_on_that_target)
{
    spar *s =
        spar_run(spar_load("fighters: [{name: a, hand: sword}, {name: b}, {name: c, team: b}]\n"
                           "script: [a chop high of b, a chop low-left of c, a stab b, "
                           "a stab c, a stab]"),
                 1);
    cr_assert_str_eq(spar_wind_up(s, 2).aim, "high");
    cr_assert_str_eq(spar_wind_up(s, 3).aim, "low-left");
    cr_assert_eq(spar_own(s, FRAY_DUEL_WIND_UP, 4)->target, 2);
}

Test(duel_aim, a_body_is_data)
{
    spar *s = spar_script_in("bodies: {bat: {parts: {wing: {cell: high-right, share: 100}}}}", "",
                             "body: bat", "ann chop wing");
    cr_assert_str_eq(spar_wind_up(s, 0).aim, "high-right");
    cr_assert_str_eq(spar_hit(s, 0).part, "wing");
}

Test(duel_dodge, shifts_the_body_by_a_cell_in_each_of_eight_ways)
{
    /* Each blow is aimed at where the dodge puts the head or a hand. */
    static const char *const cases[][2] = {
        {"bob duck, ann chop mid", "head"},
        {"bob crouch left, ann chop mid-left", "head"},
        {"bob duck right, ann chop mid-right", "head"},
        {"bob dodge left, ann chop high-left", "head"},
        {"bob dodge right, ann chop high-right", "head"},
        {"bob jump, ann chop high-left", "left arm, left hand"},
        {"bob jump left, ann chop high", "right arm, right hand"},
        {"bob jump right, ann chop high", "left arm, left hand"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fray_damage_event hit = spar_hit(spar_script("", "", cases[i][0]), 0);
        ASSERT_HAS(cases[i][1], hit.part);
        cr_assert_eq(hit.amount, 20, "%s", cases[i][0]);
    }
}

Test(duel_dodge, halves_a_blow_or_gets_clear_of_it)
{
    cr_assert_eq(spar_hit(spar_script("", "", "bob duck, ann chop high"), 0).amount, 10);
    spar *clear = spar_script("", "", "bob duck left, ann chop high");
    cr_assert_str_eq(spar_miss(clear), "dodged");
    cr_assert_eq(spar_event(clear, FRAY_EVENT_DODGE, 0)->target, SPAR_BOB);
    cr_assert_null(spar_event(clear, FRAY_EVENT_DAMAGE, 0));
}

Test(duel_dodge, holds_from_its_landing_until_the_next_turn)
{
    /* Begun at tick 10, it lands at 14, and the next turn is at 24. */
    cr_assert_str_eq(spar_miss(spar_script("", "", "bob duck left, wait 4, ann chop high")),
                     "dodged");
    cr_assert_eq(spar_hit(spar_script("", "", "bob duck left, wait 5, ann chop high"), 0).amount,
                 20);
    cr_assert_str_eq(spar_miss(spar_script("", "", "ann chop high, wait 6, bob duck left")),
                     "dodged");
    cr_assert_eq(spar_hit(spar_script("", "", "ann chop high, wait 7, bob duck left"), 0).amount,
                 20);
}

Test(duel_block, a_shield_is_a_layer_on_its_own_arm_and_hand_only)
{
    spar *s = armoured("", "offhand: board", "ann chop mid-left, ann chop mid-right");
    cr_assert_eq(spar_hit(s, 0).amount, 8);
    cr_assert_eq(spar_hit(s, 1).amount, 20);
    cr_assert_eq(spar_hit(armoured("", "hand: board", "ann chop mid-right"), 0).amount, 8);
}

Test(duel_block, moves_the_shield_to_the_chosen_cell_and_off_its_arm)
{
    spar *s = armoured("", "offhand: board", "bob block high, ann chop high");
    cr_assert_eq(spar_hit(s, 0).amount, 8);
    cr_assert_eq(spar_event(s, FRAY_EVENT_BLOCK, 0)->blocked_amount, 12);
    s = armoured("", "offhand: board", "bob block high, ann chop mid-left");
    cr_assert_eq(spar_hit(s, 0).amount, 20);
}

Test(duel_block, can_be_made_with_the_weapon_and_lapses_at_the_next_turn)
{
    const char *bob = "hand: blade, offhand: board";
    cr_assert_eq(spar_hit(armoured("", bob, "bob block high with right, ann chop high"), 0).amount,
                 16);
    cr_assert_eq(spar_hit(armoured("", bob, "bob block high, wait 3, ann chop high"), 0).amount,
                 20);
}

Test(duel_armour, layers_apply_outermost_first_and_the_rest_comes_off_health)
{
    spar *s = armoured("", "armor: [hood, pot, coif]", "ann chop head");
    cr_assert_str_eq(spar_own(s, FRAY_DUEL_LAYER, 0)->duel.item, "pot");
    cr_assert_str_eq(spar_own(s, FRAY_DUEL_LAYER, 1)->duel.item, "coif");
    cr_assert_str_eq(spar_own(s, FRAY_DUEL_LAYER, 2)->duel.item, "hood");
    cr_assert_eq(spar_hit(s, 0).amount, 20 - 4 - 2 - 1);
    cr_assert_eq(spar_fighter(s, SPAR_BOB)->health, 1000 - 13);
}

Test(duel_armour, one_item_covers_several_parts)
{
    spar *s = armoured("", "armor: [coif]", "ann chop head, ann chop chest, ann chop left leg");
    cr_assert(spar_hit(s, 0).amount == 18 && spar_hit(s, 1).amount == 18);
    cr_assert_eq(spar_hit(s, 2).amount, 20);
}

Test(duel_armour, defence_differs_by_attack_and_damage_stops_at_zero)
{
    spar *s = armoured("", "armor: [pot]", "ann slash head, ann crush head");
    cr_assert_eq(spar_hit(s, 0).amount, 20);
    cr_assert_eq(spar_hit(s, 1).amount, 0);
    cr_assert_eq(spar_fighter(s, SPAR_BOB)->health, 980);
}

Test(duel_armour, a_critical_is_a_hole_that_skips_that_layer_alone)
{
    spar *s = armoured("stats: {perception: 50}", "armor: [sieve, hood]", "ann chop head");
    cr_assert(spar_hit(s, 0).critical);
    cr_assert_eq(spar_hit(s, 0).amount, 19);
}

Test(duel_armour, holes_are_scaled_by_perception_and_doubled_for_a_stab)
{
    static const struct {
        const char *ann, *script;
        int percent;
    } cases[] = {{"", "ann chop head", 20},
                 {"", "ann stab head", 40},
                 {"stats: {perception: 5}", "ann chop head", 10},
                 {"stats: {perception: 15}", "ann stab head", 60}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        int found = share_of_first_hits(armoured(cases[i].ann, "armor: [sieve]", cases[i].script),
                                        is_through_a_hole);
        cr_assert_leq(abs(found - cases[i].percent), 4, "%d%% in case %zu", found, i);
    }
}

Test(duel_damage, strength_above_or_below_ten_adds_or_takes)
{
    cr_assert_eq(spar_hit(spar_script("stats: {strength: 14}", "", "ann chop"), 0).amount, 24);
    cr_assert_eq(spar_hit(spar_script("stats: {strength: 7}", "", "ann chop"), 0).amount, 17);
}

Test(duel_damage, a_weighted_weapon_gains_more_from_strength_than_a_balanced_one)
{
    spar *s = spar_script("hand: mace, stats: {strength: 14}", "", "ann crush");
    cr_assert_eq(spar_own(s, FRAY_DUEL_BLOW, 0)->duel.bonus, 6);
}

Test(duel_damage, a_weapon_makes_only_the_attacks_that_it_lists)
{
    ASSERT_HAS(spar_refusal(spar_script("hand: mace", "", "ann stab")), "can stab");
}

Test(duel_hands, the_default_is_the_hand_that_does_most_damage_of_that_type)
{
    spar *s = spar_script("hand: hatchet, offhand: rapier", "", "ann stab, ann slash");
    cr_assert_str_eq(spar_wind_up(s, 0).item, "rapier");
    cr_assert_str_eq(spar_wind_up(s, 1).item, "hatchet");
}

Test(duel_hands, a_hand_or_an_item_can_be_named)
{
    spar *s = spar_script("offhand: rapier", "", "ann stab with left, ann slash with rapier");
    cr_assert_str_eq(spar_wind_up(s, 0).item, "rapier");
    cr_assert_str_eq(spar_wind_up(s, 1).item, "rapier");
}

Test(duel_hands, plain_attack_chooses_the_best_type_cell_and_hand)
{
    spar *s =
        spar_script_in("armor: {suit: {layer: inner, defense: {slash: 99, stab: 99, chop: 99}, "
                       "covers: [head, chest, "
                       "waist, left arm, left hand, right arm, right hand, left leg, left foot]}, "
                       "pads: {defense: {slash: 99, stab: 99, chop: 99, crush: 9}, covers: [chest, "
                       "waist, left arm, "
                       "right arm, left leg, right leg, right foot]}}",
                       "hand: sword, offhand: mace", "armor: [suit, pads]", "ann attack");
    cr_assert_str_eq(spar_wind_up(s, 0).name, "crush");
    cr_assert_str_eq(spar_wind_up(s, 0).item, "mace");
    cr_assert_str_eq(spar_wind_up(s, 0).aim, "high");
}

Test(duel_hands, plain_defend_chooses_the_best_guard_cell_and_hand)
{
    spar *s = armoured("", "hand: blade, offhand: board", "ann chop chest, bob defend");
    cr_assert_lt(spar_hit(s, 0).amount, 9);
    cr_assert_str_eq(spar_miss(armoured("", "offhand: board", "ann chop head, bob defend")),
                     "dodged");
    s = armoured("", "hand: blade, offhand: board", "ann chop head, wait 8, bob defend");
    cr_assert_str_eq(spar_wind_up(s, 1).item, "board");
    cr_assert_str_eq(spar_wind_up(s, 1).aim, "high");
}

/* Each blow cripples whichever part it meets, and kills nobody. */
#define HEAVY "stats: {strength: 490}"

Test(duel_wounds, damage_comes_off_the_part_too_whose_health_is_a_share_of_the_maximum)
{
    spar *s = spar_script("", "health: 200", "ann chop head");
    cr_assert_eq(spar_fighter(s, SPAR_BOB)->part_health[0], 200 / 2 - 20);
    cr_assert_eq(spar_fighter(s, SPAR_BOB)->part_health[1], 200 * 45 / 100);
}

Test(duel_wounds, a_crippled_hand_drops_what_it_holds_and_cannot_be_used)
{
    spar *s = spar_script(HEAVY, "hand: sword", "ann chop right arm, wait 11, bob chop with right");
    cr_assert_str_eq(spar_own(s, FRAY_DUEL_DROP, 0)->duel.item, "sword");
    ASSERT_HAS(spar_refusal(s), "no use");
}

Test(duel_wounds, the_other_hand_can_pick_it_up_until_the_fighter_moves)
{
    const char *bob = "hand: sword";
    spar *s = spar_script(HEAVY, bob, "ann chop right arm, wait 11, bob equip sword, bob chop");
    cr_assert_str_eq(spar_wind_up(s, 1).item, "sword");
    s = spar_script(HEAVY, bob, "ann chop right arm, wait 11, bob retreat, bob equip sword");
    ASSERT_HAS(spar_refusal(s), "not carried");
}

Test(duel_wounds, a_blow_under_way_is_lost_with_its_arm)
{
    spar *s = spar_script(HEAVY, "hand: war_hammer", "bob crush, ann chop right arm");
    cr_assert_str_eq(spar_miss(s), "disabled");
    cr_assert_eq(spar_fighter(s, SPAR_ANN)->health, 1000);
}

Test(duel_wounds, so_is_a_shot_with_the_other_arm_and_a_jump_with_a_leg)
{
    spar *s =
        spar_script(HEAVY, "hand: longbow, inventory: [arrow]", "bob shoot, ann chop left arm");
    cr_assert_str_eq(spar_miss(s), "disabled");
    s = spar_script(HEAVY, "", "ann chop left leg, wait 8, bob jump");
    cr_assert_str_eq(spar_miss(s), "disabled");
    s = spar_script(HEAVY, "", "ann chop left leg, wait 8, bob duck");
    cr_assert_str_eq(spar_own(s, FRAY_DUEL_STANCE, 0)->duel.name, "duck");
}

Test(duel_wounds, one_whose_action_is_lost_gains_points_from_that_tick)
{
    spar *s = spar_script(HEAVY, "hand: war_hammer", "bob crush, ann chop right arm, bob rest");
    cr_assert_eq(spar_begun_at(s, 2), 20 + 10);
}

Test(duel_wounds, a_crippled_head_slows_the_very_next_turn)
{
    /* The blow lands at tick 20. At Wisdom 6, 100 points take 17 ticks, and 60 take 10. */
    spar *s = spar_script(HEAVY, "hand: war_hammer", "bob crush, ann chop head, bob rest");
    cr_assert_eq(spar_begun_at(s, 2), 60 + 17);
    s = spar_script(HEAVY, "", "ann chop head, bob approach, bob rest");
    cr_assert_eq(spar_begun_at(s, 2), 20 + 10);
}

Test(duel_wounds, a_crippled_leg_slows_steps_and_stops_jumps)
{
    int whole = spar_wind_up(spar_script("", "", "bob retreat"), 0).amount;
    spar *s = spar_script_in("tuning: {lame-time: 300}", HEAVY, "",
                             "ann chop left leg, wait 11, bob jump, bob retreat, bob duck");
    ASSERT_HAS(spar_refusal(s), "no jumping");
    cr_assert_eq(spar_wind_up(s, 1).amount, 3 * whole);
    cr_assert_str_eq(spar_wind_up(s, 2).name, "duck");
}

Test(duel_wounds, a_crippled_head_slows_the_turns)
{
    spar *s = spar_script(HEAVY, "", "ann chop head, wait 11, bob rest, bob rest");
    cr_assert_eq(spar_begun_at(s, 2) - spar_begun_at(s, 1), 10 + 17);
    s = spar_script_in("tuning: {dazed-wisdom: 20}", HEAVY, "",
                       "ann chop head, wait 11, bob rest, bob rest");
    cr_assert_eq(spar_begun_at(s, 2) - spar_begun_at(s, 1), 10 + 50);
}

Test(duel_wounds, a_bandage_brings_a_crippled_part_back_into_use)
{
    spar *s = spar_script(HEAVY, "inventory: [bandage]",
                          "ann chop left leg, wait 11, bob use bandage, bob jump");
    cr_assert_str_eq(spar_wind_up(s, 1).name, "jump");
}

Test(duel_wounds, an_object_is_destroyed_and_not_killed)
{
    spar *s = spar_script("", "alive: false, health: 20", "bob rest, ann chop");
    cr_assert_eq(spar_own(s, FRAY_DUEL_DESTROY, 0)->target, SPAR_BOB);
    cr_assert_null(spar_event(s, FRAY_EVENT_DEATH, 0));
    ASSERT_HAS(spar_refusal(s), "an object cannot act");
    s = spar_script("", "health: 20", "ann chop");
    cr_assert(spar_event(s, FRAY_EVENT_DEATH, 0) && !spar_own(s, FRAY_DUEL_DESTROY, 0));
}

Test(duel_wounds, a_bite_due_at_tick_12_from_a_rat_killed_at_10_never_lands_and_slash_is_refused)
{
    spar *s = spar_run(
        spar_load("content: {weapons: {teeth: {size: 19, weight: 0}}}\n"
                  "fighters:\n"
                  "- {name: hero, hand: dagger, at: [0, 0, 0], stats: {wisdom: 13}}\n"
                  "- {name: rat, body: rat, health: 5, at: [1, 0, 0], stats: {wisdom: 20}}\n"
                  "script: [rat bite hero, hero slash rat, hero slash, wait 10]"),
        1);
    cr_assert_eq(spar_begun_at(s, 0) + spar_wind_up(s, 0).amount, 12);
    cr_assert_eq(spar_event(s, FRAY_EVENT_DEATH, 0)->tick, 10);
    cr_assert_eq(spar_fighter(s, 0)->health, 100);
    ASSERT_HAS(spar_refusal(s), "nobody left");
}

Test(duel_wounds, the_dead_neither_act_nor_can_be_named_as_targets)
{
    ASSERT_HAS(spar_refusal(spar_script("", "health: 1", "ann chop, ann chop bob")), "is dead");
    ASSERT_HAS(spar_refusal(spar_script("", "health: 1", "ann chop, wait 11, bob rest")),
               "the dead");
}
