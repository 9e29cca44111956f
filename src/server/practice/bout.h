/* One copy of an arena, and who is in it: a player who warms up or fights bots, or two who duel,
 * and any who watch. round.h runs it. */
#pragma once

#include "coach/coach.h"
#include "replay/tape.h"
#include "server/practice/member.h"

/* People are seated first. The first seat is one team, and all the others are the other. */
enum { PLAYER_SEAT, RIVAL_SEAT };
enum { TEAMS = 2 };

typedef enum round_phase {
    ROUND_WARM_UP, /* the player is alone */
    ROUND_COUNTDOWN,
    ROUND_FIGHTING,
    ROUND_OVER,
} round_phase;

typedef struct bout {
    practice *hall;
    LIST_ENTRY(bout) in_hall;
    grounds *grounds;
    ground *ground;
    fray_match *match; /* changed only by lineup.c, and by the players' commands */
    tape *tape;        /* NULL unless a round is being recorded */
    scene scene;

    member *people[TEAMS]; /* by seat; the second only in a duel */
    bool is_duel;
    bool has_bots;
    round_settings settings; /* of this round */
    double skill;            /* of the bots */
    bool was_changed;        /* in the middle of the round, which therefore measures nothing */
    bool is_outdated;        /* kits or tuning have changed, so the round is to start again */

    bool has_started; /* its first round or warm-up, which shows the fighters the arena */
    round_phase phase;
    int phase_ticks;
    int round; /* from 1 */
    int wins[TEAMS];
    int score_age_ticks; /* since the count of hits was last shown */
    coach coaches[TEAMS];
} bout;

/* The arena for the settings, built and with room for `seats`. NULL after telling them why not. */
ground *bout_find_ground(member *m, const round_settings *settings, int seats);

/* Empty. NULL after telling them that memory ran out. */
bout *bout_open(member *m, ground *where);

/* Sends all who are still in it to rest. */
void bout_close(bout *b);

/* For those who are nowhere. A fighter is shown the arena when the first round starts.
 * Where memory runs out, their session is closed. */
bool bout_add_fighter(bout *b, member *m);
void bout_add_watcher(bout *b, member *m, const member *watched);

/* Leaves them nowhere. A bout that has lost a fighter must then be closed. */
void bout_dismiss(member *m);

static inline bool bout_has_fighter(const bout *b, const member *m)
{
    return b->people[0] == m || b->people[1] == m;
}

static inline int team_of_seat(int seat)
{
    return seat != PLAYER_SEAT;
}

static inline const bot_mode *bout_mode(const bout *b)
{
    return &pvp_setup_of(b->match->scenario)->content.bots.modes.items[b->settings.mode];
}

/* A player's, or the first bot's. */
const char *bout_team_name(const bout *b, int team);

/* Of the bot in a seat. */
const wire_profile *bot_profile_in(int seat);
