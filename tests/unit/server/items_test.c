#include "server/item_play.h"

static void let_go(test_arena *a)
{
    arena_act(a, ACTION_RELEASE_USE, (cell){0}, 0);
}

/* ---- Meals and potions ---- */

Test(served_items, an_apple_takes_32_ticks_then_gives_effects_swirls_and_absorption)
{
    test_arena a;
    arena_enter(&a, CARRYING("golden_apple", ""));
    arena_use(&a, MAIN_HAND, 0, 0);
    run_ticks(&a.host, 31);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "01 080001"));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ENTITY_STATUS), 0);
    client_forget(&a.client);
    run_ticks(&a.host, 1);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_STATUS, "00000001 09"));
    cr_expect_lt(client_order_of(&a.client, PLAY_OUT_ENTITY_STATUS),
                 client_order_of(&a.client, PLAY_OUT_SET_SLOT));
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "01 080000"));
    cr_expect(heard(&a, PLAY_OUT_ENTITY_EFFECT, "01 09 01 64 06"), "Regeneration II, 100 ticks");
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "01 1103 40800000"), "4 absorption");
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "01 0a11 02 15ff2552a5 15ffcd5cab"));
    cr_expect_eq(times_heard(&a, SOUND_ENTITY_PLAYER_BURP), 1);

    client_forget(&a.client);
    run_ticks(&a.host, 100);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ENTITY_EFFECT), 0, "the client counts down");
    cr_expect(heard(&a, PLAY_OUT_REMOVE_ENTITY_EFFECT, "01 09"));
    arena_close(&a);
}

Test(served_items, letting_go_of_an_apple_keeps_it)
{
    test_arena a;
    arena_enter(&a, CARRYING("golden_apple", ""));
    arena_use(&a, MAIN_HAND, 0, 0);
    run_ticks(&a.host, 20);
    let_go(&a);
    run_ticks(&a.host, 20);
    cr_expect_eq(held_stack(player(&a))->count, 1);
    arena_close(&a);
}

Test(served_items, a_meal_that_is_refused_is_lowered_on_the_client)
{
    test_arena a;
    arena_enter(&a, CARRYING("cooked_beef", ""));
    arena_use(&a, MAIN_HAND, 0, 0);
    run_ticks(&a.host, 1);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "01 080000"));
    arena_close(&a);
}

Test(served_items, a_drink_of_speed_sets_the_walking_speed_and_keeps_the_boost_of_a_sprint)
{
    test_arena a;
    arena_enter(&a, CARRYING("{item: potion, potion: strong_swiftness}", ""));
    client_send_hex(&a.client, PLAY_IN_ENTITY_ACTION, "01 01 00");
    arena_use(&a, MAIN_HAND, 0, 0);
    run_ticks(&a.host, 32);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_EFFECT, "01 00 01 880e"), "Speed II, 1,800 ticks");
    wire_reader in = client_latest(&a.client, PLAY_OUT_ENTITY_UPDATE_ATTRIBUTES);
    take_u16(&in);
    cr_expect_eq(take_varint(&in), ATTRIBUTE_MOVEMENT_SPEED);
    double speed = take_f64(&in);
    cr_expect_float_eq(speed, 0.14, 1e-6);
    cr_expect_eq(take_varint(&in), 1, "one modifier");
    arena_close(&a);
}

Test(served_items, a_pot_flies_along_the_look_in_its_packet_and_breaks_in_its_colour)
{
    test_arena a;
    arena_enter(&a, CARRYING("{item: splash_potion, potion: strong_healing}", ""));
    arena_move_to(&a, (vec3){0.5, 9, -5.5}, false);
    arena_move_to(&a, (vec3){0.5, 0, -5.5}, true);
    arena_use(&a, MAIN_HAND, 0, DOWN);
    swing(&a);
    run_ticks(&a.host, 1);
    cr_expect_eq(player(&a)->health, 14);
    cr_expect_eq(spawned_type(&a), 105);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, FIRST_THING_HEX " 0807"), "its item");
    cr_expect_eq(times_heard(&a, SOUND_ENTITY_SPLASH_POTION_THROW), 1);

    wire_reader in = arena_await(&a, PLAY_OUT_WORLD_EVENT, 3);
    cr_expect_eq(take_u32(&in), 2007);
    take_cell(&in);
    cr_expect_eq(take_u32(&in), 0xF82423);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_DESTROY, "01" FIRST_THING_HEX));
    cr_expect_eq(player(&a)->health, 20);
    arena_close(&a);
}

