#include "lab/questions/questions.h"

#include "api/wording.h"
#include "lab/stats/steps.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MOST_LENGTH_BINS = 40 };

typedef struct portrait {
    study *study;
    lab_findings *findings;
    const batch_arm *arm;
    const variant *variant;
    const tally_counts *counts;
    double fights;
    bool as_detail;
    lineup_sheet sheet;
} portrait;

const char *clock_unit(const fray_scenario *scenario)
{
    return wording_of(scenario)->clock_unit;
}

static int ticks_per_unit(const fray_scenario *scenario)
{
    return wording_of(scenario)->ticks_per_unit;
}

static double length_of(const batch_arm *arm, double ticks)
{
    return ticks / ticks_per_unit(arm->scenario);
}

static double mean_length(const batch_arm *arm)
{
    return length_of(arm, (double)arm->tally.counts.ticks / (double)arm->tally.counts.fights);
}

json_t *arm_length_json(const batch_arm *arm)
{
    return figure_json(mean_length(arm));
}

json_t *arm_draws_json(const batch_arm *arm)
{
    return figure_json((double)arm->tally.counts.draws / (double)arm->tally.counts.fights);
}

static const char *result_name(const portrait *p, int winner)
{
    if (winner == FRAY_NOBODY)
        return "draw";
    return findings_text(p->findings, "%s wins", fray_scenario_team_name(p->arm->scenario, winner));
}

static void add_results(const portrait *p)
{
    findings_table *table = findings_add_table(
        p->findings, (findings_table){"results", "Who wins",
                                      .columns = {{"result", "Result", CELL_TEXT},
                                                  {"fights", "Fights", CELL_COUNT},
                                                  {"share", "Share", CELL_SHARE}},
                                      .chart = {CHART_BARS, "share", .series = "team"},
                                      .is_detail = p->as_detail});
    int teams = fray_scenario_team_count(p->arm->scenario);
    for (int team = 0; team <= teams; team++) {
        uint64_t count = team < teams ? p->counts->wins[team] : p->counts->draws;
        findings_add_row(p->findings, table,
                         json_pack("{ss ss? sI so}", "result",
                                   result_name(p, team < teams ? team : FRAY_NOBODY), "team",
                                   fray_scenario_team_name(p->arm->scenario, team), "fights",
                                   (json_int_t)count, "share",
                                   estimate_json(wilson_interval((double)count, p->fights))));
    }
}

/* In ticks. A bin is no narrower than the histogram's own first bucket. */
static int bin_width(const length_histogram *lengths)
{
    double even = (lengths->longest - lengths->shortest + 1.0) / MOST_LENGTH_BINS;
    return (int)round_step_of(fmax(fmax(even, lengths->shortest / 32.0), 1));
}

static void add_lengths(const portrait *p)
{
    const length_histogram *lengths = &p->counts->lengths;
    const char *unit = clock_unit(p->arm->scenario);
    int width = bin_width(lengths);
    double low = length_of(p->arm, lengths_quantile(lengths, 0.05));
    double median = length_of(p->arm, lengths_quantile(lengths, 0.5));
    double high = length_of(p->arm, lengths_quantile(lengths, 0.95));
    findings_set(p->findings, "length",
                 json_pack("{ss so sf sf sf sf sf}", "unit", unit, "mean", arm_length_json(p->arm),
                           "shortest", length_of(p->arm, lengths->shortest), "p5", low, "median",
                           median, "p95", high, "longest", length_of(p->arm, lengths->longest)));
    findings_table *table = findings_add_table(
        p->findings,
        (findings_table){
            "lengths",
            "How long it takes",
            findings_text(p->findings,
                          "%.1f %s on average. The median is %.10g, and nine fights in ten take "
                          "from %.10g to %.10g.",
                          mean_length(p->arm), unit, median, low, high),
            {{"from", findings_text(p->findings, "Length in %s", unit), CELL_NUMBER},
             {"to", "Up to", CELL_NUMBER},
             {"share", "Share of fights", CELL_SHARE}},
            .chart = {CHART_HISTOGRAM, "share", "from", .is_discrete = width == 1},
            .is_detail = p->as_detail});

    for (int from = lengths->shortest / width * width; from <= lengths->longest; from += width) {
        double count = lengths_below(lengths, from + width) - lengths_below(lengths, from);
        findings_add_row(p->findings, table,
                         json_pack("{sf sf so}", "from", length_of(p->arm, from), "to",
                                   length_of(p->arm, from + width), "share",
                                   figure_json(count / p->fights)));
    }
}

static json_t *deed_json(const portrait *p, const deed_line *line)
{
    const fray_fighter *who = line->fighter == SUMMONED ? NULL : &p->sheet.fighters[line->fighter];
    json_t *amount = figure_json((double)line->amount / DEED_UNIT / p->fights);
    json_t *row = json_pack("{ss ss? ss so so}", "fighter", who ? who->name : "(summoned)", "team",
                            who ? fray_scenario_team_name(p->arm->scenario, who->team) : NULL,
                            "name", findings_text(p->findings, "%s", line->name), "times",
                            figure_json((double)line->times / p->fights), "fights-with",
                            figure_json((double)line->fights / p->fights));
    if (line->amount > 0 || line->kind <= DEED_MISHAP)
        json_object_set(row, "amount", amount);
    json_decref(amount);
    return row;
}

