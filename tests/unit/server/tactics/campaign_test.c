/* Whole battles, the camp's menus, and what is stored. */
#include <sqlite3.h>

#include "server/command.h"
#include "server/home.h"
#include "server/tactics/belt.h"
#include "server/tactics/sitting.h"
#include "tactics/gear.h"
#include "tactics/hero/controller.h"
#include "tactics/item_names.h"

TestSuite(tabletop_campaign, .fini = stand_up);

/* Buttons. */
enum {
    MIDDLE_OF_LIST = 13,
    YES = 11,
    NO = 15,
    TO_BUY = 14,
    TO_SELL = 15,
    TO_REPAIR = 16,
    TO_PACK = 18,
    MARCH = 22
};

static progress *progress_of(const sitting *s)
{
    return &table_of(s)->campaign->progress;
}

/* Through the pack menu, if it is not on the hotbar. */
static void take_in_hand(sitting *s, int slot)
{
    for (int key = 0; key < BELT_HOTBAR; key++) {
        if (table_of(s)->belt.places[key].slot == slot) {
            select_key(s, key);
            return;
        }
    }
    type_line(s,
              slot == NONE ? "tactics equip fist" : phrase_of("tactics equip %d", slot + 1).text);
}

/* The simulated hero chooses, and each choice is made with looks, keys and clicks alone. */
static void play_by_clicks(sitting *s, int most_actions)
{
    static hero_mind mind;
    hero_mind_wake(&mind, 1);
    const tabletop *t = table_of(s);
    const hero_tuning *tuning =
        &t->content->difficulties.items[TABLE_FIND(t->content->difficulties, "normal")];
    int weapon = (int)t->staged_state.hero.held;
    for (int i = 0; i < most_actions && t->phase == TABLE_TURN; i++) {
        check_pieces(s);
        forget_packets(s);
        take_in_hand(s, weapon);
        battle staged = t->staged;
        action wanted = hero_decide(&staged, tuning, &mind);
        if (wanted.verb == VERB_EQUIP) {
            type_line(s, phrase_of(wanted.slot == NONE ? "tactics equip fist" : "tactics equip %d",
                                   wanted.slot + 1)
                             .text);
            wait_for_turn(s);
            weapon = (int)t->staged_state.hero.held;
        } else if (wanted.verb == VERB_END) {
            end_turn(s);
        } else {
            if (wanted.verb == VERB_USE)
                take_in_hand(s, wanted.slot);
            click_tile(s, wanted.at.x, wanted.at.y);
            weapon = (int)t->staged_state.hero.held;
        }
    }
}

static uint64_t hash_of_record(sitting *s)
{
    type_line(s, "tactics record");
    fray_error error;
    fray_scenario *scenario =
        fray_scenario_load(s->content, home_path(s->host.folder, "battles/Alex.yml").path, &error);
    cr_assert_not_null(scenario, "%s", error_line_of(&error).text);
    fray_match *match = fray_match_create(scenario, table_of(s)->record.seed, NULL);
    while (fray_match_step(match))
        continue;
    uint64_t hash = fray_match_hash(match);
    fray_match_free(match);
    fray_scenario_free(scenario);
    return hash;
}

Test(tabletop_campaign, a_battle_is_won_by_looks_and_clicks_and_its_orders_give_the_same_hash)
{
    sitting *s = first_battle();
    cr_expect(heard_words(s, PLAY_OUT_SYSTEM_CHAT, "ends your turn"));
    click_tile(s, 1, hero_of(real_battle(s))->at.y);
    type_line(s, "tactics undo");
    play_by_clicks(s, 6);
    rejoin(s);
    play_by_clicks(s, 200);
    cr_assert_eq(progress_of(s)->wins, 1);
    cr_expect(heard_words(s, PLAY_OUT_SET_TITLE_TEXT, "Victory"));
    cr_expect(heard_words(s, PLAY_OUT_OPEN_WINDOW, "Pick a prize"));
    cr_expect_eq(hash_of_record(s), chronicle_hash(real_battle(s)->state));
}

static int biome_to_visit;

static void march_on_the_boss(campaign *c)
{
    c->progress.biome = biome_to_visit;
    c->progress.battle = 4;
    c->progress.level = c->progress.health = 100;
    cr_assert(campaign_march(c, NULL));
}

