/* The `mmo` rule set: the MMO layer in a match, with controllers and scripts at the keys. */
#pragma once

#include "mmo/setup.h"

extern const ruleset mmo_rules;

size_t mmo_state_bytes(int seats);

/* The view of a match under these rules. */
world mmo_world_of(const fray_match *match);
