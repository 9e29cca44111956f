#include "sortie.h"

static const char no_criticals[] = "stats: {critical-percent: -100}";

/* A durability of 0 never wears. */
static const struct weapon_row {
    const char *name;
    int attack, ap, range, durability;
    const char *type;
} weapons[] = {
    {"fist", 1, 1, 1, 0, "physical"},
    {"wooden_sword", 3, 1, 1, 59, "slashing"},
    {"stone_sword", 4, 1, 1, 131, "slashing"},
    {"iron_sword", 6, 1, 1, 250, "slashing"},
    {"golden_sword", 9, 1, 1, 32, "slashing"},
    {"diamond_sword", 8, 1, 1, 1561, "slashing"},
    {"netherite_sword", 10, 1, 1, 2031, "slashing"},
    {"wooden_axe", 4, 2, 1, 59, "cleaving"},
    {"stone_axe", 6, 2, 1, 131, "cleaving"},
    {"iron_axe", 8, 2, 1, 250, "cleaving"},
    {"golden_axe", 11, 2, 1, 32, "cleaving"},
    {"diamond_axe", 10, 2, 1, 1561, "cleaving"},
    {"netherite_axe", 12, 2, 1, 2031, "cleaving"},
    {"bow", 7, 1, 3, 384, "ranged"},
    {"crossbow", 10, 2, 15, 465, "ranged"},
    {"trident", 8, 1, 5, 250, "water"},
    {"mace", 15, 2, 1, 500, "blunt"},
    {"stick", 2, 1, 1, 0, "blunt"},
    {"bamboo", 4, 1, 1, 0, "blunt"},
    {"blaze_rod", 8, 1, 1, 0, "blunt"},
    {"breeze_rod", 8, 1, 1, 0, "blunt"},
    {"tube_coral", 3, 1, 1, 0, "water"},
    {"brain_coral", 5, 1, 1, 0, "water"},
    {"bubble_coral", 3, 1, 1, 0, "water"},
    {"fire_coral", 7, 1, 1, 0, "water"},
    {"horn_coral", 6, 1, 1, 0, "water"},
    {"dead_coral", 2, 1, 1, 0, "water"},
    {"dead_brain_coral", 2, 1, 1, 0, "water"},
    {"coral_fan", 1, 1, 1, 0, "water"},
    {"fire_coral_fan", 1, 1, 1, 0, "water"},
    {"wooden_hoe", 1, 1, 1, 59, "special"},
    {"stone_hoe", 1, 1, 1, 131, "special"},
    {"iron_hoe", 2, 1, 1, 250, "special"},
    {"golden_hoe", 2, 1, 1, 32, "special"},
    {"diamond_hoe", 3, 1, 1, 1561, "special"},
    {"netherite_hoe", 3, 1, 1, 2031, "special"},
    {"wooden_shovel", 2, 1, 1, 59, "pet"},
    {"stone_shovel", 3, 1, 1, 131, "pet"},
    {"iron_shovel", 4, 1, 1, 250, "pet"},
    {"golden_shovel", 3, 1, 1, 32, "pet"},
    {"diamond_shovel", 5, 1, 1, 1561, "pet"},
    {"netherite_shovel", 6, 1, 1, 2031, "pet"},
};

Test(tactics_weapons, each_has_its_attack_and_ap_cost)
{
    FOR_EACH_ROW(row, weapons) {
        sortie *s = SORTIE_FOR(
            row->name, sortie_text("hand: %s, inventory: [arrow], %s", row->name, no_criticals));
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost = %d; ap = %d", row->attack, 3 - row->ap);
    }
}

Test(tactics_weapons, each_reaches_as_far_as_its_range_and_no_further)
{
    FOR_EACH_ROW(row, weapons) {
        sortie *s = SORTIE_FOR(
            row->name, sortie_text("at: [0, 5], hand: %s, inventory: [arrow]", row->name),
            sortie_text("at: [%d, 5]", row->range),
            .others = row->range < 15 ? sortie_text("beyond 0 %d", 6 + row->range) : NULL);
        if (row->range < 15)
            EXPECT_REFUSAL(s, "attack beyond", "out of range");
        sortie_play(s, "attack foe");
        EXPECT(s, "hero attacked = 1");
    }
}

