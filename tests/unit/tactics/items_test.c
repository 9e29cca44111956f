/* Food, potions, horns, throwables and special items. */
#include "sortie.h"

static const char *carrying(const char *items)
{
    return sortie_text("inventory: [%s], health: 1, max-health: 40", items);
}

Test(tactics_food, each_restores_its_health_for_1_ap_and_is_eaten)
{
    static const struct {
        const char *name;
        int health;
    } foods[] = {
        {"golden_apple", 8},
        {"rabbit_stew", 6},
        {"cooked_beef", 5},
        {"cooked_porkchop", 5},
        {"cooked_mutton", 4},
        {"cooked_salmon", 4},
        {"pumpkin_pie", 4},
        {"golden_carrot", 4},
        {"suspicious_stew", 4},
        {"mushroom_stew", 4},
        {"beetroot_soup", 4},
        {"bread", 3},
        {"cooked_chicken", 3},
        {"cooked_cod", 3},
        {"baked_potato", 3},
        {"honey_bottle", 3},
        {"cooked_rabbit", 3},
        {"apple", 2},
        {"carrot", 2},
        {"chorus_fruit", 2},
        {"rotten_flesh", 2},
        {"cookie", 1},
        {"melon_slice", 1},
        {"sweet_berries", 1},
        {"glow_berries", 1},
        {"dried_kelp", 1},
        {"beetroot", 1},
        {"spider_eye", 1},
        {"enchanted_golden_apple", 39},
    };
    FOR_EACH_ROW(row, foods) {
        sortie *s = SORTIE_FOR(row->name, carrying(row->name));
        sortie_play(s, "use %s", row->name);
        EXPECT(s, "hero health = %d; ap = 2; item %s = 0", 1 + row->health, row->name);
    }
}

Test(tactics_food, healing_stops_at_the_maximum)
{
    sortie *s = SORTIE(.hero = "inventory: [bread], health: 19, max-health: 20");
    sortie_play(s, "use bread");
    EXPECT(s, "hero health = 20");
}

Test(tactics_food, golden_apples_give_absorption_and_the_enchanted_one_more)
{
    sortie *s = SORTIE(.hero = carrying("golden_apple, enchanted_golden_apple"));
    sortie_play(s, "use golden_apple");
    EXPECT(s, "hero absorption = 4");
    sortie_play(s, "use enchanted_golden_apple");
    EXPECT(s, "hero absorption = 16; hero effect resistance = 1 for 5; "
              "hero effect regeneration = 1 for 3");
}

/* ---- Potions ---- */

Test(tactics_potions, each_lasts_its_turns_for_1_ap_and_an_extended_one_twice_that)
{
    static const struct {
        const char *name;
        int turns;
    } potions[] = {
        {"speed", 5},           {"strength", 5},     {"resistance", 5},      {"regeneration", 3},
        {"fire_resistance", 4}, {"invisibility", 4}, {"water_breathing", 4}, {"luck", 4},
        {"slow_falling", 4},    {"haste", 4},        {"poison", 3},          {"slowness", 3},
        {"weakness", 3},        {"wither", 3}};
    FOR_EACH_ROW(row, potions) {
        const char *name = row->name;
        sortie *s =
            SORTIE_FOR(name, sortie_text("inventory: [%s_potion, extended_%s_potion]", name, name));
        sortie_play(s, "use %s_potion", name);
        cr_expect_eq(s->b.state->hero.ap_spent, 1, "%s", name);
        for (int left = row->turns; left > 0; left--) {
            EXPECT(s, "hero effect %s = 1 for %d", name, left);
            sortie_play(s, "end");
        }
        EXPECT(s, "hero effect %s = none", name);
        sortie_play(s, "use extended_%s_potion", name);
        EXPECT(s, "hero effect %s = 1 for %d", name, 2 * row->turns);
    }
}

