/* The keys of `advanced` that a player may turn for their own bots. What kind of value each takes,
 * and its range, are the engine's. */
#pragma once

#include "pvp/setup.h"

#include <jansson.h>

/* The fine tuning follows these two. */
enum { KNOB_DUMMY, KNOB_PING, FIRST_FINE_KNOB, KNOB_COUNT = 36 };

typedef struct knob {
    const char *key;  /* "attack.reaction-ms" */
    const char *icon; /* an item of the game's */
    double step;      /* of one click; 0 for one that has choices */
} knob;

/* Those under one heading lie together. */
extern const knob knob_table[KNOB_COUNT];

typedef struct knob_path {
    char heading[32]; /* empty for one at the top */
    const char *name;
} knob_path;

knob_path knob_path_of(int which);

/* Zero it for none turned. */
typedef struct knob_settings {
    bool is_turned[KNOB_COUNT];
    double values[KNOB_COUNT];
} knob_settings;

/* NULL for a number. Otherwise a value is a place among these. */
const char *const *knob_choices(int which);

/* Its `min` and `max` are a number's range. */
const field *knob_field(int which);
bool knob_is_whole(int which);

/* The player's value, or else the owner's at that skill. */
double knob_value(const knob_settings *own, int which, const pvp_content *content, double skill);

/* The owner's own value counts as not turned, unless the difficulty would have changed it. */
void knob_turn(knob_settings *own, int which, const pvp_content *content, double value);

bool knobs_are_turned(const knob_settings *own);

/* In the shape of `advanced`. NULL when memory runs out. */
json_t *knobs_to_json(const knob_settings *own);

/* Passes over what is unknown or out of range. */
knob_settings knobs_from_json(const json_t *json);

/* For pvp_guest.advanced. NULL if none is turned, or memory runs out. */
const node *knobs_to_node(const knob_settings *own, region *memory);
