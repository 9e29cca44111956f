/* Finding the arena that a scenario or a host names, and building its terrain. */
#pragma once

#include "pvp/setup.h"

/* Fills in `setup->stage` from a name or a path. With NULL it is flat ground. */
bool stage_choose(reader *r, const node *name, pvp_setup *setup);

/* Checks that an arena's `modes` names modes that exist. */
bool stage_check_modes(reader *r, const bot_content *bots, const arena *stage);

/* Whether an arena's `modes`, which has been checked, has this one. */
bool stage_allows(const node *modes, const bot_mode *mode);