Test(tactics_potions, healing_gives_4_a_level_at_once_and_harming_takes_3)
{
    sortie *s = SORTIE(.hero = carrying("healing_potion, strong_healing_potion, "
                                        "splash_strong_harming_potion"),
                       .foe = "at: [6, 5], stats: {defense: 9}");
    sortie_play(s, "use healing_potion; use strong_healing_potion; use harming_potion foe");
    EXPECT(s, "hero health = 13; foe lost = 6");
}

Test(tactics_potions, a_splash_reaches_4_tiles_and_wets_everyone_in_3x3)
{
    sortie *s = SORTIE(.hero = "inventory: [{item: splash_slowness_potion, count: 2}]",
                       .foe = "at: [7, 5]", .others = "corner 8 6; far 9 5; pet 6 4 team: hero");
    EXPECT_REFUSAL(s, "use splash_slowness_potion 8 5", "out of range");
    sortie_play(s, "use splash_slowness_potion foe");
    EXPECT(s,
           "foe speed = 1; corner speed = 1; pet speed = 1; far speed = 2; hero speed = 3; ap = 2");
    sortie_play(s, "use splash_slowness_potion 4 4");
    EXPECT(s, "hero speed = 2");
}

Test(tactics_potions, a_harming_splash_provokes_and_earns_its_kill)
{
    sortie *s =
        SORTIE(.hero = sortie_text("inventory: [splash_harming_potion], %s",
                                   sortie_motley("trim: flow")),
               .foe = "at: [6, 5], health: 1", .others = "wild 7 5 kind: wolf, bot: NORMAL");
    sortie_play(s, "use splash_harming_potion foe");
    EXPECT(s, "ap = 3");
    sortie_play(s, "end");
    EXPECT(s, "wild attacked = 1");
}

Test(tactics_potions, no_effect_on_the_hero_lasts_over_10_turns)
{
    sortie *s = SORTIE(.hero = "inventory: [extended_speed_potion], affinity: {special: 1}");
    sortie_play(s, "use speed_potion");
    EXPECT(s, "hero effect speed = 1 for 10");
}

/* ---- Horns ---- */

Test(tactics_horns, each_has_its_cost_and_effect_and_can_be_played_again)
{
    static const struct {
        const char *name;
        int ap;
        const char *result;
    } horns[] = {
        {"ponder", 1, "ac = 2; hero effect fortified = 1 for 3"},
        {"sing", 1, "hero stat regen = 2; hero effect regeneration = 1 for 3"},
        {"seek", 2, "hero stat attack = 3; hero effect strength = 1 for 3"},
        {"feel", 1, "hero moves = 5; hero effect speed = 1 for 3"},
        {"admire", 2, "foe stat attack = 0; far effect weakness = 1 for 2; pet stat attack = 2"},
        {"call", 2, "foe speed = 1; far effect slowness = 1 for 2; hero speed = 3"},
        {"yearn", 3,
         "foe effect poison = 1 for 3; far effect poison = 1 for 3; pet effect poison = none"},
        {"dream", 2, "hero effect fire_resistance = 1 for 4"},
    };
    FOR_EACH_ROW(row, horns) {
        sortie *s = SORTIE_FOR(
            row->name, sortie_text("inventory: [{item: goat_horn, instrument: %s}]", row->name),
            .others = "far 11 11; pet 2 5 team: hero");
        sortie_play(s, "use %s_goat_horn", row->name);
        EXPECT(s, "%s; ap = %d; item %s_goat_horn = 1", row->result, 3 - row->ap, row->name);
    }
}

Test(tactics_horns, playing_one_again_stacks_up_to_amplifier_3_and_keeps_the_longer_time)
{
    sortie *s = SORTIE(.hero = "inventory: [feel_goat_horn], effects: {speed: {turns: 6}}");
    sortie_play(s, "use feel");
    EXPECT(s, "hero effect speed = 2 for 6");
    sortie_play(s, "end; end; end; end; use feel; use feel; use feel");
    EXPECT(s, "hero effect speed = 4 for 3");
}