Test(tabletop_campaign, the_board_keeps_up_with_each_boss_and_every_open_tile_can_be_looked_at)
{
    for (biome_to_visit = 0; biome_to_visit < 5; biome_to_visit++) {
        sitting *s = prepared_sitting(march_on_the_boss);
        const board *ground = &real_battle(s)->state->board;
        tile_set near = action_targets(real_battle(s), VERB_MOVE, NONE);
        for (tile at; set_take(&near, &at);)
            look_at_tile(s, at);
        cr_expect_geq(ground->width, 8);
        type_line(s, "tactics pace fast");
        for (int round = 0; round < 6 && table_of(s)->phase == TABLE_TURN; round++) {
            check_pieces(s);
            forget_packets(s);
            end_turn(s);
        }
    }
}

static stack named(const campaign *c, const char *name)
{
    stack found;
    cr_assert(stack_from_name(c->content, name, &found, NULL));
    return found;
}

static void stock_up(campaign *c)
{
    static const char *const stock[] = {
        "mace",
        "bow",
        "arrow",
        "tnt",
        "bread",
        "red_banner",
        "trident",
        "ender_pearl",
        "shield",
        "iron_helmet",
        "splash_poison_potion",
    };
    for (size_t slot = 0; slot < sizeof stock / sizeof *stock; slot++)
        c->progress.owned.slots[slot] = named(c, stock[slot]);
    c->progress.biome = biome_to_visit;
}

static void fidget(sitting *s, random_stream *dice)
{
    tile near = hero_of(real_battle(s))->at;
    int x = near.x + random_below(dice, 5) - 2;
    int y = near.y + random_below(dice, 5) - 2;
    look_towards(s, (vec3){x + 0.5, FLOOR_TOP, y + 0.5});
    int choice = random_below(dice, 20);
    if (choice < 7)
        press_left(s);
    else if (choice < 10)
        press_right(s);
    else if (choice < 14)
        select_key(s, random_below(dice, BELT_HOTBAR));
    else if (choice < 16)
        click_window(s, PLAYER_WINDOW, CLICK_QUICK_MOVE, WINDOW_BACKPACK + random_below(dice, 6),
                     0);
    else if (choice < 18)
        type_line(s, "tactics undo");
    else if (choice < 19)
        press_key(s, ACTION_SWAP_HANDS);
    else if (random_below(dice, 4) == 0)
        rejoin(s);
    end_client_tick(s);
    pass_ticks(s, 1 + random_below(dice, 8));
    forget_packets(s);
}

/* A rule of the adapter's own would change the state in a way that the orders do not. */
Test(tabletop_campaign, whatever_is_pressed_the_battle_is_what_the_rules_alone_make_of_its_orders)
{
    size_t order_bytes = 0;
    for (biome_to_visit = 0; biome_to_visit < 5; biome_to_visit++) {
        sitting *s = prepared_sitting(stock_up);
        type_line(s, "tactics pace instant");
        type_line(s, "tactics march");
        random_stream dice = {(uint64_t)biome_to_visit};
        for (int i = 0; i < 120 && progress_of(s)->in_battle; i++)
            fidget(s, &dice);
        cr_expect_eq(hash_of_record(s), chronicle_hash(real_battle(s)->state), "after\n%s",
                     table_of(s)->record.orders);
        order_bytes += table_of(s)->record.length;
    }
    cr_expect_gt(order_bytes, 500, "too little was played");
}

Test(tabletop_campaign, a_connection_that_drops_in_mid_animation_resumes_and_so_does_a_restart)
{
    sitting *s = first_battle();
    play_by_clicks(s, 3);
    type_line(s, "tactics pace slow");
    type_line(s, "tactics end");
    cr_assert_eq(table_of(s)->phase, TABLE_PLAYBACK);
    uint64_t hash = chronicle_hash(real_battle(s)->state);
    rejoin(s);
    cr_expect_eq(chronicle_hash(real_battle(s)->state), hash);
    restart_server(s);
    cr_expect_eq(chronicle_hash(real_battle(s)->state), hash);
    cr_expect_eq(table_of(s)->pace, PACE_SLOW);
    check_pieces(s);
    cr_expect_eq(hash_of_record(s), hash);
}

Test(tabletop_campaign, each_action_is_stored_as_it_is_made)
{
    sitting *s = first_battle();
    type_line(s, "tactics end");
    cr_expect_str_eq(json_string_value(json_object_get(player_document(s->client.link), "orders")),
                     "end\n");
}

