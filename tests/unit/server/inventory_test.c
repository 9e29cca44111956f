#include <criterion/criterion.h>

#include "server/picture.h"

#define SUPPLIES(list) "pvp: {modes: {sword: {kit: {inventory: [" list "]}}}}"
#define APPLES(count) "{item: golden_apple, count: " #count "}"

enum { OUTSIDE = -999, LEFT = 0, RIGHT = 1 };

/* The whole window, which must come with the next tick. */
static window next_window(test_arena *a)
{
    client_forget(&a->client);
    wire_reader in = arena_await(a, PLAY_OUT_WINDOW_ITEMS, 1);
    return take_window(&in);
}

/* -1 unless it is in exactly one place. */
static int place_of_item(window shown, const char *name)
{
    int found = -1;
    int copies = 0;
    for (int i = 0; i < PLACES; i++) {
        if (shown.places[i].id == wire_item_id(name)) {
            found = i;
            copies++;
        }
    }
    return copies == 1 ? found : -1;
}

static void drag(test_arena *a, int mouse, const int *slots, int count)
{
    arena_click(a, CLICK_DRAG, OUTSIDE, 4 * mouse);
    for (int i = 0; i < count; i++)
        arena_click(a, CLICK_DRAG, slots[i], 4 * mouse + 1);
    arena_click(a, CLICK_DRAG, OUTSIDE, 4 * mouse + 2);
}

Test(inventory, a_stack_goes_onto_the_cursor_and_trades_places_with_the_next_one_clicked)
{
    test_arena a;
    arena_enter(&a, "");
    arena_click(&a, CLICK_PICK_UP, HAND_AT, 0);
    cr_expect_eq(place_of_item(next_window(&a), "diamond_sword"), CURSOR_AT);
    cr_expect_eq(held_stack(player_of(arena_bout(&a)))->item, NO_ITEM);

    arena_click(&a, CLICK_PICK_UP, OFFHAND_AT, 0);
    arena_click(&a, CLICK_PICK_UP, PACK_AT, 0);
    window shown = next_window(&a);
    cr_expect_eq(place_of_item(shown, "diamond_sword"), OFFHAND_AT);
    cr_expect_eq(place_of_item(shown, "shield"), PACK_AT);
    arena_close(&a);
}

Test(inventory, a_sword_cannot_be_worn_or_thrown_and_returns_when_the_window_closes)
{
    test_arena a;
    arena_enter(&a, "");
    arena_click(&a, CLICK_PICK_UP, HAND_AT, 0);
    arena_click(&a, CLICK_PICK_UP, HELMET_AT, 0);
    arena_click(&a, CLICK_PICK_UP, OUTSIDE, 0);
    cr_expect_eq(place_of_item(next_window(&a), "diamond_sword"), CURSOR_AT);
    client_send_hex(&a.client, PLAY_IN_CLOSE_WINDOW, "00");
    cr_expect_eq(place_of_item(next_window(&a), "diamond_sword"), HAND_AT);
    arena_close(&a);
}

Test(inventory, a_drag_over_one_slot_puts_the_stack_there)
{
    test_arena a;
    arena_enter(&a, "");
    arena_click(&a, CLICK_PICK_UP, HAND_AT, 0);
    arena_click(&a, CLICK_DRAG, OUTSIDE, 0);
    arena_click(&a, CLICK_DRAG, 20, 1);
    arena_click(&a, CLICK_DRAG, OUTSIDE, 2);
    cr_expect_eq(place_of_item(next_window(&a), "diamond_sword"), 20);
    arena_close(&a);
}

Test(inventory, a_shift_click_takes_a_helmet_off_and_puts_it_on_again)
{
    test_arena a;
    arena_enter(&a, "");
    arena_click(&a, CLICK_QUICK_MOVE, HELMET_AT, 0);
    cr_expect_eq(place_of_item(next_window(&a), "diamond_helmet"), PACK_AT);
    cr_expect(client_heard(&a.client, PLAY_OUT_ENTITY_UPDATE_ATTRIBUTES, "01 01 00 4031"), "17");
    arena_click(&a, CLICK_QUICK_MOVE, PACK_AT, 0);
    cr_expect_eq(place_of_item(next_window(&a), "diamond_helmet"), HELMET_AT);
    arena_close(&a);
}

