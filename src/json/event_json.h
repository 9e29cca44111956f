/* Events as JSON objects, in the form that docs/cli.md describes. */
#pragma once

#include <jansson.h>

#include "fray/fray.h"

/* `event` is from the latest step of `match`. Returns NULL if memory runs out. */
json_t *event_json(const fray_scenario *scenario, const fray_match *match, const fray_event *event);

/* The same for an event that no match holds. Either name may be NULL. */
json_t *named_event_json(const fray_event *event, const char *source, const char *target);
