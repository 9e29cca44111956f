#include "coach/watch.h"

bool watch_is_opponent(const watch *w, int seat)
{
    return seat != FRAY_NOBODY && w->world->state->fighters[seat].team != w->notes->team;
}

double watch_gap_blocks(const watch *w)
{
    double least = INFINITY;
    for (int seat = 0; seat < w->world->state->seats_used; seat++) {
        const fighter *other = &w->world->state->fighters[seat];
        if (is_alive(other) && watch_is_opponent(w, seat))
            least = lesser(least, box_distance(body_box(&other->body), body_eye(&w->self->body)));
    }
    return least;
}

const fray_event *watch_next_effect(const watch *w, const fray_event *event)
{
    const event_log *log = w->world->log;
    const fray_event *next = event + 1;
    bool is_effect = next < log->events + log->count && next->type != FRAY_EVENT_SWING &&
                     next->type != FRAY_EVENT_SPLASH && next->type != FRAY_EVENT_BLAST;
    return is_effect ? next : NULL;
}

void note_chance(notebook *notes, coach_habit habit, bool lapsed, lapse what)
{
    habit_notes *noted = &notes->habits[habit];
    noted->chances++;
    if (!lapsed)
        return;
    tally_add(&noted->lapses, what.value);
    noted->cost_hits += what.cost_hits;
    noted->cost_health += what.cost_health;
}

void note_moment(notebook *notes, coach_moment_kind kind, weighed_moment moment)
{
    weighed_moment *kept = notes->moments[kind];
    for (int i = 0; i < MOMENTS_OF_A_KIND; i++) {
        if (moment.weight <= kept[i].weight)
            continue;
        for (int later = MOMENTS_OF_A_KIND - 1; later > i; later--)
            kept[later] = kept[later - 1];
        kept[i] = moment;
        return;
    }
}
