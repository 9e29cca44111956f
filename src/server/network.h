/* The server's sockets, on a thread of their own: the kernel takes longer over a crowd's small
 * reads and writes than the games take to answer them. It deals only in letters, and knows nothing
 * of sessions. Make these calls from one thread. */
#pragma once

#include "server/mail.h"

typedef struct network network;

/* Listens on `*port`, which is filled in if it is 0. Returns 0 or a libuv error. */
int network_open(network **opened, const char *address, int *port);

/* A descriptor to poll, which is readable when there is mail to collect. It is no uv_async_t since,
 * before libuv 1.45, a thread that one wakes spins and yields until the sender has run again. */
int network_bell(const network *self);

/* Takes all the letters out of `mail`. Neither call waits for the other thread. */
void network_post(network *self, byte_buffer *mail);
void network_collect(network *self, byte_buffer *mail);

/* Closes every line that is left. */
void network_close(network *self);
