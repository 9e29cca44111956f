/* From a notebook to a report. */
#include "coach/coach.h"

#include "coach/watch.h"

/* A habit is named only when the round makes it likely that its rate is above `par`, which is a
 * little above what sound play shows. */
typedef struct habit_rule {
    double par;
    int least_lapses;
    coach_moment_kind moment; /* that shows it; MOMENT_KINDS for none */
} habit_rule;

static const habit_rule rules[HABIT_COUNT] = {
    [HABIT_EARLY_SWINGS] = {0.18, 4, MOMENT_EARLY_SWING},
    [HABIT_MISSES] = {0.55, 5, MOMENT_KINDS},
    [HABIT_NO_SPRINT_RESET] = {0.33, 4, MOMENT_NO_SPRINT_RESET},
    [HABIT_HITS_SHIELD] = {0.35, 4, MOMENT_HIT_SHIELD},
    [HABIT_CLOSE_HITS] = {0.5, 5, MOMENT_KINDS},
    [HABIT_LATE_POTS] = {0.3, 1, MOMENT_LATE_POT},
    [HABIT_WASTED_POTS] = {0.3, 2, MOMENT_WASTED_POT},
    [HABIT_EATS_IN_REACH] = {0.5, 3, MOMENT_HIT_EATING},
    [HABIT_SLOW_RETOTEM] = {0.3, 1, MOMENT_SLOW_RETOTEM},
    [HABIT_SELF_DAMAGE] = {0.35, 2, MOMENT_SELF_DAMAGE},
    [HABIT_MISSED_SMASHES] = {0.7, 5, MOMENT_MISSED_SMASH},
};

/* How far above par the count must be, in standard deviations: a one-sided test at 10%. */
static const double doubt_deviations = 1.28;

/* A second habit is worth a sentence only if it cost this share of the first. */
static const double second_share = 0.25;

static double mean_of(tally t)
{
    return t.count > 0 ? t.sum / t.count : NAN;
}

static double percent_of(int count, int total)
{
    return total > 0 ? 100.0 * count / total : NAN;
}

static double figure_if(bool applies, double value)
{
    return applies ? value : NAN;
}

static void add_common_figures(const notebook *notes, double *figures)
{
    const melee_notes *m = &notes->melee;
    const habit_notes *resets = &notes->habits[HABIT_NO_SPRINT_RESET];
    figures[FIGURE_ACCURACY] = percent_of(m->reach.count, m->charge.count);
    figures[FIGURE_REACH] = mean_of(m->reach);
    figures[FIGURE_CHARGE] = mean_of(m->charge);
    figures[FIGURE_CRIT_RATE] = percent_of(m->crits, m->hits);
    figures[FIGURE_SPRINT_RESET_RATE] =
        percent_of(resets->chances - resets->lapses.count, resets->chances);
    figures[FIGURE_HITS_GIVEN] = m->hits;
    figures[FIGURE_HITS_TAKEN] = m->hits_taken;
    figures[FIGURE_COMBOS_GIVEN] = m->given.count;
    figures[FIGURE_COMBOS_TAKEN] = m->taken.count;
    figures[FIGURE_LONGEST_COMBO] = m->given.longest;
    figures[FIGURE_DAMAGE_GIVEN] = figure_if(!notes->is_harmless, notes->damage_given);
    figures[FIGURE_DAMAGE_TAKEN] = figure_if(!notes->is_harmless, notes->damage_taken);
}