Test(inventory, a_number_key_moves_a_helmet_to_the_hotbar_and_using_it_there_wears_it)
{
    test_arena a;
    arena_enter(&a, "");
    arena_click(&a, CLICK_SWAP, HELMET_AT, 3);
    cr_expect_eq(place_of_item(next_window(&a), "diamond_helmet"), HAND_AT + 3);
    client_send_hex(&a.client, PLAY_IN_HELD_ITEM_SLOT, "0003");
    client_send_hex(&a.client, PLAY_IN_USE_ITEM, "00 01 00000000 00000000");
    cr_expect_eq(place_of_item(next_window(&a), "diamond_helmet"), HELMET_AT);
    arena_close(&a);
}

Test(inventory, hands_can_be_swapped_but_nothing_can_be_dropped)
{
    test_arena a;
    arena_enter(&a, "");
    client_send_hex(&a.client, PLAY_IN_BLOCK_DIG, "06 0000000000000000 00 00");
    run_ticks(&a.host, 1);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SET_SLOT), 2);
    client_send_hex(&a.client, PLAY_IN_BLOCK_DIG, "03 0000000000000000 00 00");
    cr_expect_eq(place_of_item(next_window(&a), "shield"), HAND_AT);
    arena_close(&a);
}

Test(inventory, a_right_click_takes_the_larger_half_and_puts_down_one)
{
    test_arena a;
    arena_enter(&a, SUPPLIES(APPLES(7)));
    arena_click(&a, CLICK_PICK_UP, HAND_AT + 1, RIGHT);
    arena_click(&a, CLICK_PICK_UP, PACK_AT, RIGHT);
    arena_click(&a, CLICK_PICK_UP, PACK_AT, RIGHT);
    window shown = next_window(&a);
    cr_expect_eq(shown.places[HAND_AT + 1].count, 3);
    cr_expect_eq(shown.places[PACK_AT].count, 2);
    cr_expect_eq(shown.places[CURSOR_AT].count, 2);
    arena_close(&a);
}

Test(inventory, a_left_click_tops_a_stack_up_and_keeps_the_rest)
{
    test_arena a;
    arena_enter(&a, SUPPLIES(APPLES(60) "," APPLES(10)));
    arena_click(&a, CLICK_PICK_UP, HAND_AT + 2, LEFT);
    arena_click(&a, CLICK_PICK_UP, HAND_AT + 1, LEFT);
    window shown = next_window(&a);
    cr_expect_eq(shown.places[HAND_AT + 1].count, 64);
    cr_expect_eq(shown.places[CURSOR_AT].count, 6);
    arena_close(&a);
}

Test(inventory, a_left_drag_shares_evenly_and_a_right_drag_leaves_one_each)
{
    test_arena a;
    arena_enter(&a, SUPPLIES(APPLES(11)));
    arena_click(&a, CLICK_PICK_UP, HAND_AT + 1, LEFT);
    drag(&a, LEFT, (int[]){10, HAND_AT, 11, 10, HELMET_AT, 12}, 6);
    window shown = next_window(&a);
    for (int i = 10; i <= 12; i++)
        cr_expect_eq(shown.places[i].count, 3);
    cr_expect_eq(shown.places[CURSOR_AT].count, 2);

    drag(&a, RIGHT, (int[]){21, 12, 20}, 3);
    shown = next_window(&a);
    cr_expect_eq(shown.places[21].count, 1);
    cr_expect_eq(shown.places[12].count, 4);
    cr_expect_eq(shown.places[20].count, 0, "two apples go no further than two slots");
    arena_close(&a);
}

Test(inventory, a_double_click_gathers_from_part_stacks_before_full_ones)
{
    test_arena a;
    arena_enter(&a, SUPPLIES(APPLES(64) "," APPLES(30) "," APPLES(20)));
    arena_click(&a, CLICK_PICK_UP, HAND_AT + 3, LEFT);
    arena_click(&a, CLICK_GATHER, HAND_AT + 3, LEFT);
    window shown = next_window(&a);
    cr_expect_eq(shown.places[CURSOR_AT].count, 64);
    cr_expect_eq(shown.places[HAND_AT + 2].count, 0);
    cr_expect_eq(shown.places[HAND_AT + 1].count, 50);
    arena_close(&a);
}

