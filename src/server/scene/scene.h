/* A real-time world as its clients meet it: each sees what is near, and may work one fighter.
 *
 * This folder only translates, from packets to commands and from events and state to packets. It
 * knows no rule set. Chunks, the death screen and respawning are the game's. Each tick, the game
 * calls scene_before_step, steps its world, and calls scene_after_step. */
#pragma once

#include "realtime/world.h"
#include "server/session.h"
#include "wire/mob_packets.h"

/* How clients number entities. */
enum {
    PLAYER_ENTITY = 1, /* each client's own; other fighters follow */
    FIRST_THING_ENTITY = 1 << 28,
    FIRST_GAME_ENTITY = 1 << 30, /* from here on, for entities that the game shows by itself */
};

typedef struct viewer viewer;

/* What a fighter is, to those who look on. */
typedef struct likeness {
    const wire_profile *profile; /* a player's, which must outlast the fighter; NULL for a mob */
    wire_skin skin;
    bool is_listed; /* the game has sent the profile to everyone, and will take it back */

    /* A mob's. A sound that is 0 is not made. */
    wire_mob mob;
    sound_id hurt_sound, death_sound, step_sound;
} likeness;

/* What a client is told of its own fighter, where a game may know better. */
typedef struct self_readings {
    float health, max_health;
    double attack_speed, armor, toughness, walking_speed, mining_bonus;
} self_readings;

/* What the scene asks of its game. The first two are required. */
typedef struct scene_hooks {
    /* Queues a command for the next step. False if there is no room for it. */
    bool (*submit)(void *game, int seat, const command *order);
    /* Asked once for each fighter, when it is first seen. */
    likeness (*identify)(void *game, const fighter *f);

    /* Sends what else there is to see of a fighter, such as a name over its head: all of it to a
     * client for whom it `is_new`, and after each step what has changed, once for all who watch. */
    void (*adorn)(void *game, const fighter *f, int32_t number, bool is_new, packet_stream *out);
    /* Changes an item in the viewer's own window, as by giving it a name and lore. What it points
     * to must last until the next call for that slot. */
    void (*dress_item)(void *game, const viewer *v, int slot, wire_item *item);
    void (*adjust_readings)(void *game, const viewer *v, self_readings *readings);
    /* Whether the client has the chunk that a block is in. Without this, it has them all. */
    bool (*holds_cell)(void *game, const viewer *v, cell at);
    /* Whether to keep an event from the viewer, as when the game shows it in its own way. */
    bool (*hides_event)(void *game, const viewer *v, const fray_event *event);
} scene_hooks;

typedef struct scene_plan {
    const scene_hooks *hooks;
    void *game;
    box bounds;          /* a client that says it is far outside them is fetched back */
    double sight_blocks; /* over the ground; INFINITY to see everything */
    int compression_threshold;
    uint64_t seed; /* for the pitch of sounds */
} scene_plan;

typedef struct scene {
    world world; /* only read. A game that swaps its content assigns this again */
    scene_plan plan;
    random_stream random;
    viewer *viewers;
    struct figure *figures; /* these two have one for each seat */
    struct figure_mark *marks;
    packet_stream news;     /* of the figures, framed once for all who see them */
    int32_t earlier_things; /* before the world was last reset */
    int ticks;
} scene;

/* False when out of memory. Close it either way, once its viewers have been dismissed. */
bool scene_open(scene *s, world w, scene_plan plan);
void scene_close(scene *s);

/* Makes `v` the client's view of the scene, with no fighter. It must not move until it is
 * dismissed. `owner` is for the hooks. False when out of memory, and then it was not admitted. */
bool scene_admit(scene *s, viewer *v, session *client, void *owner);

/* Takes from the client all the entities that it was shown. Accepts one who was not admitted, if
 * it is zeroed, or who has been dismissed. */
void scene_dismiss(viewer *v);

void scene_before_step(scene *s);
void scene_after_step(scene *s);

/* Shows at once the fighters that came, went or changed between steps. The next would, too. */
void scene_refresh(scene *s);

/* Before the world is reset: takes every entity away, puts the blocks back as they were built, and
 * leaves each viewer with no fighter. */
void scene_rewind(scene *s);

/* After a fighter has come back to life in its seat: a client that saw it die must spawn it anew.
 */
void scene_renew(scene *s, int seat);

/* Before a bot leaves or changes mode, which takes its blocks and cracks away with no event. */
void scene_see_off(scene *s, int seat);

/* NULL for an empty seat, and for FRAY_NOBODY. */
static inline const fighter *scene_fighter(const scene *s, int seat)
{
    const world_state *state = s->world.state;
    bool taken = seat >= 0 && seat < state->seats_used && state->fighters[seat].present;
    return taken ? &state->fighters[seat] : NULL;
}

/* Of the latest step. NULL past the last. */
static inline const fray_event *scene_event(const scene *s, size_t index)
{
    return index < s->world.log->count ? &s->world.log->events[index] : NULL;
}
