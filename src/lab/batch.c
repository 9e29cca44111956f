#include "lab/batch.h"

#include <omp.h>
#include <stdlib.h>

static fray_result play_out(fray_match *match, uint64_t seed)
{
    fray_match_reset(match, seed);
    while (fray_match_step(match))
        continue;
    return fray_match_result(match);
}

/* `matches` has one for each thread. */
static void play_all(const batch_plan *plan, fray_match **matches, int threads, batch_tally *tally)
{
    double start = omp_get_wtime();
    /* Fights differ widely in length, so each thread takes the next when it is free. */
#pragma omp parallel for num_threads(threads) schedule(dynamic)
    for (uint64_t i = 0; i < plan->fights; i++) {
        fray_result result =
            play_out(matches[omp_get_thread_num()], fray_derive_seed(plan->seed, i));
        uint64_t *outcome =
            result.winner == FRAY_NOBODY ? &tally->draws : &tally->wins[result.winner];
#pragma omp atomic
        *outcome += 1;
#pragma omp atomic
        tally->ticks += result.ticks;
    }
    tally->seconds = omp_get_wtime() - start;
}

batch_tally *batch_run(const batch_plan *plan)
{
    int threads = plan->threads ? plan->threads : omp_get_max_threads();
    fray_match **matches = calloc(threads, sizeof(fray_match *));
    if (!matches)
        return NULL;
    int created = 0;
    while (created < threads && (matches[created] = fray_match_create(plan->scenario, 0, NULL)))
        created++;

    size_t teams = fray_scenario_team_count(plan->scenario);
    batch_tally *tally =
        created == threads ? calloc(1, sizeof *tally + teams * sizeof *tally->wins) : NULL;
    if (tally)
        play_all(plan, matches, threads, tally);

    for (int i = 0; i < created; i++)
        fray_match_free(matches[i]);
    free(matches);
    return tally;
}
