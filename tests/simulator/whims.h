/* A player who does anything that a client can: fights, digs, clicks, and types whatever the
 * server offers to complete, so that a new command is tried without being listed here. */
#pragma once

#include "core/random.h"
#include "simulator/puppet.h"

typedef struct whims {
    random_stream dice;
    int taste;
    char typed[PUPPET_TEXT_BYTES]; /* empty unless a command is being completed */
} whims;

whims whims_from(uint64_t seed);

/* One tick of a puppet that can act. */
void whims_act(whims *mind, puppet *p);
