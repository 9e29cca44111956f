#include "term/scorecard.h"

#include <criterion/criterion.h>
#include <stdio.h>

static bool count_technique(scorecard *card, const char *name)
{
    return scorecard_count(card, &(fray_event){.type = FRAY_EVENT_TECHNIQUE, .technique = name});
}

Test(scorecard, calls_a_technique_a_repeat_from_its_second_use)
{
    scorecard card = {0};
    cr_assert_not(count_technique(&card, "w-tap"));
    cr_assert_not(count_technique(&card, "crit"));
    cr_assert(count_technique(&card, "w-tap"));
    cr_assert_eq(card.technique_count, 2);
    cr_assert_eq(card.techniques[0].uses, 2);
}

Test(scorecard, stops_listing_techniques_when_it_is_full)
{
    scorecard card = {0};
    char names[SCORECARD_TECHNIQUES + 1][16];
    for (int i = 0; i <= SCORECARD_TECHNIQUES; i++) {
        snprintf(names[i], sizeof names[i], "%d", i);
        cr_assert_not(count_technique(&card, names[i]));
    }
    cr_assert_eq(card.technique_count, SCORECARD_TECHNIQUES);
}
