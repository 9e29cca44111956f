/* Single values of a document: making them, and writing them back as JSON or on one line. */
#pragma once

#include "content/node.h"

#include <jansson.h>

/* These return NULL if memory runs out. The text must outlive the node. */
const node *scalar_of_text(region *memory, const char *text, place at);
const node *scalar_of_number(region *memory, double number, place at);

bool scalar_to_number(const node *value, double *out); /* accepts any node, and NULL */

/* A scalar that reads as a number becomes one. NULL becomes null. */
json_t *node_to_json(const node *value);

/* As it would be typed after `KEY=`. */
const char *node_to_line(region *memory, const node *value);

/* {key, before, after} for each value of `after` that is not the same in `before`. */
json_t *node_differences(const node *before, const node *after);
