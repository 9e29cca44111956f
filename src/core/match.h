/* The inside of a scenario and a match, for rule sets. match.c implements the public calls. */
#pragma once

#include "core/events.h"
#include "core/region.h"
#include "core/ruleset.h"

struct fray_scenario {
    const ruleset *rules;
    region memory;     /* owns all that the scenario points to, except the content's tree */
    const void *setup; /* the rule set's compiled tables */
    const char *const *team_names;
    int team_count;
    bool explains; /* hits report their steps */
    size_t state_bytes;
    size_t event_capacity; /* for the worst step, not counting the result */

    /* What it was made from, for a replay to hold. A hosted match has no document. */
    const fray_content *content;
    const struct node *document;
};

/* An empty scenario, or NULL. */
fray_scenario *scenario_new(fray_error *error);

enum { MAX_CONTROLLED = 64 }; /* no rule set's matches have more fighters */

/* One allocation: this header, then the state, then the events. */
struct fray_match {
    const fray_scenario *scenario;
    void *state; /* the rule set's; it holds no pointers */
    event_log log;
    fray_result result;

    /* The caller's, and no part of the state. */
    uint64_t controlled; /* a bit for each fighter whose entry is filled in */
    struct {
        fray_controller *decide; /* may be NULL */
        void *context;
    } controllers[MAX_CONTROLLED];
};

static inline bool match_has_fighter(const fray_match *match, int number)
{
    return fray_match_fighter(match, number, &(fray_fighter){0});
}

/* Ends the match when the current step does. `winner` is a team or FRAY_NOBODY. */
void match_finish(fray_match *match, int winner);
