/* Rounds are recorded as they were fought, and /replay writes their pages. */
#include <criterion/criterion.h>
#include <fcntl.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include "replay/shelf.h"
#include "server/far_client.h"
#include "server/home.h"
#include "server/series_play.h"

static void await_archive(test_arena *a)
{
    archive_drain(a->hall.recordings);
    run_ticks(&a->host, 1);
}

/* Free it with globfree. */
static glob_t files_like(const test_arena *a, const char *pattern)
{
    glob_t found = {0};
    glob(home_path(home_path(a->host.folder, "replays").path, pattern).path, 0, NULL, &found);
    return found;
}

Test(served_replays, replay_writes_the_last_rounds_page_and_says_where)
{
    test_arena a;
    hall_join(&a, NO_COUNTDOWN, ONE_HIT_KILLS);
    arena_call_bot(&a);
    cr_expect(client_is_told(&a.client, "replay", "no recorded round of yours yet"));
    strike_seat(&a.client, BOT_SEAT);
    cr_expect(client_is_told(&a.client, "replay", "Writing the page"));
    await_archive(&a);
    glob_t pages = files_like(&a, "*-alex.html");
    cr_assert_eq(pages.gl_pathc, 1);
    cr_expect(client_heard_text(&a.client, pages.gl_pathv[0]));
    globfree(&pages);
    arena_close(&a);
}

Test(served_replays, one_that_is_no_longer_kept_is_said_to_be_so)
{
    test_arena a;
    hall_join(&a, NO_COUNTDOWN, ONE_HIT_KILLS);
    arena_call_bot(&a);
    strike_seat(&a.client, BOT_SEAT);
    await_archive(&a);
    glob_t rounds = files_like(&a, "*");
    cr_assert_eq(rounds.gl_pathc, 1);
    cr_assert_eq(unlink(rounds.gl_pathv[0]), 0);
    globfree(&rounds);
    arena_command(&a, "replay");
    await_archive(&a);
    cr_expect(client_heard_text(&a.client, "could not be written"));
    cr_expect(host_logged(&a.host, "no longer kept"));
    arena_close(&a);
}

Test(served_replays, a_round_past_max_at_once_is_not_recorded_and_its_player_is_told)
{
    test_arena a;
    hall_join(&a, NO_COUNTDOWN "replays: {max-at-once: 1}", ONE_HIT_KILLS);
    virtual_client sam = client_join(&a.host, "sam");
    client_command(&sam, "bot spawn");
    arena_call_bot(&a);
    strike_seat(&a.client, BOT_SEAT);
    cr_expect(client_is_told(&a.client, "replay", "too busy to record"));

    client_command(&sam, "leave");
    arena_command(&a, "leave");
    arena_call_bot(&a);
    strike_seat(&a.client, BOT_SEAT);
    cr_expect(client_is_told(&a.client, "replay", "Writing the page"));
    client_free(&sam);
    arena_close(&a);
}

Test(served_replays, can_be_turned_off)
{
    test_arena a;
    hall_join(&a, NO_COUNTDOWN "replays: {enabled: false}", ONE_HIT_KILLS);
    arena_call_bot(&a);
    strike_seat(&a.client, BOT_SEAT);
    cr_expect(client_is_told(&a.client, "replay", "records no rounds"));
    cr_expect_neq(access(home_path(a.host.folder, "replays").path, F_OK), 0);
    arena_close(&a);
}

static void plant(const test_arena *a, const char *name, off_t bytes, int days_old)
{
    home_file file = home_path(a->host.folder, name);
    host_write(&a->host, name, "");
    cr_assert_eq(truncate(file.path, bytes), 0);
    struct timespec then = {time(NULL) - (time_t)days_old * 24 * 60 * 60, 0};
    cr_assert_eq(utimensat(AT_FDCWD, file.path, (struct timespec[]){then, then}, 0), 0);
}

Test(served_replays, the_configs_caps_on_age_and_on_size_take_the_oldest_first)
{
    for (int is_large = 0; is_large <= 1; is_large++) {
        test_arena a;
        hall_join(&a, "replays: {max-megabytes: 1, max-days: 2}", "");
        off_t bytes = is_large ? 600000 : 10;
        plant(&a, "replays/round-1-old" ROUND_ENDING, bytes, is_large ? 1 : 3);
        plant(&a, "replays/round-2-new" ROUND_ENDING, bytes, 0);
        hall_restart(&a);
        glob_t kept = files_like(&a, "*");
        cr_assert_eq(kept.gl_pathc, 1);
        cr_expect(strstr(kept.gl_pathv[0], "round-2-new"));
        globfree(&kept);
        arena_close(&a);
    }
}

/* The archive plays each tape again, and reports one that comes out otherwise than the round. */
Test(served_replays, a_round_with_items_two_tuned_bots_and_a_change_of_mode_plays_again_the_same)
{
    test_arena a;
    hall_join(&a, "rounds: {countdown-seconds: 1, lobby: false}\nbot: {mode: UHC}", "");
    far_client far;
    far_open(&far, &a.client, (line_quality){.round_trip_ms = 100, .jitter_ms = 50}, 1);
    arena_command(&a, "bot count 2");
    arena_command(&a, "bot ping 100");
    arena_command(&a, "bot spawn easy");
    for (int tick = 0; tick < 200; tick++) {
        if (tick == 100)
            arena_command(&a, "bot mode pot");
        if (tick == 150)
            arena_command(&a, "bot difficulty expert");
        far_tick(&far);
        run_ticks(&a.host, 1);
    }
    far_free(&far);
    arena_command(&a, "leave");
    await_archive(&a);
    cr_expect_null(host_logged(&a.host, "replay"), "%s", host_logged(&a.host, "replay"));
    glob_t rounds = files_like(&a, "*");
    cr_expect_eq(rounds.gl_pathc, 1);
    globfree(&rounds);
    arena_close(&a);
}