Test(tactics_weapons, each_takes_the_bonus_of_its_damage_type)
{
    FOR_EACH_ROW(row, weapons) {
        sortie *s = SORTIE_FOR(row->name, sortie_text("hand: %s, inventory: [arrow], stats: "
                                                      "{critical-percent: -100, %s-damage: 20}",
                                                      row->name, row->type));
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost = %d", row->attack + 20);
    }
}

Test(tactics_weapons, each_has_its_durability_and_an_attack_costs_10_of_it)
{
    FOR_EACH_ROW(row, weapons) {
        if (row->durability == 0)
            continue;
        sortie *s = SORTIE_FOR(row->name, sortie_text("hand: {item: %s, durability: 30}, "
                                                      "inventory: [arrow]",
                                                      row->name));
        sortie_play(s, "attack foe");
        EXPECT(s, "wear %s = %d", row->name, row->durability - 20);
    }
}

Test(tactics_weapons, one_that_breaks_lands_its_last_blow_and_leaves_the_fist)
{
    sortie *s = SORTIE(.hero = "hand: golden_sword");
    sortie_play(s, "attack foe; attack foe; attack foe; end; attack foe; attack foe");
    EXPECT(s, "foe lost golden_sword = 36; foe lost fist = 1; item golden_sword = 0");
}

Test(tactics_weapons, the_heros_melee_reaches_diagonals_and_an_enemys_does_not)
{
    sortie *s = SORTIE(.foe = "at: [4, 4]");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = 1");
    EXPECT_REFUSAL(s, "foe attack hero", "out of reach");
}

Test(tactics_weapons, only_iron_diamond_and_netherite_swords_sweep_one_neighbour_for_half)
{
    static const struct {
        const char *name;
        int swept;
    } swords[] = {{"wooden_sword", 0}, {"stone_sword", 0},   {"golden_sword", 0},
                  {"iron_sword", 3},   {"diamond_sword", 4}, {"netherite_sword", 5}};
    FOR_EACH_ROW(row, swords) {
        sortie *s = SORTIE_FOR(row->name, sortie_text("hand: %s, %s", row->name, no_criticals),
                               .others = "a 4 4; b 5 6; pet 4 6 team: hero");
        sortie_play(s, "attack foe");
        EXPECT(s, "a lost = %d; b lost = 0; pet lost = 0", row->swept);
    }
}

Test(tactics_weapons, a_diamond_sword_doubles_3_blows_in_10)
{
    sortie *s = SORTIE(.hero = "hand: diamond_sword");
    cr_expect_eq(sortie_chance(s, "attack foe", "critical"), 30);
    EXPECT_RATE(s, "attack foe", "foe lost = 16", 30);
}

Test(tactics_weapons, a_netherite_sword_triples_on_health_that_was_below_30_percent)
{
    sortie *s = SORTIE(.hero = "hand: netherite_sword", .foe = "health: 60, max-health: 200");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe health = 50");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe health = 20");
}

Test(tactics_weapons, every_axe_makes_its_target_skip_its_next_turn)
{
    static const char *const tiers[] = {"wooden", "stone",   "iron",
                                        "golden", "diamond", "netherite"};
    FOR_EACH_ROW(tier, tiers) {
        sortie *s = SORTIE_FOR(*tier, sortie_text("hand: %s_axe", *tier), "bot: NORMAL");
        sortie_play(s, "attack foe; end; attack foe; end");
        EXPECT(s, "foe skipped stunned = 2; hero lost = 0");
        sortie_play(s, "end");
        EXPECT(s, "hero lost = 2");
    }
}

Test(tactics_weapons, a_bow_spends_an_arrow_and_needs_one)
{
    sortie *s = SORTIE(.hero = "hand: bow, inventory: [{item: arrow, count: 2}]");
    sortie_play(s, "attack foe; attack foe");
    EXPECT(s, "item arrow = 0; foe lost = 14");
    EXPECT_REFUSAL(s, "attack foe", "out of ammunition");
}

