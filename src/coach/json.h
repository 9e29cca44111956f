/* What reports and records share in JSON. */
#pragma once

#include <jansson.h>

/* By key, without those that are NAN. NULL when memory runs out. */
json_t *figures_to_json(const double *figures);

/* Adds `element`, which may be NULL, and returns the array. On failure frees it and returns NULL.
 */
json_t *array_with(json_t *array, json_t *element);
