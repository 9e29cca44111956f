/* A whole server, from the seat of a player who has joined. The first line chooses a game. After
 * it, a line that starts with / is a command, and any other is the bytes of one packet.
 *
 * Joining costs as much as a hundred inputs, so a player stays for that many. A fault may therefore
 * need more than the input that it is reported with. */
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "fuzz/fuzz.h"
#include "server/assembly.h"
#include "server/home.h"
#include "simulator/puppet.h"

enum { INPUTS_PER_PLAYER = 100 };

static const char *const ways_in[] = {"bot spawn", "play realm", "play tactics"};

enum { SEATS = sizeof ways_in / sizeof *ways_in };

/* Each has a server to itself, so that a tick runs only one game. */
typedef struct seat {
    home_file folder;
    assembly whole;
    uint64_t now_ms;
    int players;

    session *link;
    const server_game *game;
    puppet player;
    int inputs_left;
} seat;

static seat seats[SEATS];

static void leave(seat *s)
{
    if (!s->link)
        return;
    server_disconnect(s->whole.logic, s->link);
    puppet_free(&s->player);
    s->link = NULL;
}

void fuzz_stop_server(void)
{
    for (seat *s = seats; s < seats + SEATS; s++) {
        leave(s);
        FUZZ_REQUIRE(assembly_close(&s->whole, NULL));
        *s = (seat){0};
    }
}

static void provide(const seat *s, const char *name, const char *text)
{
    home_file file = home_path(s->folder.path, name);
    FUZZ_REQUIRE(home_provide(&file, text, strlen(text), NULL));
}

static void start_server(seat *s)
{
    s->folder = home_path(fuzz_folder(), ways_in[s - seats]);
    provide(s, "config.yml",
            "{server: {compression-threshold: -1, arena: ring},"
            " rounds: {countdown-seconds: 0}, replays: {enabled: false}}");
    provide(s, "permissions.yml", "everyone: [runestone]");
    fray_error error;
    if (!assembly_open(&s->whole,
                       (assembly_parts){fuzz_content(), s->folder.path, NULL, stderr, .seed = 1},
                       &error))
        fuzz_fail(error.message);
    server_pace_store(s->whole.logic);
}

static void exchange(seat *s)
{
    byte_buffer *said = &s->player.out.bytes;
    server_receive(s->whole.logic, s->link, said->data, said->length, s->now_ms);
    bytes_drop(said, said->length);
    if (s->link->phase == SESSION_PROFILE)
        server_await_store(s->whole.logic);
    if (s->link->phase == SESSION_PLAY)
        server_tick(s->whole.logic, s->now_ms += TICK_MS);
    const byte_buffer *sent = session_outgoing(s->link);
    puppet_hear(&s->player, sent->data, sent->length);
    session_note_sent(s->link, sent->length);
    if (s->player.fault)
        fuzz_fail(s->player.fault);
}

static void settle(seat *s)
{
    do
        exchange(s);
    while (session_is_open(s->link) && s->link->phase != SESSION_PLAY);
}

static void join(seat *s)
{
    net_address address;
    address_from_text("127.0.0.1", &address);
    s->link = server_connect(s->whole.logic, s->now_ms += 1000, address);
    puppet_start(&s->player, blank_format(NULL, "p%d", s->players++).formatted);
    settle(s);
    FUZZ_REQUIRE(puppet_can_act(&s->player));
    puppet_command(&s->player, ways_in[s - seats]);
    settle(s);
    s->game = s->link->game;
    s->inputs_left = INPUTS_PER_PLAYER;
}

/* A malformed packet only ends the session, and the `packets` target is for those. */
static void say(seat *s, wire_reader packet)
{
    if (!decode_client_packet(PROTOCOL_PLAY, packet, &(client_packet){0}))
        return;
    byte_buffer *fields = puppet_begin(&s->player, take_varint(&packet));
    put_bytes(fields, packet.at, packet.left);
    puppet_send(&s->player);
}

static void say_line(seat *s, fuzz_input *input)
{
    fuzz_input whole_line = *input;
    char line[PUPPET_TEXT_BYTES];
    fuzz_take_line(input, line, sizeof line);
    size_t length = whole_line.length - input->length;
    length -= whole_line.bytes[length - 1] == '\n';
    if (*line != '/') {
        say(s, (wire_reader){.at = whole_line.bytes, .left = length});
    } else if (text_is_printable(line)) {
        puppet_ask_completions(&s->player, line);
        puppet_command(&s->player, line + 1);
    }
}

void fuzz_server(fuzz_input input)
{
    char choice[2];
    fuzz_take_line(&input, choice, sizeof choice);
    seat *s = &seats[(unsigned char)(*choice - '0') % SEATS];
    if (!s->whole.logic)
        start_server(s);
    if (!s->link)
        join(s);
    while (input.length > 0 && session_is_open(s->link)) {
        say_line(s, &input);
        if (s->player.out.bytes.length > 0)
            settle(s);
    }
    if (--s->inputs_left == 0 || !session_is_open(s->link) || s->link->game != s->game)
        leave(s);
}
