/* What the tests of the public API share. They call nothing but fray/fray.h on a match. */
#pragma once

#include "support/bout.h"

#include <stdio.h>
#include <string.h>

/* A match of one of examples/, before its first step. */
static inline bout *example_named(const char *name)
{
    static char text[4096];
    FILE *file = fopen(formatted("%s/examples/%s.yml", SOURCE_ROOT, name), "r");
    if (!file)
        abort();
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return match_of("%s", text);
}

/* In each, fighter 0 is a bot that can be controlled. NULL past the last. */
static inline bout *example_of_rule_set(size_t index)
{
    static const char *const names[] = {"pvp_sword", "mmo_hunt", "tactics_ford", "duel_knights"};
    return index < sizeof names / sizeof *names ? example_named(names[index]) : NULL;
}

/* Runs the statement after it with `b` set to each of those. */
#define UNDER_EACH_RULE_SET(b)                                                                     \
    for (size_t rule_set = 0; ((b) = example_of_rule_set(rule_set)); rule_set++)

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

static inline void take_control(fray_match *match, int number, fray_controller *with, void *context)
{
    fray_error error;
    if (!fray_match_control(match, number, with, context, &error))
        cr_assert_fail("%s", error.message);
}

/* A zeroed item if it has none. */
static inline fray_item item_called(const fray_match *match, int number, const char *name)
{
    fray_item item;
    for (size_t i = 0; fray_match_item(match, number, i, &item, sizeof item); i++)
        if (strcmp(item.name, name) == 0)
            return item;
    return (fray_item){0};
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
