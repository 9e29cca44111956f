/* The engine's places in the client's terms. */
#pragma once

#include "realtime/fighter.h"
#include "realtime/terrain.h"
#include "wire/types.h"

static inline wire_cell wire_cell_of(cell at)
{
    return (wire_cell){at.x, at.y, at.z};
}

static inline wire_cell cell_holding(vec3 point)
{
    return wire_cell_of(cell_at(point));
}

static inline wire_place place_of_body(const body *of)
{
    return (wire_place){of->position, of->yaw, of->pitch, of->on_ground};
}