Test(served_items, an_experience_bottle_flies_and_breaks)
{
    test_arena a;
    arena_enter(&a, CARRYING("experience_bottle", ""));
    arena_use(&a, MAIN_HAND, 0, 45);
    wire_reader in = arena_await(&a, PLAY_OUT_WORLD_EVENT, 20);
    cr_expect_eq(take_u32(&in), 2002);
    cr_expect_eq(spawned_type(&a), 48);
    arena_close(&a);
}

Test(served_items, the_swing_that_goes_with_a_throw_does_not_empty_the_attack_bar)
{
    test_arena a;
    arena_enter(&a, CARRYING("{item: experience_bottle, count: 2}", ""));
    arena_use(&a, MAIN_HAND, 0, 0);
    swing(&a);
    run_ticks(&a.host, 1);
    cr_expect_eq(charge_of(arena_bout(&a)->scene.world.content, player(&a)), 1);
    arena_close(&a);
}

/* ---- Pearls, wind and arrows ---- */

Test(served_items, a_pearl_cools_down_and_teleports_without_turning_the_head)
{
    test_arena a;
    arena_enter(&a, CARRYING("{item: ender_pearl, count: 2}", ""));
    arena_use(&a, MAIN_HAND, 0, 10);
    wire_reader in = arena_await(&a, PLAY_OUT_POSITION, 20);
    take_bytes(&in, 1 + 6 * sizeof(double));
    cr_expect_eq(take_u64(&in), 0, "yaw and pitch");
    cr_expect_eq(take_u32(&in), 0x18, "are relative");
    cr_expect(heard(&a, PLAY_OUT_DAMAGE_EVENT, "01 08"));
    cr_expect_eq(times_heard(&a, SOUND_ENTITY_PLAYER_TELEPORT), 1);
    cr_expect(client_heard_text(&a.client, "minecraft:ender_pearl\x14"));
    arena_close(&a);
}

Test(served_items, reports_from_before_a_teleport_do_not_drag_the_player_back)
{
    test_arena a;
    arena_enter(&a, CARRYING("ender_pearl", ""));
    arena_use(&a, MAIN_HAND, 0, 10);
    arena_await(&a, PLAY_OUT_POSITION, 20);
    vec3 landed = player(&a)->body.position;
    cr_assert_gt(landed.z, -2);
    arena_move_to(&a, (vec3){0.5, 0, -5.5}, true);
    client_send_hex(&a.client, PLAY_IN_TICK_END, "");
    client_send_hex(&a.client, PLAY_IN_TICK_END, "");
    run_ticks(&a.host, 1);
    cr_expect_eq(player(&a)->body.position.z, landed.z);

    arena_load(&a);
    arena_move_to(&a, (vec3){0.5, 0, 9}, true);
    run_ticks(&a.host, 1);
    cr_expect_eq(player(&a)->body.position.z, 9);
    arena_close(&a);
}

Test(served_items, a_throw_during_a_cooldown_gives_the_item_back)
{
    test_arena a;
    arena_enter(&a, CARRYING("{item: ender_pearl, count: 2}", ""));
    arena_use(&a, MAIN_HAND, 0, -DOWN);
    run_ticks(&a.host, 1);
    client_forget(&a.client);
    arena_use(&a, MAIN_HAND, 0, -DOWN);
    wire_reader in = arena_await(&a, PLAY_OUT_SET_SLOT, 1);
    take_u16(&in);
    cr_expect_eq(take_u16(&in), HAND_AT);
    cr_expect_eq(take_varint(&in), 1);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SPAWN_ENTITY), 0);
    arena_close(&a);
}

