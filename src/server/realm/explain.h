/* Each hit step by step, as /combat debug and combat.log-damage ask. */
#pragma once

#include "server/realm/visitor.h"

/* After each step: all hits on the console, and in chat to those of a hit's two fighters who have
 * the permission. */
void explain_hits(const realm_game *game);
