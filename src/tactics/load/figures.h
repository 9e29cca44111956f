/* The keys of `rules`: the figures of the general rules. */
#pragma once

#include "content/schema.h"

extern const schema rule_figures_schema;
