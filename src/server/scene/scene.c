#include "server/scene/scene.h"

#include <stdlib.h>

#include "server/scene/blocks.h"
#include "server/scene/effects.h"
#include "server/scene/figures.h"
#include "server/scene/input.h"
#include "server/scene/places.h"
#include "server/scene/self.h"
#include "server/scene/things.h"

bool scene_open(scene *s, world w, scene_plan plan)
{
    size_t seats = (size_t)w.setup->seats;
    *s = (scene){.world = w,
                 .plan = plan,
                 .random = {plan.seed},
                 .figures = calloc(seats, sizeof(figure)),
                 .marks = malloc(seats * sizeof(figure_mark)),
                 .news.compression_threshold = plan.compression_threshold};
    if (!s->figures || !s->marks)
        return false;
    figures_retire_all(s);
    return true;
}

void scene_close(scene *s)
{
    free(s->figures);
    free(s->marks);
    bytes_free(&s->news.bytes);
    *s = (scene){0};
}

bool scene_admit(scene *s, viewer *v, session *client, void *owner)
{
    uint8_t *sightings = calloc((size_t)s->world.setup->seats, sizeof *sightings);
    if (!sightings)
        return false;
    *v = (viewer){.scene = s,
                  .next = s->viewers,
                  .client = client,
                  .out = &client->out,
                  .owner = owner,
                  .seat = FRAY_NOBODY,
                  .sightings = sightings};
    s->viewers = v;
    viewer_reborn(v);
    return true;
}

void scene_dismiss(viewer *v)
{
    if (!v->scene)
        return;
    figures_clear(v);
    things_clear(v);
    blocks_settle(v);
    viewer **link = &v->scene->viewers;
    while (*link != v)
        link = &(*link)->next;
    *link = v->next;
    free(v->sightings);
    v->sightings = NULL;
    v->scene = NULL;
}

void viewer_reborn(viewer *v)
{
    figures_clear(v);
    things_clear(v);
    v->said = (controls){.position = v->said.position};
    self_forget(v);
}

void viewer_seat(viewer *v, int seat)
{
    v->seat = seat;
    session_teleport(v->client, place_of_body(&viewer_fighter(v)->body), TELEPORT_AND_TURN);
    input_start_afresh(v);
    self_introduce(v);
}

void viewer_unseat(viewer *v)
{
    v->seat = FRAY_NOBODY;
    v->inventory = (shown_inventory){.revision = v->inventory.revision};
}

void viewer_place(viewer *v, wire_place where)
{
    v->said.position = where.at;
    session_teleport(v->client, where, TELEPORT_AND_TURN);
}

void scene_before_step(scene *s)
{
    for (viewer *v = s->viewers; v; v = v->next)
        input_catch_up(v);
}

static void mirror(viewer *v)
{
    things_mirror(v);
    if (viewer_fighter(v))
        self_mirror(v);
    figures_tell(v);
}

/* A session that is closing has been sent its last words. */
static bool is_listening(const viewer *v)
{
    return session_is_open(v->client);
}

void scene_after_step(scene *s)
{
    s->ticks++;
    figures_update(s, true);
    for (viewer *v = s->viewers; v; v = v->next) {
        if (!is_listening(v))
            continue;
        figures_sight(v);
        effects_show(v);
        if (viewer_fighter(v)) {
            input_settle(v);
            referee_watch(v);
        }
        blocks_mirror(v);
        mirror(v);
    }
}

void scene_refresh(scene *s)
{
    figures_update(s, false);
    for (viewer *v = s->viewers; v; v = v->next) {
        if (!is_listening(v))
            continue;
        figures_sight(v);
        figures_tell(v);
    }
}

void scene_rewind(scene *s)
{
    for (int seat = 0; seat < s->world.state->seats_used; seat++)
        if (scene_fighter(s, seat))
            scene_see_off(s, seat);
    figures_retire_all(s);
    for (viewer *v = s->viewers; v; v = v->next) {
        things_clear(v);
        blocks_restore(v);
        viewer_unseat(v);
    }
    things_renumber(s);
}

void scene_see_off(scene *s, int seat)
{
    for (viewer *v = s->viewers; v; v = v->next)
        blocks_see_off(v, seat);
}
