#include <criterion/criterion.h>

#include "nbt/hex.h"
#include "server/practice_fixture.h"

/* Places in the window, and then the cursor. */
enum {
    HELMET_AT = 5,
    PACK_AT = 9,
    HAND_AT = 36,
    OFFHAND_AT = 45,
    CURSOR_AT = 46,
    PLACES,
    OUTSIDE = -999,
};

typedef struct window {
    int items[PLACES]; /* 0 where it is empty */
} window;

static int take_item(wire_reader *in)
{
    if (take_varint(in) == 0)
        return 0;
    int id = take_varint(in);
    int components = take_varint(in);
    take_varint(in);
    while (components-- > 0) {
        int numbers = take_varint(in) == COMPONENT_ENCHANTMENTS ? 2 * take_varint(in) : 1;
        while (numbers-- > 0)
            take_varint(in);
    }
    return id;
}

/* The whole window, which must come with the next tick. */
static window next_window(test_arena *a)
{
    client_forget(&a->client);
    wire_reader in = arena_await(a, PLAY_OUT_WINDOW_ITEMS, 1);
    take_varint(&in);
    take_varint(&in);
    cr_assert_eq(take_varint(&in), CURSOR_AT);
    window shown;
    for (int i = 0; i < PLACES; i++)
        shown.items[i] = take_item(&in);
    cr_assert(reader_finished(&in));
    return shown;
}

/* -1 unless it is in exactly one place. */
static int place_of_item(window shown, const char *name)
{
    int found = -1;
    int copies = 0;
    for (int i = 0; i < PLACES; i++) {
        if (shown.items[i] == wire_item_id(name)) {
            found = i;
            copies++;
        }
    }
    return copies == 1 ? found : -1;
}

static void click(test_arena *a, click_mode mode, int slot, int button)
{
    byte_buffer *out = client_begin(&a->client, PLAY_IN_WINDOW_CLICK);
    put_hex(out, "00 00");
    put_u16(out, (uint16_t)slot);
    put_u8(out, (uint8_t)button);
    put_varint(out, mode);
    put_hex(out, "00 00");
    client_send(&a->client);
}

Test(inventory, a_stack_goes_onto_the_cursor_and_trades_places_with_the_next_one_clicked)
{
    test_arena a;
    arena_enter(&a, "");
    click(&a, CLICK_PICK_UP, HAND_AT, 0);
    cr_expect_eq(place_of_item(next_window(&a), "diamond_sword"), CURSOR_AT);
    cr_expect_eq(held_stack(player_of(arena_bout(&a)))->item, NO_ITEM);

    click(&a, CLICK_PICK_UP, OFFHAND_AT, 0);
    click(&a, CLICK_PICK_UP, PACK_AT, 0);
    window shown = next_window(&a);
    cr_expect_eq(place_of_item(shown, "diamond_sword"), OFFHAND_AT);
    cr_expect_eq(place_of_item(shown, "shield"), PACK_AT);
    arena_close(&a);
}

Test(inventory, a_sword_cannot_be_worn_or_thrown_and_returns_when_the_window_closes)
{
    test_arena a;
    arena_enter(&a, "");
    click(&a, CLICK_PICK_UP, HAND_AT, 0);
    click(&a, CLICK_PICK_UP, HELMET_AT, 0);
    click(&a, CLICK_PICK_UP, OUTSIDE, 0);
    cr_expect_eq(place_of_item(next_window(&a), "diamond_sword"), CURSOR_AT);
    client_send_hex(&a.client, PLAY_IN_CLOSE_WINDOW, "00");
    cr_expect_eq(place_of_item(next_window(&a), "diamond_sword"), HAND_AT);
    arena_close(&a);
}

Test(inventory, a_drag_over_one_slot_puts_the_stack_there)
{
    test_arena a;
    arena_enter(&a, "");
    click(&a, CLICK_PICK_UP, HAND_AT, 0);
    click(&a, CLICK_DRAG, OUTSIDE, 0);
    click(&a, CLICK_DRAG, 20, 1);
    click(&a, CLICK_DRAG, OUTSIDE, 2);
    cr_expect_eq(place_of_item(next_window(&a), "diamond_sword"), 20);
    arena_close(&a);
}

Test(inventory, a_shift_click_takes_a_helmet_off_and_puts_it_on_again)
{
    test_arena a;
    arena_enter(&a, "");
    click(&a, CLICK_QUICK_MOVE, HELMET_AT, 0);
    cr_expect_eq(place_of_item(next_window(&a), "diamond_helmet"), PACK_AT);
    cr_expect(client_heard(&a.client, PLAY_OUT_ENTITY_UPDATE_ATTRIBUTES, "01 01 00 4031"), "17");
    click(&a, CLICK_QUICK_MOVE, PACK_AT, 0);
    cr_expect_eq(place_of_item(next_window(&a), "diamond_helmet"), HELMET_AT);
    arena_close(&a);
}

Test(inventory, a_number_key_moves_a_helmet_to_the_hotbar_and_using_it_there_wears_it)
{
    test_arena a;
    arena_enter(&a, "");
    click(&a, CLICK_SWAP, HELMET_AT, 3);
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

Test(inventory, no_run_of_random_clicks_loses_or_doubles_anything)
{
    static const char *const gear[] = {"diamond_sword",      "shield",           "diamond_helmet",
                                       "diamond_chestplate", "diamond_leggings", "diamond_boots"};
    test_arena a;
    arena_enter(&a, "");
    random_stream dice = {1};
    for (int tick = 0; tick < 500; tick++) {
        for (int i = 0; i < 8; i++) {
            click_mode mode = random_below(&dice, CLICK_GATHER + 1);
            int slot = random_below(&dice, PLACES + 2) - 2;
            click(&a, mode, slot, random_below(&dice, 11) * 4 + tick % 2);
        }
        window shown = next_window(&a);
        for (size_t i = 0; i < sizeof gear / sizeof *gear; i++)
            cr_assert_geq(place_of_item(shown, gear[i]), 0, "%s on tick %d", gear[i], tick);
    }
    arena_close(&a);
}
