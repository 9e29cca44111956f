/* Usage: realm_server_bench FOLDER [TICKS]
 *
 * Times the whole server, but for its sockets, with 100 players in the default realm: reading their
 * packets, the step, and writing what each is to see. It prints the CPU time of a tick as JSON.
 * Players hunt what spawns, first spread over the island and then all in one field. FOLDER becomes
 * the server's, and should be empty. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/realm/visitor.h"
#include "timing.h"
#include "wire/generated/ids.h"
#include "wire/writer.h"

enum { PLAYERS = 100, WARM_UP_TICKS = 300, MOST_TICKS = 10000, SWING_TICKS = 13, HOUR = 3600 };

typedef struct player {
    session *link;
    packet_stream outbox;
    cell post;
    vec3 at;
} player;

typedef struct rig {
    server *host;
    realm_game *game;
    player players[PLAYERS];
    int ticks;
} rig;

static void fail(const fray_error *error)
{
    fprintf(stderr, "%s\n", error_line_of(error).text);
    exit(1); // NOLINT(concurrency-mt-unsafe)
}

static void deliver(const rig *r, player *p)
{
    byte_buffer *bytes = &p->outbox.bytes;
    server_receive(r->host, p->link, bytes->data, bytes->length, (uint64_t)r->ticks * TICK_MS);
    bytes->length = 0;
}

/* For a packet that has only so many zero bytes. */
static void say(player *p, int id, int zeros)
{
    byte_buffer *out = packet_begin(&p->outbox, id);
    while (zeros-- > 0)
        put_u8(out, 0);
    packet_end(&p->outbox);
}

static void join(rig *r, int number)
{
    player *p = &r->players[number];
    net_address loopback;
    address_from_text("127.0.0.1", &loopback);
    *p = (player){server_connect(r->host, 0, loopback),
                  .outbox.compression_threshold = NO_COMPRESSION};
    byte_buffer *out = packet_begin(&p->outbox, HANDSHAKING_IN_SET_PROTOCOL);
    put_varint(out, PROTOCOL_VERSION);
    put_string(out, "localhost");
    put_u16(out, 0);
    put_varint(out, 2);
    packet_end(&p->outbox);
    out = packet_begin(&p->outbox, LOGIN_IN_LOGIN_START);
    put_string(out, blank_format(NULL, "player%d", number).formatted);
    put_uuid(out, (wire_uuid){0});
    packet_end(&p->outbox);
    deliver(r, p);
    p->outbox.compression_threshold = p->link->out.compression_threshold;
    say(p, LOGIN_IN_LOGIN_ACKNOWLEDGED, 0);
    say(p, CONFIGURATION_IN_SELECT_KNOWN_PACKS, 1);
    say(p, CONFIGURATION_IN_FINISH_CONFIGURATION, 0);
    deliver(r, p);
    server_await_store(r->host);
}

static const visitor *visitor_of(const player *p)
{
    if (!p->link->player) {
        fprintf(stderr, "%s was closed: %s\n", p->link->profile.name, p->link->close_reason);
        exit(1); // NOLINT(concurrency-mt-unsafe)
    }
    return p->link->player;
}

static void go_to_post(const rig *r, player *p)
{
    visitor *v = p->link->player;
    p->at = realm_ground_at(r->game->realm, p->post.x, p->post.z);
    realm_move(r->game->realm, v->view.seat, p->at);
    viewer_follow_teleport(&v->view);
}

static const fighter *nearest_mob(const rig *r, vec3 from)
{
    int seats[512];
    const fighter *nearest = NULL;
    for (int i = realm_fighters_near(r->game->realm, from, 24, seats, 512); i-- > 0;) {
        const fighter *f = realm_fighter(r->game->realm, seats[i]);
        if (is_creature(f) && is_alive(f) &&
            (!nearest ||
             vec3_distance(f->body.position, from) < vec3_distance(nearest->body.position, from)))
            nearest = f;
    }
    return nearest;
}

static void walk(const rig *r, player *p, vec3 way)
{
    const double pace_blocks = 0.2;
    p->at = vec3_add(p->at, vec3_scale(way, pace_blocks / greater(flat_length(way), 1)));
    p->at.y = realm_ground_at(r->game->realm, cell_at(p->at).x, cell_at(p->at).z).y;
    byte_buffer *out = packet_begin(&p->outbox, PLAY_IN_POSITION_LOOK);
    put_vec3(out, p->at);
    put_f32(out, (float)(r->ticks % 360));
    put_f32(out, 0);
    put_bool(out, true);
    packet_end(&p->outbox);
}

static void swing_at(player *p, const fighter *mob)
{
    byte_buffer *out = packet_begin(&p->outbox, PLAY_IN_USE_ENTITY);
    put_varint(out, viewer_number_of(&visitor_of(p)->view, mob->id.seat));
    put_varint(out, 1);
    put_bool(out, false);
    packet_end(&p->outbox);
    say(p, PLAY_IN_ARM_ANIMATION, 1);
}

