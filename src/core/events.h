/* The events of one step. A rule set sizes the log for its worst step, so none is ever dropped. */
#pragma once

#include "fray/fray.h"

#include <stdlib.h>

typedef struct event_log {
    fray_event *events;
    size_t count;
    size_t capacity;
    int tick;
} event_log;

static inline size_t event_log_room(const event_log *log)
{
    return log->capacity - log->count;
}

/* Returns the new event for the caller to finish. It stays where it is until the next step. */
static inline fray_event *event_add(event_log *log, fray_event_type type, int source, int target)
{
    /* A full log is a rule set's miscount, and must not become an overrun in a release build. */
    if (event_log_room(log) == 0)
        abort();
    fray_event *event = &log->events[log->count++];
    *event = (fray_event){.type = type, .tick = log->tick, .source = source, .target = target};
    return event;
}
