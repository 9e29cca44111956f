/* Usage: crowd PORT PLAYERS fight|hunt [LEAVERS_PER_SECOND]
 * Light clients on loopback, until a signal ends them. Each comes back when it is cut off.
 *   fight  each fights a bot. A line of JSON each second says how the crowd is doing.
 *   hunt   each kills what it summons in the realm. A line gives each XP bar that is shown. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "simulator/puppet.h"

enum { TICK_MS = 50, SECOND = 1000 / TICK_MS, JOINS_PER_TICK = 4, SWING_TICKS = 13 };

/* Real clients are not in step with each other, so a tick is taken in turns. */
enum { TURNS = 10, TURN_MS = TICK_MS / TURNS };

typedef enum link_state { LINK_NONE, LINK_BUSY, LINK_OPEN } link_state;

typedef struct member {
    uv_tcp_t socket;
    uv_connect_t attempt;
    link_state state;
    int number;
    puppet client;
    int ticks; /* for which it has been able to act */
    int last_hurt_tick;
} member;

typedef struct crowd {
    struct sockaddr_in server;
    member *members;
    int count;
    bool hunts;
    int leavers_per_second;
    long turn, tick, joins, leavers, dismissals;
    int joins_this_tick;
    char space[1 << 16];
} crowd;

static crowd *crowd_of(const member *m)
{
    return m->socket.loop->data;
}

static void on_closed(uv_handle_t *socket)
{
    member *m = socket->data;
    puppet_free(&m->client);
    m->state = LINK_NONE;
}

static void hang_up(member *m)
{
    m->state = LINK_BUSY;
    uv_close((uv_handle_t *)&m->socket, on_closed);
}

static void flush(member *m)
{
    byte_buffer *out = &m->client.out.bytes;
    uv_buf_t waiting = uv_buf_init((char *)out->data, (unsigned)out->length);
    int written = out->length ? uv_try_write((uv_stream_t *)&m->socket, &waiting, 1) : 0;
    if (written > 0)
        bytes_drop(out, written);
}

static void on_space(uv_handle_t *socket, size_t wanted, uv_buf_t *space)
{
    (void)wanted;
    crowd *all = socket->loop->data;
    *space = uv_buf_init(all->space, sizeof all->space);
}

static void on_read(uv_stream_t *socket, ssize_t length, const uv_buf_t *space)
{
    member *m = socket->data;
    puppet *p = &m->client;
    if (length < 0) {
        crowd_of(m)->dismissals += p->was_dismissed;
        hang_up(m);
        return;
    }
    float health = p->health;
    float bar = (float)p->level + p->progress;
    puppet_hear(p, (const uint8_t *)space->base, length);
    if (p->fault) {
        fprintf(stderr, "p%d: %s\n", m->number, p->fault);
        abort();
    }
    if (p->health < health)
        m->last_hurt_tick = m->ticks;
    if (crowd_of(m)->hunts && p->level > 0 && (float)p->level + p->progress != bar)
        printf("p%d %d %f\n", m->number, p->level, p->progress);
    flush(m);
}

static void on_connected(uv_connect_t *attempt, int status)
{
    member *m = attempt->handle->data;
    if (status < 0) {
        hang_up(m);
        return;
    }
    char name[16];
    snprintf(name, sizeof name, "p%d", m->number);
    puppet_start(&m->client, name);
    m->client.skims = true;
    m->state = LINK_OPEN;
    crowd_of(m)->joins++;
    uv_tcp_nodelay(&m->socket, true);
    uv_read_start(attempt->handle, on_space, on_read);
    flush(m);
}

static void join(crowd *all, member *m, uv_loop_t *loop)
{
    *m = (member){.state = LINK_BUSY, .number = (int)(m - all->members)};
    uv_tcp_init(loop, &m->socket);
    m->socket.data = m;
    if (uv_tcp_connect(&m->attempt, &m->socket, (struct sockaddr *)&all->server, on_connected) < 0)
        hang_up(m);
}

