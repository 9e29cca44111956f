/* The boss as a visitor sees it: its bar, the ring where a slam will land, and its news. */
#pragma once

#include "server/realm/visitor.h"

/* After each step. */
void boss_tick(visitor *v, const realm_boss *boss);

void boss_show_news(visitor *v, const realm_boss *boss, const realm_news *news);

/* For a FRAY_EVENT_TECHNIQUE. */
void boss_show_move(visitor *v, const realm_boss *boss, const fray_event *event);
