/* realm.yml, areas.yml and spawns.yml, read and checked. The files in data/mmo/ say what each key
 * means. */
#pragma once

#include "mmo/areas.h"
#include "mmo/content.h"
#include "mmo/realm/land_plan.h"

enum { MAX_AREAS = 128, DEN_BLOCKS = 4 };

typedef struct camp_plan {
    double blocks;
    double heal_share; /* each second */
    bool mends, resupplies;
    kit kit;
} camp_plan;

typedef struct spawn_rule {
    const node *written_in;
    int biome, area; /* one of them is -1 */
    level_range levels;
    double density; /* mobs to a chunk */
    odds mobs;
} spawn_rule;

typedef struct lair_plan {
    int kind; /* -1 for a realm with no boss */
    int landmark, level;
    double blocks;
    int return_ticks;
} lair_plan;

typedef struct spawn_plan {
    int wake_blocks, sleep_ticks, respawn_ticks;
    double clear_blocks, leash_blocks;
    LIST_OF(spawn_rule) rules;
    lair_plan lair;
    const spawn_rule *of_biome[MAX_BIOMES + 1]; /* NULL where nothing spawns */
} spawn_plan;

typedef struct realm_plan {
    const char *name;
    land_plan land;
    camp_plan camp;
    int drop_ticks, claim_ticks;
    mmo_areas areas;
    spawn_plan spawns;
    bestiary kinds;
} realm_plan;

bool realm_plan_read(reader *r, const mmo_content *content, realm_plan *out);
