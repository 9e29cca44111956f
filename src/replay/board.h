/* A tactics battle's frames: one for each thing that a watcher would be shown or told. */
#pragma once

#include "campaign/tactics/words/retelling.h"
#include "replay/game.h"

void board_opening(rerun *r, const cast *names, const battle *b);

/* `story` began before the step. `events` holds the JSON of each of the step's, and is taken over.
 */
void board_step(rerun *r, retelling *story, json_t *events);

void board_closing(rerun *r, const cast *names, const battle *b, replay_ending ending);
