#include <criterion/criterion.h>

#include "server/chest.h"
#include "server/menu.h"

static test_arena a;

static void join(void)
{
    lobby_join(&a, "");
}

static void part(void)
{
    arena_close(&a);
}

TestSuite(practice_menus, .init = join, .fini = part);

static const char *mode_of(const bout *b)
{
    return bout_mode(b)->name;
}

Test(practice_menus, a_new_player_has_one_line_of_help_and_is_fighting_after_one_click)
{
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SYSTEM_CHAT), 1);
    cr_expect(client_heard_text(&a.client, "Right-click the sword"));
    lobby_use(&a, "Fight a bot");
    arena_load(&a);
    run_ticks(&a.host, 1);
    cr_expect_eq(arena_bout(&a)->phase, ROUND_FIGHTING);
}

Test(practice_menus, each_of_the_seven_modes_and_five_difficulties_is_one_click)
{
    static const char *const modes[][2] = {{"A plain opponent", "none"},
                                           {"Spacing, strafing", "sword"},
                                           {"Pot PvP", "pot_pvp"},
                                           {"UHC", "uhc"},
                                           {"Crystal PvP", "crystal_pvp"},
                                           {"Mace PvP", "mace_pvp"},
                                           {"Boxing", "boxing"}};
    static const char *const levels[] = {"Slow to", "Knows the", "Quick and", "At the limit",
                                         "Moves after"};
    const member *m = arena_member(&a);
    lobby_use(&a, "Choose your fight");
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        CLICK(&a, modes[i][0]);
        cr_expect_str_eq(member_content(m)->bots.modes.items[m->settings.mode].name, modes[i][1]);
    }
    for (int level = 0; level <= LEVEL_ADAPTIVE; level++) {
        CLICK(&a, levels[level]);
        cr_expect_eq(m->settings.level, level);
    }
}

Test(practice_menus, start_fights_under_what_was_clicked_and_stop_goes_back)
{
    arena_command(&a, "bot");
    CLICK(&a, "UHC", "Quick and", "Rounds:", "Bots at once", "Arena:", "Courtyard", "Start");
    const bout *b = arena_bout(&a);
    cr_expect_not(menu_is_open(a.client.link));
    cr_expect_str_eq(mode_of(b), "uhc");
    cr_expect_eq(b->settings.level, DIFFICULTY_HARD);
    cr_expect_eq(b->settings.first_to, 5);
    cr_expect_not_null(pvp_fighter(b->match, BOT_SEAT + 1));
    cr_expect_str_eq(b->ground->listing.name, "courtyard");

    arena_command(&a, "bot");
    CLICK(&a, "Stop");
    cr_expect_not_null(arena_member(&a)->room);
    cr_expect_geq(chest_find(&a, "Fight a bot"), HAND_AT);
}

Test(practice_menus, a_mode_changes_techniques_and_says_so_and_one_more_button_takes_its_kit)
{
    fresh_round(&a);
    arena_command(&a, "bot");
    CLICK(&a, "Crystal PvP");
    cr_expect(client_heard_text(&a.client, "No gear has changed"));
    const bout *b = fresh_round(&a);
    cr_expect_str_eq(mode_of(b), "crystal_pvp");
    cr_expect_str_eq(item_name_in(&a, bot_of(b), SLOT_CHEST), "diamond_chestplate");
    cr_expect_str_eq(item_name_in(&a, player_of(b), SLOT_OFFHAND), "shield");

    arena_command(&a, "bot");
    CLICK(&a, "Take the kit of");
    b = fresh_round(&a);
    cr_expect_str_eq(item_name_in(&a, bot_of(b), SLOT_CHEST), "netherite_chestplate");
    cr_expect_str_eq(item_name_in(&a, player_of(b), SLOT_OFFHAND), "totem_of_undying");
}

