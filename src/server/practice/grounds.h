/* The lobby and the arenas, as one reading of the owner's files made them. Each is built when it is
 * first wanted, and then shared by every match that is held in it. */
#pragma once

#include "replay/archive.h"
#include "server/practice/settings.h"
#include "wire/chunk.h"

typedef struct ground {
    arena_listing listing;
    fray_scenario *scenario; /* NULL until it is built */
    wire_terrain stage;      /* every block that it places, and the ground under them */
    packet_stream chunks;    /* framed and compressed once, when it is first shown */
} ground;

typedef struct grounds {
    int users;
    region memory; /* for the nodes of the plan, and whatever else should last as long */
    const fray_content *content;
    const node *advanced, *switches;
    arena_catalogue catalogue;
    ground lobby;
    ground *arenas;
    size_t count;
    ground *usual; /* the owner's choice for each mode that it allows, or NULL */
} grounds;

typedef struct grounds_plan {
    const char *folder; /* of the owner's arenas */
    const node *usual;  /* a name or a path; this and the next two may be absent */
    const node *advanced, *switches;
} grounds_plan;

/* With one user, and nothing in it but its `memory`. NULL when out of memory. */
grounds *grounds_create(const fray_content *content);

/* Files that were left out are in `catalogue.warnings`. */
bool grounds_load(grounds *g, grounds_plan plan, fray_error *error);

/* Whatever stands on one of them holds the set, so that it outlasts a reload. `recordings` may be
 * NULL, and so may the `g` that is released. */
grounds *grounds_hold(grounds *g);
void grounds_release(grounds *g, archive *recordings);

const pvp_content *grounds_content(const grounds *g);

/* NULL if there is none of that name. */
ground *grounds_find(const grounds *g, const char *name);

/* The one that the settings name, if it allows their mode, or else the mode's usual one. NULL if no
 * arena allows the mode. */
ground *grounds_choose(const grounds *g, const round_settings *settings);

bool ground_allows(const grounds *g, const ground *arena_ground, int mode);

/* Builds it, unless that is done. */
bool ground_build(grounds *g, ground *wanted, fray_error *error);

/* The rest are for one that is built. */
const packet_stream *ground_chunks(ground *shown, int compression_threshold);
box ground_bounds(const ground *shown);
