/* Gathers the several events that one swing causes, so that they can be told as one. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "fray/fray.h"

/* What a swing did to its own target. Whatever did not happen is NULL. */
typedef struct told_blow {
    const fray_event *swing;
    const fray_event *damage;
    const fray_event *block;
    const fray_event *dodge;
    const fray_event *guard_break;
    const fray_event *knockback; /* the last, since each replaces the velocity */
} told_blow;

/* The blow that starts with the swing at `index` of the latest step's events. */
told_blow blow_gather(const fray_match *match, size_t index);

bool blow_includes(const told_blow *gathered, const fray_event *event);
