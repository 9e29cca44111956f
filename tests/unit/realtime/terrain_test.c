#include "bots/ground.h"
#include "bots/route.h"
#include "realtime/aim_points.h"
#include "realtime/collision.h"
#include "realtime/entities.h"
#include "realtime/melee.h"
#include "support/bout.h"

#include <stdio.h>

static bout *among_random_blocks(random_stream *random, const char *fighters)
{
    static const char *const blocks[] = {"stone",     "air",    "oak_slab",   "oak_stairs",
                                         "water",     "snow",   "red_carpet", "oak_fence",
                                         "soul_sand", "cobweb", "fire",       "piston_head"};
    char fills[4096] = "";
    for (int i = 0, used = 0; i < 40; i++) {
        int x = random_below(random, 8) - 4;
        int y = random_below(random, 4) - 2;
        int z = random_below(random, 8) - 4;
        used += snprintf(fills + used, sizeof fills - used, "{at: [%d, %d, %d], block: %s},", x, y,
                         z, blocks[random_below(random, sizeof blocks / sizeof *blocks)]);
    }
    return bout_of("fighters: [%s]\nblocks: [%s]", fighters, fills);
}

static const terrain *random_terrain(random_stream *random)
{
    bout *b = among_random_blocks(random, "{name: a, at: [0, 9, 0]}");
    return &pvp_setup_of(b->scenario)->world.terrain;
}

/* Often on an eighth of a block, where faces meet. */
static double random_coordinate(random_stream *random, double low, double high)
{
    double value = random_between(random, low, high);
    return random_chance(random, 0.5) ? floor(value * 8) / 8 : value;
}

static vec3 random_point(random_stream *random, double spread)
{
    vec3 point;
    point.x = random_coordinate(random, -spread, spread);
    point.y = random_coordinate(random, -spread / 2, spread / 2);
    point.z = random_coordinate(random, -spread, spread);
    return point;
}

static bool wall_or_snare_is_as_its_blocks_say(const terrain *t, vec3 from, double longest_drop)
{
    cell at = cell_at(from);
    footing a = footing_at(t, at.x, at.z, from.y, longest_drop);
    footing b = footing_among_blocks(t, at.x, at.z, from.y, longest_drop);
    return (a.kind != FOOTING_WALL && !terrain_column(t, at.x, at.z).snared) ||
           (a.kind == b.kind && a.y == b.y && a.snares == b.snares && a.panels == b.panels);
}

/* Round the middle, a column that says nothing sends each question to the blocks themselves. */
static void check_height_map(const terrain *mapped, random_stream *random)
{
    static column unknown[WINDOW_SIDE * WINDOW_SIDE];
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
        unknown[i] = (column){.top = INFINITY};
    terrain unmapped = *mapped;
    unmapped.columns = unmapped.window.columns = unknown;
    for (int trial = 0; trial < 5000; trial++) {
        vec3 from = random_point(random, 6);
        vec3 move = random_point(random, 0.8);
        box space = body_box_at(from, POSTURE_STANDING);
        vec3 apart = vec3_sub(slide(mapped, &space, move), slide(&unmapped, &space, move));
        vec3 to = vec3_add(from, vec3_scale(move, 4));
        cell at = cell_at(from);
        if (vec3_length_squared(apart) != 0 ||
            !wall_or_snare_is_as_its_blocks_say(mapped, from, trial % 4) ||
            has_room_to_rise(mapped, at.x, at.z, from.y, 1) !=
                has_room_to_rise(&unmapped, at.x, at.z, from.y, 1) ||
            box_is_free(mapped, &space) != box_is_free(&unmapped, &space) ||
            media_in(mapped, &space) != media_in(&unmapped, &space) ||
            line_is_clear(mapped, from, to) != line_is_clear(&unmapped, from, to))
            cr_assert_fail("they differ in trial %d", trial);
    }
}

Test(terrain, the_height_map_never_changes_an_answer)
{
    random_stream random = random_stream_of(1, 0);
    for (int round = 0; round < 20; round++)
        check_height_map(random_terrain(&random), &random);
}

