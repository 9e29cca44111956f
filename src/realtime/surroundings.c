#include "realtime/surroundings.h"

#include <string.h>

void surroundings_reset(surroundings *around, const terrain *shared, int seats)
{
    memset(around, 0, offsetof(surroundings, updates));
    around->entity_capacity = entity_capacity_for(seats);
    around->view = *shared;
    around->changes.tile_count = around->changes.brick_count = 0;
}

void surroundings_copy(surroundings *to, const surroundings *from)
{
    memcpy(to, from, offsetof(surroundings, updates));
    memcpy(to->entities, from->entities, (size_t)from->entity_count * sizeof(entity));
    memcpy(to->updates, from->updates, (size_t)from->update_count * sizeof(block_update));
    memcpy(to->loans, from->loans, (size_t)from->loan_count * sizeof(loan));
    changes_copy(&to->changes, &to->view, &from->changes);
}

static const state_field entity_state[] = {
    STATE_RECORD(entity, position, vec3_state),
    STATE_RECORD(entity, velocity, vec3_state),
    STATE_VALUE(entity, kind),
    STATE_VALUE(entity, id),
    STATE_VALUE(entity, age_ticks),
    STATE_RECORD(entity, owner, fighter_id_state),
    STATE_RECORD(entity, item, stack_state),
    STATE_VALUES(entity, pierced),
    STATE_VALUE(entity, pierced_count),
    STATE_VALUE(entity, draw),
    STATE_VALUE(entity, critical),
    STATE_VALUE(entity, left_owner),
    {0},
};

static const state_field update_state[] = {
    STATE_RECORD(block_update, at, cell_state),
    STATE_VALUE(block_update, due_tick),
    {0},
};

static const state_field loan_state[] = {
    STATE_RECORD(loan, at, cell_state),
    STATE_VALUE(loan, due_tick),
    STATE_VALUE(loan, seat),
    STATE_VALUE(loan, block),
    {0},
};

/* A sum, so that the order in which bricks were claimed plays no part. */
static void add_change(void *sum, cell at, const block_kind *kind, block_mark mark)
{
    *(uint64_t *)sum += hash_state((uint64_t)mark << 16 | kind->state, cell_state, &at);
}

uint64_t surroundings_hash(uint64_t hash, const surroundings *around)
{
    for (int i = 0; i < around->entity_count; i++)
        hash = hash_state(hash, entity_state, &around->entities[i]);
    for (int i = 0; i < around->update_count; i++)
        hash = hash_state(hash, update_state, &around->updates[i]);
    for (int i = 0; i < around->loan_count; i++)
        hash = hash_state(hash, loan_state, &around->loans[i]);
    uint64_t blocks = 0;
    terrain_each_change(&around->view, add_change, &blocks);
    return hash_word(hash_word(hash, blocks), (uint64_t)around->last_entity_id);
}
