/* POT_PVP and UHC. */
#include "bots/drill.h"

#define APPLES_ONLY "inventory: [{item: golden_apple, count: 8}]"

static bout *pot_drill(const char *setting, const char *a, double apart)
{
    return drill("POT_PVP", setting, a, apart, STURDY);
}

/* ---- Pots ---- */

Test(pot_style, a_pot_lands_at_its_own_feet_and_heals_four_hearts)
{
    bout *b = pot_drill("", "health: 10", 30);
    cr_assert(comes_off(b, "pot", 20));
    ASSERT_NEAR(health_of(b, "a"), 18, 0.01);
    vec3 splash = LAST_EVENT(b, FRAY_EVENT_SPLASH).splash.at;
    cr_assert_lt(vec3_distance(splash, position_of(b, "a")), 1);
}

Test(pot_style, no_pot_is_thrown_above_potion_percent_or_with_none_to_throw)
{
    cr_assert_not(has_clicked(after(pot_drill("", "health: 15.3", 30), 60), "splash_potion"));
    bout *low = pot_drill("advanced: {pot-pvp: {potion-percent: 40}}", "health: 10", 30);
    cr_assert_not(has_clicked(after(low, 60), "splash_potion"));
    cr_assert_not(comes_off(pot_drill("", "health: 10, inventory: []", 30), "pot", 60));
}

/* Of 60 bots at that share of their health, how many reach for the item. */
static int takers(const char *gear, double percent, const char *item, fray_use_stage stage)
{
    bout *b = pot_drill("", formatted("health: %g, %s", percent / 5, gear), 40);
    int count = 0;
    for (int seed = 0; seed < 60; seed++) {
        restart(b, seed);
        count += use_by_a(after(b, 20), item, stage, 0) != NULL;
    }
    return count;
}

Test(pot_style, each_bot_has_its_own_potion_threshold_within_six_points_of_70)
{
    cr_assert_eq(takers("", 63.9, "splash_potion", FRAY_USE_CLICKED), 60);
    cr_assert_float_eq(takers("", 67, "splash_potion", FRAY_USE_CLICKED), 45, 10);
    cr_assert_float_eq(takers("", 73, "splash_potion", FRAY_USE_CLICKED), 15, 10);
    cr_assert_eq(takers("", 76.1, "splash_potion", FRAY_USE_CLICKED), 0);
}

Test(pot_style, each_bot_has_its_own_apple_threshold_within_eight_points_of_35)
{
    cr_assert_eq(takers(APPLES_ONLY, 26.9, "golden_apple", FRAY_USE_BEGUN), 60);
    cr_assert_float_eq(takers(APPLES_ONLY, 31, "golden_apple", FRAY_USE_BEGUN), 45, 10);
    cr_assert_float_eq(takers(APPLES_ONLY, 39, "golden_apple", FRAY_USE_BEGUN), 15, 10);
    cr_assert_eq(takers(APPLES_ONLY, 43.1, "golden_apple", FRAY_USE_BEGUN), 0);
}

Test(pot_style, below_four_hearts_a_double_pot_follows_three_or_four_ticks_later)
{
    for (int skill = 0; skill <= 1; skill++) {
        bout *b = pot_drill("", formatted("health: 3, bot: %d", skill), 40);
        for (int seed = 0; seed < 5; seed++) {
            restart(b, seed);
            cr_assert(comes_off(b, "double-pot", 40));
            int wait = use_by_a(b, "splash_potion", FRAY_USE_CLICKED, 1)->tick -
                       use_by_a(b, "splash_potion", FRAY_USE_CLICKED, 0)->tick;
            cr_assert(wait == 3 || wait == 4, "%d", wait);
            cr_assert_geq(health_of(b, "a"), 18);
        }
    }
}

Test(pot_style, at_four_hearts_there_is_no_double_pot)
{
    bout *b = after(pot_drill("", "health: 8", 40), 60);
    cr_assert_eq(uses_by_a(b, "pot"), 1);
    cr_assert_eq(uses_by_a(b, "double-pot"), 0);
}

