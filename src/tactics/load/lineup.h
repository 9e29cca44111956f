/* Turns a scenario's fighters into units on the board: their sides, controllers and places. */
#pragma once

#include "tactics/load/combatant.h"
#include "tactics/setup.h"

/* `list` is the node that `written` was read from. The board must be laid. */
bool lineup_fill(reader *r, const node *list, const combatant *written, tactics_setup *setup);
