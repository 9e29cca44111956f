/* Fray: a deterministic combat engine.
 *
 * Load content, compile a scenario against it, and create matches from the scenario. A match is a
 * pure function of those two, a seed and the commands it is given.
 *
 * Content and scenarios never change once loaded, so threads may share them. A match belongs to one
 * thread at a time. Content must outlive its scenarios, and a scenario its matches. A call that can
 * fail returns NULL or false and fills in `error`, which may be NULL. Every `_free` accepts NULL.
 */
#ifndef FRAY_FRAY_H
#define FRAY_FRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "fray/event.h"
#include "fray/profile.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FRAY_VERSION "0.1.0"

/* Of game time, under the real-time rules. */
#define FRAY_TICKS_PER_SECOND 20

/* ---- Errors ---- */

typedef enum fray_status {
    FRAY_OK,
    FRAY_BAD_INPUT, /* a file or a command is unreadable, wrong, or past a limit */
    FRAY_REFUSED,   /* a well-formed command that the match cannot take now */
    FRAY_OUT_OF_MEMORY,
    FRAY_FAILED, /* the system let a call down: a full disk, say */
} fray_status;

/* Both texts are UTF-8 with no control characters, so they are safe to print. */
typedef struct fray_error {
    fray_status status;
    int line;        /* from 1; 0 when the fault has no place in a file */
    int column;      /* from 1 */
    char file[1024]; /* empty when no file is involved */
    char message[512];
} fray_error;

/* ---- Content: items, kits, difficulties and tuning ---- */

typedef struct fray_content fray_content;

/* The built-in content, overridden key by key by each .yml or .yaml file in or below
 * `override_folder`, in order of name. The folder may be NULL. */
fray_content *fray_content_load(const char *override_folder, fray_error *error);
void fray_content_free(fray_content *content);

/* Input that is taken, but not as it was written: a value over a hard cap, say. */
typedef void fray_warning_handler(const fray_error *warning, void *context);

/* Has `handler` called for each warning from the scenarios that are loaded, and the files that are
 * checked, against this content. Set it before the content is shared between threads. */
void fray_content_on_warning(fray_content *content, fray_warning_handler *handler, void *context);

/* The content in effect, as YAML that is itself a valid override file. `key` keeps only the entries
 * whose dotted path ends in it ("items.shield", "shield"); NULL keeps all. Release with free(). */
char *fray_content_yaml(const fray_content *content, const char *key, fray_error *error);

/* Validates a scenario, an override file, a combat.yml or an arena. Returns which it is
 * ("scenario", "content", "combat settings" or "arena"), or NULL with the fault in `error`. */
const char *fray_check_file(const fray_content *content, const char *path, fray_error *error);

/* ---- Scenarios: who fights, where, and under which rules ---- */

typedef struct fray_scenario fray_scenario;

fray_scenario *fray_scenario_load(const fray_content *content, const char *path, fray_error *error);

/* As fray_scenario_load, from `length` bytes in memory. `name` stands for the path. */
fray_scenario *fray_scenario_parse(const fray_content *content, const char *name, const char *yaml,
                                   size_t length, fray_error *error);
void fray_scenario_free(fray_scenario *scenario);

/* The rule set that it is played under: "pvp", "mmo", "tactics" or "duel". */
const char *fray_scenario_rules(const fray_scenario *scenario);

/* Teams are numbered from 0, in order of first mention. The name of no team is NULL. */
int fray_scenario_team_count(const fray_scenario *scenario);
const char *fray_scenario_team_name(const fray_scenario *scenario, int team);

/* Has each hit of its matches report its steps, as FRAY_MMO_STEP events. Call it before any match
 * is made. Returns false if the scenario is not under the `mmo` rules. */
bool fray_scenario_explain(fray_scenario *scenario);

/* ---- Matches ---- */

typedef struct fray_match fray_match;

fray_match *fray_match_create(const fray_scenario *scenario, uint64_t seed, fray_error *error);
void fray_match_free(fray_match *match);

/* Starts the match over with another seed. Neither parses nor allocates. */
void fray_match_reset(fray_match *match, uint64_t seed);

/* An independent copy, bots' memories included, which plays on exactly as the original would. */
fray_match *fray_match_clone(const fray_match *match, fray_error *error);

/* Queues a command for the next step, in the words of a script line after the fighter's name:
 * "hold forward sprint", "attack steve". If the rules turn it down when its time comes, that step
 * reports a FRAY_EVENT_REFUSED. */
bool fray_match_command(fray_match *match, int fighter, const char *command, fray_error *error);

/* Moves the match on, without allocating: by one tick in real time, and by one action under the
 * turn-based rules. Returns false, and does nothing, once the match is over. The last event of the
 * last step is the FRAY_EVENT_RESULT. */
bool fray_match_step(fray_match *match);

/* What happened in the latest step, in order, from index 0; NULL past the last. An event is valid
 * until the next step or reset. */
const fray_event *fray_match_event(const fray_match *match, size_t index);

typedef struct fray_result {
    bool over;
    int winner; /* a team, or FRAY_NOBODY for a draw or a match that goes on */
    int ticks;  /* run so far; in tactics a tick is a round */
} fray_result;

fray_result fray_match_result(const fray_match *match);

/* A digest of the rules' whole state, equal on every platform. It walks the state, so ask for it
 * when it is needed and not on each step. */
uint64_t fray_match_hash(const fray_match *match);

typedef struct fray_fighter {
    const char *name; /* UTF-8 with no control characters; valid as long as the match */
    int team;
    double health;
    double max_health;
    fray_vec3 at; /* the feet; in tactics, x and y are those of its top left tile */
} fray_fighter;

/* Fighters are numbered from 0, in the scenario's order. Returns false if there is no such one. */
bool fray_match_fighter(const fray_match *match, int fighter, fray_fighter *out);

/* The stats provider: a fighter's stats as they are now, each with its sources. Returns false if
 * there is no such fighter, or the match is not under the `mmo` rules. */
bool fray_match_profile(const fray_match *match, int fighter, fray_profile *out);

/* As combat.yml and scenarios write them: "attack-damage", "gear". NULL past the last. */
const char *fray_stat_name(fray_stat stat);
const char *fray_stat_source_name(fray_stat_source source);

/* The seed of the `index`-th match of a batch. Neighbouring indices give unrelated seeds. */
uint64_t fray_derive_seed(uint64_t seed, uint64_t index);

#ifdef __cplusplus
}
#endif

#endif
