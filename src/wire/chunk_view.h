/* The square of chunks that a client holds around a player who moves. */
#pragma once

#include "wire/chunk.h"

enum {
    CHUNK_VIEW_MAX_RADIUS = 15,
    CHUNK_VIEW_SIDE = 2 * (CHUNK_VIEW_MAX_RADIUS + 1) + 1,
};

/* Zero it to start. A chunk is kept until it is two past the radius, so that
 * pacing over a border sends nothing. */
typedef struct chunk_view {
    int radius;
    bool complete;
    int centre_x, centre_z;
    bool held[CHUNK_VIEW_SIDE][CHUNK_VIEW_SIDE]; /* by coordinates that wrap */
} chunk_view;

/* Tells the client of a new centre, and has it drop what is now too far. `radius` is from 1. */
void chunk_view_follow(chunk_view *view, packet_stream *stream, fray_vec3 player, int radius);

/* Has the client drop them all. */
void chunk_view_clear(chunk_view *view, packet_stream *stream);

/* The nearest chunk that the client lacks, which the caller must now send. False if none. */
bool chunk_view_next(chunk_view *view, int *chunk_x, int *chunk_z);

bool chunk_view_holds(const chunk_view *view, int chunk_x, int chunk_z);
