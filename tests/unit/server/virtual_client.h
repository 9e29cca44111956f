/* A client that talks to the server's logic directly, on a clock that the test turns. */
#pragma once

#include "server/server.h"
#include "wire/generated/ids.h"
#include "wire/writer.h"

typedef struct test_server {
    server *logic;
    uint64_t now_ms;
    char folder[64];
    const char *next_address; /* of those who connect; NULL for loopback */
    FILE *log;
} test_server;

typedef struct virtual_client {
    test_server *host;
    session *link;
    packet_stream outbox;
    bool is_hasty;     /* its commands count against the limit, although the clock stands still */
    byte_buffer heard; /* each packet since the last client_forget, inflated, behind a u32 length */
} virtual_client;

server_settings test_settings(void);

/* Starts a server with no games, in a scratch folder that host_close removes. */
void host_open(test_server *host, const server_settings *settings);
void host_close(test_server *host);

/* Stops the server, and leaves its folder. */
void host_stop(test_server *host);

/* Stops the server, and starts another with no games in the same folder. */
void host_restart(test_server *host, const server_settings *settings);

/* Writes a file in the server's folder. */
void host_write(const test_server *host, const char *name, const char *text);

/* The first line of the log that holds `words`, or NULL. Valid until the next call. */
const char *host_logged(const test_server *host, const char *words);
int host_count_logged(const test_server *host, const char *words);

void run_ticks(test_server *host, int ticks);

virtual_client client_connect(test_server *host);
void client_free(virtual_client *client);

/* Write the fields to the buffer that client_begin returns, then call client_send. */
byte_buffer *client_begin(virtual_client *client, int id);
void client_send(virtual_client *client);
void client_send_hex(virtual_client *client, int id, const char *fields);
void client_send_text(virtual_client *client, int id, const char *text, const char *later_fields);

void client_handshake_as(virtual_client *client, int protocol_version, int intent);

/* Logs in as `name`, as far as the server will let it. */
virtual_client client_log_in(test_server *host, const char *name);

/* Logs in and goes through configuration. It has heard only what came in the play state. */
virtual_client client_join(test_server *host, const char *name);

/* Types /play, and goes through configuration again. It has heard only what came after that. */
void client_play(virtual_client *client, const char *game);

/* `line` has no slash. */
void client_command(virtual_client *client, const char *line);

void client_click_in(virtual_client *client, int window, click_mode mode, int slot, int button);

void client_forget(virtual_client *client);

/* Every packet since the last client_forget, each behind its length as a u32. */
wire_reader client_packets(virtual_client *client);

/* Adds the words of each text in a packet, less their styles. */
void put_words(byte_buffer *words, wire_reader packet);

/* Types a command, and says whether the answer holds these words. */
bool client_is_told(virtual_client *client, const char *line, const char *answer);

/* These first read whatever the server has sent. */
int client_count(virtual_client *client, int id);
bool client_heard_text(virtual_client *client, const char *text);

/* The fields of the latest packet with this id, which must exist. Valid until the next call. */
wire_reader client_latest(virtual_client *client, int id);

/* The place of the latest packet with this id among all that were heard; -1 if there is none. */
int client_order_of(virtual_client *client, int id);

/* Whether some packet with this id has fields that start with these bytes. */
bool client_heard(virtual_client *client, int id, const char *hex);
