/* The two mouse buttons and the hotbar: when to swing, when to shield, and what to hold. */
#pragma once

#include "bots/mind.h"

/* Sets the thought's slot and attack, and its use key. */
void use_hands(mind *m, thought *t);
