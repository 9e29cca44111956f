#include <criterion/criterion.h>

#include "server/chest.h"

static test_arena a;

static void part(void)
{
    arena_close(&a);
}

TestSuite(kits, .fini = part);

#define TYPE(...) type_all((const char *const[]){__VA_ARGS__, NULL})

static void type_all(const char *const *lines)
{
    for (; *lines; lines++)
        arena_command(&a, *lines);
}

static const char *own_item(int slot)
{
    return item_name_in(&a, player_of(arena_bout(&a)), slot);
}

static void restart(void)
{
    hall_restart(&a);
    arena_load(&a);
}

Test(kits, settings_gear_and_tuning_are_saved_for_each_player_and_outlast_the_server)
{
    lobby_join(&a, "");
    TYPE("bot mode uhc", "bot difficulty expert", "bot count 2", "bot rounds 7", "bot arena ring",
         "bot ping 150", "bot tune uhc.lava no", "bot armor iron", "kit equip 9 obsidian 12",
         "kit enchant hand sharpness III");
    restart();
    cr_expect(arena_answers(&a, "bot ping", "is 150"));
    cr_expect(arena_answers(&a, "bot tune uhc.lava", "is off"));
    const bout *b = fresh_round(&a);
    cr_expect_str_eq(bout_mode(b)->name, "uhc");
    cr_expect_eq(b->settings.level, DIFFICULTY_EXPERT);
    cr_expect_eq(b->settings.bots, 2);
    cr_expect_eq(b->settings.first_to, 7);
    cr_expect_str_eq(b->ground->listing.name, "ring");
    cr_expect_str_eq(item_name_in(&a, bot_of(b), SLOT_LEGS), "iron_leggings");
    cr_expect_eq(player_of(b)->slots[8].count, 12);
    cr_expect_eq(player_of(b)->slots[0].enchantments[ENCHANT_SHARPNESS], 3);

    virtual_client sam = client_join(&a.host, "sam");
    cr_expect(client_heard_text(&sam, "Sword on Normal"));
    client_free(&sam);
}

Test(kits, a_hotbar_layout_is_saved_for_its_mode_and_holds_for_any_kit)
{
    lobby_join(&a, "");
    arena_command(&a, "kit");
    chest_click(&a, "Hotbar slot 1", RIGHT_CLICK);
    CLICK(&a, "Hotbar slot 4");
    restart();
    fresh_round(&a);
    cr_expect_str_eq(own_item(3), "diamond_sword");
    cr_expect_str_eq(own_item(0), "air");

    TYPE("kit load axe");
    fresh_round(&a);
    cr_expect_str_eq(own_item(3), "diamond_sword");
    cr_expect_str_eq(own_item(0), "diamond_axe");

    TYPE("bot mode none", "kit mode");
    fresh_round(&a);
    cr_expect_str_eq(own_item(0), "diamond_sword");
}

Test(kits, a_layout_can_be_taken_from_the_inventory_and_forgotten)
{
    lobby_join(&a, "");
    cr_expect(arena_answers(&a, "kit layout save", "in an arena first"));
    fresh_round(&a);
    arena_click(&a, CLICK_SWAP, HAND_AT, 8);
    run_ticks(&a.host, 1);
    TYPE("kit layout save");
    fresh_round(&a);
    cr_expect_str_eq(own_item(8), "diamond_sword");
    TYPE("kit layout reset");
    fresh_round(&a);
    cr_expect_str_eq(own_item(0), "diamond_sword");
}

Test(kits, a_named_kit_is_saved_loaded_given_to_the_bot_and_deleted)
{
    lobby_join(&a, "");
    TYPE("kit equip hand iron_axe", "kit equip 2 splash_potion strong_healing", "kit save My-Axe",
         "kit mode");
    restart();
    TYPE("kit load my_axe", "bot kit MY-AXE");
    const bout *b = fresh_round(&a);
    cr_expect_str_eq(own_item(0), "iron_axe");
    cr_expect_str_eq(own_item(1), "splash_potion");
    cr_expect_str_eq(item_name_in(&a, bot_of(b), 0), "iron_axe");
    cr_expect(arena_answers(&a, "kit delete my-axe", "Deleted the kit My-Axe"));
    cr_expect(arena_answers(&a, "kit load my-axe", "Unknown choice"));
}

