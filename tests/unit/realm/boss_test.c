#include "realm/outing.h"

#define LAIR "boss: {at: Ring, blocks: 15, return-ticks: 200}"
#define ONLY(move)                                                                                 \
    "hollow_king: {pace: 0, boss: {phases: [{title: One, rest-ticks: 100, moves: [" move "]}]}}"

static outing *in_the_lair(const char *mobs, fighter **boss)
{
    outing *o = ON_FIELD(.spawns = LAIR, .mobs = mobs, .combat = "dodge: {enabled: false}",
                         .areas = "all: {at: [-48, 0, -48], to: [47, 99, 47], rules: [NO_PVP]}");
    outing_run(o, 1);
    *boss = first_mob(o, "hollow_king");
    cr_assert(*boss && o->news_counts[REALM_BOSS_RISES] == 1);
    return o;
}

static int moves_made(const outing *o, const char *name)
{
    return outing_count(o, FRAY_EVENT_TECHNIQUE, NULL, NULL, name);
}

static void run_until_move(outing *o, const char *name)
{
    for (int tick = 0; moves_made(o, name) == 0; tick++) {
        cr_assert_lt(tick, 400, "no %s", name);
        outing_run(o, 1);
    }
}

Test(realm_boss, waits_until_someone_enters_its_arena)
{
    fighter *boss = NULL;
    outing *o = in_the_lair(NULL, &boss);
    const fighter *hero = hero_at(o, 16, 0.5);
    outing_run(o, 100);
    cr_assert_not(realm_boss_status(o->realm).fighting);
    outing_move(o, hero, 14, 0.5);
    outing_run(o, 10);
    cr_assert(realm_boss_status(o->realm).fighting);
    cr_assert_str_eq(o->last_cry, "Who walks in my hall?");
}

Test(realm_boss, goes_through_three_phases_as_its_health_falls_each_with_its_own_moves)
{
    fighter *boss = NULL;
    outing *o = in_the_lair(NULL, &boss);
    for (int i = 0; i < 3; i++)
        hero_at(o, 4 * i - 4, 6);
    const struct {
        float share;
        const char *title;
        bool summons, leaps;
    } phases[] = {{0.67F, "Awakened", false, false},
                  {0.65F, "The Court Rises", true, true},
                  {0.29F, "Last Fury", false, true}};
    for (int i = 0; i < 3; i++) {
        boss->health = boss->max_health * phases[i].share;
        outing_forget(o);
        for (int tick = 0; tick < 600; tick++) {
            /* They hold their ground, or they would be knocked out of the arena. */
            for (int seat = 1; seat <= 3; seat++)
                outing_move(o, realm_fighter(o->realm, seat), 4 * seat - 8, 6);
            outing_run(o, 1);
        }
        cr_assert_eq(realm_boss_status(o->realm).phase, i);
        cr_assert_str_eq(realm_boss_status(o->realm).phase_title, phases[i].title);
        cr_assert_eq(o->news_counts[REALM_BOSS_PHASE], 1);
        cr_assert(moves_made(o, "slam") > 0 && moves_made(o, "volley") > 0);
        cr_assert_eq(moves_made(o, "summon") > 0, phases[i].summons);
        cr_assert_eq(moves_made(o, "leap") > 0, phases[i].leaps);
    }
    cr_assert_eq(boss->effects[EFFECT_STRENGTH].level, 2);
}

Test(realm_boss, warns_of_a_slam_which_then_hits_all_who_stayed_near)
{
    fighter *boss = NULL;
    outing *o = in_the_lair(ONLY("slam"), &boss);
    const fighter *stayers[] = {hero_at(o, 5.5, 0.5), hero_at(o, -4.5, 0.5)};
    const fighter *runner = hero_at(o, 0.5, 5.5);
    run_until_move(o, "wind-up");
    cr_assert_eq(realm_boss_status(o->realm).slam_ticks, 30);
    outing_move(o, runner, 0.5, 6.5);
    outing_run(o, 29);
    cr_assert_eq(moves_made(o, "slam"), 0);
    outing_run(o, 1);
    cr_assert(times_hurt(o, stayers[0], NULL) == 1 && times_hurt(o, stayers[1], NULL) == 1);
    cr_assert_eq(times_hurt(o, runner, NULL), 0);
}

