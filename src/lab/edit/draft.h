/* A scenario's document, in which any key of the scenario or of the content can be changed.
 * Documents are immutable, so a copy of a draft can be changed without harm to the original. */
#pragma once

#include "content/document.h"
#include "core/ruleset.h"

typedef struct draft {
    region *memory;
    const fray_content *content;
    const node *document;
    const ruleset *rules;
} draft;

/* From the top of the document. A step into a list is a position, or an entry's name. */
typedef struct key_path {
    int depth;
    const char *steps[MAX_DOCUMENT_DEPTH];
} key_path;

/* Loads a scenario, which must be valid. */
bool draft_open(draft *d, region *memory, const fray_content *content, const char *path,
                fray_error *error);

/* The content as the scenario sees it, or NULL if memory runs out. */
const node *draft_content(const draft *d);

/* The position of the entry of a map or a list that `step` names, or -1. Accepts any node. */
int draft_step_into(const node *collection, const char *step);

/* What is written there, in the scenario or the content; NULL if nothing is. */
const node *draft_get(const draft *d, const key_path *key);

/* Whether the value suits the key is not known until the draft is compiled. */
bool draft_set(draft *d, const key_path *key, const node *value, fray_error *error);

/* The draft's memory must outlive the result. */
fray_scenario *draft_compile(const draft *d, fray_error *error);

/* Whether it would compile with this number at the key. */
bool draft_accepts(const draft *d, const key_path *key, double number, fray_error *error);
