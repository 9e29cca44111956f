/* The session layer. */
#include "server/chat.h"
#include "server/tally_game.h"

#define UNSIGNED_CHAT "0000000000000000 0000000000000000 00 00 000000 00"

Test(status, gives_any_version_the_motd_and_the_player_count_then_echoes_the_ping)
{
    fixture f;
    virtual_client player = client_join(start(&f), "alex");
    virtual_client pinger = client_connect(&f.host);
    client_handshake_as(&pinger, 47, 1);
    client_send_hex(&pinger, STATUS_IN_PING_START, "");
    cr_expect(client_heard_text(&pinger, "\"name\":\"1.21.11\",\"protocol\":774"));
    cr_expect(client_heard_text(&pinger, "\"max\":2,\"online\":1"));
    cr_expect(client_heard_text(&pinger, "\"A \\\"test\\\"\""));

    client_send_hex(&pinger, STATUS_IN_PING, "0102030405060708");
    wire_reader pong = client_latest(&pinger, STATUS_OUT_PING);
    cr_expect_eq(take_u64(&pong), 0x0102030405060708);
    cr_expect_not(session_is_open(pinger.link));
    client_free(&pinger);
    finish(&f, &player);
}

/* What the server sends is read before it is sealed. */
Test(login, sealed_packets_of_two_clients_may_be_cut_anywhere_and_arrive_by_turns)
{
    enum { PINGS = 3 };
    fixture f;
    test_server *host = start(&f);
    virtual_client both[] = {client_join(host, "alex"), client_join(host, "sam")};
    stream_cipher ciphers[2] = {0};
    for (int who = 0; who < 2; who++) {
        const uint8_t secret[SHARED_SECRET_BYTES] = {(uint8_t)who};
        cr_assert(session_encrypt(both[who].link, secret) && cipher_start(&ciphers[who], secret));
    }
    for (size_t piece = 1; piece <= 24; piece++) {
        for (int who = 0; who < 2; who++) {
            client_forget(&both[who]);
            for (int ping = 0; ping < PINGS; ping++) {
                put_u64(client_begin(&both[who], PLAY_IN_PING_REQUEST), who + piece);
                packet_end(&both[who].outbox);
            }
            cipher_apply(ciphers[who].sealing, &both[who].outbox.bytes, 0);
        }
        for (int turn = 0; both[1].outbox.bytes.length > 0; turn++) {
            byte_buffer *bytes = &both[turn % 2].outbox.bytes;
            size_t length = piece < bytes->length ? piece : bytes->length;
            server_receive(host->logic, both[turn % 2].link, bytes->data, length, host->now_ms);
            bytes_drop(bytes, length);
        }
        for (int who = 0; who < 2; who++) {
            cr_assert_eq(client_count(&both[who], PLAY_OUT_PING_RESPONSE), PINGS);
            wire_reader pong = client_latest(&both[who], PLAY_OUT_PING_RESPONSE);
            cr_expect_eq(take_u64(&pong), who + piece);
        }
    }
    cipher_free(&ciphers[0]);
    cipher_free(&ciphers[1]);
    client_free(&both[1]);
    finish(&f, &both[0]);
}

Test(login, tells_a_client_of_another_version_which_to_use)
{
    fixture f;
    virtual_client old = client_connect(start(&f));
    client_handshake_as(&old, 769, 2);
    cr_expect(was_dropped_for(&old, "1.21.11"));
    finish(&f, &old);
}

Test(login, refuses_a_name_that_is_not_one)
{
    fixture f;
    virtual_client client = client_log_in(start(&f), "no spaces");
    cr_expect(was_dropped_for(&client, "letters, digits and underscores"));
    finish(&f, &client);
}

Test(login, to_a_full_server_is_refused_unless_it_replaces_a_namesake)
{
    fixture f;
    virtual_client alex = client_join(start(&f), "alex");
    virtual_client steve = client_join(&f.host, "steve");
    virtual_client third = client_log_in(&f.host, "zuri");
    cr_expect(was_dropped_for(&third, "full"));

    virtual_client new_alex = client_join(&f.host, "alex");
    cr_expect(was_dropped_for(&alex, "another location"));
    cr_expect(session_is_open(steve.link));
    client_free(&alex);
    client_free(&steve);
    client_free(&third);
    finish(&f, &new_alex);
}