Test(kits, a_player_has_eighteen_at_most_and_none_under_an_owners_name)
{
    lobby_join(&a, "");
    cr_expect(arena_answers(&a, "kit save Archer", "one of the server's kits"));
    cr_expect(arena_answers(&a, "kit delete archer", "Unknown choice"));
    for (int i = 0; i < 18; i++)
        cr_expect(arena_answers(&a, "kit save", "Saved your kit"));
    cr_expect(arena_answers(&a, "kit save", "18 kits already"));
    cr_expect(arena_answers(&a, "kit save kit18", "Saved your kit"));
}

Test(kits, what_a_player_types_is_neither_markup_nor_a_second_command)
{
    lobby_join(&a, "");
    cr_expect(arena_answers(&a, "kit save a;leave", "letters, digits"));
    cr_expect(arena_answers(&a, "kit save {error}x", "letters, digits"));
    cr_expect(arena_answers(&a, "kit load {error}&c%prefix%", "'{error}&c%prefix%'"));
    cr_expect(arena_answers(&a, "duel {bold}%player%", "'{bold}%player%'"));
}

Test(kits, a_wrong_edit_says_why_and_changes_nothing)
{
    lobby_join(&a, "");
    cr_expect(arena_answers(&a, "kit equip head iron_boots", "cannot hold iron_boots"));
    cr_expect(arena_answers(&a, "kit equip 2 ender_pearl 17", "from 1 to 16"));
    cr_expect(arena_answers(&a, "kit equip 2 ender_perl", "'ender_pearl'"));
    cr_expect(arena_answers(&a, "kit enchant 2 sharpness", "is empty"));
    cr_expect(arena_answers(&a, "kit swap 1 head", "cannot hold diamond_sword"));
    cr_expect(arena_answers(&a, "bot tune attack.speed-multiplier 9", "Unknown choice"));
    cr_expect(arena_answers(&a, "bot tune attack.patience nan", "Expected a number"));
    cr_expect_null(player_document(a.client.link));
}

Test(kits, an_owners_kit_is_offered_to_all_and_has_the_modes_gear_where_it_lists_none)
{
    lobby_join(&a,
               "kits:\n  pearls: {icon: ender_eye, inventory: [{item: ender_pearl, count: 7}]}");
    arena_command(&a, "bot menu kits");
    cr_expect_eq(chest_find(&a, "Archer"), -1);
    chest_click(&a, "ender_eye", RIGHT_CLICK);
    const bout *b = fresh_round(&a);
    cr_expect_str_eq(own_item(0), "diamond_sword");
    cr_expect_eq(player_of(b)->slots[1].count, 7);
    cr_expect_str_eq(item_name_in(&a, bot_of(b), 1), "ender_pearl");
}

Test(kits, stored_settings_that_cannot_be_read_have_their_defaults_and_are_not_written_over)
{
    lobby_join(&a, "");
    player_store(a.client.link,
                 json_loads("{\"version\": 1, \"settings\": {\"mode\": \"gone\", \"bots\": 99,"
                            "\"kit\": {\"hand\": \"war_pick\"}}, \"kits\": {\"old\": {\"hand\": "
                            "\"war_pick\"}}}",
                            0, NULL));
    restart();
    cr_expect(arena_answers(&a, "kit load old", "no longer has"));
    const bout *b = fresh_round(&a);
    cr_expect_str_eq(bout_mode(b)->name, "sword");
    cr_expect_eq(b->settings.bots, 1);
    cr_expect_str_eq(own_item(0), "diamond_sword");
    const json_t *stored = json_object_get(player_document(a.client.link), "settings");
    cr_expect_str_eq(json_string_value(json_object_get(json_object_get(stored, "kit"), "hand")),
                     "war_pick");
}
