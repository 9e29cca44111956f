#include "sortie.h"

/* A test's figures are in arrays with one for each level, from 1. */
#define FOR_EACH_LEVEL(level, highest) for (int(level) = 1; (level) <= (highest); (level)++)

static sortie *wielding(const char *weapon, const char *enchantment, int level, sortie_plan plan)
{
    plan.row = sortie_text("%s %d", enchantment, level);
    plan.hero = sortie_text("hand: {item: %s, enchantments: {%s: %d}}, inventory: [arrow], %s",
                            weapon, enchantment, level, plan.hero ? plan.hero : "");
    return sortie_begin(plan);
}

#define WIELDING(weapon, enchantment, level, ...)                                                  \
    wielding(weapon, enchantment, level, (sortie_plan){__VA_ARGS__})

static const char *boots_with(const char *enchantment, int level)
{
    return sortie_text("armor: [{item: iron_boots, enchantments: {%s: %d}}]", enchantment, level);
}

/* ---- Swords ---- */

Test(tactics_enchantments, sharpness_adds_1_a_level_and_as_many_stacks_of_bleed)
{
    FOR_EACH_LEVEL(level, 5) {
        sortie *s = WIELDING("stone_sword", "sharpness", level, 0);
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost = %d; foe effect bleed = %d", 4 + level, level);
        sortie_forget(s);
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost = %d; foe effect bleed = %d", 4 + 2 * level, 2 * level);
    }
}

Test(tactics_enchantments, bleed_helps_anyones_attack_deals_nothing_itself_and_fades_by_1_a_round)
{
    sortie *s = SORTIE(.foe = "effects: {bleed: 3}", .others = "pet 5 5 team: hero");
    sortie_play(s, "end; pet attack foe");
    EXPECT(s, "foe effect bleed = 2; foe lost = 4");
}

Test(tactics_enchantments, smite_deals_2_a_level_to_the_undead_in_its_radius_and_slows_them)
{
    static const int radius[] = {2, 2, 3, 3, 4};
    FOR_EACH_LEVEL(level, 5) {
        int edge = 4 + radius[level - 1];
        sortie *s = WIELDING("stone_sword", "smite", level, .foe = "kind: skeleton",
                             .others = sortie_text("near %d 5 kind: skeleton; far %d 5 kind: "
                                                   "skeleton; living 4 4",
                                                   edge, edge + 1));
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost = %d; near lost = %d; far lost = 0; living lost = 0", 4 + 2 * level,
               2 * level);
        EXPECT(s, "foe speed = 1; near speed = 1; far speed = 2; living speed = 2");
    }
}

Test(tactics_enchantments, bane_poisons_and_slows_arthropods_and_no_others)
{
    static const int slowing[] = {1, 1, 2, 2, 3};
    FOR_EACH_LEVEL(level, 5) {
        sortie *s = WIELDING("stone_sword", "bane_of_arthropods", level, .foe = "kind: endermite",
                             .others = "plain 2 5");
        sortie_play(s, "attack foe; attack plain");
        EXPECT(s, "foe effect poison = %d for 3; foe speed = %d; plain effect poison = none",
               level + 1, 4 - slowing[level - 1]);
    }
}

Test(tactics_enchantments, banes_venom_passes_from_a_dying_arthropod_to_those_next_to_it)
{
    sortie *s =
        WIELDING("stone_sword", "bane_of_arthropods", 2, .foe = "kind: endermite, health: 8",
                 .others = "a 5 5 kind: endermite, health: 6; b 6 5 kind: endermite; plain 4 4");
    sortie_play(s, "attack foe; end");
    EXPECT(s,
           "foe died = 1; a lost poison = 4; b effect poison = none; plain effect poison = none");
    sortie_play(s, "end");
    EXPECT(s, "a died = 1; b lost poison = 8");
}

Test(tactics_enchantments, fire_aspect_burns_a_cone_of_rows_3_5_and_7_wide)
{
    FOR_EACH_LEVEL(level, 2) {
        sortie *s = WIELDING("stone_sword", "fire_aspect", level,
                             .others = "a 4 4; b 5 7; c 6 2; wide 4 7; deep 7 5; behind 2 5");
        sortie_play(s, "attack foe");
        EXPECT(s, "foe effect burning = %d for %d", level, level + 1);
        sortie_play(s, "end");
        EXPECT(s, "a lost = %d; b lost = %d; c lost = %d", level, level, level == 2 ? 2 : 0);
        EXPECT(s, "wide lost = 0; deep lost = 0; behind lost = 0");
    }
}

