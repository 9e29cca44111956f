/* /stats: a player's record in each mode, and where its figures are heading. */
#include "coach/words.h"
#include "server/practice/commands.h"
#include "server/practice/dossier.h"
#include "server/practice/words.h"

static bool is_empty(const mode_record *record)
{
    return record->wins + record->losses + record->draws == 0;
}

static void tell_summary(const command_call *call, int mode, const mode_record *record)
{
    const member *m = call->player;
    wire_text title = mode_title(m, mode);
    wire_text line = message_text(
        m->client->words, "stats.mode",
        BLANKS(blank_styled("mode", &title), blank_int("rating", lround(record->rating)),
               blank_int("wins", record->wins), blank_int("losses", record->losses),
               blank_int("draws", record->draws),
               blank_int("skill", lround(100 * record_adaptive_skill(record)))));
    const char *name = member_mode_name(m, mode);
    text_make_clickable(&line, blank_format(NULL, "/stats %s", name).formatted);
    command_reply_text(call, &line);
}

static void tell_results(const command_call *call, const mode_record *record)
{
    static const char *const marks[] = {[OUTCOME_LOST] = "stats.lost",
                                        [OUTCOME_DRAWN] = "stats.drawn",
                                        [OUTCOME_WON] = "stats.won"};
    wire_text results = {0};
    for (int i = 0; i < record->recent_count; i++) {
        wire_text mark = message_text(call->client->words, marks[record->recent[i].outcome], NULL);
        text_extend(&results, &mark);
    }
    command_reply(call, "stats.recent", BLANKS(blank_styled("results", &results)));
}

static const char *trend_message(figure_trend trend)
{
    if (isnan(trend.before))
        return "stats.figure";
    if (trend.direction == TREND_STEADY)
        return "stats.steady";
    return trend.direction == TREND_BETTER ? "stats.better" : "stats.worse";
}

static void tell_trends(const command_call *call, const mode_record *record)
{
    for (coach_figure which = 0; which < FIGURE_COUNT; which++) {
        figure_trend trend = record_trend(record, which);
        wire_text label =
            message_name(call->client->words, "coach.figure", coach_figure_term(which).key);
        if (isnan(trend.now) || label.length == 0)
            continue;
        coach_number now = coach_figure_text(which, trend.now);
        coach_number before = isnan(trend.before) ? now : coach_figure_text(which, trend.before);
        command_reply(call, trend_message(trend),
                      BLANKS(blank_words("figure", label.words), blank_words("before", before.text),
                             blank_words("now", now.text)));
    }
}

static void tell_other_modes(const command_call *call, int shown)
{
    const member *m = call->player;
    mode_record record;
    for (int mode = 0; mode < (int)member_content(m)->bots.modes.count; mode++)
        if (mode != shown && dossier_read_record(m, mode, &record) && !is_empty(&record))
            tell_summary(call, mode, &record);
}

static void run_stats(const command_call *call)
{
    const member *m = call->player;
    int mode = call->count > 0 ? command_mode(call, 0) : m->settings.mode;
    if (mode < 0)
        return;
    mode_record record;
    if (!dossier_read_record(m, mode, &record)) {
        command_reply(call, "stats.unreadable", NULL);
    } else if (is_empty(&record)) {
        wire_text title = mode_title(m, mode);
        command_reply(call, "stats.none", BLANKS(blank_styled("mode", &title)));
    } else {
        tell_summary(call, mode, &record);
        tell_results(call, &record);
        tell_trends(call, &record);
    }
    if (call->count == 0)
        tell_other_modes(call, mode);
}

const server_command stats_commands[] = {
    {"stats", "[mode]", run_stats, .offer = offer_modes},
    {0},
};
