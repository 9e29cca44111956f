#include "term/tactics/narration.h"

#include "term/tactics/printer.h"

#include "tactics/gear.h"
#include "tactics/setup.h"

#include <inttypes.h>

static void introduce(page *out, const cast *names, const battle *b)
{
    FOR_EACH_UNIT(u, b) {
        phrase about = phrase_of("%d HP at %d,%d", u->health, u->at.x, u->at.y);
        if (unit_is_hero(u))
            phrase_add(&about, ", with %s and Armor Class %d.",
                       phrase_spaced(hero_weapon(b)->name).text, hero_armor_class(b));
        else
            phrase_add(&about, ", %s %s.", u->enemy ? "an enemy" : "an allied",
                       phrase_spaced(creature_of(b, u)->name).text);
        page_entry(out, TONE_PLAIN, words_unit_name(names, b, u).text, about.text);
    }
    page_gap(out);
    page_say(out, TONE_TITLE, "Round 1");
}

static void conclude(page *out, const fray_match *match, const battle *b, uint64_t seed)
{
    page_gap(out);
    FOR_EACH_UNIT(u, b) {
        phrase name = words_unit_name(&tactics_setup_of(match->scenario)->cast, b, u);
        if (unit_lives(u))
            page_say(out, TONE_PLAIN, "%s has %d of %d health left.", name.text, u->health,
                     u->max_health);
        else if (!u->summons)
            page_say(out, TONE_PLAIN, "%s died.", name.text);
    }
    const char *winner = fray_scenario_team_name(match->scenario, fray_match_result(match).winner);
    page_say(out, TONE_TITLE, "%s%s in round %d (seed %" PRIu64 ").", winner ? winner : "No winner",
             winner ? " wins" : "", b->state->round + 1, seed);
}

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
    introduce(&p.page, names, &b);
    retelling r;
    for (retelling_begin(&r, &b, names, false); fray_match_step(match);
         retelling_begin(&r, &b, names, false))
        printer_retell(&p, &r);
    conclude(&p.page, match, &b, seed);
    fray_match_free(match);
    return true;
}
