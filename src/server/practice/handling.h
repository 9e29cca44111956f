/* From what a client does with its items to the engine's commands: using, placing and digging. */
#pragma once

#include "server/practice/bout.h"

void handling_act(bout *b, const client_action *action);
void handling_use_on_block(bout *b, const client_use *use);
void handling_use_item(bout *b, const client_use *use);
