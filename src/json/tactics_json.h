/* The JSON form of the events that only tactics has. */
#pragma once

#include "fray/fray.h"

#include <jansson.h>

/* All but the tick, or NULL if memory runs out. Either name may be NULL. */
json_t *tactics_event_json(const fray_event *event, const char *source, const char *target);
