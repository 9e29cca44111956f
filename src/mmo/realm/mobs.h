/* Mobs: fighters with a creature's build, and minds that press a player's keys. The realm and
 * offline scenarios both run them through these calls, in a world with the MMO layer attached. */
#pragma once

#include "mmo/layer.h"
#include "mmo/realm/bestiary.h"
#include "mmo/realm/paths.h"

typedef enum mob_mood {
    MOOD_ASLEEP, /* the seat has no mob, or one that only a script moves */
    MOOD_IDLE,
    MOOD_WANDERING,
    MOOD_FIGHTING,
    MOOD_FLEEING,
    MOOD_RETURNING, /* it has given up, and heals on its way home */
} mob_mood;

typedef struct boss_mind {
    int phase, moves_made;
    int next_move_tick;
    int slam_tick; /* 0 when none is coming */
    bool leaping;
} boss_mind;

typedef struct mob_mind {
    mob_mood mood;
    int kind;      /* in the bestiary */
    int wake_tick; /* before which an idle mob has nothing to decide */
    fighter_id foe;
    fighter_id master; /* who summoned it */
    random_stream random;

    vec3 home;
    double leash_blocks; /* 0 for a mob with no home, which seeks out any foe at any distance */
    int give_up_tick;    /* of whatever it is doing */
    int think_tick, path_tick, attack_tick, sidestep_end_tick, turn_tick;
    bool sees_foe, goes_straight;
    vec3 goal;
    mob_path path;
    boss_mind boss;
} mob_mind;

/* Flat, and outside the world's hash, as bots' minds are. */
typedef struct herd_state {
    int count, most;                 /* of the mobs that mob_join has seated */
    uint64_t bosses[MAX_SEATS / 64]; /* their seats, as bits */
    mob_mind minds[];
} herd_state;

static inline size_t herd_bytes(int seats)
{
    return sizeof(herd_state) + (size_t)seats * sizeof(mob_mind);
}

/* Pointers, made afresh as a world's are. */
typedef struct herd {
    const world *world;
    bestiary kinds;
    herd_state *state;
} herd;

/* With no mobs, and room for mob_join to seat `most`. */
void herd_reset(const herd *h, int most);

/* Gives a fighter the kind's body, and its gear unless it `has_gear`. Place it afterwards. */
void mob_dress(const realtime_content *content, const mob_kind *kind, bool baby, bool has_gear,
               fighter *f);

build mob_build_of(const mob_kind *kind, bool baby);

/* Every seat that is taken needs one of these two. */
void mob_wake(const herd *h, const fighter *f, int kind, double leash_blocks);
void mob_put_to_sleep(const herd *h, const fighter *f);

typedef struct mob_order {
    int kind, level, team;
    bool baby;
    vec3 at;
    double leash_blocks;
} mob_order;

/* Dresses, seats and wakes a new mob. NULL if there is no seat for it, or no room at that place. */
fighter *mob_join(const herd *h, const mob_order *order);
void mob_leave(const herd *h, fighter *mob);

/* Queues every mob's commands. Call it before world_tick. */
void mobs_decide(const herd *h);

/* Call it after world_tick: bosses' phases and moves are rules, and not keys. */
void bosses_act(const herd *h);

/* Lets the hostile mobs that can see a fighter turn on it. Mobs with a home do not look for
 * themselves, so that the cost follows the players and not the mobs. */
void mobs_notice(const herd *h, const fighter *intruder);

void mob_provoke(const herd *h, const fighter *mob, const fighter *foe);

/* Whether a mob would fight it: alive, of another team, and not where mobs may not. */
bool mob_may_fight(const herd *h, const fighter *mob, const fighter *foe);

static inline mob_mind *mind_of_mob(const herd *h, const fighter *f)
{
    return &h->state->minds[f->id.seat];
}

static inline const mob_kind *kind_of_mob(const herd *h, const fighter *f)
{
    return &h->kinds.items[mind_of_mob(h, f)->kind];
}