Test(pot_style, all_18_pots_are_thrown_though_the_hotbar_holds_six_and_then_it_restocks)
{
    bout *b = pot_drill("", "health: 8, max-health: 400, " ROOTED, 40);
    play_ticks(b, 139);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_RESTOCK, .target = "a"), 0);
    play_ticks(b, 3);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_RESTOCK, .target = "a"), 1);
    bout *dry = pot_drill("house-rules: {restock-ticks: 0}", "health: 8, max-health: 400", 400);
    cr_assert_eq(uses_by_a(after(dry, 500), "pot"), 18);
}

/* ---- Apples ---- */

Test(pot_style, it_splashes_first_and_eats_an_apple_only_when_it_has_no_pot)
{
    cr_assert_not(has_begun(after(pot_drill("", "health: 4", 40), 80), "golden_apple"));
    bout *b = pot_drill("", "health: 4, " APPLES_ONLY, 40);
    cr_assert(comes_off(b, "apple", 45));
    cr_assert_eq(fighter_named(b, "a")->absorption, 4);
    bout *never =
        pot_drill("advanced: {pot-pvp: {apple-percent: 0}}", "health: 1, " APPLES_ONLY, 40);
    cr_assert_not(comes_off(never, "apple", 60));
}

static bool starts_eating(bout *b, int ticks)
{
    for (int tick = 0; tick < ticks && !has_begun(b, "golden_apple"); tick++)
        play_ticks(b, 1);
    return has_begun(b, "golden_apple");
}

Test(pot_style, it_backs_out_of_reach_to_eat)
{
    bout *b = pot_drill("", "health: 5, " APPLES_ONLY, 2);
    cr_assert(starts_eating(b, 40));
    cr_assert_gt(apart_now(b), 5);
}

Test(pot_style, cornered_it_shields_and_starts_no_apple_that_it_would_not_live_to_finish)
{
    bout *b = pot_drill("", "health: 3, " ROOTED ", " APPLES_ONLY, 2);
    cr_assert_not(starts_eating(b, 12));
    cr_assert(has_begun(b, "shield"));
}

Test(pot_style, with_no_patience_it_starts_eating_under_the_opponents_sword)
{
    bout *b = pot_drill(
        "", "bot: {difficulty: expert, attack: {patience: 0}}, health: 3, " ROOTED ", " APPLES_ONLY,
        2);
    cr_assert(starts_eating(b, 12));
}

Test(pot_style, enchanted_apples_replace_the_modes_own_and_not_a_given_kits)
{
    const char *setting = "advanced: {pot-pvp: {enchanted-apples: true, potion-percent: 0}}";
    bout *b = pot_drill(setting, "health: 4", 40);
    cr_assert(comes_off(b, "apple", 45));
    cr_assert_eq(fighter_named(b, "a")->absorption, 16);
    cr_assert_str_eq(item_of_a(pot_drill(setting, APPLES_ONLY, 40), 1), "golden_apple");
}

/* ---- The rest of the resource game ---- */

Test(pot_style, it_punishes_a_heal_and_not_someone_who_only_holds_an_apple)
{
    bout *b = pot_drill("", "", 7);
    play(b, "b slot 2; b hold use");
    cr_assert(comes_off(b, "punish-heal", 31));
    cr_assert_gt(damage_to(b, "b"), 0);
    bout *idle = pot_drill("", "", 7);
    play(idle, "b slot 2");
    cr_assert_not(comes_off(idle, "punish-heal", 100));
    cr_assert_gt(damage_to(idle, "b"), 0);
}

Test(pot_style, its_own_pot_waits_while_there_is_a_heal_to_punish)
{
    bout *b = pot_drill("", "health: 12", 4);
    play(b, "b slot 2; b hold use");
    cr_assert(comes_off(b, "punish-heal", 31));
}

Test(pot_style, it_renews_strength_and_speed_and_eats_when_it_is_hungry)
{
    bout *b = after(pot_drill("", "food: 6", 3), 2100);
    const fighter *a = fighter_named(b, "a");
    cr_assert_gt(a->effects[EFFECT_STRENGTH].ticks, 1000);
    cr_assert_gt(a->effects[EFFECT_SPEED].ticks, 1000);
    cr_assert_not_null(use_by_a(b, "cooked_beef", FRAY_USE_FINISHED, 0));
    cr_assert_eq(use_by_a(b, "potion", FRAY_USE_FINISHED, 2), NULL);
}

