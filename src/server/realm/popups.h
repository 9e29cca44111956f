/* Numbers and words that float up from a fighter, for one client. */
#pragma once

#include "server/realm/visitor.h"

/* Nothing shows for a fighter that is the visitor's own, or is out of sight or far off. */
void popup_show(visitor *v, int seat, const char *key, const blank *blanks);

/* Each tick, before that tick's are shown. */
void popups_tick(visitor *v);
