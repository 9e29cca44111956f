/* What the questions share: variants of a scenario, and playing them as the arms of a batch. */
#pragma once

#include "lab/edit/keys.h"
#include "lab/lab.h"
#include "lab/run/scorer.h"

typedef struct variant {
    draft draft;
    const char *path;
    const char *content_folder; /* may be NULL */
    const char *options;        /* " --set KEY=VALUE" for each change, ready for a shell */
    int subject;                /* the fighter whose side is followed */
} variant;

typedef struct study {
    const lab_request *request;
    lab_findings *findings;
    fray_error *error;
    variant base; /* the first scenario, with the request's settings */

    int arm_count;
    batch_arm *arms;
    variant *variants; /* one for each arm */

    batch_end end;
    double seconds;
    int batches_run, batches_expected; /* for the progress shown */
} study;

/* Each that can fail fills in the study's error, and returns false. */

bool study_begin(study *s, const lab_request *request, lab_findings *findings, fray_error *error);
void study_end(study *s);

/* Loads a scenario, with the request's settings, and lists it among the report's inputs. */
bool study_open(study *s, const char *path, variant *out);
void study_list_input(study *s, const char *title, const node *document);

/* Reads a key of the base scenario. With `follow`, the study follows the fighter whose key it is,
 * unless the request names another. */
bool study_key(study *s, const char *option, const char *text, bool follow, typed_key *out);

/* `value` may be NULL, if memory ran out in making it. */
bool study_change(study *s, variant *v, const typed_key *key, const node *value);

/* Adds the next arm. */
bool study_add_arm(study *s, const variant *v, int stream, int baseline);

/* Plays the arms from `first` on, as one batch. */
bool study_play(study *s, int first);

/* The name of the team that an arm follows. */
const char *study_team(const study *s, int arm);

/* The key by which a command line would name a fighter: its name if it can, else its position. */
const char *study_fighter_key(study *s, const variant *v, int fighter);

/* A word quoted for a shell, if it needs to be. */
const char *study_shell_word(study *s, const char *word);