Test(practice_menus, the_bot_is_dressed_piece_by_piece_and_hand_by_hand)
{
    arena_command(&a, "bot");
    CLICK(&a, "The bot's gear", "Helmet", "iron_helmet", "Blast Protection", "Back");
    CLICK(&a, "Boots", "Empty this slot", "Back");
    CLICK(&a, "Hotbar slot 1", "mace", "Back", "Off hand", "totem_of_undying");
    const bout *b = fresh_round(&a);
    const fighter *bot = bot_of(b);
    cr_expect_str_eq(item_name_in(&a, bot, SLOT_HEAD), "iron_helmet");
    cr_expect_eq(bot->slots[SLOT_HEAD].enchantments[ENCHANT_BLAST_PROTECTION], 1);
    cr_expect_eq(bot->slots[SLOT_HEAD].enchantments[ENCHANT_PROTECTION], 0);
    cr_expect_str_eq(item_name_in(&a, bot, SLOT_CHEST), "diamond_chestplate");
    cr_expect_str_eq(item_name_in(&a, bot, SLOT_FEET), "air");
    cr_expect_str_eq(item_name_in(&a, bot, 0), "mace");
    cr_expect_str_eq(item_name_in(&a, bot, SLOT_OFFHAND), "totem_of_undying");
    cr_expect_str_eq(item_name_in(&a, player_of(b), SLOT_HEAD), "diamond_helmet");
}

Test(practice_menus, a_player_picks_items_counts_and_enchantments_for_their_own_kit)
{
    lobby_use(&a, "Your kit");
    CLICK(&a, "Hotbar slot 3", "ender_pearl", "Click for 4", "More");
    CLICK(&a, "Hotbar slot 1", "Sharpness", "Sharpness");
    const bout *b = fresh_round(&a);
    cr_expect_str_eq(item_name_in(&a, player_of(b), 2), "ender_pearl");
    cr_expect_eq(player_of(b)->slots[2].count, 5);
    cr_expect_eq(player_of(b)->slots[0].enchantments[ENCHANT_SHARPNESS], 2);
    cr_expect_str_eq(item_name_in(&a, bot_of(b), 2), "air");
}

Test(practice_menus, every_item_of_the_content_is_on_some_shelf)
{
    static const char *const shelves[] = {"weapons", "armor", "supplies", "potions",
                                          "splash-potions"};
    const realtime_content *content = &member_content(arena_member(&a))->realtime;
    bool *is_offered = calloc(content->items.count, sizeof *is_offered);
    for (size_t shelf = 0; shelf < sizeof shelves / sizeof *shelves; shelf++) {
        for (int page = 1; page <= 3; page++) {
            arena_command(&a,
                          blank_format(NULL, "kit edit 5 %s %d", shelves[shelf], page).formatted);
            const chest *seen = chest_seen(&a);
            for (size_t item = 1; item < content->items.count; item++)
                for (int slot = CHEST_COLUMNS; slot < 4 * CHEST_COLUMNS; slot++)
                    is_offered[item] |=
                        seen->slots[slot].item.id == wire_item_id(content->items.items[item].name);
        }
    }
    for (size_t item = 1; item < content->items.count; item++)
        cr_expect(is_offered[item], "%s", content->items.items[item].name);
    free(is_offered);
}

static double distance_moved_by_bot(void)
{
    const bout *b = fresh_round(&a);
    vec3 start = bot_of(b)->body.position;
    run_ticks(&a.host, 30);
    return hypot(bot_of(b)->body.position.x - start.x, bot_of(b)->body.position.z - start.z);
}

Test(practice_menus, the_dummy_button_makes_a_bot_that_stands)
{
    cr_expect_gt(distance_moved_by_bot(), 2);
    arena_command(&a, "bot");
    CLICK(&a, "Dummy:");
    cr_expect_geq(chest_find(&a, "Dummy: stands"), 0);
    cr_expect_lt(distance_moved_by_bot(), 0.1);
}

