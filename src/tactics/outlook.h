/* What a tactics match shows to a controller of the caller's. */
#pragma once

#include "core/outlook.h"

extern const match_outlook tactics_outlook;
