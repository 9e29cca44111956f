/* The side of an archive that tapes see: its thread's queue, and its folder. */
#pragma once

#include "replay/archive.h"
#include "replay/shelf.h"

/* The first member of a struct of the poster's own. */
typedef struct archive_job {
    void (*run)(struct archive_job *self, archive *a); /* on the archive's thread; frees the job */
    size_t weight;                                     /* roughly, in ticks and commands */
    struct archive_job *next;
} archive_job;

/* Whether so much is waiting that no more should be posted, unless it ends something. */
bool archive_is_behind(archive *a);
void archive_post(archive *a, archive_job *job);

/* Makes room for a tape, and gives it a number of its own. False if there is none just now. */
bool archive_admit_tape(archive *a, unsigned *serial);
void archive_dismiss_tape(archive *a);

/* The rest are for jobs. */
shelf *archive_shelf(archive *a);
const struct replay_narrator *archive_narrator(const archive *a);
void archive_report_fault(archive *a, const fray_error *fault);
