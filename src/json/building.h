/* Builds JSON with one check at the end. Each call takes over both its values, either of which may
 * be NULL for want of memory, and returns the whole; or frees both and returns NULL. */
#pragma once

#include <jansson.h>

json_t *array_with(json_t *array, json_t *element);
json_t *object_with(json_t *object, const char *key, json_t *value);
