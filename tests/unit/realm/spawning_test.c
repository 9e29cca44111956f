#include "realm/outing.h"

#define ZOMBIES "rules: [{in: Field, levels: [3, 8], density: 2, mobs: {zombie: 1}}]"
#define STILL "zombie: {pace: 0, sight: 0, baby-chance: 0}"

#define EACH_MOB(o, f)                                                                             \
    for (const fighter *(f) = realm_world((o)->realm)->state->fighters,                            \
                       *end = (f) + realm_world((o)->realm)->state->seats_used;                    \
         (f) < end; (f)++)                                                                         \
        if (is_alive(f) && is_creature(f))

Test(spawning, needs_a_player_and_ends_when_the_last_has_gone)
{
    outing *o = ON_FIELD(.spawns = "sleep-ticks: 100, " ZOMBIES, .mobs = STILL);
    outing_run(o, 60);
    cr_assert_eq(count_mobs(o, NULL), 0);
    const fighter *player = player_at(o, 0.5, 0.5);
    outing_run(o, 60);
    int count = count_mobs(o, NULL);
    realm_leave(o->realm, seat_of(player));
    outing_run(o, 100);
    cr_assert(count > 0 && count_mobs(o, NULL) >= count);
    outing_run(o, 80);
    cr_assert_eq(count_mobs(o, NULL), 0);
}

Test(spawning, gives_each_chunk_its_density_and_each_kind_its_weight)
{
    outing *o = ON_FIELD(.spawns = "clear-blocks: 0, rules: [{in: Field, levels: 1, density: 8,"
                                   " mobs: {cow: 3, pig: 1, zombie: 0}}]");
    player_at(o, 0.5, 0.5);
    outing_run(o, 60);
    const int chunks = 36;
    cr_assert_float_eq(count_mobs(o, NULL), 8 * chunks, 40);
    cr_assert_float_eq(count_mobs(o, "cow"), 0.75 * count_mobs(o, NULL), 25);
    cr_assert_eq(count_mobs(o, "zombie"), 0);
}

Test(spawning, keeps_clear_of_players_and_within_the_ground_that_is_awake)
{
    outing *o = ON_FIELD(.spawns = "wake-blocks: 16, clear-blocks: 10, " ZOMBIES, .mobs = STILL);
    player_at(o, -40, -40);
    outing_run(o, 60);
    cr_assert_gt(count_mobs(o, NULL), 0);
    EACH_MOB(o, mob)
    cr_assert(blocks_from(mob, -40, -40) >= 10 && mob->body.position.x < -16 &&
              mob->body.position.z < -16);
}

Test(spawning, raises_levels_with_the_distance_from_the_camp)
{
    outing *o = ON_FIELD(.spawns = ZOMBIES, .mobs = STILL);
    player_at(o, 0.5, 0.5);
    outing_run(o, 60);
    EACH_MOB(o, mob)
    {
        int level = look_at_mob(o, mob).level;
        double blocks = blocks_from(mob, 0, 42);
        cr_assert(level >= (blocks > 75 ? 6 : 3) && level <= (blocks < 25 ? 5 : 8), "%d at %f",
                  level, blocks);
    }
}

Test(spawning, scales_a_mob_by_its_level_and_biome_and_starts_it_at_full_health)
{
    outing *o =
        ON_FIELD(.combat =
                     "{biome-difficulty: {PLAINS: 1.5}, scaling: {mob_per_level: {health: 0.06}}}",
                 .mobs = STILL,
                 .spawns = "rules: [{in: Field, levels: 11, density: 1, mobs: {zombie: 1}}]");
    player_at(o, 0.5, 0.5);
    outing_run(o, 60);
    const fighter *zombie = first_mob(o, "zombie");
    cr_assert_float_eq(zombie->max_health, 20 * (1 + 10 * 0.06) * 1.5, 1e-3);
    cr_assert_eq(zombie->health, zombie->max_health);
}

Test(spawning, makes_babies_of_half_the_size_health_and_xp)
{
    outing *o =
        ON_FIELD(.mobs = "zombie: {pace: 0, sight: 0, baby-chance: 0.3}",
                 .spawns = "rules: [{in: Field, levels: 1, density: 6, mobs: {zombie: 1}}]");
    const fighter *hero = hero_at(o, 0.5, 0.5);
    outing_run(o, 60);
    int babies = 0;
    const fighter *baby = NULL;
    EACH_MOB(o, mob)
    {
        bool is_baby = look_at_mob(o, mob).baby;
        babies += is_baby;
        baby = is_baby && blocks_from(mob, 0, 0) < 30 ? mob : baby;
        cr_assert_float_eq(creature_height_of(&mob->body), is_baby ? 0.975 : 1.95, 0.02);
        cr_assert_eq(mob->max_health, is_baby ? 10 : 20);
    }
    cr_assert_float_eq(babies, 0.3 * count_mobs(o, NULL), 20);
    outing_slay(o, hero, (fighter *)baby);
    cr_assert_eq(xp_of(o, hero), 5);
}

Test(spawning, frees_the_seat_of_the_dead_and_fills_its_den_again_in_time)
{
    outing *o = ON_FIELD(.spawns = "respawn-ticks: 100, clear-blocks: 0, " ZOMBIES, .mobs = STILL);
    const fighter *hero = hero_at(o, 0.5, 0.5);
    outing_run(o, 60);
    int count = count_mobs(o, NULL);
    fighter *victim = first_mob(o, NULL);
    outing_slay(o, hero, victim);
    outing_move(o, hero, 0.5, 0.5);
    outing_run(o, 15);
    cr_assert_not_null(realm_fighter(o->realm, seat_of(victim)));
    outing_run(o, 80);
    cr_assert_null(realm_fighter(o->realm, seat_of(victim)));
    cr_assert_eq(count_mobs(o, NULL), count - 1);
    outing_run(o, 25);
    cr_assert_eq(count_mobs(o, NULL), count);
}

Test(spawning, follows_the_rule_of_an_area_before_that_of_its_biome)
{
    outing *o = ON_FIELD(.areas = "pen: {at: [-48, 0, -48], to: [-1, 99, 47], rules: [NO_PVP]}",
                         .mobs = STILL "\ncow: {pace: 0}",
                         .spawns = "rules: [{in: Field, levels: 1, density: 2, mobs: {zombie: 1}},"
                                   " {in: pen, levels: 1, density: 2, mobs: {cow: 1}}]");
    player_at(o, 0.5, 0.5);
    outing_run(o, 60);
    cr_assert(count_mobs(o, "cow") > 0 && count_mobs(o, "zombie") > 0);
    EACH_MOB(o, mob)
    cr_assert_str_eq(look_at_mob(o, mob).kind, mob->body.position.x < 0 ? "cow" : "zombie");
}

Test(spawning, puts_nothing_hostile_in_a_safe_zone)
{
    outing *o = ON_FIELD(.areas = "west: {at: [-48, 0, -48], to: [-1, 99, 47], rules: [SAFE_ZONE]}",
                         .spawns = ZOMBIES, .mobs = STILL);
    player_at(o, 0.5, 0.5);
    outing_run(o, 60);
    cr_assert_gt(count_mobs(o, NULL), 0);
    EACH_MOB(o, mob)
    cr_assert_gt(mob->body.position.x, 0);
}
