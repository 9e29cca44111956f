#include "server/settings.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "content/document.h"
#include "server/address.h"
#include "wire/frame.h"

static const char *const login_mode_names[] = {"offline", "online", "velocity", NULL};
const char *const log_level_names[] = {"debug", "info", "warning", "error", NULL};

#define UNSAFE_KEY "unsafe-let-anyone-be-anyone"
#define SECRET_KEY "velocity-secret-file"

bool read_address(reader *r, const field *f, const node *value, void *out)
{
    return read_text(r, f, value, out) &&
           (address_from_text(value->text, &(net_address){0}) ||
            reader_expected(r, value, "an IP address, such as 127.0.0.1, 0.0.0.0 or '::'"));
}

/* In the clear, anyone on the way could vouch for anyone. */
static bool read_service(reader *r, const field *f, const node *value, void *out)
{
    static const char secure[] = "https://";
    static const char local[] = "http://127.0.0.1:";
    if (!read_text(r, f, value, out))
        return false;
    const char *url = value->text;
    bool is_local = strncmp(url, local, sizeof local - 1) == 0 && !strchr(url, '@');
    return is_local || strncmp(url, secure, sizeof secure - 1) == 0 ||
           reader_expected(r, value, "a URL that starts with https://, or with http://127.0.0.1:");
}

#define SETTING(key, member, ...) FIELD(key, server_settings, member, __VA_ARGS__)

static const field server_fields[] = {
    SETTING("address", address, read_address),
    SETTING("port", port, read_int, .min = 0, .max = UINT16_MAX),
    SETTING("motd", motd, read_text, .max = 256),
    SETTING("max-players", max_players, read_int, .min = 1, .max = 100000),
    SETTING("login-timeout-seconds", login_timeout_seconds, read_int, .min = 1, .max = 3600),
    /* A client gives up after 30 seconds of silence. */
    SETTING("keep-alive-seconds", keep_alive_seconds, read_int, .min = 1, .max = 25),
    SETTING("idle-timeout-seconds", idle_timeout_seconds, read_int, .min = 1, .max = 3600),
    SETTING("compression-threshold", compression_threshold, read_int, .min = NO_COMPRESSION,
            .max = UINT16_MAX + 1),
    SETTING("log-level", least_logged, read_choice, .names = log_level_names),
    {0},
};
const schema settings_server_schema = {.fields = server_fields};

static const field login_fields[] = {
    SETTING("mode", login, read_choice, .names = login_mode_names),
    SETTING(UNSAFE_KEY, lets_anyone_be_anyone, read_bool),
    SETTING("allow-list", has_allow_list, read_bool),
    SETTING("session-service", session_service, read_service, .max = MAX_URL_BYTES),
    SETTING("session-timeout-seconds", session_timeout_seconds, read_int, .min = 1, .max = 60),
    /* Its name, until settings_complete has read it. */
    SETTING(SECRET_KEY, forwarding_secret, read_text),
    {0},
};

#define LIMIT(key, member, least, most)                                                            \
    SETTING(key, limits.member, read_int, .min = (least), .max = (most))

static const field limit_fields[] = {
    LIMIT("packet-bytes", packet_bytes, 1024, MAX_PACKET_BYTES_LIMIT),
    LIMIT("inflated-packet-bytes", inflated_packet_bytes, 1024, MAX_PACKET_BYTES_LIMIT),
    LIMIT("packets-per-second", packets_per_second, 100, 1000000),
    LIMIT("commands-per-second", commands_per_second, 1, 1000000),
    LIMIT("connections-per-address", connections_per_address, 1, 1000000),
    LIMIT("logins-per-minute", logins_per_minute, 1, REMEMBERED_LOGINS),
    LIMIT("send-queue-bytes", send_queue_bytes, 64 * 1024, 1024 * 1024 * 1024),
    INCLUDE(server_settings, limits.schematics, &schematic_limits_schema),
    {0},
};

static const field storage_fields[] = {
    SETTING("postgres", postgres, read_text),
    SETTING("lease-seconds", lease_seconds, read_int, .min = 1, .max = 600),
    {0},
};

#define SECTION(name, table)                                                                       \
    {                                                                                              \
        .key = (name), .read = read_record, .record = &(const schema){.fields = (table)},          \
    }

static const field section_fields[] = {
    SECTION("login", login_fields),
    SECTION("limits", limit_fields),
    SECTION("storage", storage_fields),
    {0},
};
const schema settings_sections_schema = {.fields = section_fields};

/* As Velocity reads the same file: all of its lines, joined. */
static bool read_secret(reader *r, const node *name, const char **secret)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const char *path = document_path_named(r->memory, name, r->error);
    char *text = reader_take(r, MAX_SECRET_BYTES + 1, 1);
    if (!path || !text)
        return false;
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_at(
            r->error, (place){.file = path},
            "cannot read the proxy's secret: %s; copy Velocity's forwarding.secret here",
            strerror(errno));
    size_t length = 0;
    int letter = 0;
    for (int count = 0; count <= MAX_SECRET_BYTES && (letter = fgetc(file)) != EOF; count++)
        if (letter != '\r' && letter != '\n' && length < MAX_SECRET_BYTES)
            text[length++] = (char)letter;
    fclose(file);
    *secret = text;
    if (strncmp(text, byte_order_mark, sizeof byte_order_mark - 1) == 0)
        return error_at(r->error, (place){.file = path},
                        "the secret starts with a byte order mark; save it without, here and for "
                        "Velocity");
    return (letter == EOF && length > 0 && strlen(text) == length) ||
           error_at(r->error, (place){.file = path}, "expected a secret of 1 to %d bytes, in UTF-8",
                    MAX_SECRET_BYTES);
}

bool settings_complete(reader *r, const node *document, const char *path, server_settings *settings)
{
    net_address address;
    address_from_text(settings->address, &address);
    if (settings->login == LOGIN_OFFLINE && !address_is_loopback(address) &&
        !settings->lets_anyone_be_anyone)
        return error_at(r->error, node_get(node_get(document, "server"), "address")->at,
                        "with offline logins anyone who can reach this address can play as anyone; "
                        "set login.mode to online or velocity, or login." UNSAFE_KEY " to true");
    if (settings->login != LOGIN_VELOCITY)
        return true;
    node name = {.kind = NODE_SCALAR, .at.file = path, .text = settings->forwarding_secret};
    return read_secret(r, &name, &settings->forwarding_secret);
}
