#include "server/realm/land.h"

#include <stdlib.h>

enum {
    LEAST_VIEW_CHUNKS = 2,
    MOST_VIEW_CHUNKS = 10,
    /* A client draws a chunk only once it has the next one out. */
    MARGIN_CHUNKS = MOST_VIEW_CHUNKS + 1,
    /* The player's own and those around it, which are never kept waiting. */
    URGENT_CHUNKS = 9,
    MOST_CHUNKS_PER_TICK = 12,
    MOST_BYTES_PER_TICK = 64 * 1024,
    MOST_MADE_PER_TICK = 8, /* for all players together */
};

static const terrain *blocks_of(const realm_game *game)
{
    return game_world(game)->terrain;
}

box land_bounds(const realm_game *game)
{
    cell min = blocks_of(game)->min;
    cell max = terrain_max(blocks_of(game));
    return (box){{min.x, min.y, min.z}, {max.x + 1, max.y + 1, max.z + 1}};
}

bool land_open(realm_game *game)
{
    land_close(game);
    cell min = blocks_of(game)->min;
    cell max = terrain_max(blocks_of(game));
    chunk_cache *cache = &game->land;
    cache->land_version = realm_land_version(game->realm);
    cache->first_x = chunk_of(min.x) - MARGIN_CHUNKS;
    cache->first_z = chunk_of(min.z) - MARGIN_CHUNKS;
    int across = chunk_of(max.x) + MARGIN_CHUNKS + 1 - cache->first_x;
    int along = chunk_of(max.z) + MARGIN_CHUNKS + 1 - cache->first_z;
    cache->chunks = calloc((size_t)across * (size_t)along, sizeof *cache->chunks);
    cache->across = cache->chunks ? across : 0;
    cache->along = cache->chunks ? along : 0;
    return cache->chunks != NULL;
}

void land_close(realm_game *game)
{
    for (int i = 0; i < game->land.across * game->land.along; i++)
        bytes_free(&game->land.chunks[i].bytes);
    free(game->land.chunks);
    game->land = (chunk_cache){0};
}

static int within(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

int land_view_distance(const session *client)
{
    return client->view_distance == 0
               ? MOST_VIEW_CHUNKS
               : within(client->view_distance, LEAST_VIEW_CHUNKS, MOST_VIEW_CHUNKS);
}

/* Past the wall at the land's edge, the sea is drawn on as it is in one corner. */
static uint16_t state_at(const void *game, wire_cell at)
{
    const terrain *blocks = blocks_of(game);
    cell min = blocks->min;
    cell max = terrain_max(blocks);
    if (at.x < min.x || at.x > max.x || at.z < min.z || at.z > max.z)
        return terrain_at(blocks, min.x + 1, at.y, min.z + 1)->state;
    return terrain_at(blocks, at.x, at.y, at.z)->state;
}

static int biome_at(const void *context, int x, int z)
{
    const realm_game *game = context;
    int id = wire_biome_id(realm_biome_at(game->realm, x, z));
    return id == NO_SUCH_ID ? BIOME_PLAINS : id;
}

static void make_chunk(realm_game *game, packet_stream *out, int x, int z)
{
    const terrain *blocks = blocks_of(game);
    wire_terrain land = {{INT32_MIN, blocks->min.y, INT32_MIN},
                         {INT32_MAX, terrain_max(blocks).y, INT32_MAX},
                         state_at,
                         game,
                         biome_at};
    send_chunk(out, &land, x, z);
    game->land.made_this_tick++;
}

static void send_one(visitor *v, int x, int z)
{
    chunk_cache *cache = &v->game->land;
    int east = x - cache->first_x;
    int south = z - cache->first_z;
    if (east < 0 || east >= cache->across || south < 0 || south >= cache->along) {
        make_chunk(v->game, v->out, x, z);
        return;
    }
    packet_stream *chunk = &cache->chunks[south * cache->across + east];
    if (chunk->bytes.length == 0 || chunk->bytes.failed) {
        bytes_free(&chunk->bytes);
        /* Copied, so as not to keep the room that it took before it was deflated. */
        packet_stream draft = {.compression_threshold = v->out->compression_threshold};
        make_chunk(v->game, &draft, x, z);
        chunk->compression_threshold = draft.compression_threshold;
        packet_stream_append(chunk, &draft);
        bytes_free(&draft.bytes);
    }
    packet_stream_append(v->out, chunk);
}

static int chunks_held_around(const chunk_view *view)
{
    int held = 0;
    for (int i = 0; i < URGENT_CHUNKS; i++)
        held += chunk_view_holds(view, view->centre_x + i % 3 - 1, view->centre_z + i / 3 - 1);
    return held;
}

void land_stream(visitor *v)
{
    int distance = land_view_distance(v->client);
    if (v->chunks.radius != distance + 1)
        send_view_distance(v->out, distance);
    chunk_view_follow(&v->chunks, v->out, visitor_fighter(v)->body.position, distance + 1);
    if (v->chunks.complete)
        return;
    int urgent = URGENT_CHUNKS - chunks_held_around(&v->chunks);
    size_t full = v->out->bytes.length + MOST_BYTES_PER_TICK;
    for (int sent = 0, x, z; sent < MOST_CHUNKS_PER_TICK; sent++) {
        bool can_spare =
            v->out->bytes.length < full && v->game->land.made_this_tick < MOST_MADE_PER_TICK;
        if ((sent >= urgent && !can_spare) || !chunk_view_next(&v->chunks, &x, &z))
            return;
        send_one(v, x, z);
    }
}

void land_resend(visitor *v)
{
    chunk_view_clear(&v->chunks, v->out);
    land_stream(v);
}
