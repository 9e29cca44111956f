/* What is drawn over the world: the sidebar, the action bar, the hearts and a boss's bar. */
#pragma once

#include "server/tactics/tabletop.h"

/* Brings them in line with the shown battle, and with what a click would do. */
void panel_follow(tabletop *t);

/* Shows a message on the action bar, and keeps previews off it for a moment. */
void panel_notice(tabletop *t, const char *key, const blank *blanks);

/* Says why something cannot be done, in the chat too if a menu covers the action bar. */
void panel_refuse(tabletop *t, const char *reason);

void panel_title(tabletop *t, const char *key, const blank *blanks, const char *subtitle_key);

/* Keeps the action bar from fading. */
void panel_tick(tabletop *t);
