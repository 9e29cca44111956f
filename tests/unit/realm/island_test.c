/* The default island. It is costly to make, so each test asks several things of one. */
#include "mmo/realm/realm.h"
#include "realm/outing.h"
#include "realtime/collision.h"

static uint64_t blocks_digest(const outing *o)
{
    const terrain *t = realm_world(o->realm)->terrain;
    uint64_t digest = 0;
    for (int z = t->min.z; z < t->min.z + t->size.z; z += 3)
        for (int x = t->min.x; x < t->min.x + t->size.x; x += 3)
            for (int y = 0; y < LAND_HEIGHT; y++)
                digest = hash_word(digest, terrain_at(t, x, y, z)->state);
    return digest;
}

static uint64_t hash_after_a_visit(outing *o)
{
    const fighter *hero = hero_at(o, -60, 90);
    outing_run(o, 200);
    outing_slay(o, hero, mob_at(o, "cow", 0.5, 100.5));
    outing_run(o, 100);
    return realm_hash(o->realm);
}

Test(island, follows_from_its_seed)
{
    outing *first = on_island("7");
    outing *again = on_island("7");
    outing *other = on_island("-7");
    cr_assert_eq(blocks_digest(first), blocks_digest(again));
    cr_assert_neq(blocks_digest(first), blocks_digest(other));
    cr_assert_eq(hash_after_a_visit(first), hash_after_a_visit(again));
}

Test(island, has_a_safe_camp_a_vanilla_yard_and_a_boss_arena)
{
    outing *o = on_island("1");
    realm_place camp = realm_place_at(o->realm, realm_camp(o->realm));
    cr_assert_str_eq(camp.title, "Hearthstone Camp");
    cr_assert(camp.rules & MMO_SAFE_ZONE);

    realm_place yard = realm_place_at(o->realm, realm_ground_at(o->realm, 46, 140));
    cr_assert_str_eq(yard.title, "The Old Yard");
    cr_assert_eq(yard.rules, MMO_DISABLE_CUSTOM_COMBAT);
    for (int z = -192; z < 192; z++) {
        for (int x = -192; x < 192; x++) {
            unsigned rules = mmo_rules_in(o->realm->plan->areas, (vec3){x + 0.5, 30, z + 0.5});
            if (!(rules & MMO_NO_PVP) == !(rules & MMO_DISABLE_CUSTOM_COMBAT))
                cr_assert_fail("at %d, %d: the yard, and only the yard, allows PvP", x, z);
        }
    }

    const fighter *visitor = player_at(o, 46.5, 125.5);
    outing_run(o, 60);
    cr_assert_gt(count_mobs(o, "armor_stand"), 0, "%s", visitor->name);
    realm_boss boss = realm_boss_status(o->realm);
    cr_assert_str_eq(realm_place_at(o->realm, boss.arena).title, "The Hollow Throne");
    cr_assert_lt(vec3_distance(realm_fighter(o->realm, boss.seat)->body.position, boss.arena), 1);
}

Test(island, has_six_biomes_of_rising_difficulty_each_with_hills_and_a_landmark)
{
    outing *o = on_island("2");
    const land_plan *plan = &o->realm->plan->land;
    cr_assert_eq(plan->biomes.count, 6);
    int level_before = 0;
    for (size_t i = 0; i < plan->biomes.count; i++) {
        const biome_plan *biome = &plan->biomes.items[i];
        map_point site = biome->sites.items[1];
        realm_place here = realm_place_at(o->realm, (vec3){site.x, 30, site.z});
        cr_assert_str_eq(here.biome, biome->biome.text);
        cr_assert_gt(here.level_min, level_before);
        level_before = here.level_min;

        double lowest = INFINITY;
        double highest = -INFINITY;
        for (int step = -20; step <= 20; step++) {
            for (int aside = -20; aside <= 20; aside++) {
                double y = plot_at(&o->realm->land, site.x + step, site.z + aside)->ground_y;
                lowest = lesser(lowest, y);
                highest = greater(highest, y);
            }
        }
        cr_assert_geq(highest - lowest, 2, "%s is flat", biome->name);

        int landmarks = 0;
        for (size_t j = 0; j < plan->landmarks.count; j++) {
            map_point at = plan->landmarks.items[j].at;
            landmarks += plot_at(&o->realm->land, at.x, at.z)->biome == i;
        }
        cr_assert_gt(landmarks, 0, "%s has no landmark", biome->name);
    }
}

