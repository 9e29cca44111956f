/* Fights through the whole server. Bytes and ids are as minecraft-data gives them; in each test
 * the player is entity 1 and the first bot is entity 2. */
#include <criterion/criterion.h>

#include "server/practice/round.h"
#include "server/practice_fixture.h"

#define KIT(kit) "pvp: {modes: {sword: {kit: {" kit "}}}}"
#define NO_DEFENCES "armor: [], offhand: air"
#define ONE_HIT_KILLS                                                                              \
    "pvp: {items: {diamond_sword: {damage: 100}}, modes: {sword: {kit: {" NO_DEFENCES "}}}}"

#define SOUND_CRIT "da09"
#define SOUND_KNOCKBACK "db09"
#define SOUND_SWEEP "de09"
#define SOUND_HURT "e409"
#define SOUND_SHIELD_BLOCK "f30a"
#define SOUND_SHIELD_BREAK "f40a"

enum { BOT_ARRIVES_TICKS = 200 };

static void stand_by_bot(test_arena *a, double height, bool on_ground)
{
    arena_move_to(a, vec3_add(bot_of(arena_bout(a))->body.position, (vec3){0, height, -2}),
                  on_ground);
}

static void strike(test_arena *a)
{
    client_send_hex(&a->client, PLAY_IN_USE_ENTITY, "02 01 00");
    client_send_hex(&a->client, PLAY_IN_ARM_ANIMATION, "00");
    run_ticks(&a->host, 1);
}

static float bot_health(const test_arena *a)
{
    return bot_of(arena_bout(a))->health;
}

static void raise_shield(test_arena *a)
{
    client_send_hex(&a->client, PLAY_IN_USE_ITEM, "01 01 00000000 00000000");
}

Test(joining, sends_the_world_after_game_event_13_and_says_what_to_type)
{
    test_arena a;
    arena_join(&a, "", "");
    cr_expect_eq(client_order_of(&a.client, PLAY_OUT_LOGIN), 0);
    cr_expect(client_heard(&a.client, PLAY_OUT_GAME_STATE_CHANGE, "0d"));
    cr_expect_lt(client_order_of(&a.client, PLAY_OUT_GAME_STATE_CHANGE),
                 client_order_of(&a.client, PLAY_OUT_UPDATE_VIEW_POSITION));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_MAP_CHUNK), 25, "3 by 3, and a ring");
    cr_expect(client_heard(&a.client, PLAY_OUT_UPDATE_HEALTH, "41a00000 14"));
    cr_expect(client_heard_text(&a.client, "/bot spawn"));
    arena_close(&a);
}

Test(joining, gives_the_attack_speed_of_a_sword_and_the_armour_of_diamond)
{
    test_arena a;
    arena_join(&a, "", "");
    const int id = PLAY_OUT_ENTITY_UPDATE_ATTRIBUTES;
    cr_expect(client_heard(&a.client, id, "01 01 04 3ff999999999999a"), "speed 1.6");
    cr_expect(client_heard(&a.client, id, "01 01 00 4034000000000000"), "armour 20");
    cr_expect(client_heard(&a.client, id, "01 01 01 4020000000000000"), "toughness 8");

    client_send_hex(&a.client, PLAY_IN_HELD_ITEM_SLOT, "0001");
    run_ticks(&a.host, 1);
    cr_expect(client_heard(&a.client, id, "01 01 04 4010000000000000"), "a fist's speed is 4");
    arena_close(&a);
}

Test(bot_entity, has_its_profile_first_then_skin_layers_and_six_pieces_of_gear)
{
    test_arena a;
    arena_enter(&a, "");
    arena_call_bot(&a);
    cr_expect_lt(client_order_of(&a.client, PLAY_OUT_PLAYER_INFO),
                 client_order_of(&a.client, PLAY_OUT_SPAWN_ENTITY));
    cr_expect(client_heard(&a.client, PLAY_OUT_ENTITY_METADATA, "02 0f2601 10007f"));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ENTITY_EQUIPMENT), 6);
    arena_close(&a);
}

