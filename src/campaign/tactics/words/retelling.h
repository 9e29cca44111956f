/* An action's events, told one at a time, beside the board as it stood at each. Someone who plays
 * the hero is told nothing of an enemy that the hero cannot see. */
#pragma once

#include "campaign/tactics/words/phrase.h"
#include "tactics/roster.h"

/* How much of a watcher's time it deserves. */
typedef enum beat_kind {
    BEAT_QUIET,
    BEAT_STEP,   /* someone is a tile further on */
    BEAT_ACTION, /* `actor` does something to `tiles` */
    BEAT_IMPACT, /* something befalls `target` */
    BEAT_DODGE,
    BEAT_TURN_END,
    BEAT_ROUND,
} beat_kind;

typedef struct beat {
    const fray_event *event; /* the first that it tells of; NULL if that is a secret */
    beat_kind kind;
    tone tone;
    phrase sentence;   /* may be empty */
    bool evident;      /* anyone who watches the board can do without the sentence */
    int actor, target; /* units, or NONE */
    tile_set tiles;
    int health_change;
    const char *dodged_by; /* for the hero's dodge or block: what a banner should credit, or "" */
} beat;

/* It points into itself, so do not copy it. */
typedef struct retelling {
    battle shown; /* as of the latest beat */
    battle_state state;

    const battle *after;
    const cast *names;
    bool to_hero;
    size_t next;
    const fray_event *blow; /* the latest attack */
    int steps;              /* of a move that is not over yet */
} retelling;

/* Call it before acting on `b`, whose log must then hold that action's events and no others. */
void retelling_begin(retelling *r, const battle *b, const cast *names, bool to_hero);

bool retelling_next(retelling *r, beat *out);

/* "Cave Spider 2". */
phrase words_unit_name(const cast *names, const battle *b, const unit *u);
