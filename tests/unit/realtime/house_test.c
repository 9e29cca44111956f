/* The modes' kits, and the house rules that come with them. */
#include "scenes.h"

static int carried(const bout *b, const char *item)
{
    int count = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        count +=
            strcmp(item_held(b, "alex", slot), item) == 0 ? stack_of(b, "alex", slot)->count : 0;
    return count;
}

/* The house takes Alex for a bot, though the test gives the commands. */
static bout *uhc_bot(void)
{
    bout *b = duel_in("mode: UHC", "", "at: [50, 0, 0]");
    editable(b, "alex")->is_bot = true;
    return b;
}

Test(modes, each_dresses_and_supplies_a_fighter)
{
    static const struct {
        const char *mode, *item;
        int count;
    } kits[] = {
        {"POT_PVP", "splash_potion", 18}, {"POT_PVP", "golden_apple", 8},
        {"UHC", "golden_apple", 6},       {"UHC", "cobweb", 4},
        {"UHC", "lava_bucket", 2},        {"UHC", "water_bucket", 2},
        {"UHC", "diamond_axe", 1},        {"CRYSTAL_PVP", "netherite_boots", 1},
        {"MACE_PVP", "mace", 1},          {"BOXING", "shield", 0},
    };
    for (size_t i = 0; i < sizeof kits / sizeof *kits; i++)
        cr_expect_eq(carried(duel_in(formatted("mode: %s", kits[i].mode), "", ""), kits[i].item),
                     kits[i].count, "%s", kits[i].item);
    bout *pot = duel_in("mode: POT_PVP", "", SWORD);
    cr_assert_eq(effect_on(pot, "alex", EFFECT_STRENGTH).level, 2);
    cr_assert_eq(effect_on(pot, "steve", EFFECT_STRENGTH).level, 0);
}

Test(house, restocks_after_seven_seconds_with_no_hit_either_way)
{
    bout *b = duel_in("mode: POT_PVP", "", "");
    play(b, "alex slot 4; alex use; wait 100; steve attack alex; wait 140");
    cr_assert_eq(carried(b, "splash_potion"), 17);
    play_ticks(b, 1);
    cr_assert_eq(carried(b, "splash_potion"), 18);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_RESTOCK), 1);
}

Test(house, restocking_fills_buckets_and_adds_none)
{
    bout *b = uhc_bot();
    play(b, "alex slot 5; alex use on 3 -1 0; wait 141");
    cr_assert_eq(carried(b, "lava_bucket"), 2);
    cr_assert_eq(carried(b, "water_bucket"), 2);
    cr_assert_eq(carried(b, "bucket"), 0);
}

Test(house, takes_a_bots_web_back_after_3_seconds_lava_after_2_and_water_after_1)
{
    static const struct {
        int slot, ticks;
    } loans[] = {{4, 60}, {5, 40}, {7, 20}};
    for (size_t i = 0; i < sizeof loans / sizeof *loans; i++) {
        bout *b = uhc_bot();
        play(b, "alex slot %d; alex use on 3 -1 0; wait %d", loans[i].slot, loans[i].ticks);
        cr_assert_str_neq(block_at(b, 3, 0, 0), "air");
        play_ticks(b, 1);
        cr_assert_str_eq(block_at(b, 3, 0, 0), "air");
    }
}

Test(house, a_bots_lava_does_not_flow_and_a_persons_does_and_stays)
{
    bout *bot = uhc_bot();
    bout *person = duel_in("mode: UHC", "", "at: [50, 0, 0]");
    play(bot, "alex slot 5; alex use on 3 -1 0; wait 39");
    play(person, "alex slot 5; alex use on 3 -1 0; wait 50");
    cr_assert_str_eq(block_at(bot, 4, 0, 0), "air");
    cr_assert_str_eq(block_at(person, 4, 0, 0), "lava");
    cr_assert_str_eq(block_at(person, 3, 0, 0), "lava");
}

Test(house, a_bots_blocks_leave_with_it)
{
    bout *b = uhc_bot();
    play(b, "alex slot 4; alex use on 3 -1 0");
    pvp_leave(b->match, 0);
    cr_assert_str_eq(block_at(b, 3, 0, 0), "air");
}

Test(house, uhc_has_no_natural_regeneration)
{
    bout *b = duel_in("mode: UHC", "health: 10, max-health: 20, saturation: 20", "");
    play_ticks(b, 200);
    cr_assert_eq(health_of(b, "alex"), 10);
}

Test(house, hunger_stops_a_sprint_only_for_one_who_has_ordinary_food)
{
    ASSERT_NEAR(steady_speed(duel_in("mode: UHC", "food: 3", ""), "forward sprint"), 5.6123357,
                1e-3);
    ASSERT_NEAR(steady_speed(duel_in("mode: UHC", "food: 3, inventory: [cooked_beef]", ""),
                             "forward sprint"),
                4.3171813, 1e-3);
}

Test(house, a_wind_charge_comes_back_within_two_seconds)
{
    bout *b = duel_in("mode: MACE_PVP", "hand: wind_charge", "");
    play(b, "alex use");
    cr_assert_eq(carried(b, "wind_charge"), 0);
    play_ticks(b, 39);
    cr_assert_eq(carried(b, "wind_charge"), 1);
}

Test(boxing, a_hit_pushes_opens_a_window_and_is_counted_but_does_no_damage)
{
    bout *b =
        duel_in("mode: BOXING", "hand: {item: iron_sword, enchantments: {fire_aspect: 1}}", "");
    play(b, "alex attack steve; wait 1; alex attack steve; wait 2000");
    cr_assert_eq(health_of(b, "steve"), 20);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_KNOCKBACK), 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BURN), 0);
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_SCORE, .source = "alex").hits, 1);
    cr_assert_eq(effect_on(b, "alex", EFFECT_SPEED).level, 2);
}

Test(boxing, offline_is_first_to_100_hits)
{
    bout *b =
        fight_of("mode: BOXING\nfighters: [{name: alex, bot: expert}, {name: steve, bot: easy}]");
    play_ticks(b, 6000);
    cr_assert_eq(fray_match_result(b->match).winner, 0);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SCORE, .source = "alex"), 100);
}

Test(house, a_host_can_change_the_rules_and_the_supplies_in_the_middle_of_a_match)
{
    bout *b = hosted_bout(NULL, 2);
    const bot_content *bots = &pvp_setup_of(b->scenario)->content.bots;
    const bot_mode *boxing = &bots->modes.items[TABLE_FIND(bots->modes, "boxing")];
    bot_mode uhc = bots->modes.items[TABLE_FIND(bots->modes, "uhc")];
    pvp_join(b->match, &(pvp_guest){"alex", .mode = boxing, .skill = NO_BOT});
    cr_assert_eq(effect_on(b, "alex", EFFECT_SPEED).level, 2);
    uhc.kit.lists_gear = false;
    pvp_set_house_rules(b->match, &uhc.house);
    pvp_give_kit(b->match, 0, &uhc.kit);
    cr_assert_eq(effect_on(b, "alex", EFFECT_SPEED).level, 0);
    cr_assert_eq(carried(b, "cobweb"), 4);
    cr_assert_eq(carried(b, "diamond_axe"), 0);
}
