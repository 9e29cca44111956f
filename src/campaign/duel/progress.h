/* The ladder as a saved document. Rungs, skills and items are stored by name. */
#pragma once

#include "campaign/duel/ladder.h"

enum { DUEL_SAVE_VERSION = 1 };

/* NULL if memory runs out. */
json_t *duel_progress_json(const duel_ladder *ladder);

/* Lays a saved document over a ladder that has just been opened. */
bool duel_progress_read(duel_ladder *ladder, json_t *document, fray_error *error);
