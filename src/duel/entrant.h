/* A fighter as a scenario, a creature or a rung of the ladder describes it. */
#pragma once

#include "content/scenario.h"
#include "duel/fighter.h"

typedef struct duel_entrant {
    fighter_head head;
    const char *kind; /* NULL if it has none */
    bool placed;
    bool has_bot;
    duel_wits wits;
    duel_fighter fighter; /* as it starts, but for its seat, its team and its first turn */
} duel_entrant;

/* Each takes the duel_content as the reader's context. */
bool duel_entrant_read(reader *r, const node *value, duel_entrant *out);
bool duel_check_creatures(reader *r);
