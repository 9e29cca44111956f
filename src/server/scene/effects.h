/* From the engine's events to what the player sees, hears and feels of them. */
#pragma once

#include "server/scene/viewer.h"

/* For the latest step. It must come before the mirror, which takes broken items away. */
void effects_show(viewer *v);
