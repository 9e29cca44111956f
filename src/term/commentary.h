/* The words that replays keep as their log: those of `fray fight`, in colour. */
#pragma once

#include "replay/narrator.h"

/* For every rule set. Tactics' words lie below the terminal, and need no narrator. */
extern const replay_narrator commentary;
