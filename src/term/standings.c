#include "term/standings.h"

#include <inttypes.h>
#include <string.h>

#include "term/ticks.h"

static int count_column_width(uint64_t fights)
{
    int digits = snprintf(NULL, 0, "%" PRIu64, fights);
    int heading = sizeof "Fights" - 1;
    return digits > heading ? digits : heading;
}

static void print_count(FILE *out, uint64_t count, uint64_t fights)
{
    fprintf(out, "%*" PRIu64 "  %5.1f%%  ", count_column_width(fights), count,
            100.0 * (double)count / (double)fights);
}

/* Each rule set keeps its own clock. */
static void print_length(FILE *out, const fray_scenario *scenario, double ticks)
{
    const char *rules = fray_scenario_rules(scenario);
    if (strcmp(rules, "pvp") == 0)
        fprintf(out, "%.1f s", seconds_of(ticks));
    else
        fprintf(out, "%.1f %s", ticks, strcmp(rules, "tactics") == 0 ? "rounds" : "ticks");
}

/* Names come last, so that the columns line up however wide a name's characters are. */
void print_standings(FILE *out, const palette *colours, const batch_plan *plan,
                     const batch_tally *tally)
{
    fprintf(out, "%s%*s   Share  Result%s\n", colours->bold, count_column_width(plan->fights),
            "Fights", colours->reset);
    for (int team = 0; team < fray_scenario_team_count(plan->scenario); team++) {
        print_count(out, tally->wins[team], plan->fights);
        fprintf(out, "%s%s%s wins\n", palette_team(colours, team),
                fray_scenario_team_name(plan->scenario, team), colours->reset);
    }
    print_count(out, tally->draws, plan->fights);
    fputs("draw\n\n", out);
    fprintf(out, "%" PRIu64 " %s from seed %" PRIu64 ", lasting ", plan->fights,
            plan->fights == 1 ? "fight" : "fights", plan->seed);
    print_length(out, plan->scenario, (double)tally->ticks / (double)plan->fights);
    fprintf(out, " on average. Simulated in %.2f s.\n", tally->seconds);
}
