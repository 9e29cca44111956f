/* Gear and supplies as a scenario or a mode lists them, and handing them to a fighter. */
#pragma once

#include "realtime/fighter.h"

typedef struct kit {
    item_stack slots[SLOT_COUNT];
    dose effects[EFFECT_COUNT]; /* that a fighter starts with */
    bool lists_gear;            /* armour or either hand, even if empty */
    bool lists_supplies;
} kit;

/* The keys `hand`, `offhand`, `armor` and `inventory`. The reader's context must be the
 * realtime_content, or a struct that starts with it. */
extern const schema kit_schema;

/* One item, as a kit writes it, of no more than a slot holds. */
bool read_one_slot(reader *r, const node *value, item_stack *slot);

/* Fills whichever of gear and supplies the kit lists, and gives its effects. */
void kit_give(const realtime_content *content, const kit *given, fighter *f);
