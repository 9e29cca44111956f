/* What reports and records share in JSON. */
#pragma once

#include <jansson.h>

/* By key, without those that are NAN. NULL when memory runs out. */
json_t *figures_to_json(const double *figures);
