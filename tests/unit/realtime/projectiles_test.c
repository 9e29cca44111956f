/* Splash potions, pearls, wind charges, bows and crossbows. */
#include "scenes.h"

#include "realtime/projectiles.h"

#define POT "hand: {item: splash_potion, potion: strong_healing}"
#define WOUNDED "health: 1, max-health: 20"
#define ASIDE "at: [50, 0, 0]"
#define BOW(enchantments) "hand: {item: bow, enchantments: {" enchantments "}}, inventory: [arrow]"

static bout *thrown(const char *alex, const char *steve, int pitch, int ticks)
{
    bout *b = duel_in(NO_SPREAD, alex, steve);
    play(b, "alex look 0 %d; alex use; wait %d", pitch, ticks);
    return b;
}

static const entity *flying(const bout *b)
{
    cr_assert_eq(pvp_surroundings(b->match)->entity_count, 1);
    return pvp_surroundings(b->match)->entities;
}

/* The first step is made in the tick of the throw. */
static int steps_to_impact(const bout *b)
{
    return LAST_EVENT(b, FRAY_EVENT_DESPAWN).tick - LAST_EVENT(b, FRAY_EVENT_SPAWN).tick + 1;
}

static double range_of_impact(const bout *b)
{
    return LAST_EVENT(b, FRAY_EVENT_DESPAWN).entity.at.z - 0.5;
}

Test(splash, thrown_straight_down_lands_in_3_steps_and_heals_8)
{
    bout *b = thrown(POT ", " WOUNDED, ASIDE, 90, 5);
    cr_assert_eq(steps_to_impact(b), 3);
    cr_assert_eq(health_of(b, "alex"), 1 + 8);
    cr_assert_str_eq(item_held(b, "alex", 0), "air");
}

Test(splash, thrown_level_lands_in_12_steps_at_4_94)
{
    bout *b = thrown(POT, ASIDE, 0, 11);
    ASSERT_NEAR(flying(b)->position.z - 0.5, 4.9019732, 0.01);
    play_ticks(b, 1);
    cr_assert_eq(steps_to_impact(b), 12);
    ASSERT_NEAR(range_of_impact(b), 4.9380672, 0.01);
}

/* Half a potion, half a body, and the margin after three steps. */
static const char *standing_at_gap(double gap)
{
    return formatted(WOUNDED ", at: [%.9f, 0, 0.5]", 0.5 + 0.125 + 0.3 + 0.05 + gap);
}

Test(splash, falls_off_with_the_gap_between_the_boxes)
{
    for (int gap = 0; gap <= 4; gap++)
        cr_assert_eq(health_of(thrown(POT, standing_at_gap(gap), 90, 3), "steve"),
                     1 + 8 - 2.0 * gap);
    bout *b =
        thrown("hand: {item: splash_potion, potion: strong_strength}", standing_at_gap(1), 90, 3);
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_EFFECT, .target = "steve").effect.ticks, 1350);
}

Test(splash, drops_a_duration_of_20_ticks_or_under)
{
    for (int ticks = 40; ticks <= 42; ticks += 2) {
        bout *b = duel_in(formatted("content: {projectiles: {splash_potion: {spread: 0}}, potions: "
                                    "{swiftness: {effects: {speed: {ticks: %d}}}}}",
                                    ticks),
                          "hand: {item: splash_potion, potion: swiftness}", standing_at_gap(2));
        play(b, "alex look 0 90; alex use; wait 3");
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_EFFECT, .target = "steve"), ticks > 40);
    }
}

Test(throwing, strays_by_at_most_the_spread_on_each_axis)
{
    bout *b = alone("hand: wind_charge", "");
    double widest = 0;
    for (int seed = 0; seed < 200; seed++) {
        restart(b, seed);
        play(b, "alex use");
        widest = greater(widest, fabs(flying(b)->velocity.x) / 1.5);
    }
    cr_assert(widest > 0.014 && widest <= 0.0172275, "%g", widest);
}

Test(throwing, adds_the_throwers_motion_and_its_rise_only_in_the_air)
{
    bout *b = duel_in(NO_SPREAD, "yaw: 0, hand: {item: wind_charge, count: 2}", ASIDE);
    play(b, "alex hold forward; wait 40; alex use");
    ASSERT_NEAR(flying(b)->velocity.z, 1.5 + 4.3171813 / 20, 1e-4);
    cr_assert_eq(flying(b)->velocity.y, 0);
    restart(b, 1);
    play(b, "alex hold jump; wait 1; alex use");
    ASSERT_ABOUT(flying(b)->velocity.y, 0.42);
}

