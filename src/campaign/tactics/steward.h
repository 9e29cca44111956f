/* Makes a simulated hero's choices in camp, with the choices that a player has. */
#pragma once

#include "campaign/tactics/campaign.h"

/* Leaves the campaign ready to march. */
void steward_keep_camp(campaign *c);
