/* What an action would do, in English, before it is committed. */
#pragma once

#include "campaign/tactics/words/phrase.h"
#include "tactics/preview.h"
#include "tactics/roster.h"

/* `outlook` is the preview of `wanted`. It tells nothing of enemies that the hero cannot see. */
void words_forecast(page *out, const cast *names, const battle *b, action wanted,
                    const preview *outlook);
