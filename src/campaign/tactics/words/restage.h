/* Makes a copy of a battle follow events, as far as what can be seen of it goes. It decides
 * nothing: every figure comes from an event. */
#pragma once

#include "tactics/unit.h"

/* `after` is the real battle, from which a newcomer and a banner's colour are taken. */
void restage_event(battle *shown, const battle *after, const fray_event *e);
