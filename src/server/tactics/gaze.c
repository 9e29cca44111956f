#include "server/tactics/gaze.h"

#include <math.h>

#include "tactics/board.h"

static const double lowest_blocks = 3;
static const double leash_blocks = 20;

void gaze_perch(tabletop *t)
{
    const board *ground = &table_shown(t)->state->board;
    /* Over a smaller board, the perch would be too low to stay on. */
    double side = most(4, most(ground->width, ground->height));
    vec3 middle = {ground->width / 2.0, FLOOR_TOP, ground->height * 0.53};
    t->watcher = (wire_place){
        {middle.x, FLOOR_TOP + 0.4 + 0.68 * side, ground->height + 0.2 * side}, .yaw = 180};
    t->watcher.pitch = (float)pitch_of(vec3_sub(middle, gaze_eye(t->watcher)));
    send_flight(t->out, (wire_flight){USUAL_FLYING_SPEED, .may_stop = false});
    session_teleport(t->client, t->watcher, TELEPORT_AND_TURN);
}

void gaze_move(tabletop *t, const client_move *move)
{
    if (move->has_look) {
        t->watcher.yaw = move->place.yaw;
        t->watcher.pitch = move->place.pitch;
    }
    if (!move->has_position)
        return;
    const board *ground = &table_shown(t)->state->board;
    vec3 middle = {ground->width / 2.0, FLOOR_TOP, ground->height / 2.0};
    t->watcher.at = move->place.at;
    if (move->place.on_ground || t->watcher.at.y < FLOOR_TOP + lowest_blocks ||
        vec3_distance(t->watcher.at, middle) > leash_blocks)
        gaze_perch(t);
}

typedef struct ray {
    vec3 from, along;
    double nearest;
    tile found;
} ray;

static void cast_at(ray *sight, box body, tile at)
{
    double entry = ray_entry(sight->from, sight->along, body);
    if (entry < sight->nearest) {
        sight->nearest = entry;
        sight->found = at;
    }
}

static box box_on(vec3 foot, double width, double height)
{
    return (box){{foot.x - width / 2, foot.y, foot.z - width / 2},
                 {foot.x + width / 2, foot.y + height, foot.z + width / 2}};
}

bool gaze_tile(const tabletop *t, wire_place from, tile *at)
{
    const battle *b = table_shown(t);
    ray sight = {gaze_eye(from), look_direction(from.yaw, from.pitch), .nearest = INFINITY};
    if (sight.along.y < 0) {
        double length = (FLOOR_TOP - sight.from.y) / sight.along.y;
        vec3 end = vec3_add(sight.from, vec3_scale(sight.along, length));
        sight.found = tile_at(floor_to_int(clamp(end.x, -1, BOARD_SIDE)),
                              floor_to_int(clamp(end.z, -1, BOARD_SIDE)));
        sight.nearest = board_contains(b, sight.found) ? length : INFINITY;
    }
    FOR_EACH_UNIT(u, b) {
        const piece *shown = &t->pieces[u->slot];
        if (shown->entity && unit_lives(u) && (u->enemy || set_has(&t->guide.targets, u->at)))
            cast_at(&sight, box_on(shown->goal, shown->width, shown->height),
                    unit_tile_nearest(u, hero_of(b)->at));
    }
    tile_set rocks = set_and(t->guide.targets, b->state->board.with[TILE_OBSTACLE]);
    for (tile rock; set_take(&rocks, &rock);)
        cast_at(&sight, box_on((vec3){rock.x + 0.5, FLOOR_TOP, rock.y + 0.5}, 1, 1), rock);
    *at = sight.found;
    return sight.nearest < INFINITY;
}
