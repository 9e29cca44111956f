/* Games, commands, permissions, menus and profiles, under two games that only keep count. */
#include "nbt/hex.h"
#include "server/command.h"
#include "server/home.h"
#include "server/menu.h"
#include "server/virtual_client.h"

#include <sqlite3.h>

typedef struct toy {
    session *client;
    int players;
    int coins;
    int packets;
    int closed_windows;
} toy;

typedef struct toy_server {
    test_server host;
    toy shop, park;
} toy_server;

static void *toy_enter(void *shared, session *client)
{
    toy *game = shared;
    game->client = client;
    game->players++;
    game->coins = (int)json_integer_value(json_object_get(player_document(client), "coins"));
    return game;
}

static void toy_leave(void *player)
{
    toy *game = player;
    game->players--;
    player_store(game->client, json_pack("{si}", "coins", game->coins));
}

static void toy_receive(void *player, const client_packet *packet)
{
    toy *game = player;
    game->packets++;
    game->closed_windows += packet->type == CLIENT_CLOSE_WINDOW;
}

static void run_earn(const command_call *call)
{
    int coins = 1;
    if (call->count == 0 || command_integer(call, 0, 1, 9, &coins))
        ((toy *)call->player)->coins += coins;
}

static void offer_fruit(const command_call *call, int argument, offers *out)
{
    (void)call;
    if (argument == 0)
        offer_words(out, (const char *const[]){"apple", "apricot", "melon", NULL});
}

static void run_buy(const command_call *call)
{
    ((toy *)call->player)->coins = command_choice(call, 0);
}

static void draw_till(void *player, int page, menu_canvas *canvas)
{
    (void)player;
    (void)page;
    menu_button button = menu_button_of("emerald", text_of(TEXT_GREEN, "Earn\nsome"), "shop earn");
    button.on_right = "shop earn 5";
    menu_put(canvas, 4, &button);
}

static void run_till(const command_call *call)
{
    menu_open(call->client, &(menu){text_of(TEXT_GOLD, "Till"), .rows = 1, .draw = draw_till});
}

static const server_command shop_commands[] = {
    {"shop", .run = run_till},
    {"shop earn", "[coins]", .run = run_earn},
    {"shop buy", "<fruit>", run_buy, .offer = offer_fruit},
    {"shop rob", .run = run_earn, .permission = "runestone.combat.admin"},
    {0},
};

static void add_toys(toy_server *s)
{
    server_game game = {.enter = toy_enter, .leave = toy_leave, .receive = toy_receive};
    game.name = "shop";
    game.shared = &s->shop;
    game.commands = shop_commands;
    server_add_game(s->host.logic, game);
    game.name = "park";
    game.shared = &s->park;
    game.commands = NULL;
    server_add_game(s->host.logic, game);
}

static virtual_client open_toys(toy_server *s)
{
    *s = (toy_server){0};
    server_settings settings = test_settings();
    host_open(&s->host, &settings);
    add_toys(s);
    return client_join(&s->host, "alex");
}

static void close_toys(toy_server *s, virtual_client *last)
{
    client_free(last);
    host_close(&s->host);
    cr_expect_eq(s->shop.players + s->park.players, 0);
}

Test(games, a_player_is_in_one_at_a_time_and_each_keeps_its_own_document)
{
    toy_server s;
    virtual_client alex = open_toys(&s);
    client_command(&alex, "shop earn 7");
    client_play(&alex, "PARK");
    cr_expect_eq(s.shop.players, 0);
    cr_expect_eq(s.park.players, 1);
    cr_expect_eq(s.park.coins, 0);
    cr_expect(client_is_told(&alex, "shop earn", "/play shop"));
    cr_expect(client_is_told(&alex, "play park", "already"));
    s.shop.coins = 0;
    client_play(&alex, "shop");
    cr_expect_eq(s.shop.coins, 7);
    close_toys(&s, &alex);
}

Test(games, what_a_client_says_between_two_reaches_neither)
{
    toy_server s;
    virtual_client alex = open_toys(&s);
    client_command(&alex, "play park");
    client_send_hex(&alex, PLAY_IN_ARM_ANIMATION, "00");
    client_command(&alex, "shop earn");
    cr_expect_eq(s.shop.packets + s.park.packets + s.shop.coins, 0);
    cr_expect(session_is_open(alex.link));
    run_ticks(&s.host, 30 * 1000 / TICK_MS);
    cr_expect_not(session_is_open(alex.link));
    close_toys(&s, &alex);
}

