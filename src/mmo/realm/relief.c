#include "mmo/realm/relief.h"

#include "mmo/realm/noise.h"

#include <stdlib.h>

enum { WARP_X, WARP_Z, COAST, HILLS, KNOLLS, BUMPS, RIDGES, BENDS };

static const double blend_blocks = 30; /* over which one biome's heights become another's */
static const double warp_blocks = 13;
static const double coast_blocks = 26;
static const double beach_height = 3; /* slopes so near to the sea's level are drawn out */
static const double bank_blocks = 9;  /* over which levelled ground meets the rest */
static const double road_half_width = 1.7;

typedef struct relief {
    const land_plan *plan;
    land *land;
    float *heights; /* as the plots */
} relief;

/* From 0 at or below `t` = 0, smoothly to 1 at 1. */
static double smooth(double t)
{
    t = clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}

static double mix(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* ---- Nature ---- */

static double distance_to_biome(const biome_plan *biome, double x, double z)
{
    double least = INFINITY;
    for (size_t i = 0; i < biome->sites.count; i++) {
        vec3 apart = {x - biome->sites.items[i].x, 0, z - biome->sites.items[i].z};
        least = lesser(least, flat_dot(apart, apart));
    }
    return sqrt(least);
}

static double height_in(const biome_plan *biome, double rolling, double ridge)
{
    const double cliff_share = 0.3;
    double height = biome->height + biome->hills * rolling + biome->peaks * ridge;
    if (biome->terraces == 0)
        return height;
    int step = floor_to_int(height / biome->terraces);
    return (step + smooth((height / biome->terraces - step) / cliff_share)) * biome->terraces;
}

/* 1 inland, and 0 out at sea. The island is a square with round corners. */
static double landness(const land *l, int x, int z)
{
    double xx = (double)x * x;
    double zz = (double)z * z;
    double inside = l->radius - sqrt(sqrt(xx * xx + zz * zz));
    if (inside > 2 * coast_blocks)
        return 1;
    double ragged = 0.35 * (1 + noise_at(l->seed, COAST, x, z, 45));
    return smooth(inside / coast_blocks - ragged);
}

static void shape_column(const relief *r, int x, int z)
{
    const land_plan *plan = r->plan;
    uint64_t seed = r->land->seed;
    double wx = x + warp_blocks * noise_at(seed, WARP_X, x, z, 37);
    double wz = z + warp_blocks * noise_at(seed, WARP_Z, x, z, 37);
    double distances[MAX_BIOMES] = {0};
    size_t nearest = 0;
    for (size_t i = 0; i < plan->biomes.count; i++) {
        distances[i] = distance_to_biome(&plan->biomes.items[i], wx, wz);
        nearest = distances[i] < distances[nearest] ? i : nearest;
    }
    double knolls = noise_at(seed, KNOLLS, x, z, 23);
    double rolling = 0.6 * noise_at(seed, HILLS, x, z, 58) + 0.33 * knolls +
                     0.1 * noise_at(seed, BUMPS, x, z, 9);
    double ridge = greater(0, 1 - fabs(noise_at(seed, RIDGES, wx, wz, 80) + 0.15 * knolls));
    double sum = 0;
    double weights = 0;
    for (size_t i = 0; i < plan->biomes.count; i++) {
        double weight = smooth(1 - (distances[i] - distances[nearest]) / blend_blocks);
        if (weight > 0)
            sum += weight * height_in(&plan->biomes.items[i], rolling, ridge * ridge * ridge);
        weights += weight;
    }
    double inland = landness(r->land, x, z);
    double height = mix(height_in(&plan->sea, rolling, 0), sum / weights, inland);
    double off_beach = fabs(height - plan->sea_y - 0.5);
    height = mix(plan->sea_y + 0.5, height, inland < 1 ? smooth(off_beach / beach_height) : 1);
    bool at_sea = inland < 0.8 && height < plan->sea_y - 1;
    plot_at(r->land, x, z)->biome = (uint8_t)(at_sea ? plan->biomes.count : nearest);
    r->heights[plot_number(r->land, x, z)] = (float)clamp(height, 1, HIGHEST_GROUND_Y);
}

/* ---- Landmarks and roads ---- */

static void level_landmark(const relief *r, const landmark *mark)
{
    const int headroom = 14;
    double level = r->heights[plot_number(r->land, mark->at.x, mark->at.z)];
    level = floor(clamp(level, r->plan->sea_y + 1, HIGHEST_GROUND_Y - headroom)) + 0.5;
    int reach = mark->blocks + (int)bank_blocks;
    for (int z = mark->at.z - reach; z <= mark->at.z + reach; z++) {
        for (int x = mark->at.x - reach; x <= mark->at.x + reach; x++) {
            plot *p = plot_at(r->land, x, z);
            if (!land_has(r->land, x, z) || p->use == PLOT_LANDMARK)
                continue;
            double beyond = map_distance(mark->at, x, z) - mark->blocks;
            float *height = &r->heights[plot_number(r->land, x, z)];
            *height = (float)mix(level, *height, smooth(beyond / bank_blocks));
            if (beyond <= 3)
                p->use = beyond <= 0 ? PLOT_LANDMARK : PLOT_VERGE;
        }
    }
}

/* A point on a road's middle line. They lie about a block apart. */
typedef struct paver {
    double x, z, y;
    bool fixed; /* on a landmark's ground, or on an earlier road */
} paver;

static int pavers_between(map_point from, map_point to)
{
    return 1 + (int)map_distance(from, to.x, to.z);
}

/* Each leg bends, but begins and ends where the plan says. */
static paver *lay_leg(const relief *r, map_point from, map_point to, paver *next)
{
    const double bend_blocks = 7;
    int count = pavers_between(from, to);
    for (int i = 0; i < count; i++) {
        double t = (double)i / count;
        double x = mix(from.x, to.x, t);
        double z = mix(from.z, to.z, t);
        double freedom = smooth((lesser(i, count - i) - 8) / 14) * smooth(count / 60.0);
        double bend = bend_blocks * freedom * noise_at(r->land->seed, BENDS, x, z, 34) / count;
        x += bend * (to.z - from.z);
        z -= bend * (to.x - from.x);
        size_t at = plot_number(r->land, floor_to_int(x + 0.5), floor_to_int(z + 0.5));
        *next++ = (paver){x, z, greater(r->heights[at], r->plan->sea_y + 0.5),
                          r->land->plots[at].use >= PLOT_LANDMARK};
    }
    return next;
}

/* Evens the road out, and then takes out what is still steep. */
static void grade(paver *line, int count)
{
    const double steepest = 0.45;
    for (int pass = 0; pass < 400; pass++) {
        for (int i = 1; i < count - 1; i++) {
            double slope =
                greater(fabs(line[i].y - line[i - 1].y), fabs(line[i].y - line[i + 1].y));
            if (!line[i].fixed && (pass < 20 || slope > steepest))
                line[i].y = (line[i - 1].y + line[i + 1].y) / 2;
        }
    }
}

static const paver *nearest_paver(const paver *line, int count, int around, int x, int z,
                                  double *blocks)
{
    const int span = 16;
    const paver *nearest = &line[around];
    double least = INFINITY;
    for (int i = (int)greater(0, around - span); i < count && i <= around + span; i++) {
        vec3 apart = {line[i].x - x, 0, line[i].z - z};
        if (flat_dot(apart, apart) < least) {
            least = flat_dot(apart, apart);
            nearest = &line[i];
        }
    }
    *blocks = sqrt(least);
    return nearest;
}

/* Over water a road is a bridge, which leaves the bed as it is. */
static void pave(const relief *r, int x, int z, double y, double off_middle)
{
    plot *p = plot_at(r->land, x, z);
    float *height = &r->heights[plot_number(r->land, x, z)];
    bool wet = *height < (float)r->plan->sea_y && y < r->plan->sea_y + 2;
    if (p->use >= PLOT_LANDMARK)
        return;
    if (!wet)
        *height = (float)mix(y, *height,
                             smooth((off_middle - road_half_width - 0.5) / (bank_blocks - 3)));
    if (off_middle <= road_half_width)
        p->use = wet ? PLOT_BRIDGE : PLOT_ROAD;
    else if (off_middle <= road_half_width + 2)
        p->use = PLOT_VERGE;
}

static void pave_beside(const relief *r, const paver *line, int count, int index)
{
    const int reach = (int)bank_blocks;
    map_point middle = {floor_to_int(line[index].x), floor_to_int(line[index].z)};
    for (int z = middle.z - reach; z <= middle.z + reach; z++) {
        for (int x = middle.x - reach; x <= middle.x + reach; x++) {
            double off_middle = 0;
            if (land_has(r->land, x, z) &&
                nearest_paver(line, count, index, x, z, &off_middle) == &line[index])
                pave(r, x, z, line[index].y, off_middle);
        }
    }
}

static bool lay_road(const relief *r, map_points stops)
{
    int count = 0;
    for (size_t i = 1; i < stops.count; i++)
        count += pavers_between(stops.items[i - 1], stops.items[i]);
    paver *line = calloc((size_t)count + 1, sizeof *line);
    if (!line)
        return false;
    paver *next = line;
    for (size_t i = 1; i < stops.count; i++)
        next = lay_leg(r, stops.items[i - 1], stops.items[i], next);
    grade(line, count);
    for (int i = 0; i < count; i++)
        pave_beside(r, line, count, i);
    free(line);
    return true;
}

/* ---- Ways out ---- */

/* Lowers each column's `level`, the height from which there is a way back, to one below its best
 * neighbour's. Returns whether any changed. */
static bool spread_ways_out(const relief *r, float *levels, int direction)
{
    int width = 2 * r->land->radius;
    int count = width * width;
    bool changed = false;
    for (int i = direction > 0 ? 0 : count - 1; i >= 0 && i < count; i += direction) {
        int row_before = i - direction * width;
        bool starts_row = i % width == (direction > 0 ? 0 : width - 1);
        double best = lesser(starts_row ? INFINITY : levels[i - direction],
                             row_before < 0 || row_before >= count ? INFINITY : levels[row_before]);
        float level = (float)greater(best - 1, greater(r->land->plots[i].ground_y, r->plan->sea_y));
        changed |= level < levels[i];
        levels[i] = level < levels[i] ? level : levels[i];
    }
    return changed;
}

/* Nobody can dig, so a pit that could not be climbed out of is filled until it can. */
static void fill_pits(const relief *r)
{
    size_t count = 4 * (size_t)r->land->radius * r->land->radius;
    float *levels = r->heights;
    for (size_t i = 0; i < count; i++) {
        r->land->plots[i].ground_y = (uint8_t)r->heights[i];
        levels[i] = INFINITY;
    }
    size_t start = plot_number(r->land, r->plan->start.x, r->plan->start.z);
    levels[start] = (float)greater(r->land->plots[start].ground_y, r->plan->sea_y);
    for (bool changed = true; changed;) {
        changed = spread_ways_out(r, levels, 1);
        changed |= spread_ways_out(r, levels, -1);
    }
    for (size_t i = 0; i < count; i++)
        if (levels[i] > (float)r->plan->sea_y)
            r->land->plots[i].ground_y = (uint8_t)levels[i];
}

static void measure_biomes(const land_plan *plan, land *l)
{
    for (int i = 0; i <= MAX_BIOMES; i++)
        l->from_start[i].nearest = INFINITY;
    for (int z = -l->radius; z < l->radius; z += 2) {
        for (int x = -l->radius; x < l->radius; x += 2) {
            int biome = plot_at(l, x, z)->biome;
            double blocks = map_distance(plan->start, x, z);
            l->from_start[biome].nearest = lesser(l->from_start[biome].nearest, blocks);
            l->from_start[biome].farthest = greater(l->from_start[biome].farthest, blocks);
        }
    }
}

bool relief_shape(const land_plan *plan, land *l)
{
    relief r = {plan, l, calloc(4 * (size_t)l->radius * l->radius, sizeof(float))};
    if (!r.heights)
        return false;
    for (int z = -l->radius; z < l->radius; z++)
        for (int x = -l->radius; x < l->radius; x++)
            shape_column(&r, x, z);
    for (size_t i = 0; i < plan->landmarks.count; i++)
        level_landmark(&r, &plan->landmarks.items[i]);
    bool laid = true;
    for (size_t i = 0; laid && i < plan->roads.count; i++)
        laid = lay_road(&r, plan->roads.items[i]);
    fill_pits(&r);
    measure_biomes(plan, l);
    free(r.heights);
    return laid;
}
