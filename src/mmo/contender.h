/* A fighter as an `mmo` scenario describes it: a real-time entrant, and who it is. */
#pragma once

#include "mmo/setup.h"
#include "realtime/entrant.h"

typedef struct mmo_contender {
    entrant entrant;
    const node *kind;
    bool baby;
    int level;
    int skill_levels[MMO_SKILLS];
    uint32_t permissions;
    double stats[MMO_STATS]; /* NAN where none is given */
    const node *written;
} mmo_contender;

extern const field mmo_contender_element;

/* `setup` has its content, its settings, and whether it is scripted. */
bool mmo_cast_role(reader *r, const mmo_setup *setup, const mmo_contender *from, mmo_role *out);
