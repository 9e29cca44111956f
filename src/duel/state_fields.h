/* A fighter's state as tables of named fields, for the hash and for saves. */
#pragma once

#include "core/state.h"
#include "duel/fighter.h"

/* The tables that name its indices. */
enum {
    DUEL_WORDS_ITEM = 1,
    DUEL_WORDS_PART,
    DUEL_WORDS_SKILL,
    DUEL_WORDS_VERB,
    DUEL_WORDS_ATTACK,
    DUEL_WORDS_CELL,
    DUEL_WORDS_HAND,
};

/* What a fight changes, but for wounds and armour, which depend on the body. */
extern const state_field duel_saved_fields[];

/* Folds its state into `hash`, which stays the same when other content is added or moved. */
uint64_t duel_fighter_hash(uint64_t hash, const duel_content *content, const duel_fighter *f);
