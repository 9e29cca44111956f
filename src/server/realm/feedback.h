/* A step's events, as far as the scene does not show them: damage numbers, the action bar, the
 * sounds of abilities, deaths, and the steps of a hit. */
#pragma once

#include "server/realm/visitor.h"

void feedback_show(visitor *v, const realm_boss *boss);

/* For the console: what /combat debug and combat.log-damage ask for. */
void feedback_log(const realm_game *game);
