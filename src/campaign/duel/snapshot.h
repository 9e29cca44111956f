/* A fight under way as JSON, by named fields. It holds what the fight has changed, so it can be
 * laid over a new match whose rules and figures are no longer the same. */
#pragma once

#include "fray/fray.h"

#include <jansson.h>

/* Between steps, with no command queued. NULL if memory runs out. */
json_t *duel_snapshot(const fray_match *match);

/* Into a match of the same fighters that has not begun. After a failure it must be reset. */
bool duel_restore(fray_match *match, const json_t *snapshot, fray_error *error);
