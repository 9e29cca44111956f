/* Who wins, and how surely. */
#include "lab/questions/questions.h"

static const char *verdict(const batch_arm *arm, int favourite)
{
    const tally_counts *counts = &arm->tally.counts;
    uint64_t runner_up = 0;
    for (int team = 0; team < MAX_TEAMS; team++)
        if (team != favourite && counts->wins[team] > runner_up)
            runner_up = counts->wins[team];
    if (fray_scenario_team_count(arm->scenario) < 2 || counts->wins[favourite] == 0)
        return "";
    double leader = (double)counts->wins[favourite];
    bool is_sure = wilson_interval(leader, leader + (double)runner_up).low > 0.5;
    return is_sure ? "" : ", which is too close to call";
}

int ask_odds(study *s)
{
    if (!study_add_arm(s, &s->base, 0, NO_BASELINE) || !study_play(s, 0))
        return -1;
    lab_findings *f = s->findings;
    batch_arm *arm = &s->arms[0];
    const tally_counts *counts = &arm->tally.counts;
    int favourite = tally_favourite(counts);
    if (!s->request->subject)
        arm->team = favourite;
    const char *draws = "";
    if (counts->draws * 20 > counts->fights)
        draws = findings_text(
            f, ", and %s are drawn",
            findings_figure(f, CELL_SHARE, (double)counts->draws / (double)counts->fights));

    estimate rate = arm_win_rate(arm);
    if (counts->draws == counts->fights)
        f->answer = "Nobody wins: every fight is a draw.";
    else
        f->answer =
            findings_text(f, "%s wins %s of the fights%s%s.", study_team(s, 0),
                          findings_estimate(f, CELL_SHARE, rate), verdict(arm, favourite), draws);
    return 0;
}
