/* Teaching: the help pages, and the hints of the first battle. */
#pragma once

#include "term/tactics/battle_view.h"

/* What to try next, given what the player has done, or NULL. */
const char *help_hint(const battle_screen *bs);

/* The keys, the board's symbols and the rules in brief. */
writing help_for_screen(const tactics_content *content);

void help_for_commands(page *out, const tactics_content *content);
