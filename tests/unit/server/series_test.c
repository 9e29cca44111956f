/* From the lobby through a series against bots, and what the coach makes of it. */
#include <criterion/criterion.h>

#include "server/practice/dossier.h"
#include "server/series_play.h"

Test(lobby, a_new_player_lands_there_with_one_line_of_help_and_a_hotbar)
{
    test_arena a;
    hall_join(&a, "", "");
    cr_expect_not_null(arena_member(&a)->room);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SYSTEM_CHAT), 1);
    cr_expect(client_heard_text(&a.client, "Right-click"));
    cr_expect(client_heard_text(&a.client, "Fight a bot"));
    arena_load(&a);
    arena_use(&a, MAIN_HAND, 0, 0);
    cr_expect(arena_bout(&a) && arena_bout(&a)->has_bots, "one click starts a fight");
    arena_close(&a);
}

Test(lobby, nobody_goes_from_it_to_an_arena_more_than_ten_times_in_a_second)
{
    test_arena a;
    hall_join(&a, "", "");
    run_ticks(&a.host, 20);
    a.client.is_hasty = true;
    for (int i = 0; i < 10; i++) {
        cr_assert(i > 5 || session_is_open(a.client.link));
        client_command(&a.client, "warmup");
        client_command(&a.client, "leave");
        client_forget(&a.client);
    }
    cr_assert_not(session_is_open(a.client.link));
    cr_expect_str_eq(a.client.link->close_reason, "kick.too-many-commands");
    arena_close(&a);
}

Test(lobby, players_see_each_other_and_cannot_hurt_each_other)
{
    test_arena a;
    hall_join(&a, "", "");
    virtual_client sam = client_join(&a.host, "sam");
    arena_load(&a);
    client_load(&sam);
    run_ticks(&a.host, 1);
    int32_t number = viewer_number_of(&arena_member(&a)->view, member_at(&sam)->view.seat);
    cr_assert_neq(number, NO_ENTITY);
    arena_attack(&a, number);
    run_ticks(&a.host, 2);
    cr_expect_eq(client_count(&sam, PLAY_OUT_ENTITY_VELOCITY), 0);
    cr_expect_eq(client_count(&sam, PLAY_OUT_DAMAGE_EVENT), 0);

    client_free(&sam);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ENTITY_DESTROY), 1);
    arena_close(&a);
}

Test(lobby, one_who_falls_off_is_put_back_unhurt)
{
    test_arena a;
    hall_join(&a, "", "");
    arena_load(&a);
    const viewer *v = &arena_member(&a)->view;
    vec3 spawn = v->said.position;
    arena_move_to(&a, vec3_add(spawn, (vec3){40, -60, 0}), false);
    arena_await(&a, PLAY_OUT_POSITION, 1);
    cr_expect_eq(vec3_distance(viewer_fighter(v)->body.position, spawn), 0);
    cr_expect_eq(viewer_fighter(v)->health, 20);
    arena_close(&a);
}

Test(lobby, a_full_room_opens_another_and_an_empty_one_closes)
{
    test_arena a;
    hall_join(&a, "", "");
    virtual_client others[LOBBY_ROOM_SEATS];
    for (int i = 0; i < LOBBY_ROOM_SEATS; i++)
        others[i] = client_join(&a.host, blank_format(NULL, "player%d", i).formatted);
    cr_expect_eq(member_at(&others[LOBBY_ROOM_SEATS - 2])->room, arena_member(&a)->room);
    cr_expect_neq(member_at(&others[LOBBY_ROOM_SEATS - 1])->room, arena_member(&a)->room);
    for (int i = 0; i < LOBBY_ROOM_SEATS; i++)
        client_free(&others[i]);
    cr_expect_eq(a.hall.rooms, arena_member(&a)->room);
    arena_close(&a);
}

