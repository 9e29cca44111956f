/* What FRAY_EVENT_TACTICS carries. Included by fray/event.h. */
#ifndef FRAY_TACTICS_EVENT_H
#define FRAY_TACTICS_EVENT_H

#include <stdint.h>

/* From the top left corner of the board. */
typedef struct fray_tile {
    int8_t x, y;
} fray_tile;

/* A member that a kind's comment does not mention is zero. */
typedef enum fray_tactics_kind {
    FRAY_TACTICS_TURN_END, /* the hero's turn is over, and everyone else's follows */
    FRAY_TACTICS_ROUND,    /* a new round begins; amount is its number, from 1 */
    FRAY_TACTICS_MOVE,     /* target went from, to; name says how: "walk" (one tile), "push"... */
    FRAY_TACTICS_ATTACK,   /* source attacks target, if any, from, to; name is the weapon or move */
    FRAY_TACTICS_USE,      /* source used the item called name, on target or at to */
    FRAY_TACTICS_EQUIP,    /* source took up or put on the item called name */
    FRAY_TACTICS_ABILITY,  /* source's ability called name took effect, on target if any */
    FRAY_TACTICS_EFFECT,   /* target has the effect called name, at level amount, for turns */
    FRAY_TACTICS_EFFECT_END, /* target no longer has the effect called name */
    FRAY_TACTICS_SKIP,       /* source lost its turn, for the reason in name */
    FRAY_TACTICS_TILE,       /* the tile at to is now of the kind called name */
    FRAY_TACTICS_BLAST,      /* the explosion called name went off at to; amount is its radius */
    FRAY_TACTICS_WIND_UP,    /* source readies the move called name, for its next turn */
    FRAY_TACTICS_MARK,       /* source's move called name will land on to; one event a tile */
    FRAY_TACTICS_SPAWN,      /* source brought target, a creature of the kind called name, to to */
    FRAY_TACTICS_TAME,       /* target now fights for source */
    FRAY_TACTICS_GAIN,       /* target got amount of the item called name */
} fray_tactics_kind;

/* Its `kind` says what the other members mean. */
typedef struct fray_tactics_event {
    fray_tactics_kind kind;
    fray_tile from, to;
    const char *name;
    int amount;
    int turns;
} fray_tactics_event;

#endif
