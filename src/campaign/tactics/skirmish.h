/* A battle as a person plays it: one action at a time, with the events of each, and with undo. */
#pragma once

#include "tactics/roster.h"
#include "tactics/setup.h"

enum { MAX_UNDO = 16 };

/* Large, and it points into itself: allocate it, and do not copy it. */
typedef struct skirmish {
    battle battle; /* to read, and to preview with */
    cast names;
    event_log log; /* of the latest action, with the rest of the round if it ended the turn */

    battle_state state;
    unit_label name_text[MAX_UNITS];
    fray_event events[STEP_EVENT_CAPACITY];
    int undo_count;
    battle_state before_moves[MAX_UNDO];
} skirmish;

/* The setup's content must outlive the battle, but the setup need not. */
void skirmish_begin(skirmish *s, const tactics_setup *setup, uint64_t seed);

/* Takes up a battle whose `state` and `name_text` are filled in, and derived. */
void skirmish_resume(skirmish *s, const tactics_content *content);

/* A refused action changes nothing, leaves its reason in the log, and returns false. */
bool skirmish_act(skirmish *s, action wanted);

/* Takes back the latest move of this turn, if it rolled nothing and revealed nobody, and nothing
 * has been done since but to change the item in hand. Returns whether there was one. */
bool skirmish_undo(skirmish *s);