Test(tactics_enchantments, fire_aspects_burns_add_up_in_length_and_strength)
{
    sortie *s = WIELDING("stone_sword", "fire_aspect", 1, 0);
    sortie_play(s, "attack foe; attack foe");
    EXPECT(s, "foe effect burning = 2 for 4");
}

Test(tactics_enchantments, knockback_pushes_the_target_and_those_behind_by_its_level_and_1)
{
    FOR_EACH_LEVEL(level, 2) {
        sortie *s = WIELDING("stone_sword", "knockback", level, .others = "behind 5 5; beside 4 4");
        sortie_play(s, "attack foe");
        EXPECT(s, "foe at = %d 5; behind at = %d 5; beside at = 4 4", 5 + level, 6 + level);
        s = WIELDING("stone_sword", "knockback", level, .tiles = "wall 6 5");
        sortie_play(s, "attack foe");
        EXPECT(s, "foe at = 5 5; foe lost collision = %d", 2 * level);
    }
}

Test(tactics_enchantments, sweeping_edge_replaces_the_plain_sweep_and_hits_all_round_the_hero)
{
    static const int percent[] = {60, 75, 90};
    FOR_EACH_LEVEL(level, 3) {
        sortie *s = WIELDING("iron_sword", "sweeping_edge", level, .hero = "stats: {attack: 14}",
                             .others = "a 4 4; b 2 5; c 2 6; far 5 4");
        sortie_play(s, "attack foe");
        int swept = 20 * percent[level - 1] / 100;
        EXPECT(s, "foe lost = 20; b lost = %d; c lost = %d; a lost = %d; far lost = 0", swept,
               swept, swept);
        EXPECT(s, "%s", level == 3 ? "b at = 1 5; c at = 1 7" : "b at = 2 5; c at = 2 6");
    }
}

Test(tactics_enchantments, looting_adds_half_as_many_drops_again_for_each_level)
{
    FOR_EACH_LEVEL(level, 3) {
        sortie *s = WIELDING("stone_sword", "looting", level, .foe = "kind: ravager, health: 1");
        sortie_play(s, "attack foe");
        EXPECT(s, "item cooked_beef = %d", 2 + level);
    }
}

/* ---- Bows and crossbows ---- */

Test(tactics_enchantments, power_adds_damage_and_range)
{
    static const int damage[] = {1, 3, 5, 8, 11};
    static const int range[] = {1, 1, 2, 2, 3};
    FOR_EACH_LEVEL(level, 5) {
        int edge = 6 + range[level - 1];
        sortie *s = WIELDING("bow", "power", level, .foe = sortie_text("at: [%d, 5]", edge),
                             .others = sortie_text("far %d 6", edge));
        EXPECT_REFUSAL(s, "attack far", "out of range");
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost = %d", 7 + damage[level - 1]);
    }
}

Test(tactics_enchantments, flame_burns_3x3_for_1_for_2_turns)
{
    sortie *s = WIELDING("bow", "flame", 1, .others = "near 5 6; far 6 5");
    sortie_play(s, "attack foe; end; end; end");
    EXPECT(s, "foe lost burning = 2; near lost = 2; far lost = 0; hero lost = 0");
}

Test(tactics_enchantments, infinity_spends_no_arrow_but_needs_one)
{
    sortie *s = WIELDING("bow", "infinity", 1, 0);
    sortie_play(s, "attack foe; attack foe");
    EXPECT(s, "item arrow = 1");
    s = SORTIE(.hero = "hand: {item: bow, enchantments: {infinity: 1}}");
    EXPECT_REFUSAL(s, "attack foe", "out of ammunition");
}

Test(tactics_enchantments, punch_pushes_3x3_outwards_by_its_level_with_collisions)
{
    FOR_EACH_LEVEL(level, 2) {
        sortie *s = WIELDING("bow", "punch", level, .foe = "at: [6, 5]", .others = "a 6 4; b 6 6",
                             .tiles = "wall 6 7");
        sortie_play(s, "attack foe");
        EXPECT(s, "foe at = %d 5; a at = 6 %d; b lost = %d", 6 + level, 4 - level, 2 * level);
    }
}