Test(tabletop_campaign, each_player_has_a_campaign_of_their_own_and_hears_nothing_of_anothers)
{
    sitting *s = first_battle();
    virtual_client other = client_join(&s->host, "Sam");
    client_play(&other, "tactics");
    pass_ticks(s, 10);
    client_forget(&other);
    end_turn(s);
    cr_expect_eq(((const tabletop *)other.link->player)->campaign->fight.state.round, 0);
    cr_expect_eq(client_count(&other, PLAY_OUT_SYNC_ENTITY_POSITION) +
                     client_count(&other, PLAY_OUT_SOUND_EFFECT),
                 0);
    client_free(&other);
}

Test(tabletop_campaign, nothing_of_a_battle_follows_the_player_into_another_game)
{
    sitting *s = first_battle();
    type_line(s, "tactics end");
    client_play(&s->client, "hall");
    client_forget(&s->client);
    run_ticks(&s->host, 60);
    cr_expect_eq(client_packets(&s->client).left, 0);
    client_command(&s->client, "tactics end");
    cr_expect(client_heard_text(&s->client, "/play tactics"));
    sit_down(s);
    cr_expect_eq(real_battle(s)->state->round, 1);
}

Test(tabletop_campaign, a_save_that_cannot_be_opened_is_left_alone_until_the_player_starts_over)
{
    sitting *s = lobby_sitting();
    json_object_set_new(s->client.link->documents, "tactics", json_pack("{si}", "version", 99));
    sit_down(s);
    cr_expect(heard_words(s, PLAY_OUT_SYSTEM_CHAT, "version 99"));
    type_line(s, "tactics march");
    type_line(s, "tactics pace fast");
    client_play(&s->client, "hall");
    sit_down(s);
    cr_assert_eq(table_of(s)->phase, TABLE_LOCKED);
    type_line(s, "tactics restart 12");
    click_button(s, YES);
    cr_expect(progress_of(s)->in_battle && progress_of(s)->seed == 12);
}

Test(tabletop_campaign, a_save_of_version_one_opens_with_its_pace_its_hotbar_and_its_weapon_in_hand)
{
    const char *stored =
        "{\"version\": 1, \"pace\": \"fast\", \"belt\": [\"stick\", null, null, \"iron_axe\"],"
        " \"campaign\": {\"version\": 1, \"progress\": {"
        "  \"seed\": \"7\", \"biome\": \"abbey\", \"health\": 12, \"level\": 9,"
        "  \"at_biome_start\": {\"held\": -1},"
        "  \"owned\": {\"held\": 1, \"slots\": {"
        "   \"0\": {\"item\": \"stick\", \"count\": 1},"
        "   \"1\": {\"item\": \"iron_axe\", \"count\": 1}}}}}}";
    sitting *s = lobby_sitting();
    json_object_set_new(s->client.link->documents, "tactics", json_loads(stored, 0, NULL));
    sit_down(s);
    cr_assert(heard_words(s, PLAY_OUT_SCOREBOARD_SCORE, "Level 9"));
    cr_expect(heard_words(s, PLAY_OUT_SCOREBOARD_SCORE, "❤ 12/"));
    cr_expect_eq(table_of(s)->pace, PACE_FAST);
    cr_expect_eq(table_of(s)->belt.selected, 3);
    type_line(s, "tactics march");
    cr_expect_str_eq(hero_weapon(real_battle(s))->name, "iron_axe");
}

Test(tabletop_campaign, a_death_and_a_retreat_lead_to_camp_with_no_death_screen)
{
    sitting *s = skirmish_sitting("health: 1", "{name: a, kind: dummy, at: [3, 2]}", "");
    end_turn(s);
    cr_expect(heard_words(s, PLAY_OUT_SET_TITLE_TEXT, "Defeat"));
    cr_expect_not(client_heard(&s->client, PLAY_OUT_UPDATE_HEALTH, "00000000"));
    cr_expect_eq(count_entities(s, ENTITY_TYPE_ZOMBIE), 0);
    click_button(s, MARCH);
    type_line(s, "tactics retreat");
    click_button(s, NO);
    cr_expect_eq(progress_of(s)->defeats, 1);
    type_line(s, "tactics retreat");
    click_button(s, YES);
    cr_expect_eq(progress_of(s)->defeats, 2);
}

