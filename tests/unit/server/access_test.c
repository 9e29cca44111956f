/* Who gets in: bans, the allow list, kicks and crowded addresses. The addresses are only data. */
#include "server/command.h"
#include "server/home.h"
#include "server/tally_game.h"

static void type(fixture *f, const char *line)
{
    command_run(f->host.logic, NULL, line);
}

static bool is_refused(fixture *f, const char *name, const char *reason)
{
    virtual_client client = client_log_in(&f->host, name);
    bool refused = was_dropped_for(&client, reason);
    client_free(&client);
    return refused;
}

static bool is_let_in(fixture *f, const char *name)
{
    return !is_refused(f, name, "");
}

static server_settings roomy(void)
{
    server_settings settings = test_settings();
    settings.max_players = 50;
    settings.limits.connections_per_address = 2;
    return settings;
}

Test(access, a_ban_drops_its_player_with_the_reason_and_holds_in_any_case_until_a_pardon)
{
    fixture f;
    virtual_client alex = client_join(start(&f), "Alex");
    type(&f, "ban alex said: \"{bold}&c #1\"");
    cr_expect(was_dropped_for(&alex, "said: \"{bold}&c #1\""));
    client_free(&alex);

    server_settings settings = test_settings();
    host_restart(&f.host, &settings);
    cr_expect(is_refused(&f, "ALEX", "{bold}&c #1"));
    cr_expect(is_let_in(&f, "bea"));
    type(&f, "pardon Alex");
    cr_expect(is_let_in(&f, "Alex"));
    host_close(&f.host);
}

Test(access, a_banned_address_keeps_out_any_name_and_in_ipv6_its_whole_network)
{
    fixture f;
    start(&f)->next_address = "2001:db8:0:1::5";
    virtual_client alex = client_join(&f.host, "alex");
    type(&f, "ban-ip alex");
    cr_expect(was_dropped_for(&alex, "banned"));
    type(&f, "ban-ip 192.0.2.1");
    const char *const banned[] = {"2001:db8:0:1::6", "192.0.2.1", "::ffff:192.0.2.1"};
    const char *const spared[] = {"2001:db8:0:2::5", "192.0.2.2", "127.0.0.1"};
    for (int i = 0; i < 3; i++) {
        f.host.next_address = banned[i];
        cr_expect(is_refused(&f, "bea", "banned"), "%s", banned[i]);
        f.host.next_address = spared[i];
        cr_expect(is_let_in(&f, "bea"), "%s", spared[i]);
    }
    type(&f, "pardon-ip 192.0.2.1");
    f.host.next_address = "192.0.2.1";
    cr_expect(is_let_in(&f, "bea"));
    finish(&f, &alex);
}

Test(access, the_allow_list_admits_those_on_it_and_operators_and_drops_who_is_taken_off)
{
    fixture f;
    server_settings settings = test_settings();
    settings.has_allow_list = true;
    start_with(&f, settings);
    cr_expect(is_refused(&f, "alex", "allow list"));
    type(&f, "allow alex");
    type(&f, "op bea");
    cr_expect(is_let_in(&f, "bea"));
    virtual_client alex = client_join(&f.host, "alex");
    type(&f, "disallow alex");
    cr_expect(was_dropped_for(&alex, "allow list"));
    finish(&f, &alex);
}

Test(access, only_those_with_the_permission_can_kick_ban_allow_or_op)
{
    fixture f;
    virtual_client alex = client_join(start(&f), "alex");
    virtual_client bea = client_join(&f.host, "bea");
    const char *const lines[] = {"kick bea",  "ban bea", "ban-ip bea", "op alex",
                                 "allow bea", "status",  "backup",     NULL};
    for (const char *const *line = lines; *line; line++) {
        client_forget(&alex);
        client_command(&alex, *line);
        cr_expect(client_heard_text(&alex, "need the permission"), "%s", *line);
    }
    cr_expect(session_is_open(bea.link));
    cr_expect_null(host_logged(&f.host, "alex typed"), "or anyone could fill the log");
    type(&f, "op alex");
    client_command(&alex, "status");
    cr_expect(host_logged(&f.host, "alex typed /status"));
    client_command(&alex, "kick bea go away");
    cr_expect(was_dropped_for(&bea, "go away"));
    client_free(&bea);
    cr_expect(is_let_in(&f, "bea"));
    finish(&f, &alex);
}

