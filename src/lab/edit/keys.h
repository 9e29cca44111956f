/* Keys and values as they are typed on a command line: `hero.health=30`, `sword.weight=8..12`. */
#pragma once

#include "lab/edit/draft.h"

enum { MAX_KEY_VALUES = 200 };

typedef struct typed_key {
    const char *name; /* as typed */
    const char *rest; /* what followed the '=', or NULL */
    place at;         /* the option, for messages */
    key_path path;
    int fighter; /* whose key it is, or FRAY_NOBODY */
} typed_key;

/* Reads `KEY` or `KEY=...`, given to `option`. The key starts with a fighter's name or a key of the
 * scenario, or else it is any ending of a path in the content that only one path has. */
bool key_read(const draft *d, const char *option, const char *text, typed_key *out,
              fray_error *error);

/* One value, in YAML. */
const node *key_value(const draft *d, const typed_key *key, fray_error *error);

/* Carries out `--set KEY=VALUE`. */
bool key_assign(draft *d, const char *text, fray_error *error);

/* `A..B`, in either order. */
bool key_range(const typed_key *key, double *from, double *to, fray_error *error);

/* Whether the key takes only whole numbers, to judge by this range. */
bool key_is_whole(const draft *d, const typed_key *key, double from, double to);

/* The values of `A..B`, `A..B:STEP` or `X,Y,Z`, as a list. */
const node *key_values(const draft *d, const typed_key *key, fray_error *error);
