#include "wire/chunk.h"

#include <string.h>

#include "wire/generated/ids.h"
#include "wire/writer.h"

enum {
    COLUMN_COUNT = CHUNK_WIDTH * CHUNK_WIDTH,
    SECTION_HEIGHT = 16,
    SECTION_BLOCKS = COLUMN_COUNT * SECTION_HEIGHT,
    SECTION_COUNT = CHUNK_HEIGHT / SECTION_HEIGHT,
    LIGHT_SECTION_COUNT = SECTION_COUNT + 2, /* one more below the world, and one above */
    LIGHT_SECTION_BYTES = SECTION_BLOCKS / 2,
    BIOME_WIDTH = 4,
    SECTION_BIOMES = 64,
    PALETTE_MAX_BITS = 8,
    PALETTE_CAPACITY = 1 << PALETTE_MAX_BITS,
    HEIGHT_BITS = 9,
    HEIGHTMAP_WORLD_SURFACE = 1,
    HEIGHTMAP_MOTION_BLOCKING = 4,
};

static uint16_t terrain_state(const wire_terrain *terrain, wire_cell cell)
{
    bool inside = cell.x >= terrain->min.x && cell.x <= terrain->max.x &&
                  cell.y >= terrain->min.y && cell.y <= terrain->max.y &&
                  cell.z >= terrain->min.z && cell.z <= terrain->max.z;
    return inside ? terrain->state_at(terrain->context, cell) : AIR_STATE;
}

static int packed_words(int count, int bits)
{
    int per_word = 64 / bits;
    return (count + per_word - 1) / per_word;
}

/* Low bits first, and no value straddles two words. */
static void put_packed(byte_buffer *out, const uint16_t *values, int count, int bits)
{
    int per_word = 64 / bits;
    for (int first = 0; first < count; first += per_word) {
        uint64_t word = 0;
        for (int i = 0; i < per_word && first + i < count; i++)
            word |= (uint64_t)values[first + i] << i * bits;
        put_u64(out, word);
    }
}

static void put_uniform_container(byte_buffer *out, int value)
{
    put_u8(out, 0);
    put_varint(out, value);
}

typedef struct palette {
    uint16_t states[PALETTE_CAPACITY];
    int count;
    uint16_t indices[SECTION_BLOCKS];
} palette;

/* False if there are more distinct states than a palette holds. */
static bool build_palette(palette *result, const uint16_t *states, int count, int capacity)
{
    result->count = 0;
    for (int i = 0; i < count; i++) {
        int index = 0;
        while (index < result->count && result->states[index] != states[i])
            index++;
        if (index == capacity)
            return false;
        if (index == result->count)
            result->states[result->count++] = states[i];
        result->indices[i] = (uint16_t)index;
    }
    return true;
}

typedef struct container_format {
    int entries;
    uint8_t min_bits, max_palette_bits, direct_bits;
} container_format;

static const container_format BLOCKS = {SECTION_BLOCKS, 4, PALETTE_MAX_BITS, 15};
static const container_format BIOMES = {SECTION_BIOMES, 1, 3, 7};

static void put_container(byte_buffer *out, const uint16_t *values, container_format format)
{
    palette used;
    if (!build_palette(&used, values, format.entries, 1 << format.max_palette_bits)) {
        put_u8(out, format.direct_bits);
        put_packed(out, values, format.entries, format.direct_bits);
        return;
    }
    if (used.count == 1) {
        put_uniform_container(out, values[0]);
        return;
    }
    uint8_t bits = format.min_bits;
    while (1 << bits < used.count)
        bits++;
    put_u8(out, bits);
    put_varint(out, used.count);
    for (int i = 0; i < used.count; i++)
        put_varint(out, used.states[i]);
    put_packed(out, used.indices, format.entries, bits);
}

/* A column has one biome from top to bottom, so every section gets these. */
static void read_biomes(const wire_terrain *terrain, int chunk_x, int chunk_z,
                        uint16_t biomes[SECTION_BIOMES])
{
    enum { SIDE = CHUNK_WIDTH / BIOME_WIDTH, LAYER = SIDE * SIDE };
    for (int i = 0; i < LAYER; i++) {
        int x = chunk_x * CHUNK_WIDTH + i % SIDE * BIOME_WIDTH + BIOME_WIDTH / 2;
        int z = chunk_z * CHUNK_WIDTH + i / SIDE * BIOME_WIDTH + BIOME_WIDTH / 2;
        biomes[i] = (uint16_t)(terrain->biome_at ? terrain->biome_at(terrain->context, x, z)
                                                 : BIOME_PLAINS);
    }
    for (int i = LAYER; i < SECTION_BIOMES; i++)
        biomes[i] = biomes[i - LAYER];
}

/* Fills `states`, raises `heights` to the blocks found, and returns how many are not air. */
static int read_section(const wire_terrain *terrain, wire_cell corner,
                        uint16_t states[SECTION_BLOCKS], uint16_t heights[COLUMN_COUNT])
{
    if (corner.y > terrain->max.y || corner.y + SECTION_HEIGHT <= terrain->min.y)
        return 0;
    int block_count = 0;
    for (int i = 0; i < SECTION_BLOCKS; i++) {
        int column = i % COLUMN_COUNT;
        wire_cell cell = {.x = corner.x + column % CHUNK_WIDTH,
                          .y = corner.y + i / COLUMN_COUNT,
                          .z = corner.z + column / CHUNK_WIDTH};
        states[i] = terrain_state(terrain, cell);
        if (states[i] != AIR_STATE) {
            block_count++;
            heights[column] = (uint16_t)(cell.y + 1 - CHUNK_MIN_Y);
        }
    }
    return block_count;
}

