/* The part of the engine's terrain that clients are sent. */
#pragma once

#include "pvp/setup.h"
#include "server/scene/places.h"
#include "wire/chunk.h"

/* Holds every block that the arena places, and the ground under them. It points into `setup`. */
wire_terrain stage_of(const pvp_setup *setup);

box stage_bounds(const wire_terrain *stage);
