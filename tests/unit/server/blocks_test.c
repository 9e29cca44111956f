#include "server/item_play.h"

#define FLOOR_AHEAD "0000003fffffcfff" /* the cell (0, -1, -4) */
#define ABOVE_IT "0000003fffffc000"

enum { OBSIDIAN_STATE = 3168 };

static const cell floor_ahead = {0, -1, -4};
static const cell above_it = {0, 0, -4};

static const char *block_at(const test_arena *a, cell at)
{
    return terrain_in(terrain_of(arena_bout(a)), at)->type->name;
}

static void use_on_top(test_arena *a, int hotbar_slot, cell at)
{
    arena_select(a, hotbar_slot);
    arena_use_on(a, MAIN_HAND, at, FACE_UP, 7);
    swing(a);
    run_ticks(&a->host, 1);
}

/* ---- Blocks ---- */

Test(served_blocks, a_placement_is_acked_only_after_the_block_has_been_sent)
{
    test_arena a;
    arena_enter(&a, CARRYING("{item: obsidian, count: 2}", ""));
    arena_use_on(&a, MAIN_HAND, floor_ahead, FACE_UP, 7);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ACKNOWLEDGE_PLAYER_DIGGING), 0);
    run_ticks(&a.host, 1);
    cr_expect(heard(&a, PLAY_OUT_BLOCK_CHANGE, ABOVE_IT "e018"));
    cr_expect_not(heard(&a, PLAY_OUT_BLOCK_CHANGE, ABOVE_IT "00"), "which would flicker");
    cr_expect(heard(&a, PLAY_OUT_ACKNOWLEDGE_PLAYER_DIGGING, "07"));
    cr_expect_lt(client_order_of(&a.client, PLAY_OUT_BLOCK_CHANGE),
                 client_order_of(&a.client, PLAY_OUT_ACKNOWLEDGE_PLAYER_DIGGING));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SOUND_EFFECT), 0, "the client makes its own");
    arena_close(&a);
}

Test(served_blocks, a_refused_placement_gets_the_air_the_stack_and_its_ack)
{
    test_arena a;
    arena_enter(&a, CARRYING("{item: obsidian, count: 2}", ""));
    arena_move_to(&a, (vec3){0.5, 0, -3.5}, true);
    use_on_top(&a, 0, floor_ahead);
    cr_expect(heard(&a, PLAY_OUT_BLOCK_CHANGE, ABOVE_IT "00"));
    cr_expect(heard(&a, PLAY_OUT_SET_SLOT, "00 02 0024 02"));
    cr_expect(heard(&a, PLAY_OUT_ACKNOWLEDGE_PLAYER_DIGGING, "07"));
    arena_close(&a);
}

Test(served_blocks, every_one_of_200_refused_placements_in_a_tick_is_undone)
{
    test_arena a;
    arena_enter(&a, CARRYING("obsidian", ""));
    for (int i = 1; i <= 200; i++)
        arena_use_on(&a, MAIN_HAND, (cell){i, 50, 0}, FACE_UP, i);
    run_ticks(&a.host, 1);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_BLOCK_CHANGE), 400);
    cr_expect(heard(&a, PLAY_OUT_ACKNOWLEDGE_PLAYER_DIGGING, "c801"));
    arena_close(&a);
}

Test(served_blocks, a_dig_outlasts_its_swings_and_is_refused_if_it_ends_too_soon)
{
    test_arena a;
    arena_enter(&a, CARRYING("iron_pickaxe", "obsidian"));
    arena_act(&a, ACTION_START_DIGGING, floor_ahead, 1);
    arena_act(&a, ACTION_FINISH_DIGGING, floor_ahead, 2);
    run_ticks(&a.host, 1);
    cr_expect(heard(&a, PLAY_OUT_BLOCK_CHANGE, FLOOR_AHEAD));
    cr_expect_str_eq(block_at(&a, floor_ahead), "smooth_sandstone");

    arena_act(&a, ACTION_START_DIGGING, floor_ahead, 3);
    for (int tick = 0; tick < 10; tick++) { /* 30 x 2 / 6 */
        swing(&a);
        client_send_hex(&a.client, PLAY_IN_TICK_END, "");
        run_ticks(&a.host, 1);
    }
    arena_act(&a, ACTION_FINISH_DIGGING, floor_ahead, 4);
    run_ticks(&a.host, 1);
    cr_expect(heard(&a, PLAY_OUT_BLOCK_CHANGE, FLOOR_AHEAD "00"));
    cr_expect(heard(&a, PLAY_OUT_ACKNOWLEDGE_PLAYER_DIGGING, "04"));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_BLOCK_BREAK_ANIMATION), 0);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_WORLD_EVENT), 0);
    arena_close(&a);
}

Test(served_blocks, a_blow_that_meets_the_floor_empties_the_attack_bar)
{
    test_arena a;
    arena_enter(&a, "");
    arena_act(&a, ACTION_START_DIGGING, floor_ahead, 1);
    swing(&a);
    run_ticks(&a.host, 1);
    cr_expect_lt(charge_of(arena_bout(&a)->scene.world.content, player(&a)), 0.2);
    arena_close(&a);
}