Test(countdown, runs_once_the_client_has_loaded_and_nobody_moves_or_is_hurt_in_it)
{
    test_arena a;
    hall_join(&a, "", ONE_HIT_KILLS);
    arena_command(&a, "bot spawn expert");
    run_ticks(&a.host, 40);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SET_TITLE_TEXT), 0);
    vec3 spawn = bot_of(arena_bout(&a))->body.position;

    arena_load(&a);
    run_ticks(&a.host, 30);
    strike_seat(&a.client, BOT_SEAT);
    run_ticks(&a.host, 28);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SET_TITLE_TEXT), 3);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_DAMAGE_EVENT), 0);
    cr_expect_eq(vec3_distance(bot_of(arena_bout(&a))->body.position, spawn), 0);
    cr_expect_not(client_heard_text(&a.client, "Fight!"));
    run_ticks(&a.host, 1);
    cr_expect(client_heard_text(&a.client, "Fight!"));
    arena_close(&a);
}

Test(countdown, a_player_may_drink_in_it_but_not_throw_or_build)
{
    test_arena a;
    hall_join(&a, "",
              "pvp: {modes: {sword: {kit: {hand: {item: potion, potion: swiftness}, "
              "offhand: {item: ender_pearl}}}}}");
    arena_command(&a, "bot spawn");
    arena_load(&a);
    arena_use(&a, OFF_HAND, 0, 0);
    arena_use(&a, MAIN_HAND, 0, 0);
    run_ticks(&a.host, 40);
    cr_expect_eq(player_of(arena_bout(&a))->effects[EFFECT_SPEED].level, 1);
    cr_expect_eq(player_of(arena_bout(&a))->slots[SLOT_OFFHAND].count, 1);
    arena_close(&a);
}

Test(countdown, one_who_crosses_the_arena_in_it_is_put_back_on_their_spawn)
{
    test_arena a;
    hall_join(&a, "", "");
    arena_command(&a, "bot spawn");
    arena_load(&a);
    vec3 spawn = player_of(arena_bout(&a))->body.position;
    arena_move_to(&a, vec3_add(spawn, (vec3){.z = 1}), true);
    client_forget(&a.client);
    run_ticks(&a.host, 5);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_POSITION), 0, "there is room to fidget");
    arena_move_to(&a, vec3_add(spawn, (vec3){.z = 5}), true);
    arena_await(&a, PLAY_OUT_POSITION, 1);
    run_ticks(&a.host, 1);
    cr_expect_eq(vec3_distance(player_of(arena_bout(&a))->body.position, spawn), 0);
    arena_close(&a);
}

static void start_series(test_arena *a, const char *config, const char *first_command)
{
    hall_join(a, config, ONE_HIT_KILLS);
    arena_command(a, first_command);
    arena_call_bot(a);
}

static void win_round(test_arena *a)
{
    cr_assert_eq(arena_bout(a)->phase, ROUND_FIGHTING);
    client_forget(&a->client);
    strike_seat(&a->client, BOT_SEAT);
    cr_assert_eq(arena_bout(a)->phase, ROUND_OVER);
}

static void lose_round(test_arena *a)
{
    client_forget(&a->client);
    arena_move_to(a, (vec3){0, -200, 0}, false);
    arena_await(a, PLAY_OUT_DEATH_COMBAT_EVENT, 100);
}

static void go_on(test_arena *a)
{
    client_send_hex(&a->client, PLAY_IN_CLIENT_COMMAND, "00");
    arena_await(a, PLAY_OUT_POSITION, PAUSE_AFTER_ROUND_TICKS);
    arena_load(a);
    run_ticks(&a->host, 1);
}

Test(series, first_to_two_takes_three_rounds_at_one_all_and_ends_in_the_lobby)
{
    test_arena a;
    start_series(&a, NO_COUNTDOWN, "bot rounds 2");
    cr_expect(client_heard_text(&a.client, "first to 2"));
    win_round(&a);
    go_on(&a);
    lose_round(&a);
    cr_expect(client_heard_text(&a.client, "alex 1, FrayBot 1"));
    go_on(&a);
    win_round(&a);
    cr_expect(client_heard_text(&a.client, "alex wins the series, 2 to 1."));
    cr_expect(client_heard_text(&a.client, "/rematch"));
    go_on(&a);
    cr_expect_not_null(arena_member(&a)->room);
    cr_expect(LIST_EMPTY(&a.hall.bouts));
    arena_close(&a);
}