Test(tactics_horns, special_affinity_strengthens_and_lengthens_horns_and_potions_alike)
{
    static const struct {
        int points, level, extra_turns;
    } table[] = {{0, 1, 0}, {1, 1, 1}, {2, 1, 1}, {3, 2, 1}, {4, 2, 1}, {5, 2, 2}, {9, 4, 3}};
    FOR_EACH_ROW(row, table) {
        sortie *s = SORTIE_FOR(sortie_text("%d points", row->points),
                               sortie_text("inventory: [seek_goat_horn, speed_potion], "
                                           "affinity: {special: %d}",
                                           row->points));
        sortie_play(s, "use seek; use speed_potion");
        EXPECT(s, "hero effect strength = %d for %d; hero effect speed = %d for %d", row->level,
               3 + row->extra_turns, row->level, 5 + row->extra_turns);
    }
}

Test(tactics_horns, a_wild_goat_drops_one_a_tenth_of_the_time)
{
    sortie *s = SORTIE(.foe = "kind: goat, health: 1");
    EXPECT_RATE(s, "attack foe", "items = 1", 10);
    EXPECT_RATE(s, "attack foe", "item yearn_goat_horn = 1", 10.0 / 8);
}

/* ---- Throwables and special items ---- */

Test(tactics_items, each_has_its_cost_and_effect_and_is_spent)
{
    static const struct {
        const char *name, *target;
        int ap;
        const char *result;
    } items[] = {
        {"snowball", "foe", 1, "foe at = 6 5; foe lost = 0"},
        {"egg", "foe", 1, "foe lost = 1"},
        {"ender_pearl", "7 5", 1, "hero at = 7 5; hero lost = 2; hero moves = 3"},
        {"fire_charge", "foe", 1, "foe lost = 4; foe effect burning = 1 for 3"},
        {"wind_charge", "foe", 1, "foe lost = 1; foe at = 8 5"},
        {"cobweb", "foe", 1, "foe effect stun = 1 for 1; foe lost = 0"},
        {"bell", "", 2,
         "foe effect stun = 1 for 1; far effect stun = none; pet effect stun = none"},
        {"anvil", "foe", 1, "foe lost = 5"},
        {"powder_snow_bucket", "foe", 1, "foe lost = 1; foe effect stun = 1 for 1"},
        {"jukebox", "", 2, "pet speed = 3; foe speed = 2"},
        {"tnt", "foe", 1, "foe lost = 0"},
        {"lava_bucket", "foe", 1, "tile 5 5 = lava; foe lost = 3"},
        {"water_bucket", "3 4", 1, "tile 3 4 = water"},
        {"honey_block", "4 5", 1, "tile 4 5 = honey"},
        {"campfire", "3 4", 1, "tile 3 4 = campfire"},
        {"scaffolding", "3 4", 1, "tile 3 4 = scaffolding"},
        {"banner", "3 4", 1, "tile 3 4 = banner"},
        {"milk_bucket", "", 1, "hero lost = 0"},
        {"totem_of_undying", "", 1, "hero absorption = 8"},
    };
    FOR_EACH_ROW(row, items) {
        sortie *s = SORTIE_FOR(row->name, sortie_text("inventory: [%s]", row->name), "at: [5, 5]",
                               .others = "far 3 8; pet 2 5 team: hero");
        sortie_play(s, "use %s %s", row->name, row->target);
        EXPECT(s, "%s; ap = %d; item %s = 0", row->result, 3 - row->ap, row->name);
    }
}

Test(tactics_items, a_throw_reaches_4_steps_and_needs_an_enemy)
{
    sortie *s = SORTIE(.hero = "inventory: [egg]", .foe = "at: [6, 4]",
                       .others = "far 6 7; pet 2 5 team: hero");
    EXPECT_REFUSAL(s, "use egg far", "out of range");
    EXPECT_REFUSAL(s, "use egg pet", "there is no enemy there");
    EXPECT_REFUSAL(s, "use egg", "that needs a target");
    sortie_play(s, "use egg foe");
}

Test(tactics_items, tnt_goes_off_as_the_round_ends_for_8_5_and_3)
{
    sortie *s = SORTIE(.hero = "inventory: [tnt]", .foe = "at: [7, 5]",
                       .others = "side 8 5; corner 6 6 team: hero; far 9 5");
    sortie_play(s, "use tnt 7 5; end; end");
    EXPECT(s, "foe lost = 8; side lost = 5; corner lost = 3; far lost = 0; hero lost = 0");
}

