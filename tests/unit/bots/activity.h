/* Notices a bot that goes five seconds without using its hands or moving two blocks. */
#pragma once

#include "support/bout.h"

enum { MOST_WATCHED = 4 };

/* All zeros at the start of a fight. */
typedef struct activity_log {
    int tick;
    int last_ticks[MOST_WATCHED];
    vec3 last_places[MOST_WATCHED];
} activity_log;

/* After each tick. */
static inline void assert_no_bot_idles(const fray_match *match, activity_log *log,
                                       const char *where)
{
    log->tick++;
    const fray_event *event;
    for (size_t i = 0; (event = fray_match_event(match, i)); i++)
        if (event->type == FRAY_EVENT_SWING || event->type == FRAY_EVENT_USE)
            log->last_ticks[event->source] = log->tick;
    for (int seat = 0; seat < MOST_WATCHED; seat++) {
        const fighter *f = pvp_fighter(match, seat);
        if (!f || !f->is_bot || !is_alive(f))
            continue;
        if (f->dig.active || vec3_distance(f->body.position, log->last_places[seat]) > 2) {
            log->last_ticks[seat] = log->tick;
            log->last_places[seat] = f->body.position;
        }
        if (log->tick - log->last_ticks[seat] >= 5 * FRAY_TICKS_PER_SECOND)
            cr_assert_fail("seat %d is idle at tick %d: %s", seat, log->tick, where);
    }
}