Test(pot_style, a_bot_that_eats_walks_no_faster_than_a_person_who_does)
{
    bout *b = pot_drill("", "hand: iron_sword, health: 4, " APPLES_ONLY, 40);
    cr_assert(starts_eating(b, 20));
    play_ticks(b, 20);
    ASSERT_NEAR(flat_length(body_of(b, "a")->last_move) * FRAY_TICKS_PER_SECOND, 0.86, 0.01);
}

/* ---- UHC ---- */

#define HURT "health: 10.9"

Test(uhc_style, an_apple_is_eaten_below_apple_percent_and_not_above_it)
{
    bout *b = drill("UHC", "", "health: 10", 40, "");
    cr_assert(comes_off(b, "apple", 45));
    cr_assert_eq(fighter_named(b, "a")->absorption, 4);
    cr_assert_not(comes_off(drill("UHC", "", "health: 14", 40, ""), "apple", 60));
    const char *lower = "advanced: {uhc: {apple-percent: 30}}";
    cr_assert_not(comes_off(drill("UHC", lower, "health: 10", 40, ""), "apple", 60));
}

Test(uhc_style, a_web_goes_at_their_feet_inside_4_5_blocks_and_is_taken_back_in_three_seconds)
{
    bout *b = drill("UHC", "", ROOTED, 4.3, "");
    cr_assert(comes_off(b, "web", 30));
    cr_assert(body_is_in(body_of(b, "b"), MEDIUM_WEB));
    play_ticks(b, 62);
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_BLOCK_CHANGE, .label = "take-back").tick -
                     use_by_a(b, "cobweb", FRAY_USE_CLICKED, 0)->tick,
                 60);
}

Test(uhc_style, no_web_goes_down_beyond_4_5_blocks_or_with_cobweb_off)
{
    cr_assert_not(has_clicked(after(drill("UHC", "", ROOTED, 4.6, ""), 100), "cobweb"));
    bout *off = drill("UHC", "advanced: {uhc: {cobweb: false}}", ROOTED, 4.3, "");
    cr_assert_not(has_clicked(after(off, 100), "cobweb"));
}

Test(uhc_style, a_webbed_opponent_is_hit_from_outside_the_web)
{
    bout *b = drill("UHC", "", "", 6, STURDY);
    cr_assert(comes_off(b, "web", 100));
    forget_events(b);
    for (int tick = 0; tick < 55; tick++)
        cr_assert_not(body_is_in(body_of(after(b, 1), "a"), MEDIUM_WEB));
    cr_assert_geq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .target = "b"), 2);
}

Test(uhc_style, lava_burns_someone_under_55_percent_never_flows_and_is_back_in_two_seconds)
{
    bout *b = drill("UHC", "advanced: {uhc: {cobweb: false}}", ROOTED, 4, HURT);
    cr_assert(comes_off(b, "lava", 30));
    cr_assert_gt(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .source = "a", .label = "lava"), 0);
    play_ticks(b, 42);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK_CHANGE, .label = "flow"), 0);
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_BLOCK_CHANGE, .label = "take-back").tick -
                     use_by_a(b, "lava_bucket", FRAY_USE_CLICKED, 0)->tick,
                 40);
}

static bool takes_lava_out(const char *setting, double apart, const char *foe)
{
    const char *unmoved = "content: {items: {diamond_boots: {knockback-resistance: 1}}}";
    bout *b = drill("UHC", formatted("%s\n%s", unmoved, setting), ROOTED, apart, foe);
    bool out = false;
    for (int tick = 0; tick < 10; tick++)
        out |= strcmp(held_by_a(after(b, 1)), "lava_bucket") == 0 || has_clicked(b, "lava_bucket");
    return out;
}