static int count_in_slots(const fighter *f, const char *item)
{
    int count = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        count += strcmp(item_name_in(&a, f, slot), item) == 0 ? f->slots[slot].count : 0;
    return count;
}

Test(practice_menus, fine_tuning_reaches_the_bot_and_can_be_undone)
{
    arena_command(&a, "bot");
    CLICK(&a, "Splash potions and", "fine tuning", "Pot PvP", "Enchanted apples", "Pots at");
    cr_expect_geq(chest_find(&a, "Pots at: 75%"), 0);
    cr_expect_eq(count_in_slots(bot_of(fresh_round(&a)), "enchanted_golden_apple"), 8);
    arena_command(&a, "bot tune");
    CLICK(&a, "Undo all");
    cr_expect_eq(count_in_slots(bot_of(fresh_round(&a)), "enchanted_golden_apple"), 0);
}

Test(practice_menus, a_change_of_gear_in_a_fight_restarts_the_round_once_the_menu_is_closed)
{
    const bout *b = fresh_round(&a);
    arena_command(&a, "bot edit");
    CLICK(&a, "No armour");
    run_ticks(&a.host, 2);
    cr_expect_str_eq(item_name_in(&a, bot_of(b), SLOT_CHEST), "diamond_chestplate");
    CLICK(&a, "Back", "Close");
    run_ticks(&a.host, 1);
    cr_expect_str_eq(item_name_in(&a, bot_of(b), SLOT_CHEST), "air");
}

Test(practice_menus, no_kind_of_click_takes_or_copies_an_item)
{
    arena_command(&a, "warmup");
    arena_load(&a);
    run_ticks(&a.host, 1);
    const fighter before = *player_of(arena_bout(&a));
    arena_command(&a, "kit");
    const int slots[] = {chest_find(&a, "netherite_chestplate"), chest_find(&a, "diamond_sword"),
                         chest_seen(&a)->count - HOTBAR_SLOTS, -999};
    int shown = chest_seen(&a)->window;
    for (click_mode mode = CLICK_SWAP; mode <= CLICK_GATHER; mode++) {
        for (size_t i = 0; i < 3 * sizeof slots / sizeof *slots; i++) {
            client_forget(&a.client);
            client_click_in(&a.client, shown, mode, slots[i / 3], (int)i % 3);
            client_click_in(&a.client, PLAYER_WINDOW, CLICK_PICK_UP, HAND_AT, 0);
            cr_assert_eq(chest_seen(&a)->window, shown);
        }
    }
    CLICK(&a, "Back", "Close");
    run_ticks(&a.host, 2);
    const fighter *after = player_of(arena_bout(&a));
    cr_expect_arr_eq(after->slots, before.slots, sizeof before.slots);
    cr_expect_eq(chest_seen(&a)->window, PLAYER_WINDOW);
    cr_expect_eq(chest_find(&a, "netherite_chestplate"), -1);
}

Test(practice_menus, the_lobbys_items_come_back_when_moved_or_dropped_and_stay_out_of_the_arena)
{
    client_forget(&a.client);
    arena_click(&a, CLICK_PICK_UP, HAND_AT, 0);
    cr_expect_eq(chest_find(&a, "Fight a bot"), HAND_AT);
    client_forget(&a.client);
    arena_act(&a, ACTION_DROP_STACK, (cell){0}, 0);
    run_ticks(&a.host, 2);
    cr_expect_eq(chest_find(&a, "Fight a bot"), HAND_AT);
    fresh_round(&a);
    cr_expect_eq(chest_find(&a, "nether_star"), -1);
}

static void expect_no_complaint(const char *page, int slot)
{
    static const char *const complaints[] = {"Unknown ", "Type /", "Expected a", "cannot hold"};
    for (size_t i = 0; i < sizeof complaints / sizeof *complaints; i++)
        cr_expect_not(client_heard_text(&a.client, complaints[i]), "/%s, slot %d", page, slot);
}

