#include "term/blow.h"

#include <string.h>

told_blow blow_gather(const fray_match *match, size_t index)
{
    told_blow gathered = {.swing = fray_match_event(match, index)};
    const fray_event *event;
    while ((event = fray_match_event(match, ++index)) && event->type != FRAY_EVENT_SWING) {
        if (event->source != gathered.swing->source || event->target != gathered.swing->target)
            continue;
        if (event->type == FRAY_EVENT_DAMAGE && strcmp(event->damage.cause, "melee") == 0)
            gathered.damage = event;
        else if (event->type == FRAY_EVENT_BLOCK)
            gathered.block = event;
        else if (event->type == FRAY_EVENT_DODGE)
            gathered.dodge = event;
        else if (event->type == FRAY_EVENT_GUARD_BREAK)
            gathered.guard_break = event;
        else if (event->type == FRAY_EVENT_KNOCKBACK)
            gathered.knockback = event;
    }
    return gathered;
}

bool blow_includes(const told_blow *gathered, const fray_event *event)
{
    return event == gathered->swing || event == gathered->damage || event == gathered->block ||
           event == gathered->dodge || event == gathered->guard_break ||
           event == gathered->knockback;
}
