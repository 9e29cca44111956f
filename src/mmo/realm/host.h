/* The realm, for a server: one shared world that never ends, made from a seed. Players join and
 * leave between ticks, and mobs come and go by themselves. Both are fighters, known by their seats.
 * Only creating and reloading allocate. */
#pragma once

#include "mmo/layer.h"

enum { MAX_REALM_PLAYERS = 400, MAX_REALM_DROPS = 2048 };

/* ---- Settings ---- */

typedef enum realm_file {
    REALM_COMBAT_FILE,
    REALM_LAND_FILE,
    REALM_MOBS_FILE,
    REALM_AREAS_FILE,
    REALM_SPAWNS_FILE,
    REALM_FILES,
} realm_file;

/* "combat.yml", "realm.yml", "mobs.yml", "areas.yml" and "spawns.yml". */
extern const char *const realm_file_names[REALM_FILES];

/* A commented file for a server to write on its first start. Release it with free(). */
char *realm_default_file(realm_file which);

typedef struct realm_settings realm_settings;

/* The content's own, with whichever of the five files are in `folder` laid over them. `folder` may
 * be NULL. The content must outlive them. */
realm_settings *realm_settings_load(const fray_content *content, const char *folder,
                                    fray_error *error);

/* The same from the files' texts, any of which may be NULL. */
realm_settings *realm_settings_parse(const fray_content *content,
                                     const char *const texts[REALM_FILES], fray_error *error);

/* About values that were clamped. NULL after the last. */
const fray_error *realm_settings_warning(const realm_settings *settings, size_t index);

/* Whether both describe the same island. */
bool realm_settings_share_land(const realm_settings *a, const realm_settings *b);

void realm_settings_free(realm_settings *settings);

/* ---- The realm ---- */

typedef struct realm realm;

/* This and realm_reload take the settings over, even when they fail. `seed` is for the dice: the
 * island has its own, in realm.yml. */
realm *realm_create(realm_settings *settings, uint64_t seed, fray_error *error);
void realm_free(realm *r);

/* Swaps in settings made from the same content. Mobs keep their kinds by name, and nobody is
 * healed. On failure nothing changes. Either way, events and names read before it are void. */
bool realm_reload(realm *r, realm_settings *settings, fray_error *error);

/* Rises when a reload has changed the blocks or the biomes. Clients then need the world again, and
 * their places in it. */
int realm_land_version(const realm *r);

void realm_step(realm *r);
uint64_t realm_hash(const realm *r);

/* For reading, and for the calls of mmo/ that take a world. `terrain` has the blocks, which players
 * cannot change; `around` the projectiles; and `log` the last step's events. world_find() is by id.
 */
const world *realm_world(const realm *r);

/* ---- Players ---- */

typedef struct realm_guest {
    const char *name;
    driver driver;
    uint32_t permissions;         /* mmo_permission bits */
    const mmo_progress *progress; /* NULL for a new player */
    const item_stack *slots;      /* SLOT_COUNT of them; NULL for the starter kit */
    const vec3 *at;               /* NULL, or a place with no room, for the camp */
    float health;                 /* 0 for full */
    const hunger *hunger;         /* NULL for fed */
} realm_guest;

/* Returns the seat, or FRAY_NOBODY once MAX_REALM_PLAYERS are in. */
int realm_join(realm *r, const realm_guest *guest);
void realm_leave(realm *r, int seat);

/* Queues a command for the next step. False if MAX_COMMANDS_PER_TICK are waiting. */
bool realm_submit(realm *r, int seat, const command *order);

/* Brings a dead player back in the camp, with all that it had. It makes no events. */
void realm_respawn(realm *r, int seat);

/* Moves a living player, for an operator or a test. It makes no events. */
void realm_move(realm *r, int seat, vec3 to);

/* Throws up to `count` from a slot onto the ground, for anyone to pick up. */
void realm_toss(realm *r, int seat, int slot, int count);

/* ---- Who and what is where ---- */

/* NULL for an empty seat. A dead mob lies for a second before its seat is freed. */
const fighter *realm_fighter(const realm *r, int seat);

typedef struct realm_mob {
    const char *kind;   /* its key in mobs.yml */
    const char *title;  /* "Bog Witch" */
    const char *entity; /* "witch": what a client draws */
    double scale;       /* at which to draw it */
    int level;
    bool baby, hostile, boss;
    bool angry; /* it is after someone */
} realm_mob;

/* False if the seat holds no mob. */
bool realm_mob_in(const realm *r, int seat, realm_mob *out);

/* The keys of mobs.yml, in turn. NULL past the last. */
const char *realm_kind_name(const realm *r, size_t index);

/* Stores up to `most` seats of the players and mobs, dead ones too, within so many blocks on the
 * flat, lowest first. Returns how many it stored. */
int realm_fighters_near(const realm *r, vec3 at, double blocks, int *seats, int most);

/* Puts a mob of a kind in mobs.yml at a place, for an operator or a test. Returns its seat, or
 * FRAY_NOBODY if there is no such kind or no room. */
int realm_summon(realm *r, const char *kind, int level, vec3 at);

typedef struct realm_drop {
    int id; /* from 1, and never used twice */
    item_stack stack;
    vec3 at;          /* on the ground, where it stays */
    fighter_id owner; /* who alone can pick it up for now; all zeros for anyone */
    int ready_tick, free_tick, end_tick;
} realm_drop;

/* Oldest first. */
const realm_drop *realm_drops(const realm *r, int *count);

typedef struct realm_place {
    const char *biome;        /* Minecraft's name for it: "plains" */
    const char *title;        /* of the area, or else of the biome: "Hearthstone Camp" */
    int level_min, level_max; /* of the mobs that spawn in the biome; 0 if none do */
    unsigned rules;           /* mmo_world_rule bits */
} realm_place;

/* Any point will do. The biome is the same for a whole column. */
realm_place realm_place_at(const realm *r, vec3 at);
const char *realm_biome_at(const realm *r, int x, int z);

vec3 realm_camp(const realm *r);

/* The middle of each landmark, in turn. False past the last. */
bool realm_landmark_at(const realm *r, size_t index, vec3 *at);

/* Where one would stand in a column, under any trees and roofs. */
vec3 realm_ground_at(const realm *r, int x, int z);

typedef struct realm_boss {
    int seat; /* FRAY_NOBODY while it is away */
    const char *title, *phase_title;
    int phase, phase_count; /* from 0 */
    bool fighting;
    int return_ticks; /* while it is away */
    vec3 arena;       /* the middle of the floor */
    double arena_blocks;
    int slam_ticks; /* until a slam lands within `slam_blocks` of it; 0 if none is coming */
    double slam_blocks;
} realm_boss;

realm_boss realm_boss_status(const realm *r);

/* ---- News ---- */

/* What the last step did beyond the fighting, which is in the world's log. A boss's moves are
 * there too, as techniques: "wind-up", "slam", "leap", "summon", "volley" and "phase". */
typedef enum realm_news_kind {
    REALM_PICKUP,      /* `seat` took `stack` from `drop`, which is gone unless some is left */
    REALM_RESUPPLY,    /* the camp mended or made up what `seat` carries */
    REALM_BOSS_RISES,  /* `seat` is the boss, in these four */
    REALM_BOSS_PHASE,  /* `words` is its cry */
    REALM_BOSS_RESETS, /* nobody is left in the arena, so it has healed */
    REALM_BOSS_FALLS,
} realm_news_kind;

typedef struct realm_news {
    realm_news_kind kind;
    int seat;
    int drop;
    item_stack stack;
    const char *words;
} realm_news;

const realm_news *realm_last_news(const realm *r, int *count);