/* A button can do nothing but run commands, so this shows that each is one that can be typed. */
Test(practice_menus, every_button_of_every_page_is_a_sound_command)
{
    static const char *const pages[] = {"bot",
                                        "bot menu tuning 1",
                                        "bot menu tuning 2",
                                        "bot menu tuning 3",
                                        "bot menu tuning 4",
                                        "bot menu tuning 5",
                                        "bot menu tuning 6",
                                        "bot menu tuning 7",
                                        "bot menu arenas",
                                        "bot menu kits",
                                        "bot menu bot-kits",
                                        "bot menu delete-kits",
                                        "kit",
                                        "bot edit",
                                        "bot edit head",
                                        "bot edit hand",
                                        "kit edit 2 supplies",
                                        "kit edit 3 splash-potions"};
    int clicks = 0;
    for (size_t i = 0; i < sizeof pages / sizeof *pages; i++) {
        for (int slot = 0; slot < CHEST_MAX_ROWS * CHEST_COLUMNS; slot++) {
            if (slot == 0 || a.client.link->window != chest_seen(&a)->window ||
                client_count(&a.client, PLAY_OUT_OPEN_WINDOW) > 0 || !menu_is_open(a.client.link))
                arena_command(&a, pages[i]);
            const chest *seen = chest_seen(&a);
            if (slot >= seen->count || !seen->slots[slot].words[0])
                continue;
            client_forget(&a.client);
            client_click_in(&a.client, seen->window, CLICK_PICK_UP, slot, clicks++ % 2);
            expect_no_complaint(pages[i], slot);
            if (arena_member(&a)->bout)
                arena_command(&a, "leave");
        }
    }
    cr_expect_gt(clicks, 300);
}

static bool completes(const char *typed, const char *word)
{
    client_forget(&a.client);
    byte_buffer *out = client_begin(&a.client, PLAY_IN_TAB_COMPLETE);
    put_varint(out, 1);
    put_string(out, typed);
    client_send(&a.client);
    return client_heard_text(&a.client, word);
}

Test(practice_menus, every_argument_of_the_menus_commands_completes)
{
    static const char *const cases[][2] = {
        {"/bot menu t", "tuning"},
        {"/bot arena d", "dunes"},
        {"/bot count ", "3"},
        {"/bot rounds 1", "10"},
        {"/bot dummy st", "strafe"},
        {"/bot ping 1", "150"},
        {"/bot tune uhc.l", "uhc.lava"},
        {"/bot tune uhc.lava o", "off"},
        {"/bot equip o", "offhand"},
        {"/bot armor n", "netherite"},
        {"/bot kit a", "archer"},
        {"/kit equip 2 ender", "ender_pearl"},
        {"/kit equip 2 ender_pearl 1", "16"},
        {"/kit equip 2 splash_potion strong_h", "strong_healing"},
        {"/kit enchant hand sh", "sharpness"},
        {"/kit swap 1 o", "offhand"},
        {"/kit layout r", "reset"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        cr_expect(completes(cases[i][0], cases[i][1]), "%s", cases[i][0]);
    for (const server_command *entry = a.hall.commands; entry->words; entry++)
        cr_expect(!entry->usage || entry->offer, "/%s", entry->words);
}

Test(practice_menus, help_describes_every_command)
{
    for (const server_command *entry = a.hall.commands; entry->words; entry++) {
        blank key = blank_format(NULL, "help.%s", entry->words);
        for (char *space; (space = strchr(key.formatted, ' '));)
            *space = '-';
        cr_expect(message_exists(server_messages(a.host.logic), key.formatted), "%s", entry->words);
    }
}

Test(practice_menus, a_head_in_the_duel_menu_challenges_that_player)
{
    virtual_client sam = client_join(&a.host, "sam");
    lobby_use(&a, "Duel a player");
    CLICK(&a, "sam");
    cr_expect(client_heard_text(&sam, "alex challenges you"));
    client_free(&sam);
}
