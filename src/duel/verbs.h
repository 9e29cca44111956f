/* The words with which a command can begin. */
#pragma once

#include "duel/choice.h"
#include "duel/command.h"

/* What may follow a verb. */
typedef enum duel_operand {
    DUEL_TAKES_NOTHING,
    DUEL_TAKES_AIM, /* and a target, and a hand */
    DUEL_TAKES_GUARD,
    DUEL_TAKES_WAY,
    DUEL_TAKES_TARGET,
    DUEL_TAKES_HEADING, /* closer or back, and a target */
    DUEL_TAKES_ITEM,
    DUEL_TAKES_TICKS,
} duel_operand;

typedef struct duel_verb_word {
    const char *word; /* NULL ends the list */
    duel_verb verb;
    duel_operand operand;
    int detail; /* the attack, or the row of a dodge */
    bool alias; /* taken only in full, and not offered */
} duel_verb_word;
extern const duel_verb_word duel_verb_words[];

/* Offers each verb, with its place in duel_verb_words as the value. */
void duel_offer_verbs(duel_choice *choice);
