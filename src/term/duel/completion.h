/* Completing a half-typed command, apart from any terminal. */
#pragma once

#include "term/duel/prose.h"

enum { DUEL_MAX_CANDIDATES = 64, DUEL_CANDIDATE_BYTES = 80 };

typedef struct duel_completion {
    const char *stem; /* what is being completed, while candidates are offered */
    size_t start;     /* where that begins in the line */
    int count;
    char candidates[DUEL_MAX_CANDIDATES][DUEL_CANDIDATE_BYTES];
    char insertion[DUEL_CANDIDATE_BYTES + 1]; /* to put in the stem's place; empty if no gain */
} duel_completion;

/* Offers, by duel_propose, whatever may follow the words `before`, which may be none. */
typedef struct duel_completer {
    void (*propose)(const void *context, const char *before, duel_completion *to);
    const void *context;
} duel_completer;

void duel_propose(duel_completion *to, const char *name);

/* A name may hold blanks, so the longest stem that anything fits is the one completed. */
void duel_complete(duel_completer completer, const char *line, duel_completion *out);

/* The verbs of the rules, or the targets, parts, cells, hands and items that may follow one. */
void duel_propose_command(const duel_voice *v, const duel_world *w, const char *before,
                          duel_completion *to);
