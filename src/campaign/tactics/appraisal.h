/* One number for how well prepared the hero is, by which simulated campaigns choose in camp. */
#pragma once

#include "campaign/tactics/campaign.h"

/* Damage in a turn, times the damage that it takes to kill the hero, with a little for supplies and
 * savings. Weapons are tried out on dummies by the real rules, so none is known by name. */
double appraise(const campaign *c, const progress *p);
