/* What a blow would do on average, from what any fighter can see. Plain `attack` and `defend`,
 * the bots and the player's `odds` all judge by this. It draws nothing and changes nothing. */
#pragma once

#include "duel/blow.h"

/* Forecasts of damage are in hundredths. */
enum { DUEL_FORECAST_UNIT = 100 };

int duel_forecast(const duel_content *content, const duel_fighter *target, const duel_blow *blow,
                  duel_stance stance);

/* The two occupied cells where a blow does most. Either is DUEL_NONE if there is no such cell. */
typedef struct duel_gaps {
    int cells[2];
    int damage[2];
    int centre_damage; /* 0 if that cell is empty */
} duel_gaps;

/* Ignores the blow's own aim. */
duel_gaps duel_find_gaps(const duel_content *content, const duel_fighter *target, duel_blow blow,
                         duel_stance stance);

/* Whoever's attack on `f` lands soonest, of those that will reach it as things stand; or NULL. */
const duel_fighter *duel_next_attacker(const duel_world *w, const duel_fighter *f);

/* The blow that `attacker` has under way, as it would land now. */
duel_blow duel_coming_blow(const duel_world *w, const duel_fighter *attacker);

/* One who is waiting takes its turn as soon as anything happens. */
static inline int duel_ticks_to_turn(const duel_world *w, const duel_fighter *f)
{
    return f->waiting ? 0 : most(0, f->turn_at - w->log->tick);
}

/* In ticks. */
int duel_quickest_guard(const duel_content *content, const duel_fighter *f);

/* Whether `f` could raise a new guard against a blow that lands in so many ticks. */
bool duel_can_answer(const duel_world *w, const duel_fighter *f, int ticks);

typedef struct duel_defence {
    duel_stance stance;
    int damage; /* that would still get through */
} duel_defence;

/* Why `f` cannot dodge that way, or NULL if it can. */
const char *duel_why_no_dodge(const duel_content *content, const duel_fighter *f, int way);

/* The hand that blocks best, or DUEL_NONE if neither can. */
int duel_blocking_hand(const duel_content *content, const duel_fighter *f, int attack);

/* Each gives DUEL_STANDING if there is no such defence to be had. */
duel_defence duel_best_dodge(const duel_content *content, const duel_fighter *f,
                             const duel_blow *blow);
duel_defence duel_best_block(const duel_content *content, const duel_fighter *f,
                             const duel_blow *blow);
