/* Schematics written for a test, in a folder that goes when the test ends. */
#pragma once

#include "arena/catalogue.h"

typedef struct drawing {
    int version; /* 3 if left out */
    int data_version;
    cell size;
    const char *const *palette; /* NULL-terminated */
    int (*number_at)(cell at);  /* into the palette; all 0 if left out */
    const cell *origin;         /* may be NULL */
    int spare_bytes;            /* of block data, more or fewer than the size calls for */
} drawing;

extern fray_content *yard_content;
extern char yard_folder[];

/* A suite's .init and .fini. */
void yard_open(void);
void yard_close(void);

/* The path lasts until the next call. */
const char *yard_path(const char *file);

void yard_write(const char *file, const char *text);
void yard_pack(const char *file, const void *bytes, size_t length);
void yard_draw(const char *file, drawing what);

/* A stone floor, one block thick. */
void yard_draw_floor(const char *file, int width);
