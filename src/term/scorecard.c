#include "term/scorecard.h"

#include <string.h>

static bool count_technique(scorecard *card, const char *name)
{
    for (int i = 0; i < card->technique_count; i++) {
        if (strcmp(card->techniques[i].name, name) == 0) {
            card->techniques[i].uses++;
            return true;
        }
    }
    if (card->technique_count < SCORECARD_TECHNIQUES)
        card->techniques[card->technique_count++] = (technique_tally){name, 1};
    return false;
}

bool scorecard_count(scorecard *card, const fray_event *event)
{
    switch (event->type) {
    case FRAY_EVENT_SWING:
        card->swings++;
        card->hits += event->swing.outcome == FRAY_SWING_LANDED;
        return event->swing.outcome == FRAY_SWING_MISSED && card->misses++ > 0;
    case FRAY_EVENT_DAMAGE:
        card->damage_dealt += event->source == event->target ? 0 : event->damage.amount;
        return false;
    case FRAY_EVENT_TECHNIQUE:
        return count_technique(card, event->technique);
    default:
        return false;
    }
}
