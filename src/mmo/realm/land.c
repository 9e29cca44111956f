#include "mmo/realm/land.h"

#include "mmo/realm/masonry.h"
#include "mmo/realm/noise.h"
#include "mmo/realm/relief.h"
#include "realtime/collision.h"
#include "realtime/fighter.h"

enum { SOIL_BLOCKS = 2, CLIFF_BLOCKS = 3, GROWTH_SPACING = 4 };
enum { FOR_PLANTS, FOR_GROWTH, FOR_PATCHES };
enum { POOL_LAYER = 100, CAP_LAYER, PATCH_LAYER };

/* The ground round a column, measured from its own. */
typedef struct lie {
    int lowest, highest;
} lie;

static lie lie_at(const land *l, int x, int z)
{
    lie around = {0};
    for (block_face face = FACE_NORTH; face < FACE_COUNT; face++) {
        cell next = cell_beside((cell){x, 0, z}, face);
        int rise = plot_at(l, next.x, next.z)->ground_y - plot_at(l, x, z)->ground_y;
        around.lowest = rise < around.lowest ? rise : around.lowest;
        around.highest = rise > around.highest ? rise : around.highest;
    }
    return around;
}

/* A pool needs ground on every side, and no rise beside it that could not be climbed from it. */
static bool holds_pool(const land *l, const biome_plan *biome, int x, int z, lie around)
{
    return biome->pool_share > 0 && plot_at(l, x, z)->use == PLOT_WILD && around.lowest == 0 &&
           around.highest == 0 &&
           noise_at(l->seed, POOL_LAYER, x, z, 11) > 0.9 - 1.8 * biome->pool_share;
}

/* Ground that is a mix lies in patches, where a road or a wall is mixed block by block. */
static block_mix patch_of(const land *l, block_mix mix, int x, int z)
{
    if (mix.count == 1)
        return mix;
    random_stream dice = stream_at(l->seed, FOR_PATCHES, x, z);
    double share =
        0.5 + 0.7 * noise_at(l->seed, PATCH_LAYER, x, z, 8) + random_between(&dice, -0.1, 0.1);
    return (block_mix){&mix.items[(int)(clamp(share, 0, 0.999) * (double)mix.count)], 1};
}

static block_mix top_of(const land *l, const biome_plan *biome, int x, int z, lie around)
{
    const plot *p = plot_at(l, x, z);
    if (p->use == PLOT_ROAD)
        return biome->road;
    if (p->ground_y <= l->sea_y)
        return patch_of(l, biome->shore, x, z);
    if (around.lowest <= -CLIFF_BLOCKS)
        return (block_mix){0};
    if (holds_pool(l, biome, x, z, around))
        return (block_mix){&biome->pool, 1};
    bool capped =
        biome->cap_y > 0 && p->ground_y + 3 * noise_at(l->seed, CAP_LAYER, x, z, 7) > biome->cap_y;
    return patch_of(l, capped ? biome->cap : biome->surface, x, z);
}

static void fill_column(mason *m, const land_plan *plan, int x, int z)
{
    const land *l = m->land;
    const plot *p = plot_at(l, x, z);
    const biome_plan *biome = biome_numbered(plan, p->biome);
    block_mix top = top_of(l, biome, x, z, lie_at(l, x, z));
    for (cell at = {x, 0, z}; at.y <= p->ground_y; at.y++) {
        int depth = p->ground_y - at.y;
        bool bare = top.count == 0 || depth > SOIL_BLOCKS;
        terrain_draft_set(&m->draft, at,
                          bare ? biome->rock.items[at.y % biome->rock.count]
                               : mason_choose(m, depth == 0 ? top : biome->soil, at));
    }
    for (cell at = {x, p->ground_y + 1, z}; at.y <= l->sea_y; at.y++)
        terrain_draft_set(&m->draft, at,
                          p->use == PLOT_BRIDGE && at.y == l->sea_y
                              ? mason_choose(m, plan->bridge, at)
                              : m->draft.made->kinds[WATER_KIND].state);
}

static bool is_in_mix(block_mix mix, block_state block)
{
    for (size_t i = 0; i < mix.count; i++)
        if (mix.items[i] == block)
            return true;
    return false;
}

static bool is_fertile(const mason *m, const biome_plan *biome, cell ground)
{
    return is_in_mix(biome->surface, terrain_in(m->draft.made, ground)->state) &&
           terrain_in(m->draft.made, cell_beside(ground, FACE_UP))->state == AIR;
}

