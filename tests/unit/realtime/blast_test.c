/* The tuned blast against the plain one: the same craters and exposures, from every kernel. */
#include "scenes.h"

#include "realtime/blast_kernels.h"
#include "realtime/body.h"
#include "realtime/explosion.h"
#include "support/blast_reference.h"

#include <stdio.h>
#include <string.h>

/* How many of the comparisons were worth making. */
typedef struct tally {
    int craters, broken_cells;
    int hidden, partly_exposed, exposed;
} tally;

static void compare_craters(const terrain *t, blast_rays rays, tally *seen)
{
    crater expected;
    reference_crater(t, &rays, &expected);
    for (blast_kernel kernel = KERNEL_PORTABLE; kernel <= best_blast_kernel(); kernel++) {
        crater got;
        blast_crater_by(kernel, t, &rays, &got);
        if (memcmp(&got, &expected, sizeof got) != 0)
            cr_assert_fail("kernel %d: power %g at %d %d %d, from the floor %d, fiery %d", kernel,
                           rays.power, rays.at.x, rays.at.y, rays.at.z, rays.from_floor,
                           rays.fiery);
    }
    seen->craters++;
    for (int row = 0; row < CRATER_SIDE * CRATER_SIDE; row++)
        seen->broken_cells +=
            __builtin_popcount(expected.rows[row / CRATER_SIDE][row % CRATER_SIDE]);
}

static void compare_exposures(const terrain *t, vec3 centre, box target, tally *seen)
{
    float expected = reference_exposure(t, centre, target);
    for (blast_kernel kernel = KERNEL_PORTABLE; kernel <= best_blast_kernel(); kernel++) {
        float got = blast_exposure_by(kernel, t, centre, target);
        if (got != expected)
            cr_assert_fail("kernel %d: %g, not %g, from %.17g %.17g %.17g to %.17g %.17g %.17g",
                           kernel, got, expected, centre.x, centre.y, centre.z, target.min.x,
                           target.min.y, target.min.z);
    }
    seen->hidden += expected == 0;
    seen->partly_exposed += expected > 0 && expected < 1;
    seen->exposed += expected == 1;
}

/* ---- Random terrain ---- */

static const char *const palette[] = {"air",
                                      "cave_air",
                                      "dirt",
                                      "stone",
                                      "obsidian",
                                      "bedrock",
                                      "glass",
                                      "glowstone",
                                      "water",
                                      "lava",
                                      "cobweb",
                                      "fire",
                                      "short_grass",
                                      "white_carpet",
                                      "stone_slab",
                                      "stone_slab[type=top]",
                                      "oak_slab[waterlogged=true]",
                                      "oak_stairs[facing=east]",
                                      "oak_stairs[half=top]",
                                      "oak_door",
                                      "oak_fence[north=true,east=true]",
                                      "cobblestone_wall",
                                      "iron_bars[west=true]",
                                      "cauldron",
                                      "piston_head[facing=west]",
                                      "piston_head[facing=up]",
                                      "piston_head[facing=down]"};
enum { PALETTE_SIZE = sizeof palette / sizeof *palette };

/* The middle of the world, its corners, its floor and its ceiling. */
static const cell sites[] = {{0, 0, 0},
                             {-37, 1, 205},
                             {WORLD_RADIUS - 9, 0, 9 - WORLD_RADIUS},
                             {9 - WORLD_RADIUS, 40, WORLD_RADIUS - 9},
                             {3, WORLD_MIN_Y + 7, -3},
                             {-4, WORLD_MAX_Y - 9, 4}};
enum { SITES = sizeof sites / sizeof *sites };

static cell cell_near(random_stream *dice, cell at, int across, int up)
{
    at.x += random_below(dice, 2 * across + 1) - across;
    at.y += random_below(dice, 2 * up + 1) - up;
    at.z += random_below(dice, 2 * across + 1) - across;
    return at;
}

