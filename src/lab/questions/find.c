/* What value is fair: a search for the value of a key that gives a target win rate. */
#include "lab/questions/questions.h"

#include "lab/edit/nodes.h"
#include "lab/stats/crossing.h"

#include <math.h>

/* Each value tried is an arm, and a batch of its own. */
typedef struct finder {
    study *study;
    typed_key key;
    double values[MAX_PROBES];
    bool failed;
} finder;

static bool try_value(finder *search, double x)
{
    study *s = search->study;
    variant v = s->base;
    search->values[s->arm_count] = x;
    search->failed =
        !study_change(s, &v, &search->key, scalar_of_number(v.draft.memory, x, search->key.at)) ||
        !study_add_arm(s, &v, 0, NO_BASELINE) || !study_play(s, s->arm_count - 1);
    return !search->failed && s->end != BATCH_INTERRUPTED;
}

static bool probe(void *context, double x, estimate *rate)
{
    finder *search = context;
    if (!try_value(search, x))
        return false;
    *rate = arm_win_rate(&search->study->arms[search->study->arm_count - 1]);
    return true;
}

static int nearest_arm(const finder *search, double x)
{
    int nearest = 0;
    for (int i = 1; i < search->study->arm_count; i++)
        if (fabs(search->values[i] - x) < fabs(search->values[nearest] - x))
            nearest = i;
    return nearest;
}

static const char *rate_at(const finder *search, double x)
{
    const study *s = search->study;
    double rate = arm_win_rate(&s->arms[nearest_arm(search, x)]).value;
    return findings_text(s->findings, "%s at %.12g", findings_figure(s->findings, CELL_SHARE, rate),
                         x);
}

static const char *answer(const finder *search, const crossing_search *range, crossing found)
{
    const study *s = search->study;
    lab_findings *f = s->findings;
    const char *team = study_team(s, 0);
    const char *key = search->key.name;
    double percent = 100 * range->target;
    switch (found.kind) {
    case CROSSING_FOUND:
        return findings_text(f,
                             "%s wins %.12g%% of the fights when %s is about %.12g (95%% interval "
                             "%.12g to %.12g%s).",
                             team, percent, key, found.x.value, found.x.low, found.x.high,
                             found.open ? ", or beyond the range searched" : "");
    case CROSSING_JUMPS:
        return findings_text(f,
                             "The nearest that %s comes to giving %s %.12g%% is at %.12g: the win "
                             "rate jumps from %s to %s.",
                             key, team, percent, found.x.value, rate_at(search, found.x.low),
                             rate_at(search, found.x.high));
    case CROSSING_UNKNOWN:
        return "The search was stopped before it had tried both ends of the range.";
    case CROSSING_LEVEL:
        return findings_text(
            f, "%s wins about %.12g%% at both ends of the range of %s: %s, and %s.", team, percent,
            key, rate_at(search, range->from), rate_at(search, range->to));
    default:
        return findings_text(f,
                             "%s wins %s than %.12g%% at both ends of the range of %s: %s, and %s.",
                             team, found.kind == CROSSING_ABOVE ? "more" : "less", percent, key,
                             rate_at(search, range->from), rate_at(search, range->to));
    }
}

/* The value tried that comes next after `x`, or -1. */
static int next_arm(const finder *search, double x)
{
    int next = -1;
    for (int i = 0; i < search->study->arm_count; i++)
        if (search->values[i] > x && (next < 0 || search->values[i] < search->values[next]))
            next = i;
    return next;
}

/* Whether the rate both rises and falls by more than its intervals allow. */
static bool doubles_back(const finder *search)
{
    const study *s = search->study;
    bool rises = false;
    bool falls = false;
    for (int a = 0; a < s->arm_count; a++) {
        for (int b = 0; b < s->arm_count; b++) {
            bool is_higher = arm_win_rate(&s->arms[a]).low > arm_win_rate(&s->arms[b]).high;
            rises |= is_higher && search->values[a] > search->values[b];
            falls |= is_higher && search->values[a] < search->values[b];
        }
    }
    return rises && falls;
}

static void add_probes(const finder *search, crossing found)
{
    study *s = search->study;
    lab_findings *f = s->findings;
    findings_table *table = findings_add_table(
        f, (findings_table){
               "points",
               findings_text(f, "How often %s wins", study_team(s, 0)),
               doubles_back(search)
                   ? "The win rate both rises and falls, so other values may give the target too."
                   : "The values that were tried. Each meets the same seeds.",
               {{"value", search->key.name, CELL_TEXT},
                {"win-rate", "Win rate", CELL_SHARE},
                {"draws", "Draws", CELL_SHARE},
                {"fights", "Fights", CELL_COUNT}},
               .chart = {CHART_CURVE, "win-rate", "value", .mark = s->request->target,
                         .stretch = found.x}});
    for (int i = next_arm(search, -INFINITY); i >= 0; i = next_arm(search, search->values[i])) {
        const batch_arm *arm = &s->arms[i];
        findings_add_row(f, table,
                         json_pack("{so so so sI}", "value", figure_json(search->values[i]),
                                   "win-rate", estimate_json(arm_win_rate(arm)), "draws",
                                   arm_draws_json(arm), "fights",
                                   (json_int_t)arm->tally.counts.fights));
    }
}

/* So that a value out of bounds is refused before any fight is played. */
static bool check_value(const finder *search, double x)
{
    const study *s = search->study;
    return draft_accepts(&s->base.draft, &search->key.path, x, s->error) ||
           error_locate(s->error, search->key.at);
}

int ask_find(study *s)
{
    static const char *const outcomes[] = {
        [CROSSING_FOUND] = "found", [CROSSING_JUMPS] = "jumps", [CROSSING_ABOVE] = "above",
        [CROSSING_BELOW] = "below", [CROSSING_LEVEL] = "level", [CROSSING_UNKNOWN] = "unknown"};
    finder search = {.study = s};
    crossing_search range = {.target = s->request->target, .probe = probe, .context = &search};
    if (!study_key(s, "--find", s->request->operands.items[0], true, &search.key) ||
        !key_range(&search.key, &range.from, &range.to, s->error) ||
        !check_value(&search, range.to))
        return -1;
    range.whole = key_is_whole(&s->base.draft, &search.key, range.from, range.to);
    s->batches_expected = crossing_probes_expected(&range);
    crossing found = crossing_find(&range);
    bool has_value = found.kind == CROSSING_FOUND || found.kind == CROSSING_JUMPS;
    double shown = has_value ? found.x.value : range.from;
    if (!search.failed && s->end != BATCH_INTERRUPTED &&
        search.values[nearest_arm(&search, shown)] != shown)
        try_value(&search, shown);
    if (search.failed)
        return -1;

    lab_findings *f = s->findings;
    findings_set(f, "team", json_string(study_team(s, 0)));
    findings_set(f, "keys", json_pack("[s]", search.key.name));
    findings_set(f, "target", figure_json(range.target));
    findings_set(f, "outcome", json_string(outcomes[found.kind]));
    findings_set(f, "found", has_value ? estimate_json(found.x) : json_null());
    add_probes(&search, found);
    f->answer = answer(&search, &range, found);
    int arm = nearest_arm(&search, shown);
    f->featured =
        findings_text(f, "the scenario with %s at %.12g", search.key.name, search.values[arm]);
    return arm;
}
