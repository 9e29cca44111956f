/* What the referee keeps in a client's favour, and what it says. */
#include "server/scene/referee.h"

#include <stdarg.h>
#include <stdio.h>

#include "realtime/picking.h"
#include "server/scene/viewer.h"
#include "server/server.h"

enum { LOG_GAP_MS = 10000, LOG_GAP_DOUBLINGS = 6, TELEPORT_ANSWER_MOVES = 3 };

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

void referee_note_change(viewer *v, cell at)
{
    excuse *latest = v->referee.excuses;
    if (is_nearby(v, at))
        enclose(&latest->changed_blocks, &latest->has_changed_blocks, at);
}

bool referee_recalls_placing(const referee *r, box space)
{
    for (const excuse *e = r->excuses; e < r->excuses + 2; e++)
        if (e->has_placed_blocks && boxes_overlap(e->placed_blocks, space))
            return true;
    return false;
}

/* A block goes against another, or in the place of one such as grass, and never in thin air. */
void referee_note_placing(viewer *v, cell clicked, block_face face)
{
    excuse *latest = v->referee.excuses;
    bool may_be_there = terrain_in(viewer_terrain(v), clicked)->state != AIR ||
                        referee_recalls_placing(&v->referee, cell_box(clicked)) ||
                        referee_doubts_blocks(&v->referee, cell_box(clicked));
    if (!may_be_there || !is_nearby(v, clicked) || v->scene->world.setup->fixed_blocks)
        return;
    enclose(&latest->placed_blocks, &latest->has_placed_blocks, clicked);
    enclose(&latest->placed_blocks, &latest->has_placed_blocks, cell_beside(clicked, face));
}

void referee_note_pouring(viewer *v)
{
    body pourer = viewer_fighter(v)->body;
    pourer.position = v->said.position;
    pourer.yaw = v->said.yaw;
    pourer.pitch = v->said.pitch;
    block_hit aim = block_in_view(viewer_terrain(v), &pourer, PICK_OUTLINE);
    if (aim.found)
        referee_note_placing(v, aim.at, aim.face);
}

void referee_note_digging(viewer *v, cell at)
{
    if (!v->scene->world.setup->fixed_blocks && is_nearby(v, at) &&
        terrain_in(viewer_terrain(v), at)->type->hardness >= 0)
        referee_note_change(v, at);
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
            referee_note_change(v, event->block_change.at);
        else if (is_push && viewer_owns(v, event->target))
            note_push(latest, event->velocity);
    }
}

void referee_restart(viewer *v)
{
    referee *r = &v->referee;
    r->previous = v->said.position;
    r->rise = r->rebound = 0;
    r->had_footing = false;
    r->resting_moves = TELEPORT_ANSWER_MOVES;
}

/* Tools on the owner's own machine often move as no player can, and one line says so. */
static log_level level_for(const session *client)
{
    if (!client->is_loopback)
        return LEVEL_WARNING;
    return client->fouls_logged == 0 ? LEVEL_INFO : LEVEL_DEBUG;
}

void referee_report(viewer *v, const char *format, ...)
{
    session *client = v->client;
    if (client->now_ms < client->fouls_quiet_until_ms)
        return;
    char what[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    server_log_at(client->host, level_for(client), "%s %s", client->profile.name, what);
    client->fouls_quiet_until_ms = client->now_ms + ((uint64_t)LOG_GAP_MS << client->fouls_logged);
    if (client->fouls_logged < LOG_GAP_DOUBLINGS)
        client->fouls_logged++;
}
