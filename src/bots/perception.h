/* What a bot knows of its opponent: how they looked one reaction ago, and a guess at where they are
 * by now. This is the only part of the brain that reads another fighter. */
#pragma once

#include "realtime/world.h"

/* A power of two, and longer than the slowest reaction with the highest ping. */
enum { MEMORY_TICKS = 32 };

enum { FLIGHT_TICKS = 11 }; /* of someone who has been hit */

/* Only what a player could see on the screen. */
typedef struct sighting {
    vec3 position;
    vec3 motion;     /* in blocks a tick */
    double ground_y; /* where they last stood */
    float yaw;
    sine_cosine facing;
    int ticks_since_swing;
    int ticks_since_hurt; /* the red flash gives it away */
    int last_entity_id;   /* later crystals had not appeared yet */
    float health_percent; /* as practice servers show it, under the name */
    item_id held;
    bool on_ground;
    bool sprinting; /* which kicks up dust */
    posture posture;
    bool shield_up;
    bool eating; /* or drinking */
    bool webbed;
} sighting;

typedef struct perception {
    fighter_id opponent;
    unsigned ticks_watched;
    sighting memory[MEMORY_TICKS];
} perception;

/* All that the rest of the brain decides from. */
typedef struct observation {
    const realtime_content *content;
    const terrain *terrain;
    const fighter *self;
    vec3 eye;
    const sighting *foe;
    const fighter *gear; /* the opponent, only to reckon with the armour and effects on show */
    int delay_ticks;     /* the age of that sighting */
    vec3 foe_position;   /* guessed forward to now */
    box foe_box;
    vec3 to_foe;         /* from feet to feet */
    double apart_blocks; /* the flat length of that */
    double gap_blocks;   /* from the eye to their box, as reach is measured */
} observation;

/* Looks at the world. Returns false if there is nobody to fight. */
bool perceive(perception *eyes, const world *w, const fighter *self, int delay_ticks,
              observation *out);

/* The team-mate that a swing in that direction would meet first, or NULL. */
const fighter *ally_in_the_way(const world *w, const observation *o, float yaw, float pitch);

/* What a critical hit with the opponent's weapon would cost the bot. */
double worst_hit_from_foe(const world *w, const observation *o);

/* What a plain, charged hit with the item in a slot would cost the opponent; -1 is the fist. */
double plain_hit_on_foe(const world *w, const observation *o, int slot);

/* Until the opponent's next hit would be a strong one. */
int foe_ticks_to_ready(const observation *o);

static inline int ticks_to_charge(const item_type *weapon, float rate, float charge)
{
    return (int)(charge * charge_period_of(weapon, rate) + 0.5F);
}

static inline float health_percent_of(const fighter *f)
{
    return 100 * f->health / f->max_health;
}

static inline bool is_swallowed(const item_type *type)
{
    return type->kind == ITEM_FOOD || type->kind == ITEM_POTION;
}

static inline bool is_eating(const realtime_content *content, const fighter *f)
{
    return is_swallowed(&content->items.items[f->use.item]);
}

/* Whether the bot is behind the opponent, where neither their weapon nor their shield is. */
static inline bool has_their_back(const observation *o)
{
    return flat_dot(flat_direction(o->foe->facing), o->to_foe) > 0;
}

static inline bool is_fleeing(const observation *o)
{
    return has_their_back(o) && o->foe->sprinting;
}

/* Moves the guess toward the bot, for an opponent whose habits tell more than their motion does. */
void expect_nearer(observation *o, double blocks);

/* The opponent's guessed position some ticks from now. */
vec3 foe_position_in(const observation *o, int ticks);
