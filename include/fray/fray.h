/* Fray: a deterministic combat engine. This is the one header to include, from C11 or C++11.
 *
 * Load content, compile a scenario against it, and create matches from the scenario. A match is a
 * pure function of those two, a seed and the calls that are made on it.
 *
 * Errors. A call that can fail takes `error`, which may be NULL, and says there why it failed. It
 * has then changed nothing and kept nothing, even if memory ran out. A call that succeeds may leave
 * `error` as it was, so go by what it returns.
 *
 * Arguments. No other pointer may be NULL, unless its call says so. Numbers are checked: a fighter
 * or an index that is not there gets the call's answer for failure. Names ignore case.
 *
 * Lifetimes. Content must outlive its scenarios, and a scenario its matches. Text that you pass is
 * not kept. Text that you are given as `const` is not yours to free, and lasts as long as the
 * object that you asked, unless its comment says less.
 *
 * Threads. There is no global state. Threads may share content and scenarios. A match belongs to
 * one thread at a time, even for reading. That thread needs 256 KiB of stack or more and, for
 * results that agree with other machines', the default floating-point modes.
 *
 * Callbacks. They run on the thread of the call that causes them, and must return: no C++ exception
 * or longjmp may leave one.
 *
 * Growth. Later releases only add: calls, enumerators at the end of their lists, and members at the
 * end of an event or of a struct whose `size` you pass. Other structs never change.
 */
#ifndef FRAY_FRAY_H
#define FRAY_FRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "fray/event.h"
#include "fray/observation.h"
#include "fray/stat.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Marks what the library exports. */
#define FRAY_API __attribute__((visibility("default")))

/* The release of this header. One with the same major number, and no lower, can stand in for it. */
#define FRAY_VERSION_MAJOR 1
#define FRAY_VERSION_MINOR 0
#define FRAY_VERSION_PATCH 0
#define FRAY_VERSION "1.0.0"

/* FRAY_VERSION, of the library that is running. */
FRAY_API const char *fray_version(void);

/* Of game time, under the real-time rules: `pvp` and `mmo`. */
#define FRAY_TICKS_PER_SECOND 20

/* ---- Errors ---- */

/* Why a call failed. */
typedef enum fray_status {
    FRAY_OK,            /* it did not: what a zeroed fray_error holds */
    FRAY_BAD_INPUT,     /* a file or a command is unreadable, wrong, or past a limit */
    FRAY_REFUSED,       /* a well-formed request that the match cannot take now */
    FRAY_OUT_OF_MEMORY, /* an allocation failed */
    FRAY_FAILED,        /* the system let a call down: a full disk, say */
} fray_status;

/* Both texts are UTF-8 with no control characters, so they are safe to print. */
typedef struct fray_error {
    fray_status status;
    int line;          /* from 1; 0 when the fault has no place in a file */
    int column;        /* likewise */
    char file[1024];   /* empty when no file is involved */
    char message[512]; /* for people: its wording may change */
} fray_error;

/* ---- Content ---- */

/* Items, creatures, kits, difficulties and tuning, for every rule set. */
typedef struct fray_content fray_content;

/* The built-in content, overridden key by key by each .yml or .yaml file in or below
 * `override_folder`, in order of name. The folder may be NULL. Returns NULL on failure. */
FRAY_API fray_content *fray_content_load(const char *override_folder, fray_error *error);

/* Accepts NULL. */
FRAY_API void fray_content_free(fray_content *content);

/* Hears of input that is taken, but not as it was written: a value over a hard cap, say. `warning`
 * lasts only for the call. */
typedef void fray_warning_handler(const fray_error *warning, void *context);

/* Has `handler`, which may be NULL, called for each warning from the scenarios that are loaded and
 * the files that are checked against this content. `context` is kept, and passed to it. Set it
 * before threads share the content. */
FRAY_API void fray_content_on_warning(fray_content *content, fray_warning_handler *handler,
                                      void *context);

/* The PvP modes to offer a player, from index 0: "sword", "pot_pvp"... NULL past the last. "none",
 * the sandbox, is left out, and is still a mode that a scenario or fray_match_spawn takes. */
FRAY_API const char *fray_content_playable_mode(const fray_content *content, size_t index);

/* The content in effect, as YAML that is itself a valid override file. `key` keeps only the entries
 * whose dotted path ends in it ("items.shield", "shield"); NULL keeps all. Release it with free().
 * Returns NULL on failure. */
