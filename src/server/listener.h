/* The server's sockets, clock and signals: the only part of it that knows about libuv. */
#pragma once

#include "server/server.h"

#define LISTEN_ADDRESS "127.0.0.1"

/* Serves `logic` on a loopback port (0 picks a free one) until SIGINT or SIGTERM. Calls `on_ready`
 * once clients can connect. Returns NULL after a clean stop, or why it could not listen. */
const char *listener_run(server *logic, int port, void (*on_ready)(int port));
