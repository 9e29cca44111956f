/* What a front end offers in camp, and what it should do or ask around a choice. */
#pragma once

#include "campaign/tactics/camp.h"

/* Whether there is anything to choose with that verb. */
bool errand_is_open(const campaign *c, camp_verb doing);

/* A service that has yet to be given its item is, if it is in stock and can be paid for. */
bool errand_is_within_means(const campaign *c, camp_choice choice);

/* Whether the choice is of a service, and names no item for it to go on. */
bool errand_needs_item(const campaign *c, camp_choice choice);

/* Whether it is one to ask about first: it loses something for good, or sells what is in use. */
bool errand_is_grave(const campaign *c, camp_choice choice);

/* What choosing the item in `slot` means: to eat it, or to equip it or take it off. Returns why it
 * means nothing in camp, or NULL. */
const char *errand_for_item(const campaign *c, int slot, camp_choice *out);

/* What the choice would put in the pack. Ask before it is made. */
prize errand_gains(const campaign *c, camp_choice choice);

typedef enum fitting { FITS_NOWHERE, FITS_AT_ONCE, FITS_IN_PLACE_OF_ANOTHER } fitting;

/* Whether something just gained can be equipped, and by what choice. */
fitting errand_fitting(const campaign *c, const stack *gained, camp_choice *out);
