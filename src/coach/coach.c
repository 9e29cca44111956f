#include "coach/coach.h"

#include "coach/watch.h"
#include "pvp/rules.h"

#include <string.h>

static const fighter *seated(const world *in, int seat)
{
    bool taken = seat >= 0 && seat < in->state->seats_used && in->state->fighters[seat].present;
    return taken ? &in->state->fighters[seat] : NULL;
}

void coach_begin(coach *c, const fray_match *match, int seat)
{
    world in = pvp_open(match).world;
    const fighter *self = seated(&in, seat);
    *c = (coach){.seat = seat, .is_closed = !self};
    if (!self)
        return;
    c->melee.last_busy_tick = world_now(&in) - 1;
    c->team = self->team;
    c->max_health = self->max_health;
    c->is_harmless = in.state->house.harmless;
    watch w = {c, &in, self, world_now(&in)};
    supplies_begin(&w);
    weapons_begin(&w);
}

static void notice_damage(const watch *w, const fray_event *event)
{
    notebook *notes = w->notes;
    const char *cause = event->damage.cause;
    if (event->source == notes->seat && watch_is_opponent(w, event->target))
        notes->damage_given += event->damage.amount;
    if (event->target != notes->seat)
        return;
    notes->damage_taken += event->damage.amount;
    if (strcmp(cause, "fall") == 0)
        notes->fall_damage += event->damage.amount;
    if (strcmp(cause, "lava") == 0 || strcmp(cause, "fire") == 0 || strcmp(cause, "burning") == 0)
        notes->burn_damage += event->damage.amount;
}

void coach_watch(coach *c, const fray_match *match)
{
    world in = pvp_open(match).world;
    watch w = {c, &in, seated(&in, c->seat), world_now(&in) - 1};
    c->is_closed |= !w.self;
    if (c->is_closed)
        return;
    c->ticks++;
    for (const fray_event *event = in.log->events; event < in.log->events + in.log->count;
         event++) {
        if (event->type == FRAY_EVENT_DAMAGE)
            notice_damage(&w, event);
        melee_notice(&w, event);
        supplies_notice(&w, event);
        weapons_notice(&w, event);
    }
    melee_follow(&w);
    supplies_follow(&w);
    weapons_follow(&w);
    c->is_closed = !is_alive(w.self);
}
