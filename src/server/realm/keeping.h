/* When a visitor is stored, and so when they may be shown a new level. */
#pragma once

#include "server/realm/visitor.h"

/* For one who has just been seated, from `keeping.record`. */
void keeping_begin(visitor *v);

/* After each step: stores what has changed, and announces the levels that are now on the disk. */
void keeping_tick(visitor *v);

void keeping_store(visitor *v);

/* Whether a combat level has been reached that is not yet on the disk. */
bool keeping_holds_level_back(const visitor *v);
