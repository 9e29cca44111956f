/* What the tests of the public API share. They call nothing but fray/fray.h on a match. */
#pragma once

#include "support/bout.h"

#include <string.h>

/* One of examples/, by its name. Unlike a bout it is never stepped for the test. */
static inline fray_scenario *example_named(const char *name)
{
    fray_error error;
    fray_scenario *scenario = fray_scenario_load(
        builtin_content(), formatted("%s/examples/%s.yml", SOURCE_ROOT, name), &error);
    if (!scenario)
        cr_assert_fail("%s", error.message);
    return scenario;
}

static inline fray_observation observed(const fray_match *match, int number)
{
    fray_observation seen = {0};
    if (!fray_match_observe(match, number, &seen, sizeof seen))
        cr_assert_fail("there is no fighter %d", number);
    return seen;
}

static inline fray_fighter described(const fray_match *match, int number)
{
    fray_fighter seen = {0};
    if (!fray_match_fighter(match, number, &seen))
        cr_assert_fail("there is no fighter %d", number);
    return seen;
}

static inline void tell(fray_match *match, int number, const char *words)
{
    fray_error error;
    if (!fray_match_command(match, number, words, &error))
        cr_assert_fail("'%s': %s", words, error.message);
}

static inline void run_for(fray_match *match, int steps)
{
    while (steps-- > 0 && fray_match_step(match))
        continue;
}

static inline uint64_t final_hash(fray_match *match)
{
    run_for(match, INT32_MAX);
    return fray_match_hash(match);
}

/* The first of the latest step's events that has this type and source, or NULL. */
static inline const fray_event *event_by(const fray_match *match, fray_event_type type, int source)
{
    const fray_event *event;
    for (size_t i = 0; (event = fray_match_event(match, i)); i++)
        if (event->type == type && event->source == source)
            break;
    return event;
}

enum { MOST_LISTED = 1024 };

static inline bool is_listed(const fray_match *match, int number, const char *words)
{
    static fray_command listed[MOST_LISTED];
    size_t count = fray_match_list_commands(match, number, listed, MOST_LISTED);
    for (size_t i = 0; i < count && i < MOST_LISTED; i++)
        if (strcmp(listed[i].text, words) == 0)
            return true;
    return false;
}
