/* /tactics: all that clicks and menus do, typed. */
#pragma once

#include "server/command.h"

extern const server_command tactics_commands[];
