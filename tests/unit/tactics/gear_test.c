/* Armour sets, trims and trim materials. */
#include "sortie.h"

#include <string.h>

static const char *in_suit(const char *material, const char *keys)
{
    return sortie_text("%s, %s", sortie_suit(material, ""), keys);
}

static const char *in_trim(const char *pattern, const char *keys)
{
    return sortie_text("%s, %s", sortie_motley(sortie_text("trim: %s", pattern)), keys);
}

Test(tactics_sets, each_adds_to_its_damage_type_once)
{
    static const struct {
        const char *name, *weapon;
        int dealt;
    } sets[] = {
        {"leather", "fist", 1 + 2},          {"chainmail", "stone_sword", 4 + 2},
        {"iron", "stone_axe", 6 + 2},        {"golden", "iron_hoe", 2 + 2},
        {"diamond", "stick", 2 + 2 + 1},     {"diamond", "fist", 1 + 1},
        {"copper", "crossbow", 10 + 2},      {"netherite", "fist", 1 + 3},
        {"netherite", "stone_sword", 4 + 3}, {"netherite", "stone_axe", 6 + 3},
        {"netherite", "stick", 2 + 3},       {"netherite", "trident", 8 + 3},
        {"netherite", "iron_hoe", 2 + 3},    {"netherite", "iron_shovel", 4 + 3},
        {"netherite", "crossbow", 10 + 3},
    };
    FOR_EACH_ROW(row, sets) {
        sortie *s = SORTIE_FOR(
            row->name, in_suit(row->name, sortie_text("hand: %s, stats: {critical-percent: -100}",
                                                      row->weapon)));
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost %s = %d", row->weapon, row->dealt);
    }
}

static const char four_weaklings[] =
    "a 2 4 health: 1; b 2 5 health: 1; c 2 6 health: 1; d 3 4 health: 1";

Test(tactics_sets, brawler_gains_30_percent_a_kill_for_3_kills_until_a_turn_has_none)
{
    sortie *s = SORTIE(.hero = in_suit("leather", "hand: crossbow, stats: {ap: 20}, inventory: "
                                                  "[fire_coral]"),
                       .others = four_weaklings);
    sortie_play(s, "attack b; attack foe");
    EXPECT(s, "foe lost = 13");
    sortie_play(s,
                "equip fire_coral; attack a; attack c; attack d; equip crossbow; end; attack foe");
    EXPECT(s, "foe lost = %d", 13 + 19);
    sortie_play(s, "end; attack foe");
    EXPECT(s, "foe lost = %d", 13 + 19 + 10);
}

Test(tactics_sets, rogue_is_a_tile_faster_and_attacks_for_1_ap_less_but_never_0)
{
    sortie *s = SORTIE(.hero = in_suit("chainmail", "hand: iron_axe"));
    sortie_play(s, "attack foe; equip fist; attack foe");
    EXPECT(s, "hero moves = 4; ap = 1");
}

Test(tactics_sets, guard_cannot_be_pushed)
{
    sortie *s = SORTIE(.hero = sortie_suit("iron", ""), .kind = "husk");
    sortie_play(s, "end");
    EXPECT(s, "hero lost = 3; hero at = 3 5");
}

Test(tactics_sets, gambler_has_3_luck_and_an_emerald_for_each_kill)
{
    sortie *s = SORTIE(.hero = sortie_suit("golden", ""), .others = four_weaklings);
    cr_expect_eq(sortie_chance(s, "attack foe", "critical"), 15);
    sortie_play(s, "attack a; attack b");
    EXPECT(s, "emeralds = 2");
}

Test(tactics_sets, juggernaut_is_immune_to_fire)
{
    sortie *s = SORTIE(.hero = in_suit("netherite", "effects: {burning: 1}"), .foe = "kind: blaze",
                       .tiles = "lava 3 4");
    sortie_play(s, "move 3 4; foe attack hero; end");
    EXPECT(s, "hero lost = 0");
}

Test(tactics_sets, aquatic_needs_only_the_helmet_and_swims_heals_and_reaches_further_on_water)
{
    sortie *s =
        SORTIE(.hero = "armor: [turtle_helmet], hand: tube_coral, health: 5, max-health: 20",
               .tiles = "deep_water 2 5");
    sortie_play(s, "move 2 5; attack foe; end; move 3 3");
    EXPECT(s, "ac = 2; foe lost = 6; hero health = 6");
    EXPECT_REFUSAL(s, "attack foe", "out of range");
}

