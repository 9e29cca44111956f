/* A real-time match: its flat state, and the view of it that every rule works through. */
#pragma once

#include "core/events.h"
#include "core/random.h"
#include "realtime/house_rules.h"
#include "realtime/inbox.h"
#include "realtime/surroundings.h"

/* The random streams of a seed. Each seat's controller has its own. */
enum { RULES_STREAM, ORDER_STREAM, FIRST_CONTROLLER_STREAM };

enum { MAX_SEATS = 4096 };

typedef enum game_difficulty { GAME_EASY, GAME_NORMAL, GAME_HARD, GAME_PEACEFUL } game_difficulty;

/* What never changes during a match. */
typedef struct world_setup {
    const realtime_content *content;
    terrain terrain;
    int seats; /* at most MAX_SEATS */
    game_difficulty difficulty;
    bool fixed_blocks; /* nothing digs, places or blasts a block */
} world_setup;

typedef struct world_state {
    random_stream random;
    uint64_t order_seed;
    int seats_used; /* later seats have never been taken, and hold nothing */
    house_rules house;
    int last_hit_tick; /* or the last restocking */

    /* These two only save work, so are not hashed. */
    int full_below;    /* no earlier seat is free */
    int event_reserve; /* see world_has_room */

    fighter fighters[];
} world_state;

/* Pointers into one match. They are no part of its state, which needs none. */
typedef struct world {
    const world_setup *setup;
    const realtime_content *content;
    const terrain *terrain; /* with this match's changes */
    world_state *state;
    surroundings *around;
    struct crowd *crowd; /* NULL in a world of few seats */
    inbox *inbox;
    event_log *log;
    const struct world_hooks *hooks; /* NULL for the game's own rules alone */
    void *layer;                     /* the state of whatever filled the hooks */
} world;

/* A world's whole state is one block of this size, aligned as a double is. It need not be zeroed.
 */
size_t world_bytes(int seats);
world world_open(const world_setup *setup, void *bytes, event_log *log);

/* Between two worlds of one setup. It touches only what is in use. */
void world_copy(const world *to, const world *from);

/* Enough for any tick, with EVENTS_PER_CONTROLLER to spare for each seat. */
size_t world_event_capacity(int seats);
enum { EVENTS_PER_CONTROLLER = 8 };

/* Whether the log can take the worst that one command or one projectile can cause, and still all
 * that the rest of the tick must report. */
bool world_has_room(const world *w);

/* An empty world, with no house rules. */
void world_reset(const world *w, uint64_t seed);

/* Seats a copy of `newcomer` in the first free seat. Returns it, or NULL if all are taken. */
fighter *world_join(const world *w, const fighter *newcomer);

/* The blocks that a bot was due to take back go with it. This makes no events: a host that shows
 * the blocks should read them again. */
void world_leave(const world *w, fighter *leaver);

/* NULL for nobody, and for one who has left. */
fighter *world_find(const world *w, fighter_id id);

/* Carries out the inbox, each fighter's commands in order and the fighters in a seeded order. Then
 * projectiles fly, blocks update, and everyone moves. */
void world_tick(const world *w);

/* The number of teams with someone alive, counting no higher than 2, and the last one seen. */
int world_teams_alive(const world *w, int *team);

uint64_t world_hash(const world *w);

static inline int world_now(const world *w)
{
    return w->log->tick;
}

static inline int seat_of(const fighter *f)
{
    return f ? f->id.seat : FRAY_NOBODY;
}

/* Either fighter may be NULL. */
static inline fray_event *world_report(const world *w, fray_event_type type, const fighter *source,
                                       const fighter *target)
{
    return event_add(w->log, type, seat_of(source), seat_of(target));
}
