/* Clicks, keys and the inventory. */
#include "server/tactics/sitting.h"
#include "tactics/gear.h"

TestSuite(tabletop_clicks, .fini = stand_up);

#define BESIDE "{name: dummy, kind: dummy, at: [3, 2], health: 99, bot: none}"

static int ap_left(const sitting *s)
{
    return hero_ap_left(real_battle(s));
}

static int dummy_health(const sitting *s)
{
    return real_battle(s)->state->units[1].health;
}

static const char *item_in_window(const sitting *s, int slot)
{
    const tabletop *t = table_of(s);
    return t->belt.sent[slot].count ? item_of(t->content, &t->belt.sent[slot])->name : "";
}

Test(tabletop_clicks, a_click_walks_attacks_or_uses_what_is_held)
{
    sitting *s = skirmish_sitting(
        "hand: iron_sword, health: 10, max-health: 20, inventory: [bread, egg]", BESIDE, "");
    click_tile(s, 2, 3);
    cr_expect_not_null(entity_on(s, ENTITY_TYPE_PLAYER, 2, 3));
    click_tile(s, 3, 2);
    cr_expect_eq(dummy_health(s), 93);
    select_item(s, "egg");
    click_tile(s, 3, 2);
    cr_expect_eq(dummy_health(s), 92);
    select_item(s, "bread");
    click_tile(s, 7, 7);
    cr_expect_eq(hero_of(real_battle(s))->health, 13);
}

Test(tabletop_clicks, a_click_on_an_enemy_out_of_reach_walks_up_to_it)
{
    sitting *s = skirmish_sitting("hand: iron_sword", "{name: a, kind: dummy, at: [5, 2]}", "");
    click_tile(s, 5, 2);
    cr_expect_not_null(entity_on(s, ENTITY_TYPE_PLAYER, 4, 2));
    cr_expect_eq(ap_left(s), 3);
}

Test(tabletop_clicks, the_selected_weapon_strikes_and_an_empty_place_is_the_fist)
{
    sitting *s = skirmish_sitting("hand: iron_sword, inventory: [bamboo]", BESIDE, "");
    uint64_t before = battle_hash(real_battle(s)->state);
    select_key(s, 5);
    select_item(s, "bamboo");
    cr_expect_eq(battle_hash(real_battle(s)->state), before);
    click_tile(s, 3, 2);
    select_key(s, 5);
    click_tile(s, 3, 2);
    cr_expect_eq(dummy_health(s), 99 - 4 - 1);
}

Test(tabletop_clicks, swap_hands_and_the_last_item_of_the_hotbar_each_end_the_turn)
{
    sitting *s = skirmish_sitting("hand: stick", BESIDE, "");
    end_turn(s);
    select_key(s, 8);
    press_right(s);
    end_client_tick(s);
    cr_expect_eq(real_battle(s)->state->round, 2);
}

Test(tabletop_clicks, clicks_during_an_animation_never_act)
{
    sitting *s = skirmish_sitting("hand: bow, inventory: [{item: arrow, count: 9}]",
                                  "{name: a, kind: dummy, at: [5, 2], health: 99}", "");
    look_at_tile(s, tile_at(5, 2));
    int ticks = 0;
    do {
        press_left(s);
        if (ticks % 2)
            press_right(s);
        end_client_tick(s);
        pass_ticks(s, 1);
        ticks++;
    } while (table_of(s)->phase == TABLE_PLAYBACK);
    pass_ticks(s, 20);
    cr_expect_gt(ticks, 8);
    cr_expect_eq(ap_left(s), 2);
}

Test(tabletop_clicks, a_double_click_acts_once_even_with_no_animation)
{
    sitting *s = skirmish_sitting("hand: stick", BESIDE, "");
    type_line(s, "tactics pace instant");
    look_at_tile(s, tile_at(3, 2));
    for (int i = 0; i < 2; i++) {
        press_left(s);
        end_client_tick(s);
        pass_ticks(s, 4);
    }
    cr_expect_eq(ap_left(s), 2);
}

Test(tabletop_clicks, a_right_click_with_its_swing_and_its_repeats_uses_one_item)
{
    sitting *s = skirmish_sitting("inventory: [{item: egg, count: 5}]", BESIDE, "");
    select_item(s, "egg");
    look_at_tile(s, tile_at(3, 2));
    forget_packets(s);
    for (int i = 0; i < 15; i++) {
        press_right(s);
        press_left(s);
        end_client_tick(s);
        pass_ticks(s, 4);
    }
    cr_expect_eq(ap_left(s), 2);
    cr_expect_eq(client_count(&s->client, PLAY_OUT_ACKNOWLEDGE_PLAYER_DIGGING), 15);
    cr_expect_geq(client_count(&s->client, PLAY_OUT_WINDOW_ITEMS), 15,
                  "each guessed throw is put right");
}

