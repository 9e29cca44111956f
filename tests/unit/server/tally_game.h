/* A server whose one game only counts what reaches it. */
#pragma once

#include "nbt/hex.h"
#include "server/virtual_client.h"

enum { SECOND = 1000 / TICK_MS };

typedef struct tally {
    int players;
    int packets;
} tally;

typedef struct fixture {
    test_server host;
    tally seen;
} fixture;

static inline void *count_entry(void *seen, session *client)
{
    (void)client;
    ((tally *)seen)->players++;
    return seen;
}

static inline void count_departure(void *seen)
{
    ((tally *)seen)->players--;
}

static inline void count_packet(void *seen, const client_packet *packet)
{
    (void)packet;
    ((tally *)seen)->packets++;
}

static inline test_server *start_with(fixture *f, server_settings settings)
{
    f->seen = (tally){0};
    host_open(&f->host, &settings);
    server_add_game(f->host.logic, (server_game){.name = "tally",
                                                 .shared = &f->seen,
                                                 .enter = count_entry,
                                                 .leave = count_departure,
                                                 .receive = count_packet});
    return &f->host;
}

static inline test_server *start(fixture *f)
{
    return start_with(f, test_settings());
}

static inline void finish(fixture *f, virtual_client *last)
{
    client_free(last);
    host_close(&f->host);
    cr_expect_eq(f->seen.players, 0);
}

static inline bool was_dropped_for(virtual_client *client, const char *reason)
{
    return !session_is_open(client->link) && client_heard_text(client, reason);
}
