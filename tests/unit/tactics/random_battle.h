/* Battles made at random from whatever is in the content, and random legal play in them. */
#pragma once

#include "tactics/action.h"

typedef struct dealer {
    const tactics_content *content;
    random_stream dice;
    int newest; /* if above 0, most picks are among that many last entries of a table */
} dealer;

/* A battle with its own state and log. Too large for the stack. */
typedef struct heard_battle {
    battle b;
    battle_state state;
    event_log log;
    fray_event events[STEP_EVENT_CAPACITY];
} heard_battle;

/* How many times longer than usual a run should be: FRAY_SOAK, or 1. */
int dealer_soak(void);

int dealer_below(dealer *d, int bound);

/* One of the item, with any enchantments, trim or variety that it can have. */
stack dealer_stack(dealer *d, int item);

/* An item of one of the classes. */
int dealer_item(dealer *d, uint32_t classes);

/* Puts it where it is of use: on the body, in a hand, or in slot 1. */
void dealer_equip(const dealer *d, battle_state *state, stack item);

/* The board, the hero and some creatures, the first of them an enemy of the kind `lead`, unless
 * that is NONE. Nothing is derived. */
void dealer_battle(dealer *d, int lead, battle_state *out);

/* An action of the hero's that the rules allow. Slot 1 is the most used. */
action dealer_action(dealer *d, const battle *b);

void heard_begin(heard_battle *heard, const tactics_content *content, const battle_state *start,
                 uint64_t seed);

/* Plays an action, leaving just its events in the log. A broken invariant fails the test. */
bool heard_play(heard_battle *heard, action wanted, uint64_t seed);