Test(tabletop_clicks, swap_hands_hurries_the_enemies_and_however_often_pressed_ends_one_turn)
{
    const char *walkers = "{name: a, kind: wolf, at: [7, 7], stats: {neutral: false}},"
                          "{name: b, kind: husk, at: [7, 0]}, {name: c, kind: husk, at: [0, 7]}";
    sitting *s = skirmish_sitting("hand: stick", walkers, "");
    for (int i = 0; i < 30; i++) {
        press_key(s, ACTION_SWAP_HANDS);
        end_client_tick(s);
        pass_ticks(s, 3);
        cr_assert(i < 5 || table_of(s)->phase == TABLE_TURN);
    }
    cr_expect_eq(real_battle(s)->state->round, 1);
}

Test(tabletop_clicks, a_click_uses_the_look_that_follows_it_in_the_clients_tick)
{
    sitting *s = skirmish_sitting("hand: stick", BESIDE, "");
    look_at_tile(s, tile_at(1, 2));
    press_left(s);
    look_at_tile(s, tile_at(2, 4));
    end_client_tick(s);
    cr_expect(same_tile(hero_of(real_battle(s))->at, tile_at(2, 4)));
}

Test(tabletop_clicks, a_client_that_ends_no_ticks_is_taken_at_the_look_before_its_click)
{
    sitting *s = skirmish_sitting("hand: stick", BESIDE, "");
    look_at_tile(s, tile_at(1, 2));
    press_left(s);
    look_at_tile(s, tile_at(2, 4));
    pass_ticks(s, 2);
    cr_expect(same_tile(hero_of(real_battle(s))->at, tile_at(1, 2)));
}

Test(tabletop_clicks, dropping_inspects_and_loses_nothing_and_its_swing_is_no_attack)
{
    sitting *s = skirmish_sitting("hand: stick", BESIDE, "");
    look_at_tile(s, tile_at(3, 2));
    forget_packets(s);
    press_key(s, ACTION_DROP_ONE);
    press_left(s);
    end_client_tick(s);
    press_left(s);
    click_window(s, PLAYER_WINDOW, CLICK_THROW, WINDOW_HOTBAR, 0);
    cr_expect(heard_words(s, PLAY_OUT_SYSTEM_CHAT, "Dummy, 99/99 HP"));
    cr_expect(heard_words(s, PLAY_OUT_WINDOW_ITEMS, "Stick"));
    cr_expect_eq(ap_left(s), 3);
}

Test(tabletop_clicks, presses_count_against_the_limit_of_commands)
{
    sitting *s = first_battle();
    pass_ticks(s, 20);
    s->client.is_hasty = true;
    for (int i = 0; i <= test_settings().limits.commands_per_second; i++) {
        cr_assert(session_is_open(s->client.link));
        press_key(s, ACTION_DROP_ONE);
        end_client_tick(s);
    }
    cr_expect(client_heard_text(&s->client, "too many commands"));
}

Test(tabletop_clicks, nobody_has_more_than_five_islands_built_in_a_second)
{
    sitting *s = first_battle();
    pass_ticks(s, 20);
    s->client.is_hasty = true;
    for (int i = 0; i <= 5; i++) {
        cr_assert(session_is_open(s->client.link));
        client_forget(&s->client);
        client_command(&s->client, "tactics restart yes");
    }
    cr_expect(client_heard_text(&s->client, "too many commands"));
}

Test(tabletop_clicks, a_refused_click_says_why_and_changes_nothing)
{
    sitting *s = skirmish_sitting("hand: bow", BESIDE, "");
    uint64_t before = battle_hash(real_battle(s)->state);
    click_tile(s, 3, 2);
    cr_expect(heard_words(s, ACTION_BAR, "Out of ammunition"));
    cr_expect(heard_sound(s, "block.note_block.bass"));
    cr_expect_eq(battle_hash(real_battle(s)->state), before);
}

