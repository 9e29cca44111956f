#include "campaign/tactics/words/summary.h"

#include "tactics/gear.h"

#include <inttypes.h>

void words_battle_opening(page *out, const cast *names, const battle *b)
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
    page_say(out, TONE_TITLE, "Round %d", b->state->round + 1);
}

void words_beat(page *out, const beat *told)
{
    if (told->kind == BEAT_DODGE)
        page_say(out, TONE_GOOD, "  ✦ DODGED! %s", told->sentence.text);
    else if (*told->sentence.text)
        page_say(out, told->tone, "%s%s", told->kind == BEAT_ROUND ? "" : "  ",
                 told->sentence.text);
}

void words_battle_closing(page *out, const cast *names, const battle *b, const char *winner,
                          uint64_t seed)
{
    page_gap(out);
    FOR_EACH_UNIT(u, b) {
        phrase name = words_unit_name(names, b, u);
        if (unit_lives(u))
            page_say(out, TONE_PLAIN, "%s has %d of %d health left.", name.text, u->health,
                     u->max_health);
        else if (!u->summons)
            page_say(out, TONE_PLAIN, "%s died.", name.text);
    }
    page_say(out, TONE_TITLE, "%s%s in round %d (seed %" PRIu64 ").", winner ? winner : "No winner",
             winner ? " wins" : "", b->state->round + 1, seed);
}
