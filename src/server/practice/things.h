/* Keeps the client's projectiles and crystals true to the match's. */
#pragma once

#include "server/practice/bout.h"

/* After each step. One that comes and goes within a tick is never shown. */
void things_mirror(bout *b);

/* Before the match is reset. */
void things_clear(bout *b);

/* The crystal that the client knows by this number, or NULL. */
const entity *things_find_crystal(const bout *b, int32_t number);
