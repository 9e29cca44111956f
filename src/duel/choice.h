/* Finding what a player meant among candidates that are offered one by one. Letter case, blanks,
 * `-` and `_` make no difference, so "War hammer" and "warhammer" both name war_hammer. */
#pragma once

#include "core/text.h"
#include "fray/fray.h"

/* Equal for names that are the same in that sense. Never 0. */
uint32_t duel_name_key(const char *name);

/* Worst first. */
typedef enum duel_fit {
    DUEL_FIT_NONE,
    DUEL_FIT_LATER_WORD, /* "ham" for war_hammer */
    DUEL_FIT_PREFIX,
    DUEL_FIT_EXACT,
} duel_fit;

duel_fit duel_name_fit(const char *typed, const char *name);

typedef struct duel_choice {
    const char *typed;
    duel_fit fit;      /* of the best candidate so far */
    int64_t value;     /* that candidate's */
    const char *name;  /* likewise */
    const char *rival; /* one that fits as well and has another value, or NULL */
    name_hint hint;
} duel_choice;

duel_choice duel_choice_for(const char *typed);
void duel_choice_offer(duel_choice *choice, const char *name, int64_t value);

static inline bool duel_choice_is_made(const duel_choice *choice)
{
    return choice->fit != DUEL_FIT_NONE && !choice->rival;
}

/* Returns whether it is made. If not, reports the two candidates or the nearest one. */
bool duel_choice_settle(duel_choice *choice, const char *what, fray_error *error);
