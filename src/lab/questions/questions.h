/* Each question sets up its arms, plays them, and writes its answer and its tables. */
#pragma once

#include "lab/study.h"

/* Returns the arm whose fights the details are to be of, or -1 after a fault. */
typedef int question_asker(study *s);

question_asker ask_odds, ask_vary, ask_compare, ask_round_robin, ask_find, ask_worth;

/* The share of an arm's fights that were drawn, and their mean length in clock_unit's units. */
json_t *arm_draws_json(const batch_arm *arm);
json_t *arm_length_json(const batch_arm *arm);

/* "seconds", "rounds" or "ticks": each rule set keeps its own clock. */
const char *clock_unit(const fray_scenario *scenario);

/* Adds the tables that tell of one arm's fights: results, lengths, damage, supplies, techniques,
 * and seeds worth watching. */
void add_portrait(study *s, int arm, bool as_detail);