Test(throwing, water_drags_harder)
{
    bout *b = duel_in(NO_SPREAD "blocks: [{at: [0, 0, 0], to: [0, 3, 9], block: water}]",
                      "yaw: 0, hand: ender_pearl", ASIDE);
    play(b, "alex use");
    ASSERT_ABOUT(flying(b)->velocity.z, 1.5 * 0.8);
}

Test(throwing, the_margin_rises_to_0_3_over_8_ticks)
{
    cr_assert_eq(projectile_margin(&(entity){.age_ticks = 2}), 0);
    ASSERT_ABOUT(projectile_margin(&(entity){.age_ticks = 5}), 0.15);
    ASSERT_ABOUT(projectile_margin(&(entity){.age_ticks = 99}), 0.3);
}

Test(throwing, pearls_cool_down_for_20_ticks_and_wind_charges_for_10)
{
    for (int ticks = 10; ticks <= 20; ticks += 10) {
        bout *b = thrown(ticks == 10 ? "hand: {item: wind_charge, count: 2}"
                                     : "hand: {item: ender_pearl, count: 2}",
                         ASIDE, -90, ticks - 1);
        cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_COOLDOWN).cooldown.ticks, ticks);
        assert_refused(b, "use", "that item is cooling down");
        play(b, "alex use");
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SPAWN), 1);
    }
}

Test(throwing, is_refused_while_the_pool_is_full)
{
    bout *b = duel_in("content: {items: {wind_charge: {cooldown-ticks: 0}}}",
                      "hand: &all {item: wind_charge, count: 64}, offhand: *all, inventory: [*all]",
                      ASIDE);
    for (int i = 0; i < MAX_ENTITIES; i++)
        play(b, "alex look 0 -90; alex use");
    play(b, "alex slot 2");
    assert_refused(b, "use", "too many things are in the air");
}

Test(pearl, thrown_level_takes_its_owner_to_where_its_last_step_began)
{
    bout *b = thrown("hand: ender_pearl", ASIDE, 0, 10);
    cr_assert_eq(steps_to_impact(b), 10);
    ASSERT_NEAR(range_of_impact(b), 13.8865583, 0.01);
    ASSERT_NEAR(position_of(b, "alex").z - 0.5, 12.8426894, 0.01);
    cr_assert_eq(body_of(b, "alex")->yaw, 0);
}

Test(pearl, lands_where_it_was_foreseen_to)
{
    bout *b = thrown("hand: ender_pearl", ASIDE, -30, 1);
    world w = pvp_open(b->match).world;
    landing foreseen = foresee_landing(&w, *flying(b), 100);
    play_ticks(b, foreseen.ticks);
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_TELEPORT).destination.z, foreseen.before.z);
}

static double pearl_damage(const char *armor)
{
    return damage_by(thrown(formatted("hand: ender_pearl, %s", armor), ASIDE, 90, 3), "alex",
                     "pearl");
}

Test(pearl, costs_5_less_enchantments_but_not_armour)
{
    cr_assert_eq(pearl_damage(suit_of("diamond", "")), 5);
    ASSERT_ABOUT(pearl_damage(suit_of("diamond", "protection: 4")), 1.8000001);
    ASSERT_ABOUT(pearl_damage(suit_of("diamond", "protection: 4, feather_falling: 4")), 0.9999999);
}

Test(pearl, clears_the_fall_and_vanishes_when_its_owner_dies)
{
    bout *falling = alone("hand: ender_pearl, at: [0, 20, 0]", "");
    play(falling, "wait 14; alex look 0 90; alex use; wait 40");
    cr_assert_eq(damage_to(falling, "alex"), 5);
    bout *dying = thrown("hand: ender_pearl, health: 1", "", -80, 2);
    play(dying, "steve attack alex; wait 200");
    cr_assert_eq(COUNT_EVENTS(dying, FRAY_EVENT_DESPAWN), 1);
    cr_assert_eq(COUNT_EVENTS(dying, FRAY_EVENT_TELEPORT), 0);
}

Test(pearl, caught_by_a_wind_charge_lifts_its_owner_about_12_blocks)
{
    bout *b = thrown("hand: ender_pearl, inventory: [wind_charge]", ASIDE, -90, 2);
    play(b, "alex slot 2; alex use; wait 20");
    ASSERT_NEAR(LAST_EVENT(b, FRAY_EVENT_TELEPORT).destination.y, 12, 4);
}

Test(wind_charge, at_the_feet_lifts_6_blocks_and_the_fall_back_is_free)
{
    bout *b = thrown("hand: wind_charge", ASIDE, 90, 2);
    ASSERT_NEAR(LAST_EVENT(b, FRAY_EVENT_PUSH).velocity.y, 1.0929167, 0.01);
    ASSERT_NEAR(apex_of(b, "alex"), 6.0759467, 0.01);
    cr_assert(body_of(b, "alex")->on_ground);
    cr_assert_eq(damage_to(b, "alex"), 0);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK_CHANGE), 0);
}

