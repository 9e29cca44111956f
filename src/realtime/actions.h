/* What each command does. */
#pragma once

#include "realtime/world.h"

/* Returns NULL, or the reason for a refusal, in which case nothing has changed. */
const char *carry_out(const world *w, fighter *actor, const command *order);

/* Turns a body to face another, with its eyes as level as the other's height allows. */
void face_body(body *b, const body *other);

/* Whether all that a command would do is `steer_plainly`, which makes no event, and neither touches
 * nor depends on anyone else. */
bool is_plain_steer(const fighter *actor, const command *order);
void steer_plainly(fighter *actor, const command *order);
