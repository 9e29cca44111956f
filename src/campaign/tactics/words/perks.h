/* Stats and abilities in English, put together from their figures, so that anything made of them
 * describes itself. */
#pragma once

#include "campaign/tactics/words/phrase.h"
#include "tactics/content.h"

/* Whose they are, which decides who is "you". */
typedef enum perk_owner {
    OWNER_GEAR,
    OWNER_OWN_USE, /* an item that the hero uses on nobody else */
    OWNER_AIMED_USE,
    OWNER_CREATURE,
    OWNER_EFFECT,
    OWNER_TILE,
} perk_owner;

typedef struct perk_voice {
    const tactics_content *content;
    perk_owner owner;
    const stack *variety; /* of a potion; may be NULL */
} perk_voice;

/* "+1 Speed, cannot be pushed". */
phrase words_stats(const tactics_content *content, const stat_block *stats);

/* Its stats and then each ability, with semicolons between. */
phrase words_perk(perk_voice v, const perk *of);
