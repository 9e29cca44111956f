/* A step's events, as far as the scene does not show them: damage numbers, the action bar, the
 * sounds of abilities, and deaths. */
#pragma once

#include "server/realm/visitor.h"

void feedback_show(visitor *v, const realm_boss *boss);
