#include "lab/run/tally.h"

#include <math.h>
#include <string.h>

/* `sign` is 1 to keep the wider margin, and -1 for the narrower. */
static void keep_extreme(fight_note *kept, const fight_note *offered, int sign)
{
    int lead = sign * (offered->margin - kept->margin);
    if (offered->played &&
        (!kept->played || lead > 0 || (lead == 0 && offered->index < kept->index)))
        *kept = *offered;
}

void tally_count_fight(tally_counts *counts, fight_note fight)
{
    counts->fights++;
    counts->ticks += fight.ticks;
    lengths_add(&counts->lengths, fight.ticks);
    if (fight.index < SAMPLE_FIGHTS)
        counts->sample[fight.index] = fight;
    if (fight.winner == FRAY_NOBODY) {
        counts->draws++;
        return;
    }
    counts->wins[fight.winner]++;
    keep_extreme(&counts->closest, &fight, -1);
    keep_extreme(&counts->widest[fight.winner], &fight, 1);
}

void tally_add_counts(tally_counts *sum, const tally_counts *more)
{
    sum->fights += more->fights;
    sum->ticks += more->ticks;
    sum->draws += more->draws;
    sum->gained += more->gained;
    sum->lost += more->lost;
    lengths_merge(&sum->lengths, &more->lengths);
    keep_extreme(&sum->closest, &more->closest, -1);
    for (int team = 0; team < MAX_TEAMS; team++) {
        sum->wins[team] += more->wins[team];
        keep_extreme(&sum->widest[team], &more->widest[team], 1);
    }
    for (int i = 0; i < SAMPLE_FIGHTS; i++)
        if (more->sample[i].played)
            sum->sample[i] = more->sample[i];
}

bool tally_move(fight_tally *sum, fight_tally *from)
{
    if (from->counts.fights == 0)
        return true;
    tally_add_counts(&sum->counts, &from->counts);
    bool merged = true;
    for (size_t i = 0; merged && i < from->deeds.count; i++)
        merged = deeds_merge(&sum->deeds, &from->deeds.lines[i]);
    memset(&from->counts, 0, sizeof from->counts);
    from->deeds.count = 0;
    return merged;
}

int tally_favourite(const tally_counts *counts)
{
    int favourite = 0;
    for (int team = 1; team < MAX_TEAMS; team++)
        if (counts->wins[team] > counts->wins[favourite])
            favourite = team;
    return favourite;
}

static double mean_margin(const tally_counts *counts, int winner)
{
    double sum = 0;
    int fights = 0;
    for (const fight_note *f = counts->sample; f < counts->sample + SAMPLE_FIGHTS; f++) {
        if (f->played && f->winner == winner) {
            sum += f->margin;
            fights++;
        }
    }
    return fights ? sum / fights : 0;
}

fight_note tally_typical(const tally_counts *counts)
{
    int favourite = tally_favourite(counts);
    int winner = counts->draws > counts->wins[favourite] ? FRAY_NOBODY : favourite;
    double ticks = lengths_quantile(&counts->lengths, 0.5);
    double margin = mean_margin(counts, winner);
    fight_note typical = counts->sample[0];
    double least_oddity = INFINITY;
    for (const fight_note *f = counts->sample; f < counts->sample + SAMPLE_FIGHTS; f++) {
        double oddity =
            fabs(f->ticks - ticks) / (ticks + 1) + fabs(f->margin - margin) / FULL_MARGIN;
        if (f->played && f->winner == winner && oddity < least_oddity) {
            typical = *f;
            least_oddity = oddity;
        }
    }
    return typical;
}

fight_note tally_upset(const tally_counts *counts)
{
    int favourite = tally_favourite(counts);
    int underdog = FRAY_NOBODY;
    for (int team = 0; team < MAX_TEAMS; team++)
        if (team != favourite && counts->wins[team] > 0 &&
            (underdog == FRAY_NOBODY || counts->wins[team] < counts->wins[underdog]))
            underdog = team;
    return underdog == FRAY_NOBODY ? (fight_note){0} : counts->widest[underdog];
}
