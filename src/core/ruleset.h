/* What a rule set fills in. Content, scenarios and matches reach their rules only through this. */
#pragma once

#include "fray/fray.h"

struct node;
struct match_outlook;
struct reader;
struct region;
struct schema;
struct world;

enum { MAX_FIGHTER_STATS = 32 };

/* One of a fighter's own figures, as a scenario would write it: giving the fighter `group.name:
 * value` changes nothing. */
typedef struct fighter_stat {
    const char *group; /* "stats", say, or NULL for a key of the fighter itself */
    const char *name;
    double value;
    double step; /* a change that is small, and yet likely to show */
} fighter_stat;

typedef struct ruleset {
    /* The value of a scenario's `rules`, and the rule set's top-level key in content. */
    const char *name;

    /* Every top-level key of a scenario, by which a file is told to be one. */
    const struct schema *scenario_schema;

    /* Makes the rule set's branch from the whole content tree, if it is more than its own key. */
    const struct node *(*gather_content)(struct region *memory, const struct node *tree,
                                         fray_error *error);

    /* Checks the rule set's branch of the content. */
    bool (*check_content)(struct reader *reader, const struct node *content);

    /* Likewise for a file that holds one arena. Both are NULL if there are no such files. */
    const struct schema *arena_schema;
    bool (*check_arena)(struct reader *reader, const struct node *document,
                        const struct node *content);

    /* Fills in everything in `scenario` but `rules` and `memory`. */
    bool (*compile)(struct reader *reader, const struct node *document, const struct node *content,
                    fray_scenario *scenario);

    /* None of the rest may allocate, or touch anything outside the match and its scenario. */
    void (*reset)(fray_match *match, uint64_t seed);
    void (*copy)(fray_match *to, const fray_match *from);
    bool (*command)(fray_match *match, int fighter, const char *words, fray_error *error);

    /* Adds the ticks that pass to the log's, and calls match_finish if the match ends. */
    void (*step)(fray_match *match);
    uint64_t (*hash)(const fray_match *match);
    bool (*describe)(const fray_match *match, int fighter, fray_fighter *out);
    const struct match_outlook *outlook;

    /* Switches a fighter's built-in controller off, if it is on, until the next reset. */
    bool (*take_over)(fray_match *match, int fighter, fray_error *error);

    /* Of real-time rules only, for the code that they share. */
    struct world (*world_of)(const fray_match *match);

    /* The figures that a designer would weigh against each other, for a fighter of a match that has
     * just been reset. Returns how many. */
    int (*list_stats)(const fray_match *match, int fighter, fighter_stat out[MAX_FIGHTER_STATS]);
} ruleset;
