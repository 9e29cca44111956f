#include "server/login.h"

#include <curl/curl.h>
#include <openssl/crypto.h>
#include <openssl/rand.h>
#include <string.h>

#include "server/admission.h"
#include "server/hub.h"
#include "wire/connection_packets.h"
#include "wire/forwarding.h"
#include "wire/generated/ids.h"

/* Each has a thread. */
enum { MOST_CHECKS = 128 };

bool login_desk_open(login_desk *desk, const server_settings *settings, fray_error *error)
{
    desk->registries.compression_threshold = settings->compression_threshold;
    send_configuration_finish(&desk->registries);
    if (desk->registries.bytes.failed)
        return error_out_of_memory(error);
    return settings->login != LOGIN_ONLINE ||
           (login_key_generate(&desk->key) && curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK) ||
           error_set(error, FRAY_FAILED, "cannot set up OpenSSL and libcurl for online mode");
}

void login_desk_close(login_desk *desk)
{
    for (session_check *check = desk->checks; check; check = check->next)
        check->job.is_called_off = true;
    for (session_check *check; (check = desk->checks); session_check_free(check))
        desk->checks = check->next;
    login_key_free(&desk->key);
    bytes_free(&desk->registries.bytes);
}

static void shake_hands(session *client, client_handshake handshake)
{
    client->phase = handshake.wants_status ? SESSION_STATUS_REQUEST : SESSION_LOGIN_START;
    /* Refused before the next packet, whose layout differs between versions. */
    if (!handshake.wants_status && handshake.protocol_version != PROTOCOL_VERSION)
        session_close(client, "kick.wrong-version");
}

static void report_status(session *client)
{
    const server *host = client->host;
    send_status(&client->out, (wire_status){.motd = host->settings.motd,
                                            .players = roster_count_players(&host->sessions),
                                            .max_players = host->settings.max_players});
    client->phase = SESSION_STATUS_PING;
}

static void answer_ping(session *client, uint64_t token)
{
    send_pong(&client->out, PROTOCOL_STATUS, token);
    session_close(client, "kick.pinged");
}

/* Or one address could take up every check, and all that the session service allows this server. */
static bool afford_login(const session *client)
{
    const uint64_t minute_ms = 60000;
    if (client->is_loopback)
        return true;
    login_desk *desk = &client->host->desk;
    int allowed = client->settings->limits.logins_per_minute;
    for (const recent_login *each = desk->recent; each < desk->recent + REMEMBERED_LOGINS; each++)
        allowed -=
            client->now_ms < each->counts_until_ms && addresses_match(each->from, client->address);
    if (allowed <= 0)
        return false;
    desk->recent[desk->next_recent] = (recent_login){client->address, client->now_ms + minute_ms};
    desk->next_recent = (desk->next_recent + 1) % REMEMBERED_LOGINS;
    return true;
}

static void start_login(session *client, const char *name)
{
    const server *host = client->host;
    if (host->settings.login == LOGIN_VELOCITY) {
        send_forwarding_request(&client->out);
        client->phase = SESSION_FORWARDING;
    } else if (!is_player_name(name)) {
        session_close(client, "kick.bad-name");
    } else if (host->settings.login == LOGIN_ONLINE && !afford_login(client)) {
        session_close(client, "kick.too-many-logins");
    } else if (host->settings.login == LOGIN_ONLINE) {
        memcpy(client->profile.name, name, strlen(name) + 1);
        RAND_bytes(client->verify_token, sizeof client->verify_token);
        send_encryption_request(&client->out, &host->desk.key, client->verify_token);
        client->phase = SESSION_SECRET;
    } else if (offline_profile(name, &client->profile)) {
        admission_decide(client);
    } else {
        session_close(client, "kick.no-md5");
    }
}

static void take_forwarding(session *client, wire_reader answer)
{
    forwarded_player player;
    net_address address;
    if (answer.left == 0) {
        session_close(client, "kick.use-the-proxy");
    } else if (!read_forwarded_player(answer, client->host->settings.forwarding_secret, &player) ||
               !address_from_text(player.address, &address)) {
        server_log_at(client->host, LEVEL_WARNING,
                      "%s forwarded a player with the wrong secret; is it Velocity's?",
                      address_text_of(client->address).text);
        session_close(client, "kick.wrong-secret");
    } else if (!is_player_name(player.profile.name)) {
        session_close(client, "kick.bad-name");
    } else {
        client->profile = player.profile;
        session_set_address(client, address);
        admission_decide(client);
    }
}

static int count_checks(const login_desk *desk)
{
    int count = 0;
    for (const session_check *check = desk->checks; check; check = check->next)
        count++;
    return count;
}

