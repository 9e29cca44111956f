/* What is strongest: every loadout against every other, with ratings.
 *
 * Where the scenario is two fighters of one sort, a pair of loadouts fight each other, from both
 * seats. Where it is not, as with a hero against monsters, they take turns in one fighter's place
 * on the same seeds, and a loadout scores a seed by winning where the other did not. Either way a
 * pair is two arms, and no two pairs share seeds, which the ratings' intervals rely on. */
#include "lab/questions/loadouts.h"
#include "lab/questions/questions.h"

typedef struct tournament {
    study *study;
    loadout_list entries;
    bool face_to_face;
    crosstable table;
    int arm_of[MAX_ENTRIES][MAX_ENTRIES]; /* in which the row has the followed seat */
    estimate ratings[MAX_ENTRIES];
    int ranking[MAX_ENTRIES]; /* best first */
} tournament;

static bool can_face_each_other(const study *s)
{
    const node *fighters = node_get(s->base.draft.document, "fighters");
    return !s->request->subject && fighters->count == 2 &&
           node_is_absent(node_get(fighters->values[0], "kind")) ==
               node_is_absent(node_get(fighters->values[1], "kind"));
}

static bool add_arm(tournament *t, int own, int rival, bool is_second)
{
    study *s = t->study;
    variant v = s->base;
    int arm = s->arm_count;
    t->arm_of[own][rival] = arm;
    if (!loadout_give(s, &t->entries.items[own], &v, v.subject))
        return false;
    if (!t->face_to_face)
        return study_add_arm(s, &v, arm / 2, is_second ? arm - 1 : NO_BASELINE);
    return loadout_give(s, &t->entries.items[rival], &v, 1) &&
           study_add_arm(s, &v, arm, NO_BASELINE);
}

static void record_pair(tournament *t, int a, int b)
{
    const batch_arm *first = &t->study->arms[t->arm_of[a][b]];
    const tally_counts *one = &first->tally.counts;
    const tally_counts *other = &t->study->arms[t->arm_of[b][a]].tally.counts;
    uint64_t games = one->fights;
    uint64_t wins = other->lost;
    uint64_t losses = other->gained;
    if (t->face_to_face) {
        games += other->fights;
        wins = one->wins[first->team] + other->fights - other->draws - other->wins[first->team];
        losses = games - one->draws - other->draws - wins;
    }
    t->table.wins[a][b] = wins;
    t->table.wins[b][a] = losses;
    t->table.draws[a][b] = t->table.draws[b][a] = games - wins - losses;
}

static bool play(tournament *t)
{
    int count = t->table.count = (int)t->entries.count;
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++)
            if (!add_arm(t, a, b, false) || !add_arm(t, b, a, true))
                return false;
    if (!study_play(t->study, 0))
        return false;
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++)
            record_pair(t, a, b);
    ratings_fit(&t->table, t->ratings);
    for (int entry = 0; entry < count; entry++) {
        int rank = entry;
        for (; rank > 0 && t->ratings[t->ranking[rank - 1]].value < t->ratings[entry].value - 1e-6;
             rank--)
            t->ranking[rank] = t->ranking[rank - 1];
        t->ranking[rank] = entry;
    }
    return true;
}

/* With a draw as half a win. Draws only lessen the spread, so the interval errs on the wide side.
 */
static estimate score_of(const tournament *t, int own, int rival)
{
    double wins = (double)t->table.wins[own][rival];
    double draws = (double)t->table.draws[own][rival];
    return wilson_interval(wins + draws / 2, wins + draws + (double)t->table.wins[rival][own]);
}

static bool surely_beats(const tournament *t, int winner, int loser)
{
    double wins = (double)t->table.wins[winner][loser];
    return wins > 0 && wilson_interval(wins, wins + (double)t->table.wins[loser][winner]).low > 0.5;
}

typedef struct standing {
    int beats, loses_to;
    double win_rate;
} standing;

static standing standing_of(const tournament *t, int own)
{
    standing result = {0};
    for (int rival = 0; rival < t->table.count; rival++) {
        if (rival == own)
            continue;
        result.beats += surely_beats(t, own, rival);
        result.loses_to += surely_beats(t, rival, own);
        const batch_arm *arm = &t->study->arms[t->arm_of[own][rival]];
        double rate = t->face_to_face
                          ? (double)t->table.wins[own][rival] / 2 / (double)arm->tally.counts.fights
                          : arm_win_rate(arm).value;
        result.win_rate += rate / (t->table.count - 1);
    }
    return result;
}

