#include "cli/coaching.h"

#include "cli/json_line.h"
#include "coach/coach.h"
#include "coach/words.h"
#include "pvp/setup.h"
#include "term/palette.h"

static bool print_json(const char *name, int tick, const coach_report *report)
{
    json_t *line = json_pack("{si ss ss}", "tick", tick, "type", "coach", "source", name);
    if (json_object_update_new(line, coach_report_json(report)) == 0)
        return print_json_line(line);
    json_decref(line);
    return false;
}

static void print_words(const palette *colours, const fray_fighter *who, const coach_report *report)
{
    printf("\n%sCoach's report on%s %s%s%s\n", colours->bold, colours->reset,
           palette_team(colours, who->team), who->name, colours->reset);
    for (coach_figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (!isnan(report->figures[figure]))
            printf("  %-28s %7s\n", coach_figure_term(figure).english,
                   coach_figure_text(figure, report->figures[figure]).text);
    for (int i = 0; i < report->moment_count; i++) {
        int hundredths = report->moments[i].tick * (100 / FRAY_TICKS_PER_SECOND);
        printf("  %s%d:%02d.%02d%s  %s\n", colours->dim, hundredths / 6000, hundredths / 100 % 60,
               hundredths % 100, colours->reset, coach_moment_english(&report->moments[i]).text);
    }
    if (report->advice_count == 0)
        puts("  No costly habit showed in this fight.");
    for (int i = 0; i < report->advice_count; i++)
        printf("  %s%s%s (Cost: about %.0f %s.)\n", colours->bold,
               coach_advice_english(&report->advice[i]).text, colours->reset,
               report->advice[i].cost, report->costs_in_hits ? "hits" : "health");
}

static bool print_report(const fray_match *match, int seat, const coach *c, bool json)
{
    fray_fighter who;
    fray_match_fighter(match, seat, &who);
    coach_report report = coach_review(c);
    if (json)
        return print_json(who.name, fray_match_result(match).ticks, &report);
    print_words(palette_for(stdout), &who, &report);
    return true;
}

bool print_coaching(const fray_scenario *scenario, uint64_t seed, bool json)
{
    int count = pvp_setup_of(scenario)->cast.count;
    coach *coaches = calloc(count, sizeof *coaches);
    fray_match *match = fray_match_create(scenario, seed, NULL);
    bool printed = coaches && match;
    for (int seat = 0; printed && seat < count; seat++)
        coach_begin(&coaches[seat], match, seat);
    while (printed && fray_match_step(match))
        for (int seat = 0; seat < count; seat++)
            coach_watch(&coaches[seat], match);
    for (int seat = 0; printed && seat < count; seat++)
        printed = print_report(match, seat, &coaches[seat], json);
    fray_match_free(match);
    free(coaches);
    return printed;
}
