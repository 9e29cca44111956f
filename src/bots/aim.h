/* The hand on the mouse: it turns at a limited rate, eases onto its mark, and drifts. */
#pragma once

#include "bots/mind.h"

/* Pitches that push the mouse against its stop, where no drift moves it. */
enum { STRAIGHT_UP = -120, STRAIGHT_DOWN = 120 };

/* Once a tick, before the head turns. */
void drift(mind *m);

/* Sets the thought's yaw and pitch: toward the opponent, or along the way to them. */
void aim(const mind *m, thought *t);

/* These three take over the head instead, and stop the feet until they are given a heading. */
void look_along(const mind *m, thought *t, double yaw, double pitch);
void look_at(const mind *m, thought *t, vec3 point);
void hold_the_look(thought *t);

/* The bot's body, as it will be turned when this tick's click is made. */
body body_as_aimed(const thought *t);

/* How far away, and at what point, the bot believes that its crosshair meets the opponent, knowing
 * nothing of its own drift. INFINITY if it is off them. */
double believed_reach(const mind *m, const thought *t, vec3 *point);
