/* The `tactics` rule set: a battle as a match, with its script, its commands and its controller. */
#pragma once

#include "core/ruleset.h"

extern const ruleset tactics_rules;