Test(terrain, the_height_map_follows_floors_that_are_flooded_burnt_and_dug)
{
    static const int kinds[] = {WATER_KIND, LAVA_KIND + 2, FIRE_KIND, AIR_KIND, STONE_KIND};
    static block_changes changes;
    random_stream random = random_stream_of(6, 0);
    terrain view = *random_terrain(&random);
    for (int round = 0; round < 10; round++) {
        for (int i = 0; i < 60; i++) {
            cell at = cell_at(random_point(&random, 6));
            at.y = random_below(&random, 3) - 1;
            int kind = kinds[random_below(&random, sizeof kinds / sizeof *kinds)];
            changes_put(&changes, &view, at, &view.kinds[kind], 0);
        }
        check_height_map(&view, &random);
    }
}

/* Every block near the line, tried with each of the four hairs that line_is_clear describes. */
static bool line_is_plainly_clear(const terrain *t, vec3 from, vec3 to)
{
    const double hair = 1e-7;
    vec3 line = vec3_sub(to, from);
    double width = fabs(line.x) + fabs(line.z);
    vec3 across =
        width > 0 ? vec3_scale((vec3){line.z, 0, -line.x}, hair / width) : (vec3){.x = hair};
    vec3 over = width > 0 ? (vec3){.y = hair} : (vec3){.z = hair};
    cell middle = cell_at(from);
    unsigned blocked = 0;
    for (int i = 0; i < 4 * 7 * 7 * 7; i++) {
        int way = i % 4;
        vec3 off =
            vec3_add(vec3_scale(across, way & 1 ? -1 : 1), vec3_scale(over, way & 2 ? -1 : 1));
        cell at = {middle.x + i / 4 % 7 - 3, middle.y + i / 28 % 7 - 3, middle.z + i / 196 - 3};
        block_shape shape = terrain_in(t, at)->shape;
        for (int part = 0; part < shape.count; part++)
            if (ray_entry(vec3_add(from, off), line,
                          box_moved(shape.boxes[part], cell_corner(at))) < 1 - hair)
                blocked |= 1U << way;
    }
    return blocked != 0xf;
}

Test(terrain, a_line_is_blocked_only_if_all_four_beside_it_are)
{
    random_stream random = random_stream_of(2, 0);
    for (int round = 0; round < 5; round++) {
        const terrain *t = random_terrain(&random);
        for (int trial = 0; trial < 2000; trial++) {
            vec3 from = random_point(&random, 4);
            vec3 to = vec3_add(from, random_point(&random, 2));
            if (line_is_clear(t, from, to) != line_is_plainly_clear(t, from, to))
                cr_assert_fail("they differ in round %d, trial %d", round, trial);
        }
    }
}

Test(terrain, the_window_shows_what_the_bricks_hold_and_so_does_a_copy)
{
    static block_changes changes;
    static block_changes copied;
    random_stream random = random_stream_of(3, 0);
    terrain view = *random_terrain(&random);
    for (int i = 0; i < 3000; i++) {
        cell at = cell_at(random_point(&random, i == 0 ? 4 : WINDOW_SIDE * 0.6));
        const block_kind *kind = &view.kinds[random_below(&random, FIXED_KINDS)];
        changes_put(&changes, &view, at, kind, 0);
        cr_assert_eq(terrain_in(&view, at), kind);
    }
    changes_copy(&copied, &view, &changes);
    memset(&changes, 0, sizeof changes);
    for (int z = -WINDOW_SIDE; z < WINDOW_SIDE; z++) {
        for (int x = -WINDOW_SIDE; x < WINDOW_SIDE; x++) {
            bool same = terrain_column(&view, x, z).top == terrain_altered_column(&view, x, z).top;
            for (int y = -WINDOW_HEIGHT; y < WINDOW_HEIGHT; y++)
                same &= terrain_at(&view, x, y, z) == terrain_altered_at(&view, x, y, z);
            if (!same)
                cr_assert_fail("they differ at %d, %d", x, z);
        }
    }
}

