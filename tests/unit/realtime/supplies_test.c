/* Food, potions, effects, totems and Mending. */
#include "scenes.h"

#define NO_HEALING "house-rules: {no-regeneration: true}\n"
#define TOTEM "totem_of_undying"

static bout *swallowing(const char *keys)
{
    bout *b = duel_in(NO_HEALING, keys, "");
    play(b, "alex hold use; wait 32; alex release use");
    return b;
}

static void assert_dose(const bout *b, effect which, int level, int ticks)
{
    dose has = effect_on(b, "alex", which);
    cr_assert_eq(has.level, level, "%s is at level %d", effect_names[which], has.level);
    /* One tick of it may have run already. */
    ASSERT_NEAR(has.ticks, ticks - 0.5, 0.5);
}

Test(eating, takes_32_ticks_and_one_item)
{
    bout *b = alone("food: 2, hand: {item: cooked_beef, count: 3}", "");
    play(b, "alex hold use; wait 31");
    cr_assert_eq(hunger_of(b, "alex").food, 2);
    play_ticks(b, 1);
    cr_assert_eq(hunger_of(b, "alex").food, 10);
    cr_assert_eq(stack_of(b, "alex", 0)->count, 2);
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_USE).use.stage, FRAY_USE_FINISHED);
}

Test(eating, gives_each_foods_figures_and_no_more_saturation_than_food)
{
    static const struct {
        const char *item;
        int before, food;
        double saturation;
    } meals[] = {
        {"cooked_beef", 10, 18, 12.8},           {"cooked_beef", 1, 9, 9},
        {"golden_carrot", 10, 16, 14.4},         {"golden_apple", 10, 14, 9.6},
        {"enchanted_golden_apple", 20, 20, 9.6},
    };
    for (size_t i = 0; i < sizeof meals / sizeof *meals; i++) {
        bout *b = swallowing(formatted("hand: %s, food: %d", meals[i].item, meals[i].before));
        cr_assert_eq(hunger_of(b, "alex").food, meals[i].food);
        ASSERT_ABOUT(hunger_of(b, "alex").saturation, meals[i].saturation);
    }
}

Test(eating, ordinary_food_needs_hunger_and_leaves_the_click_to_the_off_hand)
{
    assert_refused(alone("hand: cooked_beef", ""), "use", "too full to eat");
    bout *b = alone("hand: cooked_beef, " SHIELD, "");
    play(b, "alex hold use");
    cr_assert(LAST_EVENT(b, FRAY_EVENT_USE).use.offhand);
}

Test(eating, starts_again_after_a_release_a_swing_or_a_change_of_slot)
{
    static const char *const breaks[] = {"alex release use; alex hold use", "alex attack",
                                         "alex slot 2; alex slot 1", "alex swap"};
    for (size_t i = 0; i < sizeof breaks / sizeof *breaks; i++) {
        bout *b = alone("hand: golden_apple", "");
        play(b, "alex hold use; wait 20; %s; wait 31", breaks[i]);
        cr_assert_eq(fighter_named(b, "alex")->absorption, 0, "%s", breaks[i]);
        play_ticks(b, 1);
        cr_assert_eq(fighter_named(b, "alex")->absorption, 4, "%s", breaks[i]);
    }
}

Test(item_use, eating_blocking_or_drawing_settles_at_0_86_blocks_a_second)
{
    static const char *const gear[] = {"hand: {item: golden_apple, count: 64}", SHIELD,
                                       "hand: bow, inventory: [arrow]"};
    for (size_t i = 0; i < sizeof gear / sizeof *gear; i++)
        ASSERT_NEAR(steady_speed(alone(gear[i], ""), "forward sprint use"), 0.86, 0.005);
}

Test(item_use, a_held_key_throws_every_4_ticks)
{
    bout *b = alone("hand: {item: experience_bottle, count: 64}", "");
    play(b, "alex hold use; wait 12");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SPAWN), 3);
}

Test(item_use, armour_in_the_hand_is_put_on)
{
    bout *b = alone("hand: iron_helmet, armor: [leather_helmet]", "");
    play(b, "alex use");
    cr_assert_str_eq(item_held(b, "alex", SLOT_HEAD), "iron_helmet");
    cr_assert_str_eq(item_held(b, "alex", 0), "leather_helmet");
}

Test(item_use, part_of_a_stack_can_be_moved_to_where_it_fits)
{
    bout *b = alone("hand: {item: ender_pearl, count: 16}, inventory: [stick]", "");
    play(b, "alex move-item 1 offhand 5; alex move-item 1 offhand 2");
    cr_assert_eq(stack_of(b, "alex", 0)->count, 9);
    cr_assert_eq(stack_of(b, "alex", SLOT_OFFHAND)->count, 7);
    assert_refused(b, "move-item 1 2 1", "that many do not fit there");
    assert_refused(b, "move-item 1 3 10", "the stack does not have that many");
}

