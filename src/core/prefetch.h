/* Asks for memory that a loop will soon come to, where the processor could not guess it. */
#pragma once

#include <stddef.h>

enum { CACHE_LINE_BYTES = 64 };

static inline void prefetch_bytes(const void *start, size_t count)
{
    for (size_t at = 0; at < count; at += CACHE_LINE_BYTES)
        __builtin_prefetch((const char *)start + at);
    /* Or gcc finds that a function of these does nothing, and drops the calls to it. */
    __asm__ volatile("");
}