Test(series, a_rematch_starts_from_nothing_all_even_from_the_death_screen)
{
    test_arena a;
    hall_join(&a, NO_COUNTDOWN, ONE_HIT_KILLS);
    cr_expect(client_is_told(&a.client, "rematch", "You have not fought yet"));
    arena_command(&a, "bot rounds 1");
    arena_call_bot(&a);
    lose_round(&a);
    cr_expect(client_heard_text(&a.client, "FrayBot wins the series, 1 to 0."));
    arena_command(&a, "rematch");
    arena_load(&a);
    run_ticks(&a.host, 1);
    win_round(&a);
    cr_expect(client_heard_text(&a.client, "alex won round 1"));
    cr_expect(client_heard_text(&a.client, "alex 1, FrayBot 0"));
    arena_close(&a);
}

Test(series, each_round_has_a_whole_arena_and_a_whole_kit)
{
    test_arena a;
    hall_join(&a, NO_COUNTDOWN,
              "pvp: {modes: {sword: {kit: {offhand: {item: obsidian, count: 9}}}}}");
    arena_call_bot(&a);
    cell floor = cell_at(vec3_add(player_of(arena_bout(&a))->body.position, (vec3){2, -1, 0}));
    cell placed = cell_beside(floor, FACE_UP);
    arena_use_on(&a, OFF_HAND, floor, FACE_UP, 1);
    run_ticks(&a.host, 1);
    cr_assert_neq(terrain_in(terrain_of(arena_bout(&a)), placed)->state, AIR);
    lose_round(&a);
    go_on(&a);
    cr_expect_eq(terrain_in(terrain_of(arena_bout(&a)), placed)->state, AIR);
    cr_expect_eq(player_of(arena_bout(&a))->slots[SLOT_OFFHAND].count, 9);
    arena_close(&a);
}

Test(series, against_three_bots_a_round_is_won_when_the_last_falls)
{
    test_arena a;
    start_series(&a, NO_COUNTDOWN "advanced: {dummy: stand}", "bot count 3");
    cr_expect(client_heard_text(&a.client, "FrayBot3"));
    for (int seat = 3; seat >= 1; seat--) {
        cr_expect_eq(arena_bout(&a)->phase, ROUND_FIGHTING);
        strike_seat(&a.client, seat);
    }
    cr_expect(client_heard_text(&a.client, "alex won round 1"));
    cr_expect_not(client_heard_text(&a.client, "rating"), "it was no even match");
    arena_close(&a);
}

Test(series, two_bots_both_go_for_the_player)
{
    test_arena a;
    hall_join(&a, NO_COUNTDOWN "bot: {mode: BOXING, difficulty: EXPERT}", "");
    arena_command(&a, "bot count 2");
    arena_call_bot(&a);
    run_ticks(&a.host, 15 * FRAY_TICKS_PER_SECOND);
    for (int seat = 1; seat <= 2; seat++)
        cr_expect_gt(pvp_fighter(arena_bout(&a)->match, seat)->ledger.hits, 0);
    arena_close(&a);
}

Test(series, leaving_in_the_middle_takes_away_the_bot_the_score_and_the_arena)
{
    test_arena a;
    start_series(&a, NO_COUNTDOWN, "bot rounds 2");
    cr_expect(client_is_told(&a.client, "leave", "You left the arena"));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_PLAYER_REMOVE), 1);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SCOREBOARD_OBJECTIVE), 1);
    cr_expect(LIST_EMPTY(&a.hall.bouts));
    cr_expect(client_is_told(&a.client, "leave", "You are in no fight"));
    arena_close(&a);
}

static mode_record record_of(const test_arena *a)
{
    mode_record record;
    cr_assert(dossier_read_record(arena_member(a), arena_member(a)->settings.mode, &record));
    return record;
}

static void miss_bot(test_arena *a)
{
    run_ticks(&a->host, FRAY_TICKS_PER_SECOND);
    arena_move_to(a, vec3_add(bot_of(arena_bout(a))->body.position, (vec3){0, 0, -4}), true);
    client_send_hex(&a->client, PLAY_IN_ARM_ANIMATION, "00");
}

