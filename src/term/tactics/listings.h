/* The board, the pack and the camp as plain text. */
#pragma once

#include "campaign/tactics/camp.h"
#include "campaign/tactics/words/phrase.h"
#include "tactics/roster.h"

/* "20/20 HP, 3 AP, 3 moves...". */
void listing_status(page *out, const battle *b);

void listing_board(page *out, const cast *names, const battle *b);
void listing_pack(page *out, const battle *b);
void listing_camp(page *out, const campaign *c);

/* Numbered as the command for that verb takes them. */
void listing_choices(page *out, const campaign *c, camp_verb doing);
