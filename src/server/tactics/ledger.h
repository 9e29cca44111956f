/* What is stored for a player: the campaign, the orders of a battle that is on, and their own ways.
 */
#pragma once

#include "server/tactics/tabletop.h"

typedef enum ledger_finding { LEDGER_EMPTY, LEDGER_LOADED, LEDGER_UNREADABLE } ledger_finding;

/* Unless it is loaded, the campaign has yet to be started. */
ledger_finding ledger_load(tabletop *t, fray_error *error);

void ledger_store(tabletop *t);
