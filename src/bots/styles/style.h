/* A style is what a mode adds to the shared brain. It has the first say in each tick, and may take
 * over the head, the hands or the feet. The brain fights on with whichever it leaves. */
#pragma once

#include "bots/mind.h"

typedef struct style_hooks {
    void (*decide)(mind *m, thought *t);
    /* Sees each event of the tick that names the bot, to report techniques. May be NULL. */
    void (*notice)(mind *m, const world *w, const fighter *self, const fray_event *event);
    /* Then sees the state that the tick has left. May be NULL. */
    void (*review)(mind *m, const world *w, const fighter *self);
} style_hooks;

extern const style_hooks pot_style, uhc_style, crystal_style, mace_style, boxing_style;

static inline void report_technique(const world *w, const fighter *self, const char *name)
{
    world_report(w, FRAY_EVENT_TECHNIQUE, self, NULL)->technique = name;
}

/* Whether the event is damage that the bot has done to an opponent, by that cause. */
static inline bool is_harm_done(const world *w, const fighter *self, const fray_event *event,
                                const char *cause)
{
    return event->type == FRAY_EVENT_DAMAGE && event->source == seat_of(self) &&
           w->state->fighters[event->target].team != self->team &&
           strcmp(event->damage.cause, cause) == 0;
}

/* Whether the event is a change of block that the bot has made, by that cause. */
static inline bool is_own_work(const fighter *self, const fray_event *event, const char *cause)
{
    return event->type == FRAY_EVENT_BLOCK_CHANGE && event->source == seat_of(self) &&
           strcmp(event->block_change.cause, cause) == 0;
}
