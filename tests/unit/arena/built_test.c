#include "arena/built/blueprints.h"
#include "arena/files.h"
#include "arena/spawns.h"
#include "pvp/host.h"
#include "realtime/collision.h"

#include <criterion/criterion.h>
#include <stdio.h>

TestSuite(built_arenas, .init = yard_open, .fini = yard_close);

static fray_scenario *host(const char *name)
{
    fray_error error;
    fray_scenario *scenario = arena_try(yard_content, name, ARENA_SEATS, (warning_sink){0}, &error);
    cr_assert_not_null(scenario, "%s: %s", name, error.message);
    return scenario;
}

Test(built_arenas, each_has_spawns_for_one_against_three_in_sight_of_each_other)
{
    for (int i = 0; strcmp(blueprint_names[i], LOBBY_NAME) != 0; i++) {
        fray_scenario *scenario = host(blueprint_names[i]);
        const pvp_setup *setup = pvp_setup_of(scenario);
        vec3 lone = eye_at(setup->spawns[0], POSTURE_STANDING);
        cr_expect(spawn_is_sound(&setup->world.terrain, setup->spawns[0]));
        for (int seat = 1; seat < ARENA_SEATS; seat++) {
            vec3 eye = eye_at(setup->spawns[seat], POSTURE_STANDING);
            cr_expect(spawn_is_sound(&setup->world.terrain, setup->spawns[seat]));
            cr_expect(line_is_clear(&setup->world.terrain, lone, eye));
            cr_expect_lt(fabs(vec3_distance(lone, eye) - 12), 0.5);
        }
        fray_scenario_free(scenario);
    }
}

/* Floods all that could be dug or blasted, up to the height of a pearl thrown straight up. */
static bool can_be_left(const terrain *t)
{
    enum { PEARL_Y = 35 };
    size_t volume = (size_t)t->size.x * (PEARL_Y + 1 - t->min.y) * t->size.z;
    bool *seen = calloc(volume, sizeof *seen);
    cell *queue = calloc(volume + 1, sizeof *queue);
    cell max = terrain_max(t);
    bool leaks = false;
    for (size_t next = 0, count = 1; next < count && !leaks; next++) {
        for (block_face face = 0; face < FACE_COUNT && !leaks; face++) {
            cell at = cell_beside(queue[next], face);
            leaks = at.y < t->min.y || abs(at.x) > max.x || abs(at.z) > max.z;
            int index =
                ((at.y - t->min.y) * t->size.z + at.z - t->min.z) * t->size.x + at.x - t->min.x;
            if (leaks || at.y > PEARL_Y || seen[index] || terrain_in(t, at)->type->hardness < 0)
                continue;
            seen[index] = true;
            queue[count++] = at;
        }
    }
    free(seen);
    free(queue);
    return leaks;
}

Test(built_arenas, none_can_be_left_by_digging_blasting_or_a_pearl)
{
    for (int i = 0; i < BLUEPRINT_COUNT; i++) {
        fray_scenario *scenario = host(blueprint_names[i]);
        cr_expect_not(can_be_left(&pvp_setup_of(scenario)->world.terrain), "%s",
                      blueprint_names[i]);
        fray_scenario_free(scenario);
    }
    fray_scenario *glass_walled = host("ring");
    cr_expect(can_be_left(&pvp_setup_of(glass_walled)->world.terrain));
    fray_scenario_free(glass_walled);
}

Test(built_arenas, the_crystal_arena_has_24_blocks_of_breakable_ground)
{
    const float stone_resistance = 6;
    fray_scenario *scenario = host("dunes");
    int faults = 0;
    for (int y = -24; y < 0; y++)
        for (int z = -17; z <= 17; z++)
            for (int x = -17; x <= 17; x++) {
                const block_kind *block =
                    terrain_at(&pvp_setup_of(scenario)->world.terrain, x, y, z);
                faults += !is_solid(block) || block->resistance > stone_resistance;
            }
    cr_expect_eq(faults, 0);
    fray_scenario_free(scenario);
}

Test(built_arenas, three_bots_beat_one_in_each)
{
    static const char *const cases[][2] = {
        {"colosseum", "sword"}, {"grove", "uhc"}, {"dunes", "crystal_pvp"}};
    for (int i = 0; i < 3; i++) {
        char yaml[256];
        int length = snprintf(yaml, sizeof yaml,
                              "{rules: pvp, arena: %s, mode: %s, fighters: [{name: a, bot: easy}, "
                              "{name: b, team: t}, {name: c, team: t}, {name: d, team: t}]}",
                              cases[i][0], cases[i][1]);
        fray_scenario *scenario = fray_scenario_parse(yard_content, "test", yaml, length, NULL);
        cr_assert_not_null(scenario);
        fray_match *match = fray_match_create(scenario, 1, NULL);
        while (fray_match_step(match))
            continue;
        cr_expect_eq(fray_match_result(match).winner, 1, "%s", cases[i][0]);
        fray_match_free(match);
        fray_scenario_free(scenario);
    }
}
