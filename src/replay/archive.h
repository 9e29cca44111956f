/* A server's folder of recorded rounds. One thread of its own does all the work: it plays each
 * round again from its tape (tape.h), writes the files, and keeps the folder within its caps.
 * Call these from one thread. Only opening, draining and closing wait for anything. */
#pragma once

#include "fray/fray.h"

#include <limits.h>

struct replay_narrator;

typedef struct archive_settings {
    const char *folder; /* made if it is missing */
    uint64_t max_bytes;
    int64_t max_age_seconds;
    const struct replay_narrator *narrator; /* NULL leaves the log out */
    int max_tapes; /* at once, since the thread holds a copy of each one's match */
} archive_settings;

typedef struct archive archive;

/* A round's files are called this, with an ending. Empty for no round. */
typedef struct round_name {
    char text[96];
} round_name;

/* NULL on an error. */
archive *archive_open(const archive_settings *settings, fray_error *error);

/* A scenario must outlast the writing of its tapes. This calls `release` once all that was asked
 * for is written: on the archive's thread, or at once if `a` is NULL. */
void archive_then(archive *a, void (*release)(void *), void *what);

/* Wait until all that was asked for is written. Both accept NULL. */
void archive_drain(archive *a);
void archive_close(archive *a);

/* Asks for the page of a round whose tape has ended. The answer is news with this `ticket`, which
 * is not 0. Returns false if the archive is too far behind to be asked. */
bool archive_ask_for_page(archive *a, const round_name *round, uint64_t ticket);

typedef struct archive_news {
    uint64_t ticket; /* 0 for a recording that failed, which the server's owner should hear of */
    bool written;
    char text[PATH_MAX]; /* the page's path, or what went wrong */
} archive_news;

/* Takes the oldest news, if there is any. Ask each tick. Accepts NULL. */
bool archive_take_news(archive *a, archive_news *out);
