#include "lab/run/batch.h"

#include "lab/run/crew.h"

#include <math.h>
#include <omp.h>
#include <stdlib.h>

/* Ranks meet about this often, to agree on whether to go on. */
static const double wave_seconds = 0.5;

/* More than any arm plays, so that no two streams share an index. */
static const uint64_t stream_spacing = UINT64_C(1) << 48;

typedef struct batch {
    const batch_plan *plan;
    batch_arm *arms;
    int arm_count;
    crew *crew;
    uint64_t done;
    double expected; /* fights in all, as far as can be told */
    uint64_t wave;   /* fights for each rank between two meetings */
    bool interrupted;
} batch;

uint64_t batch_seed(uint64_t seed, const batch_arm *arm, uint64_t index)
{
    return fray_derive_seed(seed, arm->stream * stream_spacing + index);
}

estimate arm_win_rate(const batch_arm *arm)
{
    const tally_counts *counts = &arm->tally.counts;
    return wilson_interval((double)counts->wins[arm->team], (double)counts->fights);
}

estimate arm_change(const batch_arm *arm)
{
    const tally_counts *counts = &arm->tally.counts;
    return paired_interval(counts->gained, counts->lost, counts->fights);
}

static bool report_progress(void *context, uint64_t reached)
{
    batch *b = context;
    double done = (double)reached / fmax(b->expected, (double)reached);
    b->interrupted |= b->plan->watch && !b->plan->watch(b->plan->context, done);
    return !b->interrupted;
}

/* A rank cannot stop within a wave, since that would leave a gap in the fights played. */
static void play_across_ranks(batch *b, uint64_t to)
{
    const rank_team *ranks = b->plan->ranks;
    do {
        uint64_t size =
            to - b->done < b->wave * ranks->count ? to - b->done : b->wave * ranks->count;
        double start = omp_get_wtime();
        crew_play(b->crew, b->done + size * ranks->rank / ranks->count,
                  b->done + size * (ranks->rank + 1) / ranks->count, NULL, NULL);
        b->done += size;
        double news[] = {omp_get_wtime() - start, !report_progress(b, b->done)};
        ranks->agree_on_greatest(news, 2);
        b->wave *= news[0] < wave_seconds && size == b->wave * ranks->count ? 2 : 1;
        b->interrupted = news[1] > 0;
    } while (b->done < to && !b->interrupted);
}

/* Adds every rank's tally to `sum`, on every rank, so that all go on to decide alike. */
static bool share_tally(const rank_team *ranks, const fight_tally *own, fight_tally *sum)
{
    bool merged = true;
    for (int from = 0; from < ranks->count; from++) {
        fight_tally theirs = *own;
        ranks->broadcast(&theirs.counts, sizeof theirs.counts, from);
        ranks->broadcast(&theirs.deeds.count, sizeof theirs.deeds.count, from);
        tally_add_counts(&sum->counts, &theirs.counts);
        for (size_t i = 0; i < theirs.deeds.count; i++) {
            deed_line line = from == ranks->rank ? own->deeds.lines[i] : (deed_line){0};
            ranks->broadcast(&line, sizeof line, from);
            merged &= deeds_merge(&sum->deeds, &line);
        }
    }
    return merged;
}

static bool gather(batch *b)
{
    const rank_team *ranks = b->plan->ranks;
    bool whole = true;
    for (int i = 0; i < b->arm_count; i++) {
        fight_tally own = {0};
        whole &= crew_hand_in(b->crew, i, ranks ? &own : &b->arms[i].tally);
        whole &= !ranks || share_tally(ranks, &own, &b->arms[i].tally);
        deeds_free(&own.deeds);
    }
    return whole;
}

static double worst_error(const batch *b)
{
    double worst = 0;
    for (const batch_arm *arm = b->arms; arm < b->arms + b->arm_count; arm++) {
        const tally_counts *counts = &arm->tally.counts;
        for (int team = FRAY_NOBODY; team < fray_scenario_team_count(arm->scenario); team++) {
            uint64_t hits = team == FRAY_NOBODY ? counts->draws : counts->wins[team];
            worst = fmax(worst, estimate_error(wilson_interval((double)hits, (double)b->done)));
        }
        if (arm->baseline != NO_BASELINE)
            worst = fmax(worst, estimate_error(arm_change(arm)));
    }
    return worst;
}

/* An error shrinks with the square root of the fights. */
static void expect_from(batch *b, double error, double fights)
{
    double ratio = error / b->plan->error;
    double needed = fmin(fights * ratio * ratio, (double)b->plan->fights);
    b->expected = fmin((double)next_checkpoint((uint64_t)needed), (double)b->plan->fights);
}

static batch_end play_until_done(batch *b)
{
    const batch_plan *plan = b->plan;
    for (;;) {
        uint64_t to = plan->error > 0 ? next_checkpoint(b->done) : plan->fights;
        to = to < plan->fights ? to : plan->fights;
        if (plan->ranks)
            play_across_ranks(b, to);
        else
            b->done = crew_play(b->crew, b->done, to, report_progress, b);
        if (!gather(b))
            return BATCH_OUT_OF_MEMORY;
        if (b->done == to && plan->error > 0) {
            double error = worst_error(b);
            if (error <= plan->error)
                return BATCH_TIGHT_ENOUGH;
            expect_from(b, error, (double)b->done);
        }
        if (b->done == plan->fights)
            return BATCH_ALL_PLAYED;
        if (b->interrupted)
            return BATCH_INTERRUPTED;
    }
}

batch_end batch_run(const batch_plan *plan, batch_arm *arms, int arm_count)
{
    batch b = {plan,
               arms,
               arm_count,
               crew_new(plan, arms, arm_count),
               .expected = (double)plan->fights,
               .wave = 1};
    if (!b.crew)
        return BATCH_OUT_OF_MEMORY;
    if (plan->error > 0)
        expect_from(&b, Z_95 / 2, 1); /* of an even match, which takes longest */
    report_progress(&b, 0);
    batch_end end = play_until_done(&b);
    crew_free(b.crew);
    for (int i = 0; i < arm_count; i++)
        deeds_sort(&arms[i].tally.deeds);
    return end;
}
