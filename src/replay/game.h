/* What each rule set fills in to be recorded, and what it writes its frames with. */
#pragma once

#include "core/error.h"
#include "replay/rerun.h"

#include <string.h>

typedef enum replay_play { PLAY_WATCHED, PLAY_PLAYED, PLAY_HOSTED } replay_play;
extern const char *const replay_play_names[];

typedef struct replay_game {
    /* Sets `match`, unless the game has none, and `own`. Adds the opening frame. */
    bool (*begin)(rerun *r, const json_t *header, fray_error *error);
    /* `verb` is the command's "do". May be NULL for a game that is only watched. */
    bool (*obey)(rerun *r, const char *verb, json_t *order, fray_error *error);
    bool (*step)(rerun *r);
    /* Adds the last frame, and to `end` whatever else it has to say. */
    void (*end)(rerun *r, replay_ending ending, json_t *end);
    uint64_t (*hash)(const rerun *r); /* NULL for the match's */
    void (*release)(rerun *r);        /* what `own` holds; may be NULL */
} replay_game;

extern const replay_game realtime_game, duel_game, tactics_game, skirmish_game;

struct rerun {
    const replay_game *game;
    rerun_origin origin;
    replay_play play;
    uint64_t seed;
    fray_match *match;
    void *own; /* the game's, and freed with the rerun */
    int ticks; /* run so far */
    bool hash_is_due;

    json_t *line;
    json_t *events, *log; /* for the next frame */
    json_t *scene;        /* as of the latest */
    bool failed;          /* memory ran out, so some part of the line is missing */

    const replay_narrator *narrator;
    void *telling;
    FILE *told;
    char *told_text;
    size_t told_length;
};

/* These take over `value`, and note if it or its holder is NULL. So nothing between them need be
 * checked. Each returns the value, or NULL. */
json_t *rerun_put(rerun *r, json_t *object, const char *key, json_t *value);
json_t *rerun_append(rerun *r, json_t *list, json_t *value);

/* Leaves out a number that is 0, and a flag that is not set. */
void rerun_put_number(rerun *r, json_t *object, const char *key, int value);
void rerun_put_flag(rerun *r, json_t *object, const char *key, bool value);

/* Adds a new object under a number, such as a fighter's. */
json_t *rerun_put_entry(rerun *r, json_t *object, int number, json_t *value);

/* Closes a frame with the events and the log so far, and with how `scene` differs from the last.
 * Takes over `scene`, which is NULL to keep the last. */
void rerun_frame(rerun *r, int tick, json_t *scene);

/* For games that are a match. */
bool rerun_create_match(rerun *r, fray_error *error);
void rerun_introduce(rerun *r);
bool rerun_step_match(rerun *r);
void rerun_conclude_match(rerun *r, replay_ending ending);

bool rerun_bad_command(const char *verb, fray_error *error);
