#include "server/practice/lookahead.h"

#include "core/prefetch.h"
#include "server/scene/figures.h"

/* Each of these three reads only pointers that the one before it has fetched. */

static void fetch_bout(const bout *b)
{
    prefetch_bytes(b, offsetof(bout, settings.player_kit));
    prefetch_bytes(&b->skill, offsetof(bout, coaches[0].habits) - offsetof(bout, skill));
}

static void fetch_parts(const bout *b)
{
    const scene *s = &b->scene;
    prefetch_bytes(b->match, offsetof(fray_match, controllers));
    prefetch_bytes(s->world.around, offsetof(surroundings, updates));
    const fighter *rival = &s->world.state->fighters[RIVAL_SEAT];
    prefetch_bytes(s->world.state, sizeof(world_state) + offsetof(fighter, ledger));
    prefetch_bytes(rival, offsetof(fighter, slots[HOTBAR_SLOTS]));
    prefetch_bytes(&rival->slots[SLOT_HEAD], (SLOT_COUNT - SLOT_HEAD) * sizeof(item_stack));
    __builtin_prefetch(&s->figures[PLAYER_SEAT]);
    __builtin_prefetch(&s->figures[PLAYER_SEAT].news_start);
    prefetch_bytes(&s->figures[RIVAL_SEAT], offsetof(figure, trail.places));
    __builtin_prefetch(s->marks);
    __builtin_prefetch(s->news.bytes.data);
    if (s->viewers)
        prefetch_bytes(s->viewers, offsetof(viewer, things.ids));
    __builtin_prefetch(b->people[PLAYER_SEAT]);
}

static void fetch_details(const bout *b)
{
    pvp_prefetch(b->match);
    for (const viewer *v = b->scene.viewers; v; v = v->next) {
        __builtin_prefetch(&v->client->out);
        __builtin_prefetch(&v->client->menu);
        __builtin_prefetch(v->sightings);
        __builtin_prefetch(&v->doubts);
    }
}

static void fetch_for_report(const bout *b)
{
    const world *w = &b->scene.world;
    prefetch_bytes(b->match, offsetof(fray_match, controllers));
    prefetch_bytes(w->terrain, sizeof(terrain));
    prefetch_bytes(w->state, sizeof(world_state) + offsetof(fighter, hunger));
    prefetch_bytes(w->inbox, sizeof(inbox) + ARENA_SEATS * sizeof(command) * 2);
}

void lookahead_for_move(const void *player, int depth)
{
    const member *m = player;
    if (depth == 0) {
        prefetch_bytes(m, offsetof(member, view.inventory));
        __builtin_prefetch(&m->view.shown.readings);
    } else if (m->bout && depth == 1) {
        prefetch_bytes(m->bout, offsetof(bout, scene.figures));
        __builtin_prefetch(&m->bout->phase);
    } else if (m->bout) {
        fetch_for_report(m->bout);
    }
}

void lookahead_from(const bout *b)
{
    if (!(b = LIST_NEXT(b, in_hall)))
        return;
    fetch_details(b);
    if (!(b = LIST_NEXT(b, in_hall)))
        return;
    fetch_parts(b);
    if ((b = LIST_NEXT(b, in_hall)))
        fetch_bout(b);
}