Test(apples, a_golden_one_heals_4_and_absorbs_4)
{
    bout *b = swallowing("hand: golden_apple, health: 1, max-health: 20");
    assert_dose(b, EFFECT_ABSORPTION, 1, 2400);
    play_ticks(b, 500);
    cr_assert_eq(health_of(b, "alex"), 1 + 4);
    cr_assert_eq(fighter_named(b, "alex")->absorption, 4);
    play_ticks(b, 1900);
    cr_assert_eq(fighter_named(b, "alex")->absorption, 0);
}

Test(apples, an_enchanted_one_heals_16_and_absorbs_16)
{
    bout *b = swallowing("hand: enchanted_golden_apple, health: 1, max-health: 20");
    assert_dose(b, EFFECT_RESISTANCE, 1, 6000);
    assert_dose(b, EFFECT_FIRE_RESISTANCE, 1, 6000);
    play_ticks(b, 500);
    cr_assert_eq(health_of(b, "alex"), 1 + 16);
    cr_assert_eq(fighter_named(b, "alex")->absorption, 16);
}

Test(apples, absorption_refills_and_does_not_stack)
{
    bout *b = swallowing("hand: {item: golden_apple, count: 2}");
    play(b, "steve attack alex");
    cr_assert_eq(fighter_named(b, "alex")->absorption, 3);
    play(b, "alex hold use; wait 32");
    cr_assert_eq(fighter_named(b, "alex")->absorption, 4);
}

Test(potions, each_gives_its_level_for_its_time)
{
    static const struct {
        const char *name;
        effect which;
        int level, ticks;
    } potions[] = {
        {"strength", EFFECT_STRENGTH, 1, 3600},
        {"long_strength", EFFECT_STRENGTH, 1, 9600},
        {"strong_strength", EFFECT_STRENGTH, 2, 1800},
        {"swiftness", EFFECT_SPEED, 1, 3600},
        {"long_swiftness", EFFECT_SPEED, 1, 9600},
        {"strong_swiftness", EFFECT_SPEED, 2, 1800},
        {"slowness", EFFECT_SLOWNESS, 1, 1800},
        {"long_slowness", EFFECT_SLOWNESS, 1, 4800},
        {"strong_slowness", EFFECT_SLOWNESS, 4, 400},
        {"weakness", EFFECT_WEAKNESS, 1, 1800},
        {"long_weakness", EFFECT_WEAKNESS, 1, 4800},
        {"regeneration", EFFECT_REGENERATION, 1, 900},
        {"long_regeneration", EFFECT_REGENERATION, 1, 1800},
        {"strong_regeneration", EFFECT_REGENERATION, 2, 450},
        {"fire_resistance", EFFECT_FIRE_RESISTANCE, 1, 3600},
        {"long_fire_resistance", EFFECT_FIRE_RESISTANCE, 1, 9600},
        {"turtle_master", EFFECT_RESISTANCE, 3, 400},
        {"turtle_master", EFFECT_SLOWNESS, 4, 400},
        {"long_turtle_master", EFFECT_RESISTANCE, 3, 800},
        {"long_turtle_master", EFFECT_SLOWNESS, 4, 800},
        {"strong_turtle_master", EFFECT_RESISTANCE, 4, 400},
        {"strong_turtle_master", EFFECT_SLOWNESS, 6, 400},
    };
    for (size_t i = 0; i < sizeof potions / sizeof *potions; i++)
        assert_dose(swallowing(formatted("hand: {item: potion, potion: %s}", potions[i].name)),
                    potions[i].which, potions[i].level, potions[i].ticks);
}

Test(potions, harming_skips_armour_and_doubles_with_its_level)
{
    bout *armored =
        swallowing(formatted("hand: {item: potion, potion: harming}, %s", suit_of("diamond", "")));
    cr_assert_eq(damage_to(armored, "alex"), 6);
    cr_assert_eq(damage_to(swallowing("hand: {item: potion, potion: strong_harming}"), "alex"), 12);
}

Test(effects, end_on_time_and_say_so)
{
    bout *b = alone("effects: {speed: {level: 2, ticks: 10}, strength: 1}", "");
    play_ticks(b, 9);
    cr_assert_eq(effect_on(b, "alex", EFFECT_SPEED).level, 2);
    play_ticks(b, 1);
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_EFFECT, .label = "speed").effect.level, 0);
    cr_assert_eq(effect_on(b, "alex", EFFECT_STRENGTH).level, 1);
}

