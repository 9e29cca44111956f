/* The /bot commands. */
#pragma once

#include "server/command.h"

extern const server_command bot_commands[];
