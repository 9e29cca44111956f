#include "mmo/realm/realm.h"
#include "realm/outing.h"

static bool shoots(const realm *r, const mob_kind *kind)
{
    item_kind held = type_of(r->world.content, &kind->gear.slots[0])->kind;
    return held == ITEM_BOW || held == ITEM_SPLASH_POTION || held == ITEM_WIND_CHARGE;
}

Test(mobs, come_in_over_ten_kinds_hostile_and_passive_baby_and_adult_melee_and_ranged)
{
    const realm *r = ON_FIELD(0)->realm;
    int hostile = 0;
    int passive = 0;
    int with_babies = 0;
    int ranged = 0;
    for (size_t i = 0; i < r->plan->kinds.count; i++) {
        const mob_kind *kind = &r->plan->kinds.items[i];
        hostile += kind->temper == TEMPER_HOSTILE;
        passive += kind->temper == TEMPER_PASSIVE;
        with_babies += kind->baby_chance > 0;
        ranged += shoots(r, kind);
        cr_expect(kind->drops.count > 0 || kind->temper == TEMPER_INERT, "%s", kind->name);
    }
    cr_assert_geq(hostile, 10);
    cr_assert(passive > 0 && with_babies > 0 && ranged > 0 && ranged < hostile);
}

Test(mobs, of_every_hostile_kind_find_a_player_and_hurt_it)
{
    outing *o = ON_FIELD(0);
    const fighter *hero = hero_at(o, 0.5, 0.5);
    for (size_t i = 0; i < o->realm->plan->kinds.count; i++) {
        const mob_kind *kind = &o->realm->plan->kinds.items[i];
        if (kind->temper != TEMPER_HOSTILE)
            continue;
        outing_move(o, hero, 0.5, 0.5);
        fighter *mob = mob_at(o, kind->name, 7.5, 0.5);
        outing_forget(o);
        outing_run(o, 300);
        cr_expect_gt(outing_count(o, FRAY_EVENT_DAMAGE, mob, hero, NULL), 0, "%s", kind->name);
        cr_expect_eq(outing_count(o, FRAY_EVENT_REFUSED, mob, NULL, NULL), 0, "%s", kind->name);
        realm_dismiss_mob(o->realm, mob);
    }
}

Test(mobs, wander_but_stay_near_home)
{
    outing *o = ON_FIELD(0);
    player_at(o, 20.5, 0.5);
    const fighter *cow = mob_at(o, "cow", 0.5, 0.5);
    double farthest = 0;
    for (int i = 0; i < 100; i++) {
        outing_run(o, 20);
        farthest = greater(farthest, blocks_from(cow, 0.5, 0.5));
    }
    cr_assert(farthest > 3 && farthest < 11, "%f", farthest);
}

Test(mobs, see_as_far_as_their_sight_and_half_as_far_one_who_sneaks)
{
    outing *o = ON_FIELD(.mobs = "zombie: {sight: 12, pace: 0}");
    const fighter *zombie = mob_at(o, "zombie", 0.5, 0.5);
    const fighter *player = player_at(o, 13, 0.5);
    outing_order(o, player, (command){COMMAND_HOLD, .keys = 0});
    outing_run(o, 20);
    cr_assert_not(look_at_mob(o, zombie).angry);
    outing_order(o, player, (command){COMMAND_HOLD, .keys = KEY_SNEAK});
    outing_run(o, 2);
    outing_move(o, player, 7, 0.5);
    outing_run(o, 20);
    cr_assert_not(look_at_mob(o, zombie).angry);
    outing_move(o, player, 12, 0.5);
    outing_order(o, player, (command){COMMAND_RELEASE, .keys = KEY_SNEAK});
    outing_run(o, 20);
    cr_assert(look_at_mob(o, zombie).angry);
}

#define WALL "{block: stone, at: [0, 0, -5], to: [0, 2, 5]}"

Test(mobs, do_not_see_through_a_wall)
{
    outing *o = ON_FIELD(.mobs = "zombie: {pace: 0}", .parts = WALL);
    const fighter *zombie = mob_at(o, "zombie", -2.5, 0.5);
    player_at(o, 3.5, 0.5);
    outing_run(o, 40);
    cr_assert_not(look_at_mob(o, zombie).angry);
}

/* Sets a mob at (-4, 0) on a hero at (5, 0), with `parts` between them, for ten seconds. */
static outing *chase(const char *kind, const char *parts, fighter **mob)
{
    outing *o = ON_FIELD(.parts = parts);
    *mob = mob_at(o, kind, -3.5, 0.5);
    mob_provoke(&o->realm->herd, *mob, hero_at(o, 5.5, 0.5));
    outing_run(o, 200);
    return o;
}

static bool gets_there(const char *kind, const char *parts)
{
    fighter *mob = NULL;
    outing *o = chase(kind, parts, &mob);
    cr_assert_eq(times_hurt(o, mob, NULL), 0);
    return outing_count(o, FRAY_EVENT_DAMAGE, mob, NULL, "melee") > 0;
}

Test(mobs, find_a_path_round_a_wall_and_out_of_a_pocket)
{
    cr_assert(gets_there("zombie", WALL));
    cr_assert(gets_there("zombie", "{block: stone, at: [-6, 0, -2], to: [0, 2, 2]},"
                                   "{block: air, at: [-6, 0, -1], to: [-1, 2, 1]}"));
}

Test(mobs, climb_steps_and_swim)
{
    cr_assert(gets_there("zombie", "{block: stone, at: [-2, 0, -46], to: [2, 0, 46]},"
                                   "{block: stone, at: [0, 1, -46], to: [0, 1, 46]}"));
    cr_assert(gets_there("zombie", "{block: water, at: [-1, -3, -46], to: [1, -1, 46]}"));
}

