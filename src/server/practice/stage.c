#include "server/practice/stage.h"

static uint16_t state_at(const void *blocks, wire_cell at)
{
    return terrain_at(blocks, at.x, at.y, at.z)->state;
}

wire_terrain stage_of(const pvp_setup *setup)
{
    const terrain *blocks = &setup->world.terrain;
    cell min = blocks->min;
    cell max = terrain_max(blocks);
    if (setup->stage.ground != AIR)
        min.y = WORLD_MIN_Y;
    return (wire_terrain){wire_cell_of(min), wire_cell_of(max), state_at, blocks, NULL};
}

box stage_bounds(const wire_terrain *stage)
{
    return (box){{stage->min.x, CHUNK_MIN_Y, stage->min.z},
                 {stage->max.x, stage->max.y, stage->max.z}};
}
