/* BOXING, fighting with whatever kit is given, and keeping to the rules. */
#include "bots/drill.h"
#include "realtime/shield.h"

#include <stdio.h>

/* ---- Boxing ---- */

Test(boxing_style, a_round_goes_to_100_counted_hits_with_no_damage)
{
    bout *b = after_fights(sparring("BOXING", "hard", "normal"), 1);
    cr_assert_eq(fray_match_result(b->match).winner, 0);
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_SCORE, .source = "a").hits, 100);
    cr_assert_eq(damage_to(b, "a") + damage_to(b, "b"), 0);
    cr_assert_eq(uses_by_a(b, "crit"), 0);
    cr_assert_gt(uses_by_a(b, "strafe"), 30);
}

Test(boxing_style, it_presses_all_round_with_no_shield_no_heal_and_no_step_back_but_a_tap)
{
    bout *b = bout_of("mode: boxing\nadvanced: {movement: {s-tap-chance: 0}}\nfighters:\n"
                      "- {name: a, bot: hard, hand: diamond_sword, offhand: shield, health: 2,\n"
                      "   max-health: 20, food: 8, inventory: [golden_apple, cooked_beef]}\n"
                      "- {name: b, bot: expert}");
    for (int tick = 0; tick < 600; tick++)
        cr_assert_eq(fighter_named(after(b, 1), "a")->keys & (KEY_BACK | KEY_USE), 0);
    cr_assert_gt(COUNT_EVENTS(b, FRAY_EVENT_SCORE, .source = "a"), 5);
}

static void assert_ten_clicks_a_second_at_most(const bout *b)
{
    int ticks[10];
    int clicks = 0;
    for (const fray_event *event = b->events; event < b->events + b->event_count; event++) {
        if (event->type != FRAY_EVENT_SWING || event->source != 0)
            continue;
        if (clicks >= 10)
            cr_assert_geq(event->tick - ticks[clicks % 10], FRAY_TICKS_PER_SECOND);
        ticks[clicks++ % 10] = event->tick;
    }
    cr_assert_gt(clicks, 50);
}

Test(boxing_style, no_difficulty_clicks_more_than_ten_times_a_second)
{
    bout *b = after_fights(sparring("BOXING", "expert", "expert"), 1);
    assert_ten_clicks_a_second_at_most(b);
    bout *flurries = drill("BOXING", "", "", 8, "");
    play(flurries, "b hold forward sprint");
    for (int tick = 0; tick < 600; tick++)
        play(flurries, "b attack a");
    assert_ten_clicks_a_second_at_most(flurries);
}

Test(boxing_style, it_does_not_wait_for_a_spam_clicker_who_never_comes)
{
    bout *b = drill("BOXING", "", "", 8, "");
    for (int tick = 0; tick < 400; tick += 2)
        play(b, "b attack; wait 2");
    cr_assert_geq(COUNT_EVENTS(b, FRAY_EVENT_SCORE, .source = "a"), 10);
    bout *aimed = drill("BOXING", "", "", 8, "");
    for (int tick = 0; tick < 400; tick++)
        play(aimed, "b attack a");
    cr_assert_geq(COUNT_EVENTS(aimed, FRAY_EVENT_SCORE, .source = "a"), 10);
}

/* ---- Kits ---- */

Test(bot_kit, a_mace_over_an_axe_over_a_sword_over_a_trident_and_the_better_tier_of_two)
{
    static const char *const choices[][2] = {
        {"netherite_axe, netherite_sword, mace", "mace"},
        {"netherite_sword, trident, wooden_axe", "wooden_axe"},
        {"trident, wooden_sword", "wooden_sword"},
        {"netherite_pickaxe, trident", "trident"},
        {"iron_sword, diamond_sword, stone_sword", "diamond_sword"},
        {"stone_axe, diamond_axe, iron_axe", "diamond_axe"},
        {"{item: stick, count: 640}, iron_sword", "iron_sword"},
    };
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        const char *gear = formatted("hand: stick, inventory: [%s]", choices[i][0]);
        cr_expect_str_eq(held_by_a(after(drill("SWORD", "", gear, 30, ""), 30)), choices[i][1]);
    }
}

Test(bot_kit, with_no_mode_it_picks_the_best_of_an_inventory_though_it_lists_no_hand)
{
    bout *b = bout_of("fighters: [{name: a, bot: hard, inventory: [wooden_sword, netherite_axe]},"
                      " {name: b}]");
    cr_assert_str_eq(held_by_a(after(b, 20)), "netherite_axe");
}

Test(bot_kit, only_a_shield_or_a_totem_counts_in_the_off_hand)
{
    bout *b = after(drill("UHC", "", "offhand: golden_apple, health: 4", 4, STURDY), 100);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_USE, .source = "a"), 0);
    cr_assert_gt(damage_to(b, "b"), 0);
}

static const char *const styled[] = {"POT_PVP", "UHC", "CRYSTAL_PVP", "MACE_PVP", "BOXING"};

