/* Blocks as the client takes them: 16-by-16 columns with palettes, heightmaps and light. */
#pragma once

#include "wire/frame.h"

/* The overworld's extent. */
enum {
    CHUNK_MIN_Y = -64,
    CHUNK_HEIGHT = 384,
    CHUNK_WIDTH = 16,
    AIR_STATE = 0,
    MAX_VIEW_DISTANCE = 32,
};

/* A world to send. Outside the box from `min` to `max`, inclusive, it is air. */
typedef struct wire_terrain {
    wire_cell min, max;
    uint16_t (*state_at)(const void *context, wire_cell cell); /* asked only inside the box */
    const void *context;
    /* NULL for plains. Asked once for each 4 x 4 columns, inside the box or out. */
    int (*biome_at)(const void *context, int x, int z);
} wire_terrain;

/* The chunk that holds a coordinate. */
int chunk_of(int block);

/* The client keeps only the chunks around this one. */
void send_view_centre(packet_stream *stream, int chunk_x, int chunk_z);
void send_view_distance(packet_stream *stream, int chunks);
void send_chunk_removal(packet_stream *stream, int chunk_x, int chunk_z);

/* One column, in full daylight from top to bottom. */
void send_chunk(packet_stream *stream, const wire_terrain *terrain, int chunk_x, int chunk_z);

/* The view distance, in chunks, at which the client keeps all that send_terrain sends. */
int terrain_view_distance(const wire_terrain *terrain);

/* The centre of view and every column, with a ring of empty ones: the client does not draw a
 * column until it has its neighbours. */
void send_terrain(packet_stream *stream, const wire_terrain *terrain);
