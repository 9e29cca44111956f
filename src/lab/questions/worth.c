/* What each stat is worth: the gain in win rate for a point of it, on the same seeds. */
#include "lab/questions/questions.h"

#include "core/text.h"
#include "lab/edit/nodes.h"
#include "json/writing.h"

#include <math.h>

/* Below this, a stat that takes fractions is taken for a chance or a multiplier. */
static const double least_count = 2;

/* A side that wins or loses less often than this leaves a stat little to change. */
static const double one_sided_share = 0.02;

typedef struct weighed_stat {
    typed_key key;
    const char *label;
    double value;
    double step;
} weighed_stat;

/* Arm 0 is the scenario as written, and stat i is arm i + 1. */
typedef struct weighing {
    study *study;
    int count;
    weighed_stat *stats;
} weighing;

static weighed_stat *stat_of(const weighing *w, int arm)
{
    return &w->stats[arm - 1];
}

/* The stats that the rule set lists for a fighter. Returns how many, or -1. */
static int usual_stats(study *s, int fighter, weighed_stat out[MAX_FIGHTER_STATS])
{
    const ruleset *rules = s->base.draft.rules;
    fighter_stat listed[MAX_FIGHTER_STATS];
    fray_scenario *scenario = draft_compile(&s->base.draft, s->error);
    fray_match *match = scenario ? fray_match_create(scenario, 0, s->error) : NULL;
    int count = match ? rules->list_stats(match, fighter, listed) : -1;
    const char *owner = study_fighter_key(s, &s->base, fighter);
    for (int i = 0; i < count; i++) {
        const char *group = listed[i].group;
        const char *label = findings_text(s->findings, "%s%s%s", group ? group : "",
                                          group ? "." : "", listed[i].name);
        out[i] = (weighed_stat){
            .label = label, .value = float_digits(listed[i].value), .step = listed[i].step};
        if (!study_key(s, "--worth", findings_text(s->findings, "%s.%s", owner, label), false,
                       &out[i].key))
            count = -1;
    }
    fray_match_free(match);
    fray_scenario_free(scenario);
    return count;
}

/* Compares what follows the fighter. */
static bool is_same_stat(const key_path *a, const key_path *b)
{
    bool same = a->depth == b->depth;
    for (int i = 2; same && i < a->depth; i++)
        same = names_match(a->steps[i], b->steps[i]);
    return same;
}

/* Chances and multipliers are counted in hundredths, and all else in ones. */
static double point_of(const weighed_stat *stat)
{
    return fabs(stat->step) < 1 && fabs(stat->value) < least_count ? 0.01 : 1;
}

/* KEY, or KEY=STEP. */
static bool read_stat(study *s, const char *text, bool follow, weighed_stat *out)
{
    *out = (weighed_stat){.step = 1};
    if (!study_key(s, "--stat", text, follow, &out->key))
        return false;
    const typed_key *key = &out->key;
    out->label = key->name;
    bool known = scalar_to_number(draft_get(&s->base.draft, &key->path), &out->value);
    if (fabs(out->value) < least_count &&
        (draft_accepts(&s->base.draft, &key->path, out->value + 0.1, NULL) ||
         draft_accepts(&s->base.draft, &key->path, out->value - 0.1, NULL)))
        out->step = 0.1;
    weighed_stat usual[MAX_FIGHTER_STATS];
    int count = key->fighter == FRAY_NOBODY ? 0 : usual_stats(s, key->fighter, usual);
    for (int i = 0; i < count; i++) {
        if (is_same_stat(&usual[i].key.path, &key->path)) {
            out->value = usual[i].value;
            out->step = usual[i].step;
            known = true;
        }
    }
    if (key->rest && (!text_to_number(key->rest, &out->step) || out->step == 0))
        return error_at(s->error, key->at, "expected the size of a step after the '=', such as 5");
    return count >= 0 &&
           (known || error_at(s->error, key->at,
                              "no number is written there; check the key, or start it with --set"));
}

static bool choose_stats(weighing *w)
{
    study *s = w->study;
    const text_list *named = &s->request->operands;
    w->stats =
        region_take(&s->findings->memory, named->count + MAX_FIGHTER_STATS, sizeof *w->stats);
    if (!w->stats)
        return error_out_of_memory(s->error);
    for (; w->count < named->count; w->count++)
        if (!read_stat(s, named->items[w->count], w->count == 0, &w->stats[w->count]))
            return false;
    if (named->count == 0)
        w->count = usual_stats(s, s->base.subject, w->stats);
    return w->count >= 0;
}

/* A stat that is at its greatest is lowered instead. */
static bool add_arm(study *s, weighed_stat *stat)
{
    variant v = s->base;
    if (!draft_accepts(&v.draft, &stat->key.path, stat->value + stat->step, NULL) &&
        draft_accepts(&v.draft, &stat->key.path, stat->value - stat->step, NULL))
        stat->step = -stat->step;
    const node *value = scalar_of_number(v.draft.memory, stat->value + stat->step, stat->key.at);
    return study_change(s, &v, &stat->key, value) && study_add_arm(s, &v, 0, 0);
}

