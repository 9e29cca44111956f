/* Commands in a player's words: VERB [AIM of] [TARGET] [with HAND or ITEM]. */
#pragma once

#include "duel/setup.h"

/* Fails, with an error that has no place, on words that it cannot make sense of. Whether the
 * command can be carried out is settled in the fighter's turn. */
bool duel_command_parse(const duel_setup *setup, int fighter, const char *line, duel_command *out,
                        fray_error *error);