static void add_deeds(const portrait *p)
{
    const table_column fighter = {"fighter", "Fighter", CELL_TEXT};
    const table_column cause = {"name", "Cause", CELL_TEXT};
    const table_column damage = {"amount", "Damage", CELL_NUMBER};
    const table_column hits = {"times", "Hits", CELL_NUMBER};
    const table_column times = {"times", "Times", CELL_NUMBER};
    const table_column spread = {"fights-with", "In fights", CELL_SHARE};
    const table_chart by_amount = {CHART_BARS, "amount", .series = "team"};
    const table_chart by_times = {CHART_BARS, "times", .series = "team"};
    findings_table tables[] = {
        [DEED_DAMAGE] = {"damage", "Damage dealt, per fight",
                         .columns = {fighter, cause, hits, damage}, .chart = by_amount},
        [DEED_MISHAP] = {"mishaps", "Damage taken from no enemy, per fight",
                         .columns = {fighter, cause, hits, damage}, .chart = by_amount},
        [DEED_RESOURCE] = {"resources", "Resources used, per fight",
                           .columns = {fighter,
                                       {"name", "Resource", CELL_TEXT},
                                       {"amount", "Regained", CELL_NUMBER},
                                       spread,
                                       times},
                           .chart = by_times},
        [DEED_TECHNIQUE] = {"techniques", "Techniques, per fight",
                            .columns = {fighter, {"name", "Technique", CELL_TEXT}, spread, times},
                            .chart = by_times},
    };
    const deed_book *deeds = &p->arm->tally.deeds;
    for (deed_kind kind = DEED_DAMAGE; kind <= DEED_TECHNIQUE; kind++) {
        tables[kind].is_detail = p->as_detail;
        findings_table *table = findings_add_table(p->findings, tables[kind]);
        for (size_t i = 0; i < deeds->count; i++)
            if (deeds->lines[i].kind == kind)
                findings_add_row(p->findings, table, deed_json(p, &deeds->lines[i]));
    }
}

static void add_seed(const portrait *p, findings_table *table, const char *kind, fight_note fight)
{
    if (!fight.played)
        return;
    const variant *v = p->variant;
    const char *seed = findings_text(p->findings, "%" PRIu64,
                                     batch_seed(p->study->request->plan.seed, p->arm, fight.index));
    const char *command = findings_text(
        p->findings, "fray fight %s%s%s%s --seed %s", study_shell_word(p->study, v->path),
        v->content_folder ? " --content " : "",
        v->content_folder ? study_shell_word(p->study, v->content_folder) : "", v->options, seed);
    bool drawn = fight.winner == FRAY_NOBODY;
    findings_add_row(
        p->findings, table,
        json_pack("{ss ss ss? so sf ss ss}", "fight", kind, "result", result_name(p, fight.winner),
                  "winner", fray_scenario_team_name(p->arm->scenario, fight.winner), "margin",
                  drawn ? json_null() : figure_json((double)fight.margin / FULL_MARGIN), "length",
                  length_of(p->arm, fight.ticks), "seed", seed, "command", command));
}

static void add_seeds(const portrait *p)
{
    lab_findings *f = p->findings;
    fight_note upset = tally_upset(p->counts);
    const char *title = "Fights to watch";
    const char *length = findings_text(f, "Length in %s", clock_unit(p->arm->scenario));
    const char *note =
        findings_text(f,
                      "The margin is the health that the winner kept, or its lead in hits. "
                      "Add --record OUT for a replay.%s",
                      upset.played ? "" : " There was no upset.");
    findings_table *table = findings_add_table(
        f, (findings_table){
               "seeds", f->featured ? findings_text(f, "%s: %s", title, f->featured) : title, note,
               .columns = {{"fight", "Fight", CELL_TEXT},
                           {"result", "Result", CELL_TEXT},
                           {"margin", "Margin", CELL_SHARE},
                           {"length", length, CELL_TEXT},
                           {"command", "Command", CELL_CODE}}});
    add_seed(p, table, "typical", tally_typical(p->counts));
    add_seed(p, table, "closest", p->counts->closest);
    add_seed(p, table, "biggest upset", upset);
}

void add_portrait(study *s, int arm, bool as_detail)
{
    const tally_counts *counts = &s->arms[arm].tally.counts;
    portrait p = {s,
                  s->findings,
                  &s->arms[arm],
                  &s->variants[arm],
                  counts,
                  (double)counts->fights,
                  .as_detail = as_detail};
    fray_match *match = fray_match_create(p.arm->scenario, 0, NULL);
    s->findings->out_of_memory |= !match;
    if (!match)
        return;
    lineup_sheet_read(&p.sheet, match);
    if (as_detail)
        add_seeds(&p);
    add_results(&p);
    add_lengths(&p);
    add_deeds(&p);
    if (!as_detail)
        add_seeds(&p);
    fray_match_free(match);
}
