/* Gear and supplies as a scenario or a mode lists them, and handing them to a fighter. */
#pragma once

#include "realtime/fighter.h"

typedef struct kit {
    item_stack slots[SLOT_COUNT];
    bool lists_gear; /* armour or either hand, even if empty */
    bool lists_supplies;
} kit;

/* The keys `hand`, `offhand`, `armor` and `inventory`. The reader's context must be the
 * realtime_content, or a struct that starts with it. */
extern const schema kit_schema;

/* An element that reads a level from 0 to 255, in digits or as I to X, into a uint8_t. */
extern const field level_element;

/* Fills whichever of gear and supplies the kit lists. */
void kit_give(const kit *given, fighter *f);