Test(tactics_weapons, a_bows_range_is_counted_in_steps)
{
    sortie *s =
        SORTIE(.hero = "hand: bow, inventory: [arrow]", .foe = "at: [5, 4]", .others = "far 5 7");
    EXPECT_REFUSAL(s, "attack far", "out of range");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = 7");
}

Test(tactics_weapons, a_crossbow_shoots_only_along_a_row_or_column)
{
    sortie *s = SORTIE(.hero = "hand: crossbow", .foe = "at: [5, 7]");
    EXPECT_REFUSAL(s, "attack foe", "not in the same row or column");
}

Test(tactics_weapons, a_bolt_hits_the_first_in_its_line_and_then_a_second_for_half)
{
    sortie *s = SORTIE(.hero = "hand: crossbow", .foe = "at: [6, 5]", .others = "a 9 5; b 11 5");
    sortie_play(s, "attack b");
    EXPECT(s, "foe lost = 10; a lost = 5; b lost = 0");
}

Test(tactics_weapons, an_obstacle_stops_a_bolt)
{
    sortie *s = SORTIE(.hero = "hand: crossbow", .others = "a 9 5", .tiles = "obstacle 7 5");
    sortie_play(s, "attack foe");
    EXPECT(s, "a lost = 0");
}

Test(tactics_weapons, a_trident_is_thrown_along_8_lines_for_2_ap_and_returns)
{
    sortie *s = SORTIE(.hero = "hand: trident", .foe = "at: [8, 10]", .others = "askew 5 6");
    EXPECT_REFUSAL(s, "attack askew", "not in a straight or diagonal line");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = 8; ap = 1; item trident = 1");
}

Test(tactics_weapons, a_mace_deals_half_over_3x3_and_pushes_everyone_a_tile)
{
    sortie *s = SORTIE(.hero = "hand: mace", .others = "side 4 4; corner 5 6; outside 4 7");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = 15; side lost = 7; corner lost = 7; outside lost = 0; hero lost = 0");
    EXPECT(s, "foe at = 5 5; side at = 4 3; corner at = 6 7; hero at = 3 5");
}

Test(tactics_weapons, a_mace_throws_up_3_blocks_of_debris_that_stay)
{
    sortie *s = SORTIE(.hero = "hand: mace");
    sortie_play(s, "attack foe; end; end; end; end; end; end");
    EXPECT(s, "tiles debris = 3");
}

Test(tactics_weapons, debris_never_walls_anyone_in)
{
    sortie *s = sortie_of("{rules: tactics, arena: {rows: ['.......']}, script: [hero attack foe], "
                          "fighters: [{name: hero, at: [2, 0], hand: mace}, "
                          "{name: foe, kind: dummy, at: [3, 0]}]}");
    sortie_run(s);
    EXPECT(s, "foe lost = 15; tiles debris = 0");
}

Test(tactics_weapons, rods_and_corals_leave_their_marks)
{
    static const struct {
        const char *name, *foe, *result;
    } marks[] = {
        {"blaze_rod", "", "foe effect burning = 1 for 3"},
        {"breeze_rod", "", "foe at = 5 5"},
        {"tube_coral", "", "foe effect soaked = 1 for 1"},
        {"bubble_coral", "", "foe at = 5 5"},
        {"fire_coral", "effects: {burning: 1}", "foe lost = 10"},
        {"horn_coral", "stats: {defense: 3}", "foe lost = 6"},
        {"horn_coral", "stats: {defense: 4}", "foe lost = 5"},
        {"dead_coral", "", "foe effect weakness = 1 for 1; foe stat attack = 0"},
        {"coral_fan", "", "near lost = 1"},
    };
    FOR_EACH_ROW(row, marks) {
        sortie *s = SORTIE_FOR(row->name, sortie_text("hand: %s", row->name), row->foe,
                               .others = "near 5 4");
        sortie_play(s, "attack foe");
        EXPECT(s, "%s", row->result);
    }
}

Test(tactics_weapons, brain_coral_confuses_4_times_in_10)
{
    EXPECT_RATE(SORTIE(.hero = "hand: brain_coral"), "attack foe", "foe effect confusion = 1 for 1",
                40);
}
