#include "server/practice/lookahead.h"

#include "core/prefetch.h"
#include "server/scene/figures.h"

/* Each of these three reads only pointers that the one before it has fetched. */

static void fetch_bout(const bout *b)
{
    prefetch_bytes(b, offsetof(bout, settings.player_kit));
    prefetch_bytes(&b->skill, offsetof(bout, coaches[1]) - offsetof(bout, skill));
}

static void fetch_parts(const bout *b)
{
    const scene *s = &b->scene;
    prefetch_bytes(b->match, offsetof(fray_match, controllers));
    prefetch_bytes(s->world.around, offsetof(surroundings, updates));
    prefetch_bytes(s->world.state, sizeof(world_state) + TEAMS * sizeof(fighter));
    prefetch_bytes(s->figures, TEAMS * sizeof(figure));
    __builtin_prefetch(s->marks);
    __builtin_prefetch(s->news.bytes.data);
    if (s->viewers)
        prefetch_bytes(s->viewers, offsetof(viewer, things.ids));
}

static void fetch_details(const bout *b)
{
    pvp_prefetch(b->match);
    for (const viewer *v = b->scene.viewers; v; v = v->next) {
        prefetch_bytes(v->client, offsetof(session, unread));
        __builtin_prefetch(v->sightings);
        __builtin_prefetch(&v->doubts);
    }
}

void lookahead_for_move(const bout *b)
{
    const world *w = &b->scene.world;
    prefetch_bytes(b->match, offsetof(fray_match, controllers));
    prefetch_bytes(w->terrain, sizeof(terrain));
    prefetch_bytes(w->state, sizeof(world_state) + offsetof(fighter, dormant_effects));
    prefetch_bytes(w->inbox, sizeof(inbox) + ARENA_SEATS * sizeof(command) * 2);
    __builtin_prefetch(&b->phase);
}

void lookahead_from(const bout *b)
{
    if (!(b = b->next))
        return;
    fetch_details(b);
    if (!(b = b->next))
        return;
    fetch_parts(b);
    if (b->next)
        fetch_bout(b->next);
}
