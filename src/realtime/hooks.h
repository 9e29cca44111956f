/* Where a rule set that is built on the real-time rules takes over from them. */
#pragma once

#include "realtime/damage.h"

typedef struct world_hooks {
    /* In place of hurt_plainly and carry_out, which they may call. */
    hurt_outcome (*hurt)(const world *w, fighter *victim, const blow *hit);
    const char *(*command)(const world *w, fighter *actor, const command *order);

    /* After the death's event, once for each death. `killer` may be NULL. */
    void (*death)(const world *w, fighter *victim, const fighter *killer);

    /* After everyone has moved. */
    void (*tick)(const world *w);
} world_hooks;
