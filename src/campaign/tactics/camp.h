/* What the hero can do between battles. */
#pragma once

#include "campaign/tactics/campaign.h"

typedef enum camp_verb {
    CAMP_PICK,    /* the prize at `index` */
    CAMP_TRAIN,   /* a stat point on the training at `index` */
    CAMP_ATTUNE,  /* an affinity point on the damage type `index` */
    CAMP_EQUIP,   /* holds or wears what is in `slot`, or takes it off; NONE empties the hand */
    CAMP_EAT,     /* food or a potion in `slot`, for the health that it gives */
    CAMP_DISCARD, /* all of `slot` */
    CAMP_DISMISS, /* the ally at `index` */

    /* These need a trader. */
    CAMP_BUY,    /* the offer at `index`; a service is done to the item in `slot` */
    CAMP_SELL,   /* all of `slot` */
    CAMP_REPAIR, /* the item in `slot` */
    CAMP_VERB_COUNT,
} camp_verb;

typedef struct camp_choice {
    camp_verb verb;
    int index;
    int slot;
} camp_choice;

/* Why the choice cannot be made now, or NULL. */
const char *camp_refusal(const campaign *c, camp_choice choice);

/* Makes it and returns NULL, or changes nothing and returns the refusal. */
const char *camp_choose(campaign *c, camp_choice choice);

/* The same on a copy of the progress, to see what would come of it. */
const char *camp_try(const campaign *c, progress *copy, camp_choice choice);

/* In emeralds: what BUY or REPAIR costs, or what SELL brings. */
int camp_price(const campaign *c, camp_choice choice);

/* The hero alone on a board, so that the rules can say what its gear and training come to:
 * hero_of(&view)->stats, hero_armor_class(&view), attack_power(&view, ...) and so on. */
battle camp_hero_view(const campaign *c, battle_state *scratch);
battle progress_hero_view(const tactics_content *content, const progress *p, battle_state *scratch);

static inline bool camp_has_prizes(const camp *here)
{
    return here->prizes[0].items[0].count > 0;
}
