/* A PvP match for a server: it starts empty and never ends, and fighters join and leave between
 * ticks. Create, reset, step and free it, and read its events, through fray/fray.h.
 *
 * pvp_setup_of(scenario) has the rest, read-only: `content.realtime` (items), `content.bots` (modes
 * and the difficulties' skills) and `world.terrain` (the blocks before any match changed them). */
#pragma once

#include "pvp/setup.h"

typedef struct pvp_venue {
    const node *arena;    /* a name or a path, as in a scenario; NULL for flat ground */
    const node *advanced; /* laid over the content's; may be NULL */
    int seats;
    const node *switches; /* laid over the content's; may be NULL */
} pvp_venue;

/* Release it with fray_scenario_free. The venue's nodes must outlive it. */
fray_scenario *pvp_host_scenario(const fray_content *content, const pvp_venue *venue,
                                 fray_error *error);

typedef struct pvp_guest {
    const char *name;
    int team;
    int spawn;            /* which of the arena's spawns, from 0; 0 faces 1, and the rest face 0 */
    const bot_mode *mode; /* gives the kit, and a bot's way of fighting */
    double skill;         /* from 0 to 1, or NO_BOT for a client, whose reports move the body */
    const kit *gear;      /* gives armour and hands in the mode's stead; may be NULL */
    const node *advanced; /* laid over the venue's for this guest alone; may be NULL */
} pvp_guest;

/* The venue's tuning with a guest's `advanced` over it, which must be one that this accepts. */
bool pvp_tuning_of(const pvp_content *content, const node *advanced, bot_tuning *out,
                   fray_error *error);

/* All that a guest joins with. */
kit pvp_kit_of(const pvp_content *content, const pvp_guest *guest);

/* The first to join a match brings its mode's house rules.
 * Returns the seat, which is the fighter's number in events, or FRAY_NOBODY if none is free. */
int pvp_join(fray_match *match, const pvp_guest *guest);
void pvp_leave(fray_match *match, int seat);

/* Changes a bot's skill in the middle of a fight. */
void pvp_set_skill(fray_match *match, int seat, double skill);

/* Makes the bots that are seated stand idle, as through a countdown, or lets them go again. */
void pvp_hold_bots(fray_match *match, bool held);

/* These two make no events, so a host should read the fighters again. The first hands over
 * whichever of gear and supplies the kit lists, and restocking then goes back to those. A bot that
 * is given supplies chooses its own weapon from then on. */
void pvp_give_kit(fray_match *match, int seat, const kit *given);
void pvp_set_house_rules(fray_match *match, const house_rules *rules);

/* Gives a seated fighter the supplies, effects and way of fighting of the guest's mode, in place of
 * those of `old`. The guest's gear is kept, as worn as it is. A bot's blocks on loan are taken
 * back. It makes no events. */
void pvp_change_mode(fray_match *match, int seat, const bot_mode *old, const pvp_guest *guest);

/* Queues a command for the next step. Returns false, and keeps nothing, if the fighter already has
 * MAX_COMMANDS_PER_TICK waiting. */
bool pvp_submit(fray_match *match, int seat, const command *order);

/* NULL for an empty seat. */
const fighter *pvp_fighter(const fray_match *match, int seat);

/* Has the processor fetch what the next step will read, for a host of many matches. */
void pvp_prefetch(const fray_match *match);

/* For reading. It lasts as long as the match. */
world pvp_world(const fray_match *match);

/* The match's entities, and in `view` its blocks as they are now. */
const surroundings *pvp_surroundings(const fray_match *match);
