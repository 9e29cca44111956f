#include "coach/words.h"

#include "coach/figures.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct wording {
    coach_term term;
    int decimals; /* of %value% */
} wording;

static const wording habits[HABIT_COUNT] = {
    [HABIT_EARLY_SWINGS] = {{"early-swings", "You swung early on %percent%% of your hits, at "
                                             "%value%% charge. Wait for the attack bar to fill."},
                            0},
    [HABIT_MISSES] = {{"misses", "You missed %count% of %total% charged swings, and each miss "
                                 "empties the bar. Swing once they are in reach."},
                      0},
    [HABIT_NO_SPRINT_RESET] = {{"no-sprint-reset",
                                "You did not reset your sprint before %count% of %total% follow-up "
                                "hits. Let go of forward for a moment after each hit."},
                               0},
    [HABIT_HITS_SHIELD] =
        {{"hits-shield",
          "A shield stopped %percent%% of your hits. Wait it out, go round it, or use an axe."},
         0},
    [HABIT_CLOSE_HITS] = {{"close-hits",
                           "You landed %percent%% of your hits from only %value% blocks. Hit from "
                           "the edge of your reach, before they can."},
                          1},
    [HABIT_LATE_POTS] = {{"late-pots", "You left your pot too late %count% of %total% times. Pot "
                                       "while you still have half your health."},
                         1},
    [HABIT_WASTED_POTS] = {{"wasted-pots",
                            "%count% of your %total% pots were mostly wasted, %cost% health in "
                            "all. Throw at your feet, once you are four hearts down."},
                           1},
    [HABIT_EATS_IN_REACH] = {{"eats-in-reach",
                              "You began %count% of %total% meals within their reach, and lost "
                              "%cost% health for it. Make room first."},
                             1},
    [HABIT_SLOW_RETOTEM] = {{"slow-retotem", "You went %value% s without a totem after %count% of "
                                             "%total% pops. Re-totem before anything else."},
                            1},
    [HABIT_SELF_DAMAGE] = {{"self-damage", "%count% of your %total% blasts hurt you more than "
                                           "them. Stand lower than the blast, or behind a block."},
                           1},
    [HABIT_MISSED_SMASHES] = {{"missed-smashes",
                               "%count% of your %total% launches ended without a smash. Launch "
                               "from closer, and steer over them as you fall."},
                              1},
};

static const wording moments[MOMENT_KINDS] = {
    [MOMENT_EARLY_SWING] = {{"early-swing", "Swung at %value%% charge"}, 0},
    [MOMENT_NO_SPRINT_RESET] = {{"no-sprint-reset", "Hit without resetting the sprint"}, 0},
    [MOMENT_HIT_SHIELD] = {{"hit-shield", "Swung into a shield"}, 0},
    [MOMENT_LATE_POT] = {{"late-pot", "Potted with only %value% health left"}, 1},
    [MOMENT_DIED_WITH_POTS] = {{"died-with-pots", "Died with pots unthrown: %value%"}, 0},
    [MOMENT_WASTED_POT] = {{"wasted-pot", "Wasted %value% health of a pot"}, 1},
    [MOMENT_HIT_EATING] = {{"hit-eating", "Ate within reach, and lost %value% health"}, 1},
    [MOMENT_SLOW_RETOTEM] = {{"slow-retotem", "Went %value% s without a totem"}, 1},
    [MOMENT_DIED_WITH_TOTEMS] = {{"died-with-totems", "Died with totems unused: %value%"}, 0},
    [MOMENT_SELF_DAMAGE] = {{"self-damage", "Lost %value% health to own blast"}, 1},
    [MOMENT_MISSED_SMASH] = {{"missed-smash", "Fell %value% blocks with no smash"}, 1},
    [MOMENT_COMBO_TAKEN] = {{"combo-taken", "Took a combo of %value% hits"}, 0},
    [MOMENT_COMBO_GIVEN] = {{"combo-given", "Gave a combo of %value% hits"}, 0},
    [MOMENT_SMASH] = {{"smash", "Smashed from %value% blocks"}, 1},
};

coach_term coach_figure_term(coach_figure figure)
{
    return (coach_term){figure_table[figure].key, figure_table[figure].label};
}

coach_term coach_habit_term(coach_habit habit)
{
    return habits[habit].term;
}

coach_term coach_moment_term(coach_moment_kind kind)
{
    return moments[kind].term;
}

bool coach_moment_is_good(coach_moment_kind kind)
{
    return kind == MOMENT_COMBO_GIVEN || kind == MOMENT_SMASH;
}

static coach_number number_of(double value, int decimals, const char *unit)
{
    coach_number number;
    snprintf(number.text, sizeof number.text, "%.*f%s", decimals, value, unit);
    return number;
}

coach_number coach_figure_text(coach_figure figure, double value)
{
    if (isnan(value))
        return (coach_number){"-"};
    return number_of(value, figure_table[figure].decimals,
                     figure_table[figure].is_percent ? "%" : "");
}

coach_placeholders coach_advice_placeholders(const coach_advice *advice)
{
    return (coach_placeholders){{
        {"count", number_of(advice->count, 0, "")},
        {"total", number_of(advice->total, 0, "")},
        {"percent", number_of(100.0 * advice->count / advice->total, 0, "")},
        {"value", number_of(advice->value, habits[advice->habit].decimals, "")},
        {"cost", number_of(advice->cost, 1, "")},
    }};
}

/* The placeholder that `text` starts with, or NULL. */
static const struct coach_placeholder *
placeholder_at(const char *text, const struct coach_placeholder *all, int count)
{
    for (int i = 0; *text == '%' && i < count; i++) {
        size_t length = strlen(all[i].name);
        if (strncmp(text + 1, all[i].name, length) == 0 && text[1 + length] == '%')
            return &all[i];
    }
    return NULL;
}

static coach_sentence filled(const char *text, const struct coach_placeholder *all, int count)
{
    coach_sentence sentence = {""};
    size_t length = 0;
    while (*text && length + sizeof all->number < sizeof sentence.text) {
        const struct coach_placeholder *found = placeholder_at(text, all, count);
        size_t added = found ? strlen(found->number.text) : 1;
        memcpy(sentence.text + length, found ? found->number.text : text, added);
        length += added;
        text += found ? strlen(found->name) + 2 : 1;
    }
    return sentence;
}

coach_sentence coach_advice_english(const coach_advice *advice)
{
    coach_placeholders values = coach_advice_placeholders(advice);
    return filled(habits[advice->habit].term.english, values.each, COACH_PLACEHOLDERS);
}

coach_sentence coach_moment_english(const coach_moment *moment)
{
    const wording *words = &moments[moment->kind];
    struct coach_placeholder value = {"value", number_of(moment->value, words->decimals, "")};
    return filled(words->term.english, &value, 1);
}
