#include "tactics/hero/playout.h"

#include "tactics/creatures/turn.h"
#include "tactics/damage.h"
#include "tactics/hero/greedy.h"
#include "tactics/round.h"
#include "tactics/use.h"

enum { MAX_ERRANDS = 32 }; /* in one turn */

typedef struct future {
    battle b;
    rehearsal no_luck;
    worth owed;  /* damage to the hero of less than a point, in hundredths */
    worth peril; /* the worth of the chances of dying that have been run */
    battle_state state;
} future;

static void future_begin(future *f, const battle *from, random_stream picks)
{
    f->b = battle_fork(from, &f->state);
    f->no_luck = (rehearsal){0};
    f->b.rehearsal = &f->no_luck;
    f->state.dice = picks;
    f->owed = 0;
    f->peril = 0;
}

static bool run_errand(battle *b, const errand *task)
{
    for (int i = 0; i < MAX_ERRANDS; i++) {
        action next;
        bool last = errand_next(b, task, &next);
        b->event_count = 0;
        if (!action_apply(b, next))
            return false;
        if (last || b->state->outcome != BATTLE_ON)
            return true;
    }
    return false;
}

static void finish_turn(battle *b, const outlook *o)
{
    for (int i = 0; b->state->outcome == BATTLE_ON && !hero_of(b)->has_acted; i++) {
        errand task = greedy_choose(o);
        if (i == MAX_ERRANDS || !run_errand(b, &task))
            action_apply(b, (action){.verb = VERB_END});
    }
}

/* Returns what an enemy's turn would take from the hero, who is left with none of it taken. */
static int weigh_turn(battle *b, unit *enemy)
{
    unit *hero = hero_of(b);
    int health = hero->health;
    int cushion = hero->max_health;
    hero->base_max_health += cushion;
    hero->max_health += cushion;
    hero->health += cushion;
    creature_take_turn(b, enemy);
    int loss = health + cushion - hero->health;
    hero->base_max_health -= cushion;
    hero->max_health -= cushion;
    if (unit_lives(hero))
        hero->health = least(health, hero->max_health);
    return most(0, loss);
}

/* The chance of each total of damage in a round, in ten-thousandths. The last is for all that
 * kill. */
enum { ODDS_STEPS = 32, CERTAIN = 10000 };

static int chance_of_death(const int *losses, const int *percents, int count, int health)
{
    int odds[ODDS_STEPS + 1] = {CERTAIN};
    int scale = (health + ODDS_STEPS - 1) / ODDS_STEPS;
    int fatal = (health + scale - 1) / scale;
    for (int i = 0; i < count; i++) {
        for (int total = fatal - 1; total >= 0; total--) {
            int landed = odds[total] * percents[i] / 100;
            odds[total] -= landed;
            odds[least(fatal, total + (losses[i] + scale - 1) / scale)] += landed;
        }
    }
    return odds[fatal];
}

/* Returns the chance that the hero dies of it. */
static int take_replies(future *f)
{
    battle *b = &f->b;
    unit *hero = hero_of(b);
    int losses[MAX_UNITS];
    int percents[MAX_UNITS];
    int count = 0;
    int worst = 0;
    FOR_EACH_UNIT(u, b) {
        if (!unit_lives(u) || u->has_acted || !battle_goes_on(b))
            continue;
        losses[count] = weigh_turn(b, u);
        if (losses[count] == 0)
            continue;
        percents[count] = landing_percent(b, u);
        f->owed += (worth)losses[count] * percents[count];
        worst += losses[count++];
    }
    if (!unit_lives(hero))
        return 0;
    int chance = worst < hero->health ? 0 : chance_of_death(losses, percents, count, hero->health);
    hero->health -= (int)(f->owed / HEALTH_POINT);
    f->owed %= HEALTH_POINT;
    /* The future goes on, so that of two that are likely fatal the better still shows. */
    if (hero->health <= 0 && use_to_cheat_death(b))
        return 0;
    hero->health = most(1, hero->health);
    return chance;
}

/* Returns the worth of where it leads. Greedy play walks into deaths that the hero will not, so
 * those after the first round count for little. */
static worth play_round(future *f, const outlook *o, const scales *s)
{
    bool is_first = f->state.round == s->start->state->round;
    int percent = is_first ? 100 : o->tuning->later_peril_percent;
    finish_turn(&f->b, o);
    f->b.event_count = 0;
    worth stake = scales_life(s, &f->b) * percent / 100;
    f->peril += stake * take_replies(f) / CERTAIN;
    round_finish(&f->b);
    f->peril += unit_lives(hero_of(&f->b)) ? 0 : stake;
    return scales_weigh(s, &f->b) - f->owed - f->peril;
}

worth playout_glance(const outlook *o, const scales *s, random_stream picks, const errand *task)
{
    future f;
    future_begin(&f, o->b, picks);
    if (!run_errand(&f.b, task))
        return WORTHLESS;
    use_set_off_charges(&f.b);
    battle_goes_on(&f.b);
    return unit_lives(hero_of(&f.b)) ? scales_weigh(s, &f.b) : WORTHLESS;
}

worth playout_rounds(const outlook *o, const scales *s, random_stream picks, const gambit *opening,
                     int rounds)
{
    future f;
    future_begin(&f, o->b, picks);
    if (!run_errand(&f.b, &opening->task))
        return WORTHLESS;
    outlook onward = {&f.b, o->tuning, o->kit, .frugal = true, .rooted = opening->rooted};
    /* Each round counts for less than the one before, since by then the hero will have found
     * something better than greedy play. */
    worth score = 0;
    worth before = 0;
    int trust_percent = 100;
    for (int round = 0; round < rounds; round++) {
        worth after = play_round(&f, &onward, s);
        score += (after - before) * trust_percent / 100;
        if (f.state.outcome != BATTLE_ON)
            break;
        before = after;
        trust_percent = percent_of(trust_percent, o->tuning->foresight_percent);
        onward.rooted = false;
    }
    return score;
}