Test(attack, from_a_standstill_sweeps_for_seven_and_its_swing_is_not_a_second_attack)
{
    test_arena a;
    arena_enter(&a, KIT(NO_DEFENCES));
    arena_call_bot(&a);
    stand_by_bot(&a, 0, true);
    client_send_hex(&a.client, PLAY_IN_TICK_END, "");
    client_send_hex(&a.client, PLAY_IN_TICK_END, "");
    strike(&a);
    cr_expect_eq(bot_health(&a), 13);
    cr_expect(client_heard(&a.client, PLAY_OUT_DAMAGE_EVENT, "02 22 02 02"));
    cr_expect(client_heard(&a.client, PLAY_OUT_SOUND_EFFECT, SOUND_SWEEP));
    cr_expect(client_heard(&a.client, PLAY_OUT_SOUND_EFFECT, SOUND_HURT));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_WORLD_PARTICLES), 2, "the arc and the hearts");

    int swings = 0;
    const fray_event *event;
    for (size_t i = 0; (event = fray_match_event(arena_bout(&a)->match, i)); i++)
        swings += event->type == FRAY_EVENT_SWING && event->source == PLAYER_SEAT;
    cr_expect_eq(swings, 1);
    arena_close(&a);
}

Test(attack, while_falling_is_a_critical_hit_for_ten_and_a_half)
{
    test_arena a;
    arena_enter(&a, KIT(NO_DEFENCES));
    arena_call_bot(&a);
    stand_by_bot(&a, 1, false);
    stand_by_bot(&a, 0.8, false);
    strike(&a);
    cr_expect_eq(bot_health(&a), 9.5F);
    cr_expect(client_heard(&a.client, PLAY_OUT_ANIMATION, "02 04"));
    cr_expect(client_heard(&a.client, PLAY_OUT_SOUND_EFFECT, SOUND_CRIT));
    arena_close(&a);
}

Test(attack, counts_as_a_sprint_hit_if_the_sprint_began_before_the_round)
{
    test_arena a;
    arena_enter(&a, KIT(NO_DEFENCES));
    client_send_hex(&a.client, PLAY_IN_ENTITY_ACTION, "01 01 00");
    arena_call_bot(&a);
    stand_by_bot(&a, 0, true);
    strike(&a);
    cr_expect(client_heard(&a.client, PLAY_OUT_SOUND_EFFECT, SOUND_KNOCKBACK));
    arena_close(&a);
}

Test(attack, after_a_swing_at_the_air_has_no_charge)
{
    test_arena a;
    arena_enter(&a, KIT(NO_DEFENCES));
    arena_call_bot(&a);
    stand_by_bot(&a, 0, true);
    client_send_hex(&a.client, PLAY_IN_ARM_ANIMATION, "00");
    strike(&a);
    cr_expect_float_eq(20 - bot_health(&a), 7 * (0.2 + 0.8 * 0.04 * 0.04), 1e-4);
    arena_close(&a);
}

Test(attack, that_wears_the_sword_out_shows_it_break_before_it_goes)
{
    test_arena a;
    arena_enter(&a, "pvp: {items: {diamond_sword: {durability: 1}}}");
    arena_call_bot(&a);
    stand_by_bot(&a, 0, true);
    strike(&a);
    cr_expect(client_heard(&a.client, PLAY_OUT_ENTITY_STATUS, "00000001 2f"));
    cr_expect_lt(client_order_of(&a.client, PLAY_OUT_ENTITY_STATUS),
                 client_order_of(&a.client, PLAY_OUT_SET_SLOT));
    arena_close(&a);
}

Test(defence, a_hit_from_the_bot_swings_flashes_pushes_tilts_and_wears_the_armour)
{
    test_arena a;
    arena_enter(&a, "");
    arena_call_bot(&a);
    arena_await(&a, PLAY_OUT_DAMAGE_EVENT, BOT_ARRIVES_TICKS);
    cr_expect(client_heard(&a.client, PLAY_OUT_DAMAGE_EVENT, "01 22 03 03"));
    cr_expect(client_heard(&a.client, PLAY_OUT_ANIMATION, "02 00"));
    cr_expect(client_heard(&a.client, PLAY_OUT_ENTITY_VELOCITY, "01"));
    cr_expect(client_heard(&a.client, PLAY_OUT_HURT_ANIMATION, "01"));
    cr_expect_not(client_heard(&a.client, PLAY_OUT_SOUND_EFFECT, SOUND_HURT), "the client's own");
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SET_SLOT), 4);
    wire_reader health = client_latest(&a.client, PLAY_OUT_UPDATE_HEALTH);
    cr_expect_lt(take_f32(&health), 20);
    arena_close(&a);
}