Test(tactics_enchantments, quick_charge_takes_a_crossbow_down_to_1_ap_and_no_lower)
{
    FOR_EACH_LEVEL(level, 3) {
        sortie *s = WIELDING("crossbow", "quick_charge", level, 0);
        sortie_play(s, "attack foe");
        EXPECT(s, "ap = 2");
    }
}

Test(tactics_enchantments, multishot_adds_two_diagonal_bolts_at_half)
{
    sortie *s = WIELDING("crossbow", "multishot", 1, .others = "left 6 2; right 5 7; behind 6 8");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = 10; left lost = 5; right lost = 5; behind lost = 0");
}

Test(tactics_enchantments, piercing_adds_damage_targets_and_bleed)
{
    static const int bleed[] = {1, 1, 2, 3};
    FOR_EACH_LEVEL(level, 4) {
        sortie *s = WIELDING("crossbow", "piercing", level,
                             .others = "n1 5 5; n2 6 5; n3 7 5; n4 8 5; n5 9 5; n6 10 5");
        sortie_play(s, "attack foe");
        int half = (10 + level) / 2;
        EXPECT(s, "foe lost = %d; n1 lost = %d; n%d lost = %d; n%d lost = 0", 10 + level, half,
               1 + level, half, 2 + level);
        EXPECT(s, "foe effect bleed = %d; n1 effect bleed = %d", bleed[level - 1],
               bleed[level - 1]);
    }
}

/* ---- Maces ---- */

Test(tactics_enchantments, density_pulls_towards_the_impact_and_crushes_those_next_to_it)
{
    static const int pull[] = {1, 1, 2};
    static const int radius[] = {2, 3, 3};
    FOR_EACH_LEVEL(level, 3) {
        int edge = 5 + radius[level - 1];
        sortie *s =
            WIELDING("mace", "density", level,
                     .others = sortie_text("corner 5 4; drawn 4 %d; far 4 %d", edge, edge + 1));
        sortie_play(s, "attack foe");
        EXPECT(s, "drawn at = 4 %d; far at = 4 %d", edge - pull[level - 1], edge + 1);
        EXPECT(s, "corner at = 5 4; corner lost = %d; foe at = 5 5", 7 + level);
    }
}

Test(tactics_enchantments, breach_ignores_2_defence_a_level_and_then_takes_1_a_level_for_good)
{
    FOR_EACH_LEVEL(level, 4) {
        sortie *s = WIELDING("mace", "breach", level, .hero = "stats: {attack: 5}",
                             .foe = "stats: {defense: 10, steady: true}");
        sortie_play(s, "attack foe; end");
        EXPECT(s, "foe lost = %d; foe defense = %d", 10 + 2 * level, 10 - level);
        sortie_play(s, "attack foe; end");
        EXPECT(s, "foe defense = %d", 10 - 2 * level);
    }
}

Test(tactics_enchantments, wind_burst_adds_its_level_to_the_push_and_clears_the_heros_sides)
{
    FOR_EACH_LEVEL(level, 3) {
        sortie *s = WIELDING("mace", "wind_burst", level, .others = "side 4 6; behind 2 4");
        sortie_play(s, "attack foe");
        EXPECT(s, "foe at = %d 5; side at = 4 %d; behind at = %d %d", 5 + level, 7 + level,
               most(0, 2 - level), most(2, 4 - level));
    }
}

Test(tactics_enchantments, wind_burst_strengthens_the_next_mace_hit)
{
    FOR_EACH_LEVEL(level, 3) {
        sortie *s = WIELDING("mace", "wind_burst", level, .foe = "stats: {steady: true}");
        sortie_play(s, "attack foe; equip fist; attack foe; end; equip mace; attack foe");
        EXPECT(s, "foe lost = %d", 15 + 1 + 15 + 1 + level);
    }
}

Test(tactics_enchantments, density_with_wind_burst_pushes_once)
{
    sortie *s = SORTIE(.hero = "hand: {item: mace, enchantments: {density: 1, wind_burst: 1}}");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe at = 6 5");
}

/* ---- Tridents ---- */

