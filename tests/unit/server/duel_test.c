/* Duels between people, and those who watch. */
#include <criterion/criterion.h>

#include "server/series_play.h"

typedef struct trio {
    test_arena a;
    virtual_client *alex, sam, kim;
} trio;

static void meet(trio *t, const char *config)
{
    hall_join(&t->a, config, ONE_HIT_KILLS);
    t->alex = &t->a.client;
    t->sam = client_join(&t->a.host, "sam");
    t->kim = client_join(&t->a.host, "kim");
}

static void part(trio *t)
{
    client_free(&t->kim);
    client_free(&t->sam);
    arena_close(&t->a);
}

static void load_both(trio *t)
{
    client_load(t->alex);
    client_load(&t->sam);
    run_ticks(&t->a.host, 1);
    cr_assert_eq(arena_bout(&t->a)->phase, ROUND_FIGHTING);
}

static void start_duel(trio *t, const char *rounds)
{
    meet(t, NO_COUNTDOWN);
    client_command(t->alex, rounds);
    client_command(t->alex, "duel sam");
    client_command(&t->sam, "duel accept");
    load_both(t);
}

static void drop_and_return(trio *t, virtual_client *client, const char *name)
{
    client_free(client);
    *client = client_join(&t->a.host, name);
}

Test(duels, a_challenge_says_its_terms_and_both_get_the_modes_kit)
{
    trio t;
    meet(&t, NO_COUNTDOWN);
    cr_expect(client_is_told(t.alex, "duel SAM uhc", "You challenged sam: UHC, first to 3"));
    cr_expect(client_heard_text(&t.sam, "alex challenges you: UHC, first to 3"));
    cr_expect(client_heard_text(&t.sam, "/duel accept alex"));
    cr_expect(client_is_told(&t.sam, "duel accept alex", "You face alex"));
    const bout *b = arena_bout(&t.a);
    for (int seat = 0; seat < TEAMS; seat++)
        cr_expect_str_eq(
            type_of(b->scene.world.content, held_stack(pvp_fighter(b->match, seat)))->name,
            "diamond_axe");

    client_load(t.alex);
    run_ticks(&t.a.host, 40);
    cr_expect_eq(b->phase, ROUND_COUNTDOWN, "sam is still loading");
    load_both(&t);
    part(&t);
}

Test(duels, a_challenge_can_be_declined_withdrawn_or_left_to_lapse)
{
    trio t;
    meet(&t, "rounds: {challenge-seconds: 5}");
    client_command(t.alex, "duel sam");
    client_command(&t.sam, "duel decline");
    cr_expect(client_heard_text(t.alex, "sam declined"));
    cr_expect(client_is_told(t.alex, "duel sam", "Wait a moment"));

    run_ticks(&t.a.host, 3 * FRAY_TICKS_PER_SECOND);
    client_command(t.alex, "duel sam");
    cr_expect(client_is_told(t.alex, "duel sam", "has your challenge already"));
    run_ticks(&t.a.host, 3 * FRAY_TICKS_PER_SECOND);
    client_command(t.alex, "duel kim");
    cr_expect(client_heard_text(&t.sam, "alex's challenge was withdrawn"));

    run_ticks(&t.a.host, 5 * FRAY_TICKS_PER_SECOND);
    cr_expect(client_heard_text(t.alex, "Your challenge to kim expired"));
    cr_expect(client_is_told(&t.kim, "duel accept", "no such challenge"));
    cr_expect(client_is_told(t.alex, "duel alex", "cannot duel yourself"));
    cr_expect(LIST_EMPTY(&t.a.hall.bouts));
    part(&t);
}

Test(duels, a_challenge_ends_when_either_side_drops)
{
    trio t;
    meet(&t, "");
    client_command(t.alex, "duel sam");
    client_command(&t.sam, "duel kim");
    drop_and_return(&t, &t.sam, "sam");
    cr_expect(client_heard_text(t.alex, "sam is no longer here"));
    cr_expect(client_is_told(&t.kim, "duel accept", "no such challenge"));
    cr_expect(client_is_told(&t.sam, "duel accept", "no such challenge"));
    part(&t);
}

