/* Losing and regaining health. All damage passes through duel_hurt. */
#pragma once

#include "duel/fighter.h"

typedef struct duel_harm {
    int source;
    int part;
    int amount; /* after every layer */
    const char *cause;
    bool critical;
} duel_harm;

void duel_hurt(duel_world *w, duel_fighter *target, const duel_harm *harm);

/* Whether using a supply would change anything. */
bool duel_would_help(const duel_content *content, const duel_fighter *f, const duel_item *supply);
void duel_treat(duel_world *w, duel_fighter *f, const duel_item *supply);