/* They follow the kit and not the mode's name, so an owner's own modes and kits get them too. */
static void add_kit_figures(const notebook *notes, double *figures)
{
    const supply_notes *s = &notes->supplies;
    const weapon_notes *w = &notes->weapons;
    double minutes = notes->ticks / (60.0 * FRAY_TICKS_PER_SECOND);
    figures[FIGURE_POTS] = figure_if(s->has_pots, s->pots);
    figures[FIGURE_POT_HEALTH] = mean_of(s->pot_health);
    figures[FIGURE_POT_WASTE] = figure_if(s->pots > 0, s->pot_waste);
    figures[FIGURE_APPLES] = figure_if(s->has_apples, s->apples);
    figures[FIGURE_GUARD_BREAKS] = figure_if(w->has_axe, notes->melee.guard_breaks);
    figures[FIGURE_BURN_DAMAGE] =
        figure_if(w->has_lava || notes->burn_damage > 0, notes->burn_damage);
    figures[FIGURE_TOTEMS] = figure_if(s->has_totems, s->totems);
    figures[FIGURE_RETOTEM_SECONDS] = mean_of(s->retotem_seconds);
    figures[FIGURE_BLAST_DAMAGE] = figure_if(w->has_blasts, w->blast_damage);
    figures[FIGURE_SELF_DAMAGE] = figure_if(w->has_blasts, w->self_damage);
    figures[FIGURE_SMASHES] = figure_if(w->has_mace, w->smash_height.count);
    figures[FIGURE_SMASH_HEIGHT] = mean_of(w->smash_height);
    figures[FIGURE_FALL_DAMAGE] =
        figure_if(w->has_mace || notes->fall_damage > 0, notes->fall_damage);
    figures[FIGURE_HITS_A_MINUTE] =
        notes->is_harmless && minutes > 0 ? notes->melee.hits / minutes : NAN;
}

static bool is_a_habit(const habit_notes *noted, habit_rule rule)
{
    double expected = rule.par * noted->chances;
    return noted->lapses.count >= rule.least_lapses &&
           noted->lapses.count > expected + doubt_deviations * sqrt(expected * (1 - rule.par));
}

/* One who clicks without waiting also misses, and needs to hear only the cause. */
static bool is_a_symptom(const notebook *notes, coach_habit habit)
{
    return habit == HABIT_MISSES &&
           is_a_habit(&notes->habits[HABIT_EARLY_SWINGS], rules[HABIT_EARLY_SWINGS]);
}

/* In health: the round's own plain hit at full charge. It is 1 where hits are counted, or none
 * landed. */
static double worth_of_a_hit(const melee_notes *m)
{
    return m->hit_damage > 0 ? m->hit_damage / m->hit_strength : 1;
}

static void advise(const notebook *notes, coach_report *report)
{
    coach_advice first = {0};
    coach_advice second = {0};
    for (coach_habit habit = 0; habit < HABIT_COUNT; habit++) {
        const habit_notes *noted = &notes->habits[habit];
        if (!is_a_habit(noted, rules[habit]) || is_a_symptom(notes, habit))
            continue;
        coach_advice advice = {habit, noted->lapses.count, noted->chances, mean_of(noted->lapses),
                               noted->cost_health +
                                   noted->cost_hits * worth_of_a_hit(&notes->melee)};
        if (advice.cost > first.cost) {
            second = first;
            first = advice;
        } else if (advice.cost > second.cost) {
            second = advice;
        }
    }
    if (first.cost > 0)
        report->advice[report->advice_count++] = first;
    if (second.cost > second_share * first.cost)
        report->advice[report->advice_count++] = second;
}

static void add_moments(const notebook *notes, coach_moment_kind kind, int most,
                        coach_report *report)
{
    for (int i = 0; i < most && notes->moments[kind][i].weight > 0; i++) {
        coach_moment moment = {kind, notes->moments[kind][i].tick, notes->moments[kind][i].value};
        int at = report->moment_count++;
        for (; at > 0 && report->moments[at - 1].tick > moment.tick; at--)
            report->moments[at] = report->moments[at - 1];
        report->moments[at] = moment;
    }
}

/* A few of each habit that is named, and the worst or the best of every other kind. */
static void choose_moments(const notebook *notes, coach_report *report)
{
    _Static_assert(MOMENT_KINDS + MAX_ADVICE * (MOMENTS_OF_A_KIND - 1) <= MAX_MOMENTS,
                   "room for all");
    for (coach_moment_kind kind = 0; kind < MOMENT_KINDS; kind++) {
        bool is_named = false;
        for (int i = 0; i < report->advice_count; i++)
            is_named |= rules[report->advice[i].habit].moment == kind;
        add_moments(notes, kind, is_named ? MOMENTS_OF_A_KIND : 1, report);
    }
}

coach_report coach_review(const coach *c)
{
    notebook notes = *c;
    melee_close(&notes);
    coach_report report = {.costs_in_hits = notes.is_harmless};
    add_common_figures(&notes, report.figures);
    add_kit_figures(&notes, report.figures);
    advise(&notes, &report);
    choose_moments(&notes, &report);
    return report;
}