Test(served_coach, reports_on_each_round_from_what_the_player_did)
{
    test_arena a;
    start_series(&a, NO_COUNTDOWN "advanced: {dummy: stand}", "bot rounds 0");
    miss_bot(&a);
    win_round(&a);
    cr_expect(client_heard_text(&a.client, "Accuracy 50%"));
    cr_expect(client_heard_text(&a.client, "Mean reach (blocks) 1.7"));
    cr_expect(client_heard_text(&a.client, "Mean charge 100%"));
    cr_expect(client_heard_text(&a.client, "No habit cost you much"));
    arena_close(&a);
}

Test(served_coach, names_the_habit_of_one_who_swings_early)
{
    test_arena a;
    hall_join(&a, NO_COUNTDOWN "advanced: {dummy: stand}",
              "pvp: {items: {diamond_axe: {damage: 4}}, "
              "modes: {sword: {house-rules: {no-regeneration: true}, kit: {armor: [], hand: "
              "diamond_axe}}}}");
    arena_call_bot(&a);
    for (int i = 0; i < 40 && arena_bout(&a)->phase == ROUND_FIGHTING; i++) {
        run_ticks(&a.host, 10);
        hit_seat(&a.client, BOT_SEAT);
    }
    cr_expect(client_heard_text(&a.client, "You swung early on"));
    arena_close(&a);
}

Test(served_coach, keeps_a_rating_for_each_mode_across_a_restart)
{
    test_arena a;
    start_series(&a, NO_COUNTDOWN, "bot rounds 0");
    double before = record_of(&a).rating;
    win_round(&a);
    cr_expect(client_heard_text(&a.client, "Your Sword rating is"));
    double won = record_of(&a).rating;
    cr_expect_gt(won, before);
    go_on(&a);
    lose_round(&a);
    cr_expect_lt(record_of(&a).rating, won);

    hall_restart(&a);
    cr_expect(client_is_told(&a.client, "stats", "Won 1, lost 1, drew 0"));
    cr_expect(client_heard_text(&a.client, "Latest rounds: WL"));
    cr_expect(client_is_told(&a.client, "stats uhc", "no round of UHC"));
    arena_close(&a);
}

Test(served_coach, stats_shows_which_way_a_figure_is_going)
{
    test_arena a;
    start_series(&a, NO_COUNTDOWN "advanced: {dummy: stand}", "bot rounds 0");
    for (int round = 0; round < 6; round++) {
        if (round < 3)
            miss_bot(&a);
        win_round(&a);
        go_on(&a);
    }
    cr_expect(client_is_told(&a.client, "stats", "Accuracy: 50% → 100% ▲"));
    arena_close(&a);
}

Test(served_coach, a_round_whose_difficulty_was_changed_is_not_rated)
{
    test_arena a;
    start_series(&a, NO_COUNTDOWN, "bot difficulty easy");
    arena_command(&a, "bot difficulty expert");
    win_round(&a);
    cr_expect_eq(record_of(&a).rated_rounds, 0);
    cr_expect_eq(record_of(&a).wins, 1);
    arena_close(&a);
}

Test(served_coach, adaptive_gets_better_after_a_win_and_worse_after_a_loss)
{
    test_arena a;
    start_series(&a, NO_COUNTDOWN, "bot difficulty adaptive");
    double first = arena_bout(&a)->skill;
    win_round(&a);
    cr_expect(client_heard_text(&a.client, "The adaptive bot plays the next round at"));
    go_on(&a);
    double second = arena_bout(&a)->skill;
    cr_expect_gt(second, first);
    lose_round(&a);
    go_on(&a);
    cr_expect_lt(arena_bout(&a)->skill, second);
    arena_close(&a);
}

Test(served_coach, a_record_that_cannot_be_read_is_left_as_it_is)
{
    test_arena a;
    start_series(&a, NO_COUNTDOWN, "bot rounds 0");
    dossier_put(arena_member(&a), "records", "sword", json_pack("{si}", "version", 99));
    win_round(&a);
    cr_expect(client_heard_text(&a.client, "Your record cannot be read"));
    cr_expect_eq(json_object_size(dossier_get(arena_member(&a), "records", "sword")), 1);
    arena_close(&a);
}
