/* A whole server, from the seat of a player who has joined. A line that
 * starts with / is a command, and any other is the bytes of one packet. */
#include <stdio.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "server/assembly.h"
#include "simulator/puppet.h"

static assembly whole;
static uint64_t now_ms;

void fuzz_stop_server(void)
{
    FUZZ_REQUIRE(assembly_close(&whole, NULL));
    whole = (assembly){0};
}

static void provide(const char *name, const char *text)
{
    fuzz_file(name, (fuzz_input){(const uint8_t *)text, strlen(text)});
}

static void start_server(void)
{
    provide("config.yml", "{server: {compression-threshold: -1, arena: ring},"
                          " rounds: {countdown-seconds: 0}, replays: {enabled: false}}");
    provide("permissions.yml", "everyone: [runestone]");
    fray_error error;
    if (!assembly_open(&whole,
                       (assembly_parts){fuzz_content(), fuzz_folder(), NULL, stderr, .seed = 1},
                       &error))
        fuzz_fail(error.message);
    server_pace_store(whole.logic);
}

static void exchange(puppet *p, session *link)
{
    byte_buffer *said = &p->out.bytes;
    server_receive(whole.logic, link, said->data, said->length, now_ms);
    bytes_drop(said, said->length);
    if (link->phase == SESSION_PROFILE)
        server_await_store(whole.logic);
    if (link->phase == SESSION_PLAY)
        server_tick(whole.logic, now_ms += TICK_MS);
    const byte_buffer *sent = session_outgoing(link);
    puppet_hear(p, sent->data, sent->length);
    session_note_sent(link, sent->length);
    if (p->fault)
        fuzz_fail(p->fault);
}

static void settle(puppet *p, session *link)
{
    do
        exchange(p, link);
    while (session_is_open(link) && link->phase != SESSION_PLAY);
}

static void say_line(puppet *p, fuzz_input *input)
{
    fuzz_input whole_line = *input;
    char line[PUPPET_TEXT_BYTES];
    fuzz_take_line(input, line, sizeof line);
    size_t length = whole_line.length - input->length;
    length -= whole_line.bytes[length - 1] == '\n';
    if (*line == '/') {
        puppet_ask_completions(p, line);
        puppet_command(p, line + 1);
    } else if (length > 0) {
        put_bytes(puppet_begin(p, whole_line.bytes[0]), whole_line.bytes + 1, length - 1);
        puppet_send(p);
    }
}

void fuzz_server(fuzz_input input)
{
    /* Each input is a new player, so that none depends on what an earlier one stored. */
    static int players;
    if (!whole.logic)
        start_server();
    net_address address;
    address_from_text("192.0.2.1", &address);
    session *link = server_connect(whole.logic, now_ms, address);
    puppet p;
    puppet_start(&p, blank_format(NULL, "p%d", players++).formatted);
    settle(&p, link);
    FUZZ_REQUIRE(puppet_can_act(&p));
    while (input.length > 0 && session_is_open(link)) {
        say_line(&p, &input);
        settle(&p, link);
    }
    server_disconnect(whole.logic, link);
    puppet_free(&p);
}
