/* What a rule set shows of a match to a controller of the caller's. None of it changes the match.
 * outlook.c has the public calls, which check that a fighter exists before they come here. */
#pragma once

#include "core/error.h"

typedef struct command_list {
    fray_command *out;
    size_t capacity;
    size_t count; /* which goes on past the capacity */
} command_list;

void command_list_add(command_list *list, const char *format, ...) PRINTF_LIKE(2, 3);

/* Each `out` comes zeroed. */
typedef struct match_outlook {
    bool (*has_turn)(const fray_match *match, int fighter);
    void (*list_commands)(const fray_match *match, int fighter, command_list *list);
    void (*observe)(const fray_match *match, int fighter, fray_observation *out);
    bool (*item)(const fray_match *match, int fighter, size_t index, fray_item *out);

    /* These are NULL under rules that have no such thing. */
    int (*effect)(const fray_match *match, int fighter, const char *name);
    bool (*entity)(const fray_match *match, size_t index, fray_entity *out);
    const char *(*block)(const fray_match *match, fray_cell at);
} match_outlook;
