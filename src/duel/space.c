#include "duel/space.h"

#include <math.h>

static int64_t squared(int64_t length)
{
    return length * length;
}

/* Exact: the squares are far below 2^52, and IEEE 754 fixes the root's rounding. */
static int64_t root(int64_t square)
{
    return (int64_t)sqrt((double)square);
}

static int64_t distance_squared(const duel_fighter *a, const duel_fighter *b)
{
    if (a->mount == b->seat || b->mount == a->seat)
        return 0;
    return squared(a->at.x - b->at.x) + squared(a->at.y - b->at.y) + squared(a->at.z - b->at.z);
}

static int64_t limit_squared(const duel_world *w, duel_band band)
{
    return squared((int64_t)w->content->tuning.band_limits[band] * DUEL_UNIT);
}

int duel_distance(const duel_fighter *a, const duel_fighter *b)
{
    return (int)root(distance_squared(a, b));
}

duel_band duel_band_between(const duel_world *w, const duel_fighter *a, const duel_fighter *b)
{
    int64_t apart = distance_squared(a, b);
    duel_band band = DUEL_KNIFE;
    while (band < DUEL_FAR && apart > limit_squared(w, band))
        band++;
    return band;
}

bool duel_can_stand_at(const duel_world *w, const duel_fighter *f, const duel_fighter *other,
                       duel_band band)
{
    return squared(f->at.y - other->at.y) <= limit_squared(w, band);
}

static void move_to(duel_world *w, duel_fighter *f, duel_point to)
{
    f->at = to;
    f->dropped[DUEL_RIGHT] = f->dropped[DUEL_LEFT] = DUEL_NO_ITEM;
    for (int i = 0; i < w->count; i++) {
        if (w->fighters[i].mount == f->seat) {
            w->fighters[i].at.x = to.x;
            w->fighters[i].at.z = to.z;
        }
    }
}

/* Every rounding is inward, so that the step never ends just outside the band. */
void duel_stand_at(duel_world *w, duel_fighter *f, const duel_fighter *other, duel_band band)
{
    int64_t along = root(limit_squared(w, band) - squared(f->at.y - other->at.y));
    int64_t x = f->at.x - other->at.x;
    int64_t z = f->at.z - other->at.z;
    if (x == 0 && z == 0)
        x = f->seat < other->seat ? -1 : 1;
    int64_t length = root(squared(x) + squared(z));
    length += squared(length) < squared(x) + squared(z);
    move_to(w, f,
            (duel_point){other->at.x + (int)(x * along / length), f->at.y,
                         other->at.z + (int)(z * along / length)});
}

void duel_mount(duel_world *w, duel_fighter *climber, const duel_fighter *mount)
{
    duel_point perch = mount->at;
    perch.y += duel_body_of(w->content, mount)->height * DUEL_UNIT;
    move_to(w, climber, perch);
    climber->mount = mount->seat;
}

void duel_dismount(duel_world *w, duel_fighter *climber, duel_band band)
{
    const duel_fighter *mount = &w->fighters[climber->mount];
    climber->mount = DUEL_NONE;
    climber->at = mount->at;
    duel_stand_at(w, climber, mount, band);
}

const duel_fighter *duel_climber_on(const duel_world *w, const duel_fighter *f)
{
    for (int i = 0; i < w->count; i++)
        if (w->fighters[i].mount == f->seat)
            return &w->fighters[i];
    return NULL;
}

int duel_nearest_enemy(const duel_world *w, const duel_fighter *f)
{
    const duel_fighter *nearest = NULL;
    for (int i = 0; i < w->count; i++) {
        const duel_fighter *other = &w->fighters[i];
        if (other->team == f->team || !duel_stands(other))
            continue;
        if (!nearest || other->animate > nearest->animate ||
            (other->animate == nearest->animate &&
             distance_squared(f, other) < distance_squared(f, nearest)))
            nearest = other;
    }
    return nearest ? nearest->seat : DUEL_NONE;
}

int duel_usual_target(const duel_world *w, const duel_fighter *f)
{
    if (f->last_target != DUEL_NONE && duel_stands(&w->fighters[f->last_target]))
        return f->last_target;
    return duel_nearest_enemy(w, f);
}
