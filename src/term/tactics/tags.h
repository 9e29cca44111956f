/* What stands for a unit on the board. */
#pragma once

#include "tactics/unit.h"

/* Two characters: "Zo" for the only zombie, "Z2" for the second of several, and lower case for an
 * ally. The hero is "@" and its weapon. */
typedef struct unit_tag {
    char text[3];
} unit_tag;

unit_tag tag_of_unit(const battle *b, const unit *u);
