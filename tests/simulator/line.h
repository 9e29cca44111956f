/* One direction of a poor connection. It keeps the order of bytes, and nothing of their timing or
 * of where they were cut. */
#pragma once

#include "core/random.h"
#include "nbt/bytes.h"

enum { MAX_DELAY_TICKS = 63 };

typedef struct poor_line {
    random_stream delays, cuts; /* apart, so that no timing depends on a packet's size */
    int usual_delay_ticks;
    int64_t last_due;
    byte_buffer bytes;
    size_t due_bytes[MAX_DELAY_TICKS + 1]; /* by tick, round and round */
} poor_line;

poor_line line_open(random_stream *dice);
void line_close(poor_line *line);

/* Once in each tick: puts `sent` on the line, and gives `receive` what is due, in pieces. */
typedef void line_receiver(void *context, const uint8_t *bytes, size_t length);
void line_carry(poor_line *line, int64_t tick, const byte_buffer *sent, line_receiver *receive,
                void *context);