Test(login, holds_back_the_registries_until_the_known_packs_are_answered)
{
    fixture f;
    virtual_client client = client_log_in(start(&f), "alex");
    client_forget(&client);
    client_send_hex(&client, LOGIN_IN_LOGIN_ACKNOWLEDGED, "");
    cr_expect_eq(client_count(&client, CONFIGURATION_OUT_SELECT_KNOWN_PACKS), 1);
    cr_expect_eq(client_count(&client, CONFIGURATION_OUT_REGISTRY_DATA), 0);

    client_send_hex(&client, CONFIGURATION_IN_SELECT_KNOWN_PACKS, "00");
    cr_expect_eq(client_count(&client, CONFIGURATION_OUT_REGISTRY_DATA), 23);
    int tags = client_order_of(&client, CONFIGURATION_OUT_TAGS);
    cr_expect_eq(client_order_of(&client, CONFIGURATION_OUT_REGISTRY_DATA), tags - 1);
    cr_expect_eq(client_order_of(&client, CONFIGURATION_OUT_FINISH_CONFIGURATION), tags + 1);
    finish(&f, &client);
}

Test(login, cannot_skip_a_step)
{
    fixture f;
    virtual_client client = client_log_in(start(&f), "alex");
    client_send_hex(&client, LOGIN_IN_LOGIN_ACKNOWLEDGED, "");
    client_send_hex(&client, CONFIGURATION_IN_FINISH_CONFIGURATION, "");
    cr_expect(was_dropped_for(&client, "out of turn"));
    cr_expect_eq(f.seen.players, 0);
    finish(&f, &client);
}

Test(login, works_with_compression_off_and_with_everything_compressed)
{
    for (int threshold = NO_COMPRESSION; threshold <= 0; threshold++) {
        fixture f;
        server_settings settings = test_settings();
        settings.compression_threshold = threshold;
        virtual_client client = client_join(start_with(&f, settings), "alex");
        cr_expect_eq(client.outbox.compression_threshold, threshold);
        cr_expect_eq(f.seen.players, 1);
        finish(&f, &client);
    }
}

Test(limits, a_stalled_login_is_told_so_and_is_gone_a_second_later)
{
    fixture f;
    virtual_client client = client_log_in(start(&f), "alex");
    client_forget(&client);
    run_ticks(&f.host, 30 * SECOND - 1);
    cr_expect(session_is_open(client.link));
    run_ticks(&f.host, 1);
    cr_expect(was_dropped_for(&client, "too long to log in"));
    cr_expect_eq(client_count(&client, CONFIGURATION_OUT_DISCONNECT), 1, "it has left login");
    run_ticks(&f.host, SECOND);
    cr_expect_eq(client.link->phase, SESSION_CLOSED);
    finish(&f, &client);
}

Test(limits, a_player_who_answers_keep_alives_stays_and_one_who_only_chatters_does_not)
{
    fixture f;
    virtual_client polite = client_join(start(&f), "polite");
    virtual_client deaf = client_join(&f.host, "deaf");
    for (int i = 0; i < 4; i++) {
        cr_expect(session_is_open(deaf.link));
        run_ticks(&f.host, 10 * SECOND);
        wire_reader question = client_latest(&polite, PLAY_OUT_KEEP_ALIVE);
        put_u64(client_begin(&polite, PLAY_IN_KEEP_ALIVE), take_u64(&question));
        client_send(&polite);
        client_send_hex(&deaf, PLAY_IN_TICK_END, "");
    }
    cr_expect(session_is_open(polite.link));
    cr_expect(was_dropped_for(&deaf, "Timed out"));
    client_free(&deaf);
    finish(&f, &polite);
}

Test(limits, half_a_packet_does_not_hold_off_the_idle_timeout)
{
    fixture f;
    virtual_client client = client_join(start(&f), "alex");
    run_ticks(&f.host, 29 * SECOND);
    server_receive(f.host.logic, client.link, (const uint8_t[]){50, 0}, 2, f.host.now_ms);
    run_ticks(&f.host, SECOND);
    cr_expect(was_dropped_for(&client, "Timed out"));
    finish(&f, &client);
}

