/* One player of the practice game: what they have chosen, and where they are. */
#pragma once

#include "server/practice/practice.h"
#include "server/scene/viewer.h"
#include "wire/hud_packets.h"

/* A player has one out at a time. */
typedef struct challenge {
    struct member *to;              /* NULL if there is none */
    struct member *next_challenger; /* whose challenge is older */
    int64_t lapse_tick;
    int64_t next_tick; /* before which they may not send another */
    round_settings settings;
} challenge;

/* What each tick reads comes first, and lies together. */
typedef struct member {
    practice *hall;
    LIST_ENTRY(member) in_hall;
    session *client;

    /* One of these is set, unless the session is closing. */
    struct lobby_room *room;
    struct bout *bout; /* which they fight in or watch */

    bool has_joined;     /* their client has been put in a world */
    bool in_other_world; /* of the two that it is passed between */
    int loading_ticks;   /* how much longer to wait for it to leave its loading screen */
    bool is_dead;        /* as their client knows it */
    bool wants_respawn;
    viewer view;

    challenge challenge;
    round_settings settings;     /* after a change, call member_apply_settings */
    struct held_record *records; /* dossier.c's */
    wire_sidebar sidebar;
    bool has_fought;
    char last_rival[PLAYER_NAME_MAX + 1]; /* in their latest series; empty for bots */
    round_settings last_duel;
    round_name last_round;
    bool last_round_was_skipped; /* by an archive that had no room */
    uint64_t replay_ticket;      /* of the page that they are waiting for, or 0 */
} member;

/* NULL for a session that is not in this game. */
member *member_of(const practice *hall, const session *client);

static inline const char *member_name(const member *m)
{
    return m->client->profile.name;
}

static inline const pvp_content *member_content(const member *m)
{
    return grounds_content(m->hall->options.grounds);
}

static inline const char *member_mode_name(const member *m, int mode)
{
    return member_content(m)->bots.modes.items[mode].name;
}

/* Takes them out of wherever they are, and so gives up a duel. They must then be put somewhere. */
void member_depart(member *m);

/* Takes them to the lobby or, on a server with none, to warm up. */
void member_rest(member *m);

/* These two are not for one who is in a duel. The first starts a series against their bots, and the
 * second leaves them alone in the arena with their kit. Each tells them if it cannot. */
bool member_fight_bots(member *m);
bool member_warm_up(member *m);

bool member_is_duelling(const member *m);

/* False, after telling them so, if they are in a duel, which they must leave first. */
bool member_is_free(member *m);

/* For one who is warming up or fighting bots, a new mode, difficulty or arena takes effect at once.
 * choosing.h starts the round again for kits and tuning, and the rest waits for the next. */
void member_apply_settings(member *m);

/* Starts their warm-up or their series against bots over, if they are in one. */
void member_start_over(member *m);
