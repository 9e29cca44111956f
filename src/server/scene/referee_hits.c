/* Whether a hit could have been made, on the target as the client may lately have seen it. */
#include "server/scene/referee.h"

#include "realtime/collision.h"
#include "server/scene/viewer.h"

/* For the corners that a client cuts as it glides a fighter from place to place. */
static const double reach_tolerance_blocks = 0.5;

void trail_start(trail *t, vec3 at)
{
    for (int i = 0; i < TRAIL_TICKS; i++)
        t->places[i] = at;
}

void trail_extend(trail *t, vec3 at)
{
    t->newest = (t->newest + 1) % TRAIL_TICKS;
    t->places[t->newest] = at;
}

/* From 0 to 26: the corners of a box, and the middles of its edges, of its faces and of itself. */
static vec3 lattice_point(box b, int index)
{
    const int x = index % 3;
    const int y = index / 3 % 3;
    const int z = index / 9;
    vec3 half = vec3_scale(vec3_sub(b.max, b.min), 0.5);
    return vec3_add(b.min, (vec3){half.x * x, half.y * y, half.z * z});
}

static bool is_in_view(const viewer *v, vec3 eye, box target)
{
    const terrain *t = viewer_terrain(v);
    box inner = box_grown(target, (vec3){-0.01, -0.01, -0.01});
    if (line_is_clear(t, eye, box_nearest_point(inner, eye)))
        return true;
    vec3 look = look_direction(v->said.yaw, v->said.pitch);
    double entry = ray_entry(eye, look, target);
    if (entry != INFINITY && line_is_clear(t, eye, vec3_add(eye, vec3_scale(look, entry))))
        return true;
    for (int i = 0; i < 27; i++)
        if (line_is_clear(t, eye, lattice_point(inner, i)))
            return true;
    return referee_doubts_blocks(&v->referee, box_grown((box){eye, eye}, (vec3){3, 3, 3}));
}

/* Lowers `nearest` to the distance, if that is less. */
static bool can_reach(const viewer *v, box target, double *nearest)
{
    /* A client's camera glides too, from its last place and its last pose. */
    const vec3 eyes[] = {eye_at(v->said.position, posture_of(&viewer_fighter(v)->body)),
                         eye_at(v->referee.previous, POSTURE_STANDING),
                         eye_at(v->referee.previous, POSTURE_SNEAKING)};
    for (size_t i = 0; i < sizeof eyes / sizeof *eyes; i++) {
        double distance = box_distance(target, eyes[i]);
        *nearest = lesser(*nearest, distance);
        if (distance <= REACH_BLOCKS + reach_tolerance_blocks && is_in_view(v, eyes[i], target))
            return true;
    }
    return false;
}

static vec3 nearest_between(vec3 from, vec3 to, vec3 point)
{
    vec3 along = vec3_sub(to, from);
    double squared = vec3_length_squared(along);
    vec3 away = vec3_sub(point, from);
    double share = squared > 0 ? (flat_dot(away, along) + away.y * along.y) / squared : 0;
    return vec3_add(from, vec3_scale(along, clamp(share, 0, 1)));
}

/* A client draws a fighter at each point between one place and the next, even after a pearl. */
static bool can_reach_trail(const viewer *v, box now, const trail *seen, double *nearest)
{
    const vec3 newest = seen->places[seen->newest];
    vec3 later = newest;
    for (int age = 1; age < TRAIL_TICKS; age++) {
        vec3 earlier = seen->places[(seen->newest + TRAIL_TICKS - age) % TRAIL_TICKS];
        vec3 between = nearest_between(earlier, later, v->said.position);
        if (can_reach(v, box_moved(now, vec3_sub(earlier, newest)), nearest) ||
            can_reach(v, box_moved(now, vec3_sub(between, newest)), nearest))
            return true;
        later = earlier;
    }
    return false;
}

bool referee_allows_hit(viewer *v, box now, const trail *seen)
{
    double nearest = INFINITY;
    if (can_reach(v, now, &nearest) || (seen && can_reach_trail(v, now, seen, &nearest)))
        return true;
    /* Until it has heard of a teleport, it swings from where it was. */
    if (v->client->teleport_pending)
        return false;
    if (nearest > REACH_BLOCKS + reach_tolerance_blocks)
        referee_report(v, "hit from %.1f blocks away (counted as a miss)", nearest);
    else
        referee_report(v, "hit through a wall (counted as a miss)");
    return false;
}
