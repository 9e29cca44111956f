/* Looking after a running server: how long its ticks take, and backups. */
#pragma once

#include "server/server.h"

enum { TIMED_TICKS = 60 * FRAY_TICKS_PER_SECOND };

/* Zero it to start. */
typedef struct upkeep {
    uint32_t tick_microseconds[TIMED_TICKS], sending_microseconds[TIMED_TICKS]; /* rings */
    uint64_t ticks;
    struct backup *backup; /* the one under way */
} upkeep;

/* Reports a backup that has finished. With `waits`, any does. */
void upkeep_collect_backup(server *host, bool waits);
