/* What a patch does: each scenario before and after it, on the same seeds. */
#include "lab/questions/questions.h"

#include "content/content.h"
#include "lab/edit/nodes.h"
#include "json/printable.h"

#include <math.h>

/* Arms come in twos: before, then after. */
static bool add_arms(study *s)
{
    const lab_request *request = s->request;
    for (int i = 0; i < request->paths.count; i++) {
        variant v = s->base;
        if ((i > 0 && !study_open(s, request->paths.items[i], &v)) ||
            !study_add_arm(s, &v, 0, NO_BASELINE))
            return false;
        v.draft.content = request->patched;
        v.content_folder = request->operands.items[0];
        if (!study_add_arm(s, &v, 0, 2 * i))
            return false;
    }
    return true;
}

static bool has_moved(const study *s, int after)
{
    const tally_counts *counts = &s->arms[after].tally.counts;
    return paired_change_is_real(counts->gained, counts->lost, s->arm_count / 2);
}

static const char *verdict(const study *s, int after)
{
    const tally_counts *now = &s->arms[after].tally.counts;
    const tally_counts *before = &s->arms[after - 1].tally.counts;
    if (has_moved(s, after))
        return now->gained > now->lost ? "up" : "down";
    return now->gained + now->lost == 0 && now->ticks == before->ticks ? "untouched" : "unclear";
}

static void add_scenarios(study *s)
{
    lab_findings *f = s->findings;
    findings_table *table = findings_add_table(
        f, (findings_table){
               "scenarios",
               "Win rates before and after",
               "Both meet the same seeds, and the change is in percentage points. \"Up\" and "
               "\"down\" allow for the number of scenarios.",
               {{"scenario", "Scenario", CELL_TEXT},
                {"team", "Team", CELL_TEXT},
                {"before", "Before", CELL_SHARE},
                {"after", "After", CELL_SHARE},
                {"change", "Change", CELL_CHANGE},
                {"length-change", "Length, %", CELL_CHANGE},
                {"verdict", "Verdict", CELL_TEXT}},
               .chart = {CHART_BARS, "change"}});
    for (int i = 1; i < s->arm_count; i += 2) {
        const batch_arm *before = &s->arms[i - 1];
        const batch_arm *after = &s->arms[i];
        double ticks = fmax((double)before->tally.counts.ticks, 1);
        double longer = (double)after->tally.counts.ticks - (double)before->tally.counts.ticks;
        findings_add_row(f, table,
                         json_pack("{so ss so so so so ss}", "scenario",
                                   json_printable(s->variants[i].path), "team", study_team(s, i),
                                   "before", estimate_json(arm_win_rate(before)), "after",
                                   estimate_json(arm_win_rate(after)), "change",
                                   estimate_json(arm_change(after)), "length-change",
                                   figure_json(longer / ticks), "verdict", verdict(s, i)));
    }
}

/* Returns how many values differ. */
static size_t add_patch(study *s)
{
    findings_table *table = findings_add_table(
        s->findings, (findings_table){"patch", "What the patch sets",
                                      .columns = {{"key", "Key", CELL_TEXT},
                                                  {"before", "Before", CELL_TEXT},
                                                  {"after", "After", CELL_TEXT}}});
    json_t *rows = node_differences(s->request->content->tree, s->request->patched->tree);
    s->findings->out_of_memory |= json_array_extend(table->rows, rows) != 0;
    json_decref(rows);
    return json_array_size(table->rows);
}

static const char *answer(const study *s, int most_moved)
{
    lab_findings *f = s->findings;
    int scenarios = s->arm_count / 2;
    int moved = 0;
    for (int i = 1; i < s->arm_count; i += 2)
        moved += has_moved(s, i);
    const batch_arm *after = &s->arms[most_moved];
    const char *change =
        findings_text(f, "%s's win rate from %s to %s", study_team(s, most_moved),
                      findings_figure(f, CELL_SHARE, arm_win_rate(after - 1).value),
                      findings_figure(f, CELL_SHARE, arm_win_rate(after).value));
    if (scenarios == 1)
        return findings_text(f, "The patch takes %s, or %s%s.", change,
                             findings_estimate(f, CELL_CHANGE, arm_change(after)),
                             moved ? "" : ", which may be luck");
    if (moved == 0)
        return findings_text(f, "The patch moves none of the %d scenarios by more than luck could.",
                             scenarios);
    return findings_text(f, "The patch moves %d of %d scenarios, and in %s it takes %s.", moved,
                         scenarios, s->variants[most_moved].path, change);
}

static double movement(const study *s, int after)
{
    return has_moved(s, after) + fabs(arm_change(&s->arms[after]).value);
}

int ask_compare(study *s)
{
    if (!add_arms(s) || !study_play(s, 0))
        return -1;
    int most_moved = 1;
    for (int i = 1; i < s->arm_count; i += 2)
        most_moved = movement(s, i) > movement(s, most_moved) ? i : most_moved;
    lab_findings *f = s->findings;
    add_scenarios(s);
    f->answer =
        add_patch(s) > 0 ? answer(s, most_moved) : "The patch sets nothing that is not already so.";
    /* `fray fight` takes one folder, so a patch over other overrides could not be watched. */
    bool before = s->request->content_folder != NULL;
    f->featured = findings_text(f, "%s, %s the patch", s->variants[most_moved].path,
                                before ? "before" : "after");
    return most_moved - before;
}
