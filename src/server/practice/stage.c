#include "server/practice/stage.h"

#include "server/practice/practice.h"

static const double near_blocks = 512;

static uint16_t state_at(const void *blocks, wire_cell at)
{
    return terrain_at(blocks, at.x, at.y, at.z)->state;
}

wire_cell cell_holding(vec3 point)
{
    return (wire_cell){floor_to_int(point.x), floor_to_int(point.y), floor_to_int(point.z)};
}

static void take_in(box *bounds, vec3 point)
{
    vec3 min = bounds->min;
    vec3 max = bounds->max;
    bounds->min = (vec3){lesser(min.x, point.x), lesser(min.y, point.y), lesser(min.z, point.z)};
    bounds->max = (vec3){greater(max.x, point.x), greater(max.y, point.y), greater(max.z, point.z)};
}

wire_terrain stage_of(const pvp_setup *setup)
{
    vec3 first = start_position(&setup->world, &setup->stage, 0, PRACTICE_SEATS);
    box bounds = {first, first};
    for (int spawn = 1; spawn < PRACTICE_SEATS; spawn++)
        take_in(&bounds, start_position(&setup->world, &setup->stage, spawn, PRACTICE_SEATS));

    if (setup->stage.ground != AIR_STATE) {
        bounds = box_grown(bounds, (vec3){OPEN_GROUND_BLOCKS, 0, OPEN_GROUND_BLOCKS});
        bounds.min.y = WORLD_MIN_Y;
        bounds.max.y = greater(bounds.max.y, 0);
    }
    const terrain *blocks = &setup->world.terrain;
    if (blocks->size.x > 0) {
        vec3 corner = {blocks->min.x, blocks->min.y, blocks->min.z};
        vec3 diagonal = {blocks->size.x - 1, blocks->size.y - 1, blocks->size.z - 1};
        take_in(&bounds, corner);
        take_in(&bounds, vec3_add(corner, diagonal));
    }
    return (wire_terrain){cell_holding(bounds.min), cell_holding(bounds.max), state_at, blocks};
}

bool stage_is_near(const wire_terrain *stage, vec3 point)
{
    box bounds = {{stage->min.x, CHUNK_MIN_Y, stage->min.z},
                  {stage->max.x, stage->max.y, stage->max.z}};
    return box_distance(bounds, point) <= near_blocks;
}
