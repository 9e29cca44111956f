/* What a position is worth to the hero, in hundredths of a point of health: what it has, less what
 * the rest of the fight is likely to cost. */
#pragma once

#include "tactics/hero/errand.h"

typedef int64_t worth;

enum { HEALTH_POINT = 100 };

/* Prices, fixed for one decision so that its futures are comparable. */
typedef struct scales {
    const hero_tuning *tuning;
    const kit *kit;
    const battle *start;
    int thrift_percent;
    int impatience_percent;
    int pace; /* the damage that the hero deals in a round */
} scales;

scales scales_for(const outlook *o);

worth scales_weigh(const scales *s, const battle *b);

/* What a fatal blow would cost, which is less with a life-saver in the off hand. */
worth scales_life(const scales *s, const battle *b);

/* The chance that a creature's blow is neither dodged nor blocked. */
int landing_percent(const battle *b, const unit *attacker);
