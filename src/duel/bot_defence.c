#include "duel/bot_defence.h"

#include "duel/bot_attack.h"
#include "duel/effort.h"
#include "duel/space.h"

/* The damage that a bot will take to save a point of stamina. */
enum { STAMINA_WORTH = DUEL_FORECAST_UNIT / 3 };

/* Damage dealt is worth a little more than damage saved, as it leaves the foe to do the guarding.
 */
enum { INITIATIVE_PERCENT = 115 };

typedef struct answer {
    duel_command command;
    int ticks;
    int damage; /* that is still to be expected */
    const char *technique;
} answer;

typedef struct danger {
    const duel_fighter *attacker;
    int ticks_left;
    duel_lesson lesson;
} danger;

static bool heeds(duel_thought *t, const duel_fighter *attacker)
{
    duel_mind *mind = t->mind;
    if (mind->seen_attacker != attacker->seat || mind->seen_landing != attacker->action.lands_at) {
        mind->seen_attacker = attacker->seat;
        mind->seen_landing = attacker->action.lands_at;
        mind->heeds = duel_thinks_to(t, mind->wits.defend_percent);
        mind->times_well = duel_thinks_to(t, mind->wits.timing_percent);
    }
    return mind->heeds;
}

static duel_lesson study(const duel_thought *t, const duel_fighter *attacker, int key)
{
    const duel_content *content = t->w->content;
    duel_blow blow = duel_coming_blow(t->w, attacker);
    return (duel_lesson){key, duel_forecast(content, t->self, &blow, DUEL_STANDING),
                         duel_best_block(content, t->self, &blow),
                         duel_best_dodge(content, t->self, &blow)};
}

/* A foe has few blows and makes them often, so each is studied once. */
static duel_lesson lesson_of(const duel_thought *t, const duel_fighter *attacker)
{
    if (attacker != t->foe)
        return study(t, attacker, 0);
    const duel_action *action = &attacker->action;
    bool cramped = t->band + 1 < duel_item_of(t->w->content, action->item)->reach;
    int key = 1 + action->cell +
              DUEL_CELLS * (action->attack + DUEL_ATTACKS * (action->hand + DUEL_HANDS * cramped));
    duel_lesson *lesson = &t->mind->repertoire.lessons[key % DUEL_LESSONS];
    if (lesson->blow != key)
        *lesson = study(t, attacker, key);
    return *lesson;
}

static bool is_possible(const duel_thought *t, const danger *d, duel_effort effort)
{
    return effort.ticks <= d->ticks_left && effort.stamina <= t->self->stamina;
}

static void consider_stances(const duel_thought *t, const danger *d, answer *best)
{
    const duel_repertoire *known = &t->mind->repertoire;
    const duel_defence *block = &d->lesson.block;
    const duel_defence *dodge = &d->lesson.dodge;
    if (block->damage < best->damage && is_possible(t, d, known->block)) {
        *best = (answer){duel_command_to(DUEL_BLOCK, DUEL_NONE), known->block.ticks, block->damage,
                         NULL};
        best->command.cell = block->stance.block;
        best->command.hand = block->stance.block_hand;
    }
    /* A dodge takes more breath, and must save enough damage to be worth it. */
    int surcharge = best->command.verb == DUEL_BLOCK
                        ? (known->dodge.stamina - known->block.stamina) * STAMINA_WORTH
                        : 0;
    if (dodge->damage + surcharge < best->damage && is_possible(t, d, known->dodge)) {
        *best = (answer){duel_command_to(DUEL_DODGE, DUEL_NONE), known->dodge.ticks, dodge->damage,
                         NULL};
        best->command.cell = dodge->stance.dodge;
    }
}

/* Ground that is given has to be won back, so a step is kept for what no guard can take. */
static void consider_stepping_back(duel_thought *t, const danger *d, answer *best)
{
    duel_band reach = duel_item_of(t->w->content, d->attacker->action.item)->reach;
    bool hurts = best->damage * 8 > t->self->health * DUEL_FORECAST_UNIT;
    if (!hurts || t->mind->gave_ground || t->self->mount != DUEL_NONE || reach >= DUEL_BOW ||
        duel_band_between(t->w, t->self, d->attacker) != reach || !t->mind->times_well)
        return;
    duel_effort step = t->mind->repertoire.step;
    if (is_possible(t, d, step))
        *best =
            (answer){duel_command_to(DUEL_RETREAT, d->attacker->seat), step.ticks, 0, "step-back"};
}

