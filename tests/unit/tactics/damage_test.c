/* Defence, Armor Class, the shield, and the order in which damage is worked out. */
#include "sortie.h"

#include "tactics/unit.h"

Test(tactics_damage, each_point_of_defence_stops_5_percent_up_to_60_rounding_down_to_at_least_1)
{
    static const struct {
        int raw, defense, dealt;
    } cases[] = {{6, 4, 4},   {20, 0, 20}, {20, 1, 19}, {20, 7, 13},
                 {20, 12, 8}, {20, 30, 8}, {1, 12, 1},  {-5, 0, 1}};
    FOR_EACH_ROW(row, cases) {
        sortie *s = SORTIE_FOR(sortie_text("raw %d against %d", row->raw, row->defense),
                               sortie_text("stats: {attack: %d}", row->raw - 1),
                               sortie_text("stats: {defense: %d}", row->defense));
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost = %d", row->dealt);
    }
}

Test(tactics_damage, raw_damage_sums_weapon_stats_set_type_and_enchantment)
{
    sortie *s =
        SORTIE(.hero = sortie_text("hand: {item: stone_sword, enchantments: {sharpness: 2}}, "
                                   "effects: {strength: 1}, stats: {melee-power: 1}, %s",
                                   sortie_suit("netherite", "")));
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = %d", 4 + 2 + 3 + 1 + 2 + 1);
}

Test(tactics_damage, a_critical_comes_before_the_matchup_and_that_before_defence)
{
    sortie *s = SORTIE(.hero = "hand: wooden_sword, stats: {critical-percent: 100}",
                       .foe = "kind: witch, stats: {defense: 3}");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = %d", 3 * 2 * 150 / 100 * 85 / 100);
}

Test(tactics_damage, a_weakness_adds_half_and_a_resistance_halves)
{
    static const struct {
        const char *kind, *weapon;
        int dealt;
    } matchups[] = {
        {"zombie", "bamboo", 6},     {"zombie", "stone_axe", 9},   {"skeleton", "bamboo", 6},
        {"skeleton", "crossbow", 5}, {"spider", "stone_axe", 9},   {"spider", "bamboo", 2},
        {"creeper", "crossbow", 15}, {"creeper", "iron_sword", 3}, {"blaze", "trident", 12},
    };
    FOR_EACH_ROW(row, matchups) {
        sortie *s = SORTIE_FOR(row->kind, sortie_text("hand: %s", row->weapon),
                               sortie_text("kind: %s", row->kind));
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost = %d", row->dealt);
    }
}

Test(tactics_damage, a_splash_is_half_of_the_figure_before_defence_less_its_own_victims)
{
    sortie *s = SORTIE(.hero = "hand: netherite_sword", .foe = "stats: {defense: 12}",
                       .others = "a 4 4 stats: {defense: 4}");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = 4; a lost = 4");
}

Test(tactics_damage, damage_over_time_ignores_defence)
{
    sortie *s = SORTIE(.foe = "stats: {defense: 12}, effects: {poison: 1}");
    sortie_play(s, "end");
    EXPECT(s, "foe lost = 6");
}

Test(tactics_damage, with_no_source_of_criticals_there_are_none_and_nothing_is_rolled)
{
    sortie *s = SORTIE(.hero = "hand: iron_sword");
    uint64_t dice = s->b.state->dice.state;
    sortie_play(s, "attack foe");
    cr_expect_eq(s->b.state->dice.state, dice);
}

Test(tactics_damage, luck_from_every_source_is_summed_into_one_roll_at_5_percent_a_point)
{
    sortie *s = SORTIE(.hero = sortie_text("hand: diamond_sword, stats: {luck: 1}, "
                                           "effects: {luck: 1}, %s",
                                           sortie_suit("golden", "")));
    cr_expect_eq(sortie_chance(s, "attack foe", "critical"), 30 + 5 * (1 + 1 + 3));
}

Test(tactics_damage, luck_adds_2_percent_a_point_to_a_weapons_chances)
{
    sortie *s = SORTIE(.hero = "hand: brain_coral, stats: {luck: 4}");
    cr_expect_eq(sortie_chance(s, "attack foe", "confusion"), 48);
}

