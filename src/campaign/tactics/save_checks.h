/* What must be true of loaded state before the rules may touch it. Each gives the first fault, or
 * NULL. A figure that is only out of bounds because the content has changed since, such as wear
 * past a lowered durability, is brought within them instead. */
#pragma once

#include "campaign/tactics/progress.h"

const char *saved_progress_fault(const tactics_content *content, progress *p);

/* Of a battle with nothing derived. battle_fault checks the rest afterwards. */
const char *saved_battle_fault(const tactics_content *content, battle_state *state);
