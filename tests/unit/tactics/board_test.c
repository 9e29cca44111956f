/* Tiles, sight, paths and knockback. */
#include "sortie.h"

Test(tactics_tiles, obstacles_deep_water_and_void_cannot_be_walked_on)
{
    static const char *const tiles[] = {"obstacle", "wall", "debris", "deep_water", "void"};
    FOR_EACH_ROW(name, tiles) {
        sortie *s = SORTIE_FOR(*name, .tiles = sortie_text("%s 3 4", *name));
        EXPECT_REFUSAL(s, "move 3 4", "that tile is blocked");
        EXPECT_REFUSAL(s, "move 3 3", "too far");
    }
}

Test(tactics_tiles, water_soaks_a_walker_for_a_turn_and_a_pushed_enemy_for_2)
{
    sortie *s = SORTIE(.hero = "hand: breeze_rod", .tiles = "water 3 4; water 5 5");
    sortie_play(s, "attack foe; move 3 4");
    EXPECT(s, "hero effect soaked = 1 for 1; foe effect soaked = 1 for 2");
}

Test(tactics_tiles, lava_deals_3_and_fire_2_on_entry_and_each_turn)
{
    sortie *s = SORTIE(.tiles = "lava 3 4; fire 3 3");
    sortie_play(s, "move 3 4; end; move 3 3; end; end");
    EXPECT(s, "hero lost lava = 6; hero lost fire = 6");
}

Test(tactics_tiles, fire_spreads_through_grass_a_tile_a_round_and_burns_out)
{
    sortie *s = SORTIE(.tiles = "fire 0 0; tall_grass 1 0; tall_grass 2 0; tall_grass 4 0");
    sortie_play(s, "end");
    EXPECT(s, "tile 1 0 = fire; tile 2 0 = tall_grass; tile 0 1 = floor");
    sortie_play(s, "end; end; end; end");
    EXPECT(s, "tile 2 0 = floor; tile 4 0 = tall_grass");
}

Test(tactics_tiles, powder_snow_doubles_each_turn_and_starts_again_after_leaving)
{
    sortie *s = SORTIE(.tiles = "powder_snow 3 5");
    sortie_play(s, "end; end; end");
    EXPECT(s, "hero lost = 7");
    sortie_play(s, "move 3 4; move 3 5; end");
    EXPECT(s, "hero lost = 8");
}

Test(tactics_tiles, leather_boots_keep_off_powder_snow)
{
    sortie *s = SORTIE(.hero = "armor: [leather_boots]", .tiles = "powder_snow 3 5");
    sortie_play(s, "end");
    EXPECT(s, "hero lost = 0");
}

Test(tactics_tiles, tall_grass_hides_its_occupant_from_all_but_neighbours)
{
    sortie *s = SORTIE(.hero = "hand: crossbow", .foe = "at: [5, 5], kind: pillager",
                       .tiles = "tall_grass 5 5; tall_grass 3 5");
    EXPECT_REFUSAL(s, "attack foe", "the target cannot be seen");
    EXPECT_REFUSAL(s, "foe attack hero", "out of reach");
    sortie_play(s, "move 4 5; attack foe");
    EXPECT(s, "foe lost = 10");
}

Test(tactics_tiles, cutting_tall_grass_costs_1_ap_with_any_weapon)
{
    sortie *s = SORTIE(.hero = "hand: mace", .tiles = "tall_grass 3 4; tall_grass 3 3");
    EXPECT_REFUSAL(s, "attack 3 3", "too far away to cut down");
    sortie_play(s, "attack 3 4");
    EXPECT(s, "tile 3 4 = floor; ap = 2");
}

Test(tactics_tiles, a_web_ends_the_move_and_can_be_left_next_turn)
{
    sortie *s = SORTIE(.tiles = "web 3 4");
    EXPECT_REFUSAL(s, "move 3 3", "too far");
    sortie_play(s, "move 3 4");
    EXPECT(s, "hero moves = 0");
    sortie_play(s, "end; move 3 1");
}

/* ---- Sight ---- */

Test(tactics_sight, only_obstacles_block_it)
{
    static const struct {
        const char *tiles, *others, *answer;
    } lines[] = {{"obstacle 4 5", "", "an obstacle is in the way"},
                 {"debris 5 5", "", "an obstacle is in the way"},
                 {"obstacle 5 4; obstacle 5 6; obstacle 7 5", "", NULL},
                 {"void 4 5; tall_grass 5 5", "", NULL},
                 {"", "between 5 5", NULL}};
    FOR_EACH_ROW(row, lines) {
        sortie *s = SORTIE_FOR(row->tiles, "hand: bow, inventory: [arrow]", "at: [6, 5]",
                               .others = row->others, .tiles = row->tiles);
        if (row->answer)
            EXPECT_REFUSAL(s, "attack foe", row->answer);
        else
            sortie_play(s, "attack foe");
    }
}

Test(tactics_sight, a_slanting_line_passes_through_the_tiles_nearest_to_it)
{
    const char *archer = "hand: bow, inventory: [arrow], stats: {range: 1}";
    sortie *s = SORTIE(.hero = archer, .foe = "at: [6, 6]", .tiles = "obstacle 5 6");
    EXPECT_REFUSAL(s, "attack foe", "an obstacle is in the way");
    s = SORTIE(.hero = archer, .foe = "at: [6, 6]", .tiles = "obstacle 4 6; obstacle 5 5");
    sortie_play(s, "attack foe");
}

