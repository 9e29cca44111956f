#include "server/practice/stage.h"

static const double near_blocks = 512;

static uint16_t state_at(const void *blocks, wire_cell at)
{
    return terrain_at(blocks, at.x, at.y, at.z)->state;
}

wire_cell wire_cell_of(cell at)
{
    return (wire_cell){at.x, at.y, at.z};
}

wire_cell cell_holding(vec3 point)
{
    return wire_cell_of(cell_at(point));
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

bool stage_is_near(const wire_terrain *stage, vec3 point)
{
    box bounds = {{stage->min.x, CHUNK_MIN_Y, stage->min.z},
                  {stage->max.x, stage->max.y, stage->max.z}};
    return box_distance(bounds, point) <= near_blocks;
}