Test(access, an_edit_by_hand_outlasts_a_command_and_a_broken_file_is_left_alone)
{
    fixture f;
    virtual_client alex = client_join(start(&f), "alex");
    type(&f, "op alex");
    host_write(&f.host, "access.yml", "operators: [alex]\nbanned: [bea]\n");
    type(&f, "ban cy");
    cr_expect(is_refused(&f, "bea", "banned") && is_refused(&f, "cy", "banned"));

    host_write(&f.host, "access.yml", "operators: [alex]\nbaned: [bea]\n");
    client_command(&alex, "pardon bea");
    cr_expect(client_heard_text(&alex, "access.yml:2:1"));
    cr_expect(is_refused(&f, "bea", "banned"));
    finish(&f, &alex);
}

Test(limits, an_address_has_so_many_players_and_twice_as_many_connections)
{
    fixture f;
    start_with(&f, roomy())->next_address = "192.0.2.1";
    virtual_client held[4] = {client_join(&f.host, "alex"), client_join(&f.host, "bea")};
    cr_expect(is_refused(&f, "cy", "from your address"));
    held[2] = client_connect(&f.host);
    held[3] = client_connect(&f.host);
    net_address crowded;
    address_from_text(f.host.next_address, &crowded);
    cr_expect_null(server_connect(f.host.logic, f.host.now_ms, crowded));
    f.host.next_address = "192.0.2.2";
    cr_expect(is_let_in(&f, "cy"));
    for (int i = 1; i < 4; i++)
        client_free(&held[i]);
    finish(&f, &held[0]);
}

Test(limits, a_crowded_address_still_lets_a_player_replace_their_own_dead_connection)
{
    fixture f;
    start_with(&f, roomy())->next_address = "192.0.2.1";
    virtual_client alex = client_join(&f.host, "alex");
    virtual_client bea = client_join(&f.host, "bea");
    cr_expect(is_let_in(&f, "bea"));
    cr_expect(was_dropped_for(&bea, "another location"));
    client_free(&bea);
    finish(&f, &alex);
}

Test(limits, in_online_mode_an_address_has_so_many_logins_a_minute)
{
    fixture f;
    server_settings settings = roomy();
    settings.login = LOGIN_ONLINE;
    settings.limits.logins_per_minute = 2;
    start_with(&f, settings)->next_address = "192.0.2.1";
    cr_expect(is_let_in(&f, "alex") && is_let_in(&f, "bea"));
    run_ticks(&f.host, 59 * SECOND);
    cr_expect(is_refused(&f, "cy", "Too many logins"));
    f.host.next_address = "192.0.2.2";
    cr_expect(is_let_in(&f, "cy"));
    run_ticks(&f.host, SECOND);
    f.host.next_address = "192.0.2.1";
    cr_expect(is_let_in(&f, "cy"));
    host_close(&f.host);
}

Test(status, gives_the_median_the_99th_percentile_and_the_worst_of_the_last_minutes_ticks)
{
    fixture f;
    virtual_client alex = client_join(start(&f), "alex");
    type(&f, "op alex");
    server_note_tick(f.host.logic, 900000, 900000);
    for (int i = 60 * SECOND; i > 0; i--)
        server_note_tick(f.host.logic, 10 * i, 5 * i);
    client_command(&alex, "status");
    /* By nearest rank: the 600th and the 1,188th of 1,200. */
    cr_expect(client_heard_text(&alex, "median 6.00, p99 11.88, worst 12.00"));
    cr_expect(client_heard_text(&alex, "another thread: median 3.00, p99 5.94, worst 6.00"));
    finish(&f, &alex);
}
