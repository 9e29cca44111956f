#include "server/practice/debrief.h"

#include "coach/words.h"
#include "server/chat.h"
#include "server/practice/dossier.h"
#include "server/practice/words.h"

enum { FIGURES_A_LINE = 3 };

static void tell_line(member *m, wire_text *figures)
{
    if (figures->length > 0)
        chat_say(m->client, "coach.figures", BLANKS(blank_styled("figures", figures)));
    *figures = (wire_text){0};
}

static void tell_figures(member *m, const coach_report *report)
{
    const messages *book = m->client->words;
    wire_text line = {0};
    int count = 0;
    for (coach_figure which = 0; which < FIGURE_COUNT; which++) {
        wire_text label = message_name(book, "coach.figure", coach_figure_term(which).key);
        if (isnan(report->figures[which]) || label.length == 0)
            continue;
        coach_number value = coach_figure_text(which, report->figures[which]);
        wire_text entry = message_text(
            book, "coach.entry",
            BLANKS(blank_words("figure", label.words), blank_words("value", value.text)));
        text_extend(&line, &entry);
        if (++count % FIGURES_A_LINE == 0)
            tell_line(m, &line);
    }
    tell_line(m, &line);
}

static void tell_habit(member *m, const coach_advice *advice)
{
    coach_placeholders numbers = coach_advice_placeholders(advice);
    blank blanks[COACH_PLACEHOLDERS + 1] = {0};
    for (int i = 0; i < COACH_PLACEHOLDERS; i++)
        blanks[i] = blank_words(numbers.each[i].name, numbers.each[i].number.text);
    blank key = blank_format(NULL, "coach.habit.%s", coach_habit_term(advice->habit).key);
    wire_text words = message_text(m->client->words, key.formatted, blanks);
    if (words.length > 0)
        chat_say(m->client, "coach.advice", BLANKS(blank_styled("advice", &words)));
}

static void tell_report(member *m, const coach_report *report)
{
    tell_figures(m, report);
    for (int i = 0; i < report->advice_count; i++)
        tell_habit(m, &report->advice[i]);
    if (report->advice_count == 0)
        chat_say(m->client, "coach.no-habit", NULL);
}

static void tell_standing(member *m, int mode, const mode_record *before, const mode_record *now,
                          const played_round *round)
{
    wire_text title = mode_title(m, mode);
    if (round->opponent_rating != UNRATED)
        chat_say(
            m->client, "coach.rating",
            BLANKS(blank_styled("mode", &title), blank_int("rating", lround(now->rating)),
                   blank_format("change", "%+ld", lround(now->rating) - lround(before->rating))));
    if (round->against_adaptive)
        chat_say(m->client, "coach.adaptive",
                 BLANKS(blank_int("skill", lround(100 * record_adaptive_skill(now)))));
}

static double rating_against(const bout *b, const mode_record *rival)
{
    if (b->is_duel)
        return rival->rating;
    return settings_are_even(&b->settings, grounds_content(b->grounds)) && !b->was_changed
               ? rating_of_skill(b->skill)
               : UNRATED;
}

void debrief(bout *b, int winner)
{
    int mode = b->settings.mode;
    mode_record before[TEAMS] = {0};
    bool is_readable[TEAMS];
    for (int team = 0; team < TEAMS; team++)
        is_readable[team] =
            b->people[team] && dossier_read_record(b->people[team], mode, &before[team]);
    for (int team = 0; team < TEAMS && b->people[team]; team++) {
        member *m = b->people[team];
        coach_report report = coach_review(&b->coaches[team]);
        round_outcome outcome = winner == team ? OUTCOME_WON : OUTCOME_LOST;
        played_round round = {
            .outcome = winner == FRAY_NOBODY ? OUTCOME_DRAWN : outcome,
            .opponent_rating = rating_against(b, &before[!team]),
            .against_adaptive = !b->is_duel && b->settings.level == LEVEL_ADAPTIVE &&
                                !b->was_changed &&
                                !settings_call_a_dummy(&b->settings, grounds_content(b->grounds)),
            .report = &report,
        };
        tell_report(m, &report);
        if (!is_readable[team]) {
            chat_say(m->client, "stats.unreadable", NULL);
            continue;
        }
        mode_record now = before[team];
        record_add(&now, &round);
        dossier_write_record(m, mode, &now);
        tell_standing(m, mode, &before[team], &now, &round);
    }
}
