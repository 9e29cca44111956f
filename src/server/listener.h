/* The tick's thread: its clock and signals, and the mail between the network and the sessions. */
#pragma once

#include "server/server.h"

/* Serves `logic` on a port (0 picks a free one) until a signal or the console stops it. Calls
 * `on_ready` once clients can connect. Returns NULL after a clean stop, or why it could not listen.
 */
const char *listener_run(server *logic, const char *address, int port,
                         void (*on_ready)(const char *address, int port));
