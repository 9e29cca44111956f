/* The commands that wait for the next tick: a queue for each seat. */
#pragma once

#include "realtime/command.h"

#include <stdalign.h>
#include <string.h>

enum {
    MAX_COMMANDS_PER_TICK = 256, /* each: far more than a client sends, even after seconds of lag */
    MAX_COMMANDS_IN_ALL = 1 << 17 /* the fill of 400 clients, and a few for every other seat */
};

/* The commands follow the counts: everyone's first, then everyone's second, and so on. So the few
 * that a tick uses lie together, and the pages of the rest are never touched. */
typedef struct inbox {
    int total;
    int seats;
    size_t head_bytes;
    uint16_t counts[];
} inbox;

static inline size_t inbox_head_bytes(int seats)
{
    size_t bytes = sizeof(inbox) + (size_t)seats * sizeof(uint16_t);
    return (bytes + alignof(command) - 1) / alignof(command) * alignof(command);
}

static inline size_t inbox_bytes(int seats)
{
    return inbox_head_bytes(seats) + (size_t)seats * MAX_COMMANDS_PER_TICK * sizeof(command);
}

static inline size_t inbox_capacity(int seats)
{
    return (size_t)lesser(seats * MAX_COMMANDS_PER_TICK, MAX_COMMANDS_IN_ALL);
}

static inline void inbox_reset(inbox *in, int seats)
{
    memset(in, 0, inbox_head_bytes(seats));
    in->seats = seats;
    in->head_bytes = inbox_head_bytes(seats);
}

static inline command *inbox_at(inbox *in, int seat, int index)
{
    return (command *)((char *)in + in->head_bytes) + (index * in->seats + seat);
}

/* The place for the seat's next command, which the caller must fill; or NULL, once the seat or the
 * inbox has its fill for this tick. */
static inline command *inbox_claim(inbox *in, int seat)
{
    if (in->counts[seat] == MAX_COMMANDS_PER_TICK || in->total == MAX_COMMANDS_IN_ALL)
        return NULL;
    in->total++;
    return inbox_at(in, seat, in->counts[seat]++);
}

/* Returns false, and keeps nothing, if there is no place for it. */
static inline bool inbox_add(inbox *in, int seat, const command *order)
{
    command *claimed = inbox_claim(in, seat);
    if (claimed)
        *claimed = *order;
    return claimed != NULL;
}

static inline void inbox_forget(inbox *in, int seat)
{
    in->total -= in->counts[seat];
    in->counts[seat] = 0;
}

static inline void inbox_copy(inbox *to, inbox *from)
{
    inbox_reset(to, from->seats);
    for (int seat = 0; seat < from->seats; seat++)
        for (int i = 0; i < from->counts[seat]; i++)
            inbox_add(to, seat, inbox_at(from, seat, i));
}
