/* The board, the pieces, the highlights and the previews. */
#include "server/tactics/goods.h"
#include "server/tactics/sitting.h"
#include "tactics/item_names.h"
#include "wire/tables.h"

TestSuite(tabletop_board, .fini = stand_up);

#define FAR_DUMMY "{name: dummy, kind: dummy, at: [7, 7]}"

static bool same_tiles(tile_set a, tile_set b)
{
    return set_is_empty(set_or(set_minus(a, b), set_minus(b, a)));
}

static tile_set within_steps(int steps)
{
    return set_and(set_spread(set_of_tile(tile_at(2, 2)), steps), set_of_box(0, 0, 7, 7));
}

Test(tabletop_board, water_lava_obstacles_and_debris_are_blocks)
{
    sitting *s = skirmish_sitting("hand: stick", FAR_DUMMY,
                                  "{at: [0, 0], tile: water}, {at: [1, 0], tile: lava},"
                                  "{at: [2, 0], tile: obstacle}, {at: [3, 0], tile: debris},"
                                  "{at: [4, 0], tile: void}");
    cr_expect_str_eq(block_changed_to(s, 0, 0, 1), "water");
    cr_expect_str_eq(block_changed_to(s, 1, 0, 1), "lava");
    cr_expect_str_neq(block_changed_to(s, 2, 0, 0), "air");
    cr_expect_str_neq(block_changed_to(s, 3, 0, 0), "air");
    cr_expect_str_eq(block_changed_to(s, 4, 0, 1), "air");
    cr_expect_null(block_changed_to(s, 5, 0, 0));
}

Test(tabletop_board, the_player_flies_above_their_own_double_and_the_real_mobs)
{
    sitting *s = skirmish_sitting("hand: stick",
                                  "{name: a, kind: creeper, at: [5, 5], health: 17},"
                                  "{name: b, kind: wolf, team: hero, at: [1, 2]}",
                                  "");
    cr_expect_gt(s->feet.y, FLOOR_TOP + 4);
    wire_reader abilities = client_latest(&s->client, PLAY_OUT_ABILITIES);
    cr_expect(take_u8(&abilities) & 0x02);
    cr_expect_not_null(entity_on(s, ENTITY_TYPE_PLAYER, 2, 2));
    cr_expect_not_null(entity_on(s, ENTITY_TYPE_CREEPER, 5, 5));
    cr_expect_not_null(entity_on(s, ENTITY_TYPE_WOLF, 1, 2));
    cr_expect(heard_words(s, PLAY_OUT_ENTITY_METADATA, "❤ 17/17"));
}

Test(tabletop_board, one_who_strays_or_lands_is_put_back)
{
    sitting *s = first_battle();
    vec3 perch = s->feet;
    const vec3 places[] = {{4, FLOOR_TOP + 6, 4}, {4, FLOOR_TOP + 1, 4}, {90, FLOOR_TOP + 6, 4}};
    for (int i = 0; i < 3; i++) {
        forget_packets(s);
        byte_buffer *out = client_begin(&s->client, PLAY_IN_POSITION);
        put_vec3(out, places[i]);
        put_u8(out, 0);
        client_send(&s->client);
        pass_ticks(s, 1);
        cr_expect_eq(client_count(&s->client, PLAY_OUT_POSITION), i > 0);
    }
    cr_expect_eq(vec3_distance(s->feet, perch), 0);
}

Test(tabletop_board, one_who_stays_on_the_perch_over_the_smallest_board_is_left_there)
{
    sitting *s = battle_sitting("arena: {rows: ['. .']}\nfighters: [{name: hero, at: [0, 0]},"
                                " {name: a, kind: dummy, at: [1, 0]}]");
    forget_packets(s);
    byte_buffer *out = client_begin(&s->client, PLAY_IN_POSITION);
    put_f64(out, s->feet.x);
    put_f64(out, s->feet.y);
    put_f64(out, s->feet.z);
    put_u8(out, 0);
    client_send(&s->client);
    cr_expect_eq(client_count(&s->client, PLAY_OUT_POSITION), 0);
}

Test(tabletop_board, effects_stand_over_heads_and_the_heros_figures_in_the_sidebar)
{
    sitting *s = skirmish_sitting(
        "effects: {speed: 1}, armor: [iron_helmet, iron_chestplate, iron_leggings, iron_boots]",
        "{name: a, kind: dummy, at: [5, 5], effects: {poison: 2}}", "");
    cr_expect(heard_words(s, PLAY_OUT_ENTITY_METADATA, "Poison II"));
    const char *const lines[] = {"AP 3/3", "Speed 5/5", "Armor Class 15", "Speed ("};
    for (int i = 0; i < 4; i++)
        cr_expect(heard_words(s, PLAY_OUT_SCOREBOARD_SCORE, lines[i]), "%s", lines[i]);
    click_tile(s, 4, 2);
    cr_expect(heard_words(s, PLAY_OUT_SCOREBOARD_SCORE, "Speed 3/5"));
}