Test(duels, of_several_challenges_the_latest_is_answered_first_and_each_lapses_in_its_own_time)
{
    trio t;
    meet(&t, "rounds: {challenge-seconds: 5}");
    client_command(t.alex, "duel kim");
    run_ticks(&t.a.host, FRAY_TICKS_PER_SECOND);
    client_command(&t.sam, "duel kim");
    cr_expect(client_is_told(&t.kim, "duel decline", "sam"));
    run_ticks(&t.a.host, 3 * FRAY_TICKS_PER_SECOND);
    client_command(&t.sam, "duel kim");
    run_ticks(&t.a.host, FRAY_TICKS_PER_SECOND);
    cr_expect(client_heard_text(t.alex, "Your challenge to kim expired"));
    cr_expect(client_is_told(&t.kim, "duel accept", "You face sam"));
    part(&t);
}

Test(duels, a_series_is_fought_to_its_end_and_the_ratings_move_apart)
{
    trio t;
    start_duel(&t, "bot rounds 2");
    cr_expect(client_is_told(&t.kim, "duel sam", "sam is in a duel"));
    cr_expect(client_is_told(&t.sam, "bot spawn", "You are in a duel"));
    strike_seat(&t.sam, PLAYER_SEAT);
    cr_expect(client_heard_text(t.alex, "sam won round 1"));
    cr_expect(client_heard_text(t.alex, "(-"));
    cr_expect(client_heard_text(&t.sam, "(+"));

    arena_await(&t.a, PLAY_OUT_RESPAWN, DUEL_RESPAWN_TICKS); /* unasked, since sam is waiting */
    load_both(&t);
    strike_seat(&t.sam, PLAYER_SEAT);
    cr_expect(client_heard_text(t.alex, "sam wins the series, 2 to 0"));
    run_ticks(&t.a.host, DUEL_RESPAWN_TICKS);
    cr_expect(member_at(t.alex)->room && member_at(&t.sam)->room);
    cr_expect(LIST_EMPTY(&t.a.hall.bouts));
    part(&t);
}

Test(duels, a_rematch_needs_both_and_keeps_the_terms)
{
    trio t;
    start_duel(&t, "bot rounds 1");
    run_ticks(&t.a.host, 3 * FRAY_TICKS_PER_SECOND);
    strike_seat(t.alex, RIVAL_SEAT);
    cr_expect(client_is_told(&t.sam, "rematch", "You challenged alex: Sword, first to 1"));
    cr_expect(client_is_told(t.alex, "rematch", "You face sam"));
    load_both(&t);
    cr_expect_null(LIST_NEXT(LIST_FIRST(&t.a.hall.bouts), in_hall), "the old arena is gone");
    part(&t);
}

Test(duels, one_who_leaves_or_drops_in_a_fight_has_lost_and_nothing_is_left_behind)
{
    for (int drops = 0; drops <= 1; drops++) {
        trio t;
        start_duel(&t, "bot rounds 3");
        client_command(&t.kim, "spectate alex");
        if (drops)
            drop_and_return(&t, &t.sam, "sam");
        else
            client_command(&t.sam, "leave");
        cr_expect(client_heard_text(t.alex, "sam left, so alex wins the duel"));
        cr_expect(member_at(t.alex)->room && member_at(&t.sam)->room && member_at(&t.kim)->room);
        cr_expect(LIST_EMPTY(&t.a.hall.bouts));
        cr_expect(client_is_told(t.alex, "stats", "Won 1, lost 0"));
        cr_expect(client_is_told(&t.sam, "stats", "Won 0, lost 1"));
        part(&t);
    }
}

Test(spectating, lists_the_fights_and_shows_one_to_a_watcher_who_is_unseen_and_harmless)
{
    trio t;
    start_duel(&t, "bot rounds 1");
    cr_expect(client_is_told(&t.kim, "spectate", "alex against sam"));
    client_forget(t.alex);
    cr_expect(client_is_told(&t.kim, "spectate sam", "You are watching sam"));
    cr_expect(client_heard(&t.kim, PLAY_OUT_GAME_STATE_CHANGE, "03 40400000"), "as a spectator");
    client_load(&t.kim);
    run_ticks(&t.a.host, 1);
    cr_expect_eq(client_count(&t.kim, PLAY_OUT_SPAWN_ENTITY), 2);
    cr_expect_eq(client_count(t.alex, PLAY_OUT_SPAWN_ENTITY), 0);

    hit_seat(&t.kim, PLAYER_SEAT);
    cr_expect_eq(client_count(t.alex, PLAY_OUT_DAMAGE_EVENT), 0);
    strike_seat(t.alex, RIVAL_SEAT);
    cr_expect_eq(client_count(&t.kim, PLAY_OUT_DAMAGE_EVENT), 1);
    cr_expect(client_heard_text(&t.kim, "alex wins the series"));
    run_ticks(&t.a.host, DUEL_RESPAWN_TICKS);
    cr_expect_not_null(member_at(&t.kim)->room);
    part(&t);
}

