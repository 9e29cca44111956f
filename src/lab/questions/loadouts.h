/* The entries of a round robin: from a file, or from a list of values for one of a fighter's keys.
 */
#pragma once

#include "lab/stats/ratings.h"
#include "lab/study.h"

typedef struct loadout {
    const char *name;
    const node *keys; /* a map of a fighter's keys, which may be dotted */
} loadout;

typedef struct loadout_list {
    const loadout *items;
    size_t count; /* from 2 to MAX_ENTRIES */
} loadout_list;

/* `text` is the path of a file, or KEY=VALUES. */
bool loadouts_read(study *s, const char *text, loadout_list *out);

/* Each key of the loadout replaces the fighter's own. */
bool loadout_give(study *s, const loadout *entry, variant *v, int fighter);
