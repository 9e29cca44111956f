/* A stream for the log, which cannot hang the server when nothing reads it. */
#pragma once

#include <stdio.h>

/* Passes on to `out` each line that is flushed. Once `out` has had no room for `patience_ms`, lines
 * are dropped until it has, and then counted in a line of their own. Closing it leaves `out` open.
 * NULL when out of memory. */
FILE *log_stream_open(FILE *out, int patience_ms);