/* Boxes of the palette's blocks, and then up to 1,000 cells changed as a match changes them. */
static const terrain *random_terrain(random_stream *dice, cell site)
{
    static const char *const grounds[] = {"air", "dirt", "stone", "water"};
    char fills[6000] = "";
    for (int left = random_below(dice, 60), used = 0; left > 0; left--) {
        cell at = cell_near(dice, site, 7, 5);
        cell to = cell_near(dice, at, left % 3, left % 2);
        used += snprintf(fills + used, sizeof fills - used,
                         "{at: [%d, %d, %d], to: [%d, %d, %d], block: '%s'},", at.x, at.y, at.z,
                         to.x, to.y, to.z, palette[random_below(dice, PALETTE_SIZE)]);
    }
    bout *b = bout_of("content: {arenas: {flat: {ground: %s}}}\nblocks: [%s]\n"
                      "fighters: [{name: alex, at: [500, 0, 500]}]",
                      grounds[random_below(dice, 4)], fills);
    surroundings *around = pvp_open(b->match).world.around;
    terrain *t = &around->view;
    int most_changes = random_chance(dice, 0.5) ? 1000 : 3;
    for (int left = random_below(dice, most_changes); left > 0; left--) {
        cell at = cell_near(dice, site, 13, 6);
        const block_kind *kind = left % 4 ? terrain_in(t, cell_near(dice, site, 7, 9))
                                          : &t->kinds[random_below(dice, FIXED_KINDS)];
        if (changes_have_room(&around->changes, at))
            changes_put(&around->changes, t, at, kind, 0);
    }
    return t;
}

static terrain perhaps_supposing(random_stream *dice, const terrain *t, cell at)
{
    int kind = random_below(dice, 4);
    return kind < 2 ? terrain_supposing(t, at, &t->kinds[kind ? OBSIDIAN_KIND : AIR_KIND]) : *t;
}

/* Often just where a line runs along a face, an edge or a seam, or a hair from there. */
static double awkward_fraction(random_stream *dice)
{
    static const double fractions[] = {
        0,      0,    0.5,   0.5,   0.3,  0.7,
        0.0625, 1e-7, -1e-7, 1e-15, 3e-4, 0.3 - 1.0 / 22 /* puts a sample on a face */};
    int pick = random_below(dice, 16);
    return pick < 12 ? fractions[pick] : random_unit(dice);
}

static vec3 awkward_point(random_stream *dice, cell at)
{
    vec3 point = cell_corner(at);
    point.x += awkward_fraction(dice);
    point.y += awkward_fraction(dice);
    point.z += awkward_fraction(dice);
    return point;
}

Test(tuned_blast, craters_are_the_references_on_random_terrain)
{
    static const float powers[] = {6, 5, MAX_BLAST_POWER, 0.1F};
    tally seen = {0};
    for (int seed = 0; seed < 48; seed++) {
        random_stream dice = random_stream_of(seed, 0);
        const terrain *t = random_terrain(&dice, sites[seed % SITES]);
        for (int i = 0; i < 16; i++) {
            blast_rays rays = {cell_near(&dice, sites[seed % SITES], 11, 7), .from_floor = i & 1,
                               .fiery = i & 2};
            int pick = random_below(&dice, 6);
            rays.power =
                pick < 4 ? powers[pick] : (float)random_between(&dice, 0.1, MAX_BLAST_POWER);
            rays.draw = random_bits(&dice);
            terrain view = perhaps_supposing(&dice, t, cell_beside(rays.at, FACE_DOWN));
            compare_craters(&view, rays, &seen);
        }
    }
    cr_assert_gt(seen.broken_cells, 10 * seen.craters);
}

