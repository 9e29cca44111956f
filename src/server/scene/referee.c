/* What the referee keeps in a client's favour, and what it says. */
#include "server/scene/referee.h"

#include <stdarg.h>
#include <stdio.h>

#include "server/scene/viewer.h"

enum { LOG_GAP_MS = 10000, TELEPORT_ANSWER_MOVES = 3 };

/* Further than a client moves or reaches while news of a block is on its way. */
static const double nearby_blocks = 10;

static void enclose(box *bounds, bool *is_used, cell at)
{
    box block = cell_box(at);
    if (!*is_used)
        *bounds = block;
    *is_used = true;
    bounds->min =
        box_nearest_point((box){{-INFINITY, -INFINITY, -INFINITY}, bounds->min}, block.min);
    bounds->max = box_nearest_point((box){bounds->max, {INFINITY, INFINITY, INFINITY}}, block.max);
}

static bool is_nearby(const viewer *v, cell at)
{
    return vec3_distance(cell_centre(at), v->said.position) < nearby_blocks;
}

static void note_change(viewer *v, cell at)
{
    excuse *latest = v->referee.excuses;
    if (is_nearby(v, at))
        enclose(&latest->changed_blocks, &latest->has_changed_blocks, at);
}

void referee_note_placing(viewer *v, cell at)
{
    excuse *latest = v->referee.excuses;
    if (is_nearby(v, at) && !v->scene->world.setup->fixed_blocks)
        enclose(&latest->placed_blocks, &latest->has_placed_blocks, at);
}

void referee_note_digging(viewer *v, cell at)
{
    if (!v->scene->world.setup->fixed_blocks && is_nearby(v, at) &&
        terrain_in(viewer_terrain(v), at)->type->hardness >= 0)
        note_change(v, at);
}

bool referee_doubts_blocks(const referee *r, box space)
{
    /* A fence stands half a block above its cell. */
    box near = box_grown(space, (vec3){0.1, 0.6, 0.1});
    for (const excuse *e = r->excuses; e < r->excuses + 2; e++)
        if (e->has_changed_blocks && boxes_overlap(e->changed_blocks, near))
            return true;
    return false;
}

static void note_push(excuse *latest, vec3 velocity)
{
    latest->flat_push += flat_length(velocity);
    latest->upward_push += greater(velocity.y, 0);
    latest->pushes++;
}

void referee_watch(viewer *v)
{
    excuse *latest = v->referee.excuses;
    latest->walking_speed = greater(latest->walking_speed, v->shown.readings.walking_speed);
    const fray_event *event;
    for (size_t i = 0; (event = scene_event(v->scene, i)); i++) {
        bool is_push = event->type == FRAY_EVENT_KNOCKBACK || event->type == FRAY_EVENT_PUSH;
        if (event->type == FRAY_EVENT_BLOCK_CHANGE)
            note_change(v, event->block_change.at);
        else if (is_push && viewer_owns(v, event->target))
            note_push(latest, event->velocity);
    }
}

void referee_restart(viewer *v)
{
    referee *r = &v->referee;
    r->previous = v->said.position;
    r->rise = r->rebound = 0;
    r->resting_moves = TELEPORT_ANSWER_MOVES;
}

void referee_report(viewer *v, const char *format, ...)
{
    const scene_plan *plan = &v->scene->plan;
    if (!plan->hooks->report_foul || v->client->now_ms < v->referee.quiet_until_ms)
        return;
    v->referee.quiet_until_ms = v->client->now_ms + LOG_GAP_MS;
    char what[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    plan->hooks->report_foul(plan->game, v, what);
}
