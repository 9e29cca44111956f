/* The MMO rules as a layer on a real-time world: their flat state, which has a record beside each
 * fighter, and what a host does to it between ticks. */
#pragma once

#include "mmo/content.h"
#include "realtime/world.h"

/* What the rules need to know of a point in the world. */
typedef struct mmo_place {
    int biome;      /* an index into mmo_biome_names */
    unsigned rules; /* mmo_world_rule bits */
} mmo_place;

typedef struct mmo_map {
    const char *world_name; /* for combat.xp.multipliers.world */
    mmo_place (*place_at)(const void *land, vec3 at);
    const void *land;
} mmo_map;

/* Ground is explored in square patches. The record of them repeats every 1,024 blocks. */
enum { MMO_PATCH_BLOCKS = 16, MMO_PATCHES_ACROSS = 64 };

/* All that a player keeps from one visit to the next, but items. Levels follow from it. */
typedef struct mmo_progress {
    int64_t xp;
    double skill_xp[MMO_SKILLS];
    uint64_t explored[MMO_PATCHES_ACROSS]; /* a row for each z, and in it a bit for each x */
} mmo_progress;

/* Who a fighter is. All zeros but for `entity` is a plain adult, or a new player. */
typedef struct mmo_character {
    int entity; /* an index into mmo_entity_names; MMO_ENTITY_PLAYER for a player */
    bool baby;
    int level;            /* of a mob; a player's follows from its XP */
    uint32_t permissions; /* mmo_permission bits, which a host may change between ticks */
    uint32_t fixed;       /* a bit for each stat that is set outright */
    double fixed_stats[MMO_STATS];
    mmo_progress progress;
} mmo_character;

typedef struct mmo_affliction {
    int stacks; /* 0 when there is none */
    int end_tick;
    int pulse_tick;
    fighter_id source;
} mmo_affliction;

/* A profile, with the traits that hits look up by number. */
typedef struct mmo_profile {
    mmo_resolved_stat stats[MMO_STATS];
    mmo_damage_type type;
    mmo_identity identity;
} mmo_profile;

/* What a cached profile was made from, of the things that change without the layer's knowing. */
enum { MMO_OUTFIT_PIECES = 5 }; /* the weapon, and the four that are worn */

typedef struct mmo_outfit {
    item_id items[MMO_OUTFIT_PIECES];
    item_id shield; /* unless it is disabled */
    uint8_t enchantments[MMO_OUTFIT_PIECES][ENCHANT_COUNT];
    uint8_t effect_levels[EFFECT_COUNT];
} mmo_outfit;

typedef struct mmo_seat {
    mmo_affliction statuses[MMO_STATUSES];
    int ready_ticks[MMO_ABILITIES];  /* when each cooldown ends */
    int lapse_ticks[MMO_ABILITIES];  /* when a primed strike or a guard runs out; 0 for none */
    int combo_end_ticks[MMO_COMBOS]; /* before which each can be completed */
    int tap_end_tick;                /* before which a press of sneak is the second of two */
    int biome;                       /* where it was seated, which sets a mob's difficulty */
    int level, skill_levels[MMO_SKILLS];
    mmo_character who;

    /* The cache is no part of the hash. */
    bool cached;
    mmo_outfit cached_outfit;
    mmo_profile cached_profile;
} mmo_seat;

typedef struct mmo_layer {
    /* These are the host's, and not state. It keeps what they point to alive. */
    const mmo_settings *settings;
    mmo_map map;
    bool explains; /* hits report their steps: combat.debug, until the host says otherwise */

    uint64_t needs_tick[MAX_SEATS / 64]; /* a bit for each player, and each who has a status */
    mmo_seat seats[];
} mmo_layer;

static inline size_t mmo_layer_bytes(int seats)
{
    return sizeof(mmo_layer) + (size_t)seats * sizeof(mmo_seat);
}

/* Lays the rules over a view of a world whose content is an mmo_content. From then on world_tick
 * runs them. `bytes` is the layer's memory. */
void mmo_attach(world *w, void *bytes);

/* After world_reset. */
void mmo_reset(const world *w, const mmo_settings *settings, mmo_map map);

/* After the fighters have been copied. */
void mmo_copy(const world *to, const world *from);

/* Of the world and the layer together. */
uint64_t mmo_hash(const world *w);

/* Call it for each fighter that joins, once it is in its place and dressed. It starts at full
 * health. A leaver needs no call. */
void mmo_enter(const world *w, fighter *f, const mmo_character *who);

/* Gives a dead player full health and no statuses. Its progress and cooldowns stay. */
void mmo_revive(const world *w, fighter *f);

/* Swaps the settings and the map. Levels and maximum health are worked out afresh, and nobody is
 * healed. It makes no events. */
void mmo_reload(const world *w, const mmo_settings *settings, mmo_map map);

static inline mmo_layer *mmo_layer_of(const world *w)
{
    return w->layer;
}

static inline const mmo_settings *mmo_settings_of(const world *w)
{
    return mmo_layer_of(w)->settings;
}

static inline mmo_seat *mmo_seat_of(const world *w, const fighter *f)
{
    return &mmo_layer_of(w)->seats[f->id.seat];
}

static inline void mmo_set_needs_tick(const world *w, const fighter *f, bool needs)
{
    uint64_t *word = &mmo_layer_of(w)->needs_tick[f->id.seat / 64];
    *word = (*word & ~(UINT64_C(1) << f->id.seat % 64)) | (uint64_t)needs << f->id.seat % 64;
}

static inline bool mmo_is_player(const world *w, const fighter *f)
{
    return mmo_seat_of(w, f)->who.entity == MMO_ENTITY_PLAYER;
}

static inline mmo_place mmo_place_of(const world *w, const fighter *f)
{
    const mmo_map *map = &mmo_layer_of(w)->map;
    return map->place_at(map->land, f->body.position);
}

static inline void mmo_report(const world *w, const fighter *source, const fighter *target,
                              fray_mmo_event news)
{
    world_report(w, FRAY_EVENT_MMO, source, target)->mmo = news;
}
