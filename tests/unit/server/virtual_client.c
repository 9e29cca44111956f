#include "server/virtual_client.h"

#include <stdlib.h>
#include <string.h>

#include "nbt/hex.h"
#include "server/home.h"
#include "simulator/folder.h"

server_settings test_settings(void)
{
    return (server_settings){.motd = "A \"test\"",
                             .max_players = 2,
                             .login_timeout_seconds = 30,
                             .keep_alive_seconds = 10,
                             .idle_timeout_seconds = 30,
                             .compression_threshold = 256,
                             .least_logged = LEVEL_INFO,
                             .postgres = "",
                             .limits = {65536, 65536, 2000, 100, 20, 1 << 20, 60}};
}

void host_stop(test_server *host)
{
    fray_error error;
    cr_assert(server_close(host->logic, &error), "%s", error.message);
    host->logic = NULL;
}

void host_restart(test_server *host, const server_settings *settings)
{
    host_stop(host);
    fray_error error;
    host->logic = server_create(settings, host->folder, host->log, &error);
    cr_assert_not_null(host->logic, "%s", error_line_of(&error).text);
}

void host_open(test_server *host, const server_settings *settings)
{
    *host = (test_server){.folder = "/tmp/fray-server-test-XXXXXX", .log = tmpfile()};
    cr_assert_not_null(mkdtemp(host->folder));
    host_restart(host, settings);
}

void host_close(test_server *host)
{
    host_stop(host);
    fclose(host->log);
    scratch_remove_all(host->folder);
}

void host_write(const test_server *host, const char *name, const char *text)
{
    home_file file = home_path(host->folder, name);
    cr_assert(home_replace(&file, text, strlen(text), NULL));
}

const char *host_logged(const test_server *host, const char *words)
{
    static char line[512];
    bool found = false;
    cr_assert_eq(fseek(host->log, 0, SEEK_SET), 0);
    while (!found && fgets(line, sizeof line, host->log))
        found = strstr(line, words) != NULL;
    cr_assert_eq(fseek(host->log, 0, SEEK_END), 0);
    return found ? line : NULL;
}

int host_count_logged(const test_server *host, const char *words)
{
    int count = 0;
    cr_assert_eq(fseek(host->log, 0, SEEK_SET), 0);
    for (char line[512]; fgets(line, sizeof line, host->log);)
        count += strstr(line, words) != NULL;
    cr_assert_eq(fseek(host->log, 0, SEEK_END), 0);
    return count;
}

void run_ticks(test_server *host, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        host->now_ms += TICK_MS;
        server_tick(host->logic, host->now_ms);
    }
}

virtual_client client_connect(test_server *host)
{
    net_address address;
    cr_assert(address_from_text(host->next_address ? host->next_address : "127.0.0.1", &address));
    virtual_client client = {.host = host,
                             .link = server_connect(host->logic, host->now_ms, address),
                             .outbox.compression_threshold = NO_COMPRESSION};
    cr_assert_not_null(client.link);
    return client;
}

void client_free(virtual_client *client)
{
    server_disconnect(client->host->logic, client->link);
    bytes_free(&client->outbox.bytes);
    bytes_free(&client->heard);
}

static void read_from_server(virtual_client *client)
{
    byte_buffer *sent = &client->link->out.bytes;
    wire_reader in = {.at = sent->data, .left = sent->length};
    byte_buffer scratch = {0};
    while (in.left > 0) {
        int *threshold = &client->outbox.compression_threshold;
        wire_reader packet;
        cr_assert_eq(
            take_frame(&in, (frame_format){*threshold, 1 << 21, 1 << 21}, &scratch, &packet),
            FRAME_READY);
        put_u32(&client->heard, (uint32_t)packet.left);
        put_bytes(&client->heard, packet.at, packet.left);
        if (*threshold != client->link->out.compression_threshold) {
            cr_assert_eq(take_varint(&packet), LOGIN_OUT_COMPRESS);
            *threshold = take_varint(&packet);
        }
    }
    bytes_free(&scratch);
    bytes_drop(sent, sent->length);
}

byte_buffer *client_begin(virtual_client *client, int id)
{
    return packet_begin(&client->outbox, id);
}

void client_send(virtual_client *client)
{
    byte_buffer *bytes = &client->outbox.bytes;
    packet_end(&client->outbox);
    if (!client->is_hasty)
        client->link->rate_window_commands = 0;
    /* A byte at a time, so that every test also splits every frame at every place. */
    for (size_t i = 0; i < bytes->length; i++)
        server_receive(client->host->logic, client->link, &bytes->data[i], 1, client->host->now_ms);
    bytes_drop(bytes, bytes->length);
}

void client_send_hex(virtual_client *client, int id, const char *fields)
{
    put_hex(client_begin(client, id), fields);
    client_send(client);
}

void client_send_text(virtual_client *client, int id, const char *text, const char *later_fields)
{
    byte_buffer *out = client_begin(client, id);
    put_string(out, text);
    put_hex(out, later_fields);
    client_send(client);
}