Test(tabletop_clicks, a_right_click_cuts_grass_and_a_pickaxe_mines_the_rock_that_is_looked_at)
{
    sitting *s = skirmish_sitting("hand: stick, inventory: [iron_pickaxe]", BESIDE,
                                  "{at: [1, 2], tile: tall_grass}, {at: [2, 3], tile: obstacle}");
    look_at_tile(s, tile_at(1, 2));
    press_right(s);
    wait_for_turn(s);
    pass_ticks(s, 20);
    cr_expect_str_eq(block_changed_to(s, 1, 2, 0), "air");
    select_item(s, "iron_pickaxe");
    look_towards(s, (vec3){2.5, FLOOR_TOP + 1, 3.3});
    press_left(s);
    pass_ticks(s, 30);
    cr_expect_str_eq(block_changed_to(s, 2, 3, 0), "air");
}

Test(tabletop_clicks, the_inventory_screen_arranges_items_and_puts_armour_on_for_one_ap)
{
    sitting *s = skirmish_sitting("hand: stick, inventory: [iron_helmet, shield]", BESIDE, "");
    click_window(s, PLAYER_WINDOW, CLICK_PICK_UP, WINDOW_HOTBAR, 0);
    click_window(s, PLAYER_WINDOW, CLICK_PICK_UP, WINDOW_HOTBAR + 4, 0);
    cr_expect_str_eq(item_in_window(s, WINDOW_HOTBAR + 4), "stick");
    click_window(s, PLAYER_WINDOW, CLICK_PICK_UP, WINDOW_BACKPACK, 0);
    click_window(s, PLAYER_WINDOW, CLICK_PICK_UP, WINDOW_FEET, 0);
    cr_expect_eq(ap_left(s), 3, "a helmet is not for the feet");
    click_window(s, PLAYER_WINDOW, CLICK_PICK_UP, WINDOW_HEAD, 0);
    wait_for_turn(s);
    click_window(s, PLAYER_WINDOW, CLICK_QUICK_MOVE, WINDOW_BACKPACK + 1, 0);
    wait_for_turn(s);
    cr_expect_str_eq(item_in_window(s, WINDOW_HEAD), "iron_helmet");
    cr_expect_str_eq(item_in_window(s, WINDOW_OFFHAND), "shield");
    cr_expect_eq(ap_left(s), 2);
    rejoin(s);
    cr_expect_str_eq(item_in_window(s, WINDOW_HOTBAR + 4), "stick");
}

Test(tabletop_clicks, no_run_of_inventory_clicks_loses_or_doubles_an_item)
{
    sitting *s = skirmish_sitting(
        "hand: stick, inventory: [bread, egg, arrow, tnt, bow, bone, bell, anvil, apple]", BESIDE,
        "");
    random_stream dice = {1};
    for (int i = 0; i < 300; i++) {
        click_mode mode = random_below(&dice, CLICK_GATHER + 1);
        int slot = random_below(&dice, WINDOW_SLOTS + 2);
        click_window(s, PLAYER_WINDOW, mode, slot, random_below(&dice, 9));
        forget_packets(s);
    }
    client_send_hex(&s->client, PLAY_IN_CLOSE_WINDOW, "00");
    pass_ticks(s, 1);
    int count = 0;
    for (int slot = 0; slot < WINDOW_SLOTS; slot++)
        count += table_of(s)->belt.sent[slot].count;
    cr_expect_eq(count, 10);
}

Test(tabletop_clicks, orders_can_be_typed_and_a_move_undone)
{
    sitting *s = skirmish_sitting("hand: stick", BESIDE, "");
    type_line(s, "tactics move 2 4");
    type_line(s, "tactics attack dummy");
    cr_expect(heard_words(s, PLAY_OUT_SYSTEM_CHAT, "Wait until"));
    wait_for_turn(s);
    type_line(s, "tactics undo");
    pass_ticks(s, 1);
    cr_expect_not_null(entity_on(s, ENTITY_TYPE_PLAYER, 2, 2));
    type_line(s, "tactics attack dumy");
    cr_expect(heard_words(s, PLAY_OUT_SYSTEM_CHAT, "'dummy'"));
    type_line(s, "tactics attack dummy");
    cr_expect_eq(dummy_health(s), 97);
}

Test(tabletop_clicks, a_double_click_in_the_inventory_does_not_change_armour_twice)
{
    sitting *s = skirmish_sitting("armor: [leather_helmet], inventory: [iron_helmet]", BESIDE, "");
    type_line(s, "tactics pace instant");
    for (int i = 0; i < 2; i++) {
        click_window(s, PLAYER_WINDOW, CLICK_QUICK_MOVE, WINDOW_BACKPACK, 0);
        pass_ticks(s, 2);
    }
    cr_expect_str_eq(item_in_window(s, WINDOW_HEAD), "iron_helmet");
    cr_expect_eq(ap_left(s), 2);
}
