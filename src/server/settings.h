/* What an owner can choose about connections. */
#pragma once

typedef struct server_settings {
    const char *motd; /* valid UTF-8 */
    int max_players;
    int login_timeout_seconds; /* from connecting to entering the world */
    int keep_alive_seconds;
    int idle_timeout_seconds; /* without a whole packet, or without answering a keep-alive */
    int compression_threshold;
} server_settings;
