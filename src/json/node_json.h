/* A YAML tree as JSON, which is also YAML, and back. */
#pragma once

#include "content/node.h"

#include <jansson.h>

/* Every scalar becomes a string, as the reader takes quoted numbers. An absent value, or NULL, is
 * null. Returns NULL if memory runs out. */
json_t *node_json(const node *value);

/* A tree in `memory`, within the limits of any document, or NULL. `name` stands for its file. */
const node *node_from_json(region *memory, const char *name, const json_t *value,
                           fray_error *error);