/* At most one in each square, and never on its edges, so that there is a way between trunks. */
static bool grow_in_square(mason *m, const land_plan *plan, int west, int north)
{
    random_stream dice = stream_at(m->land->seed, FOR_GROWTH, west, north);
    cell ground = {west + random_below(&dice, GROWTH_SPACING - 1), 0, north};
    ground.z += random_below(&dice, GROWTH_SPACING - 1);
    const plot *p = plot_at(m->land, ground.x, ground.z);
    const biome_plan *biome = biome_numbered(plan, p->biome);
    ground.y = p->ground_y;
    int grown = odds_pick(biome->growth, random_unit(&dice) / (GROWTH_SPACING * GROWTH_SPACING));
    return grown < 0 || p->use != PLOT_WILD || !is_fertile(m, biome, ground) ||
           mason_build(m, &plan->structures.items[grown], cell_beside(ground, FACE_UP), true);
}

static void plant(mason *m, const land_plan *plan, int x, int z)
{
    const plot *p = plot_at(m->land, x, z);
    const biome_plan *biome = biome_numbered(plan, p->biome);
    bool wet = p->ground_y < plan->sea_y;
    cell ground = {x, wet ? plan->sea_y : p->ground_y, z};
    random_stream dice = stream_at(m->land->seed, FOR_PLANTS, x, z);
    int block = odds_pick(wet ? biome->afloat : biome->plants, random_unit(&dice));
    if (block >= 0 &&
        (wet ? p->use == PLOT_WILD : p->use < PLOT_LANDMARK && is_fertile(m, biome, ground)))
        terrain_draft_set(&m->draft, cell_beside(ground, FACE_UP), (block_state)block);
}

/* Clients must meet the edge that the engine has. */
static void wall_in(mason *m)
{
    block_state barrier = block_type_named("barrier")->default_state;
    int low = -m->land->radius;
    int high = m->land->radius - 1;
    for (int along = low; along <= high; along++) {
        const map_point edges[] = {{along, low}, {along, high}, {low, along}, {high, along}};
        for (int i = 0; i < 4; i++)
            for (int y = plot_at(m->land, edges[i].x, edges[i].z)->ground_y + 1; y < LAND_HEIGHT;
                 y++)
                terrain_draft_set(&m->draft, (cell){edges[i].x, y, edges[i].z}, barrier);
    }
}

static bool cover(mason *m, const land_plan *plan)
{
    int radius = plan->radius;
    bool within_limit = true;
    for (int z = -radius; z < radius; z++)
        for (int x = -radius; x < radius; x++)
            fill_column(m, plan, x, z);
    for (int z = -radius; within_limit && z < radius; z += GROWTH_SPACING)
        for (int x = -radius; within_limit && x < radius; x += GROWTH_SPACING)
            within_limit = grow_in_square(m, plan, x, z);
    for (size_t i = 0; within_limit && i < plan->landmarks.count; i++) {
        const landmark *mark = &plan->landmarks.items[i];
        cell origin = {mark->at.x, plot_at(m->land, mark->at.x, mark->at.z)->ground_y + 1,
                       mark->at.z};
        within_limit = mason_build(m, &plan->structures.items[mark->structure], origin, false);
    }
    for (int z = -radius; z < radius; z++)
        for (int x = -radius; x < radius; x++)
            plant(m, plan, x, z);
    wall_in(m);
    return within_limit;
}

bool land_make(const land_plan *plan, const realtime_content *content, land *out, fray_error *error)
{
    *out = (land){.seed = scramble(plan->seed),
                  .digest = plan->digest,
                  .radius = plan->radius,
                  .sea_y = plan->sea_y};
    reader r = {.memory = &out->memory, .error = error};
    int width = 2 * plan->radius;
    mason m = {.land = out};
    out->plots = reader_take(&r, (size_t)width * width, sizeof *out->plots);
    if (!out->plots || !terrain_draft_begin(&r, content, (cell){-plan->radius, 0, -plan->radius},
                                            (cell){width, LAND_HEIGHT, width}, &m.draft))
        return false;
    if (!relief_shape(plan, out))
        return error_out_of_memory(error);
    if (!cover(&m, plan))
        return error_at(
            error, plan->written_at,
            "the land's structures may cover at most %d cells in all; make them fewer or smaller",
            MAX_STRUCTURE_CELLS);
    out->terrain = *terrain_draft_finish(&m.draft);
    return true;
}

void land_free(land *l)
{
    region_free(&l->memory);
}

vec3 land_standing_place(const land *l, int x, int z)
{
    const double inside = l->radius - 2;
    vec3 feet = {clamp(x, -inside, inside) + 0.5, greater(plot_at(l, x, z)->ground_y, l->sea_y) + 1,
                 clamp(z, -inside, inside) + 0.5};
    box space = body_box_at(feet, POSTURE_STANDING);
    while (!box_is_free(&l->terrain, &space)) {
        feet.y++;
        space = body_box_at(feet, POSTURE_STANDING);
    }
    feet.y += sweep_y(&l->terrain, &space, -0.5);
    return feet;
}
