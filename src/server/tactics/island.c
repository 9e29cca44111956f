#include "server/tactics/island.h"

#include <math.h>

#include "wire/chunk.h"
#include "wire/world_packets.h"

enum {
    MARGIN = CHUNK_WIDTH,
    SIDE = BOARD_SIDE + 2 * MARGIN,
    DEPTH = 14,
    HEADROOM = 14,
    SHORE_BLOCKS = 10,   /* from the board, at the least */
    CLEARING_BLOCKS = 3, /* round the board, in which nothing is tall enough to hide it */
    TRIES_PER_LANDMARK = 12,
};

enum { SALT_SHORE, SALT_HILLS, SALT_PATCHES, SALT_GRAIN, SALT_PLANTS, SALT_LANDMARKS };

typedef struct island {
    const biome_look *land;
    int width, height;
    uint64_t seed;
    int8_t tops[SIDE][SIDE]; /* the first free height of dry land, from the floor's; else -1 */
    block_state blocks[SIDE][SIDE][DEPTH + HEADROOM];
} island;

static const wire_cell least_cell = {-MARGIN, FLOOR_TOP - DEPTH, -MARGIN};
static const wire_cell most_cell = {SIDE - MARGIN - 1, FLOOR_TOP + HEADROOM - 1, SIDE - MARGIN - 1};

int island_view_distance(void)
{
    return terrain_view_distance(&(wire_terrain){least_cell, .max = most_cell});
}

block_state island_floor(const biome_look *land, tile at)
{
    return land->floor.items[(at.x + at.y) % (int)land->floor.count];
}

/* `y` is 0 just above the floor. */
static block_state *block_at(island *made, int x, int y, int z)
{
    return &made->blocks[x + MARGIN][z + MARGIN][y + DEPTH];
}

static random_stream dice_at(const island *made, int salt, int x, int z)
{
    return random_stream_of(made->seed + (uint64_t)salt, (uint64_t)(uint32_t)x << 32 | (uint32_t)z);
}

static double grain(const island *made, int salt, int x, int z)
{
    random_stream dice = dice_at(made, salt, x, z);
    return random_unit(&dice);
}

/* From 0 to 1, changing smoothly over about `blocks`. */
static double swell(const island *made, int salt, int x, int z, double blocks)
{
    int west = floor_to_int(x / blocks);
    int north = floor_to_int(z / blocks);
    double across = x / blocks - west;
    double down = z / blocks - north;
    double sum = 0;
    for (int corner = 0; corner < 4; corner++)
        sum += grain(made, salt, west + corner % 2, north + corner / 2) *
               (corner % 2 ? across : 1 - across) * (corner / 2 ? down : 1 - down);
    return sum;
}

static block_state one_of(block_list choices, double share)
{
    return choices.items[within((int)(share * (double)choices.count), 0, (int)choices.count - 1)];
}

static double distance_from_board(const island *made, int x, int z)
{
    return hypot(x - within(x, 0, made->width - 1), z - within(z, 0, made->height - 1));
}

static void raise_column(island *made, int x, int z, int top, int depth, block_state surface)
{
    for (int y = -depth; y < top - 1; y++)
        *block_at(made, x, y, z) = y < top - GROUND_DEPTH ? made->land->rock : made->land->soil;
    *block_at(made, x, top - 1, z) = surface;
}

static void raise_country(island *made, int x, int z, double out, double inland)
{
    const biome_look *land = made->land;
    double lie = swell(made, SALT_HILLS, x, z, 5);
    double slope = clamp((out - CLEARING_BLOCKS + 1) / 4, 0, 1) * clamp(inland / 3, 0.3, 1);
    /* The south stays low, since the player hovers over it. */
    int top = z > made->height ? 0 : (int)(land->hills * slope * clamp(2 * lie - 0.5, 0, 1) + 0.5);
    bool is_pool = land->pool != AIR && lie < 0.3 && out > 2 && inland > 2;
    double patch = 0.7 * swell(made, SALT_PATCHES, x, z, 3) + 0.3 * grain(made, SALT_GRAIN, x, z);
    raise_column(made, x, z, top, least(DEPTH, 2 + (int)(inland * 1.5)),
                 is_pool ? land->pool : one_of(land->land, 2 * patch - 0.5));
    if (is_pool)
        return;
    made->tops[x + MARGIN][z + MARGIN] = (int8_t)top;
    random_stream dice = dice_at(made, SALT_PLANTS, x, z);
    if (land->plants.count > 0 && random_below(&dice, 100) < land->plant_percent)
        *block_at(made, x, top, z) = one_of(land->plants, random_unit(&dice));
}

