#include "arena/built/blueprints.h"

#include "arena/arena.h"

enum { BARRIER_TOP_Y = 40 };

const char *const blueprint_names[BLUEPRINT_COUNT + 1] = {"colosseum", "grove", "dunes",
                                                          LOBBY_NAME};
const blueprint *const blueprints[BLUEPRINT_COUNT] = {&colosseum_blueprint, &grove_blueprint,
                                                      &dunes_blueprint, &lobby_blueprint};

static void enclose(const blueprint *plan, plot *p)
{
    if (p->ring <= plan->wall_ring + 1)
        plot_put(p, plan->bedrock_y, "bedrock");
    if (p->ring == plan->wall_ring)
        plot_fill(p, plan->wall_height, BARRIER_TOP_Y, "barrier");
    if (p->ring == plan->wall_ring + 1)
        plot_fill(p, plan->bedrock_y, plan->wall_height - 1, "bedrock");
}

bool blueprint_build(reader *r, const blueprint *plan, arena *out)
{
    int width = 2 * plan->radius + 1;
    block_grid grid = {{-plan->radius, plan->lowest_y, -plan->radius},
                       .size = {width, BARRIER_TOP_Y - plan->lowest_y + 1, width}};
    building_site site = {r, &grid,
                          .states = reader_take(r, grid_volume(&grid), sizeof(block_state))};
    vec3 *spawns = reader_take(r, ARENA_SEATS, sizeof *spawns);
    if (!site.states || !spawns)
        return false;
    for (int i = 0; i < width * width; i++) {
        plot p = plot_at(&site, grid.min.x + i % width, grid.min.z + i / width);
        if (p.ring > plan->radius)
            continue;
        plan->lay_column(&p);
        enclose(plan, &p);
    }
    for (int seat = 0; seat < ARENA_SEATS; seat++)
        spawns[seat] = vec3_add((vec3){0.5, 0, 0.5}, standard_spawn_offset(seat));
    grid.states = site.states;
    *out = (arena){.ground = AIR, .grid = grid, .spawns = {spawns, ARENA_SEATS}};
    return !site.failed;
}
