/* The cells that a blast's rays step on, as generated tables. They are the same wherever the blast
 * is, and each octant's are a mirror image of the first's. An octant's rays are sorted from the
 * flattest to the steepest, in packets; the last ray is repeated to fill the last packet. */
#pragma once

#include <stdint.h>

enum {
    QUARTERS = 4, /* of a hemisphere: south-east, south-west, north-east and north-west */
    PACKET_RAYS = 8,
    OCTANT_PACKETS = 22,
    PATH_STEPS = 46,  /* the most that a ray of MAX_BLAST_POWER takes */
    OCTANT_SIDE = 15, /* in cells, which those steps do not leave */
};

/* After each step, how many cells each ray is from its first: x + 15 z + 225 y. For a ray that
 * starts on a floor and goes down, the first cell is the one below. */
typedef uint16_t packet_paths[PATH_STEPS][PACKET_RAYS];

/* For blast_ray_strength: each ray's mirror images. Upward, and downward. */
typedef uint16_t packet_numbers[PACKET_RAYS][QUARTERS];
extern const packet_numbers blast_ray_numbers[2][OCTANT_PACKETS];

/* From a cell's middle, and from its floor. */
extern const packet_paths blast_paths[2][OCTANT_PACKETS];