Test(tactics_items, tnt_deals_the_hero_6_4_and_2)
{
    static const struct {
        const char *at;
        int lost;
    } blasts[] = {{"3 5", 6}, {"3 4", 4}, {"2 4", 2}, {"3 3", 0}};
    FOR_EACH_ROW(row, blasts) {
        sortie *s = SORTIE_FOR(row->at, "inventory: [tnt]");
        sortie_play(s, "use tnt %s; end", row->at);
        EXPECT(s, "hero lost = %d", row->lost);
    }
}

Test(tactics_items, an_ender_pearl_needs_a_free_tile)
{
    sortie *s = SORTIE(.hero = "inventory: [ender_pearl]", .tiles = "void 3 3; obstacle 2 5");
    EXPECT_REFUSAL(s, "use ender_pearl foe", "that tile is blocked");
    EXPECT_REFUSAL(s, "use ender_pearl 3 3", "that tile is blocked");
    EXPECT_REFUSAL(s, "use ender_pearl 2 5", "that tile is blocked");
}

Test(tactics_items, flint_and_steel_deals_2_and_burns_a_neighbour)
{
    sortie *s = SORTIE(.hero = "inventory: [flint_and_steel]", .others = "far 3 3");
    EXPECT_REFUSAL(s, "use flint_and_steel far", "out of range");
    sortie_play(s, "use flint_and_steel foe");
    EXPECT(s, "foe lost = 2; foe effect burning = 1 for 3; ap = 2; item flint_and_steel = 1");
}

Test(tactics_items, milk_clears_good_effects_and_bad)
{
    sortie *s =
        SORTIE(.hero =
                   "inventory: [milk_bucket], effects: {poison: 1, strength: 2, absorption: 1}");
    sortie_play(s, "use milk_bucket");
    EXPECT(s, "hero effect poison = none; hero effect strength = none; hero absorption = 0");
}

Test(tactics_items, a_totem_that_is_used_heals_in_full_with_regeneration_and_absorption)
{
    sortie *s = SORTIE(.hero = carrying("totem_of_undying"));
    sortie_play(s, "use totem_of_undying");
    EXPECT(s, "hero health = 40; hero effect regeneration = 1 for 3; hero absorption = 8");
}

Test(tactics_items, a_totem_in_the_pack_does_not_save)
{
    sortie *s = SORTIE(.hero = carrying("totem_of_undying"));
    sortie_play(s, "foe attack hero");
    EXPECT(s, "outcome = lost");
}

Test(tactics_items, a_fishing_rod_takes_3_ap_and_water_next_to_the_hero)
{
    sortie *s = SORTIE(.hero = "inventory: [fishing_rod, water_bucket]", .tiles = "water 3 3");
    EXPECT_REFUSAL(s, "use fishing_rod 3 3", "out of range");
    EXPECT_REFUSAL(s, "use fishing_rod 3 4", "there is no water there");
    sortie_play(s, "use water_bucket 3 4; end; use fishing_rod 3 4");
    EXPECT(s, "ap = 0; items = 2");
}

Test(tactics_items, a_catch_is_common_useful_good_or_rare_at_50_25_15_and_10_percent)
{
    sortie *s = SORTIE(.hero = "inventory: [fishing_rod]", .tiles = "water 3 4",
                       .content = "loot: {common_catch: [bone], useful_catch: [egg], "
                                  "good_catch: [bow], rare_catch: [mace]}");
    EXPECT_RATE(s, "use fishing_rod", "item bone = 1", 50);
    EXPECT_RATE(s, "use fishing_rod", "item egg = 1", 25);
    EXPECT_RATE(s, "use fishing_rod", "item bow = 1", 15);
    EXPECT_RATE(s, "use fishing_rod", "item mace = 1", 10);
}