Test(tabletop_board, an_enemy_in_tall_grass_is_not_sent_until_the_hero_is_beside_it)
{
    sitting *s = skirmish_sitting("hand: stick", "{name: a, kind: creeper, at: [5, 2]}",
                                  "{at: [5, 2], tile: tall_grass}");
    cr_expect_not(saw_spawn(s, ENTITY_TYPE_CREEPER));
    click_tile(s, 4, 2);
    cr_expect_not_null(entity_on(s, ENTITY_TYPE_CREEPER, 5, 2));
}

Test(tabletop_board, reachable_tiles_and_the_weapons_range_are_highlighted)
{
    sitting *s = skirmish_sitting("hand: iron_sword", FAR_DUMMY, "");
    tile_set own = set_of_tile(tile_at(2, 2));
    cr_expect(same_tiles(tiles_plated_with(s, "light_blue_stained_glass"),
                         set_minus(within_steps(3), own)));
    cr_expect(same_tiles(set_minus(tiles_plated_with(s, "magenta_concrete"), own),
                         set_minus(set_of_square(tile_at(2, 2), 1), own)));
}

Test(tabletop_board, a_biome_may_have_highlights_of_its_own)
{
    sitting *s = lobby_sitting();
    server_game game = tactics_game_entry(s->game);
    host_write(&s->host, DECOR_FILE, "biomes: {downs: {highlights: {reachable: ice}}}");
    cr_assert(game.reload(game.shared, NULL));
    sit_down(s);
    cr_expect_not(set_is_empty(tiles_plated_with(s, "ice")));
    cr_expect(set_is_empty(tiles_plated_with(s, "light_blue_stained_glass")));
    cr_expect_not(set_is_empty(tiles_plated_with(s, "magenta_concrete")));
}

Test(tabletop_board, a_splash_potion_shows_its_range_of_four_and_its_area_of_three_by_three)
{
    sitting *s = skirmish_sitting("inventory: [splash_poison_potion]", FAR_DUMMY, "");
    select_item(s, "splash_poison_potion");
    look_at_tile(s, tile_at(5, 2));
    pass_ticks(s, 1);
    tile_set area = set_of_square(tile_at(5, 2), 1);
    tile_set others = set_or(area, set_of_tile(tile_at(2, 2)));
    cr_expect(same_tiles(tiles_plated_with(s, "yellow_concrete"), area));
    cr_expect(same_tiles(tiles_plated_with(s, "magenta_stained_glass"),
                         set_minus(within_steps(4), others)));
    cr_expect(set_is_empty(tiles_plated_with(s, "light_blue_stained_glass")));
}

Test(tabletop_board, looking_selects_a_tile_and_the_action_bar_previews_the_blow)
{
    sitting *s = skirmish_sitting("hand: iron_sword",
                                  "{name: brute, kind: dummy, at: [3, 2], stats: {defense: 4}}",
                                  "{at: [5, 6], tile: wall}");
    look_towards(s, (vec3){5.5, FLOOR_TOP, 5.5});
    pass_ticks(s, 1);
    cr_expect(same_tiles(tiles_plated_with(s, "gray_stained_glass"), set_of_tile(tile_at(5, 5))));
    cr_expect(heard_words(s, ACTION_BAR, "Too far"));

    look_towards(
        s, (vec3){3.5, FLOOR_TOP + 1.4, 2.5}); /* its head, which is in front of another tile */
    pass_ticks(s, 1);
    cr_expect(same_tiles(tiles_plated_with(s, "white_stained_glass"), set_of_tile(tile_at(3, 2))));
    cr_expect(heard_words(s, ACTION_BAR, "Attack Brute (1 AP) | Brute: 4 damage"));

    look_towards(s, (vec3){3, FLOOR_TOP + 50, 3});
    pass_ticks(s, 1);
    cr_expect(set_is_empty(tiles_plated_with(s, "white_stained_glass")));
}

Test(tabletop_board, a_boss_has_a_bar_and_its_marks_are_red_and_ending_on_one_takes_two_presses)
{
    sitting *s = skirmish_sitting("health: 99", "{name: ram, kind: dune_sexton, at: [6, 2]}", "");
    cr_expect(heard_words(s, PLAY_OUT_BOSS_BAR, "Ram 36/36"));
    end_turn(s);
    tile_set marked = real_battle(s)->state->units[1].marked;
    cr_assert(set_has(&marked, tile_at(2, 2)));
    cr_expect(same_tiles(tiles_plated_with(s, "red_concrete"), marked));
    end_turn(s);
    cr_expect_eq(real_battle(s)->state->round, 1);
    end_turn(s);
    cr_expect_eq(real_battle(s)->state->round, 2);
}

