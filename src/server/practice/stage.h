/* The part of the engine's terrain that clients are sent. */
#pragma once

#include "pvp/setup.h"
#include "wire/chunk.h"

/* Holds every block that the arena places, and the ground under them. It points into `setup`. */
wire_terrain stage_of(const pvp_setup *setup);

/* Whether a player could get there by walking off the stage and falling until they die. */
bool stage_is_near(const wire_terrain *stage, vec3 point);

wire_cell wire_cell_of(cell at);
wire_cell cell_holding(vec3 point);