Test(terrain, rows_neighbours_and_the_sky_hold_what_their_cells_do)
{
    enum { COUNT = 21 };
    static block_changes changes;
    random_stream random = random_stream_of(7, 0);
    terrain view = *random_terrain(&random);
    for (int trial = 0; trial < 3000; trial++) {
        cell at = cell_at(random_point(&random, 1 + trial * 0.01));
        changes_put(&changes, &view, at, &view.kinds[random_below(&random, FIXED_KINDS)], 0);
        terrain seen =
            trial % 4 ? view
                      : terrain_supposing(&view, cell_beside(at, FACE_UP), &view.kinds[STONE_KIND]);
        cell first = {at.x - random_below(&random, COUNT), at.y + trial / 4 % 2, at.z};
        uint16_t spare[COUNT];
        const uint16_t *row = terrain_row(&seen, first, COUNT, spare);
        const block_kind *beside[FACE_COUNT];
        terrain_beside(&seen, at, beside);
        for (block_face face = 0; face < FACE_COUNT; face++)
            if (beside[face] != terrain_in(&seen, cell_beside(at, face)))
                cr_assert_fail("face %d differs in trial %d", face, trial);
        for (int i = 0; i < COUNT; i++)
            if (&seen.kinds[row[i]] != terrain_at(&seen, first.x + i, first.y, first.z) ||
                (first.y >= seen.sky_y && row[i] != AIR_KIND))
                cr_assert_fail("they differ in trial %d", trial);
    }
}

/* Changes here and there, some of which mend the floor, and some beyond the window's edge. */
static terrain worn_floor(random_stream *random, block_changes *changes)
{
    bout *b = bout_of("fighters: [{name: a, at: [0, 9, 0]}]\n"
                      "blocks: [{at: [-30, -1, -30], to: [30, -1, 30], block: stone}]");
    terrain view = pvp_setup_of(b->scenario)->world.terrain;
    changes->tile_count = changes->brick_count = 0;
    for (int i = 0; i < 1500; i++) {
        cell at = cell_at(random_point(random, i == 0 ? 1 : 26));
        at.y = -random_below(random, 2);
        int kind = random_chance(random, 0.5) ? STONE_KIND : AIR_KIND;
        changes_put(changes, &view, at, &view.kinds[kind], 0);
    }
    return view;
}

static bool is_all_floor_at(const terrain *t, cell min, cell max, float top)
{
    for (int z = min.z; z <= max.z; z++) {
        for (int x = min.x; x <= max.x; x++) {
            column seen = terrain_survey(t, x, z, 16);
            if (!seen.level || seen.top != top)
                return false;
        }
    }
    return true;
}

static void check_floors(const terrain *t, random_stream *random)
{
    int floors = 0;
    for (int trial = 0; trial < 20000; trial++) {
        cell min = cell_at(random_point(random, 40));
        cell max = min;
        max.x += random_below(random, MAX_FLOOR_WIDTH + 2);
        max.z += random_below(random, 4);
        const column *floor = floor_across(t, min.x, min.z, max.x, max.z);
        floors += floor != NULL;
        if (floor && !is_all_floor_at(t, min, max, floor->top))
            cr_assert_fail("not so from %d, %d to %d, %d", min.x, min.z, max.x, max.z);
    }
    cr_assert_gt(floors, 0);
}

Test(terrain, a_rectangle_is_called_one_floor_only_while_it_is)
{
    static block_changes changes;
    random_stream random = random_stream_of(4, 0);
    terrain worn = worn_floor(&random, &changes);
    check_floors(&worn, &random);
    bout *b = bout_of("arena: courtyard\nfighters: [{name: a}, {name: b}]");
    check_floors(&pvp_setup_of(b->scenario)->world.terrain, &random);
}