static const char *flag_of(const tournament *t, standing own)
{
    if (own.beats == t->table.count - 1)
        return "beats everything";
    return own.loses_to == t->table.count - 1 ? "loses to everything" : NULL;
}

static void add_ratings(const tournament *t)
{
    lab_findings *f = t->study->findings;
    findings_table *table = findings_add_table(
        f,
        (findings_table){"ratings",
                         "Ratings",
                         "1500 is average, and a lead of 100 wins 64% of the time. \"Beats\" and "
                         "\"Loses to\" count the matchups that are beyond doubt.",
                         {{"loadout", "Loadout", CELL_TEXT},
                          {"rating", "Rating", CELL_RATING},
                          {"win-rate", "Win rate", CELL_SHARE},
                          {"beats", "Beats", CELL_COUNT},
                          {"loses-to", "Loses to", CELL_COUNT},
                          {"flag", "Flag", CELL_TEXT}},
                         .chart = {CHART_BARS, "rating", .mark = AVERAGE_RATING}});
    for (int rank = 0; rank < t->table.count; rank++) {
        int entry = t->ranking[rank];
        standing own = standing_of(t, entry);
        findings_add_row(f, table,
                         json_pack("{ss so so si si ss?}", "loadout", t->entries.items[entry].name,
                                   "rating", estimate_json(t->ratings[entry]), "win-rate",
                                   figure_json(own.win_rate), "beats", own.beats, "loses-to",
                                   own.loses_to, "flag", flag_of(t, own)));
    }
}

static void add_matchups(const tournament *t)
{
    lab_findings *f = t->study->findings;
    const char *note = "The row's score against the column, from both seats, with a draw as half.";
    if (!t->face_to_face)
        note = findings_text(f,
                             "Each takes a turn as %s, on the same seeds. The row scores a seed by "
                             "winning where the column does not, and half if they fare alike.",
                             study_fighter_key(t->study, &t->study->base, t->study->base.subject));
    findings_table *table =
        findings_add_table(f, (findings_table){"matchups",
                                               "Matchups",
                                               note,
                                               {{"loadout", "Loadout", CELL_TEXT},
                                                {"against", "Against", CELL_TEXT},
                                                {"score", "Score", CELL_SHARE}},
                                               .grid = {"loadout", "against", "score"}});
    for (int row = 0; row < t->table.count; row++) {
        for (int column = 0; column < t->table.count; column++) {
            int a = t->ranking[row];
            int b = t->ranking[column];
            if (a != b)
                findings_add_row(
                    f, table,
                    json_pack("{ss ss so sI sI sI}", "loadout", t->entries.items[a].name, "against",
                              t->entries.items[b].name, "score", estimate_json(score_of(t, a, b)),
                              "wins", (json_int_t)t->table.wins[a][b], "losses",
                              (json_int_t)t->table.wins[b][a], "draws",
                              (json_int_t)t->table.draws[a][b]));
        }
    }
}

static const char *answer(const tournament *t)
{
    lab_findings *f = t->study->findings;
    int others = t->table.count - 1;
    const char *best = findings_text(
        f, "No loadout beats everything: %s rates highest, and surely beats %d of the other %d",
        t->entries.items[t->ranking[0]].name, standing_of(t, t->ranking[0]).beats, others);
    const char *worst = "";
    for (int entry = 0; entry < t->table.count; entry++) {
        const char *name = t->entries.items[entry].name;
        standing own = standing_of(t, entry);
        if (own.beats == others)
            best = findings_text(f, "%s beats everything, winning %s of its fights", name,
                                 findings_figure(f, CELL_SHARE, own.win_rate));
        if (own.loses_to == others)
            worst = findings_text(f, "; %s loses to everything", name);
    }
    return findings_text(f, "%s%s.", best, worst);
}

int ask_round_robin(study *s)
{
    tournament t = {s, .face_to_face = can_face_each_other(s)};
    if (!loadouts_read(s, s->request->operands.items[0], &t.entries) || !play(&t))
        return -1;
    lab_findings *f = s->findings;
    findings_set(f, "face-to-face", json_boolean(t.face_to_face));
    add_ratings(&t);
    add_matchups(&t);
    f->answer = answer(&t);
    f->featured = findings_text(f, "%s with %s", study_fighter_key(s, &s->base, s->base.subject),
                                t.entries.items[t.ranking[0]].name);
    if (t.face_to_face)
        f->featured =
            findings_text(f, "%s against %s with %s", f->featured,
                          study_fighter_key(s, &s->base, 1), t.entries.items[t.ranking[1]].name);
    return t.arm_of[t.ranking[0]][t.ranking[1]];
}
