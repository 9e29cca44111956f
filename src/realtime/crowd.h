/* Who is near a place. A world of a few seats looks at everyone. A larger one files its fighters by
 * square, and looks only in the squares that matter. Both give them in order of seat, so the index
 * never changes a result. */
#pragma once

#include "core/prefetch.h"
#include "realtime/world.h"

enum {
    MOST_SEATS_UNFILED = 64,
    SQUARE_BITS = 3,    /* a square is 8 x 8 columns */
    SQUARES_A_SIDE = 64 /* and then they repeat */
};

/* It is worked out from the fighters, and so is not hashed. Seats and squares are stored as one
 * more than their numbers, so that all zeros is an empty index. */
typedef struct crowd {
    double widest_half_width;
    uint16_t firsts[SQUARES_A_SIDE * SQUARES_A_SIDE];
    struct crowd_link {
        uint16_t square, previous, next;
    } links[];
} crowd;

static inline size_t crowd_bytes(int seats)
{
    return seats > MOST_SEATS_UNFILED ? sizeof(crowd) + (size_t)seats * sizeof(struct crowd_link)
                                      : 0;
}

void crowd_refile(crowd *index, const fighter *f);
void crowd_remove(crowd *index, int seat);

/* For whatever moves a body, or changes its size. */
static inline void crowd_note_move(const world *w, const fighter *f)
{
    if (w->crowd)
        crowd_refile(w->crowd, f);
}

/* For a loop that has come to `f`. Thousands of fighters do not fit in a cache, and lie too far
 * apart for the processor to see the pattern. */
static inline void fighter_prefetch(const terrain *t, const fighter *f, const fighter *end)
{
    enum { SEATS_AHEAD = 4 };
    if (end - f <= SEATS_AHEAD)
        return;
    prefetch_bytes(f + SEATS_AHEAD, offsetof(fighter, dormant_effects));
    __builtin_prefetch(f[SEATS_AHEAD].slots);
    cell next = cell_at(f[1].body.position);
    for (int z = next.z - 1; z <= next.z + 1; z++)
        __builtin_prefetch(terrain_built_column_at(t, next.x, z));
}

/* A set of seats that is being gone through. Fighters may move or die meanwhile. */
typedef struct nearby {
    uint64_t seats_left; /* of the word that is being read */
    fighter *word_start;
    uint64_t words_left; /* as bits; the other words hold nothing, and are never cleared */
    fighter *fighters;
    uint64_t words[MAX_SEATS / 64];
} nearby;

void crowd_gather(const crowd *index, const box *space, nearby *found);

/* Finds everyone whose box may overlap `space`, and some whose box does not. */
static inline void fighters_near(const world *w, box space, nearby *found)
{
    int seats = w->state->seats_used;
    found->word_start = found->fighters = w->state->fighters;
    found->words_left = 0;
    found->seats_left = w->crowd || seats == 0 ? 0 : UINT64_MAX >> (64 - seats);
    if (w->crowd)
        crowd_gather(w->crowd, &(box){space.min, space.max}, found);
}

/* The next seat of the set, or NULL. Its fighter may be dead, or have left. */
static inline fighter *next_seated(nearby *found)
{
    if (!found->seats_left) {
        if (!found->words_left)
            return NULL;
        ptrdiff_t word = __builtin_ctzll(found->words_left);
        found->words_left &= found->words_left - 1;
        found->seats_left = found->words[word];
        found->word_start = found->fighters + word * 64;
    }
    fighter *f = found->word_start + __builtin_ctzll(found->seats_left);
    found->seats_left &= found->seats_left - 1;
    return f;
}

/* The next who is alive, or NULL. */
static inline fighter *next_nearby(nearby *found)
{
    fighter *f = next_seated(found);
    while (f && !is_alive(f))
        f = next_seated(found);
    return f;
}

static inline box box_around(vec3 centre, double blocks)
{
    return box_grown((box){centre, centre}, (vec3){blocks, blocks, blocks});
}

static inline box box_along(vec3 from, vec3 line)
{
    vec3 to = vec3_add(from, line);
    return (box){{lesser(from.x, to.x), lesser(from.y, to.y), lesser(from.z, to.z)},
                 {greater(from.x, to.x), greater(from.y, to.y), greater(from.z, to.z)}};
}
