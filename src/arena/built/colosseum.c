/* A clear, level floor with a mosaic, inside tiers of seats and an arcade. */
#include "arena/built/blueprints.h"

enum {
    WALL_RING = 17,
    WALL_HEIGHT = 3,
    LAST_TIER_RING = 23,
    ARCADE_RING = 26,
    GALLERY_Y = WALL_HEIGHT + LAST_TIER_RING - WALL_RING,
    ARCHES = 24,
    AISLES = 8,
    BEDROCK_Y = -6,
};

static const char *const sand[] = {"smooth_sandstone", "smooth_sandstone", "sandstone", "sand",
                                   NULL};
static const char *const masonry[] = {"stone_bricks",         "stone_bricks", "stone_bricks",
                                      "cracked_stone_bricks", "andesite",     NULL};

/* Blue is the lone fighter's half, and red the other. */
static const char *of_side(const plot *p, const char *blue, const char *red)
{
    return p->z < 0 || (p->z == 0 && p->x < 0) ? blue : red;
}

/* NULL where there is only sand. */
static const char *mosaic(const plot *p)
{
    if (plot_is_spawn(p))
        return of_side(p, "blue_glazed_terracotta", "red_glazed_terracotta");
    if (p->ring == 0)
        return "gold_block";
    if (p->major + 2 * p->minor <= 4)
        return "smooth_red_sandstone";
    if (p->ring == 9 || p->ring == 14)
        return "terracotta";
    if (p->ring > 9 && plot_off_spoke(p, 16) < (14 - p->distance) * 0.4)
        return "smooth_red_sandstone";
    return p->ring > 14 ? "polished_andesite" : NULL;
}

static void lay_floor(plot *p)
{
    plot_fill(p, BEDROCK_Y, -2, "sandstone");
    plot_speckle(p, -1, -1, sand);
    if (mosaic(p))
        plot_put(p, -1, mosaic(p));
}

static void lay_wall(plot *p)
{
    plot_speckle(p, BEDROCK_Y, WALL_HEIGHT - 1, masonry);
    plot_put(p, WALL_HEIGHT - 1, "smooth_quartz");
    if (p->minor <= 1) {
        plot_fill(p, 0, 1, "dark_oak_planks");
    } else if (plot_off_spoke(p, 16) < 0.55 || p->minor == 2) {
        plot_put(p, 0, "chiseled_stone_bricks");
        plot_put(p, 1, "sea_lantern");
    }
}

static void lay_tier(plot *p)
{
    int y = WALL_HEIGHT + p->ring - WALL_RING - 1;
    plot_fill(p, BEDROCK_Y, y - 1, "stone_bricks");
    if (plot_off_spoke(p, AISLES) < 1.1)
        plot_put_stairs(p, y, "smooth_quartz_stairs");
    else if (p->ring % 2 == 0)
        plot_put_stairs(p, y, "smooth_sandstone_stairs");
    else
        plot_put_stairs(p, y, of_side(p, "dark_prismarine_stairs", "red_nether_brick_stairs"));
}

/* Returns the height of the opening, which is 0 at a pier. */
static int arch_height(const plot *p)
{
    double off_pier = plot_off_spoke(p, ARCHES);
    if (off_pier < 1.1)
        return 0;
    return off_pier < 2.1 ? 3 : 4;
}

static void lay_arcade(plot *p)
{
    enum { STOREY = 6, CORNICE_Y = GALLERY_Y + STOREY - 1 };
    plot_fill(p, BEDROCK_Y, CORNICE_Y, "cut_sandstone");
    for (int y = GALLERY_Y - 2 * STOREY; y <= GALLERY_Y; y += STOREY) {
        if (p->ring == ARCADE_RING || y == GALLERY_Y)
            plot_fill(p, y, y + arch_height(p) - 1, "air");
        plot_put(p, y + STOREY - 1, "smooth_quartz");
    }
    if (p->ring == ARCADE_RING && arch_height(p) == 0)
        plot_put(p, CORNICE_Y + 1, "chiseled_sandstone");
    if (p->ring < ARCADE_RING && plot_off_spoke(p, ARCHES) < 0.55)
        plot_put(p, CORNICE_Y + 1, "lantern");
}

/* The walk behind the seats, with a banner on each pier. */
static void lay_gallery(plot *p)
{
    plot_fill(p, BEDROCK_Y, GALLERY_Y - 1, "smooth_sandstone");
    if (arch_height(p) == 0)
        plot_fill(p, GALLERY_Y + 2, GALLERY_Y + 4, of_side(p, "blue_wool", "red_wool"));
}

static void lay_column(plot *p)
{
    if (p->ring < WALL_RING)
        lay_floor(p);
    else if (p->ring == WALL_RING)
        lay_wall(p);
    else if (p->ring <= LAST_TIER_RING)
        lay_tier(p);
    else if (p->ring == LAST_TIER_RING + 1)
        lay_gallery(p);
    else
        lay_arcade(p);
}

const blueprint colosseum_blueprint = {
    .lay_column = lay_column,
    .radius = ARCADE_RING,
    .lowest_y = BEDROCK_Y,
    .bedrock_y = BEDROCK_Y,
    .wall_ring = WALL_RING,
    .wall_height = WALL_HEIGHT,
};
