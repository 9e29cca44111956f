/* A real-time fighter's command as named fields, exact to the bit, and back. */
#pragma once

#include "realtime/command.h"

#include <jansson.h>

/* {do, seat, ...}, without the fields that are zero. NULL if memory runs out. */
json_t *command_json(int seat, const command *order);

/* False if `verb` is no command's, or a field is out of its range. */
bool command_from_json(const char *verb, const json_t *json, command *out);