Test(defence, an_axe_takes_the_shield_down_for_five_seconds_and_it_stays_down)
{
    test_arena a;
    arena_enter(&a, KIT("hand: diamond_axe"));
    arena_call_bot(&a);
    raise_shield(&a);
    client_forget(&a.client);
    wire_reader cooldown = arena_await(&a, PLAY_OUT_SET_COOLDOWN, BOT_ARRIVES_TICKS);
    skip_string(&cooldown, 16);
    cr_expect_eq(take_varint(&cooldown), 100);
    cr_expect(client_heard(&a.client, PLAY_OUT_SOUND_EFFECT, SOUND_SHIELD_BLOCK));
    cr_expect(client_heard(&a.client, PLAY_OUT_SOUND_EFFECT, SOUND_SHIELD_BREAK));
    cr_expect(client_heard(&a.client, PLAY_OUT_ENTITY_METADATA, "01 080000"));

    arena_command(&a, "bot remove");
    client_forget(&a.client);
    run_ticks(&a.host, 110);
    cr_expect_not(client_heard(&a.client, PLAY_OUT_ENTITY_METADATA, "01 080003"));
    raise_shield(&a);
    run_ticks(&a.host, 1);
    cr_expect(client_heard(&a.client, PLAY_OUT_ENTITY_METADATA, "01 080003"));
    arena_close(&a);
}

Test(defence, letting_go_of_the_shield_survives_a_tick_with_too_many_commands)
{
    test_arena a;
    arena_enter(&a, "");
    raise_shield(&a);
    for (int i = 0; i < MAX_COMMANDS_PER_TICK; i++)
        client_send_hex(&a.client, PLAY_IN_HELD_ITEM_SLOT, "0000");
    client_send_hex(&a.client, PLAY_IN_BLOCK_DIG, "05 0000000000000000 00 00");
    run_ticks(&a.host, 2);
    cr_expect_eq(player_of(arena_bout(&a))->keys, 0);
    arena_close(&a);
}

Test(rounds, after_a_death_the_next_waits_until_the_player_has_respawned_and_loaded)
{
    test_arena a;
    arena_enter(&a, ONE_HIT_KILLS);
    arena_call_bot(&a);
    arena_await(&a, PLAY_OUT_DEATH_COMBAT_EVENT, BOT_ARRIVES_TICKS);
    cr_expect(client_heard(&a.client, PLAY_OUT_UPDATE_HEALTH, "00000000"));
    cr_expect(client_heard_text(&a.client, "FrayBot won round 1"));
    run_ticks(&a.host, 2 * DUEL_RESPAWN_TICKS);
    cr_expect_eq(arena_bout(&a)->phase, ROUND_OVER);

    client_forget(&a.client);
    client_send_hex(&a.client, PLAY_IN_CLIENT_COMMAND, "00");
    arena_await(&a, PLAY_OUT_RESPAWN, 1);
    cr_expect_lt(client_order_of(&a.client, PLAY_OUT_RESPAWN),
                 client_order_of(&a.client, PLAY_OUT_GAME_STATE_CHANGE));
    cr_expect(client_heard(&a.client, PLAY_OUT_UPDATE_HEALTH, "41a00000"));
    run_ticks(&a.host, 15 * FRAY_TICKS_PER_SECOND);
    cr_expect_eq(arena_bout(&a)->phase, ROUND_COUNTDOWN);
    arena_load(&a);
    run_ticks(&a.host, 1);
    cr_expect_eq(arena_bout(&a)->phase, ROUND_FIGHTING);
    arena_close(&a);
}