/* ---- The camp ---- */

static void have_rewards(campaign *c)
{
    progress *p = &c->progress;
    p->level = 3;
    p->stat_points = p->affinity_points = 1;
    for (int i = 0; i < PRIZE_CHOICES; i++)
        p->camp.prizes[i] = (prize){{named(c, "iron_helmet"), named(c, "iron_chestplate")}};
}

static const char *worn(const sitting *s, int slot)
{
    return item_of(table_of(s)->content, &progress_of(s)->owned.slots[slot])->name;
}

Test(tabletop_campaign, a_prize_and_a_level_up_are_chests_that_follow_one_another)
{
    sitting *s = prepared_sitting(have_rewards);
    select_key(s, 8);
    press_right(s);
    pass_ticks(s, 2);
    cr_assert(heard_words(s, PLAY_OUT_OPEN_WINDOW, "Pick a prize"), "the march waits for it");
    int32_t prizes = s->window;
    click_button(s, MIDDLE_OF_LIST);
    click_window(s, prizes, CLICK_PICK_UP, YES, 0);
    cr_expect_str_eq(worn(s, SLOT_HEAD), "iron_helmet");
    cr_expect_str_eq(worn(s, SLOT_CHEST), "leather_chestplate",
                     "a click on the old menu answers nothing");
    click_button(s, YES);
    cr_expect_str_eq(worn(s, SLOT_CHEST), "iron_chestplate");
    cr_assert(heard_words(s, PLAY_OUT_OPEN_WINDOW, "stat point"));
    click_button(s, 9);
    cr_assert(heard_words(s, PLAY_OUT_OPEN_WINDOW, "affinity"));
    click_button(s, 9);
    cr_expect(progress_of(s)->trained[0] == 1 && progress_of(s)->affinity[TYPE_SLASHING] == 1);
    click_button(s, MARCH);
    cr_expect(progress_of(s)->in_battle && !menu_is_open(s->client.link));
    cr_expect(heard_words(s, PLAY_OUT_SCOREBOARD_SCORE, "Speed 4/4"));
}

static bool has_seen_level_two(sitting *s)
{
    return table_of(s)->panel.max_health > 20 ||
           heard_words(s, PLAY_OUT_SCOREBOARD_SCORE, "Level 2") ||
           heard_words(s, PLAY_OUT_SYSTEM_CHAT, "evel 2") || menu_is_open(s->client.link);
}