Test(mobs, walk_round_lava)
{
    cr_assert(gets_there("zombie", "{block: lava, at: [-1, -1, -3], to: [2, -1, 3]}"));
}

Test(mobs, pass_only_a_gap_that_they_fit)
{
    const char *doorway = "{block: stone, at: [0, 0, -47], to: [0, 3, 47]},"
                          "{block: air, at: [0, 0, 3], to: [0, 1, 3]}";
    cr_assert(gets_there("zombie", doorway));
    cr_assert_not(gets_there("spider", doorway));
    cr_assert_not(gets_there("wither_skeleton", doorway));
}

Test(mobs, give_up_on_one_out_of_reach_and_heal)
{
    fighter *zombie = NULL;
    outing *o = chase("zombie", "{block: stone, at: [0, 0, -47], to: [0, 3, 47]}", &zombie);
    zombie->health = 1;
    outing_run(o, 200);
    cr_assert_not(look_at_mob(o, zombie).angry);
    cr_assert_eq(zombie->health, zombie->max_health);
}

Test(mobs, that_are_led_past_their_leash_go_home_and_heal)
{
    outing *o = ON_FIELD(.spawns = "leash-blocks: 10");
    fighter *zombie = mob_at(o, "zombie", 0.5, 0.5);
    const fighter *hero = hero_at(o, 5.5, 0.5);
    outing_strike(o, hero, zombie);
    outing_move(o, hero, 30.5, 0.5);
    double farthest = 0;
    for (int tick = 0; tick < 250; tick++) {
        outing_run(o, 1);
        farthest = greater(farthest, blocks_from(zombie, 0.5, 0.5));
    }
    cr_assert_float_eq(farthest, 10.5, 0.5);
    cr_assert_eq(zombie->health, zombie->max_health);
}

Test(mobs, strike_once_in_their_attack_ticks)
{
    outing *o = ON_FIELD(.mobs = "zombie: {attack-ticks: 50, reach: 6}");
    const fighter *zombie = mob_at(o, "zombie", 0.5, 0.5);
    hero_at(o, 2.5, 0.5);
    outing_run(o, 500);
    cr_assert_eq(outing_count(o, FRAY_EVENT_SWING, zombie, NULL, NULL), 10);
}

Test(mobs, with_bows_keep_their_distance_and_never_hit_each_other)
{
    outing *o = ON_FIELD(0);
    const fighter *hero = hero_at(o, 0.5, 0.5);
    const fighter *near = mob_at(o, "skeleton", 2.5, 0.5);
    const fighter *far = mob_at(o, "skeleton", 10.5, 0.5);
    outing_run(o, 300);
    cr_assert_gt(outing_count(o, FRAY_EVENT_DAMAGE, far, hero, "arrow"), 0);
    cr_assert_eq(times_hurt(o, hero, "melee"), 0);
    cr_assert_eq(times_hurt(o, near, NULL), 0);
    cr_assert_gt(vec3_distance(near->body.position, hero->body.position), 4);
}

Test(mobs, that_are_passive_run_from_a_blow_and_never_strike)
{
    outing *o = ON_FIELD(0);
    const fighter *hero = hero_at(o, 0.5, 2.5);
    const fighter *cow = mob_at(o, "cow", 0.5, 0.5);
    outing_strike(o, hero, cow);
    outing_run(o, 70);
    cr_assert_gt(vec3_distance(cow->body.position, hero->body.position), 9);
    cr_assert_eq(times_hurt(o, hero, NULL), 0);
}

Test(mobs, that_are_neutral_leave_a_player_be_until_one_of_the_pack_is_hurt)
{
    outing *o = ON_FIELD(.mobs = "wolf: {pace: 0}");
    const fighter *hero = hero_at(o, 0.5, 1.5);
    const fighter *wolf = mob_at(o, "wolf", 0.5, 0.5);
    const fighter *packmate = mob_at(o, "wolf", 6.5, 0.5);
    const fighter *stranger = mob_at(o, "wolf", 20.5, 0.5);
    outing_run(o, 100);
    cr_assert_eq(times_hurt(o, hero, NULL), 0);
    outing_strike(o, hero, wolf);
    outing_run(o, 2);
    cr_assert(look_at_mob(o, wolf).angry && look_at_mob(o, packmate).angry);
    cr_assert_not(look_at_mob(o, stranger).angry);
}

Test(mobs, that_are_training_dummies_stand_still_and_pay_nothing)
{
    outing *o = ON_FIELD(0);
    const fighter *hero = hero_at(o, 0.5, 2.5);
    fighter *stand = mob_at(o, "armor_stand", 0.5, 0.5);
    outing_strike(o, hero, stand);
    outing_run(o, 100);
    cr_assert_eq(blocks_from(stand, 0.5, 0.5), 0);
    outing_slay(o, hero, stand);
    cr_assert_eq(xp_of(o, hero), 0);
}

Test(mobs, cannot_be_summoned_by_a_wrong_name_in_a_wall_or_off_the_land)
{
    realm *r = ON_FIELD(0)->realm;
    cr_assert_eq(realm_summon(r, "zombi", 1, (vec3){0, FIELD_Y, 0}), FRAY_NOBODY);
    cr_assert_eq(realm_summon(r, "zombie", 1, (vec3){0, FIELD_Y - 2, 0}), FRAY_NOBODY);
    cr_assert_eq(realm_summon(r, "zombie", 1, (vec3){NAN, FIELD_Y, 0}), FRAY_NOBODY);
}
