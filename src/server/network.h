/* The server's sockets, on a thread of their own: the kernel takes longer over a crowd's small
 * reads and writes than the games take to answer them. It deals only in letters, and knows nothing
 * of sessions. Make these calls from one thread. */
#pragma once

#include <uv.h>

#include "server/mail.h"

typedef struct network network;

/* Listens on `*port`, which is filled in if it is 0, and rings `bell` when there is mail to
 * collect. Returns 0 or a libuv error. */
int network_open(network **opened, const char *address, int *port, uv_async_t *bell);

/* Takes all the letters out of `mail`. Neither call waits for the other thread. */
void network_post(network *self, byte_buffer *mail);
void network_collect(network *self, byte_buffer *mail);

/* Closes every line that is left. */
void network_close(network *self);
