#include "term/tactics/narration.h"

#include "term/tactics/printer.h"

#include "campaign/tactics/words/summary.h"
#include "tactics/setup.h"

bool narrate_tactics(FILE *out, const palette *colours, const fray_scenario *scenario,
                     uint64_t seed)
{
    fray_match *match = fray_match_create(scenario, seed, NULL);
    if (!match)
        return false;
    const cast *names = &tactics_setup_of(scenario)->cast;
    printer p = printer_on(out, colours);
    battle b = tactics_battle_of(match);
    b.log = &match->log;
    words_battle_opening(&p.page, names, &b);
    retelling r;
    for (retelling_begin(&r, &b, names, false); fray_match_step(match);
         retelling_begin(&r, &b, names, false))
        printer_retell(&p, &r);
    words_battle_closing(&p.page, names, &b,
                         fray_scenario_team_name(scenario, fray_match_result(match).winner), seed);
    fray_match_free(match);
    return true;
}
