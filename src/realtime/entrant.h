/* A fighter as a scenario describes it, and how it stands when the match starts. */
#pragma once

#include "realtime/kit.h"
#include "realtime/world.h"

/* Numbers that were left out are NAN, and so is the x of a missing position. */
typedef struct entrant {
    fighter_head head;
    kit kit;
    vec3 at;
    double yaw;
    float health;
    float max_health;
    float absorption;
    int food;
    float saturation;
    place written_at;
} entrant;

/* Nothing but the defaults. */
extern const entrant plain_entrant;

/* An element that reads an entrant. The reader's context is as for kit_schema. */
extern const field entrant_element;

/* The same in two parts, for a record that includes an entrant: its keys, then their checks. */
extern const schema entrant_schema;
bool entrant_finish(reader *r, const node *value, entrant *who);

/* Charged and at rest at `position`. `standard` is the kit for one who lists no gear, or NULL. */
fighter entrant_to_fighter(const world_setup *setup, const entrant *who, const kit *standard,
                           vec3 position);

/* Leaves its yaw alone if it has none. */
void face_nearest_opponent(fighter *f, const fighter *fighters, int count);

/* Fills `fighters` with all the entrants, placed, and facing their nearest opponents. */
bool line_up(const world_setup *setup, const arena *stage, const entrant *entrants,
             const cast *names, const kit *standard, fighter *fighters, fray_error *error);