static estimate gain_per_point(const weighing *w, int arm)
{
    estimate change = arm_change(&w->study->arms[arm]);
    double step = stat_of(w, arm)->step / point_of(stat_of(w, arm));
    return (estimate){change.value / step, (step > 0 ? change.low : change.high) / step,
                      (step > 0 ? change.high : change.low) / step};
}

static bool is_sure(const weighing *w, int arm)
{
    const tally_counts *counts = &w->study->arms[arm].tally.counts;
    return paired_change_is_real(counts->gained, counts->lost, w->count);
}

static const char *verdict(const weighing *w, int arm)
{
    const tally_counts *counts = &w->study->arms[arm].tally.counts;
    if (is_sure(w, arm))
        return gain_per_point(w, arm).value > 0 ? "helps" : "harms";
    return counts->gained + counts->lost == 0 ? "no change" : "unclear";
}

static json_t *stat_json(const weighing *w, int arm)
{
    const weighed_stat *stat = stat_of(w, arm);
    return json_pack("{ss so so so so so ss}", "stat", stat->label, "value",
                     figure_json(stat->value), "step", figure_json(stat->step), "point",
                     figure_json(point_of(stat)), "win-rate",
                     figure_json(arm_win_rate(&w->study->arms[arm]).value), "gain",
                     estimate_json(gain_per_point(w, arm)), "verdict", verdict(w, arm));
}

static void add_stats(const weighing *w, const int *ranking)
{
    study *s = w->study;
    lab_findings *f = s->findings;
    bool has_hundredths = false;
    for (int i = 0; i < w->count; i++)
        has_hundredths |= point_of(&w->stats[i]) < 1;
    const char *note = findings_text(
        f,
        "Each is moved by its step, on the same seeds. Gains are percentage points "
        "of win rate, which is %s as written. Verdicts allow for the number of stats.%s",
        findings_figure(f, CELL_SHARE, arm_win_rate(&s->arms[0]).value),
        has_hundredths ? " A point of a chance or a multiplier is 0.01." : "");
    findings_table *table = findings_add_table(
        f,
        (findings_table){"stats",
                         findings_text(f, "What a point of each stat gains %s", study_team(s, 0)),
                         note,
                         {{"stat", "Stat", CELL_TEXT},
                          {"value", "Now", CELL_TEXT},
                          {"step", "Step", CELL_TEXT},
                          {"win-rate", "Win rate", CELL_SHARE},
                          {"gain", "Gain a point", CELL_CHANGE},
                          {"verdict", "Verdict", CELL_TEXT}},
                         .chart = {CHART_BARS, "gain"}});
    for (int rank = 0; rank < w->count; rank++)
        findings_add_row(f, table, stat_json(w, ranking[rank]));
}

static const char *answer(const weighing *w, const int *ranking)
{
    lab_findings *f = w->study->findings;
    const char *team = study_team(w->study, 0);
    for (int rank = 0; rank < w->count; rank++) {
        estimate gain = gain_per_point(w, ranking[rank]);
        if (is_sure(w, ranking[rank]) && gain.value > 0)
            return findings_text(
                f, "%s is worth most to %s: a point of it moves the win rate by %s.",
                stat_of(w, ranking[rank])->label, team, findings_estimate(f, CELL_CHANGE, gain));
    }
    estimate rate = arm_win_rate(&w->study->arms[0]);
    bool is_one_sided = rate.value < one_sided_share || rate.value > 1 - one_sided_share;
    return findings_text(f, "No stat surely raises %s's win rate, which is %s.%s", team,
                         findings_estimate(f, CELL_SHARE, rate),
                         is_one_sided ? " Make it a closer fight with --set, and ask again." : "");
}

int ask_worth(study *s)
{
    weighing w = {.study = s};
    bool added = choose_stats(&w) && study_add_arm(s, &s->base, 0, NO_BASELINE);
    for (int i = 0; added && i < w.count; i++)
        added = add_arm(s, &w.stats[i]);
    if (!added || !study_play(s, 0))
        return -1;

    int ranking[MAX_ARMS];
    for (int arm = 1; arm <= w.count; arm++) {
        int rank = arm - 1;
        for (; rank > 0 &&
               gain_per_point(&w, ranking[rank - 1]).value < gain_per_point(&w, arm).value;
             rank--)
            ranking[rank] = ranking[rank - 1];
        ranking[rank] = arm;
    }
    findings_set(s->findings, "team", json_string(study_team(s, 0)));
    add_stats(&w, ranking);
    s->findings->answer = answer(&w, ranking);
    s->findings->featured = "the scenario as written";
    return 0;
}
