/* Items through the whole server. Bytes and ids are as minecraft-data gives them. The player is
 * entity 1, and stands at (0.5, 0, -5.5) facing +z. The first bot is entity 2, and the first
 * projectile or crystal 127. */
#include <criterion/criterion.h>

#include "server/picture.h"
#include "server/practice/round.h"

#define CARRYING(hand, list)                                                                       \
    "pvp: {modes: {sword: {house-rules: {no-regeneration: true}, kit: {hand: " hand                \
    ", offhand: air, armor: [], inventory: [" list "]}}}}"

#define FLOOR_AHEAD "0000003fffffcfff" /* the cell (0, -1, -4) */
#define ABOVE_IT "0000003fffffc000"

enum { FIRST_THING = 127, DOWN = 90, OBSIDIAN_STATE = 3168 };

static const cell floor_ahead = {0, -1, -4};
static const cell above_it = {0, 0, -4};

static const fighter *player(const test_arena *a)
{
    return player_of(arena_bout(a));
}

static const char *block_at(const test_arena *a, cell at)
{
    return terrain_in(terrain_of(arena_bout(a)), at)->type->name;
}

static int times_heard(test_arena *a, sound_id sound)
{
    int times = 0;
    for (wire_reader in = client_packets(&a->client); in.left > 0;) {
        size_t length = take_u32(&in);
        wire_reader packet = {.at = take_bytes(&in, length), .left = length};
        times +=
            take_varint(&packet) == PLAY_OUT_SOUND_EFFECT && take_varint(&packet) == (int)sound;
    }
    return times;
}

static bool heard(test_arena *a, int id, const char *hex)
{
    return client_heard(&a->client, id, hex);
}

static void swing(test_arena *a)
{
    client_send_hex(&a->client, PLAY_IN_ARM_ANIMATION, "00");
}

static void let_go(test_arena *a)
{
    arena_act(a, ACTION_RELEASE_USE, (cell){0}, 0);
}

static int spawned_type(test_arena *a)
{
    wire_reader in = client_latest(&a->client, PLAY_OUT_SPAWN_ENTITY);
    take_varint(&in);
    take_bytes(&in, sizeof(wire_uuid));
    return take_varint(&in);
}

static void use_on_top(test_arena *a, int hotbar_slot, cell at)
{
    arena_select(a, hotbar_slot);
    arena_use_on(a, MAIN_HAND, at, FACE_UP, 7);
    swing(a);
    run_ticks(&a->host, 1);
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
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "7f 0807"), "its item");
    cr_expect_eq(times_heard(&a, SOUND_ENTITY_SPLASH_POTION_THROW), 1);

    wire_reader in = arena_await(&a, PLAY_OUT_WORLD_EVENT, 3);
    cr_expect_eq(take_u32(&in), 2007);
    take_cell(&in);
    cr_expect_eq(take_u32(&in), 0xF82423);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_DESTROY, "01 7f"));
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
    cr_expect_eq(charge_of(&arena_bout(&a)->content->realtime, player(&a)), 1);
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
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "7f 080001"), "a full draw leaves a trail");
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
    cr_expect_lt(charge_of(&arena_bout(&a)->content->realtime, player(&a)), 0.2);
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
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "7f 090800"));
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

/* ---- The bot's own actions ---- */

/* A bot's keys are its brain's, so a second client takes its seat and does as it is told. */
static void seat_puppet(test_arena *a)
{
    arena_call_bot(a);
    const bout *b = arena_bout(a);
    pvp_leave(b->match, BOT_SEAT);
    pvp_join(b->match, &(pvp_guest){"puppet", 1, 1, b->mode, NO_BOT, NULL});
    run_ticks(&a->host, 1);
    client_forget(&a->client);
}

static void puppet_does(test_arena *a, command order, int ticks)
{
    cr_assert(pvp_submit(arena_bout(a)->match, BOT_SEAT, &order));
    run_ticks(&a->host, ticks);
}

Test(bot_looks, it_is_seen_and_heard_to_eat_and_then_swirls)
{
    test_arena a;
    arena_enter(&a, CARRYING("golden_apple", ""));
    seat_puppet(&a);
    puppet_does(&a, (command){.type = COMMAND_USE_ITEM}, 32);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "02 080001"));
    cr_expect_eq(times_heard(&a, SOUND_ENTITY_GENERIC_EAT), 6, "every 4 ticks from the 8th");
    cr_expect_eq(times_heard(&a, SOUND_ENTITY_PLAYER_BURP), 1);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "02 0a11 02"));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ENTITY_STATUS), 0);
    arena_close(&a);
}

