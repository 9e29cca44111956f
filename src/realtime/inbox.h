/* The commands that wait for the next tick: a queue for each seat. */
#pragma once

#include "realtime/command.h"

#include <string.h>

/* For each fighter. Far more than a client sends, even after seconds of lag. */
enum { MAX_COMMANDS_PER_TICK = 256 };

typedef struct inbox {
    int total;
    int counts[MAX_FIGHTERS];
    command queues[];
} inbox;

static inline size_t inbox_bytes(int seats)
{
    return sizeof(inbox) + (size_t)seats * MAX_COMMANDS_PER_TICK * sizeof(command);
}

static inline command *inbox_queue(inbox *in, int seat)
{
    return &in->queues[(size_t)seat * MAX_COMMANDS_PER_TICK];
}

/* Returns false, and keeps nothing, once the seat has its fill for this tick. */
static inline bool inbox_add(inbox *in, int seat, const command *order)
{
    if (in->counts[seat] == MAX_COMMANDS_PER_TICK)
        return false;
    inbox_queue(in, seat)[in->counts[seat]++] = *order;
    in->total++;
    return true;
}

static inline void inbox_forget(inbox *in, int seat)
{
    in->total -= in->counts[seat];
    in->counts[seat] = 0;
}

static inline void inbox_copy(inbox *to, inbox *from, int seats)
{
    *to = *from;
    for (int seat = 0; seat < seats; seat++)
        memcpy(inbox_queue(to, seat), inbox_queue(from, seat),
               from->counts[seat] * sizeof(command));
}