Test(tactics_enchantments, impaling_adds_damage_and_bleed)
{
    static const int damage[] = {1, 2, 5, 8, 10};
    static const int bleed[] = {1, 1, 2, 2, 3};
    FOR_EACH_LEVEL(level, 5) {
        sortie *s = WIELDING("trident", "impaling", level, 0);
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost = %d; foe effect bleed = %d", 8 + damage[level - 1], bleed[level - 1]);
    }
}

Test(tactics_enchantments, channeling_strikes_when_thrown_and_chains_1_3_or_5_times_at_half)
{
    static const int bolt[] = {3, 6, 10};
    FOR_EACH_LEVEL(level, 3) {
        sortie *s =
            WIELDING("trident", "channeling", level, .foe = "at: [5, 5]",
                     .others = "n1 6 5; n2 7 5; n3 8 5; n4 9 5; n5 10 5; n6 11 5; near 2 4");
        sortie_play(s, "attack foe; attack near");
        EXPECT(s, "foe lost = %d; n%d lost = %d; n%d lost = 0; near lost = 8", 8 + bolt[level - 1],
               2 * level - 1, bolt[level - 1] / 2, 2 * level);
    }
}

Test(tactics_enchantments, lightning_seeks_out_the_soaked_and_does_double_to_them)
{
    sortie *s = WIELDING("trident", "channeling", 1, .foe = "at: [5, 5], effects: {soaked: 1}",
                         .others = "dry 6 5; wet 5 7 effects: {soaked: 1}");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost lightning = 6; wet lost = 3; dry lost = 0");
}

Test(tactics_enchantments, loyalty_ricochets_once_a_level_for_half)
{
    FOR_EACH_LEVEL(level, 3) {
        sortie *s = WIELDING("trident", "loyalty", level, .foe = "at: [5, 5]",
                             .others = "n1 7 5; n2 9 5; n3 11 5; n4 11 7");
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost = 8; n%d lost = 4; n%d lost = 0; item trident = 1", level, level + 1);
    }
}

Test(tactics_enchantments, riptide_dashes_through_enemies_for_2_ap_in_place_of_a_throw)
{
    FOR_EACH_LEVEL(level, 3) {
        sortie *s = WIELDING("trident", "riptide", level, .foe = "at: [7, 5]",
                             .others = "between 5 5 stats: {steady: true}");
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost = %d; between lost = %d; foe at = %d 5; hero at = 7 5; ap = 1",
               8 + 3 * level, 8 + 3 * level, 8 + level);
    }
}

/* ---- Armour ---- */

Test(tactics_enchantments, protection_is_summed_over_the_pieces_and_then_halved)
{
    FOR_EACH_LEVEL(level, 4) {
        const char *keys = sortie_text("enchantments: {protection: %d}", level);
        EXPECT(SORTIE_FOR(keys, sortie_suit("leather", keys)), "ac = %d", 7 + 2 * level);
        EXPECT(SORTIE_FOR(keys, boots_with("protection", level)), "ac = %d", 2 + level / 2);
    }
}

Test(tactics_enchantments, fire_protection_stops_a_quarter_of_fire_damage_a_level)
{
    FOR_EACH_LEVEL(level, 4) {
        sortie *s = SORTIE(.hero = boots_with("fire_protection", level), .others = "plain 2 5",
                           .foe = "kind: ghast, stats: {attack: 8}");
        sortie_play(s, "foe attack hero; plain attack hero");
        EXPECT(s, "hero lost shot = %d; hero lost melee = 2", 8 - 2 * level);
    }
}

Test(tactics_enchantments, thorns_always_returns_15_25_or_35_percent)
{
    FOR_EACH_LEVEL(level, 3) {
        sortie *s = SORTIE(.hero = sortie_text("health: 50, %s", boots_with("thorns", level)),
                           .foe = "stats: {attack: 20}");
        EXPECT_RATE(s, "foe attack hero", sortie_text("foe lost = %d", 1 + 2 * level), 100);
    }
}

Test(tactics_enchantments, feather_falling_stops_knockback_and_the_attacker_recoils)
{
    FOR_EACH_LEVEL(level, 4) {
        sortie *s = SORTIE(.hero = boots_with("feather_falling", level), .foe = "kind: husk");
        sortie_play(s, "foe attack hero");
        EXPECT(s, "hero at = 3 5; foe at = %d 5", 4 + level);
    }
}
