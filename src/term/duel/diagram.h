/* A fighter as a small block of text: its name, two gauges, and its parts in their nine cells. */
#pragma once

#include "term/duel/prose.h"

enum { DUEL_DIAGRAM_COLUMNS = 36 };

typedef struct duel_diagram {
    const duel_fighter *fighter;
    int attack;     /* whose defence is shown beside each part */
    int aimed_cell; /* of a blow on its way, or DUEL_NONE */
} duel_diagram;

/* Side by side, with the names of the heights between them. */
void duel_print_diagrams(const duel_voice *v, const duel_world *w, duel_diagram left,
                         duel_diagram right);
