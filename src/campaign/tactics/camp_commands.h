/* A camp choice, from the words that a player types. */
#pragma once

#include "campaign/tactics/camp.h"
#include "campaign/tactics/words/phrase.h"

/* Ends in NULL. */
extern const char *const camp_command_names[CAMP_VERB_COUNT + 1];

/* `words` is what follows the verb: a number from its list, or a name. */
bool camp_command_parse(const campaign *c, camp_verb doing, const char *words, camp_choice *out,
                        fray_error *error);

/* The slot that holds the item, given by its name or its number; NONE for the fist. What is
 * worn is numbered after the pack. */
bool camp_command_slot(const battle *b, const char *words, int *slot, fray_error *error);

/* "iron sword" as "iron_sword". */
phrase camp_command_name(const char *words);
