/* The balance lab: asks one question of some scenarios, by playing them many times. */
#pragma once

#include "lab/findings.h"
#include "lab/run/batch.h"

enum { MAX_LISTED = 500 };

typedef struct text_list {
    int count;
    const char *items[MAX_LISTED];
} text_list;

typedef enum lab_question {
    ASK_ODDS,
    ASK_VARY,
    ASK_COMPARE,
    ASK_ROUND_ROBIN,
    ASK_FIND,
    ASK_WORTH,
} lab_question;

/* Texts are as they were typed. All must outlive the findings. */
typedef struct lab_request {
    lab_question question;
    /* What the question's option was given: one or two KEY=VALUES to vary, the patch's folder, the
     * loadouts, the KEY=A..B to search, or any stats to weigh. */
    text_list operands;
    double target; /* the win rate to search for */

    text_list paths;     /* of scenarios: several only for a comparison */
    text_list settings;  /* KEY=VALUE, applied to each of them first */
    const char *subject; /* the fighter or team to follow; may be NULL */

    const fray_content *content;
    const char *content_folder;  /* from which that was loaded; may be NULL */
    const fray_content *patched; /* for a comparison: the same, with the patch laid over it */

    batch_plan plan;
    bool is_unbounded; /* plan.fights is no choice of the user's, since plan.error decides */
} lab_request;

/* Free the findings whether or not it succeeds. */
bool lab_ask(const lab_request *request, lab_findings *findings, fray_error *error);