Test(profiles, outlast_the_server)
{
    toy_server s;
    virtual_client alex = open_toys(&s);
    client_command(&alex, "shop earn 7");
    client_free(&alex);
    server_settings settings = test_settings();
    host_restart(&s.host, &settings);
    s.shop.coins = 0;
    add_toys(&s);
    alex = client_join(&s.host, "alex");
    cr_expect_eq(s.shop.coins, 7);
    close_toys(&s, &alex);
}

Test(profiles, a_second_login_starts_from_all_that_the_first_had)
{
    toy_server s;
    virtual_client first = open_toys(&s);
    client_command(&first, "shop earn 7");
    virtual_client second = client_join(&s.host, "alex");
    cr_expect_eq(s.shop.players, 1);
    cr_expect_eq(s.shop.coins, 7);
    client_free(&first);
    cr_expect_eq(s.shop.players, 1);
    close_toys(&s, &second);
}

Test(profiles, one_that_cannot_be_read_keeps_its_player_out_and_is_left_alone)
{
    toy_server s;
    virtual_client alex = open_toys(&s);
    client_free(&alex);
    server_await_store(s.host.logic);
    sqlite3 *database;
    sqlite3_open(home_path(s.host.folder, "players.sqlite").path, &database);
    sqlite3_exec(database, "UPDATE profiles SET document = '{broken'", NULL, NULL, NULL);

    alex = client_log_in(&s.host, "alex");
    client_send_hex(&alex, LOGIN_IN_LOGIN_ACKNOWLEDGED, "");
    client_send_hex(&alex, CONFIGURATION_IN_SELECT_KNOWN_PACKS, "00");
    server_await_store(s.host.logic);
    cr_expect_not(session_is_open(alex.link));
    cr_expect(client_heard_text(&alex, "cannot be read"));
    server_await_store(s.host.logic);
    sqlite3_exec(database, "DELETE FROM profiles WHERE document = '{broken'", NULL, NULL, NULL);
    cr_expect_eq(sqlite3_changes(database), 1);
    sqlite3_close(database);
    close_toys(&s, &alex);
}

Test(commands, a_wrong_line_is_told_what_would_be_right_and_does_nothing)
{
    static const char *const cases[][2] = {
        {"shpo", "Did you mean 'shop'"},      {"xylophone", "/help"},
        {"shop eran", "Did you mean 'earn'"}, {"shop xylophone", "earn, buy."},
        {"shop buy", "/shop buy <fruit>"},    {"shop earn 1 2", "/shop earn [coins]"},
        {"shop earn 10", "from 1 to 9"},      {"shop earn 1.5", "from 1 to 9"},
        {"shop earn nan", "from 1 to 9"},     {"shop rob", "runestone.combat.admin"},
        {"list all", "Type /list"},           {"play prak", "Did you mean 'park'"},
    };
    toy_server s;
    virtual_client alex = open_toys(&s);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        cr_expect(client_is_told(&alex, cases[i][0], cases[i][1]), "%s", cases[i][0]);
    cr_expect_eq(s.shop.coins, 0);
    client_command(&alex, " SHOP  Buy minecraft:MELON ");
    cr_expect_eq(s.shop.coins, 2);
    close_toys(&s, &alex);
}

static bool completes(virtual_client *client, const char *typed, const char *word)
{
    client_forget(client);
    byte_buffer *out = client_begin(client, PLAY_IN_TAB_COMPLETE);
    put_varint(out, 1);
    put_string(out, typed);
    client_send(client);
    return client_heard_text(client, word);
}

Test(commands, complete_their_words_and_arguments_but_only_for_those_who_may_use_them)
{
    toy_server s;
    virtual_client alex = open_toys(&s);
    cr_expect(completes(&alex, "/sh", "shop"));
    cr_expect(completes(&alex, "/shop ", "earn"));
    cr_expect(completes(&alex, "/shop buy AP", "apricot"));
    cr_expect_not(completes(&alex, "/shop buy ap", "melon"));
    cr_expect_not(completes(&alex, "/shop ", "rob"));
    cr_expect_not(client_is_told(&alex, "help deop", "takes that away"));
    command_run(s.host.logic, NULL, "op alex");
    cr_expect(completes(&alex, "/shop ", "rob"));
    cr_expect(completes(&alex, "/deop a", "alex"));
    cr_expect(client_is_told(&alex, "help deop", "takes that away"));
    close_toys(&s, &alex);
}

