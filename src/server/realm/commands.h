/* /combat, /ability and /realm. */
#pragma once

#include "server/command.h"

extern const server_command realm_commands[];
