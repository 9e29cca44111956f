/* Writes a tick's packets on another thread. The kernel takes longer over a thousand small writes
 * than the games take to fill them. That thread sees only descriptors and copies of the bytes. */
#pragma once

#include <uv.h>

#include "nbt/bytes.h"

typedef struct parcel {
    void *owner;
    int descriptor;
    int length;
    int written; /* as much as the kernel took, or -1 if the connection is broken */
} parcel;

/* Fill in the first two, which the loop calls once a batch is written, and zero the rest. */
typedef struct sender {
    void (*on_sent)(const parcel *sent);
    void (*on_idle)(uv_loop_t *loop); /* after all of those; it may start another batch */
    bool is_busy; /* and then nothing may be added, nor any of its descriptors closed */
    uv_work_t work;
    byte_buffer parcels, bytes;
    uint64_t began_ns, ended_ns;
    uint64_t latest_ns; /* how long the last finished batch took, from sender_start */
} sender;

/* Copies `bytes` for the next batch. False if they are too many to be worth it, or memory is short.
 */
bool sender_add(sender *self, void *owner, const uv_tcp_t *socket, const byte_buffer *bytes);

/* Has the batch written, if there is one. */
void sender_start(sender *self, uv_loop_t *loop);

void sender_free(sender *self);