FRAY_API char *fray_content_yaml(const fray_content *content, const char *key, fray_error *error);

/* Validates a scenario, an override file, a combat.yml or an arena. Returns which it is
 * ("scenario", "content", "combat settings" or "arena"), or NULL with the fault in `error`. */
FRAY_API const char *fray_check_file(const fray_content *content, const char *path,
                                     fray_error *error);

/* ---- Scenarios ---- */

/* Who fights, where, and under which rules: compiled once, for any number of matches. */
typedef struct fray_scenario fray_scenario;

/* Compiles the YAML or JSON file at `path`. Returns NULL on failure. */
FRAY_API fray_scenario *fray_scenario_load(const fray_content *content, const char *path,
                                           fray_error *error);

/* As fray_scenario_load, from `length` bytes in memory. `name` stands for the path: errors cite it,
 * and the files that the scenario names are looked for beside it. With no length, `yaml` may be
 * NULL. */
FRAY_API fray_scenario *fray_scenario_parse(const fray_content *content, const char *name,
                                            const char *yaml, size_t length, fray_error *error);

/* Accepts NULL. */
FRAY_API void fray_scenario_free(fray_scenario *scenario);

/* The rule set that it is played under: "pvp", "mmo", "tactics" or "duel". */
FRAY_API const char *fray_scenario_rules(const fray_scenario *scenario);

/* Teams are numbered from 0, in order of first mention. */
FRAY_API int fray_scenario_team_count(const fray_scenario *scenario);

/* NULL for FRAY_NOBODY, and for any other team that is not the scenario's. */
FRAY_API const char *fray_scenario_team_name(const fray_scenario *scenario, int team);

/* ---- Matches ---- */

/* One fight. Its memory is taken when it is made: of the calls on it, only fray_match_clone and
 * fray_match_spawn allocate. */
typedef struct fray_match fray_match;

/* A match that is ready for its first step. Returns NULL if memory runs out. */
FRAY_API fray_match *fray_match_create(const fray_scenario *scenario, uint64_t seed,
                                       fray_error *error);

/* Accepts NULL. */
FRAY_API void fray_match_free(fray_match *match);

/* Starts the match over. Spawned fighters are gone, and the rest keep your controllers. */
FRAY_API void fray_match_reset(fray_match *match, uint64_t seed);

/* The seed of the `index`-th match of a batch, as `fray sim` works it out. Neighbouring indices
 * give unrelated seeds. */
FRAY_API uint64_t fray_derive_seed(uint64_t seed, uint64_t index);

/* Moves the match on: by one tick in real time, and by one action under the turn-based rules.
 * Returns false, and does nothing, once the match is over. */
FRAY_API bool fray_match_step(fray_match *match);

/* What happened in the latest step, in order, from index 0; NULL past the last. An event is valid
 * until the match next changes. The last event of the last step is the FRAY_EVENT_RESULT. */
FRAY_API const fray_event *fray_match_event(const fray_match *match, size_t index);

/* How a match stands. */
typedef struct fray_result {
    bool over;
    int winner; /* a team, or FRAY_NOBODY for a draw or a match that goes on */
    int ticks;  /* run so far; in tactics a tick is a round */
} fray_result;

/* It can be asked for at any time. */
FRAY_API fray_result fray_match_result(const fray_match *match);

/* An independent copy, which has the same dice and the same bots, and so plays on exactly as the
 * original would. It calls none of your controllers, so one of them can look ahead on a clone:
 * their fighters wait for commands. Returns NULL if memory runs out. */
FRAY_API fray_match *fray_match_clone(const fray_match *match, fray_error *error);

/* As fray_match_clone, into a match that exists, for rollback and search. `to` keeps its own
 * controllers. Returns false, and does nothing, unless both are of the same scenario. */
FRAY_API bool fray_match_copy(fray_match *to, const fray_match *from);

/* A digest of the rules' whole state, equal on every platform for one release. It walks the state,
 * so ask for it when it is needed and not on each step. */
FRAY_API uint64_t fray_match_hash(const fray_match *match);

/* ---- Commands ---- */

/* Queues a command, in the words of a script line after the fighter's name: "hold forward sprint",
 * "look 90.5 0", "attack steve". Numbers have a point, whatever the locale. If the rules turn it
 * down when its time comes, that step reports a FRAY_EVENT_REFUSED, and under the turn-based rules
 * it is still that fighter's turn.
 *
 * Returns false with FRAY_BAD_INPUT if the words cannot be read, and with FRAY_REFUSED if the match
 * is over or the fighter can take no more commands. In a duel it takes one at a time. */
