#include "core/region.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* A test makes this 0, so that any piece can be the one for which memory runs out. */
#ifndef REGION_BLOCK_BYTES
#define REGION_BLOCK_BYTES ((size_t)32 * 1024)
#endif

typedef struct region_block {
    struct region_block *older;
    size_t used;
    size_t capacity;
    alignas(max_align_t) unsigned char bytes[];
} region_block;

void *region_take(region *memory, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / 2 / size)
        return NULL;
    size_t wanted = (count * size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    region_block *block = memory->newest;
    if (!block || block->capacity - block->used < wanted) {
        size_t capacity = wanted > REGION_BLOCK_BYTES ? wanted : REGION_BLOCK_BYTES;
        block = calloc(1, sizeof *block + capacity);
        if (!block)
            return NULL;
        block->older = memory->newest;
        block->capacity = capacity;
        memory->newest = block;
    }
    void *taken = block->bytes + block->used;
    block->used += wanted;
    return taken;
}

char *region_copy_text(region *memory, const char *text, size_t length)
{
    char *copy = region_take(memory, length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

void region_free(region *memory)
{
    while (memory->newest) {
        region_block *older = memory->newest->older;
        free(memory->newest);
        memory->newest = older;
    }
}
