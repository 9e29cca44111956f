/* The inside of a realm, shared by the files that implement host.h. */
#pragma once

#include "mmo/realm/host.h"
#include "mmo/realm/land.h"
#include "mmo/realm/mobs.h"
#include "mmo/realm/plan.h"

enum { PLAYER_TEAM, MOB_TEAM };

enum {
    MAX_REALM_WARNINGS = 32,
    MAX_REALM_NEWS = MAX_REALM_DROPS + MAX_REALM_PLAYERS + 8,
    PATCH_BLOCKS = 16,
    PATCHES_ACROSS = 2 * MAX_LAND_RADIUS / PATCH_BLOCKS,
    DENS_ACROSS = 2 * MAX_LAND_RADIUS / DEN_BLOCKS,
    ROUND_TICKS = 20, /* what need not be done every tick is spread over so many */
};

struct realm_settings {
    region memory;
    const fray_content *source;
    const mmo_settings *combat;
    realm_plan plan;
    size_t warning_count;
    fray_error warnings[MAX_REALM_WARNINGS];
};

/* Each square of DEN_BLOCKS may be home to one mob. Whether it is, and where in it, follows from
 * the seed and the rules of the moment, so a reload has nothing to work out afresh. */
typedef struct den {
    fighter_id occupant;
    int ready_tick;
} den;

/* What the realm keeps for a seat. */
typedef struct tenure {
    int den;        /* one more than its number; 0 for none */
    int leave_tick; /* of a dead mob; before which a living one is not sent away */
    bool fought_boss;
} tenure;

typedef struct lair_state {
    fighter_id boss;
    int return_tick;
    int phase; /* the last that was announced, or -1 out of a fight */
} lair_state;

/* All but the world, the layer and the herd. It is flat. */
typedef struct realm_state {
    random_stream random;
    lair_state lair;
    int player_count, corpse_count, drop_count, last_drop_id, news_count;
    uint16_t players[MAX_REALM_PLAYERS];
    uint16_t corpses[MAX_SEATS];
    int sleep_ticks[PATCHES_ACROSS * PATCHES_ACROSS]; /* when each patch falls asleep */
    den dens[DENS_ACROSS * DENS_ACROSS];
    tenure tenures[MAX_SEATS];
    realm_drop drops[MAX_REALM_DROPS];
    realm_news news[MAX_REALM_NEWS];
} realm_state;

struct realm {
    region memory;
    mmo_content content; /* which no reload changes, so that items keep their numbers */
    realm_settings *settings;
    const realm_plan *plan;
    land land;
    int land_version;

    world_setup setup;
    event_log log;
    world world;
    herd herd;
    realm_state state;
};

static inline int realm_now(const realm *r)
{
    return r->log.tick;
}

static inline bool is_its_turn(const realm *r, int number, int period_ticks)
{
    return number % period_ticks == realm_now(r) % period_ticks;
}

static inline fighter *seated_in(const realm *r, int seat)
{
    return &r->world.state->fighters[seat];
}

static inline void add_news(realm *r, realm_news news)
{
    r->state.news[r->state.news_count++] = news;
}

/* players.c */
void players_tick(realm *r);
void put_on_new_land(realm *r, fighter *player);

/* dens.c */
void dens_wake_around(realm *r, vec3 at);
void dens_tick(realm *r);
fighter *realm_admit_mob(realm *r, const mob_order *order);
void realm_dismiss_mob(realm *r, fighter *mob);
void realm_note_death(realm *r, const fighter *mob);

/* drops.c */
void drop_loot(realm *r, const fighter *mob, const fighter *owner, int claim_ticks);
void drops_tick(realm *r);

/* lair.c */
void lair_tick(realm *r);
void lair_note_event(realm *r, const fray_event *event);