Test(tabletop_board, items_have_their_enchantments_trims_wear_and_tactics_figures)
{
    sitting *s =
        skirmish_sitting("hand: {item: iron_sword, durability: 200, enchantments: {sharpness: 2}}, "
                         "inventory: [seek_goat_horn],"
                         "armor: [{item: iron_boots, trim: {pattern: flow, material: emerald}}]",
                         FAR_DUMMY, "");
    const tabletop *t = table_of(s);
    wire_item sword = goods_item(t, &t->belt.sent[WINDOW_HOTBAR]);
    cr_expect(sword.id == wire_item_id("iron_sword") && sword.damage == 50 &&
              sword.max_damage == 250);
    cr_expect(sword.enchantments[0].id == wire_enchantment_id("sharpness") &&
              sword.enchantments[0].level == 2);
    wire_item boots = goods_item(t, &t->belt.sent[WINDOW_FEET]);
    cr_expect(boots.has_trim && boots.trim_pattern == wire_trim_pattern_id("flow") &&
              boots.trim_material == wire_trim_material_id("emerald"));
    wire_item horn = goods_item(t, &t->belt.sent[WINDOW_HOTBAR + 1]);
    cr_expect(horn.id == wire_item_id("goat_horn") &&
              horn.instrument == wire_instrument_id("seek_goat_horn"));
    cr_expect(heard_words(s, PLAY_OUT_WINDOW_ITEMS, "6 Slashing damage, 1 AP"));
    cr_expect(heard_words(s, PLAY_OUT_WINDOW_ITEMS, "+2 Armor Class"));
}

Test(tabletop_board, all_of_the_built_in_content_has_a_look_of_its_own)
{
    const tabletop *t = table_of(first_battle());
    const tactics_content *content = t->content;
    for (uint16_t i = FIST + 1; i < content->items.count; i++)
        cr_expect_neq(goods_item(t, &(stack){i, .count = 1}).id, wire_item_id("paper"), "%s",
                      content->items.items[i].name);
    for (size_t i = 0; i < content->creatures.count; i++) {
        const char *name = content->creatures.items[i].name;
        cr_expect(decor_creature(t->looks, name).mob != ENTITY_TYPE_ZOMBIE ||
                      strcmp(name, "zombie") == 0 || strcmp(name, "dummy") == 0,
                  "%s", name);
    }
    for (size_t i = 0; i < content->terrain.count; i++)
        cr_expect_geq(TABLE_FIND(t->looks->tiles, content->terrain.items[i].name), 0);
    for (size_t i = 0; i < content->campaign->biomes.count; i++)
        cr_expect_geq(TABLE_FIND(t->looks->biomes, content->campaign->biomes.items[i].name), 0);
    for (size_t i = 0; i < content->enchantments.count; i++)
        cr_expect_neq(wire_enchantment_id(content->enchantments.items[i].name), NO_SUCH_ID);
    for (size_t i = 0; i < content->trims.count; i++)
        cr_expect_neq(wire_trim_pattern_id(content->trims.items[i].name), NO_SUCH_ID);
    for (size_t i = 0; i < content->materials.count; i++)
        cr_expect_neq(wire_trim_material_id(content->materials.items[i].name), NO_SUCH_ID);
}

Test(tabletop_board, a_tile_that_content_adds_looks_like_one_with_its_traits)
{
    const tabletop *t = table_of(first_battle());
    terrain_type tar = {"tar", .traits = FLAG(TILE_PIT)};
    terrain_type altar = {"altar", .traits = 0};
    cr_expect_str_eq(decor_tile(t->looks, table_land(t), &tar)->name, "void");
    cr_expect_str_eq(decor_tile(t->looks, table_land(t), &altar)->name, "unknown");
}

Test(tabletop_board, a_reload_redresses_the_board_and_a_mistake_keeps_the_old_looks)
{
    sitting *s = skirmish_sitting("hand: stick", FAR_DUMMY, "{at: [0, 0], tile: web}");
    server_game game = tactics_game_entry(s->game);
    fray_error error;
    host_write(&s->host, DECOR_FILE,
               "\xEF\xBB\xBF"
               "creatures: {Dummy: 'minecraft:armadillo'}\r\ntiles: {web: vine}\r\n");
    cr_assert(game.reload(game.shared, &error), "%s", error.message);
    host_write(&s->host, DECOR_FILE, "tiles:\n  web: cobwb\n");
    cr_assert_not(game.reload(game.shared, &error));
    cr_expect(error.line == 2 && strstr(error.message, "cobweb"), "%s", error.message);
    pass_ticks(s, 1);
    cr_expect_not_null(entity_on(s, ENTITY_TYPE_ARMADILLO, 7, 7));
    cr_expect_eq(count_entities(s, ENTITY_TYPE_ZOMBIE), 0);
    cr_expect_str_eq(block_changed_to(s, 0, 0, 0), "vine");
}