Test(inventory, a_shift_click_fills_stacks_before_it_takes_an_empty_slot)
{
    test_arena a;
    arena_enter(&a, SUPPLIES(APPLES(60) "," APPLES(10)));
    arena_click(&a, CLICK_SWAP, 20, 1);
    arena_click(&a, CLICK_QUICK_MOVE, HAND_AT + 2, LEFT);
    window shown = next_window(&a);
    cr_expect_eq(shown.places[20].count, 64);
    cr_expect_eq(shown.places[PACK_AT].count, 6);
    arena_close(&a);
}

Test(inventory, potions_of_two_kinds_trade_places_in_a_full_inventory)
{
    test_arena a;
    arena_enter(
        &a,
        SUPPLIES("{item: potion, potion: strength}, {item: potion, potion: healing, count: 34}"));
    arena_click(&a, CLICK_PICK_UP, HAND_AT + 1, LEFT);
    arena_click(&a, CLICK_PICK_UP, PACK_AT, LEFT);
    client_send_hex(&a.client, PLAY_IN_CLOSE_WINDOW, "00");
    window shown = next_window(&a);
    cr_expect_eq(shown.places[PACK_AT].potion, 34, "strength");
    cr_expect_eq(shown.places[HAND_AT + 1].potion, 24, "healing");
    cr_expect_eq(shown.places[CURSOR_AT].count, 0);
    arena_close(&a);
}

Test(inventory, a_stack_on_the_cursor_is_not_restocked_as_if_it_were_spent)
{
    test_arena a;
    arena_join(&a, "bot: {mode: UHC}", "");
    arena_click(&a, CLICK_PICK_UP, HAND_AT + 2, LEFT);
    run_ticks(&a.host, 150);
    client_send_hex(&a.client, PLAY_IN_CLOSE_WINDOW, "00");
    cr_expect_eq(count_in_window(next_window(&a), "golden_apple"), 6);
    arena_close(&a);
}

Test(inventory, a_stack_on_the_cursor_is_not_held_so_mending_passes_it_over)
{
    test_arena a;
    arena_enter(
        &a, SUPPLIES("{item: bow, durability: 1, enchantments: {mending: 1}}, experience_bottle"));
    arena_click(&a, CLICK_PICK_UP, HAND_AT + 1, LEFT);
    arena_select(&a, 2);
    arena_use(&a, MAIN_HAND, 0, 90);
    arena_await(&a, PLAY_OUT_WORLD_EVENT, 10);
    cr_expect_eq(player_of(arena_bout(&a))->slots[SLOT_CURSOR].wear, 383);
    arena_close(&a);
}

Test(inventory, no_run_of_random_clicks_loses_or_doubles_anything)
{
    static const char *const gear[] = {"diamond_sword",      "shield",           "diamond_helmet",
                                       "diamond_chestplate", "diamond_leggings", "diamond_boots"};
    test_arena a;
    arena_enter(&a, SUPPLIES(APPLES(100) ", {item: ender_pearl, count: 40}"));
    random_stream dice = {1};
    for (int tick = 0; tick < 500; tick++) {
        for (int i = 0; i < 8; i++) {
            click_mode mode = random_below(&dice, CLICK_GATHER + 1);
            int slot = random_below(&dice, PLACES + 2) - 2;
            arena_click(&a, mode, slot, random_below(&dice, tick % 2 ? 2 : 44));
        }
        window shown = next_window(&a);
        for (size_t i = 0; i < sizeof gear / sizeof *gear; i++)
            cr_assert_geq(place_of_item(shown, gear[i]), 0, "%s on tick %d", gear[i], tick);
        cr_assert_eq(count_in_window(shown, "golden_apple"), 100);
        cr_assert_eq(count_in_window(shown, "ender_pearl"), 40);
    }
    arena_close(&a);
}