Test(limits, a_malformed_packet_closes_its_own_connection_and_never_reaches_the_game)
{
    fixture f;
    virtual_client bystander = client_join(start(&f), "bystander");
    virtual_client broken = client_join(&f.host, "broken");
    client_send_hex(&broken, PLAY_IN_LOOK, "7fc00000 00000000 00");
    client_send_hex(&broken, PLAY_IN_TICK_END, "");
    cr_expect(was_dropped_for(&broken, "malformed"));
    cr_expect_eq(f.seen.packets, 0);
    cr_expect(session_is_open(bystander.link));
    client_free(&broken);
    finish(&f, &bystander);
}

Test(limits, a_packet_may_be_64_kib_once_inflated_and_no_more)
{
    fixture f;
    virtual_client client = client_join(start(&f), "alex");
    for (int size = 65536; size <= 65537; size++) {
        cr_expect(session_is_open(client.link));
        byte_buffer *out = client_begin(&client, PLAY_IN_CUSTOM_PAYLOAD);
        for (int i = 1; i < size; i++)
            put_u8(out, 0);
        client_send(&client);
    }
    cr_expect(was_dropped_for(&client, "too large"));
    finish(&f, &client);
}

Test(limits, the_sizes_as_sent_and_as_inflated_are_each_the_owners_to_set)
{
    for (int threshold = NO_COMPRESSION; threshold <= 0; threshold++) {
        fixture f;
        server_settings settings = test_settings();
        settings.compression_threshold = threshold;
        settings.limits.packet_bytes = 2000;
        settings.limits.inflated_packet_bytes = 3000;
        virtual_client client = client_join(start_with(&f, settings), "alex");
        int limit = threshold == NO_COMPRESSION ? 2000 : 3000;
        for (int size = limit; size <= limit + 1; size++) {
            cr_expect(session_is_open(client.link));
            byte_buffer *out = client_begin(&client, PLAY_IN_CUSTOM_PAYLOAD);
            memset(bytes_extend(out, size - 1), 0, size - 1);
            client_send(&client);
        }
        cr_expect(was_dropped_for(&client, "too large"));
        finish(&f, &client);
    }
}

Test(limits, too_many_commands_in_a_second_drop_their_sender_and_nobody_else_notices)
{
    fixture f;
    virtual_client other = client_join(start(&f), "bea");
    virtual_client client = client_join(&f.host, "alex");
    client.is_hasty = true;
    for (int second = 0; second < 2; second++) {
        run_ticks(&f.host, SECOND);
        for (int i = 0; i < test_settings().limits.commands_per_second; i++)
            client_command(&client, "list");
    }
    cr_expect(session_is_open(client.link));
    client_forget(&other);
    client_command(&client, "list");
    cr_expect(was_dropped_for(&client, "too many commands"));
    cr_expect_eq(client_packets(&other).left, 0);
    client_free(&other);
    finish(&f, &client);
}

Test(limits, the_allowance_of_packets_is_renewed_each_second)
{
    fixture f;
    virtual_client client = client_join(start(&f), "alex");
    for (int second = 0; second < 2; second++) {
        run_ticks(&f.host, SECOND);
        for (int i = 0; i < test_settings().limits.packets_per_second; i++)
            client_send_hex(&client, PLAY_IN_TICK_END, "");
    }
    cr_expect(session_is_open(client.link));
    client_send_hex(&client, PLAY_IN_TICK_END, "");
    cr_expect(was_dropped_for(&client, "too many"));
    finish(&f, &client);
}

Test(limits, a_packet_counts_once_more_for_each_2_kib_that_it_inflates_to)
{
    fixture f;
    virtual_client client = client_join(start(&f), "alex");
    run_ticks(&f.host, SECOND);
    enum { BYTES = 19 * 2048, ALLOWED = 2000 / 20 };
    for (int i = 0; i <= ALLOWED; i++) {
        cr_assert(session_is_open(client.link));
        memset(bytes_extend(client_begin(&client, PLAY_IN_CUSTOM_PAYLOAD), BYTES), 0, BYTES);
        client_send(&client);
    }
    cr_expect(was_dropped_for(&client, "too many packets"));
    finish(&f, &client);
}

