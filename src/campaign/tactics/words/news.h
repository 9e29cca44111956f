/* Where a campaign stands, in English. */
#pragma once

#include "campaign/tactics/camp.h"
#include "campaign/tactics/words/phrase.h"

/* "The Bramble Downs, battle 2 of 5", of the battle that is on or next. */
phrase words_place(const campaign *c);

/* "Level 3, 18/22 HP, Armor Class 7, 12 emeralds". */
phrase words_standing(const campaign *c);

void words_news(page *out, const campaign *c);

/* Who waits in the next battle. */
void words_road_ahead(page *out, const campaign *c);

/* "The weaponsmith". There must be a trader. */
phrase words_trader(const campaign *c);
