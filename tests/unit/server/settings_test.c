/* config.yml's keys about logins, limits and storage. Nothing here listens. */
#include "arena/arena.h"
#include "server/config.h"
#include "server/home.h"
#include "server/virtual_client.h"

#include <criterion/criterion.h>
#include <string.h>

typedef struct trial {
    test_server host;
    fray_content *content;
    server_config config;
    fray_error error;
} trial;

static void begin(trial *t)
{
    *t = (trial){.content = arena_content_load(NULL, NULL)};
    server_settings settings = test_settings();
    host_open(&t->host, &settings);
}

static bool loads(trial *t, const char *yaml)
{
    server_config_free(&t->config);
    host_write(&t->host, "config.yml", yaml);
    return server_config_load(&t->config, t->content, home_path(t->host.folder, "config.yml").path,
                              stderr, &t->error);
}

static bool is_refused(trial *t, const char *yaml, const char *words)
{
    return !loads(t, yaml) && strstr(t->error.message, words);
}

static void end(trial *t)
{
    server_config_free(&t->config);
    fray_content_free(t->content);
    host_close(&t->host);
}

Test(server_settings, the_default_is_loopback_and_any_other_address_needs_a_real_login_or_unsafe)
{
    trial t;
    begin(&t);
    cr_assert(loads(&t, ""));
    cr_expect_str_eq(t.config.settings.address, "127.0.0.1");
    cr_expect(loads(&t, "server: {address: '::1'}"));
    cr_expect(is_refused(&t, "server: {address: '::'}", "unsafe-let-anyone-be-anyone"));
    cr_expect(is_refused(&t, "\nserver: {address: 0.0.0.0}", "login.mode"));
    cr_expect_eq(t.error.line, 2);
    cr_expect(is_refused(&t, "server: {address: localhost}", "an IP address"));
    cr_expect(loads(&t, "server: {address: 0.0.0.0}\nlogin: {mode: Online}"));
    cr_expect(loads(&t, "server: {address: 0.0.0.0}\nlogin: {unsafe_let_anyone_be_anyone: yes}"));
    host_write(&t.host, "forwarding.secret", "s");
    cr_expect(loads(&t, "server: {address: 0.0.0.0}\nlogin: {mode: velocity}"));
    end(&t);
}

Test(server_settings, the_session_service_is_asked_in_the_clear_only_on_this_machine)
{
    trial t;
    begin(&t);
    cr_expect(loads(&t, "login: {session-service: 'http://127.0.0.1:8000'}"));
    cr_expect(is_refused(&t, "login: {session-service: 'http://auth.example'}", "https://"));
    cr_expect(is_refused(&t, "login: {session-service: 'http://127.0.0.1:1@a.example'}", "https"));
    end(&t);
}

Test(server_settings, the_proxys_secret_loses_its_line_ends_and_must_not_be_missing_or_empty)
{
    static const char velocity[] = "login: {mode: velocity}";
    trial t;
    begin(&t);
    cr_expect(is_refused(&t, velocity, "copy Velocity's forwarding.secret"));
    host_write(&t.host, "forwarding.secret", "\r\n");
    cr_expect(is_refused(&t, velocity, "expected a secret"));
    host_write(&t.host, "forwarding.secret", "\xEF\xBB\xBFsecret");
    cr_expect(is_refused(&t, velocity, "byte order mark"));
    host_write(&t.host, "forwarding.secret", "Top Secret\r\n");
    cr_assert(loads(&t, velocity));
    cr_expect_str_eq(t.config.settings.forwarding_secret, "Top Secret");
    end(&t);
}

Test(server_settings, each_limit_arrives_where_it_is_used)
{
    trial t;
    begin(&t);
    cr_assert(loads(&t, "limits: {packet-bytes: 2001, inflated-packet-bytes: 2002,\n"
                        "  packets-per-second: 103, commands-per-second: '4',\n"
                        "  connections-per-address: 5, send-queue-bytes: 100006}"));
    server_limits limits = t.config.settings.limits;
    cr_expect_eq(limits.packet_bytes, 2001);
    cr_expect_eq(limits.inflated_packet_bytes, 2002);
    cr_expect_eq(limits.packets_per_second, 103);
    cr_expect_eq(limits.commands_per_second, 4);
    cr_expect_eq(limits.connections_per_address, 5);
    cr_expect_eq(limits.send_queue_bytes, 100006);
    end(&t);
}
