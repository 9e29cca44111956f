/* All of a match's state but its fighters: entities, changed blocks, and what is due to happen to
 * them. The pools are large, and a reset, a copy and the hash touch only the part in use. */
#pragma once

#include "realtime/block_changes.h"
#include "realtime/fighter.h"

enum {
    MAX_ENTITIES = 128, /* or one for two seats; then throwing, shooting and crystals are refused */
    MAX_PIERCED = 8,    /* then an arrow stops */
    MAX_BLOCK_UPDATES = 1024,          /* then a fluid stays as it is, and a fire does not go out */
    MAX_LOANS = 64,                    /* then the oldest is taken back early */
    MAX_BLOCK_CHANGES_PER_TICK = 4096, /* then blocks stay as they are until the next tick */
};

typedef struct entity {
    vec3 position; /* the middle of the bottom of its box */
    vec3 velocity;
    entity_kind kind;
    int id;
    int age_ticks;
    fighter_id owner;
    float draw;      /* of an arrow's bow, from 0 to 1; kept only where hooks will read it */
    item_stack item; /* that was thrown, or the bow that shot it */
    uint16_t pierced[MAX_PIERCED]; /* the seats that an arrow has passed through */
    uint8_t pierced_count;
    bool critical;
    bool left_owner; /* until then, it cannot hit its owner */
    bool gone;       /* and about to be dropped from the pool: skip it */
} entity;

/* A fluid's next step, or the end of a fire. */
typedef struct block_update {
    cell at;
    int due_tick;
} block_update;

/* A block that a bot has put down, and that the house will take back. */
typedef struct loan {
    cell at;
    int due_tick;
    int seat;
    block_state block;
} loan;

typedef struct surroundings {
    /* The shared terrain, seen through `changes`. It alone holds pointers, and is not state: a
     * reset or a copy makes it afresh. */
    terrain view;
    int changes_this_tick;

    int last_entity_id;
    int entity_capacity;
    int crystal_count, pearl_count; /* among the entities. They only save searches: not hashed */
    int quiet_until_tick;           /* no update is due before it, or cancelled. Likewise */
    int entity_count, update_count, loan_count;
    block_update updates[MAX_BLOCK_UPDATES]; /* oldest first, as are loans and entities */
    loan loans[MAX_LOANS];
    block_changes changes;
    entity entities[];
} surroundings;

static inline int entity_capacity_for(int seats)
{
    return seats / 2 > MAX_ENTITIES ? seats / 2 : MAX_ENTITIES;
}

static inline size_t surroundings_bytes(int seats)
{
    return sizeof(surroundings) + (size_t)entity_capacity_for(seats) * sizeof(entity);
}

void surroundings_reset(surroundings *around, const terrain *shared, int seats);
void surroundings_copy(surroundings *to, const surroundings *from);
uint64_t surroundings_hash(uint64_t hash, const surroundings *around);
