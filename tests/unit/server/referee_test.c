/* Clients that say what cannot be. The player starts at (0.5, 0, -5.5), in a ring whose wall is at
 * x = 16. A sprint is 0.28 blocks a tick, and with jumps 0.36. */
#include "server/item_play.h"
#include "server/scene/places.h"

#define STILL_BOT "advanced: {dummy: stand}"
#define PATIENT "server: {keep-alive-seconds: 25, idle-timeout-seconds: 99}"

static const vec3 start = {0.5, 0, -5.5};

static void enter_from_afar(test_arena *a, const char *overrides)
{
    arena_enter(a, overrides);
    a->client.link->is_loopback = false;
}

static bool was_corrected(test_arena *a)
{
    return client_count(&a->client, PLAY_OUT_POSITION) > 0;
}

static vec3 last_said(const test_arena *a)
{
    return arena_member(a)->view.said.position;
}

/* The moves that were taken before the first that was not, of `most`. */
static int glide(test_arena *a, vec3 step, bool on_ground, int most)
{
    for (int moves = 0; moves < most; moves++) {
        arena_move_to(a, vec3_add(last_said(a), step), on_ground);
        run_ticks(&a->host, 1);
        if (was_corrected(a))
            return moves;
    }
    return most;
}

/* To where a test begins, on the word of a client that is on loopback for the moment. */
static void start_at(test_arena *a, vec3 spot)
{
    a->client.link->is_loopback = true;
    arena_move_to(a, spot, true);
    arena_move_to(a, spot, true);
    a->client.link->is_loopback = false;
    run_ticks(&a->host, 11 * FRAY_TICKS_PER_SECOND);
    client_forget(&a->client);
}

Test(referee, allows_a_sprint_and_fetches_back_one_who_is_half_again_as_fast)
{
    test_arena a;
    enter_from_afar(&a, "");
    cr_expect_eq(glide(&a, (vec3){.z = 0.28}, true, 60), 60);
    cr_expect_lt(glide(&a, (vec3){.z = -0.42}, true, 60), 10);
    cr_expect(host_logged(&a.host, "alex moved too fast"));
    cr_expect_eq(player(&a)->body.position.z, last_said(&a).z);

    client_confirm_teleport(&a.client);
    client_forget(&a.client);
    cr_expect_eq(glide(&a, (vec3){.z = -0.2}, true, 20), 20, "and then they may walk on");
    arena_close(&a);
}

Test(referee, refuses_a_leap_and_the_engine_never_hears_of_it)
{
    test_arena a;
    enter_from_afar(&a, "");
    cr_expect_eq(glide(&a, (vec3){.z = 3}, true, 1), 0);
    cr_expect_eq(player(&a)->body.position.z, start.z);
    arena_close(&a);
}

Test(referee, only_logs_the_moves_of_a_client_on_loopback_and_not_each_of_them)
{
    test_arena a;
    arena_enter(&a, "");
    cr_expect_eq(glide(&a, (vec3){.z = 3}, true, 4), 4);
    cr_expect_eq(player(&a)->body.position.z, start.z + 12);
    cr_expect(host_logged(&a.host, "too fast at 0.5 0.0 -5.5 (allowed, on loopback)"));
    cr_expect_null(host_logged(&a.host, "too fast at 0.5 0.0 -2.5"));
    arena_close(&a);
}

/* A leap there or back every second. */
static void leap_for(test_arena *a, int seconds)
{
    for (int i = 0; i < seconds; i++) {
        arena_move_to(a, vec3_add(last_said(a), (vec3){.z = i % 2 ? -3 : 3}), true);
        run_ticks(&a->host, FRAY_TICKS_PER_SECOND);
        if (was_corrected(a))
            client_confirm_teleport(&a->client);
        client_forget(&a->client);
    }
}

Test(referee, logs_one_line_for_a_loopback_client_and_ever_fewer_for_another)
{
    for (int is_loopback = 0; is_loopback <= 1; is_loopback++) {
        test_arena a;
        arena_join(&a, PATIENT, "");
        arena_load(&a);
        a.client.link->is_loopback = is_loopback;
        leap_for(&a, 80);
        cr_expect_eq(host_count_logged(&a.host, "alex moved too fast"), is_loopback ? 1 : 4,
                     "after 0, 10, 30 and 70 seconds");
        arena_close(&a);
    }
}

Test(referee, brings_down_one_who_flies_or_hovers)
{
    for (int hovers = 0; hovers <= 1; hovers++) {
        test_arena a;
        enter_from_afar(&a, "");
        glide(&a, (vec3){.y = 0.42}, false, 1);
        cr_expect_lt(glide(&a, hovers ? (vec3){.z = 0.01} : (vec3){.y = 0.4}, false, 40), 15);
        cr_expect(host_logged(&a.host, "alex flew"));
        cr_expect_float_eq(last_said(&a).y, 0, 1e-9);
        arena_close(&a);
    }
}