static void hunt(member *m)
{
    enum { ABREAST = 8, APART_BLOCKS = 7 };
    char line[64];
    snprintf(line, sizeof line, "realm goto %d %d", APART_BLOCKS * (m->number % ABREAST - 4),
             100 - APART_BLOCKS * (m->number / ABREAST));
    if (m->ticks == 0)
        puppet_command(&m->client, "play realm");
    else if (m->client.level > 0 && m->ticks % (5 * SWING_TICKS) == 5)
        puppet_command(&m->client, line);
    else if (m->client.level > 0 && m->ticks % SWING_TICKS == SWING_TICKS - 4)
        puppet_command(&m->client, "realm summon chicken");
}

static void act(crowd *all, member *m)
{
    puppet *p = &m->client;
    if (all->hunts)
        hunt(m);
    else if (m->ticks == 0)
        puppet_command(p, "bot spawn");
    const puppet_sighting *foe = puppet_nearest(p);
    if (foe)
        puppet_approach(p, foe->at, 2.5);
    if (++m->ticks % SWING_TICKS == 0 && foe)
        puppet_attack(p, foe->id);
    puppet_end_tick(p);
    flush(m);
}

static void report(const crowd *all)
{
    int playing = 0;
    int fighting = 0;
    for (const member *m = all->members; m < all->members + all->count; m++) {
        playing += m->state == LINK_OPEN && m->client.has_joined;
        fighting += m->state == LINK_OPEN && m->last_hurt_tick > 0 &&
                    m->ticks - m->last_hurt_tick < 15 * SECOND;
    }
    printf("{\"playing\": %d, \"fighting\": %d, \"joins\": %ld, \"dismissals\": %ld, "
           "\"crowdTicks\": %ld}\n",
           playing, fighting, all->joins, all->dismissals, all->tick);
}

static void end_tick(crowd *all)
{
    all->tick++;
    all->joins_this_tick = 0;
    while (all->leavers * SECOND < all->tick * all->leavers_per_second) {
        member *m = &all->members[all->leavers++ % all->count];
        if (m->state == LINK_OPEN)
            hang_up(m);
    }
    if (!all->hunts && all->tick % SECOND == 0)
        report(all);
}

static void take_turn(crowd *all, uv_loop_t *loop)
{
    for (int i = (int)(all->turn % TURNS); i < all->count; i += TURNS) {
        member *m = &all->members[i];
        if (m->state == LINK_NONE && all->joins_this_tick++ < JOINS_PER_TICK)
            join(all, m, loop);
        else if (m->state == LINK_OPEN && puppet_can_act(&m->client))
            act(all, m);
    }
    if (++all->turn % TURNS == 0)
        end_tick(all);
}

/* It reads between turns, which costs far less than waking for each packet. When it is late it
 * makes that up, so the server is spared nothing. */
static _Noreturn void run(crowd *all)
{
    uv_loop_t loop = {.data = all};
    uv_loop_init(&loop);
    for (uint64_t due_ms = uv_now(&loop);; due_ms += TURN_MS) {
        uv_update_time(&loop);
        if (due_ms > uv_now(&loop))
            uv_sleep((unsigned)(due_ms - uv_now(&loop)));
        uv_run(&loop, UV_RUN_NOWAIT);
        take_turn(all, &loop);
    }
}

static int number_in(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

int main(int argc, char **argv)
{
    if (argc < 4 || number_in(argv[2]) < 1) {
        fputs("usage: crowd PORT PLAYERS fight|hunt [LEAVERS_PER_SECOND]\n", stderr);
        return 2;
    }
    crowd all = {.count = number_in(argv[2]),
                 .hunts = strcmp(argv[3], "hunt") == 0,
                 .leavers_per_second = argc > 4 ? number_in(argv[4]) : 0};
    all.members = calloc(all.count, sizeof *all.members);
    if (!all.members)
        return 1;
    uv_ip4_addr("127.0.0.1", number_in(argv[1]), &all.server);
    signal(SIGPIPE, SIG_IGN);
    setvbuf(stdout, NULL, _IOLBF, 0);
    run(&all);
}
