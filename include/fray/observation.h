/* What can be read of a match between steps. Included by fray/fray.h.
 *
 * Nothing is hidden: a bot that should play fair must keep to what a player would see. A member
 * that the match's rules do not have is zero, and a name that stands for nothing is NULL.
 */
#ifndef FRAY_OBSERVATION_H
#define FRAY_OBSERVATION_H

#include <stdbool.h>

#include "fray/event.h"

/* From fray_match_fighter. */
typedef struct fray_fighter {
    const char *name; /* UTF-8 with no control characters; valid until the match next changes */
    int team;
    double health; /* 0 or less when it is dead */
    double max_health;
    fray_vec3 at; /* the feet; in tactics, x and y are those of its top left tile */
} fray_fighter;

/* From fray_match_observe. It may grow. */
typedef struct fray_observation {
    /* Under all rules. */
    const char *hand, *offhand; /* the items held; in a duel, right and left */
    const char *action;         /* the item in use, or the move or blow that is being wound up */
    double absorption;          /* health to spare, which is spent first */
    bool has_turn; /* the next step wants a command of it; in real time, as long as it lives */

    /* In real time. */
    bool on_ground, against_wall, sprinting, sneaking;
    bool shield_up;         /* whether or not for long enough to block */
    int food;               /* from 0 to 20 */
    int invulnerable_ticks; /* in which only a harder hit than the last gets through */
    int selected_slot;      /* from 1 to 9 */
    double charge;          /* the attack bar, from 0 to 1 */
    double yaw, pitch;      /* in degrees: yaw 0 faces +z and 90 faces -x; pitch 90 is down */
    fray_vec3 eye;
    fray_vec3 velocity; /* how far it moved in the latest tick */

    /* Under the `mmo` rules. */
    const char *damage_type; /* "PHYSICAL", "SHARP", "BLUNT", "PIERCE" or "ARCANE" */
    const char *identity;    /* of its weapon: "NEUTRAL", "SWORD", "AXE", "MACE" or "TRIDENT" */
    int level;

    /* In tactics. */
    int action_points; /* that the hero has left in this round */
    int moves;         /* tiles that it may still walk */

    /* In a duel. */
    int stamina;
    int action_ticks; /* until its action lands */
    const char *aim;  /* of its attack or block: a cell, such as "high-left" */
} fray_observation;

/* From fray_match_item. It may grow. */
typedef struct fray_item {
    const char *name;
    const char *potion; /* in real time, what a bottle holds: "strong_healing" */
    int count;
    int slot;      /* as commands number it, from 1; 0 if it has no number */
    bool equipped; /* worn, or in a hand */
} fray_item;

/* From fray_match_entity. It may grow. */
typedef struct fray_entity {
    const char *kind; /* as in a fray_entity_event, and so is `id` */
    int id;
    int owner; /* a fighter, or FRAY_NOBODY */
    fray_vec3 at;
    fray_vec3 velocity; /* in blocks a tick */
} fray_entity;

#endif
