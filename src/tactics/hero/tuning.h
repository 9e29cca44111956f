/* How well the hero's controller plays: one entry for each difficulty. */
#pragma once

#include "content/schema.h"

typedef struct hero_tuning {
    const char *name;
} hero_tuning;

extern const field hero_tuning_element;
