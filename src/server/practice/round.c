#include "server/practice/round.h"

#include "server/menu.h"
#include "server/practice/announcer.h"
#include "server/practice/debrief.h"
#include "server/practice/lineup.h"
#include "server/practice/score.h"
#include "server/practice/travel.h"

static void enter_phase(bout *b, round_phase phase)
{
    b->phase = phase;
    b->phase_ticks = 0;
}

static int people_in(const bout *b)
{
    return b->is_duel ? TEAMS : 1;
}

/* ---- Starting ---- */

/* A client that has not been shown the arena, or that is dead, is on its way in. */
static void seat_person(bout *b, int seat)
{
    member *m = b->people[seat];
    bool is_arriving = m->is_dead || !b->has_started;
    if (m->is_dead)
        travel_revive(m);
    viewer_seat(&m->view, seat);
    if (is_arriving)
        travel_arrive(m, b->ground, m->view.said.position);
}

static void start_round(bout *b)
{
    if (!b->is_duel) {
        int seats = pvp_setup_of(b->match->scenario)->world.seats;
        b->settings = b->people[PLAYER_SEAT]->settings;
        b->settings.bots = b->settings.bots < seats ? b->settings.bots : seats - 1;
    }
    enter_phase(b, b->is_duel || b->has_bots ? ROUND_COUNTDOWN : ROUND_WARM_UP);
    lineup_reset(b);
    for (int seat = 0; seat < people_in(b); seat++)
        seat_person(b, seat);
    b->has_started = true;
    scene_refresh(&b->scene);
    score_show_series_to_all(b);
}

void round_start_series(bout *b)
{
    b->wins[0] = b->wins[1] = 0;
    b->round = 1;
    start_round(b);
}

static void start_fight(bout *b)
{
    enter_phase(b, ROUND_FIGHTING);
    lineup_start_fight(b);
    b->score_age_ticks = 0;
    for (int seat = 0; seat < people_in(b); seat++)
        coach_begin(&b->coaches[seat], b->match, seat);
    announce_fight(b);
}

/* A client cannot be held still without a jolt, so it has a little room. */
static void keep_to_spawn(bout *b, int seat)
{
    const double room_blocks = 2.5;
    viewer *v = &b->people[seat]->view;
    vec3 spawn = pvp_setup_of(b->match->scenario)->spawns[seat];
    if (flat_length(vec3_sub(v->said.position, spawn)) > room_blocks)
        viewer_send_to(v, spawn);
}

/* It runs only while every fighter can see the arena. */
static void count_down(bout *b)
{
    for (int seat = 0; seat < people_in(b); seat++)
        keep_to_spawn(b, seat);
    for (int seat = 0; seat < people_in(b); seat++)
        if (!travel_is_done(b->people[seat]))
            return;
    int left = b->hall->options.countdown_seconds * FRAY_TICKS_PER_SECOND - b->phase_ticks++;
    if (left <= 0)
        start_fight(b);
    else if (left % FRAY_TICKS_PER_SECOND == 0)
        announce_count(b, left / FRAY_TICKS_PER_SECOND);
}

/* ---- Ending ---- */

bool round_series_is_over(const bout *b)
{
    int goal = b->settings.first_to;
    return goal > 0 && (b->wins[0] >= goal || b->wins[1] >= goal);
}

static void end_fight(bout *b, round_verdict verdict)
{
    lineup_end_fight(b, true, verdict.winner);
    enter_phase(b, ROUND_OVER);
    if (verdict.winner != FRAY_NOBODY)
        b->wins[verdict.winner]++;
    announce_round(b, verdict);
    debrief(b, verdict.winner);
    b->round++;
    score_show_series_to_all(b);
    if (round_series_is_over(b) && verdict.by != BY_FORFEIT)
        announce_series(b, verdict.winner);
}

static bool team_is_standing(const bout *b, int team)
{
    for (int seat = 0; seat < ARENA_SEATS; seat++) {
        const fighter *f = pvp_fighter(b->match, seat);
        if (f && is_alive(f) && team_of_seat(seat) == team)
            return true;
    }
    return false;
}

static void judge_fight(bout *b)
{
    for (int seat = 0; seat < people_in(b); seat++)
        coach_watch(&b->coaches[seat], b->match);
    score_show_hits(b);
    bool standing[TEAMS] = {team_is_standing(b, 0), team_is_standing(b, 1)};
    int on_hits = score_winner(b);
    if (!standing[0] && !standing[1])
        end_fight(b, (round_verdict){FRAY_NOBODY, BY_DEATH});
    else if (!standing[0] || !standing[1])
        end_fight(b, (round_verdict){standing[0] ? 0 : 1, BY_DEATH});
    else if (on_hits != FRAY_NOBODY)
        end_fight(b, (round_verdict){on_hits, BY_HITS});
}

/* A death outside a fight counts for nothing, and the round is started again. */
static void note_deaths(bout *b)
{
    for (int seat = 0; seat < people_in(b); seat++) {
        member *m = b->people[seat];
        if (m->is_dead || is_alive(pvp_fighter(b->match, seat)))
            continue;
        m->is_dead = true;
        if (b->phase != ROUND_OVER) {
            lineup_end_fight(b, false, FRAY_NOBODY);
            enter_phase(b, ROUND_OVER);
        }
        announce_death(b, m);
    }
}

/* One who lost to bots sets their own pace, and may read the coach's report first. */
static bool pause_is_over(const bout *b)
{
    if (!b->is_duel && b->people[PLAYER_SEAT]->is_dead)
        return b->people[PLAYER_SEAT]->wants_respawn;
    for (int seat = 0; seat < people_in(b); seat++)
        if (b->people[seat]->is_dead && !b->people[seat]->wants_respawn)
            return b->phase_ticks >= DUEL_RESPAWN_TICKS;
    return b->phase_ticks >= PAUSE_AFTER_ROUND_TICKS;
}

static void wait_after_round(bout *b)
{
    b->phase_ticks += b->phase_ticks < DUEL_RESPAWN_TICKS;
    if (!pause_is_over(b))
        return;
    if (round_series_is_over(b))
        bout_close(b);
    else
        start_round(b);
}

void round_dismiss_bots(bout *b)
{
    lineup_remove_bots(b);
    b->wins[0] = b->wins[1] = 0;
    if (!b->people[PLAYER_SEAT]->is_dead)
        enter_phase(b, ROUND_WARM_UP);
    score_show_series_to_all(b);
}

void round_abandon(bout *b, member *leaver)
{
    if (b->is_duel && !round_series_is_over(b)) {
        int stayer = b->people[0] == leaver ? 1 : 0;
        if (b->phase == ROUND_FIGHTING)
            end_fight(b, (round_verdict){stayer, BY_FORFEIT});
        announce_forfeit(b, stayer);
    }
    lineup_end_fight(b, false, FRAY_NOBODY);
    bout_dismiss(leaver);
    announce_closing(b, leaver);
    bout_close(b);
}

void round_tick(bout *b)
{
    for (int seat = 0; seat < people_in(b); seat++)
        travel_tick(b->people[seat]);
    /* Not with each click in a menu, but once it is closed. */
    if (b->is_outdated && b->phase != ROUND_OVER && !menu_is_open(b->people[PLAYER_SEAT]->client))
        start_round(b);
    lineup_step(b);
    if (b->phase == ROUND_FIGHTING)
        judge_fight(b);
    note_deaths(b);
    if (b->phase == ROUND_COUNTDOWN)
        count_down(b);
    else if (b->phase == ROUND_OVER)
        wait_after_round(b);
}