Test(effects, a_weaker_and_longer_one_waits_under_a_stronger)
{
    bout *b = swallowing(
        "effects: {speed: {level: 2, ticks: 100}}, hand: {item: potion, potion: swiftness}");
    cr_assert_eq(effect_on(b, "alex", EFFECT_SPEED).level, 2);
    play_ticks(b, 100);
    assert_dose(b, EFFECT_SPEED, 1, 3500);
}

Test(effects, regeneration_pulses_every_50_ticks_halved_by_each_level)
{
    for (int level = 1; level <= 3; level++) {
        bout *b = duel_in(
            NO_HEALING,
            formatted("health: 1, max-health: 99, effects: {regeneration: {level: %d, ticks: 300}}",
                      level),
            "");
        play_ticks(b, 400);
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_HEAL), 300 / (50 >> (level - 1)));
    }
}

Test(effects, the_blind_do_not_crit)
{
    bout *b = duel(SWORD ", effects: {blindness: 1}", "");
    jump_and_start_to_fall(b);
    play(b, "alex attack steve");
    cr_assert_eq(damage_to(b, "steve"), 7);
}

Test(totem, leaves_1_health_and_replaces_every_effect_with_its_own)
{
    bout *b = duel("health: 3, offhand: " TOTEM ", effects: {speed: 1}", SWORD);
    play(b, "steve attack alex");
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_DAMAGE).damage.health, 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_TOTEM, .source = "steve", .target = "alex"), 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DEATH), 0);
    cr_assert_eq(fighter_named(b, "alex")->absorption, 8);
    assert_dose(b, EFFECT_ABSORPTION, 2, 100);
    assert_dose(b, EFFECT_REGENERATION, 2, 900);
    assert_dose(b, EFFECT_FIRE_RESISTANCE, 1, 800);
    cr_assert_eq(effect_on(b, "alex", EFFECT_SPEED).level, 0);
}

Test(totem, the_main_hands_goes_first_and_the_window_carries_on)
{
    bout *b = duel("health: 1, hand: " TOTEM ", offhand: " TOTEM, "");
    play(b, "steve attack alex; wait 5; steve attack alex");
    cr_assert_str_eq(item_held(b, "alex", 0), "air");
    cr_assert_str_eq(item_held(b, "alex", SLOT_OFFHAND), TOTEM);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE), 1);
}

Test(totem, saves_from_a_blast_fire_and_a_fall_and_one_is_spent)
{
    static const char *const perils[][3] = {
        {"hand: end_crystal", "{at: [2, -1, 0], block: obsidian}",
         "alex use on 2 -1 0; alex attack end_crystal"},
        {"yaw: 0", "{at: [0, 0, 0], block: fire}", "wait 1"},
        {"at: [0, 9, 0]", "", "wait 30"},
    };
    for (size_t i = 0; i < sizeof perils / sizeof *perils; i++) {
        bout *b = alone(
            formatted("health: 1, offhand: " TOTEM ", inventory: [" TOTEM "], %s", perils[i][0]),
            perils[i][1]);
        play(b, "%s", perils[i][2]);
        cr_assert_eq(health_of(b, "alex"), 1);
        cr_assert_str_eq(item_held(b, "alex", SLOT_OFFHAND), "air");
        cr_assert_str_eq(item_held(b, "alex", 1), TOTEM);
    }
}

Test(totem, does_not_save_from_the_void_or_from_the_pack)
{
    bout *fallen =
        bout_of("arena: ring\nfighters: [{name: alex, at: [99, -60, 0], hand: " TOTEM "}]");
    play_ticks(fallen, 200);
    cr_assert_eq(COUNT_EVENTS(fallen, FRAY_EVENT_DEATH, .label = "void"), 1);
    cr_assert_eq(COUNT_EVENTS(fallen, FRAY_EVENT_TOTEM), 0);
    bout *packed = duel("health: 1, inventory: [" TOTEM "]", "");
    play(packed, "steve attack alex");
    cr_assert_eq(health_of(packed, "alex"), 0);
}

Test(mending, repairs_2_for_each_of_a_bottles_3_to_11_points)
{
    bout *b = alone("hand: experience_bottle, armor: [{item: iron_helmet, durability: 65},"
                    " {item: iron_boots, durability: 95, enchantments: {mending: 1}}]",
                    "");
    uint32_t seen = 0;
    for (int seed = 0; seed < 300; seed++) {
        restart(b, seed);
        play(b, "alex look 0 90; alex use; wait 5");
        seen |= 1U << (100 - wear_of(b, "alex", SLOT_FEET));
        cr_assert_eq(wear_of(b, "alex", SLOT_HEAD), 100);
    }
    for (int mended = 0; mended < 32; mended++)
        cr_assert_eq(seen >> mended & 1, mended % 2 == 0 && mended >= 6 && mended <= 22);
}
