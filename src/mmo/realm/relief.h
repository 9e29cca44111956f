/* The shape of the ground: which biome each column is in, how high it is, and where landmarks and
 * roads have levelled it. */
#pragma once

#include "mmo/realm/land.h"

/* Fills in the land's plots and distances. From every column one can walk or swim back to the
 * start, climbing one block at a time. Returns false when memory runs out. */
bool relief_shape(const land_plan *plan, land *l);
