/* Words for the real-time events that are not blows. In a phrase, '@' stands for the event's
 * source, '#' for its target, '%' for the name and '*' for the number. */
#pragma once

#include "fray/fray.h"

typedef struct happening {
    const char *phrase; /* NULL when it is not worth a line */
    const char *name;
    double number;
} happening;

happening happening_of(const fray_event *event);

/* For a damage event that is no part of a swing. It has no name and no number. */
const char *harm_phrase(const fray_event *damage);