FRAY_API bool fray_match_command(fray_match *match, int fighter, const char *command,
                                 fray_error *error);

/* Words for fray_match_command. */
typedef struct fray_command {
    char text[256];
} fray_command;

/* Lists what a fighter can do in the next step, which is nothing unless it `has_turn`. Returns how
 * many commands there are, and writes the first `capacity`; with 0, `out` may be NULL.
 *
 * Under the turn-based rules it has every legal action, and none will be refused. In real time it
 * has the commands that take no angle, place or slot to move, and the rules may yet refuse one. */
FRAY_API size_t fray_match_list_commands(const fray_match *match, int fighter, fray_command *out,
                                         size_t capacity);

/* Your own bot. It may read the match and its latest events, clone it, and give commands. It must
 * not step, reset, copy into or free the match that it is given. */
typedef void fray_controller(fray_match *match, int fighter, void *context);

/* Takes a fighter away from its built-in bot, if it has one. From then on fray_match_step first
 * calls `controller` whenever the fighter `has_turn`. With NULL nothing is called, and you give
 * commands between steps. A fighter that is given none keeps its keys as they are, or passes its
 * turn. `context` is kept, and passed to `controller`.
 *
 * Returns false for a fighter that is not there, and in tactics for any but the hero. */
FRAY_API bool fray_match_control(fray_match *match, int fighter, fray_controller *controller,
                                 void *context, fray_error *error);

/* Adds a bot to a `pvp` match whose scenario has `seats` to spare, and returns its number, or
 * FRAY_NOBODY on failure. `fighter` is YAML or JSON, as an entry of a scenario's `fighters` is:
 * "{name: rival, bot: HARD}". It fights by `mode`, or if that is NULL by the scenario's. It wears
 * the mode's kit unless it lists gear of its own. Its `team` may name a team or a fighter to side
 * with; without one it is on a new team, which the scenario has no name for. The first bot's mode
 * also brings its house rules, if the scenario names neither a mode nor any. */
FRAY_API int fray_match_spawn(fray_match *match, const char *mode, const char *fighter,
                              fray_error *error);

/* ---- Observations ----
 *
 * Fighters are numbered from 0: those of the scenario, and then any that were spawned or summoned.
 * The dead keep their numbers, except that a summoned creature's may pass to a later one. For
 * `size`, pass `sizeof *out`. */

/* What every rule set says of a fighter. Returns false if there is no such one. */
FRAY_API bool fray_match_fighter(const fray_match *match, int fighter, fray_fighter *out);

/* The rest of what a controller decides by. Returns false if there is no such fighter. */
FRAY_API bool fray_match_observe(const fray_match *match, int fighter, fray_observation *out,
                                 size_t size);

/* What a fighter holds, wears and carries, from index 0. Returns false past the last. */
FRAY_API bool fray_match_item(const fray_match *match, int fighter, size_t index, fray_item *out,
                              size_t size);

/* The level of an effect on a fighter ("speed"), or the stacks of a status ("bleed"); else 0. */
FRAY_API int fray_match_effect(const fray_match *match, int fighter, const char *name);

/* The projectiles and crystals of a real-time match, from index 0. Returns false past the last. */
FRAY_API bool fray_match_entity(const fray_match *match, size_t index, fray_entity *out,
                                size_t size);

/* The name of the block in a cell ("air", "obsidian"), or in tactics of the tile at `x` and `y`.
 * NULL off the board, and in a duel. */
FRAY_API const char *fray_match_block(const fray_match *match, int x, int y, int z);

/* ---- Combat stats, under the `mmo` rules ---- */

/* A fighter's stat as it is now: the sum of its sources, raised to the least that the stat can be.
 * NaN if there is no such fighter or stat, and under other rules. */
FRAY_API double fray_match_stat(const fray_match *match, int fighter, fray_stat stat);

/* What one source adds to that. NaN likewise. */
FRAY_API double fray_match_stat_from(const fray_match *match, int fighter, fray_stat stat,
                                     fray_stat_source source);

/* As combat.yml and scenarios write it: "attack-damage". NULL past the last. */
FRAY_API const char *fray_stat_name(fray_stat stat);

/* "base", "gear"... NULL past the last. */
FRAY_API const char *fray_stat_source_name(fray_stat_source source);

#ifdef __cplusplus
}
#endif

#endif
