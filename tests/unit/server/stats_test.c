#include <criterion/criterion.h>

#include "server/chest.h"
#include "server/practice/dossier.h"

static test_arena a;

/* One hit of the bot's ends a round. */
static void join(void)
{
    arena_enter(&a, "pvp: {items: {diamond_sword: {damage: 1000}}}");
}

static void part(void)
{
    arena_close(&a);
}

TestSuite(stats, .init = join, .fini = part);

/* Returns the bot's skill in that round. */
static double lose_a_round(void)
{
    const bout *b = fresh_round(&a);
    for (int tick = 0; tick < 1000 && b->phase == ROUND_FIGHTING; tick++) {
        client_forget(&a.client);
        run_ticks(&a.host, 1);
    }
    cr_assert_eq(b->phase, ROUND_OVER);
    return b->skill;
}

Test(stats, a_round_ends_with_the_coachs_report_and_a_rating_by_elos_rule)
{
    arena_command(&a, "bot difficulty easy");
    lose_a_round();
    cr_expect(client_heard_text(&a.client, "Hits taken 1"));
    cr_expect(client_heard_text(&a.client, "Coach »"));
    /* From 1000 against 800, for a stake of 160: 160 / (1 + 10^-0.5) is 121.6. */
    cr_expect(client_heard_text(&a.client, "Sword rating is 878 (-122)"));
}

Test(stats, show_each_modes_own_record_and_the_trend_and_outlast_the_server)
{
    cr_expect(arena_answers(&a, "stats", "no round of Sword"));
    lose_a_round();
    lose_a_round();
    arena_command(&a, "bot mode none");
    lose_a_round();
    hall_restart(&a);
    cr_expect(arena_answers(&a, "stats sword", "Won 0, lost 2"));
    cr_expect(client_heard_text(&a.client, "Latest rounds: LL"));
    cr_expect(client_heard_text(&a.client, "Hits taken: 1 → 1"));
    cr_expect(arena_answers(&a, "stats", "Won 0, lost 1"));
    cr_expect(client_heard_text(&a.client, "Won 0, lost 2"));
}

Test(stats, are_held_outside_the_document_and_survive_other_writes_and_other_games)
{
    lose_a_round();
    hall_restart(&a);
    cr_expect_null(dossier_get(arena_member(&a), "records", "sword"));
    dossier_put(arena_member(&a), "notes", "any", json_true());
    hall_restart(&a);
    cr_expect_not_null(dossier_get(arena_member(&a), "notes", "any"));

    dossier_close(arena_member(&a));
    cr_expect_not_null(dossier_get(arena_member(&a), "records", "sword"));
    dossier_open(arena_member(&a));
    cr_expect(arena_answers(&a, "stats sword", "Won 0, lost 1"));
}

Test(stats, a_round_against_a_tuned_bot_several_bots_or_other_gear_is_not_rated)
{
    static const char *const uneven[] = {"bot tune attack.reaction-ms 500", "bot armor none",
                                         "bot count 2"};
    for (size_t i = 0; i < sizeof uneven / sizeof *uneven; i++) {
        arena_command(&a, uneven[i]);
        lose_a_round();
        cr_expect_not(client_heard_text(&a.client, "rating is"), "%s", uneven[i]);
        arena_command(&a, "bot reset");
    }
    cr_expect(arena_answers(&a, "stats", "rating 1000. Won 0, lost 3"));
}

Test(stats, adaptive_plays_worse_after_it_wins_and_remembers_its_place)
{
    arena_command(&a, "bot difficulty adaptive");
    double first = lose_a_round();
    cr_expect(client_heard_text(&a.client, "The adaptive bot plays the next round at"));
    hall_restart(&a);
    cr_expect_lt(lose_a_round(), first);
}