Test(realm_boss, shares_a_volley_among_the_group)
{
    fighter *boss = NULL;
    outing *o = in_the_lair(ONLY("volley"), &boss);
    const fighter *group[] = {hero_at(o, 9.5, 0.5), hero_at(o, -8.5, 0.5), hero_at(o, 0.5, 12.5)};
    run_until_move(o, "volley");
    outing_run(o, 30);
    cr_assert_eq(outing_count(o, FRAY_EVENT_SPAWN, boss, NULL, "arrow"), 8);
    for (int i = 0; i < 3; i++)
        cr_assert_gt(times_hurt(o, group[i], "arrow"), 0);
}

Test(realm_boss, leaps_on_whoever_hangs_back)
{
    fighter *boss = NULL;
    outing *o = in_the_lair(ONLY("leap"), &boss);
    hero_at(o, 0.5, 6.5);
    const fighter *archer = hero_at(o, -12.5, 0.5);
    run_until_move(o, "slam");
    cr_assert_lt(blocks_from(boss, -12.5, 0.5), 2);
    cr_assert_eq(times_hurt(o, archer, NULL), 1);
    cr_assert_eq(times_hurt(o, boss, NULL), 0);
}

Test(realm_boss, summons_no_more_than_its_most_minions_which_go_when_it_falls)
{
    fighter *boss = NULL;
    outing *o = in_the_lair(ONLY("summon") "\nwither_skeleton: {pace: 0}", &boss);
    const fighter *hero = hero_at(o, 0.5, 9.5);
    run_until_move(o, "summon");
    cr_assert_eq(count_mobs(o, "wither_skeleton"), 2);
    cr_assert_eq(look_at_mob(o, first_mob(o, "wither_skeleton")).level, 30 - 10);
    outing_run(o, 400);
    cr_assert_eq(count_mobs(o, "wither_skeleton"), 4);
    outing_slay(o, hero, boss);
    outing_run(o, 40);
    cr_assert_eq(count_mobs(o, NULL), 0);
}

Test(realm_boss, heals_and_starts_again_when_the_arena_empties)
{
    fighter *boss = NULL;
    outing *o = in_the_lair(NULL, &boss);
    const fighter *hero = hero_at(o, 0.5, 9.5);
    outing_run(o, 10);
    boss->health = 5;
    outing_run(o, 10);
    cr_assert_eq(realm_boss_status(o->realm).phase, 2);
    outing_move(o, hero, 0.5, 30.5);
    outing_run(o, 120);
    cr_assert_eq(o->news_counts[REALM_BOSS_RESETS], 1);
    cr_assert(boss->health == boss->max_health && realm_boss_status(o->realm).phase == 0);
    cr_assert_eq(boss->effects[EFFECT_STRENGTH].level, 0);
    cr_assert_eq(boss->effects[EFFECT_FIRE_RESISTANCE].level, 1, "which its kind always has");
}

Test(realm_boss, pays_xp_and_loot_once_to_each_who_hurt_it_and_returns_in_time)
{
    fighter *boss = NULL;
    outing *o = in_the_lair("hollow_king: {drops: [mace]}", &boss);
    const fighter *helper = hero_at(o, 0.5, 9.5);
    const fighter *killer = hero_at(o, 9.5, 0.5);
    const fighter *onlooker = hero_at(o, 12.5, 0.5);
    outing_strike(o, helper, boss);
    outing_move(o, helper, -9.5, 0.5);
    outing_slay(o, killer, boss);
    cr_assert_eq(o->news_counts[REALM_BOSS_FALLS], 1);
    cr_assert(xp_of(o, killer) == 1000 && xp_of(o, helper) == 1000 && xp_of(o, onlooker) == 0);
    int count = 0;
    const realm_drop *drops = realm_drops(o->realm, &count);
    cr_assert(count == 2 && drops[0].owner.seat == helper->id.seat &&
              drops[1].owner.seat == killer->id.seat);
    outing_run(o, 198);
    cr_assert_eq(realm_boss_status(o->realm).seat, FRAY_NOBODY);
    outing_run(o, 3);
    cr_assert_neq(realm_boss_status(o->realm).seat, FRAY_NOBODY);
}
