/* Where players rest. They see each other there, in rooms of a few dozen, and nothing can hurt. */
#pragma once

#include "server/practice/member.h"

enum { LOBBY_ROOM_SEATS = 32 };

/* For one who is nowhere. */
void lobby_enter(member *m);
void lobby_leave(member *m);

void lobby_tick(practice *hall);