Test(tabletop_campaign, a_level_is_not_shown_until_it_is_stored_even_to_one_who_leaves_and_returns)
{
    sitting *s =
        skirmish_sitting("health: 20", "{name: a, kind: dummy, at: [3, 2], health: 1}", "");
    progress_of(s)->wins = table_of(s)->content->campaign->wins_per_level - 1;
    sqlite3 *lock = NULL;
    sqlite3_open(home_path(s->host.folder, "players.sqlite").path, &lock);
    server_await_store(s->host.logic);
    cr_assert_eq(sqlite3_exec(lock, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    type_line(s, "tactics attack 3 2");
    pass_ticks(s, 200);
    cr_assert_eq(progress_of(s)->level, 2);
    type_line(s, "tactics menu");
    type_line(s, "tactics look");
    cr_expect_not(has_seen_level_two(s));
    cr_expect(heard_words(s, ACTION_BAR, "saved"));

    client_play(&s->client, "hall");
    client_play(&s->client, "tactics");
    s->bytes_read = s->entity_count = 0;
    pass_ticks(s, 20);
    cr_expect_not(has_seen_level_two(s));

    sqlite3_close(lock);
    wait_for_turn(s);
    cr_expect(heard_words(s, PLAY_OUT_SCOREBOARD_SCORE, "Level 2"));
    cr_expect(heard_words(s, PLAY_OUT_SYSTEM_CHAT, "evel 2"));
    cr_expect_eq(table_of(s)->panel.max_health, 21);
    cr_expect(heard_words(s, PLAY_OUT_OPEN_WINDOW, "Pick a prize"));
}

static void meet_a_trader(campaign *c)
{
    camp *here = &c->progress.camp;
    here->trader = 1;
    here->offer_count = 3;
    here->offers[0] = (offer){OFFER_ITEM, 1, 5, named(c, "iron_axe")};
    here->offers[1] = (offer){OFFER_ENCHANTMENT, 1, 4, {0}};
    here->offers[1].goods.enchantments[TABLE_FIND(c->content->enchantments, "sharpness")] = 1;
    here->offers[2] = (offer){OFFER_ITEM, 1, 45, named(c, "mace")};
    c->progress.owned.emeralds = 20;
    c->progress.owned.slots[0].wear = 100;
    c->progress.owned.party[c->progress.owned.party_size++] =
        (int16_t)TABLE_FIND(c->content->creatures, "wolf");
}

Test(tabletop_campaign, the_trader_is_a_chest_that_sells_enchants_repairs_and_buys)
{
    sitting *s = prepared_sitting(meet_a_trader);
    const belongings *owned = &progress_of(s)->owned;
    cr_expect(count_entities(s, ENTITY_TYPE_WANDERING_TRADER) == 1 &&
              count_entities(s, ENTITY_TYPE_WOLF) == 1);
    press_left(s);
    pass_ticks(s, 2);
    click_button(s, TO_BUY);
    cr_expect(heard_words(s, PLAY_OUT_WINDOW_ITEMS, "buy it for 5 emeralds"));
    for (int i = 0; i < 2; i++)
        click_button(s, MIDDLE_OF_LIST - 2);
    click_button(s, MIDDLE_OF_LIST + 2);
    cr_expect(heard_words(s, PLAY_OUT_SYSTEM_CHAT, "Sold out") &&
              heard_words(s, PLAY_OUT_SYSTEM_CHAT, "Not enough emeralds"));
    cr_expect_eq(owned->emeralds, 15);

    click_button(s, MIDDLE_OF_LIST);
    click_button(s, 0);
    cr_expect_eq(
        owned->slots[0].enchantments[TABLE_FIND(table_of(s)->content->enchantments, "sharpness")],
        1);
    cr_expect_eq(owned->emeralds, 11);

    click_button(s, 35);
    click_button(s, TO_REPAIR);
    click_button(s, 0);
    cr_expect_eq(owned->slots[0].wear, 0);
    click_button(s, TO_SELL);
    click_button(s, 0);
    cr_expect_eq(owned->slots[0].count, 1, "what is in hand is asked about");
    click_button(s, YES);
    cr_expect_eq(owned->slots[0].count, 0);
    rejoin(s);
    cr_expect_eq(progress_of(s)->camp.offers[0].stock, 0);
}

static void fill_the_pack(campaign *c)
{
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        c->progress.owned.slots[slot] = named(c, slot + 1 < PACK_SLOTS ? "wooden_axe" : "bell");
}

Test(tabletop_campaign, the_pack_menu_reaches_what_the_inventory_has_no_room_for)
{
    sitting *s = prepared_sitting(fill_the_pack);
    type_line(s, "tactics");
    click_button(s, TO_PACK);
    click_button(s, 46);
    cr_expect_eq(belt_selected_slot(table_of(s)), 46);
    click_window(s, s->window, CLICK_PICK_UP, 3, 1);
    click_button(s, YES);
    cr_expect_eq(progress_of(s)->owned.slots[3].count, 0);
    click_button(s, SLOT_FEET);
    cr_expect_eq(progress_of(s)->owned.slots[SLOT_FEET].count, 0);
}

Test(tabletop_campaign, every_command_has_its_help_and_none_minds_any_phase_or_nonsense)
{
    static const char *const arguments[] = {"", "1", "99", "yes", "-1 x", "53 yes", "1 1"};
    sitting *s = prepared_sitting(meet_a_trader);
    type_line(s, "help tactics");
    cr_expect(heard_words(s, PLAY_OUT_SYSTEM_CHAT, "starts a new campaign"));
    const server_command *commands = tactics_game_entry(s->game).commands;
    for (int pass = 0; pass < 2; pass++) {
        for (const server_command *each = commands; each->words; each++) {
            for (size_t i = 0; i < sizeof arguments / sizeof *arguments; i++) {
                type_line(s, phrase_of("%s %s", each->words, arguments[i]).text);
                forget_packets(s);
            }
        }
    }
    cr_expect_eq(s->client.link->phase, SESSION_PLAY);
    rejoin(s);
    cr_expect_neq(table_of(s)->phase, TABLE_LOCKED);
}
