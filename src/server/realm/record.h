/* What is stored of a player in the realm, to JSON and back. Items go by their names. */
#pragma once

#include <jansson.h>

#include "mmo/layer.h"

enum { REALM_RECORD_VERSION = 1 };

/* The skills' levels, and then the combat level. */
enum { COMBAT_LEVEL = MMO_SKILLS, LEVEL_KINDS };

typedef struct realm_levels {
    int of[LEVEL_KINDS];
} realm_levels;

/* "strength", and so on to "combat". */
const char *level_kind_name(int kind);

typedef struct realm_record {
    mmo_progress progress;
    item_stack slots[SLOT_COUNT];
    realm_levels shown; /* to the player; 0 where the record does not say */
    float health;       /* 0 for one who left dead, of whom the next two say nothing */
    vec3 at;
    hunger hunger;
    /* Items that the content no longer knows, or that had no room, just as they were written. They
     * are tried again at each reading. May be NULL. */
    json_t *set_aside;
} realm_record;

/* NULL when memory runs out. */
json_t *realm_record_write(const realm_record *record, const realtime_content *content);

/* Refuses a later version, and whatever else it could not write back whole. */
bool realm_record_read(realm_record *record, const json_t *document,
                       const realtime_content *content, fray_error *error);

void realm_record_free(realm_record *record);
