/* What scenarios have in common under every rule set: the head keys, the cast and script lines. */
#pragma once

#include "content/schema.h"

enum {
    SCENARIO_VERSION = 1,
    MAX_FIGHTERS = 64,
    MAX_NAME_BYTES = 63,
    MAX_MATCH_TICKS = 10000000,
};

/* A rule set's scenario schema includes this. `rules` and `content` are acted on before the rule
 * set is called. */
typedef struct scenario_head {
    const node *rules;
    const node *content;
    const node *script;
} scenario_head;
extern const schema scenario_head_schema;

/* A rule set's fighter schema includes this. */
typedef struct fighter_head {
    const char *name;
    const char *team;
    const node *bot;
} fighter_head;
extern const schema fighter_head_schema;

typedef struct cast {
    int count;
    const char *names[MAX_FIGHTERS];
    uint32_t name_hashes[MAX_FIGHTERS];
    int teams[MAX_FIGHTERS];
    int team_count;
    const char *team_names[MAX_FIGHTERS];
} cast;

/* Adds a fighter, and its team if that is new. A name that is taken is an error at `where`. */
bool cast_add(cast *fighters, const fighter_head *head, place where, fray_error *error);

/* Finds the fighter whose name, which may hold spaces, comes next, and moves the cursor past it.
 * Returns -1, with an error that has no place, if there is none. */
int cast_take_name(const cast *fighters, const char **cursor, fray_error *error);

/* `NAME COMMAND`, or `wait N`. */
typedef struct script_line {
    int fighter; /* FRAY_NOBODY for a wait */
    const char *command;
    int wait_ticks;
} script_line;

bool script_line_read(reader *r, const cast *fighters, const node *value, script_line *out);

/* Whether a fighter's `bot` says that it has no controller. Accepts any node, and NULL. */
bool bot_is_none(const node *bot);
