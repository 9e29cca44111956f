/* What a number does: the win rate at each value of one key, or at each pair of values of two. */
#include "lab/questions/questions.h"

#include "core/text.h"
#include "lab/edit/nodes.h"

/* Arm 0 is the scenario as written. The rest go through the first key's values, and within each
 * through the second's. */
typedef struct sweep {
    study *study;
    int key_count;
    typed_key keys[2];
    const node *values[2];
} sweep;

static const node *value_at(const sweep *w, int arm, int key)
{
    size_t inner = w->key_count > 1 ? w->values[1]->count : 1;
    return w->values[key]->values[key == 0 ? (arm - 1) / inner : (arm - 1) % inner];
}

static bool is_same_key(const key_path *a, const key_path *b)
{
    bool same = a->depth == b->depth;
    for (int i = 0; same && i < a->depth; i++)
        same = names_match(a->steps[i], b->steps[i]);
    return same;
}

static bool add_arms(sweep *w)
{
    study *s = w->study;
    size_t points = 1;
    for (int k = 0; k < w->key_count; k++) {
        if (!study_key(s, "--vary", s->request->operands.items[k], k == 0, &w->keys[k]))
            return false;
        w->values[k] = key_values(&s->base.draft, &w->keys[k], s->error);
        if (!w->values[k])
            return false;
        points *= w->values[k]->count;
    }
    if (w->key_count > 1 && is_same_key(&w->keys[0].path, &w->keys[1].path))
        return error_at(s->error, w->keys[1].at, "this key is varied twice");
    if (points >= MAX_ARMS)
        return error_at(s->error, w->keys[1].at,
                        "that makes %zu pairs of values, and the most is %d", points, MAX_ARMS - 1);
    bool added = study_add_arm(s, &s->base, 0, NO_BASELINE);
    for (int arm = 1; added && arm <= (int)points; arm++) {
        variant v = s->base;
        for (int k = 0; added && k < w->key_count; k++)
            added = study_change(s, &v, &w->keys[k], value_at(w, arm, k));
        added = added && study_add_arm(s, &v, 0, 0);
    }
    return added;
}

/* How many values a key has, if they are numbers that a curve could run along; otherwise 0. */
static size_t points_along(const sweep *w, int key)
{
    double unused = 0;
    for (size_t i = 0; i < w->values[key]->count; i++)
        if (!scalar_to_number(w->values[key]->values[i], &unused))
            return 0;
    return w->values[key]->count > 1 ? w->values[key]->count : 0;
}

static table_chart choose_chart(const sweep *w)
{
    static const char *const columns[] = {"value", "second-value"};
    if (w->key_count == 1)
        return (table_chart){points_along(w, 0) ? CHART_CURVE : CHART_BARS, "win-rate", "value",
                             .mark = 0.5};
    int across = points_along(w, 1) > points_along(w, 0);
    bool is_legible = points_along(w, across) && w->values[!across]->count <= MAX_SERIES;
    return (table_chart){is_legible ? CHART_CURVE : CHART_NONE, "win-rate", columns[across],
                         columns[!across], .mark = 0.5};
}

static void add_points(const sweep *w)
{
    study *s = w->study;
    lab_findings *f = s->findings;
    bool two = w->key_count > 1;
    const char *wins = findings_text(f, "%s wins", study_team(s, 0));
    findings_table layout = {
        "points", findings_text(f, "How often %s", wins),
        findings_text(f, "Every value meets the same seeds.%s As the scenario is written, %s %s.",
                      two ? "" : " Changes are in percentage points.", wins,
                      findings_figure(f, CELL_SHARE, arm_win_rate(&s->arms[0]).value)),
        .chart = choose_chart(w)};
    table_column *column = layout.columns;
    *column++ = (table_column){"value", w->keys[0].name, CELL_TEXT};
    if (two)
        *column++ = (table_column){"second-value", w->keys[1].name, CELL_TEXT};
    *column++ = (table_column){"win-rate", "Win rate", CELL_SHARE};
    *column++ = (table_column){"change", "Change", CELL_CHANGE};
    *column++ = (table_column){"draws", "Draws", CELL_SHARE};
    *column = (table_column){"length", findings_text(f, "Mean %s", clock_unit(s->arms[0].scenario)),
                             CELL_NUMBER};
    if (two)
        layout.grid = (table_grid){"value", "second-value", "win-rate"};

    findings_table *table = findings_add_table(f, layout);
    for (int i = 1; i < s->arm_count; i++) {
        const batch_arm *arm = &s->arms[i];
        findings_add_row(f, table,
                         json_pack("{so so* so so so so}", "value", node_to_json(value_at(w, i, 0)),
                                   "second-value", two ? node_to_json(value_at(w, i, 1)) : NULL,
                                   "win-rate", estimate_json(arm_win_rate(arm)), "change",
                                   estimate_json(arm_change(arm)), "draws", arm_draws_json(arm),
                                   "length", arm_length_json(arm)));
    }
}

static const char *point_text(const sweep *w, int arm)
{
    lab_findings *f = w->study->findings;
    const char *rate = findings_figure(f, CELL_SHARE, arm_win_rate(&w->study->arms[arm]).value);
    const char *lines[2] = {0};
    for (int k = 0; k < w->key_count; k++)
        lines[k] = node_to_line(&f->memory, value_at(w, arm, k));
    return findings_text(f, "%s at %s%s%s", rate, lines[0] ? lines[0] : "", lines[1] ? " and " : "",
                         lines[1] ? lines[1] : "");
}

static const char *answer(const sweep *w)
{
    const study *s = w->study;
    lab_findings *f = s->findings;
    int worst = 1;
    int best = 1;
    bool matters = false;
    for (int i = 1; i < s->arm_count; i++) {
        double rate = arm_win_rate(&s->arms[i]).value;
        worst = rate < arm_win_rate(&s->arms[worst]).value ? i : worst;
        best = rate > arm_win_rate(&s->arms[best]).value ? i : best;
        const tally_counts *counts = &s->arms[i].tally.counts;
        matters |= paired_change_is_real(counts->gained, counts->lost, s->arm_count - 1);
    }
    const char *keys = w->key_count > 1
                           ? findings_text(f, "%s and %s vary", w->keys[0].name, w->keys[1].name)
                           : findings_text(f, "%s varies", w->keys[0].name);
    if (worst == best)
        return findings_text(f, "As %s, %s's win rate stays at %s.", keys, study_team(s, 0),
                             findings_estimate(f, CELL_SHARE, arm_win_rate(&s->arms[best])));
    matters |= arm_win_rate(&s->arms[best]).low > arm_win_rate(&s->arms[worst]).high;
    return findings_text(f, "As %s, %s's win rate goes from %s to %s%s.", keys, study_team(s, 0),
                         point_text(w, worst < best ? worst : best),
                         point_text(w, worst < best ? best : worst),
                         matters ? "" : ", which may be luck");
}

int ask_vary(study *s)
{
    sweep w = {s, .key_count = s->request->operands.count > 1 ? 2 : 1};
    if (!add_arms(&w) || !study_play(s, 0))
        return -1;
    lab_findings *f = s->findings;
    findings_set(f, "team", json_string(study_team(s, 0)));
    findings_set(f, "keys",
                 json_pack("[s s*]", w.keys[0].name, w.key_count > 1 ? w.keys[1].name : NULL));
    add_points(&w);
    f->answer = answer(&w);
    f->featured = "the scenario as written";
    return 0;
}
