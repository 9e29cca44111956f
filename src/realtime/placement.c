#include "realtime/placement.h"

#include "realtime/collision.h"
#include "realtime/fighter.h"

static const double start_gap_blocks = 12;

typedef struct placing {
    const terrain *terrain;
    const arena *stage;
    vec3 *positions;
    int count;
} placing;

static bool is_placed(vec3 position)
{
    return !isnan(position.x);
}

static bool is_taken(const placing *p, vec3 spot)
{
    for (int i = 0; i < p->count; i++)
        if (is_placed(p->positions[i]) && vec3_length_squared(vec3_sub(p->positions[i], spot)) < 1)
            return true;
    return false;
}

/* Its own spawn if that is free, and else the next that is. */
static bool take_spawn(const placing *p, int index)
{
    size_t spawns = p->stage->spawns.count;
    for (size_t i = 0; i < spawns && (size_t)p->count <= spawns; i++) {
        vec3 spawn = p->stage->spawns.items[(index + i) % spawns];
        if (!is_taken(p, spawn)) {
            p->positions[index] = spawn;
            return true;
        }
    }
    return false;
}

/* From the centre of the ring. Two fighters stand on the z axis, the first facing +z. */
static vec3 ring_offset(int index, int count)
{
    if (count < 2)
        return (vec3){0};
    double radius = start_gap_blocks / 2 / game_sine_cosine(180.0F / (float)count).sine;
    return vec3_scale(yaw_direction(360.0F * (float)index / (float)count), -radius);
}

/* Amid the spawns. With none, the ring moves to take in the first who was placed. */
static vec3 ring_centre(const placing *p)
{
    size_t spawns = p->stage->spawns.count;
    vec3 centre = {0};
    for (size_t i = 0; i < spawns; i++)
        centre = vec3_add(centre, p->stage->spawns.items[i]);
    if (spawns > 0)
        return (vec3){centre.x / (double)spawns, p->stage->spawns.items[0].y,
                      centre.z / (double)spawns};
    for (int i = 0; i < p->count; i++) {
        if (is_placed(p->positions[i])) {
            centre = vec3_sub(p->positions[i], ring_offset(i, p->count));
            return (vec3){centre.x, 0, centre.z};
        }
    }
    return (vec3){0.5, 0, 0.5};
}

/* An arena that has spawns is meant to be fought in, and not beside. */
static bool is_outside(const placing *p, vec3 spot)
{
    const terrain *t = p->terrain;
    return p->stage->spawns.count > 0 && t->size.x > 0 &&
           (spot.x < t->min.x || spot.x > t->min.x + t->size.x || spot.z < t->min.z ||
            spot.z > t->min.z + t->size.z);
}

/* Lifts a spot out of any blocks, onto the top of them. Returns false if it has no floor. */
static bool settle(const placing *p, vec3 *spot)
{
    box space = body_box_at(*spot, POSTURE_STANDING);
    for (; spot->y <= WORLD_MAX_Y && !box_is_free(p->terrain, &space); spot->y++)
        space = box_moved(space, (vec3){.y = 1});
    const double deepest = -1.5;
    double drop = sweep_y(p->terrain, &space, deepest);
    spot->y += drop;
    return drop > deepest && !is_outside(p, *spot) && !is_taken(p, *spot);
}

/* Of the spots between its place on the ring and the centre, the outermost that is on the floor:
 * no more than a jump above the lowest of them. */
static bool take_ring_spot(const placing *p, vec3 centre, int index)
{
    vec3 offset = ring_offset(index, p->count);
    int steps = (int)flat_length(offset) + 1;
    double lowest = INFINITY;
    vec3 chosen = {0};
    for (int step = 0; step <= steps; step++) {
        vec3 spot = vec3_add(centre, vec3_scale(offset, (double)step / steps));
        if (!settle(p, &spot) || spot.y > lowest + 1)
            continue;
        lowest = lesser(lowest, spot.y);
        chosen = spot;
    }
    if (lowest != INFINITY)
        p->positions[index] = chosen;
    return lowest != INFINITY;
}

int place_fighters(const terrain *t, const arena *stage, vec3 *positions, int count)
{
    placing p = {t, stage, .count = count};
    p.positions = positions;
    vec3 centre = ring_centre(&p);
    for (int i = 0; i < count; i++)
        if (!is_placed(positions[i]) && !take_spawn(&p, i) && !take_ring_spot(&p, centre, i))
            return i;
    return -1;
}
