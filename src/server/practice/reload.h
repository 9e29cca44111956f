/* /reload, for config.yml and the arenas' folder. */
#pragma once

#include "fray/fray.h"

/* A server_game's `reload`. Those in the lobby or warming up have the new settings at once. A
 * series that is under way keeps its arena, its mode and the bots' tuning until it ends. */
bool practice_reload(void *shared, fray_error *error);
