/* Usage: blast_bench SCENARIO [FIGHTS]
 *
 * Records each crater and exposure that the fights ask for, the bots' foresight included. Then it
 * checks that every version gives the same answers, times each on the whole recording, and prints
 * the rates as JSON, in calls a second of CPU time, from the best of several rounds. `blasts`
 * counts the craters, and charges them with the time of both jobs. */
#include "realtime/blast_kernels.h"
#include "realtime/block_changes.h"
#include "support/blast_reference.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DEFAULT_FIGHTS = 20, MAX_CALLS = 1 << 18, MAX_SNAPSHOTS = 1 << 12, ROUNDS = 7 };

typedef enum job { JOB_CRATER, JOB_EXPOSURE, JOBS } job;

/* The first two are the kernels. */
enum { REFERENCE = KERNEL_AVX2 + 1, VERSIONS };

typedef struct call {
    job job;
    terrain terrain;
    blast_rays rays;
    vec3 centre;
    box target;
} call;

typedef struct recording {
    int call_count, snapshot_count;
    call calls[MAX_CALLS];
    block_changes *snapshots[MAX_SNAPSHOTS];
} recording;

/* ---- Recording. These stand in for src/realtime/blast.c, whose calls carry no context. ---- */

static recording tape;

static bool changes_match(const block_changes *a, const block_changes *b)
{
    return a->brick_count == b->brick_count &&
           memcmp(a->bricks, b->bricks, (size_t)a->brick_count * sizeof *a->bricks) == 0;
}

static bool tape_is_full(void)
{
    return tape.call_count == MAX_CALLS || tape.snapshot_count == MAX_SNAPSHOTS;
}

/* The same terrain, seen through a copy of its changes that will stay as it is. */
static terrain snapshot_of(terrain live)
{
    if (tape.snapshot_count == 0 ||
        !changes_match(tape.snapshots[tape.snapshot_count - 1], live.changes)) {
        block_changes *copy = malloc(sizeof *copy);
        if (!copy)
            abort();
        changes_copy(copy, &live, live.changes);
        tape.snapshots[tape.snapshot_count++] = copy;
    }
    live.changes = tape.snapshots[tape.snapshot_count - 1];
    live.window.cells = live.changes->window_cells;
    live.window.columns = live.changes->window_columns;
    return live;
}

static void record(call made)
{
    if (tape_is_full())
        return;
    if (made.terrain.changes)
        made.terrain = snapshot_of(made.terrain);
    tape.calls[tape.call_count++] = made;
}

void blast_crater(const terrain *t, const blast_rays *blast, crater *out)
{
    record((call){JOB_CRATER, *t, .rays = *blast});
    blast_crater_by(best_blast_kernel(), t, blast, out);
}

float blast_exposure(const terrain *t, vec3 centre, box target)
{
    record((call){JOB_EXPOSURE, *t, .centre = centre, .target = target});
    return blast_exposure_by(best_blast_kernel(), t, centre, target);
}

/* ---- Replaying ---- */

typedef struct answer {
    crater crater;
    float exposure;
} answer;

static void replay(const call *c, int version, answer *out)
{
    if (c->job == JOB_CRATER && version == REFERENCE)
        reference_crater(&c->terrain, &c->rays, &out->crater);
    else if (c->job == JOB_CRATER)
        blast_crater_by(version, &c->terrain, &c->rays, &out->crater);
    else if (version == REFERENCE)
        out->exposure = reference_exposure(&c->terrain, c->centre, c->target);
    else
        out->exposure = blast_exposure_by(version, &c->terrain, c->centre, c->target);
}

static bool can_run(int version)
{
    return version == REFERENCE || version <= (int)best_blast_kernel();
}

static int count_differences(void)
{
    int differences = 0;
    for (const call *c = tape.calls; c < tape.calls + tape.call_count; c++) {
        answer expected = {0};
        replay(c, REFERENCE, &expected);
        for (int kernel = 0; kernel <= (int)best_blast_kernel(); kernel++) {
            answer got = {0};
            replay(c, kernel, &got);
            differences += got.exposure != expected.exposure ||
                           memcmp(&got.crater, &expected.crater, sizeof got.crater) != 0;
        }
    }
    return differences;
}

