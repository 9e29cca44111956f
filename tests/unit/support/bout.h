/* A real-time match for a test: set it up from YAML, play script lines, and ask what happened.
 * Anything that goes wrong in here fails the test. A bout is freed when its test ends. */
#pragma once

#include "pvp/host.h"

#include <criterion/criterion.h>

#define PRINTF_STYLE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef struct bout {
    fray_scenario *scenario;
    fray_match *match;
    fray_event *events; /* of every tick since the start, or since forget_events */
    size_t event_count;
    struct bout *older;
} bout;

/* ---- Setting up. The seed is 1. ---- */

/* From a scenario's keys, less `rules`. It never ends, and only fighters with `bot` act unbidden.
 */
bout *bout_of(const char *format, ...) PRINTF_STYLE(1);

/* As bout_of, but with no script added: everyone is a bot by default, and the match ends. */
bout *fight_of(const char *format, ...) PRINTF_STYLE(1);

/* From a whole scenario, under the `pvp` or the `mmo` rules. */
bout *match_of(const char *format, ...) PRINTF_STYLE(1);

const fray_content *builtin_content(void);

/* Alex at [0.5, 0, 0.5] and Steve at [0.5, 0, 2.5], face to face on flat ground. Each argument
 * holds more of that fighter's keys: duel("hand: iron_axe, yaw: 90", ""). */
bout *duel(const char *alex, const char *steve);

/* As duel, with more of the scenario's keys, such as `blocks`, in `setting`. */
bout *duel_in(const char *setting, const char *alex, const char *steve);

/* An empty hosted match, for pvp_join. `arena_name` may be NULL. */
bout *hosted_bout(const char *arena_name, int seats);

void restart(bout *b, uint64_t seed);

/* For an argument of duel or duel_in. The text lasts until the fourth call after this one. */
const char *formatted(const char *format, ...) PRINTF_STYLE(1);

/* ---- Playing ---- */

/* Script lines, parted by ';'. As in a script, lines after the last `wait` get one tick. */
void play(bout *b, const char *format, ...) PRINTF_STYLE(2);

/* Stops early if the match ends. */
void play_ticks(bout *b, int ticks);

/* Queues a command that has no words, such as a client's report. */
void submit(bout *b, const char *name, command order);

/* ---- State ---- */

int seat_named(const bout *b, const char *name);
const fighter *fighter_named(const bout *b, const char *name);
const body *body_of(const bout *b, const char *name);
vec3 position_of(const bout *b, const char *name);
float health_of(const bout *b, const char *name);

/* ---- Events ---- */

/* A text that is left out matches anything. */
typedef struct event_query {
    fray_event_type type;
    const char *source;
    const char *target;
    const char *label; /* a cause, a reason, a technique, a broken item, an effect or a kind */
} event_query;

/* COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .target = "steve", .label = "fall") */
#define COUNT_EVENTS(b, ...) count_events(b, (event_query){.type = __VA_ARGS__})
#define LAST_EVENT(b, ...) last_event(b, (event_query){.type = __VA_ARGS__})

int count_events(const bout *b, event_query query);

/* Fails the test if there is none. */
fray_event last_event(const bout *b, event_query query);

/* The sum of the damage events' amounts. */
double damage_to(const bout *b, const char *name);

void forget_events(bout *b);

/* ---- Assertions ---- */

#define ASSERT_NEAR(actual, expected, tolerance)                                                   \
    assert_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)

/* To within the rounding of a few float operations. */
#define ASSERT_ABOUT(actual, expected) ASSERT_NEAR(actual, expected, 1e-5)

void assert_near(double actual, double expected, double tolerance, const char *what,
                 const char *file, int line);