Test(tactics_items, poured_lava_deals_3_a_turn)
{
    sortie *s = SORTIE(.hero = "inventory: [lava_bucket]");
    sortie_play(s, "use lava_bucket foe; end; end");
    EXPECT(s, "foe lost lava = 9");
}

Test(tactics_items, a_campfire_heals_the_heros_side_1_a_turn_beside_it)
{
    sortie *s = SORTIE(.hero = carrying("campfire"), .foe = "health: 1, max-health: 9",
                       .others = "pet 2 4 team: hero, health: 1, max-health: 9");
    sortie_play(s, "use campfire 3 4; end; end; move 3 6; end");
    EXPECT(s, "hero health = 3; pet health = 4; foe health = 1");
}

Test(tactics_items, honey_ends_an_enemys_move_and_not_the_heros)
{
    sortie *s = SORTIE(.hero = "inventory: [honey_block]", .foe = "at: [7, 5], stats: {speed: 4}");
    sortie_play(s, "use honey_block 6 5; foe move 6 5");
    EXPECT(s, "foe at = 6 5; foe moves = 0");
    s = SORTIE(.tiles = "honey 3 4");
    sortie_play(s, "move 3 2");
    EXPECT(s, "hero at = 3 2");
}

Test(tactics_items, a_banner_gives_2_defence_within_2_tiles_to_the_heros_side)
{
    sortie *s = SORTIE(.hero = "inventory: [red_banner]",
                       .others = "pet 5 4 team: hero; far 5 3 team: hero");
    sortie_play(s, "use banner 3 4");
    EXPECT(s, "ac = 2; pet defense = 2; far defense = 0; foe defense = 0");
    cr_expect_str_eq(color_names[s->b.state->board.cells[tile_index(tile_at(3, 4))].color], "red");
    sortie_play(s, "move 3 7");
    EXPECT(s, "ac = 0");
}

Test(tactics_items, a_banner_grows_with_special_affinity)
{
    sortie *s = SORTIE(.hero = "inventory: [banner], affinity: {special: 6}");
    sortie_play(s, "use banner");
    EXPECT(s, "ac = 4");
}

Test(tactics_items, a_banner_is_credited_with_the_dodges_that_it_adds)
{
    sortie *s = SORTIE(.hero = "stats: {ac: 9}", .tiles = "banner 3 4", .dodges = true);
    EXPECT_RATE(s, "foe attack hero", "hero dodged armor = 1", 23);
    EXPECT_RATE(s, "foe attack hero", "hero dodged banner = 1", 36 - 23);
}

Test(tactics_items, scaffolding_gives_1_range_from_its_own_tile)
{
    sortie *s = SORTIE(.hero = "hand: bow, inventory: [scaffolding, arrow]", .foe = "at: [6, 3]");
    sortie_play(s, "use scaffolding 3 4; move 2 3");
    EXPECT_REFUSAL(s, "attack foe", "out of range");
    sortie_play(s, "end; move 3 4; attack foe");
    EXPECT(s, "foe lost = 7");
}

Test(tactics_items, every_pickaxe_breaks_an_obstacle_or_debris_for_1_ap_but_no_wall)
{
    static const char *const tiers[] = {"wooden", "stone",   "iron",
                                        "golden", "diamond", "netherite"};
    FOR_EACH_ROW(tier, tiers) {
        sortie *s = SORTIE_FOR(*tier, sortie_text("inventory: [%s_pickaxe]", *tier),
                               .tiles = "obstacle 3 4; debris 2 5; wall 3 6");
        EXPECT_REFUSAL(s, "use pickaxe 3 6", "there is nothing there that it can break");
        sortie_play(s, "use pickaxe 3 4; use pickaxe");
        EXPECT(s, "tile 3 4 = floor; tile 2 5 = floor; ap = 1");
    }
}

Test(tactics_items, an_attack_on_an_obstacle_with_a_pickaxe_in_hand_mines_it)
{
    sortie *s = SORTIE(.hero = "hand: pickaxe", .tiles = "debris 3 4");
    sortie_play(s, "attack 3 4");
    EXPECT(s, "tile 3 4 = floor; ap = 2");
}
