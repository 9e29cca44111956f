#include "server/practice/announcer.h"

#include "server/chat.h"
#include "server/practice/round.h"
#include "server/practice/score.h"
#include "server/practice/words.h"
#include "server/scene/sounds.h"

enum { FADE_TICKS = 5 };

static void tell_all(const bout *b, const char *key, const blank *blanks)
{
    for (const viewer *v = b->scene.viewers; v; v = v->next)
        chat_say(v->client, key, blanks);
}

static void show_title(viewer *v, const char *key, const char *lower_key, const blank *blanks,
                       int ticks)
{
    wire_text title = message_text(v->client->words, key, blanks);
    wire_text lower =
        lower_key ? message_text(v->client->words, lower_key, blanks) : (wire_text){0};
    if (title.length > 0 || lower.length > 0)
        send_title(v->out, (wire_title){&title, &lower, 0, ticks, FADE_TICKS});
}

static void chime(viewer *v, sound_id sound, float pitch)
{
    play_at(v, (sound_cue){sound, 1, pitch, pitch}, v->said.position);
}

void announce_count(bout *b, int seconds)
{
    for (viewer *v = b->scene.viewers; v; v = v->next) {
        show_title(v, "round.count", "round.number",
                   BLANKS(blank_int("seconds", seconds), blank_int("round", b->round)),
                   FRAY_TICKS_PER_SECOND);
        chime(v, SOUND_BLOCK_NOTE_BLOCK_PLING, 1);
    }
}

void announce_fight(bout *b)
{
    for (viewer *v = b->scene.viewers; v; v = v->next) {
        show_title(v, "round.fight", NULL, NULL, FADE_TICKS);
        chime(v, SOUND_BLOCK_NOTE_BLOCK_PLING, 2);
    }
}

static wire_text score_text(const bout *b)
{
    return message_text(
        server_messages(b->hall->host), "round.score",
        BLANKS(blank_words("first", bout_team_name(b, 0)), blank_int("first_wins", b->wins[0]),
               blank_words("second", bout_team_name(b, 1)), blank_int("second_wins", b->wins[1])));
}

/* Of the team's healthiest. */
static double hearts_left(const bout *b, int team)
{
    double health = 0;
    for (int seat = 0; seat < ARENA_SEATS; seat++) {
        const fighter *f = pvp_fighter(b->match, seat);
        if (f && team_of_seat(seat) == team)
            health = greater(health, f->health);
    }
    /* Never "0.0" for one who is alive. */
    return ceil(health * 5) / 10;
}

void announce_round(bout *b, round_verdict verdict)
{
    wire_text score = score_text(b);
    const blank round = blank_int("round", b->round);
    int team = verdict.winner;
    if (team == FRAY_NOBODY) {
        tell_all(b, "round.drawn", BLANKS(round, blank_styled("score", &score)));
        return;
    }
    if (verdict.by == BY_FORFEIT)
        return;
    const blank *blanks = BLANKS(
        round, blank_styled("score", &score), blank_words("winner", bout_team_name(b, team)),
        blank_format("hearts", "%.1f", hearts_left(b, team)),
        blank_int("hits", score_hits(b, team)), blank_int("other_hits", score_hits(b, !team)));
    tell_all(b, verdict.by == BY_HITS ? "round.won-on-hits" : "round.won", blanks);
    for (int seat = 0; seat < TEAMS; seat++)
        if (b->people[seat] && !round_series_is_over(b))
            show_title(&b->people[seat]->view,
                       seat == team ? "round.won-title" : "round.lost-title",
                       "round.score-subtitle", blanks, PAUSE_AFTER_ROUND_TICKS - FADE_TICKS);
}

void announce_series(bout *b, int winner)
{
    wire_text score = score_text(b);
    const blank *blanks =
        BLANKS(blank_words("winner", bout_team_name(b, winner)), blank_int("wins", b->wins[winner]),
               blank_int("losses", b->wins[!winner]), blank_styled("score", &score));
    tell_all(b, "series.won", blanks);
    for (int team = 0; team < TEAMS; team++) {
        member *m = b->people[team];
        if (!m)
            continue;
        wire_text rematch = button_text(m, "series.rematch-button", "/rematch");
        wire_text replay = b->hall->recordings ? button_text(m, "series.replay-button", "/replay")
                                               : (wire_text){0};
        chat_say(m->client, "series.next",
                 BLANKS(blank_styled("rematch", &rematch), blank_styled("replay", &replay)));
        show_title(&m->view, team == winner ? "series.won-title" : "series.lost-title",
                   "round.score-subtitle", blanks, PAUSE_AFTER_ROUND_TICKS);
        if (team == winner)
            chime(&m->view, SOUND_ENTITY_PLAYER_LEVELUP, 1);
    }
}

void announce_forfeit(bout *b, int winner)
{
    tell_all(b, "duel.forfeit",
             BLANKS(blank_words("winner", bout_team_name(b, winner)),
                    blank_words("player", bout_team_name(b, !winner))));
}

void announce_closing(bout *b, const member *leaver)
{
    if (!b->is_duel)
        tell_all(b, "spectate.over", BLANKS(blank_words("player", member_name(leaver))));
}

void announce_death(const bout *b, member *m)
{
    const char *key = round_series_is_over(b) ? "series.death-screen" : "round.death-screen";
    wire_text words = message_text(m->client->words, key, NULL);
    send_death_screen(&m->client->out, PLAYER_ENTITY, &words);
}
