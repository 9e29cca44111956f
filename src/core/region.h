/* Memory for things that are built piece by piece and then freed all at once. */
#pragma once

#include <stddef.h>

/* Zero it to start. */
typedef struct region {
    struct region_block *newest;
} region;

/* Zeroed room for `count` things of `size` bytes, or NULL when memory runs out. */
void *region_take(region *memory, size_t count, size_t size);

/* A terminated copy of `length` bytes, or NULL when memory runs out. */
char *region_copy_text(region *memory, const char *text, size_t length);

void region_free(region *memory);
