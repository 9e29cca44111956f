/* One client in a scene: what it has said, and what it has been shown. */
#pragma once

#include "server/scene/looks.h"
#include "server/scene/referee.h"
#include "server/scene/scene.h"

enum { NO_SLOT = -1 };

/* The client's latest word on what it is doing. */
typedef struct controls {
    vec3 position;
    float yaw, pitch;
    int hotbar_slot;
    int moves_since_step;
    bool move_is_held_back;
    bool on_ground;
    bool against_wall;
    bool sneaking;
    bool sprinting;
    bool using_item; /* it has not let go since it last used one */
    bool digging;
    bool has_walked; /* since it was seated, which shows that it has loaded */
    bool moved_this_tick;
    bool swing_is_spent; /* an attack or a click has arrived, and its swing has not */
    bool overflowed;     /* the engine had no room for one of this tick's commands */
} controls;

/* The player's slots as the client will have them once its clicks have taken effect. */
typedef struct shown_inventory {
    item_stack slots[SLOT_COUNT];
    uint64_t doubted; /* slots that it may have wrong */
    uint64_t dragged; /* slots that the drag in progress has passed over */
    int32_t revision;
    bool stale; /* it may have any slot wrong */
} shown_inventory;

typedef struct shown_self {
    shown_looks looks;
    self_readings readings;
    int food;
    float saturation;
    dose effects[EFFECT_COUNT];
    bool doubts_hand_use; /* it has raised an item, which the engine may refuse */
} shown_self;

/* The projectiles and crystals that the client knows of, oldest first. */
typedef struct shown_things {
    int count;
    int ids[MAX_ENTITIES];
} shown_things;

enum { MAX_DOUBTED_CELLS = 4 * MAX_LOANS };

/* What the client is owed after the next step. */
typedef struct block_doubts {
    int count;
    int32_t sequence;
    bool owes_ack;
    cell cells[MAX_DOUBTED_CELLS];
} block_doubts;

struct viewer {
    scene *scene;
    viewer *next;
    session *client;
    packet_stream *out;
    void *owner;
    int seat; /* FRAY_NOBODY for one who only watches */

    bool game_shows_inventory; /* the game sets this, to fill the client's slots by itself */

    controls said;
    referee referee;
    shown_inventory inventory; /* set `stale` to have every slot sent again */
    shown_self shown;
    uint8_t *sightings; /* one for each seat; see figures.c */
    shown_things things;
    block_doubts doubts;
};

/* For a client that has been sent a join or a respawn, and so has made its player afresh. A viewer
 * that has just been admitted is taken to be such a one. */
void viewer_reborn(viewer *v);

/* Gives the client the fighter in that seat, which must be driven by reports: teleports it there,
 * and sends all about it. Unseat a viewer before its fighter leaves the world. */
void viewer_seat(viewer *v, int seat);
void viewer_unseat(viewer *v);

/* For a client that has been made afresh and gets no fighter, but still expects health and slots.
 */
void viewer_show_empty_handed(viewer *v);

/* Moves a viewer who has no fighter. */
void viewer_place(viewer *v, wire_place where);

/* After the game has moved the viewer's fighter with no event. What the client has said of its
 * place is forgotten, and so is what it says until it has caught up. */
void viewer_follow_teleport(viewer *v);

/* Teleports a seated client, whose fighter follows as if it had reported the move. */
void viewer_send_to(viewer *v, vec3 spot);

/* Takes the packets that are about moving, fighting and items, and passes over the rest. */
void viewer_receive(viewer *v, const client_packet *packet);

/* For a client that has just been sent the terrain as it was built: the blocks changed since. */
void viewer_show_changed_blocks(viewer *v);

/* The client's number for the fighter in a seat, or NO_ENTITY if it does not see one there. */
int32_t viewer_number_of(const viewer *v, int seat);

/* The other fighter that the client knows by this number, or NULL. */
const fighter *viewer_find_fighter(const viewer *v, int32_t number);

/* Whether a point is within sight of the viewer. */
bool viewer_is_near(const viewer *v, vec3 point);

/* NULL for one who only watches. */
static inline const fighter *viewer_fighter(const viewer *v)
{
    return scene_fighter(v->scene, v->seat);
}

static inline bool viewer_owns(const viewer *v, int seat)
{
    return seat != FRAY_NOBODY && seat == v->seat;
}

static inline bool viewer_sees(const viewer *v, int seat)
{
    return viewer_number_of(v, seat) != NO_ENTITY;
}

/* Queues a command of the viewer's fighter, if it has one, for the next step. */
static inline void viewer_submit(viewer *v, command order)
{
    const scene_plan *plan = &v->scene->plan;
    if (v->seat != FRAY_NOBODY && !plan->hooks->submit(plan->game, v->seat, &order))
        v->said.overflowed = true;
}

static inline const realtime_content *viewer_content(const viewer *v)
{
    return v->scene->world.content;
}

static inline const terrain *viewer_terrain(const viewer *v)
{
    return v->scene->world.terrain;
}
