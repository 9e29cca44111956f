/* The JSON form of the events that only the MMO rules have. */
#pragma once

#include "fray/fray.h"

#include <jansson.h>

/* All but the tick, or NULL if memory runs out. Either name may be NULL. */
json_t *mmo_event_json(const fray_event *event, const char *source, const char *target);