Test(limits, a_client_that_stops_reading_is_closed_and_its_queue_is_freed)
{
    fixture f;
    virtual_client client = client_join(start(&f), "alex");
    while (client.link->out.bytes.length < (size_t)test_settings().limits.send_queue_bytes)
        chat_say(client.link, "kick.out-of-memory", NULL);
    run_ticks(&f.host, 1);
    cr_expect(session_is_open(client.link));

    while (client.link->out.bytes.length < (size_t)2 * test_settings().limits.send_queue_bytes)
        chat_say(client.link, "kick.out-of-memory", NULL);
    run_ticks(&f.host, 1);
    cr_expect_eq(client.link->phase, SESSION_CLOSED);
    cr_expect_eq(client.link->out.bytes.capacity, 0);
    finish(&f, &client);
}

Test(limits, connections_stop_at_the_player_cap_plus_the_spares)
{
    fixture f;
    virtual_client first = client_connect(start(&f));
    int connections = 1;
    while (server_connect(f.host.logic, 0, (net_address){{[15] = 1}}))
        connections++;
    cr_expect_eq(connections, 2 + SPARE_CONNECTIONS);
    finish(&f, &first);
}

Test(teleport, hides_moves_from_the_game_until_the_latest_is_confirmed)
{
    fixture f;
    virtual_client client = client_join(start(&f), "alex");
    session_teleport(client.link, (wire_place){0}, TELEPORT_AND_TURN);
    session_teleport(client.link, (wire_place){0}, TELEPORT_AND_TURN);
    client_send_hex(&client, PLAY_IN_TELEPORT_CONFIRM, "01");
    client_send_hex(&client, PLAY_IN_FLYING, "01");
    cr_expect_eq(f.seen.packets, 0);
    client_send_hex(&client, PLAY_IN_TELEPORT_CONFIRM, "02");
    client_send_hex(&client, PLAY_IN_FLYING, "01");
    cr_expect_eq(f.seen.packets, 1);
    finish(&f, &client);
}

Test(chat, is_logged_and_reaches_everyone_without_formatting_codes_or_control_characters)
{
    fixture f;
    virtual_client alex = client_join(start(&f), "alex");
    virtual_client steve = client_join(&f.host, "steve");
    client_send_text(&alex, PLAY_IN_CHAT_MESSAGE, "\u00a7cred\n %s \u00e9", UNSIGNED_CHAT);
    cr_expect(client_heard_text(&alex, "<alex> cred? %s \u00e9"));
    cr_expect(client_heard_text(&steve, "<alex> cred? %s \u00e9"));
    cr_expect_eq(host_count_logged(&f.host, "<alex> \u00a7cred? %s \u00e9"), 1);
    client_free(&steve);
    finish(&f, &alex);
}

Test(chat, allows_a_burst_of_ten_lines_and_then_one_a_second)
{
    fixture f;
    virtual_client alex = client_join(start(&f), "alex");
    virtual_client steve = client_join(&f.host, "steve");
    for (int second = 0; second < 3; second++) {
        for (int i = 0; i < 20; i++)
            client_send_text(&alex, PLAY_IN_CHAT_MESSAGE, "spam", UNSIGNED_CHAT);
        cr_expect_eq(client_count(&steve, PLAY_OUT_SYSTEM_CHAT), 10 + second);
        run_ticks(&f.host, SECOND);
    }
    cr_expect(client_heard_text(&alex, "too fast"));
    cr_expect_eq(host_count_logged(&f.host, "<alex> spam"), 12);
    client_free(&steve);
    finish(&f, &alex);
}

Test(stopping, gives_each_client_a_reason_in_the_state_that_it_is_in)
{
    fixture f;
    virtual_client playing = client_join(start(&f), "alex");
    virtual_client arriving = client_connect(&f.host);
    client_handshake_as(&arriving, PROTOCOL_VERSION, 2);
    server_stop(f.host.logic);
    cr_expect_eq(client_count(&playing, PLAY_OUT_KICK_DISCONNECT), 1);
    cr_expect(was_dropped_for(&arriving, "{\"text\":\"The server is stopping.\"}"));
    client_free(&arriving);
    finish(&f, &playing);
}
