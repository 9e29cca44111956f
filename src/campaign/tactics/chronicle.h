/* A campaign's battle, written down as it is played, as a scenario with a script. `fray fight`
 * plays that to the same state. */
#pragma once

#include "campaign/tactics/campaign.h"

enum { MAX_CHRONICLE_BYTES = 16 * 1024 };

/* Zero it to start. */
typedef struct chronicle {
    char *opening; /* the scenario; NULL if there is none, or if the orders are not all there */
    uint64_t seed;
    size_t length;
    char orders[MAX_CHRONICLE_BYTES]; /* a line each, as a player would type them */
} chronicle;

/* For the battle that is on, or next. `orders` are those that it has had so far, or NULL if they
 * are not known. */
void chronicle_begin(chronicle *story, const campaign *c, const char *orders);
void chronicle_free(chronicle *story);

/* Before an action of the hero's that `b` will allow. One too many for the room loses the whole. */
void chronicle_add(chronicle *story, const battle *b, action wanted);

/* After skirmish_undo. */
void chronicle_undo(chronicle *story);

/* What `fray fight` prints for a match that has come to this state. */
uint64_t chronicle_hash(const battle_state *now);

/* `now` is the battle after those orders. Release the text with free(). NULL if there is no
 * chronicle, or no memory. */
char *chronicle_text(const chronicle *story, const battle_state *now);