Test(tuned_blast, exposures_are_the_references_on_random_terrain)
{
    tally seen = {0};
    for (int seed = 0; seed < 48; seed++) {
        random_stream dice = random_stream_of(seed, 1);
        const terrain *t = random_terrain(&dice, sites[seed % SITES]);
        for (int i = 0; i < 400; i++) {
            cell base = cell_near(&dice, sites[seed % SITES], 7, 4);
            vec3 centre = i % 3 == 0   ? crystal_position(base)
                          : i % 3 == 1 ? cell_centre(base)
                                       : awkward_point(&dice, base);
            vec3 feet = awkward_point(&dice, cell_near(&dice, base, 1 + i % 11, 1 + i % 4));
            box target = body_box_at(feet, i % 5 ? POSTURE_STANDING : (posture)(1 + i % 2));
            if (i % 50 == 0) /* more lines than are tried at once */
                target = box_grown(target, (vec3){0.7, 0.35, 0.2});
            terrain view = perhaps_supposing(&dice, t, base);
            compare_exposures(&view, centre, target, &seen);
        }
    }
    cr_assert(seen.hidden > 1000 && seen.partly_exposed > 1000 && seen.exposed > 1000);
}

Test(tuned_blast, the_strongest_blast_reaches_as_far_as_the_references_each_way)
{
    tally seen = {0};
    /* Nothing lies between the centre and a shell of the weakest block there is. */
    for (int gap = 12; gap <= 13; gap++) {
        bout *b = alone("at: [50, 0, 0]",
                        formatted("{at: [-20, 80, -20], to: [20, 120, 20], block: short_grass}, "
                                  "{at: [%d, %d, %d], to: [%d, %d, %d], block: air}",
                                  -gap, 100 - gap, -gap, gap, 100 + gap, gap));
        for (int i = 0; i < 16; i++)
            compare_craters(&pvp_surroundings(b->match)->view,
                            (blast_rays){{0, 100, 0}, MAX_BLAST_POWER, scramble(i), i & 1, i & 2},
                            &seen);
    }
    cr_assert_gt(seen.broken_cells, 0);
}

/* ---- Real fights ---- */

/* The blast itself, and then those that a bot would weigh up round it. */
static void compare_blast(const fray_match *before, const fray_event *event, tally *seen)
{
    const terrain *t = &pvp_surroundings(before)->view;
    bool anchor = strcmp(event->blast.kind, "anchor") == 0;
    blast_rays rays = {cell_at(event->blast.at), (float)event->blast.power, scramble(event->tick),
                       .from_floor = !anchor, .fiery = anchor};
    terrain cleared = terrain_supposing(t, rays.at, &t->kinds[AIR_KIND]);
    compare_craters(&cleared, rays, seen);
    for (int seat = 0; seat < 2; seat++) {
        box target = body_box(&pvp_fighter(before, seat)->body);
        compare_exposures(&cleared, event->blast.at, target, seen);
        for (int i = 0; i < 27; i++) {
            cell base = {rays.at.x + i % 3 - 1, rays.at.y + i / 9 - 2, rays.at.z + i / 3 % 3 - 1};
            terrain built = terrain_supposing(t, base, &t->kinds[OBSIDIAN_KIND]);
            compare_exposures(&built, crystal_position(base), target, seen);
        }
    }
}

Test(tuned_blast, craters_and_exposures_are_the_references_in_fights_between_crystal_bots)
{
    tally seen = {0};
    for (int seed = 0; seed < 8; seed++) {
        bout *b = fight_of("mode: CRYSTAL_PVP\narena: %s\n"
                           "fighters: [{name: north, bot: HARD}, {name: south, bot: HARD}]",
                           seed % 2 ? "flat" : "courtyard");
        restart(b, seed);
        fray_match *tick_behind = fray_match_clone(b->match, NULL);
        for (; fray_match_step(b->match); fray_match_step(tick_behind)) {
            const fray_event *event;
            for (size_t i = 0; (event = fray_match_event(b->match, i)); i++)
                if (event->type == FRAY_EVENT_BLAST)
                    compare_blast(tick_behind, event, &seen);
        }
        fray_match_free(tick_behind);
    }
    cr_assert(seen.craters > 20 && seen.broken_cells > 200);
    cr_assert(seen.hidden > 50 && seen.partly_exposed > 50 && seen.exposed > 50);
}
