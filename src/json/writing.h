/* Writes JSON, one value to a line, with each number as short as it can be and still be exact. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* Returns false if `value` is NULL, which is how Jansson reports that memory ran out while it was
 * being built. The stream's own errors are for its owner to check. */
bool write_json_line(FILE *out, json_t *value);

/* For a value that the rules hold as a 32-bit float: its seven significant digits, so that it reads
 * 1.89 and not 1.8899998664855957. */
double float_digits(double widened);
