/* What an owner can choose about connections and storage: config.yml's `login`, `limits` and
 * `storage`, and most of its `server`. */
#pragma once

#include "arena/schematic_limits.h"

enum { MAX_URL_BYTES = 512, MAX_SECRET_BYTES = 512, MAX_PACKET_BYTES_LIMIT = 2 * 1024 * 1024 - 1 };

typedef enum login_mode { LOGIN_OFFLINE, LOGIN_ONLINE, LOGIN_VELOCITY } login_mode;
typedef enum log_level { LEVEL_DEBUG, LEVEL_INFO, LEVEL_WARNING, LEVEL_ERROR } log_level;

extern const char *const log_level_names[];

enum { REMEMBERED_LOGINS = 1024 };

typedef struct server_limits {
    int packet_bytes;
    int inflated_packet_bytes;
    int packets_per_second;
    int commands_per_second;
    int connections_per_address;
    int send_queue_bytes; /* beyond what joining sends */
    int logins_per_minute;
    schematic_limits schematics;
} server_limits;

typedef struct server_settings {
    const char *address;
    int port;
    const char *motd; /* valid UTF-8 */
    int max_players;
    int login_timeout_seconds; /* from connecting to entering the world */
    int keep_alive_seconds;
    int idle_timeout_seconds; /* without a whole packet, or without answering a keep-alive */
    int compression_threshold;
    log_level least_logged;

    login_mode login;
    bool lets_anyone_be_anyone;
    bool has_allow_list;
    const char *session_service;
    int session_timeout_seconds;
    const char *forwarding_secret;

    server_limits limits;

    const char *postgres; /* empty for SQLite, and never NULL */
    int lease_seconds;
} server_settings;

/* const char *: an IP address. */
read_function read_address;

/* The keys of `server`, and the other three sections, for a config's schema to INCLUDE. */
extern const schema settings_server_schema, settings_sections_schema;

/* Checks what the keys say together, once the whole of `document`, a config, has been read; and
 * reads the file of the proxy's secret. */
bool settings_complete(reader *r, const node *document, const char *path,
                       server_settings *settings);