void client_handshake_as(virtual_client *client, int protocol_version, int intent)
{
    byte_buffer *out = client_begin(client, HANDSHAKING_IN_SET_PROTOCOL);
    put_varint(out, protocol_version);
    put_string(out, "localhost");
    put_u16(out, 25565);
    put_varint(out, intent);
    client_send(client);
}

virtual_client client_log_in(test_server *host, const char *name)
{
    virtual_client client = client_connect(host);
    client_handshake_as(&client, PROTOCOL_VERSION, 2);
    client_send_text(&client, LOGIN_IN_LOGIN_START, name, "00000000000000000000000000000000");
    read_from_server(&client);
    return client;
}

static void configure(virtual_client *client)
{
    client_send_hex(client, CONFIGURATION_IN_SELECT_KNOWN_PACKS, "00");
    server_await_store(client->host->logic);
    client_forget(client);
    client_send_hex(client, CONFIGURATION_IN_FINISH_CONFIGURATION, "");
    if (client->link->phase == SESSION_PROFILE)
        server_await_store(client->host->logic);
    cr_assert_eq(client->link->phase, SESSION_PLAY);
}

virtual_client client_join(test_server *host, const char *name)
{
    virtual_client client = client_log_in(host, name);
    client_send_hex(&client, LOGIN_IN_LOGIN_ACKNOWLEDGED, "");
    configure(&client);
    return client;
}

void client_command(virtual_client *client, const char *line)
{
    client_send_text(client, PLAY_IN_CHAT_COMMAND, line, "");
}

void client_play(virtual_client *client, const char *game)
{
    client_command(client, blank_format(NULL, "play %s", game).formatted);
    cr_assert_eq(client->link->phase, SESSION_PLAY_END);
    client_send_hex(client, PLAY_IN_CONFIGURATION_ACKNOWLEDGED, "");
    configure(client);
}

void client_forget(virtual_client *client)
{
    read_from_server(client);
    bytes_free(&client->heard);
}

wire_reader client_packets(virtual_client *client)
{
    read_from_server(client);
    return (wire_reader){.at = client->heard.data, .left = client->heard.length};
}

typedef struct search_result {
    int count;
    int order;
    wire_reader fields;
} search_result;

static search_result search(virtual_client *client, int id, const char *hex)
{
    byte_buffer start = {0};
    put_hex(&start, hex);
    search_result result = {.order = -1};
    wire_reader in = client_packets(client);
    for (int order = 0; in.left > 0; order++) {
        size_t length = take_u32(&in);
        wire_reader packet = {.at = take_bytes(&in, length), .left = length};
        if (take_varint(&packet) == id && packet.left >= start.length &&
            (start.length == 0 || memcmp(packet.at, start.data, start.length) == 0))
            result = (search_result){result.count + 1, order, packet};
    }
    bytes_free(&start);
    return result;
}

int client_count(virtual_client *client, int id)
{
    return search(client, id, "").count;
}

wire_reader client_latest(virtual_client *client, int id)
{
    search_result result = search(client, id, "");
    cr_assert_gt(result.count, 0, "no packet 0x%02x was sent", id);
    return result.fields;
}

int client_order_of(virtual_client *client, int id)
{
    return search(client, id, "").order;
}

static const uint8_t *find_bytes(wire_reader in, const char *wanted, size_t length)
{
    for (size_t i = 0; i + length <= in.left; i++)
        if (memcmp(in.at + i, wanted, length) == 0)
            return in.at + i;
    return NULL;
}

/* The words of a packet's texts, end to end, as a player reads them across changes of style. */
void put_words(byte_buffer *words, wire_reader packet)
{
    static const char tag[] = "\x08\x00\x04text";
    for (const uint8_t *at; (at = find_bytes(packet, tag, sizeof tag - 1));) {
        take_bytes(&packet, (size_t)(at - packet.at) + sizeof tag - 1);
        size_t length = take_u16(&packet);
        put_bytes(words, take_bytes(&packet, length), length);
    }
}

bool client_heard_text(virtual_client *client, const char *text)
{
    wire_reader in = client_packets(client);
    if (find_bytes(in, text, strlen(text)))
        return true;
    byte_buffer words = {0};
    while (in.left > 0) {
        size_t length = take_u32(&in);
        put_words(&words, (wire_reader){.at = take_bytes(&in, length), .left = length});
        put_u8(&words, 0);
    }
    bool found =
        find_bytes((wire_reader){.at = words.data, .left = words.length}, text, strlen(text));
    bytes_free(&words);
    return found;
}

bool client_is_told(virtual_client *client, const char *line, const char *answer)
{
    client_forget(client);
    client_command(client, line);
    return client_heard_text(client, answer);
}

bool client_heard(virtual_client *client, int id, const char *hex)
{
    return search(client, id, hex).count > 0;
}

void client_click_in(virtual_client *client, int window, click_mode mode, int slot, int button)
{
    byte_buffer *out = client_begin(client, PLAY_IN_WINDOW_CLICK);
    put_varint(out, window);
    put_varint(out, 0);
    put_u16(out, (uint16_t)slot);
    put_u8(out, (uint8_t)button);
    put_varint(out, mode);
    put_hex(out, "00 00");
    client_send(client);
}
