/* The cells that a blast's rays step on, as generated tables. They are the same wherever the blast
 * is, and each octant's are a mirror image of the first's. An octant's rays are sorted from the
 * flattest to the steepest, in packets; the last ray is repeated to fill the last packet. */
#pragma once

#include <stdint.h>

enum {
    OCTANTS = 8,
    PACKET_RAYS = 8,
    OCTANT_PACKETS = 22,
    PATH_STEPS = 46, /* the most that a ray of MAX_BLAST_POWER takes */
};

/* An octant's number has a bit for each axis along which its rays run backward. */
enum { OCTANT_WEST = 1, OCTANT_DOWN = 2, OCTANT_NORTH = 4 };

/* After each step, how many cells each ray is from its first: x + 32 z + 1024 y. For a ray that
 * starts on a floor and goes down, the first cell is the one below. */
typedef uint16_t packet_paths[PATH_STEPS][PACKET_RAYS];

/* For blast_ray_strength. */
extern const uint16_t blast_ray_numbers[OCTANTS][OCTANT_PACKETS][PACKET_RAYS];

/* From a cell's middle, and from its floor. */
extern const packet_paths blast_paths[2][OCTANT_PACKETS];
