/* What is on the board, in English, as far as the hero can see it. */
#pragma once

#include "campaign/tactics/words/phrase.h"
#include "tactics/roster.h"

/* The living unit on a tile, if the hero sees it. */
const unit *words_unit_in_view(const battle *b, tile at);

/* Every tile on which something that is wound up or lit will land. */
tile_set words_danger(const battle *b);

/* "Poison II (3), Bleed", with the turns that each has left. */
phrase words_effect_label(const battle *b, const unit *u, int effect);
phrase words_unit_effects(const battle *b, const unit *u);

/* "Iron Sword: 6 damage, 1 AP", with the hero's bonuses. */
phrase words_held_weapon(const battle *b);
int words_weapon_range(const battle *b);

/* A few lines on whoever and whatever is there. */
void words_tile_glance(page *out, const cast *names, const battle *b, tile at);

/* All about them. */
void words_tile_page(page *out, const cast *names, const battle *b, tile at);

void words_hero_page(page *out, const battle *b);

/* "off hand", "in hand", or "" for a slot of the pack. */
const char *words_slot_place(int held, int slot);

/* What holding or wearing `gear` would change. */
void words_gear_comparison(page *out, const battle *b, const stack *gear);
