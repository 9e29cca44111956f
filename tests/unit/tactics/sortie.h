/* A tactics battle for a test: set it up as a scenario, give it text commands, and state what must
 * then be true. The invariants are checked after every command. A sortie is freed when its test
 * ends. */
#pragma once

#include "tactics/setup.h"

#include <criterion/criterion.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define FOR_EACH_ROW(row, table)                                                                   \
    for (__typeof__ (&(table)[0])(row) = (table); (row) < (table) + COUNT_OF(table); (row)++)

typedef struct sortie {
    char row[64];
    fray_scenario *scenario;
    fray_match *match;
    battle b;
    fray_event *events; /* since the start, or since sortie_forget */
    size_t event_count;
    struct sortie *older;
} sortie;

/* On open ground, 12 by 12, `hero` stands at [3, 5]. East of it, at [4, 5], is `foe`, a dummy with
 * 100 health that acts only when told to. Any member may be left out. */
typedef struct sortie_plan {
    const char *row;    /* of a table, to be named in a failure */
    const char *hero;   /* more of its keys: "hand: bow, at: [0, 0]" */
    const char *foe;    /* likewise */
    const char *kind;   /* makes `foe` that creature, with its own health and its own will */
    const char *others; /* more such dummies, with any keys: "a 5 5; b 6 5 kind: zombie" */
    const char *tiles;  /* "lava 5 5; obstacle 6 5" */
    const char *content;
    bool dodges; /* otherwise, Armor Class never saves the hero */
} sortie_plan;

#define SORTIE(...) sortie_begin((sortie_plan){__VA_ARGS__})
#define SORTIE_FOR(...) SORTIE(.row = __VA_ARGS__) /* the row, and then hero and foe in order */
sortie *sortie_begin(sortie_plan plan);

/* From a whole scenario, before its first step. */
sortie *sortie_of(const char *yaml);

/* NULL if the scenario is bad, with the fault in `error`. The caller frees it. */
fray_scenario *sortie_compile(const char *yaml, fray_error *error);

const fray_content *sortie_builtin_content(void);

/* The text lasts until the sixteenth call after this one. */
const char *sortie_text(const char *format, ...) PRINTF_LIKE(1, 2);

/* The `armor` key for four pieces, each with `keys`: sortie_suit("iron", "trim: ward"). */
const char *sortie_suit(const char *material, const char *keys);

/* The `armor` key for four pieces that make no set, and whose Armor Class comes to 12. */
const char *sortie_motley(const char *keys);

/* ---- Playing. A command is the hero's unless it starts with a name. ---- */

/* Commands parted by ';'. A refusal fails the test. */
void sortie_play(sortie *s, const char *format, ...) PRINTF_LIKE(2, 3);

/* Steps until the match is over. */
void sortie_run(sortie *s);

void sortie_restart(sortie *s, uint64_t seed);
void sortie_forget(sortie *s);

/* The hero's action that a command stands for. */
action sortie_action(const sortie *s, const char *command);

/* ---- Facts ----
 *
 * After a unit's name:
 * - health, max-health, absorption, moves, speed, defense, enemy, marks, distance, stat STAT
 * - at, as "4 5"; effect EFFECT, as "2 for 3" (level and turns), "2" or "none"
 * - from events: lost [CAUSE], died [CAUSE], dodged [CAUSE], blocked
 * - likewise: attacked [WITH], readied [MOVE], skipped [WHY]
 *
 * By themselves:
 * - ap, ac, emeralds, round, units, outcome
 * - items (the stacks), item ITEM, wear ITEM, tile X Y, tiles TILE */

unit *sortie_unit(const sortie *s, const char *name);

/* The value of a fact that is one number. */
int sortie_number(const sortie *s, const char *fact);

/* EXPECT(s, "foe lost = 6; ap = 2; foe at = 5 5") */
#define EXPECT(s, ...) sortie_expect(s, sortie_text(__VA_ARGS__), __FILE__, __LINE__)
void sortie_expect(const sortie *s, const char *facts, const char *file, int line);

/* The command is refused for that reason, and the state's hash stays as it was. */
#define EXPECT_REFUSAL(s, command, reason)                                                         \
    sortie_expect_refusal(s, command, reason, __FILE__, __LINE__)
void sortie_expect_refusal(sortie *s, const char *command, const char *reason, const char *file,
                           int line);

/* Over 2,000 seeds, the commands make the facts true that often, to within 3.5 deviations. */
#define EXPECT_RATE(s, commands, facts, percent)                                                   \
    sortie_expect_rate(s, commands, facts, percent, __FILE__, __LINE__)
void sortie_expect_rate(sortie *s, const char *commands, const char *facts, double percent,
                        const char *file, int line);

/* The percentage that the preview of a command gives for a roll, or 0 if there is no such roll. */
int sortie_chance(const sortie *s, const char *command, const char *roll);

/* Copies the text up to the next ';', less its outer blanks. False at the end. */
bool sortie_next_clause(const char **cursor, char *clause, size_t size);