Test(tactics_sets, a_turtle_helmet_displaces_another_set)
{
    EXPECT(SORTIE(.hero = "armor: [turtle_helmet, iron_chestplate, iron_leggings, iron_boots]"),
           "ac = 13; hero stat steady = 0; hero stat swims = 1");
}

Test(tactics_sets, marksman_ricochets_65_percent_of_shots_for_75_percent_to_the_nearest_within_2)
{
    sortie *s = SORTIE(.hero = in_suit("copper", "hand: crossbow"), .others = "far 4 3; near 4 6");
    EXPECT_RATE(s, "attack foe", "near lost = 9; far lost = 0", 65);
    sortie_play(s, "equip fist");
    cr_expect_eq(sortie_chance(s, "attack foe", "ricochet"), 0);
}

/* ---- Trims, by the piece ---- */

/* `fact` is at `base` with no trim, and rises by `per_piece`. */
typedef struct piece_bonus {
    const char *name, *weapon, *commands, *fact;
    int base, per_piece;
} piece_bonus;

static void expect_for_each_piece(const char *key, const piece_bonus *row)
{
    static const char *const pieces[] = {"iron_helmet", "iron_chestplate", "golden_leggings",
                                         "iron_boots"};
    for (int count = 1; count <= ARMOR_PIECES; count++) {
        const char *armor = "";
        for (int i = 0; i < ARMOR_PIECES; i++)
            armor = sortie_text("%s{item: %s, %s: %s}, ", armor, pieces[i], key,
                                i < count ? row->name : "~");
        sortie *s = SORTIE_FOR(row->name,
                               sortie_text("armor: [%s], hand: %s, health: 1, max-health: 20, "
                                           "stats: {critical-percent: -100}",
                                           armor, row->weapon),
                               .others = "rex 5 5 kind: wolf, team: hero");
        sortie_play(s, "%s", row->commands);
        bool rallies = count == ARMOR_PIECES && strcmp(row->name, "raiser") == 0;
        EXPECT(s, "%s = %d", row->fact, row->base + count * row->per_piece + rallies);
    }
}

Test(tactics_trims, each_pattern_gives_its_bonus_for_every_piece)
{
    static const piece_bonus patterns[] = {
        {"sentry", "crossbow", "attack foe", "foe lost", 10, 1},
        {"dune", "stick", "attack foe", "foe lost", 2, 1},
        {"coast", "trident", "attack foe", "foe lost", 8, 1},
        {"wild", "fist", "", "ap", 3, 1},
        {"ward", "fist", "", "ac", 12, 1},
        {"eye", "fist", "", "hero stat range", 0, 1},
        {"vex", "fist", "", "hero stat armor-penetration", 0, 1},
        {"tide", "fist", "end", "hero health", 1, 1},
        {"snout", "stone_axe", "attack foe", "foe lost", 6, 1},
        {"rib", "iron_hoe", "attack foe", "foe lost", 2, 1},
        {"spire", "fist", "", "hero stat luck", 0, 1},
        {"wayfinder", "fist", "", "hero moves", 3, 1},
        {"shaper", "fist", "", "ac", 12, 1},
        {"silence", "fist", "", "hero stat stealth", 0, 1},
        {"raiser", "fist", "", "rex stat attack", 3, 1},
        {"host", "fist", "", "hero max-health", 20, 2},
        {"flow", "fist", "", "hero moves", 3, 1},
        {"bolt", "stone_sword", "attack foe", "foe lost", 4, 1},
    };
    FOR_EACH_ROW(row, patterns)
        expect_for_each_piece("trim", row);
}

Test(tactics_trims, each_material_gives_its_bonus_for_every_piece)
{
    static const piece_bonus materials[] = {
        {"iron", "fist", "", "ac", 12, 1},
        {"copper", "fist", "", "hero moves", 3, 1},
        {"gold", "fist", "", "hero stat luck", 0, 1},
        {"lapis", "iron_hoe", "attack foe", "foe lost", 2, 1},
        {"emerald", "fist", "", "ap", 3, 1},
        {"diamond", "fist", "attack foe", "foe lost", 1, 1},
        {"netherite", "fist", "", "hero stat armor-penetration", 0, 1},
        {"redstone", "crossbow", "attack foe", "foe lost", 10, 1},
        {"amethyst", "fist", "end", "hero health", 1, 1},
        {"quartz", "fist", "", "hero max-health", 20, 2},
        {"resin", "fist", "rex attack foe", "foe lost", 3, 1},
    };
    FOR_EACH_ROW(row, materials)
        expect_for_each_piece("material", row);
}