/* ---- Blows on the hero ---- */

Test(tactics_armor, the_chance_to_dodge_follows_the_table)
{
    static const struct {
        int edge, percent;
    } table[] = {{-5, 3}, {0, 3},  {1, 3},  {2, 3},   {3, 6},   {4, 9},   {5, 13}, {6, 18},
                 {7, 23}, {8, 29}, {9, 36}, {10, 43}, {11, 51}, {12, 60}, {30, 60}};
    FOR_EACH_ROW(row, table) {
        sortie *s = SORTIE_FOR(sortie_text("an edge of %d", row->edge),
                               sortie_text("stats: {armor-class: %d}", 8 + row->edge),
                               "stats: {attack: 8}", .dodges = true);
        cr_expect_eq(dodge_percent(&s->b.content->rules, 8 + row->edge, 8), row->percent,
                     "an edge of %d", row->edge);
        EXPECT_RATE(s, "foe attack hero", "hero dodged armor = 1; hero lost = 0", row->percent);
    }
}

Test(tactics_armor, a_blow_that_lands_is_not_lessened_by_armor_class)
{
    sortie *s = SORTIE(.hero = sortie_suit("diamond", ""), .foe = "stats: {attack: 9}");
    sortie_play(s, "foe attack hero");
    EXPECT(s, "hero lost = 9");
}

Test(tactics_armor, each_piece_counts_by_its_materials_base_and_a_set_adds_its_bonus)
{
    static const struct {
        const char *name;
        int base, pieces, set_bonus;
    } materials[] = {{"leather", 2, 7, 0},   {"chainmail", 3, 11, 0}, {"golden", 3, 11, 0},
                     {"iron", 4, 13, 2},     {"copper", 4, 13, 0},    {"diamond", 6, 19, 3},
                     {"netherite", 7, 23, 4}};
    static const char *const places[] = {"helmet", "chestplate", "leggings", "boots"};
    FOR_EACH_ROW(row, materials) {
        const int each[] = {(row->base + 1) / 2, row->base + 1, row->base, (row->base + 1) / 2};
        for (size_t i = 0; i < COUNT_OF(places); i++)
            EXPECT(SORTIE_FOR(row->name, sortie_text("armor: [%s_%s]", row->name, places[i])),
                   "ac = %d", each[i]);
        EXPECT(SORTIE_FOR(row->name, sortie_suit(row->name, "")), "ac = %d",
               row->pieces + row->set_bonus);
    }
}

Test(tactics_armor, mixed_pieces_are_summed_and_earn_no_set)
{
    EXPECT(SORTIE(.hero = "armor: [iron_helmet, diamond_chestplate, leather_leggings, iron_boots]"),
           "ac = %d; hero stat steady = 0", 2 + 7 + 2 + 2);
}

Test(tactics_armor, defence_adds_to_armor_class_and_resistance_does_not)
{
    EXPECT(SORTIE(.hero = "stats: {defense: 3}, effects: {resistance: 2}"), "ac = 3");
}

Test(tactics_armor, a_shield_adds_1_and_blocks_a_quarter_of_blows_for_1_durability)
{
    sortie *s = SORTIE(.hero = "offhand: shield");
    EXPECT(s, "ac = 1");
    EXPECT_RATE(s, "foe attack hero", "hero blocked = 1; hero lost = 0; wear shield = 1", 25);
}

Test(tactics_armor, a_shield_does_nothing_from_the_pack)
{
    EXPECT(SORTIE(.hero = "inventory: [shield]"), "ac = 0; hero stat block-percent = 0");
}

Test(tactics_armor, a_shield_has_336_durability_and_its_bonus_goes_when_it_breaks)
{
    sortie *s =
        SORTIE(.hero = "offhand: {item: shield, durability: 1}, stats: {block-percent: 75}");
    EXPECT(s, "wear shield = 335");
    sortie_play(s, "foe attack hero");
    EXPECT(s, "hero blocked = 1; item shield = 0; ac = 0");
}

