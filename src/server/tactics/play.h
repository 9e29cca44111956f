/* The only calls that change a player's campaign. Each stores it, or else tells the player why not.
 */
#pragma once

#include "server/tactics/tabletop.h"

/* Takes up the stored campaign, or starts one. */
void play_begin(tabletop *t);

/* In place of the campaign that there is. */
void play_start_over(tabletop *t, uint64_t seed);
uint64_t play_draw_seed(tabletop *t);

/* Each tells the player if not. They are at ease in their own turn and in camp. */
bool play_may(tabletop *t, table_phase needed);
bool play_is_at_ease(tabletop *t);

void play_act(tabletop *t, action wanted);

/* On a marked tile that could be left, it takes two calls. */
void play_end_turn(tabletop *t);

void play_undo(tabletop *t);
void play_retreat(tabletop *t);

/* Returns whether it was allowed. */
bool play_choose(tabletop *t, camp_choice choice);
void play_march(tabletop *t);

/* Wears what can be worn, takes off what is, and selects anything else. */
void play_equip(tabletop *t, int slot);

/* Returns true in the tick in which the camp opens, after a battle or a wait for the store. */
bool play_tick(tabletop *t);
