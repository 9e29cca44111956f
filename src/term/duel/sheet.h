/* What there is to know about a fighter or an item. */
#pragma once

#include "term/duel/prose.h"

/* "sword and shield", "teeth", or "" for what has neither. */
duel_text duel_arms(const duel_content *content, const duel_fighter *f);

/* Health, arms and armour, in a line. */
duel_text duel_summary(const duel_content *content, const duel_fighter *f);

/* An item's figures, without its name. */
duel_text duel_item_facts(const duel_content *content, const duel_item *item);

/* What `look` shows: stats, each attack, and the health and armour of every part. */
void duel_print_sheet(const duel_voice *v, const duel_world *w, const duel_fighter *f);

/* Each item that a fighter has with it. */
void duel_print_gear(const duel_voice *v, const duel_fighter *f);