Test(served_blocks, efficiency_five_in_the_hand_gives_the_client_26_more_speed)
{
    test_arena a;
    arena_enter(&a, CARRYING("air", "{item: iron_pickaxe, enchantments: {efficiency: 5}}"));
    arena_select(&a, 1);
    run_ticks(&a.host, 1);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_UPDATE_ATTRIBUTES, "01 01 14 403a000000000000"));
    arena_close(&a);
}

Test(served_blocks, lava_sets_the_player_alight_and_water_hardens_it_and_puts_them_out)
{
    test_arena a;
    arena_enter(&a, CARRYING("lava_bucket", "water_bucket"));
    arena_use(&a, MAIN_HAND, 0, DOWN);
    run_ticks(&a.host, 1);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "01 000001"));
    cr_expect(heard(&a, PLAY_OUT_DAMAGE_EVENT, "01 18"));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_WINDOW_ITEMS), 1);

    arena_move_to(&a, (vec3){0.5, 0, -4.5}, true);
    arena_select(&a, 1);
    arena_use(&a, MAIN_HAND, 0, DOWN);
    run_ticks(&a.host, 2);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "01 000000"));
    cr_expect(heard(&a, PLAY_OUT_WORLD_EVENT, "000005dd"));
    arena_close(&a);
}

/* ---- Blasts ---- */

static void place_crystal(test_arena *a)
{
    use_on_top(a, 1, floor_ahead);
    use_on_top(a, 2, above_it);
}

Test(served_blasts, a_crystal_has_no_base_and_a_hit_on_it_explodes_hurts_and_digs)
{
    test_arena a;
    static picture shown;
    arena_join(&a, "",
               CARRYING("totem_of_undying", "obsidian, end_crystal, {item: dirt, count: 2}"));
    arena_load(&a);
    use_on_top(&a, 3, (cell){2, -1, -4});
    use_on_top(&a, 3, (cell){2, 0, -4});
    place_crystal(&a);
    cr_expect_eq(spawned_type(&a), 45);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, FIRST_THING_HEX " 090800"));
    picture_update(&shown, &a);

    arena_select(&a, 0);
    arena_move_to(&a, (vec3){0.5, 1, -4.5}, false);
    arena_attack(&a, FIRST_THING);
    wire_reader in = arena_await(&a, PLAY_OUT_EXPLOSION, 1);
    take_bytes(&in, 3 * sizeof(double));
    cr_expect_eq(take_f32(&in), 6);
    cr_expect_geq(take_u32(&in), 1, "the upper dirt, at least");
    cr_expect(take_bool(&in), "a push");
    cr_expect(heard(&a, PLAY_OUT_DAMAGE_EVENT, "01 23"));
    cr_expect(heard(&a, PLAY_OUT_ENTITY_STATUS, "00000001 23"), "the totem");
    cr_expect_lt(client_order_of(&a.client, PLAY_OUT_ENTITY_STATUS),
                 client_order_of(&a.client, PLAY_OUT_SET_SLOT));
    cr_expect(is_alive(player(&a)));
    picture_update(&shown, &a);
    picture_check(&shown, &a);
    picture_check_blocks(&shown, &a);
    arena_close(&a);
}

Test(served_blasts, an_anchor_sounds_as_it_charges_and_goes_off_at_a_click)
{
    test_arena a;
    arena_enter(&a, CARRYING("{item: ender_pearl, count: 2}", "respawn_anchor, glowstone"));
    use_on_top(&a, 1, floor_ahead);
    use_on_top(&a, 2, above_it);
    cr_expect_eq(times_heard(&a, SOUND_BLOCK_RESPAWN_ANCHOR_CHARGE), 1);
    use_on_top(&a, 0, above_it);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_EXPLOSION), 1);
    cr_expect(heard(&a, PLAY_OUT_DAMAGE_EVENT, "01 01"));
    cr_expect_eq(times_heard(&a, SOUND_ENTITY_ENDER_PEARL_THROW), 0);
    int packets = client_count(&a.client, PLAY_OUT_MULTI_BLOCK_CHANGE);
    cr_expect(packets > 0 && packets <= 8, "one for each section of the crater");
    arena_close(&a);
}

Test(served_blasts, a_new_round_mends_the_arena_and_a_late_attack_misses_its_crystals)
{
    test_arena a;
    static picture shown;
    arena_join(&a, "", CARRYING("air", "obsidian, end_crystal"));
    arena_load(&a);
    place_crystal(&a);
    picture_update(&shown, &a);
    cr_assert_eq(picture_block(&shown, &a, above_it), OBSIDIAN_STATE);
    arena_command(&a, "bot reset");
    picture_update(&shown, &a);
    cr_expect_eq(picture_block(&shown, &a, above_it), AIR);
    cr_expect_eq(shown.entity_count, 0);

    place_crystal(&a);
    arena_attack(&a, FIRST_THING);
    run_ticks(&a.host, 1);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_EXPLOSION), 0);
    arena_close(&a);
}
