/* From what a client does with its items to the engine's commands: using, placing and digging. */
#pragma once

#include "server/scene/viewer.h"

void handling_act(viewer *v, const client_action *action);
void handling_use_on_block(viewer *v, const client_use *use);
void handling_use_item(viewer *v, const client_use *use);
