#include "term/commentary.h"

#include "api/wording.h"
#include "core/match.h"
#include "term/duel/narration.h"
#include "term/narration.h"

typedef struct telling {
    const fray_match *match;
    uint64_t seed;
    struct fight_narrator *fight; /* NULL in a duel */
    duel_narrator duel;
} telling;

static void *begin(FILE *out, const fray_match *match, uint64_t seed)
{
    telling *t = malloc(sizeof *t);
    if (!t)
        return NULL;
    *t = (telling){.match = match, .seed = seed};
    if (wording_of(match->scenario)->genre == GENRE_DUEL) {
        t->duel = duel_narrate_opening(out, &ansi_palette, match);
        return t;
    }
    t->fight = narrate_opening(out, &ansi_palette, match);
    if (t->fight)
        return t;
    free(t);
    return NULL;
}

static void step(void *context)
{
    telling *t = context;
    if (!t->fight)
        duel_narrate_step(&t->duel, t->match);
    else
        narrate_step(t->fight);
}

static void conclude(void *context, const char *winner)
{
    const telling *t = context;
    if (!t->fight)
        duel_narrate_ending(&t->duel, t->match, t->seed);
    else
        narrate_ending(t->fight, winner, t->seed);
}

static void release(void *context)
{
    telling *t = context;
    free(t->fight);
    free(t);
}

const replay_narrator commentary = {begin, step, conclude, release};
