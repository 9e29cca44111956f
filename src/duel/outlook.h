/* What a duel shows to a controller of the caller's. */
#pragma once

#include "core/outlook.h"

extern const match_outlook duel_outlook;
