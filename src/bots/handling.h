/* Using things other than a weapon. Each of these is called tick after tick: it reaches for the
 * item and turns the head, as fast as the bot's skill lets it, and clicks once the crosshair is
 * right. Each takes over the hands, and those that turn the head also stop the feet. */
#pragma once

#include "bots/mind.h"
#include "realtime/picking.h"

typedef enum attempt {
    ATTEMPT_UNDER_WAY,
    ATTEMPT_DONE,     /* the click goes out in this tick */
    ATTEMPT_HOPELESS, /* from where the bot stands. It has taken over nothing */
} attempt;

static inline bool carries(const mind *m, role use)
{
    return m->pack.slots[use] != NO_SLOT;
}

/* Whether the slot's item is in the main hand by this tick's click. One in the pack is fetched. */
bool take_in_hand(mind *m, thought *t, int slot);

/* Stands still with the inventory open, and exchanges two slots. Returns true when it does. */
bool rummage(mind *m, thought *t, int from, int to);

/* Whether the hand is free for a click: no item is up, and the last click is long enough ago. */
bool can_click(const mind *m, const thought *t);
void click(mind *m, thought *t, command_type button);

/* Throws along the present look, if the item is in hand and ready. */
bool throw_from(mind *m, thought *t, int slot);

/* A point to click so that something goes in `at`. Only a bucket is used `past_bodies`. */
bool find_placing_point(const thought *t, cell at, bool past_bodies, vec3 *point);

/* A point on any face of a block. */
bool find_clicking_point(const thought *t, cell block, vec3 *point);

/* The block under the crosshair as it is in this tick. */
block_hit block_aimed_at(const thought *t, pick_mode mode, bool past_bodies);

/* Puts a block, or pours a bucket, in a cell. */
attempt place_in(mind *m, thought *t, int slot, cell at);

/* Uses an item on a block: a crystal on its base, or anything on an anchor. */
attempt use_on(mind *m, thought *t, int slot, cell block);

/* Swings at a crystal if `now`, and otherwise only keeps the crosshair on it. */
attempt strike_at(mind *m, thought *t, const entity *crystal, bool now);

/* With the best tool that it has. It is never done: the block goes. */
attempt dig_out(mind *m, thought *t, cell block);

/* The same, looking at a point that puts the crosshair on the block. */
attempt dig_toward(mind *m, thought *t, cell block, vec3 point);

/* Raises a shield from the off hand or the hotbar. Returns false if it has none to raise. */
bool raise_shield(mind *m, thought *t);

/* Whether pressing the use key now would set off an anchor, whatever it was pressed for. */
bool would_work_an_anchor(const thought *t);
