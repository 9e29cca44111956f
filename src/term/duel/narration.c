#include "term/duel/narration.h"

#include "term/narration.h"

bool narrate_duel(FILE *out, const palette *colours, const fray_scenario *scenario, uint64_t seed)
{
    return narrate_fight(out, colours, scenario, seed);
}
