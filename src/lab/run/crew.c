#include "lab/run/crew.h"

#include "lab/run/scorer.h"

#include <omp.h>
#include <stdatomic.h>
#include <stdlib.h>

/* A thread takes a run of fights at a time: enough that threads seldom meet and an arm's tables
 * stay in the cache, and few enough that all finish together. A run's wins fit in one word. */
enum { MAX_RUN = 64 };
static const double run_seconds = 0.01;

typedef struct worker {
    fray_match *match; /* of the arm that it played last */
    const fray_scenario *scenario;
    lineup_sheet sheet;
    uint64_t run;
    uint64_t won[MAX_ARMS]; /* a bit for each fight of the run */
    fight_tally tallies[];  /* one for each arm */
} worker;

struct crew {
    uint64_t seed;
    const batch_arm *arms;
    int arm_count;
    int threads;
    atomic_bool out_of_memory;
    worker *workers[];
};

crew *crew_new(const batch_plan *plan, const batch_arm *arms, int arm_count)
{
    int threads = plan->threads ? plan->threads : omp_get_max_threads();
    crew *c = calloc(1, sizeof *c + threads * sizeof(worker *));
    if (!c)
        return NULL;
    c->seed = plan->seed;
    c->arms = arms;
    c->arm_count = arm_count;
    for (; c->threads < threads; c->threads++) {
        worker *w = calloc(1, sizeof *w + arm_count * sizeof *w->tallies);
        if (!w) {
            crew_free(c);
            return NULL;
        }
        w->run = 1;
        c->workers[c->threads] = w;
    }
    return c;
}

void crew_free(crew *c)
{
    for (int i = 0; c && i < c->threads; i++) {
        for (int arm = 0; arm < c->arm_count; arm++)
            free(c->workers[i]->tallies[arm].deeds.lines);
        fray_match_free(c->workers[i]->match);
        free(c->workers[i]);
    }
    free(c);
}

static bool start_match(worker *w, const fray_scenario *scenario, uint64_t seed)
{
    if (w->match && w->scenario == scenario) {
        fray_match_reset(w->match, seed);
    } else {
        fray_match_free(w->match);
        w->match = fray_match_create(scenario, seed, NULL);
        w->scenario = scenario;
    }
    if (w->match)
        lineup_sheet_read(&w->sheet, w->match);
    return w->match != NULL;
}

static bool play_run(const crew *c, worker *w, uint64_t from, uint64_t to)
{
    for (int i = 0; i < c->arm_count; i++) {
        const batch_arm *arm = &c->arms[i];
        fight_tally *tally = &w->tallies[i];
        uint64_t won = 0;
        for (uint64_t index = from; index < to; index++) {
            if (!start_match(w, arm->scenario, batch_seed(c->seed, arm, index)) ||
                !score_fight(w->match, &w->sheet, index, tally))
                return false;
            won = won << 1 | (fray_match_result(w->match).winner == arm->team);
        }
        w->won[i] = won;
        if (arm->baseline != NO_BASELINE) {
            tally->counts.gained += __builtin_popcountll(won & ~w->won[arm->baseline]);
            tally->counts.lost += __builtin_popcountll(~won & w->won[arm->baseline]);
        }
    }
    return true;
}

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static void fit_run_to_pace(worker *w, double seconds_taken)
{
    if (seconds_taken < run_seconds)
        w->run = lesser(2 * w->run, MAX_RUN);
    else if (seconds_taken > 4 * run_seconds)
        w->run = (w->run + 1) / 2;
}

/* Runs are taken in order and always finished, so those played have no gaps between them. */
uint64_t crew_play(crew *c, uint64_t from, uint64_t to, crew_watcher *watch, void *context)
{
    _Atomic uint64_t next = from;
    atomic_bool stopped = false;
#pragma omp parallel num_threads(c->threads)
    {
        int thread = omp_get_thread_num();
        worker *w = c->workers[thread];
        while (!stopped && !c->out_of_memory) {
            uint64_t first = atomic_fetch_add(&next, w->run);
            if (first >= to)
                break;
            double start = omp_get_wtime();
            if (!play_run(c, w, first, lesser(first + w->run, to)))
                c->out_of_memory = true;
            fit_run_to_pace(w, omp_get_wtime() - start);
            if (thread == 0 && watch && !watch(context, lesser(next, to)))
                stopped = true;
        }
    }
    return lesser(next, to);
}

bool crew_hand_in(crew *c, int arm, fight_tally *sum)
{
    for (int i = 0; i < c->threads; i++)
        if (!tally_move(sum, &c->workers[i]->tallies[arm]))
            c->out_of_memory = true;
    return !c->out_of_memory;
}
