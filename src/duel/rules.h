/* The `duel` rule set. */
#pragma once

#include "core/ruleset.h"

extern const ruleset duel_rules;
