/* A replay is JSON, one object to a line: a header, the opening, each step, and the end.
 * docs/replays.md describes the fields. The limits bind those who write one and who read one. */
#pragma once

#include <stddef.h>

#define REPLAY_MARK "fray-replay"

enum {
    REPLAY_VERSION = 1,
    MAX_REPLAY_BYTES = 64 << 20, /* once any gzip is undone */
    MAX_REPLAY_LINE_BYTES = 8 << 20,
    MAX_REPLAY_LINE_VALUES = 300000,
    MAX_REPLAY_FILE_BYTES = 4 << 20, /* of each file that it encloses */
};

/* No fewer than the values in a line of JSON, each of which takes memory to read. */
static inline size_t replay_line_values(const char *line, size_t length)
{
    size_t count = 1;
    for (size_t i = 0; i < length; i++)
        count += line[i] == ',' || line[i] == '[' || line[i] == '{';
    return count;
}