Test(uhc_style, lava_is_only_for_2_6_to_6_5_blocks_under_55_percent_and_with_lava_on)
{
    cr_assert(takes_lava_out("", 6.4, HURT));
    cr_assert_not(takes_lava_out("", 6.6, HURT));
    cr_assert(takes_lava_out("", 2.7, HURT));
    cr_assert_not(takes_lava_out("", 2.5, HURT));
    cr_assert_not(takes_lava_out("", 4, "health: 11.1"));
    cr_assert_not(takes_lava_out("advanced: {uhc: {lava: false}}", 4, HURT));
}

Test(uhc_style, no_lava_is_wasted_on_someone_with_fire_resistance)
{
    cr_assert_not(takes_lava_out("", 4, HURT ", effects: {fire_resistance: 1}"));
}

#define IN(block) "blocks: [{at: [0, 0, 0], block: " block "}]\n"

Test(uhc_style, on_fire_or_in_lava_it_puts_itself_out_and_leaves_no_water)
{
    const char *const hazards[] = {IN("fire"), IN("lava")};
    for (int i = 0; i < 2; i++) {
        bout *b = drill("UHC", hazards[i], "", 40, "");
        cr_assert(comes_off(b, "water", 40), "%s", hazards[i]);
        cr_assert_eq(fighter_named(b, "a")->burn_ticks, 0);
        cr_assert_eq(COUNT_EVENTS(after(b, 21), FRAY_EVENT_BLOCK_CHANGE, .label = "scoop") +
                         COUNT_EVENTS(b, FRAY_EVENT_BLOCK_CHANGE, .label = "take-back"),
                     1);
    }
}

Test(uhc_style, no_water_is_poured_when_it_is_not_burning_or_with_water_off)
{
    cr_assert_not(has_clicked(after(drill("UHC", "", "", 40, ""), 60), "water_bucket"));
    bout *off = drill("UHC", IN("fire") "advanced: {uhc: {water: false}}", "", 40, "");
    cr_assert_not(has_clicked(after(off, 60), "water_bucket"));
    cr_assert_gt(fighter_named(off, "a")->burn_ticks, 0);
}

Test(uhc_style, caught_in_a_web_it_cuts_itself_free)
{
    bout *b = after(drill("UHC", IN("cobweb"), ROOTED, 8, ""), 30);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK_CHANGE, .source = "a", .label = "dig"), 1);
    cr_assert_not(body_is_in(body_of(b, "a"), MEDIUM_WEB));
}

Test(uhc_style, hanging_in_a_web_it_does_not_wait_to_sink_before_it_cuts)
{
    const char *web = "blocks: [{at: [0, 1, 0], block: cobweb}]";
    bout *b = after(drill("UHC", web, ROOTED ", at: [0.5, 0.9, 0.5]", 8, ""), 60);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK_CHANGE, .source = "a", .label = "dig"), 1);
}

Test(uhc_style, with_its_hand_changed_it_brings_out_an_axe_for_one_swing_and_puts_it_away)
{
    bout *b = drill("UHC",
                    "content: {modes: {uhc: {kit: {hand: {item: iron_sword}}}}}\n"
                    "advanced: {uhc: {cobweb: false}}",
                    "", 3, STURDY);
    play(b, "b hold use");
    cr_assert(comes_off(b, "guard-break", 60));
    cr_assert_eq(fighter_named(b, "b")->shield_disabled_ticks, 99);
    cr_assert_str_eq(held_by_a(b), "iron_axe");
    cr_assert_str_eq(held_by_a(after(b, 8)), "iron_sword");
}

/* It decides to eat before its head has turned in that tick, so it must go by the look that it has.
 */
Test(eating_bot, holds_off_while_its_crosshair_is_on_a_charged_anchor)
{
    bout *b = bout_of("mode: uhc\nblocks: [{at: [-2, 1, 0], block: 'respawn_anchor[charges=1]'}]\n"
                      "fighters:\n- {name: a, at: [0.5, 0, 0.5], hand: golden_apple, health: 6, "
                      "max-health: 20, " ROOTED ", bot: {difficulty: expert, attack: {patience: 0, "
                      "aim-error-degrees: 0}}}\n- {name: b, at: [-11.5, 0, 0.5]}");
    cr_assert_eq(COUNT_EVENTS(after(b, 20), FRAY_EVENT_BLAST), 0);
    cr_assert_not(has_begun(b, "golden_apple"));
}
