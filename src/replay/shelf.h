/* The folder that holds a server's rounds and their pages, kept within a size and an age. Files
 * that are not named as its own are neither counted nor touched. */
#pragma once

#include "replay/archive.h"

#include <time.h>

#define ROUND_PREFIX "round-"
#define ROUND_ENDING ".replay.gz"
#define PAGE_ENDING ".html"

typedef struct shelf {
    char folder[PATH_MAX - 300]; /* leaves room for any file's name */
    uint64_t max_bytes;
    int64_t max_age_seconds;
    uint64_t bytes; /* as of the last tidying, with what has been noted since */
} shelf;

typedef struct shelf_path {
    char text[PATH_MAX];
} shelf_path;

bool shelf_open(shelf *s, const archive_settings *settings, fray_error *error);

shelf_path shelf_path_of(const shelf *s, const char *name, const char *ending);

/* Counts what a file has grown by since it had `known_bytes`, which it updates. Tidies if the
 * folder is now too full, sparing that file. */
void shelf_note_growth(shelf *s, const shelf_path *file, uint64_t *known_bytes);

/* Removes what is too old, and then the oldest while there is too much. `spared` may be NULL. */
void shelf_tidy(shelf *s, time_t now, const shelf_path *spared);
