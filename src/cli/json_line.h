/* Prints JSON, one value to a line, with each number as short as it can be and still be exact. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* Prints `value` on standard output and releases it. Returns false if it is NULL, which is how
 * Jansson reports that memory ran out while it was being built. */
bool print_json_line(json_t *value);

/* For a value that the rules hold as a 32-bit float: the number that reads as 1.89, in place of the
 * 1.8899999856948853 that widening gives. */
double as_written(double widened);
