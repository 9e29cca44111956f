/* What the lobby's scenes and the arenas' have in common. Every viewer's owner is a member. */
#pragma once

#include "server/practice/member.h"

/* For when nobody may fight: makes a blow a swing at the air. False for a command that must be
 * dropped, as it could change a block or hurt someone. */
bool tame_command(command *order);

/* Of a fighter whom one of the scene's viewers works. */
likeness likeness_of_player(const scene *s, const fighter *f);