static void raise_ground(island *made, int x, int z)
{
    double out = distance_from_board(made, x, z);
    double inland = SHORE_BLOCKS + 5 * swell(made, SALT_SHORE, x, z, 6) - out;
    made->tops[x + MARGIN][z + MARGIN] = -1;
    if (out == 0)
        raise_column(made, x, z, 0, DEPTH, island_floor(made->land, tile_at(x, z)));
    else if (out < 1.5)
        raise_column(made, x, z, 0, DEPTH, one_of(made->land->rim, grain(made, SALT_GRAIN, x, z)));
    else if (inland > 0)
        raise_country(made, x, z, out, inland);
}

static void raise_landmark(island *made, const landmark *kind, int x, int z, int height)
{
    int foot = (uint8_t)made->tops[x + MARGIN][z + MARGIN];
    int top = foot + height;
    int spread = kind->spread;
    for (int dx = -spread; dx <= spread; dx++)
        for (int dz = -spread; dz <= spread; dz++)
            for (int dy = -spread; dy <= spread / 2; dy++)
                if (kind->crown != AIR && top + dy > foot &&
                    dx * dx + dz * dz + (dy + 1) * (dy + 1) <= spread * spread + 1)
                    *block_at(made, x + dx, top + dy, z + dz) = kind->crown;
    for (int y = foot; y < top; y++)
        *block_at(made, x, y, z) = kind->trunk;
    made->tops[x + MARGIN][z + MARGIN] = -1;
}

static void scatter(island *made, const landmark *kind, random_stream *dice)
{
    int placed = 0;
    for (int tries = kind->count * TRIES_PER_LANDMARK; tries > 0 && placed < kind->count; tries--) {
        int x = random_below(dice, made->width + 2 * SHORE_BLOCKS) - SHORE_BLOCKS;
        int z = random_below(dice, made->height + SHORE_BLOCKS) - SHORE_BLOCKS;
        int height = kind->height - random_below(dice, (kind->height + 1) / 2);
        if (made->tops[x + MARGIN][z + MARGIN] >= 0 &&
            distance_from_board(made, x, z) >= CLEARING_BLOCKS + kind->spread) {
            raise_landmark(made, kind, x, z, height);
            placed++;
        }
    }
}

static uint16_t state_at(const void *context, wire_cell at)
{
    const island *made = context;
    return made->blocks[at.x + MARGIN][at.z + MARGIN][at.y - least_cell.y];
}

static int biome_at(const void *context, int x, int z)
{
    (void)x;
    (void)z;
    return ((const island *)context)->land->sky;
}

bool island_send(packet_stream *out, const biome_look *land, const board *ground, uint64_t seed)
{
    island *made = calloc(1, sizeof *made);
    if (!made)
        return false;
    made->land = land;
    made->width = (uint8_t)ground->width;
    made->height = (uint8_t)ground->height;
    made->seed = seed;
    for (int x = least_cell.x; x <= most_cell.x; x++)
        for (int z = least_cell.z; z <= most_cell.z; z++)
            raise_ground(made, x, z);
    random_stream dice = random_stream_of(seed, SALT_LANDMARKS);
    for (size_t i = 0; i < land->landmarks.count; i++)
        scatter(made, &land->landmarks.items[i], &dice);
    send_time_of_day(out, land->time, false);
    send_terrain(out, &(wire_terrain){least_cell, most_cell, state_at, made, biome_at});
    free(made);
    return true;
}