Test(permissions, the_closest_rule_decides_and_a_players_own_come_first)
{
#define COMBAT "runestone.combat."
    static const struct {
        const char *file, *node;
        bool allowed;
    } cases[] = {
        {"", COMBAT "xp", true},
        {"", COMBAT "admin", false},
        {"", COMBAT "debug", false},
        {"", "runestone.ability.dash", false},
        {"operators: [ALEX]", COMBAT "admin", true},
        {"operators: [steve]", COMBAT "admin", false},
        {"everyone: [runestone.combat]", COMBAT "debug", true},
        {"everyone: [runestone.combat]", "runestone.ability.dash", false},
        {"everyone: [-runestone.combat.xp]", COMBAT "xp", false},
        {"everyone: [-runestone.combat.admin, 'runestone.*']", COMBAT "admin", false},
        {"{everyone: [-runestone], grants: {Alex: ['*']}}", COMBAT "admin", true},
        {"{operators: [alex], grants: {alex: [-runestone.combat.xp]}}", COMBAT "xp", false},
        {"grants: {steve: [runestone]}", COMBAT "admin", false},
    };
    toy_server s;
    virtual_client alex = open_toys(&s);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        host_write(&s.host, "permissions.yml", cases[i].file);
        command_run(s.host.logic, NULL, "reload");
        cr_expect_eq(player_may(alex.link, cases[i].node), cases[i].allowed, "%s", cases[i].file);
    }
    close_toys(&s, &alex);
}

Test(permissions, a_reload_with_a_mistake_keeps_the_old_ones_and_says_where)
{
    toy_server s;
    virtual_client alex = open_toys(&s);
    host_write(&s.host, "permissions.yml", "operators: [alex]");
    command_run(s.host.logic, NULL, "reload");
    host_write(&s.host, "permissions.yml", "\neveryone: [fray.relaod]");
    cr_expect(client_is_told(&alex, "reload", "permissions.yml:2:12"));
    cr_expect(client_heard_text(&alex, "did you mean 'fray.reload'"));
    cr_expect(client_is_told(&alex, "deop alex", "an operator in permissions.yml"));
    cr_expect(player_may(alex.link, "fray.op"));
    close_toys(&s, &alex);
}

Test(menus, a_left_or_right_click_runs_the_buttons_command)
{
    toy_server s;
    virtual_client alex = open_toys(&s);
    cr_expect(client_is_told(&alex, "shop", "Earn"));
    client_click_in(&alex, 1, CLICK_PICK_UP, 4, 0);
    cr_expect_eq(s.shop.coins, 1);
    client_click_in(&alex, 1, CLICK_PICK_UP, 4, 1);
    cr_expect_eq(s.shop.coins, 6);
    close_toys(&s, &alex);
}

Test(menus, no_click_reaches_the_game_and_each_is_answered_with_the_whole_window)
{
    toy_server s;
    virtual_client alex = open_toys(&s);
    client_command(&alex, "shop");
    for (click_mode mode = CLICK_PICK_UP; mode <= CLICK_GATHER; mode++) {
        client_forget(&alex);
        const int slots[] = {-999, 0, 44, 45, 30000, mode > CLICK_QUICK_MOVE ? 4 : 5};
        for (size_t i = 0; i < 6; i++)
            client_click_in(&alex, 1, mode, slots[i], 0);
        cr_expect_eq(client_count(&alex, PLAY_OUT_WINDOW_ITEMS), 6);
    }
    client_click_in(&alex, PLAYER_WINDOW, CLICK_PICK_UP, 36, 0);
    cr_expect_eq(s.shop.packets + s.shop.coins, 0);
    close_toys(&s, &alex);
}

Test(menus, a_click_meant_for_an_earlier_one_does_nothing_and_closing_tells_the_game)
{
    toy_server s;
    virtual_client alex = open_toys(&s);
    client_command(&alex, "shop");
    client_command(&alex, "shop");
    client_click_in(&alex, 1, CLICK_PICK_UP, 4, 0);
    client_send_hex(&alex, PLAY_IN_CLOSE_WINDOW, "01");
    cr_expect(menu_is_open(alex.link));
    client_send_hex(&alex, PLAY_IN_CLOSE_WINDOW, "02");
    client_click_in(&alex, 2, CLICK_PICK_UP, 4, 0);
    cr_expect_eq(s.shop.coins, 0);
    cr_expect_eq(s.shop.packets, 1);
    cr_expect_eq(s.shop.closed_windows, 1);
    close_toys(&s, &alex);
}