static double seconds_for(job which, int version)
{
    answer out;
    clock_t start = clock();
    for (const call *c = tape.calls; c < tape.calls + tape.call_count; c++) {
        if (c->job == which)
            replay(c, version, &out);
        __asm__ volatile("" : : "r"(&out) : "memory"); /* so that no call is optimised away */
    }
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static json_t *rates(int calls, const double seconds[VERSIONS])
{
    double tuned = seconds[best_blast_kernel()];
    return json_pack("{si sf sf sf sf sf}", "calls", calls, "reference", calls / seconds[REFERENCE],
                     "tuned", calls / tuned, "ratio", seconds[REFERENCE] / tuned, "portable",
                     calls / seconds[KERNEL_PORTABLE], "portable_ratio",
                     seconds[REFERENCE] / seconds[KERNEL_PORTABLE]);
}

static int count_calls(job which)
{
    int count = 0;
    for (int i = 0; i < tape.call_count; i++)
        count += tape.calls[i].job == which;
    return count;
}

/* The versions take turns, so that a busy spell on the machine does not fall on one alone. */
static void time_job(job which, double least[VERSIONS])
{
    for (int round = 0; round < ROUNDS; round++) {
        for (int version = 0; version < VERSIONS; version++) {
            double seconds = can_run(version) ? seconds_for(which, version) : 0;
            least[version] = round == 0 ? seconds : lesser(least[version], seconds);
        }
    }
}

static void print_rates(int fights)
{
    double craters[VERSIONS];
    double exposures[VERSIONS];
    double both[VERSIONS];
    time_job(JOB_CRATER, craters);
    time_job(JOB_EXPOSURE, exposures);
    for (int version = 0; version < VERSIONS; version++)
        both[version] = craters[version] + exposures[version];
    int blasts = count_calls(JOB_CRATER);
    json_t *report = json_pack("{si ss so so so}", "fights", fights, "kernel",
                               best_blast_kernel() == KERNEL_AVX2 ? "avx2" : "portable", "blasts",
                               rates(blasts, both), "craters", rates(blasts, craters), "exposures",
                               rates(count_calls(JOB_EXPOSURE), exposures));
    json_dumpf(report, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(7));
    putchar('\n');
    json_decref(report);
}

static int measure(fray_match *match, int most_fights)
{
    int fights = 0;
    while (fights < most_fights && !tape_is_full()) {
        fray_match_reset(match, fray_derive_seed(1, fights++));
        while (fray_match_step(match))
            continue;
    }
    if (count_calls(JOB_CRATER) == 0 || count_calls(JOB_EXPOSURE) == 0) {
        fputs("these fights set off no crystal or anchor near a fighter\n", stderr);
        return 1;
    }
    int differences = count_differences();
    if (differences > 0) {
        fprintf(stderr, "%d answers differ from the reference's\n", differences);
        return 1;
    }
    print_rates(fights);
    return 0;
}

int main(int argc, char **argv)
{
    char *rest = "";
    long fights = argc == 3 ? strtol(argv[2], &rest, 10) : DEFAULT_FIGHTS;
    if (argc < 2 || argc > 3 || *rest || fights < 1 || fights > MAX_CALLS) {
        fputs("usage: blast_bench SCENARIO [FIGHTS]\n", stderr);
        return 2;
    }
    fray_error error;
    fray_content *content = fray_content_load(NULL, &error);
    fray_scenario *scenario = content ? fray_scenario_load(content, argv[1], &error) : NULL;
    fray_match *match = scenario ? fray_match_create(scenario, 1, &error) : NULL;
    if (!match)
        fprintf(stderr, "%s:%d: %s\n", error.file, error.line, error.message);
    int status = match ? measure(match, (int)fights) : 2;
    while (tape.snapshot_count > 0)
        free(tape.snapshots[--tape.snapshot_count]);
    fray_match_free(match);
    fray_scenario_free(scenario);
    fray_content_free(content);
    return status;
}