Test(referee, gives_no_footing_for_blocks_placed_in_thin_air_or_with_none_in_hand)
{
    for (int holds_block = 0; holds_block <= 1; holds_block++) {
        test_arena a;
        enter_from_afar(&a, holds_block ? CARRYING("{item: obsidian, count: 64}", "") : "");
        start_at(&a, (vec3){0.5, holds_block ? 9 : 0, 0.5});
        for (int i = 0; i < 15 && !was_corrected(&a); i++) {
            cell under = cell_beside(cell_at(last_said(&a)), FACE_DOWN);
            arena_use_on(&a, MAIN_HAND, under, FACE_UP, i);
            arena_move_to(&a, vec3_add(last_said(&a), (vec3){.y = 0.4}), false);
        }
        cr_expect(was_corrected(&a));
        arena_close(&a);
    }
}

Test(referee, stops_a_walk_through_a_wall_or_the_floor)
{
    test_arena a;
    enter_from_afar(&a, "");
    start_at(&a, (vec3){15, 0, 0.5});
    cr_expect_eq(glide(&a, (vec3){.x = 0.2}, true, 10), 3, "the fourth would pass 15.7");
    cr_expect(host_logged(&a.host, "alex moved through a block"));
    client_confirm_teleport(&a.client);
    client_forget(&a.client);
    cr_expect_eq(glide(&a, (vec3){.y = -0.08}, false, 10), 0);
    arena_close(&a);
}

Test(referee, a_wall_does_not_hold_one_whom_a_pearl_left_in_it_and_holds_one_who_edged_in)
{
    for (int by_pearl = 0; by_pearl <= 1; by_pearl++) {
        test_arena a;
        enter_from_afar(&a, "");
        const vec3 just_inside = {15.71, 0, 0.5};
        start_at(&a, just_inside);
        if (by_pearl) {
            viewer_follow_teleport(&arena_member(&a)->view);
            client_confirm_teleport(&a.client);
            client_forget(&a.client);
        }
        cr_expect_eq(glide(&a, (vec3){.x = 0.1}, true, 3), by_pearl ? 3 : 0);
        arena_close(&a);
    }
}

Test(referee, stops_a_clock_that_runs_double_once_a_stall_no_longer_explains_it)
{
    test_arena a;
    enter_from_afar(&a, "");
    int ticks = 0;
    for (; ticks < 400 && !was_corrected(&a); ticks++) {
        arena_move_to(&a, vec3_add(start, (vec3){.z = 0.1}), true);
        arena_move_to(&a, start, true);
        run_ticks(&a.host, 1);
    }
    cr_expect(ticks > 190 && ticks < 220, "after %d ticks", ticks);
    cr_expect(host_logged(&a.host, "alex sent more moves than there was time for"));
    arena_close(&a);
}

Test(referee, a_fall_hurts_one_who_says_all_the_way_down_that_they_are_on_the_ground)
{
    test_arena a;
    enter_from_afar(&a, CARRYING("air", ""));
    start_at(&a, (vec3){0.5, 10, 0.5});
    for (double speed = 0; last_said(&a).y > 0;) {
        speed = (speed + 0.08) * 0.98;
        cr_assert_eq(glide(&a, (vec3){.y = -lesser(speed, last_said(&a).y)}, true, 1), 1);
        client_send_hex(&a.client, PLAY_IN_FLYING, "01");
    }
    cr_expect_eq(player(&a)->health, 20 - 7);
    arena_close(&a);
}

/* From so many blocks in front of the bot's box. */
static bool hit_lands_from(test_arena *a, double blocks)
{
    const fighter *bot = bot_of(arena_bout(a));
    start_at(a, vec3_sub(bot->body.position, (vec3){.z = blocks + BODY_HALF_WIDTH}));
    arena_attack(a, viewer_number_of(&arena_member(a)->view, BOT_SEAT));
    run_ticks(&a->host, 1);
    return heard(a, PLAY_OUT_DAMAGE_EVENT, "02");
}

Test(referee, a_hit_from_beyond_reach_is_a_miss)
{
    test_arena a;
    arena_join(&a, STILL_BOT "\n" PATIENT, "");
    arena_call_bot(&a);
    cr_expect_not(hit_lands_from(&a, 3.7));
    cr_expect(hit_lands_from(&a, 3));
    arena_close(&a);
}

#define WALL(top)                                                                                  \
    "pvp: {arenas: {walled: {ground: stone, spawns: [[0, 0, -6], [0, 0, 1], [4, 0, 4], [6, 0, "    \
    "4]], "                                                                                        \
    "blocks: [{at: [-3, 0, -1], to: [3, " top ", -1], block: glass}]}}}"

Test(referee, a_hit_through_a_wall_is_a_miss_and_one_over_it_is_not)
{
    for (int is_low = 0; is_low <= 1; is_low++) {
        test_arena a;
        arena_join(&a, STILL_BOT "\nserver: {arena: walled}", is_low ? WALL("0") : WALL("2"));
        arena_call_bot(&a);
        cr_expect_eq(hit_lands_from(&a, 2.5), is_low);
        arena_close(&a);
    }
}
