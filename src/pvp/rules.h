/* The `pvp` rule set: the real-time rules, with bots and scripts at the keys. */
#pragma once

#include "bots/brain.h"
#include "pvp/setup.h"

extern const ruleset pvp_rules;

size_t pvp_state_bytes(int seats);

/* Pointers to the parts of a match's state. Minds lie beside the world, outside its hash. */
typedef struct pvp_match {
    const pvp_setup *setup;
    world world;
    uint64_t *seed;
    mind *minds; /* one for each seat that the world has used */
} pvp_match;

pvp_match pvp_open(const fray_match *match);

/* The scenario's cast, with those who have been spawned. */
cast pvp_cast_now(const pvp_match *m);

/* Seats a fighter, with a brain unless the skill is NO_BOT. Returns NULL if no seat is free. */
fighter *pvp_seat(const pvp_match *m, const fighter *newcomer, const bot_mode *mode,
                  const bot_profile *bot);
