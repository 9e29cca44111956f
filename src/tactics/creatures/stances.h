/* Where a creature walks before it attacks. */
#pragma once

#include "tactics/paths.h"

/* To the place that its stance likes best among those from which it could attack. If there is none
 * in reach, towards the target. */
void stance_path(const battle *b, const unit *u, const unit *target, footpath *out);