static void take_secret(session *client, client_secret sealed)
{
    login_desk *desk = &client->host->desk;
    uint8_t secret[SHARED_SECRET_BYTES];
    uint8_t token[VERIFY_TOKEN_BYTES];
    login_key_open(&desk->key, sealed.secret, secret, sizeof secret);
    login_key_open(&desk->key, sealed.token, token, sizeof token);
    session_digest digest;
    if (!session_encrypt(client, secret) ||
        CRYPTO_memcmp(token, client->verify_token, sizeof token) != 0 ||
        !session_digest_of(
            (wire_reader){.at = secret, .left = sizeof secret},
            (wire_reader){.at = desk->key.public_der, .left = desk->key.public_length}, &digest)) {
        session_close(client, "kick.unverified");
        return;
    }
    session_check *check =
        count_checks(desk) < MOST_CHECKS
            ? session_check_start(&client->host->settings, client->profile.name, &digest)
            : NULL;
    if (!check) {
        session_close(client, "kick.session-service-down");
        return;
    }
    check->client = client;
    check->next = desk->checks;
    desk->checks = check;
    client->phase = SESSION_VERDICT;
}

static void take_verdict(session *client, const session_check *check)
{
    if (check->verdict == CHECK_PASSED) {
        client->profile = check->profile;
        admission_decide(client);
    } else if (check->verdict == CHECK_REFUSED) {
        session_close(client, "kick.unverified");
    } else {
        server_log_at(client->host, LEVEL_WARNING, "cannot ask the session service about %s: %s",
                      client->profile.name, check->fault.message);
        session_close(client, "kick.session-service-down");
    }
}

void login_collect_verdicts(login_desk *desk)
{
    for (session_check **link = &desk->checks, *check; (check = *link);) {
        if (!check->job.is_done) {
            link = &check->next;
            continue;
        }
        *link = check->next;
        if (check->client && session_is_open(check->client))
            take_verdict(check->client, check);
        session_check_free(check);
    }
}

void login_forget(login_desk *desk, const session *client)
{
    for (session_check *check = desk->checks; check; check = check->next) {
        if (check->client == client) {
            check->client = NULL;
            check->job.is_called_off = true;
        }
    }
}

static const client_packet_type awaited_in[SESSION_PLAY] = {
    [SESSION_HANDSHAKE] = CLIENT_HANDSHAKE,
    [SESSION_STATUS_REQUEST] = CLIENT_STATUS_REQUEST,
    [SESSION_STATUS_PING] = CLIENT_PING,
    [SESSION_LOGIN_START] = CLIENT_LOGIN_START,
    [SESSION_FORWARDING] = CLIENT_PLUGIN_ANSWER,
    [SESSION_SECRET] = CLIENT_SECRET,
    [SESSION_LOGIN_ACK] = CLIENT_LOGIN_ACK,
    [SESSION_PLAY_END] = CLIENT_PLAY_END,
    [SESSION_KNOWN_PACKS] = CLIENT_KNOWN_PACKS,
    [SESSION_CONFIGURATION_ACK] = CLIENT_CONFIGURATION_ACK,
};

void login_advance(session *client, const client_packet *packet)
{
    session_phase phase = client->phase;
    bool pings_at_once = phase == SESSION_STATUS_REQUEST && packet->type == CLIENT_PING;
    if (packet->type != awaited_in[phase] && !pings_at_once) {
        /* In these two, what it says is about a world that it has left, or has not been shown. */
        if (phase != SESSION_PLAY_END && phase != SESSION_PROFILE)
            session_close(client, "kick.out-of-turn");
        return;
    }
    switch (packet->type) {
    case CLIENT_HANDSHAKE:
        shake_hands(client, packet->handshake);
        break;
    case CLIENT_STATUS_REQUEST:
        report_status(client);
        break;
    case CLIENT_PING:
        answer_ping(client, packet->token);
        break;
    case CLIENT_LOGIN_START:
        start_login(client, packet->text);
        break;
    case CLIENT_PLUGIN_ANSWER:
        take_forwarding(client, packet->answer);
        break;
    case CLIENT_SECRET:
        take_secret(client, packet->sealed);
        break;
    case CLIENT_KNOWN_PACKS:
        packet_stream_append(&client->out, &client->host->desk.registries);
        client->phase = SESSION_CONFIGURATION_ACK;
        break;
    case CLIENT_CONFIGURATION_ACK:
        client->phase = SESSION_PROFILE;
        break;
    default:
        send_configuration_start(&client->out, "Fray");
        client->phase = SESSION_KNOWN_PACKS;
    }
}