/* Leaves one client tick's packets in the outbox. */
static void play(const rig *r, player *p)
{
    const visitor *v = visitor_of(p);
    if (!is_alive(visitor_fighter(v))) {
        say(p, PLAY_IN_CLIENT_COMMAND, 1);
        return;
    }
    if (p->link->teleport_pending) {
        go_to_post(r, p);
        put_varint(packet_begin(&p->outbox, PLAY_IN_TELEPORT_CONFIRM), p->link->teleport_id);
        packet_end(&p->outbox);
    }
    const fighter *mob = nearest_mob(r, p->at);
    vec3 to_mob = mob ? vec3_sub(mob->body.position, p->at) : (vec3){0};
    bool is_in_reach = mob && flat_length(to_mob) < 2.5;
    walk(r, p, mob && !is_in_reach ? to_mob : yaw_direction((float)(r->ticks * 9 % 360)));
    if (is_in_reach && (r->ticks + v->view.seat) % SWING_TICKS == 0)
        swing_at(p, mob);
    say(p, PLAY_IN_TICK_END, 0);
}

/* Returns its CPU time, and adds what was sent to `bytes`. */
static double run_tick(rig *r, double *bytes)
{
    r->ticks++;
    for (int i = 0; i < PLAYERS; i++)
        play(r, &r->players[i]);
    double start = cpu_ms();
    for (int i = 0; i < PLAYERS; i++)
        deliver(r, &r->players[i]);
    server_tick(r->host, (uint64_t)r->ticks * TICK_MS);
    double spent = cpu_ms() - start;
    for (int i = 0; i < PLAYERS; i++) {
        *bytes += (double)r->players[i].link->out.bytes.length;
        r->players[i].link->out.bytes.length = 0;
    }
    return spent;
}

/* The posts are a square of 10 by 10, so many blocks apart. */
static void measure(rig *r, const char *name, cell middle, int apart, int ticks)
{
    for (int i = 0; i < PLAYERS; i++) {
        r->players[i].post = (cell){middle.x + (i % 10 * 2 - 9) * apart / 2,
                                    .z = middle.z + (i / 10 * 2 - 9) * apart / 2};
        go_to_post(r, &r->players[i]);
    }
    double times[MOST_TICKS];
    double arriving_ms = 0;
    double sum_ms = 0;
    double bytes = 0;
    int warm_up_ticks = ticks < WARM_UP_TICKS ? ticks : WARM_UP_TICKS;
    for (int tick = 0; tick < warm_up_ticks; tick++)
        arriving_ms += run_tick(r, &(double){0}) / warm_up_ticks;
    for (int tick = 0; tick < ticks; tick++)
        sum_ms += times[tick] = run_tick(r, &bytes);
    qsort(times, (size_t)ticks, sizeof *times, by_size);
    int mobs = 0;
    for (int seat = 0; seat < game_world(r->game)->state->seats_used; seat++)
        mobs += realm_mob_in(r->game->realm, seat, &(realm_mob){0});
    printf("\"%s\": {\"mobs\": %d, \"ms\": %.2f, \"p99_ms\": %.2f, \"arriving_ms\": %.2f, "
           "\"kb_a_second_each\": %.1f}",
           name, mobs, sum_ms / ticks, times[ticks * 99 / 100], arriving_ms,
           bytes / ticks * FRAY_TICKS_PER_SECOND / PLAYERS / 1000);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: realm_server_bench FOLDER [TICKS]\n", stderr);
        return 2;
    }
    int ticks = (int)clamp(argc > 2 ? (double)strtol(argv[2], NULL, 10) : 600, 1, MOST_TICKS);
    server_settings settings = {.motd = "",
                                .postgres = "",
                                .max_players = PLAYERS,
                                .login_timeout_seconds = HOUR,
                                .keep_alive_seconds = HOUR,
                                .idle_timeout_seconds = HOUR,
                                .compression_threshold = 256,
                                .limits = {.packet_bytes = UINT16_MAX,
                                           .inflated_packet_bytes = UINT16_MAX,
                                           .packets_per_second = INT_MAX,
                                           .commands_per_second = INT_MAX,
                                           .send_queue_bytes = INT_MAX}};
    fray_error error;
    fray_content *content = fray_content_load(NULL, &error);
    rig r = {.host = content ? server_create(&settings, argv[1], NULL, &error) : NULL};
    r.game = r.host ? realm_game_open(r.host, content, 1, &error) : NULL;
    double start = cpu_ms();
    if (!r.game || !realm_game_wake(r.game, &error))
        fail(&error);
    printf("{\"making_ms\": %.0f, ", cpu_ms() - start);
    server_add_game(r.host, realm_game_entry(r.game));
    for (int i = 0; i < PLAYERS; i++)
        join(&r, i);

    measure(&r, "spread", (cell){0}, 26, ticks);
    printf(", ");
    measure(&r, "crowded", (cell){.z = 80}, 3, ticks);
    puts("}");

    for (int i = 0; i < PLAYERS; i++)
        bytes_free(&r.players[i].outbox.bytes);
    if (!server_close(r.host, &error))
        fail(&error);
    realm_game_close(r.game);
    fray_content_free(content);
}
