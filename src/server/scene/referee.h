/* The check of what a client says of its moves and hits, against speed, reach and walls.
 *
 * It does not know a client's latency, and needs no estimate of it. Moves are judged one after
 * another, in the client's own ticks, so it does not matter when they arrive. Whatever the server
 * has done that the client may not yet have heard of counts in its favour for a while. */
#pragma once

#include "realtime/terrain.h"

typedef struct viewer viewer;

/* What may explain a move that otherwise could not be. */
typedef struct excuse {
    double flat_push, upward_push; /* in blocks a tick, not yet spent */
    int pushes;                    /* each may break the arc of a fall once */
    double walking_speed;          /* the highest that the client has been told */
    bool has_changed_blocks, has_placed_blocks;
    box changed_blocks; /* that the two sides may see differently */
    box placed_blocks;  /* that the client may be standing on, though they were refused */
} excuse;

typedef struct referee {
    excuse excuses[2]; /* the newer first */
    int excuse_age_moves;

    vec3 previous;      /* where it was a move ago */
    double speed;       /* the most that it can have carried into its next tick, over the ground */
    double rise;        /* in its latest move */
    double rebound;     /* how fast it was lately falling, which slime gives back */
    double excess;      /* in blocks: what it has gained on these limits, less what is forgiven */
    bool had_footing;   /* at the end of its latest move */
    bool may_be_wedged; /* in a block, by a pearl or by one that was put there */
    int resting_moves;  /* after a teleport, which it answers without falling */

    double spare_moves; /* that it may still send, given the time that has passed */
    uint64_t counted_ms;
} referee;

/* Where a fighter has lately been seen, for a client whose picture of it is behind. */
enum { TRAIL_TICKS = 16 };

typedef struct trail {
    int newest;
    vec3 places[TRAIL_TICKS];
} trail;

void trail_start(trail *t, vec3 at);
void trail_extend(trail *t, vec3 at);

/* After a teleport, which leaves the client at rest at `v->said.position`. */
void referee_restart(viewer *v);

/* After each step. */
void referee_watch(viewer *v);

/* The client may be showing a block there that is not, or none where there is. */
void referee_note_change(viewer *v, cell at);
void referee_note_placing(viewer *v, cell clicked, block_face face);
void referee_note_pouring(viewer *v);
void referee_note_digging(viewer *v, cell at);

/* For a move on from `v->said`. After a foul it fetches the client back and returns false, or on
 * loopback only reports it. A landing on nothing is taken out of `on_ground`. */
bool referee_allows_move(viewer *v, vec3 to, bool *on_ground);

/* For a client that says it has landed, and not that it has moved. */
bool referee_allows_landing(const viewer *v);

/* `now` is the target's box, and `seen` its trail, or NULL for one that stays where it is. */
bool referee_allows_hit(viewer *v, box now, const trail *seen);

/* For the two halves of the check. */
void referee_report(viewer *v, const char *format, ...) PRINTF_LIKE(2, 3);
bool referee_doubts_blocks(const referee *r, box space);
bool referee_recalls_placing(const referee *r, box space);