/* From beginning it until the next turn. */
static int ticks_taken(const duel_thought *t, const answer *a)
{
    return a->ticks + (duel_is_guard(a->command.verb)
                           ? duel_guard_ticks(t->w, t->self, a->ticks)
                           : duel_recovery_ticks(t->w, t->self, a->ticks));
}

/* What its own blows would do in the time that the answer takes, counting the way back in. */
static int64_t damage_forgone(const duel_thought *t, const danger *d, const answer *a)
{
    const duel_option *own = duel_bot_favourite(t);
    if (!own || own->reach < t->band)
        return 0;
    int taken = ticks_taken(t, a);
    int64_t lost = most(taken, d->ticks_left) + (a->command.verb == DUEL_RETREAT ? taken : 0);
    int cycle = own->effort.ticks + duel_recovery_ticks(t->w, t->self, own->effort.ticks);
    return own->gaps.damage[0] * lost / cycle * INITIATIVE_PERCENT / 100;
}

/* A stance lapses at the next turn, so a slow blow leaves ticks to fill before it is met. */
static duel_command fill_time(duel_thought *t, const danger *d, const answer *chosen)
{
    int too_early_by = d->ticks_left - ticks_taken(t, chosen);
    int spare = d->ticks_left - chosen->ticks - duel_recovery_ticks(t->w, t->self, d->ticks_left);
    if (t->mind->times_well && spare > 0) {
        duel_command attack = duel_bot_attack(t, spare);
        if (attack.verb != DUEL_NO_VERB) {
            t->technique = "stop-hit";
            return attack;
        }
        if (spare >= t->w->content->tuning.rest.ticks &&
            t->self->stamina < t->self->max_stamina / 2)
            return duel_command_to(DUEL_REST, DUEL_NONE);
    }
    /* One that times badly guards at the last moment, and has no turn left to hit back in. */
    if (!t->mind->times_well)
        too_early_by = d->ticks_left - chosen->ticks;
    return too_early_by > 0 ? duel_wait_for(too_early_by) : duel_no_command();
}

static duel_command answer_blow(duel_thought *t, const duel_fighter *attacker)
{
    danger d = {attacker, attacker->action.lands_at - t->now, lesson_of(t, attacker)};
    answer best = {duel_no_command(), 0, d.lesson.damage, NULL};
    consider_stances(t, &d, &best);
    consider_stepping_back(t, &d, &best);

    if (best.command.verb == DUEL_NO_VERB)
        return best.command;
    t->mind->trades_blows = d.lesson.damage - best.damage <= damage_forgone(t, &d, &best);
    bool mortal = d.lesson.damage >= t->self->health * DUEL_FORECAST_UNIT;
    if (t->mind->trades_blows && !mortal)
        return duel_no_command();
    duel_command meanwhile = fill_time(t, &d, &best);
    if (meanwhile.verb != DUEL_NO_VERB)
        return meanwhile;
    t->technique = best.technique;
    return best.command;
}

/* It strikes for as long as it can, and takes the fall unless that would be the end of it. */
static duel_command answer_shake(duel_thought *t, const duel_fighter *mount)
{
    int ticks_left = mount->action.lands_at - t->now;
    duel_effort descent = duel_effort_of(t->w->content, t->self, DUEL_DESCEND);
    if (duel_fall_damage(t->w, t->self) * 2 >= t->self->health && descent.ticks <= ticks_left &&
        descent.stamina <= t->self->stamina)
        return duel_command_to(DUEL_DESCEND, DUEL_NONE);
    duel_command attack = duel_bot_attack(t, ticks_left);
    return attack.verb != DUEL_NO_VERB ? attack : duel_command_to(DUEL_REST, DUEL_NONE);
}

duel_command duel_bot_answer(duel_thought *t)
{
    const duel_fighter *mount =
        t->self->mount == DUEL_NONE ? NULL : &t->w->fighters[t->self->mount];
    if (mount && mount->action.verb == DUEL_SHAKE && heeds(t, mount))
        return answer_shake(t, mount);
    const duel_fighter *attacker = duel_next_attacker(t->w, t->self);
    return attacker && heeds(t, attacker) ? answer_blow(t, attacker) : duel_no_command();
}
