/* After a round: the coach's report to each person who fought, and the round into their record. */
#pragma once

#include "server/practice/bout.h"

/* `winner` is a team, or FRAY_NOBODY. */
void debrief(bout *b, int winner);