Test(tactics_trims, a_pattern_and_a_material_add_up)
{
    EXPECT(SORTIE(.hero = "armor: [{item: iron_boots, trim: {pattern: wild, material: emerald}}]"),
           "ap = 5");
}

Test(tactics_trims, attack_range_lengthens_a_blow_and_penetration_cancels_defence)
{
    sortie *s = SORTIE(.hero = "armor: [{item: iron_boots, trim: eye, material: netherite}], "
                               "stats: {attack: 19}",
                       .foe = "at: [5, 5], stats: {defense: 4}");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = 17");
}

Test(tactics_trims, with_stealth_an_unprovoked_enemy_further_than_7_less_the_bonus_waits)
{
    sortie *s = SORTIE(.hero = "armor: [{item: iron_boots, trim: silence}], hand: crossbow",
                       .foe = "at: [10, 5], bot: NORMAL",
                       .others = "near 3 11 bot: NORMAL; boss 10 0 kind: dune_sexton, bot: NORMAL");
    sortie_play(s, "end");
    EXPECT(s, "foe skipped unaware = 1; near skipped = 0; boss skipped = 0");
    sortie_play(s, "attack foe; end");
    EXPECT(s, "foe at = 8 5");
}

/* ---- One pattern on all four ---- */

Test(tactics_full_trims, three_pieces_of_a_pattern_are_not_enough)
{
    EXPECT(SORTIE(.hero = "armor: [{item: iron_helmet, trim: vex}, {item: iron_boots, trim: vex}, "
                          "{item: iron_leggings, trim: vex}, {item: iron_chestplate, trim: eye}]"),
           "hero stat evasion-percent = 0");
}

Test(tactics_full_trims, overwatch_counters_a_shot_and_not_a_blow)
{
    sortie *s = SORTIE(.hero = in_trim("sentry", "hand: stone_sword"),
                       .others = "archer 3 2 kind: pillager");
    sortie_play(s, "foe attack hero; archer attack hero");
    EXPECT(s, "archer lost = 4; foe lost = 0");
}

Test(tactics_full_trims, sandstorm_takes_1_speed_from_enemies_within_2)
{
    sortie *s = SORTIE(.hero = in_trim("dune", ""), .foe = "at: [5, 5], bot: NORMAL",
                       .others = "far 3 2 bot: NORMAL", .tiles = "obstacle 4 5");
    sortie_play(s, "end");
    cr_expect_eq(steps_between(sortie_unit(s, "foe")->at, tile_at(5, 5)), 1);
    EXPECT(s, "far at = 3 4");
}

Test(tactics_full_trims, tidal_heals_1_a_turn_in_water)
{
    sortie *s = SORTIE(.hero = in_trim("coast", "health: 5, max-health: 20"), .tiles = "water 3 4");
    sortie_play(s, "end; move 3 4; end; end");
    EXPECT(s, "hero health = 7");
}

Test(tactics_full_trims, feral_multiplies_by_1_point_3_for_each_kill_until_a_turn_has_none)
{
    sortie *s = SORTIE(.hero = in_trim("wild", "stats: {attack: 19}"), .others = four_weaklings);
    sortie_play(s, "attack a; attack b; attack c; attack d; attack foe");
    EXPECT(s, "foe lost = 57");
    sortie_play(s, "end; end; attack foe");
    EXPECT(s, "foe lost = 77");
}

Test(tactics_full_trims, fortress_halves_damage_in_a_turn_with_no_move)
{
    sortie *s = SORTIE(.hero = in_trim("ward", ""), .foe = "stats: {attack: 6}, bot: NORMAL");
    sortie_play(s, "end");
    EXPECT(s, "hero lost = 3");
    sortie_play(s, "move 3 4; end");
    EXPECT(s, "hero lost = 9");
}

Test(tactics_full_trims, eagle_eye_gives_shots_and_not_blows_30_percent_criticals)
{
    sortie *s = SORTIE(.hero = in_trim("eye", "hand: crossbow"));
    cr_expect_eq(sortie_chance(s, "attack foe", "critical"), 30);
    sortie_play(s, "equip fist");
    cr_expect_eq(sortie_chance(s, "attack foe", "critical"), 0);
}

Test(tactics_full_trims, ethereal_dodges_a_fifth_of_blows)
{
    EXPECT_RATE(SORTIE(.hero = in_trim("vex", "")), "foe attack hero",
                "hero dodged evasion = 1; hero lost = 0", 20);
}

