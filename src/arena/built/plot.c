#include "arena/built/plot.h"

#include "arena/arena.h"
#include "core/random.h"

#include <stdlib.h>

plot plot_at(building_site *site, int x, int z)
{
    double distance = flat_length((vec3){x, 0, z});
    return (plot){site,
                  x,
                  z,
                  (int)greater(abs(x), abs(z)),
                  (int)lesser(abs(x), abs(z)),
                  distance,
                  (int)(distance + 0.5)};
}

/* Reading a name searches every block, so each is read once, and then known by its address. */
static block_state state_named(building_site *site, const char *text)
{
    for (int i = 0; i < site->remembered_count; i++)
        if (site->remembered[i].text == text)
            return site->remembered[i].state;
    block_state state = AIR;
    site->failed |= !read_block_state(site->r, NULL, &(node){NODE_SCALAR, .text = text}, &state);
    if (site->remembered_count < REMEMBERED_BLOCKS)
        site->remembered[site->remembered_count++] = (struct remembered_block){text, state};
    return state;
}

static void fill_with(plot *p, int from_y, int to_y, block_state state)
{
    const block_grid *grid = p->site->grid;
    int last = (int)lesser(to_y - grid->min.y, grid->size.y - 1);
    for (int layer = (int)greater(from_y - grid->min.y, 0); layer <= last; layer++)
        p->site->states[(layer * grid->size.z + p->z - grid->min.z) * grid->size.x + p->x -
                        grid->min.x] = state;
}

void plot_fill(plot *p, int from_y, int to_y, const char *block)
{
    fill_with(p, from_y, to_y, state_named(p->site, block));
}

void plot_put(plot *p, int y, const char *block)
{
    plot_fill(p, y, y, block);
}

static double chance_at(int x, int z, int salt)
{
    random_stream stream =
        random_stream_of((uint64_t)(uint32_t)x << 32 | (uint32_t)z, (uint64_t)salt);
    return random_unit(&stream);
}

double plot_chance(const plot *p, int salt)
{
    return chance_at(p->x, p->z, salt);
}

void plot_speckle(plot *p, int from_y, int to_y, const char *const *blocks)
{
    int count = 0;
    while (blocks[count])
        count++;
    for (int y = from_y; y <= to_y; y++)
        plot_put(p, y, blocks[(int)(plot_chance(p, 1000 + y) * count)]);
}

void plot_put_stairs(plot *p, int y, const char *block)
{
    const char *along_x = p->x > 0 ? "east" : "west";
    const char *along_z = p->z > 0 ? "south" : "north";
    block_state state = state_named(p->site, block);
    block_set_property(&state, "facing", abs(p->x) > abs(p->z) ? along_x : along_z);
    fill_with(p, y, y, state);
}

static double blend(double from, double to, double share)
{
    return from + (to - from) * share * share * (3 - 2 * share);
}

double plot_swell(const plot *p, double span, int salt)
{
    int x = floor_to_int(p->x / span);
    int z = floor_to_int(p->z / span);
    double across = p->x / span - x;
    return blend(blend(chance_at(x, z, salt), chance_at(x + 1, z, salt), across),
                 blend(chance_at(x, z + 1, salt), chance_at(x + 1, z + 1, salt), across),
                 p->z / span - z);
}

double plot_off_spoke(const plot *p, int count)
{
    const double radians_per_turn = 6.283185307179586;
    double spokes = atan2_degrees(abs(p->x), p->z) / 360 * count;
    return fabs(spokes - floor(spokes + 0.5)) / count * radians_per_turn * p->distance;
}

double plot_distance_to(const plot *p, double x, double z)
{
    return flat_length((vec3){p->x - x, 0, p->z - z});
}

bool plot_is_spawn(const plot *p)
{
    for (int seat = 0; seat < ARENA_SEATS; seat++)
        if (plot_distance_to(p, standard_spawn_offset(seat).x, standard_spawn_offset(seat).z) == 0)
            return true;
    return false;
}

void plot_plant(plot *p, const tree *t)
{
    double out = plot_distance_to(p, t->x, t->z) / t->spread;
    if (out > 1)
        return;
    double thickness = sqrt(1 - out * out) * t->spread * 0.6 + plot_chance(p, 7) * 0.8;
    plot_fill(p, t->crown_y - (int)(thickness / 2), t->crown_y + (int)thickness, t->leaves);
    if (out == 0)
        plot_fill(p, t->root_y, t->crown_y, t->log);
}
