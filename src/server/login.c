#include "server/login.h"

#include "wire/connection_packets.h"
#include "wire/generated/ids.h"

bool login_desk_open(login_desk *desk, const server_settings *settings, const roster *sessions)
{
    *desk = (login_desk){
        .settings = settings,
        .sessions = sessions,
        .registries.compression_threshold = settings->compression_threshold,
    };
    send_configuration_finish(&desk->registries);
    return !desk->registries.bytes.failed;
}

void login_desk_close(login_desk *desk)
{
    bytes_free(&desk->registries.bytes);
}

static void shake_hands(session *client, client_handshake handshake)
{
    client->phase = handshake.wants_status ? SESSION_STATUS_REQUEST : SESSION_LOGIN_START;
    /* Refused before the next packet, whose layout differs between versions. */
    if (!handshake.wants_status && handshake.protocol_version != PROTOCOL_VERSION)
        session_close(client, "kick.wrong-version");
}

static void report_status(const login_desk *desk, session *client)
{
    send_status(&client->out, (wire_status){.motd = desk->settings->motd,
                                            .players = roster_count_players(desk->sessions),
                                            .max_players = desk->settings->max_players});
    client->phase = SESSION_STATUS_PING;
}

static void answer_ping(session *client, uint64_t token)
{
    send_pong(&client->out, PROTOCOL_STATUS, token);
    session_close(client, "kick.out-of-turn"); /* the status state has no way to say it */
}

/* Returns why `name` may not log in, or NULL. */
static const char *admit(const login_desk *desk, session *client, const char *name)
{
    if (!is_player_name(name))
        return "kick.bad-name";
    /* The newer login wins, or a player whose connection died would be locked out by it. */
    session *namesake = roster_find_player(desk->sessions, name);
    if (!namesake && roster_count_players(desk->sessions) >= desk->settings->max_players)
        return "kick.full";
    if (!offline_profile(name, &client->profile))
        return "kick.no-md5";
    if (namesake)
        session_close(namesake, "kick.replaced");
    return NULL;
}

static void log_in(const login_desk *desk, session *client, const char *name)
{
    const char *refusal = admit(desk, client, name);
    if (refusal) {
        session_close(client, refusal);
        return;
    }
    if (desk->settings->compression_threshold != NO_COMPRESSION)
        send_compression(&client->out, desk->settings->compression_threshold);
    send_login_success(&client->out, &client->profile);
    client->phase = SESSION_LOGIN_ACK;
}

void login_advance(const login_desk *desk, session *client, const client_packet *packet)
{
    session_phase phase = client->phase;
    if (packet->type == CLIENT_HANDSHAKE) {
        shake_hands(client, packet->handshake);
    } else if (packet->type == CLIENT_STATUS_REQUEST && phase == SESSION_STATUS_REQUEST) {
        report_status(desk, client);
    } else if (packet->type == CLIENT_PING) {
        answer_ping(client, packet->token);
    } else if (packet->type == CLIENT_LOGIN_START && phase == SESSION_LOGIN_START) {
        log_in(desk, client, packet->text);
    } else if ((packet->type == CLIENT_LOGIN_ACK && phase == SESSION_LOGIN_ACK) ||
               (packet->type == CLIENT_PLAY_END && phase == SESSION_PLAY_END)) {
        send_configuration_start(&client->out, "Fray");
        client->phase = SESSION_KNOWN_PACKS;
    } else if (packet->type == CLIENT_KNOWN_PACKS && phase == SESSION_KNOWN_PACKS) {
        packet_stream_append(&client->out, &desk->registries);
        client->phase = SESSION_CONFIGURATION_ACK;
    } else if (packet->type == CLIENT_CONFIGURATION_ACK && phase == SESSION_CONFIGURATION_ACK) {
        client->phase = SESSION_PROFILE;
    } else if (phase != SESSION_PLAY_END && phase != SESSION_PROFILE) {
        /* In those two, what it says is about a world that it has left, or has not been shown. */
        session_close(client, "kick.out-of-turn");
    }
}