Test(bot_looks, a_change_from_one_raised_item_to_another_lowers_the_hand_between)
{
    test_arena a;
    arena_enter(&a, CARRYING("shield", "golden_apple"));
    seat_puppet(&a);
    puppet_does(&a, (command){.type = COMMAND_USE_ITEM}, 5);
    client_forget(&a.client);
    puppet_does(&a, (command){COMMAND_SELECT, .slots.to = 1}, 0);
    puppet_does(&a, (command){.type = COMMAND_USE_ITEM}, 5);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "02 080000"));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ENTITY_METADATA), 2);
    arena_close(&a);
}

Test(bot_looks, it_swings_and_sounds_as_it_webs_and_the_web_cracks_as_it_is_dug)
{
    test_arena a;
    arena_enter(&a, CARRYING("cobweb", "iron_sword"));
    seat_puppet(&a);
    puppet_does(&a, (command){COMMAND_CLICK_BLOCK, .block = {{0, -1, 4}, FACE_UP, MAIN_HAND}}, 1);
    cr_expect(heard(&a, PLAY_OUT_ANIMATION, "02 00"));
    cr_expect_eq(times_heard(&a, SOUND_BLOCK_COBWEB_PLACE), 1);

    client_forget(&a.client);
    puppet_does(&a, (command){COMMAND_SELECT, .slots.to = 1}, 0);
    puppet_does(&a, (command){COMMAND_DIG_START, .block.at = {0, 0, 4}}, 8);
    puppet_does(&a, (command){COMMAND_DIG_FINISH, .block.at = {0, 0, 4}}, 1);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ANIMATION), 2);
    cr_expect(heard(&a, PLAY_OUT_BLOCK_BREAK_ANIMATION, "02 0000000000004000 05"));
    cr_expect(heard(&a, PLAY_OUT_BLOCK_BREAK_ANIMATION, "02 0000000000004000 ff"));
    cr_expect(heard(&a, PLAY_OUT_WORLD_EVENT, "000007d1 0000000000004000"));
    arena_close(&a);
}

Test(bot_looks, its_throw_from_the_off_hand_swings_that_arm_and_names_it_as_the_thrower)
{
    test_arena a;
    arena_enter(&a, CARRYING("ender_pearl", ""));
    seat_puppet(&a);
    puppet_does(&a, (command){.type = COMMAND_SWAP}, 0);
    puppet_does(&a, (command){COMMAND_USE_ITEM, .block.hand = OFF_HAND}, 5);
    cr_expect(heard(&a, PLAY_OUT_ANIMATION, "02 03"));
    wire_reader spawn = client_latest(&a.client, PLAY_OUT_SPAWN_ENTITY);
    cr_expect_eq(spawn.at[spawn.left - 1], 2);
    cr_expect(heard(&a, PLAY_OUT_SYNC_ENTITY_POSITION, "7f"));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SET_COOLDOWN), 0);
    arena_close(&a);
}

Test(bot_looks, it_crouches_and_under_a_low_roof_it_crawls)
{
    test_arena a;
    arena_enter(&a, CARRYING("{item: stone, count: 2}", ""));
    seat_puppet(&a);
    puppet_does(&a, (command){COMMAND_HOLD, .keys = KEY_SNEAK}, 1);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "02 061405"));
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "02 000002"));

    puppet_does(&a, (command){COMMAND_CLICK_BLOCK, .block = {{0, -1, 4}, FACE_UP, MAIN_HAND}}, 0);
    puppet_does(&a, (command){COMMAND_CLICK_BLOCK, .block = {{0, 0, 4}, FACE_UP, MAIN_HAND}}, 0);
    puppet_does(&a, (command){COMMAND_DIG_START, .block.at = {0, 0, 4}}, 150);
    puppet_does(&a, (command){COMMAND_DIG_FINISH, .block.at = {0, 0, 4}}, 0);
    puppet_does(&a, (command){COMMAND_REPORT, .report = {{0.5, 0, 4.5}, true, false}}, 1);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "02 061403"));
    arena_close(&a);
}

Test(bot_looks, it_pours_lava_with_a_sound_burns_and_cries_out_as_one_on_fire)
{
    test_arena a;
    arena_enter(&a, CARRYING("lava_bucket", ""));
    seat_puppet(&a);
    puppet_does(&a, (command){COMMAND_LOOK, .look = {0, DOWN}}, 0);
    puppet_does(&a, (command){.type = COMMAND_USE_ITEM}, 1);
    cr_expect_eq(times_heard(&a, SOUND_ITEM_BUCKET_EMPTY_LAVA), 1);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, "02 000001"));
    cr_expect_eq(times_heard(&a, SOUND_ENTITY_PLAYER_HURT_ON_FIRE), 1);
    arena_close(&a);
}
