/* What the units of a battle are called. */
#pragma once

#include "content/scenario.h"
#include "tactics/unit.h"

typedef struct unit_label {
    char text[MAX_NAME_BYTES + sizeof "#65535"];
} unit_label;

/* Its name in the cast, which is in the order of the units. One that was summoned is called by its
 * kind and a number: "vex#1". */
unit_label unit_name(const cast *names, const battle *b, const unit *u);
