/* A campaign for a test. It is freed when the test ends, if the suite has `.fini = journeys_end`.
 */
#pragma once

#include "campaign/tactics/camp.h"

#include <criterion/criterion.h>

campaign *journey(uint64_t seed);
void journeys_end(void);

void march(campaign *c);

/* Wins the battle that is on, with no blow struck. */
void win_by_default(campaign *c);

/* Picks the first prize if there is one, marches and wins, so many times. */
void win_battles(campaign *c, int count);

/* A text command, in the battle that is on. */
bool command_hero(campaign *c, const char *words);

stack stack_named(const campaign *c, const char *name);

/* Puts one in the pack, and returns its slot. */
int give(campaign *c, const char *name);

int count_owned(const campaign *c, const char *name);

void assert_chosen(campaign *c, camp_choice choice);

/* And that nothing has changed. */
void assert_turned_down(campaign *c, camp_choice choice, const char *refusal);