Test(bot_kit, with_nothing_at_all_a_bot_of_any_mode_punches)
{
    for (int i = 0; i < 5; i++) {
        bout *b = after(drill(styled[i], "", "hand: air, health: 4", 6, "health: 8"), 100);
        cr_assert_geq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .source = "a", .label = "melee"), 3);
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED), 0);
    }
}

Test(bot_kit, the_mode_decides_the_techniques_whatever_the_kit_holds)
{
    const char *gear = "hand: mace, health: 9, inventory: [wind_charge, cobweb, golden_apple,"
                       " {item: splash_potion, potion: healing}, respawn_anchor, glowstone]";
    const char *const own[] = {"splash_potion", "cobweb", "respawn_anchor", "wind_charge"};
    for (int i = 0; i < 5; i++) {
        bout *b =
            drill(styled[i], "", formatted("%s, absorption: 99", gear), 6, STURDY ", hand: air");
        play_ticks(b, 150);
        for (int item = 0; item < 4; item++)
            cr_expect_eq(has_clicked(b, own[item]), item == i, "%s, %s", styled[i], own[item]);
    }
}

Test(bot_kit, random_kits_in_every_mode_still_fight_and_are_hardly_ever_refused)
{
    static const char *const things[] = {"mace",
                                         "iron_axe",
                                         "stone_sword",
                                         "shield",
                                         "totem_of_undying",
                                         "golden_apple",
                                         "cooked_beef",
                                         "cobweb",
                                         "lava_bucket",
                                         "water_bucket",
                                         "bucket",
                                         "obsidian",
                                         "end_crystal",
                                         "respawn_anchor",
                                         "glowstone",
                                         "dirt",
                                         "ender_pearl",
                                         "wind_charge",
                                         "bow",
                                         "iron_helmet",
                                         "{item: splash_potion, potion: healing}",
                                         "{item: splash_potion, potion: swiftness}",
                                         "{item: potion, potion: healing}",
                                         "{item: potion, potion: strength}"};
    enum { KINDS = sizeof things / sizeof *things, KITS = 60 };
    random_stream random = random_stream_of(5, 0);
    int refusals = 0;
    for (int i = 0; i < KITS; i++) {
        char list[1200] = "";
        const char *offhand = things[random_below(&random, KINDS)];
        for (int count = random_below(&random, 24), used = 0; count > 0; count--)
            used += snprintf(list + used, sizeof list - used, "%s, ",
                             things[random_below(&random, KINDS)]);
        bout *b = fight_of("mode: %s\nfighters:\n- &kit {name: a, bot: hard, health: 40, food: 9,"
                           " offhand: %s, inventory: [%s]}\n- {<<: *kit, name: b}",
                           styled[i % 5], offhand, list);
        cr_expect(fray_match_result(after(b, 6000)->match).ticks < 6000, "%s: %s", styled[i % 5],
                  list);
        refusals += COUNT_EVENTS(b, FRAY_EVENT_REFUSED);
    }
    cr_assert_leq(refusals, 3);
}

/* ---- A bot is held to the rules that a person is ---- */

Test(bot_rules, a_bot_that_is_hit_at_rest_leaves_at_0_4_along_and_0_3608_up)
{
    bout *b = drill("SWORD", "", ROOTED ", hand: air, yaw: 180", 2, "");
    play(b, "b attack a");
    ASSERT_NEAR(body_of(b, "a")->last_move.z, -0.4, 1e-4);
    ASSERT_NEAR(body_of(b, "a")->last_move.y, 0.3608, 1e-4);
}

Test(bot_rules, one_bots_axe_lowers_anothers_shield_for_100_ticks)
{
    bout *b = sparring("UHC", "hard", "hard");
    cr_assert(comes_off(b, "guard-break", 2000));
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_GUARD_BREAK, .source = "a").disabled_ticks, 100);
    for (int tick = 1; tick < 100; tick++)
        cr_assert_not(shield_is_up(pvp_setup_of(b->scenario)->world.content,
                                   fighter_named(after(b, 1), "b")));
}

Test(bot_rules, in_no_mode_does_a_bot_turn_past_its_limit_or_move_with_its_inventory_open)
{
    for (int i = 0; i < 5; i++) {
        bout *b = sparring(styled[i], "{difficulty: expert, attack: {turn-degrees: 30}}", "expert");
        for (int tick = 0; tick < 1500 && !fray_match_result(b->match).over; tick++) {
            body before = *body_of(b, "a");
            item_stack packed = fighter_named(b, "a")->slots[HOTBAR_SLOTS];
            const fighter *a = fighter_named(after(b, 1), "a");
            if (fabs(wrap_degrees(a->body.yaw - before.yaw)) > 30.001 ||
                fabsf(a->body.pitch - before.pitch) > 30.001F ||
                (packed.item != NO_ITEM && a->slots[HOTBAR_SLOTS].item == NO_ITEM && a->keys != 0))
                cr_assert_fail("%s, tick %d", styled[i], tick);
        }
    }
}
