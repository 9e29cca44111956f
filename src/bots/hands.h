/* The two mouse buttons and the hotbar: when to swing, when to shield, and what to hold. */
#pragma once

#include "bots/mind.h"

/* With no axe, a bot keeps away from a raised shield, then circles it, and in the end hits it to
 * wear it out. */
enum { SHIELD_BAIT_TICKS = 15, SHIELD_STANDOFF_TICKS = 45 };

/* Sets the thought's slot and attack, and its use key. */
void use_hands(mind *m, thought *t);

/* Whether the bot believes that a swing would meet its opponent. */
bool has_clear_shot(mind *m, const thought *t);
