/* One blow, miss or fall, gathered from its events: as a sentence, and layer by layer. */
#pragma once

#include "duel/blow.h"
#include "term/duel/prose.h"

typedef struct duel_account {
    fray_event opening; /* a FRAY_DUEL_BLOW, FRAY_DUEL_MISS or FRAY_DUEL_THROW */
    bool dodged;        /* wholly or by half */
    bool blocked;       /* by the first layer */
    int layer_count;
    fray_duel_event layers[DUEL_MAX_BARRIERS];
    fray_damage_event damage; /* its part is NULL for a miss */
} duel_account;

bool duel_opens_account(const fray_event *event);

/* From the event at `index` of the latest step. Returns the index of the first that is no part of
 * the account. */
size_t duel_account_gather(const fray_match *match, size_t index, duel_account *out);

duel_text duel_account_sentence(const duel_voice *v, const duel_account *account);
void duel_account_explain(const duel_voice *v, const duel_account *account);

/* False for an action that was only broken off, which would hide the blow that did it. */
bool duel_account_has_a_why(const duel_account *account);
