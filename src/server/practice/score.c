#include "server/practice/score.h"

#include "server/practice/words.h"

/* A line above the hotbar starts to fade after two seconds. */
enum { REPEAT_TICKS = 30 };

void score_show_series(const bout *b, member *m)
{
    if (!b->is_duel && !b->has_bots) {
        sidebar_hide(&m->sidebar, &m->client->out);
        return;
    }
    const messages *book = m->client->words;
    wire_text mode = mode_title(m, b->settings.mode);
    wire_text length = series_length_text(m, b->settings.first_to);
    const blank *blanks =
        BLANKS(blank_styled("mode", &mode), blank_styled("length", &length),
               blank_words("first", bout_team_name(b, 0)), blank_int("first_wins", b->wins[0]),
               blank_words("second", bout_team_name(b, 1)), blank_int("second_wins", b->wins[1]));
    wire_text title = message_text(book, "series.sidebar-title", blanks);
    wire_text lines = message_text(book, "series.sidebar", blanks);
    if (lines.length > 0)
        sidebar_show(&m->sidebar, &m->client->out, &title, &lines);
}

void score_show_series_to_all(const bout *b)
{
    for (const viewer *v = b->scene.viewers; v; v = v->next)
        score_show_series(b, v->owner);
}

int score_hits(const bout *b, int team)
{
    int hits = 0;
    for (int seat = 0; seat < ARENA_SEATS; seat++) {
        const fighter *f = pvp_fighter(b->match, seat);
        if (f && team_of_seat(seat) == team)
            hits += f->ledger.hits;
    }
    return hits;
}

static wire_text hits_text(const bout *b, const member *m)
{
    const messages *book = m->client->words;
    int first = score_hits(b, 0);
    int second = score_hits(b, 1);
    if (b->is_duel || m != b->people[PLAYER_SEAT])
        return message_text(
            book, "round.hits",
            BLANKS(blank_words("first", bout_team_name(b, 0)), blank_int("first_hits", first),
                   blank_words("second", bout_team_name(b, 1)), blank_int("second_hits", second)));
    const blank *blanks = BLANKS(blank_int("player_hits", first), blank_int("bot_hits", second));
    const node *own = b->hall->options.boxing_score;
    return node_is_absent(own) ? message_text(book, "bot.boxing-score", blanks)
                               : message_render(book, own, blanks);
}

static bool keeps_count(const bout *b)
{
    return bout_mode(b)->house.harmless || bout_mode(b)->house.hits_to_win > 0;
}

void score_show_hits(bout *b)
{
    if (!keeps_count(b))
        return;
    bool due = ++b->score_age_ticks >= REPEAT_TICKS;
    const fray_event *event;
    for (size_t i = 0; (event = fray_match_event(b->match, i)); i++)
        due |= event->type == FRAY_EVENT_SCORE;
    if (!due)
        return;
    b->score_age_ticks = 0;
    for (const viewer *v = b->scene.viewers; v; v = v->next) {
        wire_text line = hits_text(b, v->owner);
        if (line.length > 0)
            send_action_bar(v->out, &line);
    }
}

int score_winner(const bout *b)
{
    int goal = b->hall->options.boxing_hits;
    /* Two people must be able to finish, so for them it is as it is offline. */
    if (goal == 0 && b->is_duel)
        goal = bout_mode(b)->house.hits_to_win;
    if (goal == 0)
        return FRAY_NOBODY;
    int first = score_hits(b, 0);
    int second = score_hits(b, 1);
    if (first == second || (first < goal && second < goal))
        return FRAY_NOBODY;
    return first > second ? 0 : 1;
}
