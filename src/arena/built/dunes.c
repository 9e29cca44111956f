/* For crystals: a wide desert floor, deep and all breakable, whose craters show bands of colour.
 * Round it are dunes, obelisks and two pyramids. */
#include "arena/built/blueprints.h"

#include <stdlib.h>

enum { WALL_RING = 25, WALL_HEIGHT = 3, RADIUS = 41, BEDROCK_Y = -25 };

#define PALM "jungle_log", "jungle_leaves[persistent=true]"

static const tree palms[] = {
    {12, 30, 3, 12, 2.4, PALM},   {17, 28, 3, 10, 2.4, PALM},   {-31, 10, 3, 11, 2.4, PALM},
    {-12, -30, 3, 12, 2.4, PALM}, {-17, -28, 3, 10, 2.4, PALM}, {31, -10, 3, 11, 2.4, PALM},
};

static void lay_strata(plot *p)
{
    static const char *const bands[] = {"sandstone",         "red_sandstone",  "sandstone",
                                        "orange_terracotta", "terracotta",     "yellow_terracotta",
                                        "white_terracotta",  "red_terracotta", "brown_terracotta"};
    enum { BAND_COUNT = sizeof bands / sizeof *bands, BAND_BLOCKS = 3 };
    int top_y = (int)(plot_swell(p, 11, 1) * 3) - 1;
    for (int i = 0; i < BAND_COUNT; i++)
        plot_fill(p, top_y - (i + 1) * BAND_BLOCKS + 1, (int)lesser(top_y - i * BAND_BLOCKS, -1),
                  bands[i]);
}

/* Every block of the surface gives way to a blast about as easily as the next. */
static const char *surface(const plot *p)
{
    if (plot_is_spawn(p))
        return "chiseled_red_sandstone";
    int diamond = p->major + p->minor;
    if (diamond <= 1 || diamond == 3 || p->ring == WALL_RING - 2)
        return "cut_red_sandstone";
    if (p->ring >= WALL_RING - 1 || diamond == 2)
        return "cut_sandstone";
    if (p->ring == 12 || (p->ring > 12 && plot_off_spoke(p, 8) < (20 - p->distance) * 0.25))
        return "red_sandstone";
    return plot_swell(p, 5, 2) + plot_chance(p, 3) * 0.3 > 0.65 ? "sand" : "sandstone";
}

static void lay_wall(plot *p)
{
    plot_put(p, 0, "cut_sandstone");
    plot_put(p, 1, plot_off_spoke(p, 24) < 1.1 ? "blue_terracotta" : "orange_terracotta");
    plot_put(p, 2, "chiseled_sandstone");
}

/* Returns the y of its top block. */
static int lay_dune(plot *p)
{
    double rise = clamp((p->distance - WALL_RING - 2) / 5, 0, 1) *
                  clamp((RADIUS + 1 - p->distance) / 6, 0, 1);
    double ridge = 1 - fabs(2 * plot_swell(p, 12, 4) - 1);
    int top_y = WALL_HEIGHT + (int)(rise * 5 * ridge);
    plot_fill(p, 0, top_y - 1, "sandstone");
    plot_put(p, top_y, p->ring == WALL_RING + 1 ? "smooth_sandstone" : "sand");
    return top_y;
}

/* Each of these returns whether the plot is part of it. */
static bool lay_pyramid(plot *p)
{
    enum { CENTRE = 24, HALF_WIDTH = 5, BASE_Y = 7 };
    int out = (int)greater(abs(abs(p->x) - CENTRE), abs(abs(p->z) - CENTRE));
    if (p->x * p->z > 0 || out > HALF_WIDTH)
        return false;
    int top_y = BASE_Y + HALF_WIDTH - out;
    plot_fill(p, WALL_HEIGHT, top_y, "cut_sandstone");
    plot_put(p, BASE_Y - 1, "blue_terracotta");
    plot_put(p, top_y, out % 2 ? "smooth_sandstone" : "smooth_red_sandstone");
    if (out <= 1)
        plot_put(p, top_y, "gold_block");
    return true;
}

static bool lay_obelisk(plot *p)
{
    enum { TOP_Y = 16 };
    double out = lesser(greater(abs(p->major - 29), p->minor),
                        p->x * p->z > 0 ? greater(abs(p->major - 21), abs(p->minor - 21)) : 9);
    if (out > 1)
        return false;
    bool is_corner =
        p->minor == 1 ? p->major != 29 : p->minor > 1 && p->major != 21 && p->minor != 21;
    plot_fill(p, WALL_HEIGHT, is_corner ? 6 : TOP_Y - 3,
              is_corner ? "chiseled_sandstone" : "obsidian");
    if (!is_corner)
        plot_put(p, TOP_Y - 5, "crying_obsidian");
    if (out == 0) {
        plot_fill(p, TOP_Y - 2, TOP_Y - 1, "amethyst_block");
        plot_put(p, TOP_Y, "end_rod");
    }
    return true;
}

static void lay_desert(plot *p)
{
    int top_y = lay_dune(p);
    if (p->ring == WALL_RING + 1 || lay_pyramid(p) || lay_obelisk(p))
        return;
    double chance = plot_chance(p, 5);
    if (chance < 0.012)
        plot_fill(p, top_y + 1, top_y + 2 + (chance < 0.006), "cactus");
    else if (chance < 0.035)
        plot_put(p, top_y + 1, "dead_bush");
    for (size_t i = 0; i < sizeof palms / sizeof *palms; i++)
        plot_plant(p, &palms[i]);
}

static void lay_column(plot *p)
{
    lay_strata(p);
    if (p->ring < WALL_RING)
        plot_put(p, -1, surface(p));
    else if (p->ring == WALL_RING)
        lay_wall(p);
    else
        lay_desert(p);
}

const blueprint dunes_blueprint = {
    .lay_column = lay_column,
    .radius = RADIUS,
    .lowest_y = BEDROCK_Y,
    .bedrock_y = BEDROCK_Y,
    .wall_ring = WALL_RING,
    .wall_height = WALL_HEIGHT,
    .suits = STYLE_CRYSTAL,
};
