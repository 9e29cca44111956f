/* Each thing that can be chosen in camp, in English. */
#pragma once

#include "campaign/tactics/camp.h"
#include "campaign/tactics/words/phrase.h"

typedef struct choice_list {
    int count;
    camp_choice choices[SLOT_COUNT];
} choice_list;

/* Whether a verb is done to an item of the hero's, and not to an entry of a list. */
bool words_choice_takes_slot(camp_verb doing);

/* What a verb ranges over, whether or not each can be afforded. Worn items come first. */
choice_list words_choices(const campaign *c, camp_verb doing);

/* The service at `index`, on each item that it would improve. */
choice_list words_service_choices(const campaign *c, int index);

/* What is chosen; and a few characters more, such as its price. */
phrase words_choice_name(const campaign *c, camp_choice choice);
phrase words_choice_note(const campaign *c, camp_choice choice);

void words_choice_page(page *out, const campaign *c, camp_choice choice);

/* "You buy Bread for 1 emerald." Ask before the choice is made. */
phrase words_choice_made(const campaign *c, camp_choice choice);
