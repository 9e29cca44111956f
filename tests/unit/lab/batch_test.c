#include "lab/batch.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

enum { FIGHTS = 24, SEED = 9 };

/* Short enough that some fights are cut off as draws. */
static const char mirror_match[] = "rules: pvp\n"
                                   "fighters:\n"
                                   "  - {name: a, bot: EASY, hand: diamond_sword, health: 10}\n"
                                   "  - {name: b, bot: EASY, hand: diamond_sword, health: 10}\n"
                                   "script: [wait 100]\n";

Test(batch, adds_up_to_its_fights_played_one_by_one_on_any_number_of_threads)
{
    fray_error error;
    fray_content *content = fray_content_load(NULL, &error);
    fray_scenario *scenario =
        fray_scenario_parse(content, "mirror", mirror_match, strlen(mirror_match), &error);
    cr_assert_not_null(scenario, "%s", error.message);

    uint64_t ticks = 0;
    uint64_t wins[2] = {0};
    for (uint64_t i = 0; i < FIGHTS; i++) {
        fray_match *match = fray_match_create(scenario, fray_derive_seed(SEED, i), NULL);
        while (fray_match_step(match))
            ticks++;
        int winner = fray_match_result(match).winner;
        if (winner != FRAY_NOBODY)
            wins[winner]++;
        fray_match_free(match);
    }
    cr_assert(wins[0] > 0 && wins[1] > 0, "the fights must differ for this test to mean anything");

    for (int threads = 0; threads <= 3; threads++) {
        batch_tally *tally = batch_run(&(batch_plan){scenario, SEED, FIGHTS, threads});
        cr_expect_eq(tally->ticks, ticks);
        cr_expect_arr_eq(tally->wins, wins, sizeof wins);
        cr_expect_eq(tally->draws, FIGHTS - wins[0] - wins[1]);
        free(tally);
    }
    fray_scenario_free(scenario);
    fray_content_free(content);
}
