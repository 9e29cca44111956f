#include "duel/forecast.h"

#include "duel/effort.h"
#include "duel/space.h"

#include <limits.h>

/* Each layer's hole is either found or not, and the two cases are weighed by their chances. Most
 * cases need no more than a subtraction, as the blow is by then stronger than all that is left. */
// NOLINTNEXTLINE(misc-no-recursion): at most DUEL_MAX_BARRIERS deep
static int left_after(const duel_barrier *barriers, int force, int most_stopped, int mean_stopped)
{
    if (force >= most_stopped)
        return force * DUEL_FORECAST_UNIT - mean_stopped;
    most_stopped -= barriers->defense;
    mean_stopped -= barriers->defense * (100 - barriers->hole_percent);
    int64_t stopped =
        force > barriers->defense
            ? left_after(barriers + 1, force - barriers->defense, most_stopped, mean_stopped)
            : 0;
    if (barriers->hole_percent == 0)
        return (int)stopped;
    int64_t missed = left_after(barriers + 1, force, most_stopped, mean_stopped);
    return (int)(stopped + (missed - stopped) * barriers->hole_percent / 100);
}

static int damage_to_part(const duel_content *content, const duel_fighter *target, int part,
                          const duel_blow *blow, duel_stance stance, int force)
{
    _Static_assert(DUEL_FORECAST_UNIT == 100, "a defence times a percentage is a forecast");
    duel_barrier barriers[DUEL_MAX_BARRIERS];
    int count = duel_barriers(content, target, part, blow, stance, barriers);
    int most_stopped = 0;
    int mean_stopped = 0;
    for (int i = 0; i < count; i++) {
        most_stopped += barriers[i].defense;
        mean_stopped += barriers[i].defense * (100 - barriers[i].hole_percent);
    }
    return left_after(barriers, force, most_stopped, mean_stopped);
}

int duel_forecast(const duel_content *content, const duel_fighter *target, const duel_blow *blow,
                  duel_stance stance)
{
    duel_contact contact = duel_contact_of(duel_body_of(content, target), blow, stance.dodge);
    int64_t total = 0;
    int parts = 0;
    for (; contact.parts; parts++)
        total += damage_to_part(content, target, duel_take_part(&contact.parts), blow, stance,
                                contact.force);
    return parts > 0 ? (int)(total / parts) : 0;
}

/* Of equal cells the centre is best, since no dodge gets wholly clear of it. */
duel_gaps duel_find_gaps(const duel_content *content, const duel_fighter *target, duel_blow blow,
                         duel_stance stance)
{
    duel_gaps gaps = {{DUEL_NONE, DUEL_NONE}, {-1, -1}, 0};
    const duel_body *body = duel_body_of(content, target);
    for (int i = 0; i < DUEL_CELLS; i++) {
        blow.aim = (DUEL_CENTRE + i) % DUEL_CELLS;
        if (!(body->spots[stance.dodge][blow.aim].within & blow.exposed))
            continue;
        int damage = duel_forecast(content, target, &blow, stance);
        if (blow.aim == DUEL_CENTRE)
            gaps.centre_damage = damage;
        if (damage > gaps.damage[0]) {
            gaps = (duel_gaps){
                {blow.aim, gaps.cells[0]}, {damage, gaps.damage[0]}, gaps.centre_damage};
        } else if (damage > gaps.damage[1]) {
            gaps.cells[1] = blow.aim;
            gaps.damage[1] = damage;
        }
    }
    return gaps;
}

duel_blow duel_coming_blow(const duel_world *w, const duel_fighter *attacker)
{
    const duel_action *action = &attacker->action;
    const duel_fighter *target = &w->fighters[action->target];
    return duel_blow_of(w, attacker, target, action->hand, action->attack, action->cell,
                        duel_band_between(w, attacker, target));
}

const duel_fighter *duel_next_attacker(const duel_world *w, const duel_fighter *f)
{
    const duel_fighter *soonest = NULL;
    for (int i = 0; i < w->count; i++) {
        const duel_fighter *other = &w->fighters[i];
        const duel_action *action = &other->action;
        if (action->verb == DUEL_ATTACK && action->target == f->seat && f->mount != i &&
            (!soonest || action->lands_at < soonest->action.lands_at) &&
            duel_band_between(w, other, f) <= duel_item_of(w->content, action->item)->reach)
            soonest = other;
    }
    return soonest;
}

int duel_quickest_guard(const duel_content *content, const duel_fighter *f)
{
    return f->animate ? least(duel_effort_of(content, f, DUEL_BLOCK).ticks,
                              duel_effort_of(content, f, DUEL_DODGE).ticks)
                      : INT_MAX / 2;
}

bool duel_can_answer(const duel_world *w, const duel_fighter *f, int ticks)
{
    return ticks >= duel_ticks_to_turn(w, f) + duel_quickest_guard(w->content, f);
}

const char *duel_why_no_dodge(const duel_content *content, const duel_fighter *f, int way)
{
    if (f->mount != DUEL_NONE)
        return "there is no dodging while clinging on";
    if (duel_row(way) == DUEL_HIGH && duel_is_lame(content, f))
        return "there is no jumping on a crippled leg";
    if (duel_row(way) == DUEL_HIGH && f->encumbrance_percent > 100)
        return "the load is too heavy to jump with";
    return NULL;
}

int duel_blocking_hand(const duel_content *content, const duel_fighter *f, int attack)
{
    int best = DUEL_NONE;
    int most = 0;
    for (int hand = 0; hand < DUEL_HANDS; hand++) {
        const duel_item *item = duel_item_of(content, duel_wielded(content, f, hand));
        int defense = item->guard + item->protection.defense[attack];
        if (defense > most) {
            most = defense;
            best = hand;
        }
    }
    return best;
}

duel_defence duel_best_dodge(const duel_content *content, const duel_fighter *f,
                             const duel_blow *blow)
{
    const duel_body *body = duel_body_of(content, f);
    duel_defence best = {DUEL_STANDING, INT_MAX};
    unsigned ways = 0;
    for (int way = DUEL_CELLS - 1; way >= 0; way--) {
        if (way == DUEL_CENTRE || duel_why_no_dodge(content, f, way))
            continue;
        if (!duel_contact_of(body, blow, way).parts)
            return (duel_defence){{way, DUEL_NONE, DUEL_RIGHT}, 0};
        ways |= 1U << way;
    }
    for (; ways && best.damage > 0; ways &= ways - 1) {
        duel_stance stance = {__builtin_ctz(ways), DUEL_NONE, DUEL_RIGHT};
        int damage = duel_forecast(content, f, blow, stance);
        if (damage < best.damage)
            best = (duel_defence){stance, damage};
    }
    return best;
}

duel_defence duel_best_block(const duel_content *content, const duel_fighter *f,
                             const duel_blow *blow)
{
    duel_stance stance = {DUEL_CENTRE, blow->aim, duel_blocking_hand(content, f, blow->attack)};
    if (stance.block_hand == DUEL_NONE)
        return (duel_defence){DUEL_STANDING, INT_MAX};
    return (duel_defence){stance, duel_forecast(content, f, blow, stance)};
}
