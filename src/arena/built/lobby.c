/* A small island in the sky: a plaza with a fountain, inside a garden. */
#include "arena/built/blueprints.h"

enum { WALL_RING = 10, WALL_HEIGHT = 1, RADIUS = 16, LOWEST_Y = -16, BEDROCK_Y = -3 };

static const char *const rock[] = {"stone", "stone", "andesite", "tuff", NULL};
static const char *const flowers[] = {"pink_tulip", "allium", "azure_bluet", "short_grass", NULL};

static void lay_underside(plot *p)
{
    double depth = (RADIUS + 1 - p->distance) * (0.55 + 0.35 * plot_swell(p, 3, 1));
    plot_speckle(p, -2 - (int)depth, -3, rock);
    plot_fill(p, -2, -1, "dirt");
}

static const char *paving(const plot *p)
{
    if (p->ring == 6 && (p->minor == 0 || p->minor == p->major))
        return "sea_lantern";
    if (p->ring == 6 || p->ring == WALL_RING - 1)
        return "prismarine_bricks";
    return p->minor <= 1 ? "polished_diorite" : "smooth_quartz";
}

static void lay_plaza(plot *p)
{
    plot_put(p, -1, paving(p));
    if (p->ring == 0) {
        plot_fill(p, 0, 2, "quartz_pillar");
        plot_put(p, 3, "sea_lantern");
        plot_put(p, 4, "amethyst_cluster");
    } else if (p->ring <= 2) {
        plot_put(p, -2, "sea_lantern");
        plot_put(p, -1, "water");
    } else if (p->ring == 3) {
        plot_put(p, -1, "dark_prismarine");
    }
}

static void lay_garden(plot *p)
{
    enum { TREE_OFFSET = 10 };
    int top_y = p->ring < RADIUS - 1 ? WALL_HEIGHT : 0;
    plot_put(p, 0, "dirt");
    plot_put(p, top_y, "grass_block");
    if (p->ring == WALL_RING + 2 && p->minor == 2) {
        plot_fill(p, top_y, 5, "quartz_pillar");
    } else if (p->ring == WALL_RING + 1 && p->minor > 2) {
        plot_put(p, top_y + 1, "flowering_azalea_leaves[persistent=true]");
    } else if (plot_chance(p, 2) < 0.3) {
        plot_speckle(p, top_y + 1, top_y + 1, flowers);
    }
    if (p->ring == WALL_RING + 2 && p->minor <= 2)
        plot_put(p, 6, p->minor == 0 ? "gold_block" : "smooth_quartz");
    if (p->ring == WALL_RING + 2 && p->minor == 0)
        plot_put(p, 5, "lantern[hanging=true]");
    plot_plant(p,
               &(tree){p->x < 0 ? -TREE_OFFSET : TREE_OFFSET, p->z < 0 ? -TREE_OFFSET : TREE_OFFSET,
                       1, 6, 3.2, "cherry_log", "cherry_leaves[persistent=true]"});
}

static void lay_column(plot *p)
{
    lay_underside(p);
    if (p->ring < WALL_RING)
        lay_plaza(p);
    else if (p->ring == WALL_RING)
        plot_fill(p, -1, 0, "quartz_bricks");
    else
        lay_garden(p);
}

const blueprint lobby_blueprint = {
    .lay_column = lay_column,
    .radius = RADIUS,
    .lowest_y = LOWEST_Y,
    .bedrock_y = BEDROCK_Y,
    .wall_ring = WALL_RING,
    .wall_height = WALL_HEIGHT,
};