Test(tactics_full_trims, oceans_blessing_heals_in_full_below_a_quarter_once_even_after_milk)
{
    sortie *s =
        SORTIE(.hero = in_trim("tide", "inventory: [milk_bucket]"), .foe = "stats: {attack: 15}",
               .others = "a 2 5 stats: {attack: 1}; b 3 4 stats: {attack: 19}");
    sortie_play(s, "foe attack hero");
    EXPECT(s, "hero health = 5");
    sortie_play(s, "a attack hero");
    EXPECT(s, "hero health = 20");
    sortie_play(s, "use milk_bucket; b attack hero");
    EXPECT(s, "hero health = 1");
}

Test(tactics_full_trims, brute_force_splashes_melee_on_those_next_to_the_target)
{
    sortie *s = SORTIE(.hero = in_trim("snout", "hand: bamboo, inventory: [crossbow]"),
                       .others = "a 4 4; b 5 6; far 4 7");
    sortie_play(s, "attack foe; equip crossbow; attack foe");
    EXPECT(s, "a lost = 2; b lost = 2; far lost = 0");
}

Test(tactics_full_trims, infernal_adds_3_to_every_fire_attack)
{
    sortie *s = SORTIE(.hero = in_trim("rib", "stats: {ap: 9}, hand: blaze_rod, inventory: "
                                              "[fire_charge, flint_and_steel, stick, {item: "
                                              "stone_sword, enchantments: {fire_aspect: 1}}]"));
    sortie_play(s, "attack foe; use fire_charge foe; use flint_and_steel foe; use stick foe; "
                   "use stone_sword foe");
    EXPECT(s, "foe lost blaze_rod = 11; foe lost fire_charge = 7; foe lost flint_and_steel = 5; "
              "foe lost stone_sword = 7; foe lost stick = 2");
}

Test(tactics_full_trims, fortunes_peak_doubles_emeralds)
{
    sortie *s = SORTIE(.hero = in_trim("spire", ""), .foe = "health: 1");
    sortie_play(s, "attack foe");
    EXPECT(s, "emeralds = 2");
}

Test(tactics_full_trims, pathfinder_crosses_obstacles_but_does_not_stop_on_them)
{
    sortie *s = SORTIE(.hero = in_trim("wayfinder", ""), .tiles = "obstacle 3 4; wall 3 3");
    EXPECT_REFUSAL(s, "move 3 4", "that tile is blocked");
    sortie_play(s, "move 3 2");
    EXPECT(s, "hero moves = 4");
}

Test(tactics_full_trims, earthshatter_deals_2_round_the_end_of_a_move_of_3)
{
    sortie *s = SORTIE(.hero = in_trim("shaper", ""), .others = "a 3 1; b 4 2; far 5 2");
    sortie_play(s, "move 3 2; end; move 3 4");
    EXPECT(s, "a lost = 2; b lost = 2; far lost = 0; foe lost = 0");
}

Test(tactics_full_trims, phantom_keeps_enemies_from_acting_for_2_turns_even_against_allies)
{
    sortie *s =
        SORTIE(.hero = in_trim("silence", ""), .kind = "dummy", .others = "pet 5 5 team: hero");
    EXPECT(s, "hero effect invisibility = 1 for 2");
    sortie_play(s, "attack foe; end; end");
    EXPECT(s, "foe attacked = 0");
    sortie_play(s, "end");
    EXPECT(s, "hero lost = 2");
}

Test(tactics_full_trims, rally_gives_allies_2_speed_and_1_attack)
{
    EXPECT(SORTIE(.hero = in_trim("raiser", ""), .others = "rex 0 0 kind: wolf, team: hero"),
           "rex speed = 5; rex stat attack = %d; foe speed = 2", 3 + 4 + 1);
}

Test(tactics_full_trims, symbiote_heals_1_for_each_kill)
{
    sortie *s = SORTIE(.hero = in_trim("host", "health: 5"), .others = four_weaklings);
    sortie_play(s, "attack a; attack b; attack foe");
    EXPECT(s, "hero health = 7");
}

Test(tactics_full_trims, current_refunds_1_ap_for_a_kill)
{
    sortie *s = SORTIE(.hero = in_trim("flow", "hand: iron_axe"), .others = four_weaklings);
    sortie_play(s, "attack a");
    EXPECT(s, "ap = 2");
}

Test(tactics_full_trims, thunderstrike_stuns_on_a_critical_and_only_then)
{
    sortie *s = SORTIE(.hero = in_trim("bolt", "stats: {critical-percent: 40}"));
    EXPECT_RATE(s, "attack foe", "foe lost = 2; foe effect stun = 1 for 1", 40);
    EXPECT_RATE(s, "attack foe", "foe effect stun = none", 60);
}
