/* The floating island on which a board lies: its bare floor, a rim, and the biome's country. */
#pragma once

#include "server/tactics/tabletop.h"

/* In chunks. */
int island_view_distance(void);

/* The block of a bare floor at a tile. */
block_state island_floor(const biome_look *land, tile at);

/* Sends every chunk, and the time of day. False if memory runs out. */
bool island_send(packet_stream *out, const biome_look *land, const board *ground, uint64_t seed);