Test(terrain, the_window_never_changes_a_route)
{
    static block_changes changes;
    random_stream random = random_stream_of(5, 0);
    terrain view = worn_floor(&random, &changes);
    for (int i = 0; i < 900; i++) {
        static const int kinds[] = {FIRE_KIND,  FIRE_KIND, FIRE_KIND,
                                    STONE_KIND, AIR_KIND,  WATER_KIND};
        cell at = cell_at(random_point(&random, 16));
        at.y = random_below(&random, 3) - 1;
        changes_put(&changes, &view, at, &view.kinds[kinds[i % 6]], 0);
    }
    terrain windowless = view;
    windowless.window = (terrain_window){0};
    for (int trial = 0; trial < 300; trial++) {
        vec3 from = random_point(&random, 20);
        vec3 to = random_point(&random, 20);
        from.y = to.y = 0;
        int nodes = 1 + random_below(&random, 600);
        route quick;
        route plain;
        route_find(&view, from, to, nodes, &quick);
        route_find(&windowless, from, to, nodes, &plain);
        bool same = quick.count == plain.count && quick.arrives == plain.arrives;
        for (int i = 0; same && i < plain.count; i++)
            same = vec3_distance(waypoint_centre(quick.points[i]),
                                 waypoint_centre(plain.points[i])) == 0;
        if (!same)
            cr_assert_fail("they differ in trial %d", trial);
    }
}

/* Turns to each of the nine points on a face of each part, and looks. */
static bool find_point_by_looking(const world *w, const fighter *f, block_hit wanted,
                                  bool past_bodies, vec3 *point)
{
    const double spots[] = {0.5, 0.1, 0.9};
    block_shape shape = shape_met(w->terrain, terrain_in(w->terrain, wanted.at), PICK_OUTLINE);
    for (int i = 0; i < 9 * shape.count; i++) {
        box part = box_moved(shape.boxes[i / 9], cell_corner(wanted.at));
        double u = spots[i % 3];
        double v = spots[i / 3 % 3];
        double depth = wanted.face % 2;
        vec3 share = (vec3[]){{u, depth, v}, {u, v, depth}, {depth, u, v}}[wanted.face / 2];
        vec3 size = vec3_sub(part.max, part.min);
        *point = vec3_add(part.min, (vec3){size.x * share.x, size.y * share.y, size.z * share.z});
        body turned = f->body;
        look_at_point(&turned, *point);
        block_hit hit = block_in_view(w->terrain, &turned, PICK_OUTLINE);
        if (hit.found && cells_match(hit.at, wanted.at) && hit.face == wanted.face &&
            (past_bodies ||
             !is_contact(first_on_look(w, f, &turned, hit.time * BLOCK_REACH_BLOCKS))))
            return true;
    }
    return false;
}

Test(terrain, the_point_to_click_is_the_first_that_a_look_lands_on)
{
    random_stream random = random_stream_of(6, 0);
    int found = 0;
    for (int round = 0; round < 8; round++) {
        world w = pvp_world(
            among_random_blocks(&random, "{name: a, at: [0, 9, 0]}, {name: b, at: [3, 9, 0]}")
                ->match);
        if (round % 2)
            add_entity(&w, (entity){random_point(&random, 3), .kind = ENTITY_CRYSTAL});
        fighter *both = w.state->fighters;
        for (int trial = 0; trial < 12000; trial++) {
            both[0].body.position = random_point(&random, 3);
            both[1].body.position = random_point(&random, 2);
            block_hit wanted = {.at = cell_at(random_point(&random, 4)),
                                .face = trial % FACE_COUNT};
            bool past_bodies = trial % 5 == 0;
            vec3 got;
            vec3 expected;
            bool can_click = find_aim_point(&w, both, wanted.at, wanted.face, past_bodies, &got);
            found += can_click;
            if (can_click != find_point_by_looking(&w, both, wanted, past_bodies, &expected) ||
                (can_click && vec3_distance(got, expected) != 0))
                cr_assert_fail("they differ in round %d, trial %d", round, trial);
        }
    }
    cr_assert_gt(found, 2000);
}