static void put_section(byte_buffer *out, const wire_terrain *terrain, wire_cell corner,
                        uint16_t heights[COLUMN_COUNT])
{
    uint16_t states[SECTION_BLOCKS];
    int block_count = read_section(terrain, corner, states, heights);
    put_u16(out, (uint16_t)block_count);
    if (block_count > 0)
        put_container(out, states, BLOCKS);
    else
        put_uniform_container(out, AIR_STATE);
}

static void put_heightmap(byte_buffer *out, int type, const uint16_t heights[COLUMN_COUNT])
{
    put_varint(out, type);
    put_varint(out, packed_words(COLUMN_COUNT, HEIGHT_BITS));
    put_packed(out, heights, COLUMN_COUNT, HEIGHT_BITS);
}

static void put_section_mask(byte_buffer *out, bool all_sections)
{
    put_varint(out, all_sections ? 1 : 0);
    if (all_sections)
        put_u64(out, (UINT64_C(1) << LIGHT_SECTION_COUNT) - 1);
}

static void put_daylight(byte_buffer *out)
{
    uint8_t brightest[LIGHT_SECTION_BYTES];
    memset(brightest, 0xFF, sizeof brightest);

    put_section_mask(out, true);  /* sky light is given */
    put_section_mask(out, false); /* block light is given */
    put_section_mask(out, false); /* sky light is zero */
    put_section_mask(out, true);  /* block light is zero */
    put_varint(out, LIGHT_SECTION_COUNT);
    for (int i = 0; i < LIGHT_SECTION_COUNT; i++) {
        put_varint(out, LIGHT_SECTION_BYTES);
        put_bytes(out, brightest, sizeof brightest);
    }
    put_varint(out, 0); /* arrays of block light */
}

void send_chunk(packet_stream *stream, const wire_terrain *terrain, int chunk_x, int chunk_z)
{
    uint16_t heights[COLUMN_COUNT] = {0};
    uint16_t biomes[SECTION_BIOMES];
    read_biomes(terrain, chunk_x, chunk_z, biomes);
    byte_buffer sections = {0};
    for (int y = CHUNK_MIN_Y; y < CHUNK_MIN_Y + CHUNK_HEIGHT; y += SECTION_HEIGHT) {
        wire_cell corner = {chunk_x * CHUNK_WIDTH, y, chunk_z * CHUNK_WIDTH};
        put_section(&sections, terrain, corner, heights);
        put_container(&sections, biomes, BIOMES);
    }

    byte_buffer *out = packet_begin(stream, PLAY_OUT_MAP_CHUNK);
    put_u32(out, chunk_x);
    put_u32(out, chunk_z);
    put_varint(out, 2);
    put_heightmap(out, HEIGHTMAP_WORLD_SURFACE, heights);
    put_heightmap(out, HEIGHTMAP_MOTION_BLOCKING, heights);
    put_varint(out, (int32_t)sections.length);
    put_bytes(out, sections.data, sections.length);
    put_varint(out, 0); /* block entities */
    put_daylight(out);
    out->failed |= sections.failed;
    packet_end(stream);
    bytes_free(&sections);
}

void send_view_centre(packet_stream *stream, int chunk_x, int chunk_z)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_UPDATE_VIEW_POSITION);
    put_varint(out, chunk_x);
    put_varint(out, chunk_z);
    packet_end(stream);
}

void send_view_distance(packet_stream *stream, int chunks)
{
    put_varint(packet_begin(stream, PLAY_OUT_UPDATE_VIEW_DISTANCE), chunks);
    packet_end(stream);
}

void send_chunk_removal(packet_stream *stream, int chunk_x, int chunk_z)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_UNLOAD_CHUNK);
    put_u32(out, chunk_z);
    put_u32(out, chunk_x);
    packet_end(stream);
}

typedef struct chunk_span {
    int first, last;
} chunk_span;

int chunk_of(int block)
{
    return (block < 0 ? block - (CHUNK_WIDTH - 1) : block) / CHUNK_WIDTH;
}

static chunk_span span_with_ring(int min_block, int max_block)
{
    return (chunk_span){chunk_of(min_block) - 1, chunk_of(max_block) + 1};
}

int terrain_view_distance(const wire_terrain *terrain)
{
    /* The client draws only this far from wherever the player stands, so it spans the whole. */
    chunk_span x = span_with_ring(terrain->min.x, terrain->max.x);
    chunk_span z = span_with_ring(terrain->min.z, terrain->max.z);
    return x.last - x.first > z.last - z.first ? x.last - x.first : z.last - z.first;
}

void send_terrain(packet_stream *stream, const wire_terrain *terrain)
{
    chunk_span x = span_with_ring(terrain->min.x, terrain->max.x);
    chunk_span z = span_with_ring(terrain->min.z, terrain->max.z);

    send_view_centre(stream, (x.first + x.last) / 2, (z.first + z.last) / 2);
    for (int chunk_x = x.first; chunk_x <= x.last; chunk_x++)
        for (int chunk_z = z.first; chunk_z <= z.last; chunk_z++)
            send_chunk(stream, terrain, chunk_x, chunk_z);
}
