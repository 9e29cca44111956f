/* Words for the events that only the MMO rules have. */
#pragma once

#include "term/happening.h"

happening mmo_happening_of(const fray_mmo_event *event);

/* Whether it comes before the damage of its hit, and reads better after. */
bool mmo_qualifies_a_hit(const fray_event *event);
