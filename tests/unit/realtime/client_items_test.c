/* A client's body can do all that a bot's can; and nothing that anyone sends upsets a match. */
#include "scenes.h"

static bout *client_with(const char *keys, const char *blocks)
{
    bout *b = alone(keys, blocks);
    editable(b, "alex")->driver = DRIVEN_BY_REPORTS;
    return b;
}

static void order_and_wait(bout *b, command order, int ticks)
{
    submit(b, "alex", order);
    play_ticks(b, ticks);
}

static command click(command_type type, int x, int y, hand which)
{
    return (command){type, .block = {{x, y, 0}, FACE_UP, which}};
}

Test(client_items, a_meal_needs_no_key_and_ends_by_itself)
{
    bout *b = client_with("offhand: {item: golden_apple, count: 2}", "");
    order_and_wait(b, (command){COMMAND_USE_ITEM, .block.hand = OFF_HAND}, 20);
    order_and_wait(b, (command){COMMAND_RELEASE, .keys = KEY_SNEAK}, 80);
    cr_assert_eq(stack_of(b, "alex", SLOT_OFFHAND)->count, 1);
}

Test(client_items, letting_go_looses_a_bow)
{
    bout *b = client_with("hand: bow, inventory: [arrow]", "");
    order_and_wait(b, (command){COMMAND_USE_ITEM, .block.hand = MAIN_HAND}, 20);
    order_and_wait(b, (command){.type = COMMAND_LET_GO}, 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SPAWN, .label = "arrow"), 1);
}

Test(client_items, a_client_builds_a_base_sets_a_crystal_and_strikes_it_by_its_id)
{
    bout *b = client_with("hand: obsidian, offhand: end_crystal, health: 500", "");
    order_and_wait(b, click(COMMAND_CLICK_BLOCK, 2, -1, MAIN_HAND), 1);
    order_and_wait(b, click(COMMAND_CLICK_BLOCK, 2, 0, OFF_HAND), 1);
    command strike = {COMMAND_HIT_ENTITY, .entity = LAST_EVENT(b, FRAY_EVENT_SPAWN).entity.id};
    order_and_wait(b, strike, 1);
    order_and_wait(b, strike, 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLAST), 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_PUSH), 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED, .label = "there is no such crystal"), 1);
}

Test(client_items, a_click_far_off_or_on_the_air_is_refused)
{
    bout *b = client_with("hand: obsidian", "");
    order_and_wait(b, click(COMMAND_CLICK_BLOCK, 6, -1, MAIN_HAND), 1);
    order_and_wait(b, click(COMMAND_CLICK_BLOCK, 2, 1, MAIN_HAND), 1);
    order_and_wait(b, click(COMMAND_DIG_START, INT32_MAX, INT32_MIN, MAIN_HAND), 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED), 3);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK_CHANGE), 0);
}

Test(client_items, a_block_breaks_when_the_client_says_unless_that_is_too_soon)
{
    bout *b = client_with("", "{at: [2, 0, 0], block: dirt}");
    order_and_wait(b, click(COMMAND_DIG_START, 2, 0, MAIN_HAND), 5);
    order_and_wait(b, click(COMMAND_DIG_FINISH, 2, 0, MAIN_HAND), 30);
    cr_assert_str_eq(block_at(b, 2, 0, 0), "dirt");
    order_and_wait(b, click(COMMAND_DIG_FINISH, 2, 0, MAIN_HAND), 1);
    cr_assert_str_eq(block_at(b, 2, 0, 0), "air");
}

Test(client_items, a_reported_fall_makes_a_smash)
{
    bout *b = duel("hand: mace, at: [0.5, 7.5, 0.5]", "health: 500");
    editable(b, "alex")->driver = DRIVEN_BY_REPORTS;
    submit(b, "alex", (command){COMMAND_REPORT, .report.position = {0.5, 0.5, 0.5}});
    order_and_wait(b, (command){COMMAND_HIT, .target = fighter_named(b, "steve")->id}, 1);
    cr_assert_eq(damage_to(b, "steve"), 39);
}