Test(rounds, a_dead_bot_falls_is_removed_and_a_new_one_comes)
{
    test_arena a;
    arena_enter(&a, ONE_HIT_KILLS);
    arena_call_bot(&a);
    stand_by_bot(&a, 0, true);
    strike(&a);
    cr_expect(client_heard(&a.client, PLAY_OUT_ENTITY_METADATA, "02 0903 00000000"));
    cr_expect(client_heard_text(&a.client, "alex won round 1 with 10.0 hearts left"));
    arena_await(&a, PLAY_OUT_ENTITY_DESTROY, PAUSE_AFTER_ROUND_TICKS);
    arena_load(&a);
    run_ticks(&a.host, 1);
    cr_assert_eq(arena_bout(&a)->phase, ROUND_FIGHTING);

    stand_by_bot(&a, 0, true);
    strike(&a);
    cr_expect_eq(bot_health(&a), 20, "that attack named the old bot");
    arena_close(&a);
}

Test(rounds, dying_in_the_same_tick_as_the_bot_is_a_draw)
{
    test_arena a;
    arena_enter(&a, ONE_HIT_KILLS);
    arena_call_bot(&a);
    stand_by_bot(&a, 0, true);
    client_send_hex(&a.client, PLAY_IN_USE_ENTITY, "02 01 00");
    stand_by_bot(&a, 50, false);
    stand_by_bot(&a, 0, true);
    arena_await(&a, PLAY_OUT_DEATH_COMBAT_EVENT, 1);
    cr_expect(client_heard_text(&a.client, "is a draw"));
    cr_expect_eq(arena_bout(&a)->wins[0] + arena_bout(&a)->wins[1], 0);
    arena_close(&a);
}

Test(movement, twenty_seconds_of_it_in_one_burst_lose_neither_an_action_nor_the_last_move)
{
    test_arena a;
    arena_enter(&a, "");
    for (int tick = 1; tick <= 400; tick++)
        arena_move_to(&a, (vec3){tick / 100.0, 0, 0}, true);
    client_send_hex(&a.client, PLAY_IN_BLOCK_DIG, "06 0000000000000000 00 00"); /* swaps hands */
    run_ticks(&a.host, 1);
    const fighter *player = player_of(arena_bout(&a));
    cr_expect_eq(player->body.position.x, 4);
    cr_expect_eq(type_of(arena_bout(&a)->scene.world.content, held_stack(player))->kind,
                 ITEM_SHIELD);
    arena_close(&a);
}

Test(movement, on_endless_ground_the_client_and_the_engine_share_one_fence)
{
    test_arena a;
    arena_join(&a, "server: {arena: flat}", "");
    const wire_terrain *shown = &arena_bout(&a)->ground->stage;
    const terrain *real = terrain_of(arena_bout(&a));
    cr_expect_geq(shown->max.x, 48);
    cr_expect_gt(terrain_at(real, shown->max.x, 2, 0)->shape.count, 0);
    cr_expect_gt(terrain_at(real, 0, 2, shown->min.z)->shape.count, 0);
    cr_expect_eq(terrain_at(real, shown->max.x - 1, 2, 0)->shape.count, 0);
    arena_close(&a);
}

Test(rounds, a_living_player_cannot_respawn)
{
    test_arena a;
    arena_enter(&a, "");
    client_send_hex(&a.client, PLAY_IN_CLIENT_COMMAND, "00");
    cr_expect_eq(client_count(&a.client, PLAY_OUT_RESPAWN), 0);
    arena_close(&a);
}

Test(rounds, the_void_kills_a_player_who_has_no_bot)
{
    test_arena a;
    arena_enter(&a, "");
    arena_move_to(&a, (vec3){40, -200, 0}, false);
    arena_await(&a, PLAY_OUT_DEATH_COMBAT_EVENT, 100);
    cr_expect(client_heard(&a.client, PLAY_OUT_DAMAGE_EVENT, "01 20 00 00"));
    arena_close(&a);
}

Test(movement, to_somewhere_absurd_is_answered_with_a_teleport_and_never_reaches_the_engine)
{
    test_arena a;
    arena_enter(&a, "");
    arena_move_to(&a, (vec3){900000, 0, 0}, true);
    run_ticks(&a.host, 1);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_POSITION), 1);
    cr_expect_eq(player_of(arena_bout(&a))->body.position.x, 0.5);
    arena_close(&a);
}