Test(wind_charge, a_fall_counts_from_the_height_of_the_launch)
{
    bout *b = alone("hand: wind_charge, at: [0.5, 5, 0.5]", "{at: [0, 4, 0], block: stone}");
    play(b, "alex look 0 90; alex use; wait 3; alex hold forward; wait 60");
    cr_assert_eq(damage_to(b, "alex"), 5 - 3);
}

Test(wind_charge, a_direct_hit_does_1)
{
    cr_assert_eq(damage_by(thrown("hand: wind_charge", "", 0, 3), "steve", "wind_charge"), 1);
}

static bout *shot(const char *alex, const char *steve, int draw_ticks)
{
    bout *b = duel_in(NO_SPREAD, alex, steve);
    play(b, "alex hold use; wait %d; alex release use; wait 3", draw_ticks);
    return b;
}

static void assert_arrow(const char *alex, int draw_ticks, double speed, int least, int most)
{
    bout *b = duel_in(NO_SPREAD, alex, "health: 99, at: [0.5, 0, 1.5]");
    double lowest = INFINITY;
    double highest = 0;
    for (int seed = 0; seed < 100; seed++) {
        restart(b, seed);
        play(b, "alex hold use; wait %d; alex release use", draw_ticks);
        lowest = lesser(lowest, damage_to(b, "steve"));
        highest = greater(highest, damage_to(b, "steve"));
    }
    cr_assert(lowest == least && highest == most, "from %g to %g", lowest, highest);
    restart(b, 1);
    play(b, "alex look 180 0; alex hold use; wait %d; alex release use", draw_ticks);
    ASSERT_ABOUT(flat_length(flying(b)->velocity), speed);
}

Test(bow, speed_and_damage_follow_the_draw_and_power)
{
    assert_arrow(BOW(""), 20, 3, 6, 10);
    assert_arrow(BOW("power: 5"), 20, 3, 15, 23);
    assert_arrow(BOW(""), 10, 1.25, 3, 3);
}

Test(bow, needs_an_arrow_and_a_draw_of_0_1_and_spends_the_arrow)
{
    assert_refused(alone("hand: bow", ""), "use", "there is no arrow");
    cr_assert_str_eq(item_held(shot(BOW(""), "", 2), "alex", 1), "arrow");
    bout *b = shot(BOW(""), "", 3);
    cr_assert_str_eq(item_held(b, "alex", 1), "air");
    cr_assert_eq(wear_of(b, "alex", 0), 1);
}

Test(bow, punch_adds_0_6_a_level_and_0_1_up_and_flame_burns_for_100_ticks)
{
    bout *b = shot(BOW("punch: 2, flame: 1"), "", 20);
    ASSERT_ABOUT(last_knockback(b).z, 0.4 + 1.2);
    ASSERT_ABOUT(last_knockback(b).y, 0.3608 + 0.1);
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_BURN, .source = "alex").burn_ticks, 100);
}

Test(bow, projectile_protection_is_worth_2_a_level)
{
    bout *b = shot(BOW(""),
                   "at: [0.5, 0, 1.5], armor: [{item: leather_boots, enchantments: "
                   "{projectile_protection: 4}}]",
                   10);
    ASSERT_ABOUT(damage_to(b, "steve"), 3 * (1 - 0.2 / 25) * (1 - 8.0 / 25));
}

Test(crossbow, loads_in_25_ticks_less_5_a_level_and_fires_at_3_15_on_the_next_click)
{
    for (int level = 0; level <= 3; level++) {
        bout *b = duel_in(
            NO_SPREAD,
            formatted(
                "hand: {item: crossbow, enchantments: {quick_charge: %d}}, inventory: [arrow]",
                level),
            ASIDE);
        play(b, "alex hold use; wait %d", 24 - 5 * level);
        cr_assert_not(stack_of(b, "alex", 0)->loaded);
        play_ticks(b, 1);
        cr_assert(stack_of(b, "alex", 0)->loaded);
        play(b, "wait 10; alex release use; wait 10; alex use");
        ASSERT_ABOUT(flat_length(flying(b)->velocity), 3.15);
    }
}

Test(crossbow, a_shield_stops_its_arrow_unless_that_pierces)
{
    for (int level = 0; level <= 1; level++) {
        bout *b = duel(
            formatted("hand: {item: crossbow, enchantments: {piercing: %d}}, inventory: [arrow]",
                      level),
            SHIELD);
        play(b, "steve hold use; alex hold use; wait 25; alex release use; alex use; wait 2");
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK), 1 - level);
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE), level);
    }
}
