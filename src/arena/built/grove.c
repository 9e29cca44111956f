/* A clearing among wooded hills, with trees to circle, two knolls and two shallow pools. What
 * affects a fight is the same from either end. */
#include "arena/built/blueprints.h"

#include <stdlib.h>

enum { WALL_RING = 20, WALL_HEIGHT = 3, RADIUS = 33, BEDROCK_Y = -6 };

static const char *const rock[] = {
    "stone", "andesite", "mossy_cobblestone", "mossy_cobblestone", "cobblestone", NULL};
static const char *const path[] = {"coarse_dirt", "packed_mud", "rooted_dirt", "packed_mud", NULL};
static const char *const paving[] = {"mossy_stone_bricks", "stone_bricks", "cracked_stone_bricks",
                                     NULL};
static const char *const flowers[] = {"poppy",       "cornflower", "oxeye_daisy", "allium",
                                      "short_grass", "fern",       "short_grass", NULL};

#define CHERRY "cherry_log", "cherry_leaves[persistent=true]"
#define OAK "oak_log", "oak_leaves[persistent=true]"
#define BIRCH "birch_log", "birch_leaves[persistent=true]"

static const tree trees[] = {
    {11, 9, 0, 7, 4.3, CHERRY},    {-11, -9, 0, 7, 4.3, CHERRY}, {-8, 14, 0, 6, 3.2, BIRCH},
    {8, -14, 0, 6, 3.2, BIRCH},    {26, 3, 3, 11, 4.4, OAK},     {23, 15, 3, 12, 3.6, BIRCH},
    {13, 24, 3, 11, 4.6, OAK},     {1, 27, 3, 12, 4.6, CHERRY},  {-12, 25, 3, 11, 4.2, OAK},
    {-21, 17, 3, 12, 4.6, CHERRY}, {-27, 5, 3, 12, 3.6, BIRCH},  {-26, -7, 3, 11, 4.6, OAK},
    {-19, -20, 3, 12, 4.2, OAK},   {-7, -26, 3, 12, 3.6, BIRCH}, {5, -27, 3, 11, 4.6, OAK},
    {17, -21, 3, 12, 4.6, CHERRY}, {25, -11, 3, 11, 4.2, OAK},
};

/* To a spot or to its twin at the other end, whichever is nearer. */
static double distance_to_pair(const plot *p, double x, double z)
{
    return lesser(plot_distance_to(p, x, z), plot_distance_to(p, -x, -z));
}

static bool is_path(const plot *p)
{
    double bend = game_sine_cosine((float)p->z * 15).sine * 1.5;
    return fabs(p->x - bend) < 0.9 + plot_chance(p, 1);
}

static void lay_clearing(plot *p)
{
    double to_pool = lesser(distance_to_pair(p, 13, -5), distance_to_pair(p, 14.5, -2) + 0.6);
    int surface_y = distance_to_pair(p, 12, 9) < 4.2 ? 0 : -1;
    plot_fill(p, BEDROCK_Y, surface_y, "dirt");
    if (to_pool < 2.8) {
        plot_put(p, -2, "clay");
        plot_put(p, -1, "water");
    } else if (to_pool < 3.9) {
        plot_put(p, -1, "sand");
    } else if (plot_is_spawn(p) || p->ring == 0) {
        plot_put(p, -1, "chiseled_stone_bricks");
    } else if (p->ring <= 2 || (p->ring == 3 && plot_chance(p, 2) < 0.5)) {
        plot_speckle(p, -1, -1, paving);
    } else if (is_path(p)) {
        plot_speckle(p, -1, -1, path);
    } else {
        plot_put(p, surface_y, plot_swell(p, 4, 3) > 0.72 ? "moss_block" : "grass_block");
        /* A plant takes a click that was meant for an opponent, so they keep to the edge. */
        if (p->ring == WALL_RING - 1 && plot_chance(p, 4) < 0.6)
            plot_speckle(p, surface_y + 1, surface_y + 1, flowers);
    }
}

static void lay_hill(plot *p)
{
    double rise = clamp((p->distance - WALL_RING - 1) / 5, 0, 1) *
                  clamp((RADIUS + 2 - p->distance) / 6, 0, 1);
    int top_y = WALL_HEIGHT + (int)(rise * (1 + 5 * plot_swell(p, 8, 5)));
    plot_fill(p, BEDROCK_Y, top_y - 3, "stone");
    plot_fill(p, top_y - 2, top_y - 1, "dirt");
    plot_put(p, top_y, "grass_block");
    if (p->ring == WALL_RING + 1 && plot_swell(p, 3, 6) > 0.55)
        plot_put(p, top_y + 1, "flowering_azalea_leaves[persistent=true]");
    else if (plot_chance(p, 4) < 0.22)
        plot_speckle(p, top_y + 1, top_y + 1, flowers);
}

static void lay_column(plot *p)
{
    if (p->ring < WALL_RING)
        lay_clearing(p);
    else if (p->ring == WALL_RING)
        plot_speckle(p, BEDROCK_Y, WALL_HEIGHT - 1, rock);
    else
        lay_hill(p);
    if (p->ring == WALL_RING && plot_off_spoke(p, 12) < 0.5)
        plot_put(p, 1, "shroomlight");
    for (size_t i = 0; i < sizeof trees / sizeof *trees; i++)
        plot_plant(p, &trees[i]);
}

const blueprint grove_blueprint = {
    .lay_column = lay_column,
    .radius = RADIUS,
    .lowest_y = BEDROCK_Y,
    .bedrock_y = BEDROCK_Y,
    .wall_ring = WALL_RING,
    .wall_height = WALL_HEIGHT,
    .suits = STYLE_UHC,
};
