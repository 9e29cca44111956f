/* What the hero meets in the next battle: the board, and who stands where with what figures. */
#pragma once

#include "campaign/tactics/campaign.h"
#include "campaign/tactics/ground.h"

typedef struct attendee {
    int kind;
    bool enemy;
    tile at;
    int health, attack, defense;
} attendee;

typedef struct encounter {
    ground ground;
    int prize;
    reinforcement summoned;
    int count;
    attendee creatures[MAX_UNITS - 1];
} encounter;

/* The unrelated streams of one attempt at one battle. The rules and the hero's controller take the
 * first two. */
enum { STREAM_ENCOUNTER = 2, STREAM_SPOILS, STREAM_MARKET };

/* Differs with each battle, and after each defeat. */
uint64_t encounter_seed(const progress *p);

encounter encounter_next(const campaign *c);

/* The figures with which a member of the party enters it, before the hero's bonuses. */
attendee encounter_ally(const campaign *c, int index);
