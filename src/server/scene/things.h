/* Keeps the client's projectiles and crystals true to the world's. */
#pragma once

#include "server/scene/viewer.h"

/* After each step. One that comes and goes within a tick is never shown. */
void things_mirror(viewer *v);

void things_clear(viewer *v);

/* Before the world is reset, so that a late attack cannot land on a new crystal. */
void things_renumber(scene *s);

/* The crystal that the client knows by this number, or NULL. */
const entity *things_find_crystal(const viewer *v, int32_t number);