/* Every column that can be walked to from the camp, a block up or down at a time. */
static float *walk_everywhere(const outing *o)
{
    const land *l = &o->realm->land;
    size_t columns = 4 * (size_t)l->radius * l->radius;
    float *heights = calloc(columns, sizeof *heights);
    cell *queue = calloc(columns, sizeof *queue);
    if (!heights || !queue)
        abort();
    const body walker = {.build = {.width = 24, .height = 72}};
    size_t count = 1;
    queue[0] = cell_at(realm_camp(o->realm));
    heights[plot_number(l, queue[0].x, queue[0].z)] = (float)queue[0].y;
    for (size_t i = 0; i < count; i++) {
        double from_y = heights[plot_number(l, queue[i].x, queue[i].z)];
        for (int way = 0; way < 4; way++) {
            cell next = {queue[i].x + (way == 0) - (way == 1), 0,
                         queue[i].z + (way == 2) - (way == 3)};
            float *height = &heights[plot_number(l, next.x, next.z)];
            double y =
                *height > 0 ? NAN : mob_footing(&l->terrain, &walker, next.x, next.z, from_y);
            if (y >= from_y - 1.2) {
                *height = (float)y;
                queue[count++] = next;
            }
        }
    }
    free(queue);
    return heights;
}

Test(island, can_be_walked_from_the_camp_to_every_landmark_and_into_the_arena)
{
    const char *const seeds[] = {"1", "far isle"};
    for (int number = 0; number < 2; number++) {
        outing *o = on_island(seeds[number]);
        const land *l = &o->realm->land;
        float *heights = walk_everywhere(o);
        const land_plan *plan = &o->realm->plan->land;
        for (size_t i = 0; i < plan->landmarks.count; i++) {
            const landmark *mark = &plan->landmarks.items[i];
            int reached = 0;
            for (int x = -mark->blocks; x <= mark->blocks; x++)
                reached += heights[plot_number(l, mark->at.x + x, mark->at.z)] > 0;
            cr_expect_gt(reached, 0, "%s", mark->name);
        }
        cell middle = cell_at(realm_boss_status(o->realm).arena);
        cr_expect_eq(heights[plot_number(l, middle.x, middle.z)], (float)middle.y);
        free(heights);
    }
}

Test(island, has_columns_that_agree_with_its_blocks)
{
    const terrain *t = realm_world(on_island("5")->realm)->terrain;
    random_stream random = {1};
    for (int i = 0; i < 20000; i++) {
        vec3 feet = {random_between(&random, -190, 190), random_between(&random, 8, 50), 0};
        feet.z = random_between(&random, -190, 190);
        box space = body_box_at(feet, POSTURE_STANDING);
        bool is_free = true;
        cell min = cell_at(space.min);
        cell max = cell_at(space.max);
        for (int y = min.y - 1; y <= max.y; y++) {
            for (int z = min.z; z <= max.z; z++) {
                for (int x = min.x; x <= max.x; x++) {
                    block_shape shape = terrain_at(t, x, y, z)->shape;
                    for (int j = 0; j < shape.count; j++)
                        is_free &=
                            !boxes_overlap(box_moved(shape.boxes[j], (vec3){x, y, z}), space);
                }
            }
        }
        if (box_is_free(t, &space) != is_free ||
            (media_in(t, &space) > 1 && !features_may_be_near(t, feet)))
            cr_assert_fail("at %f, %f, %f", feet.x, feet.y, feet.z);
    }
}

Test(island, is_walled_in_and_cannot_be_dug)
{
    outing *o = ON_FIELD(0);
    const fighter *player = player_at(o, 44.5, 0.5);
    outing_order(o, player, (command){COMMAND_MINE, .block.at = {44, FIELD_Y - 1, 0}});
    outing_run(o, 200);
    cr_assert_eq(outing_count(o, FRAY_EVENT_BLOCK_CHANGE, NULL, NULL, NULL), 0);
    outing_order(o, player, (command){COMMAND_STEER, KEY_FORWARD | KEY_JUMP, .look = {-90, 0}});
    outing_run(o, 100);
    cr_assert_float_eq(player->body.position.x, 47 - BODY_HALF_WIDTH, 1e-6);
}