Test(tactics_armor, ethereal_and_the_shield_are_rolled_on_top_of_the_60_percent_cap)
{
    sortie *s =
        SORTIE(.hero = sortie_text("offhand: shield, %s", sortie_suit("diamond", "trim: vex")),
               .dodges = true);
    EXPECT_RATE(s, "foe attack hero", "hero lost = 2", 100 * 0.4 * 0.8 * 0.75);
}

Test(tactics_armor, resistance_comes_before_fortress_and_absorption_before_health)
{
    sortie *s = SORTIE(.hero = sortie_text("effects: {resistance: 1, absorption: 1}, %s",
                                           sortie_motley("trim: ward")),
                       .foe = "stats: {attack: 14}");
    sortie_play(s, "foe attack hero");
    EXPECT(s, "hero lost = 6; hero absorption = 0; hero health = 18");
}

Test(tactics_armor, hazards_skip_dodge_shield_and_resistance)
{
    sortie *s = SORTIE(.hero = "effects: {resistance: 2}, offhand: shield, stats: {ac: 50}",
                       .tiles = "lava 3 4", .dodges = true);
    EXPECT_RATE(s, "move 3 4", "hero lost = 3", 100);
}

/* ---- Affinities ---- */

Test(tactics_affinities, a_point_adds_3_damage_and_a_chance)
{
    static const struct {
        const char *type, *weapon, *roll;
        int attack, percent_at_2;
    } affinities[] = {
        {"slashing", "stone_sword", "extra-sweep", 4, 20},
        {"cleaving", "stone_axe", "break-armor", 6, 11},
        {"blunt", "stick", "stun", 2, 11},
        {"water", "trident", "soaked", 8, 11},
        {"ranged", "crossbow", "lucky-ricochet", 10, 10},
        {"special", "iron_hoe", "free-attack", 2, 6},
        {"pet", "iron_shovel", "", 4, 0},
        {"physical", "fist", "", 1, 0},
    };
    FOR_EACH_ROW(row, affinities) {
        sortie *s = SORTIE_FOR(row->type,
                               sortie_text("hand: %s, affinity: {%s: 2}", row->weapon, row->type),
                               .others = "a 4 4");
        cr_expect_eq(sortie_chance(s, "attack foe", row->roll), row->percent_at_2, "%s", row->type);
        sortie_play(s, "attack foe");
        EXPECT(s, "foe lost = %d", row->attack + 6);
    }
}

Test(tactics_affinities, each_chance_does_what_it_names)
{
    static const struct {
        const char *type, *weapon, *result;
        int percent;
    } chances[] = {
        {"slashing", "stone_sword", "a lost = 17", 60},
        {"cleaving", "stone_axe", "foe defense = 3", 35},
        {"blunt", "stick", "foe effect stun = 1 for 1", 35},
        {"water", "trident", "foe effect soaked = 1 for 1; foe at = 5 5", 35},
        {"ranged", "crossbow", "a lost = 20", 50},
        {"special", "iron_hoe", "ap = 3", 30},
    };
    FOR_EACH_ROW(row, chances)
        EXPECT_RATE(SORTIE_FOR(row->type,
                               sortie_text("hand: %s, affinity: {%s: 10}", row->weapon, row->type),
                               "stats: {defense: 5}", .others = "a 4 4"),
                    "attack foe", row->result, row->percent);
}

Test(tactics_affinities, physical_counters_a_blow_3_percent_of_the_time_for_each_point)
{
    EXPECT_RATE(SORTIE(.hero = "affinity: {physical: 10}"), "foe attack hero", "foe lost = 31", 30);
}

Test(tactics_affinities, pet_gives_allies_3_health_and_3_damage_and_the_party_a_place)
{
    sortie *s =
        SORTIE(.hero = "affinity: {pet: 1}", .others = "rex 5 5 kind: wolf, team: hero, health: ~");
    sortie_play(s, "rex attack foe");
    EXPECT(s, "rex health = 11; foe lost = 6; hero stat party-size = 2");
}

Test(tactics_affinities, one_does_nothing_for_a_weapon_of_another_type)
{
    sortie *s = SORTIE(.hero = "hand: stone_sword, affinity: {blunt: 20}");
    EXPECT_RATE(s, "attack foe", "foe lost = 4; foe effect stun = none", 100);
}