Test(served_items, a_wind_charge_pushes_through_its_explosion_and_replaces_no_velocity)
{
    test_arena a;
    arena_enter(&a, CARRYING("wind_charge", ""));
    arena_use(&a, MAIN_HAND, 0, DOWN);
    wire_reader in = arena_await(&a, PLAY_OUT_EXPLOSION, 3);
    take_bytes(&in, 3 * sizeof(double));
    cr_expect_eq(take_f32(&in), 1.2F);
    cr_expect_eq(take_u32(&in), 0, "no debris");
    cr_assert(take_bool(&in));
    take_f64(&in);
    double lift = take_f64(&in);
    cr_expect_float_eq(lift, 1.22 * (1 - 0.25 / 2.4), 0.01);
    take_f64(&in);
    cr_expect_eq(take_varint(&in), PARTICLE_GUST_EMITTER_SMALL);
    cr_expect_not(heard(&a, PLAY_OUT_ENTITY_VELOCITY, "01"));
    arena_close(&a);
}

Test(served_items, a_bow_shoots_when_it_is_let_go_and_a_hit_rings)
{
    test_arena a;
    arena_enter(&a, CARRYING("bow", "arrow"));
    arena_use(&a, MAIN_HAND, 0, 0);
    run_ticks(&a.host, 20);
    let_go(&a);
    run_ticks(&a.host, 1);
    cr_expect_eq(spawned_type(&a), 6);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, FIRST_THING_HEX " 080001"),
              "a full draw leaves a trail");
    cr_expect_eq(times_heard(&a, SOUND_ENTITY_ARROW_SHOOT), 1);

    arena_call_bot(&a);
    arena_use(&a, MAIN_HAND, 0, 0);
    run_ticks(&a.host, 10);
    arena_move_to(&a, vec3_add(bot_of(arena_bout(&a))->body.position, (vec3){0, 0, -1}), true);
    client_send_hex(&a.client, PLAY_IN_TICK_END, "");
    client_send_hex(&a.client, PLAY_IN_TICK_END, "");
    let_go(&a);
    run_ticks(&a.host, 1);
    cr_expect(heard(&a, PLAY_OUT_DAMAGE_EVENT, "02 00 02"));
    cr_expect(heard(&a, PLAY_OUT_GAME_STATE_CHANGE, "06"));
    arena_close(&a);
}

Test(served_items, a_crossbow_is_shown_loaded_until_it_is_shot)
{
    test_arena a;
    static picture shown;
    arena_join(&a, "", CARRYING("crossbow", "arrow"));
    arena_use(&a, MAIN_HAND, 0, 0);
    run_ticks(&a.host, 25);
    let_go(&a);
    run_ticks(&a.host, 1);
    cr_expect_eq(times_heard(&a, SOUND_ITEM_CROSSBOW_LOADING_END), 1);
    picture_update(&shown, &a);
    cr_expect(shown.slots.places[HAND_AT].loaded);

    arena_use(&a, MAIN_HAND, 0, 0);
    run_ticks(&a.host, 1);
    cr_expect_eq(spawned_type(&a), 6);
    picture_update(&shown, &a);
    cr_expect_not(shown.slots.places[HAND_AT].loaded);
    arena_close(&a);
}

Test(served_items, a_smash_sounds_raises_dust_and_stops_the_fall)
{
    test_arena a;
    arena_enter(&a, CARRYING("mace", ""));
    arena_call_bot(&a);
    vec3 bot = bot_of(arena_bout(&a))->body.position;
    arena_move_to(&a, vec3_add(bot, (vec3){0, 9, -1}), false);
    arena_move_to(&a, vec3_add(bot, (vec3){0, 2, -1}), false);
    arena_attack(&a, 2);
    run_ticks(&a.host, 1);
    cr_expect_eq(times_heard(&a, SOUND_ITEM_MACE_SMASH_GROUND_HEAVY), 1);
    cr_expect(heard(&a, PLAY_OUT_WORLD_EVENT, "000007dd"));
    cr_expect(heard(&a, PLAY_OUT_ENTITY_VELOCITY, "01"));
    arena_close(&a);
}