Test(tactics_sight, a_large_unit_is_measured_to_its_nearest_tile)
{
    sortie *s = SORTIE(.foe = "kind: hoglin, at: [1, 4]");
    sortie_play(s, "attack 1 4; foe attack hero");
    EXPECT(s, "foe lost = 1; hero lost = 5");
}

/* ---- Paths ---- */

Test(tactics_paths, a_creature_finds_its_way_round_a_wall)
{
    sortie *s = SORTIE(.kind = "dummy", .foe = "at: [5, 5], stats: {speed: 7}",
                       .tiles = "wall 4 2; wall 4 3; wall 4 4; wall 4 5; wall 4 6");
    sortie_play(s, "end");
    EXPECT(s, "foe at = 3 6; hero lost = 2");
}

Test(tactics_paths, a_creature_walks_round_a_harmful_tile)
{
    sortie *s =
        SORTIE(.kind = "dummy", .foe = "at: [6, 5]", .tiles = "lava 5 4; lava 5 5; lava 5 6");
    sortie_play(s, "end; end; end; end");
    EXPECT(s, "foe lost = 0; foe attacked = 2");
}

Test(tactics_paths, a_creature_wades_through_if_there_is_no_way_round)
{
    sortie *s =
        sortie_of("{rules: tactics, arena: {rows: ['..&..']}, script: [wait 2], fighters: "
                  "[{name: hero, at: [0, 0]}, {name: foe, kind: dummy, at: [4, 0], bot: EASY}]}");
    sortie_run(s);
    EXPECT(s, "foe at = 1 0; foe lost lava = 3");
}

Test(tactics_paths, the_hero_takes_a_safe_way_if_it_has_the_moves)
{
    sortie *s = SORTIE(.hero = "stats: {speed: 4}", .tiles = "lava 3 4");
    sortie_play(s, "move 3 3");
    EXPECT(s, "hero lost = 0; hero moves = 0");
}

Test(tactics_paths, a_large_creature_does_not_fit_through_a_gap_of_1)
{
    sortie *s = sortie_of("{rules: tactics, arena: {rows: ['..X...', '......', '..X...']}, "
                          "script: [wait 5], fighters: [{name: hero, at: [0, 1]}, "
                          "{name: foe, kind: hoglin, at: [4, 0], bot: EASY}]}");
    sortie_run(s);
    EXPECT(s, "foe attacked = 0");
}

/* ---- Knockback ---- */

Test(tactics_knockback, a_wall_a_unit_or_the_edge_stops_it_for_twice_its_strength)
{
    static const struct {
        const char *name, *hero, *foe, *others, *tiles, *stop;
    } blocks[] = {{"a wall", "[3, 5]", "at: [4, 5]", "", "obstacle 6 5", "5 5"},
                  {"a unit", "[3, 5]", "at: [4, 5]", "other 7 5", "", "6 5"},
                  {"the edge", "[9, 5]", "at: [10, 5]", "", "", "11 5"}};
    FOR_EACH_ROW(row, blocks) {
        sortie *s =
            SORTIE_FOR(row->name, sortie_text("at: %s, inventory: [wind_charge]", row->hero),
                       row->foe, .others = row->others, .tiles = row->tiles);
        sortie_play(s, "use wind_charge foe");
        EXPECT(s, "foe at = %s; foe lost collision = 6", row->stop);
    }
}

Test(tactics_knockback, a_push_into_deep_water_or_the_void_kills)
{
    static const char *const pits[] = {"deep_water", "void"};
    FOR_EACH_ROW(pit, pits) {
        sortie *s = SORTIE_FOR(*pit, "inventory: [snowball]", .tiles = sortie_text("%s 5 5", *pit));
        sortie_play(s, "use snowball foe");
        EXPECT(s, "foe died %s = 1; foe at = 5 5; outcome = won", *pit);
    }
}

Test(tactics_knockback, a_swimmer_survives_deep_water)
{
    sortie *s =
        SORTIE(.hero = "inventory: [snowball]", .foe = "kind: drowned", .tiles = "deep_water 5 5");
    sortie_play(s, "use snowball foe");
    EXPECT(s, "foe lost = 0; foe at = 5 5");
}

Test(tactics_knockback, a_push_across_lava_burns_on_each_tile)
{
    sortie *s = SORTIE(.hero = "inventory: [wind_charge]", .tiles = "lava 5 5; lava 6 5");
    sortie_play(s, "use wind_charge foe");
    EXPECT(s, "foe lost lava = 6; foe at = 7 5");
}

Test(tactics_knockback, a_boss_cannot_be_pushed_into_a_hazard)
{
    static const char *const hazards[] = {"lava", "fire", "powder_snow", "deep_water", "void"};
    FOR_EACH_ROW(hazard, hazards) {
        sortie *s = SORTIE_FOR(*hazard, "inventory: [wind_charge]", "kind: dune_sexton",
                               .tiles = sortie_text("%s 6 5", *hazard));
        sortie_play(s, "use wind_charge foe");
        EXPECT(s, "foe at = 5 5; foe lost = 1");
    }
}