Test(spectating, a_watcher_follows_to_another_arena_and_goes_home_when_the_fighter_drops)
{
    trio t;
    meet(&t, "");
    cr_expect(client_is_told(&t.kim, "spectate", "Nobody else is fighting"));
    cr_expect(client_is_told(&t.kim, "spectate sam", "sam is not in an arena"));
    client_command(&t.sam, "bot spawn");
    client_command(&t.kim, "spectate sam");
    client_command(&t.sam, "bot arena ring");
    cr_expect_eq(member_at(&t.kim)->bout, member_at(&t.sam)->bout);
    cr_expect_str_eq(member_at(&t.kim)->bout->ground->listing.name, "ring");

    drop_and_return(&t, &t.sam, "sam");
    cr_expect(client_heard_text(&t.kim, "sam has left the arena"));
    cr_expect_not_null(member_at(&t.kim)->room);
    cr_expect(LIST_EMPTY(&t.a.hall.bouts));
    part(&t);
}

#define PATIENT "server: {idle-timeout-seconds: 3600}\n"

/* A line that ends in a space takes the name. */
static void type_line(virtual_client *client, const char *line, const char *name)
{
    bool takes_name = line[strlen(line) - 1] == ' ';
    client_command(client, blank_format(NULL, "%s%s", line, takes_name ? name : "").formatted);
}

static void check_is_in_one_place(const virtual_client *client)
{
    const member *m = member_at(client);
    cr_assert(session_is_open(client->link));
    cr_assert_neq(m->room != NULL, m->bout != NULL);
    cr_assert(m->room || m->view.scene == &m->bout->scene);
}

Test(duels, whatever_three_players_do_each_is_in_one_place_and_no_arena_is_left_empty)
{
    static const char *const names[] = {"alex", "sam", "kim"};
    static const char *const lines[] = {
        "duel ",      "duel ",        "duel accept",    "duel accept", "duel decline",
        "spectate ",  "rematch",      "leave",          "warmup",      "bot spawn",
        "bot remove", "bot mode uhc", "bot mode sword", "bot count 2", "bot arena ring",
        "bot reset",  "bot rounds 1", "stats",          "replay"};
    enum { LINES = sizeof lines / sizeof *lines };
    for (int has_lobby = 0; has_lobby <= 1; has_lobby++) {
        trio t;
        meet(&t, has_lobby ? PATIENT NO_COUNTDOWN
                           : PATIENT "rounds: {countdown-seconds: 0, lobby: false}");
        virtual_client *clients[] = {t.alex, &t.sam, &t.kim};
        random_stream random = {7};
        for (int step = 0; step < 600; step++) {
            size_t who = random_bits(&random) % 3;
            size_t what = random_bits(&random) % (LINES + 6);
            virtual_client *client = clients[who];
            if (what < LINES)
                type_line(client, lines[what], names[random_bits(&random) % 3]);
            else if (what == LINES)
                drop_and_return(&t, client, names[who]);
            else if (what == LINES + 1)
                client_move_to(client, (vec3){0, -200, 0}, false);
            else if (what == LINES + 2)
                client_send_hex(client, PLAY_IN_CLIENT_COMMAND, "00");
            else
                client_load(client);
            run_ticks(&t.a.host, (int)(random_bits(&random) % 20));
            for (int i = 0; i < 3; i++) {
                check_is_in_one_place(clients[i]);
                client_forget(clients[i]);
            }
            for (const bout *b = LIST_FIRST(&t.a.hall.bouts); b; b = LIST_NEXT(b, in_hall))
                cr_assert(b->people[0] && (b->people[1] != NULL) == b->is_duel);
        }
        part(&t);
    }
}
