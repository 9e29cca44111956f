#include "tactics/hero/controller.h"

#include "tactics/hero/footwork.h"
#include "tactics/hero/greedy.h"

#include <limits.h>

/* Data can make an action free or refund it, so the AP alone do not bound a turn. */
enum { MAX_ACTIONS_PER_TURN = 100 };

enum {
    SUMMONS_PATIENCE = 3,     /* times the usual, while only summoned creatures are being hurt */
    IMPATIENCE_PERCENT = 100, /* for each idle round */
    SPELL_ROUNDS = 4,         /* for which one way out of a deadlock is tried */
};

void hero_mind_wake(hero_mind *mind, uint64_t seed)
{
    *mind = (hero_mind){random_stream_of(seed, 1), {INT_MAX, 0}, .against_cast = {INT_MAX, 0}};
}

static void note_headway(const battle *b, hero_mind *mind)
{
    int all = 0;
    int cast = 0;
    FOR_EACH_ENEMY(u, b) {
        all += u->health;
        cast += u->summons ? 0 : u->health;
    }
    headway *lately = &mind->against_all;
    *lately = (headway){all, all < lately->health ? 0 : lately->idle_rounds + 1};
    /* Only a new low counts here, so that one who heals cannot keep the hero content for ever. */
    headway *overall = &mind->against_cast;
    bool gained = cast < overall->health || cast == 0;
    *overall = (headway){least(cast, overall->health), gained ? 0 : overall->idle_rounds + 1};
}

/* By how many rounds the hero's patience has run out. */
static int rounds_overdue(const hero_tuning *tuning, const hero_mind *mind)
{
    return most(mind->against_all.idle_rounds - tuning->patience_rounds,
                mind->against_cast.idle_rounds - SUMMONS_PATIENCE * tuning->patience_rounds);
}

static void begin_turn(const battle *b, hero_mind *mind)
{
    note_headway(b, mind);
    mind->turn = (turn_memory){.round = b->state->round + 1};
    kit_survey(&mind->kit, b);
}

/* Anywhere else, which may draw an enemy out, or an ally from a doorway. It keeps one heading for
 * a spell, so as to get somewhere. */
static bool wander(const battle *b, const hero_mind *mind, int spell, errand *out)
{
    reach walk;
    reach_flood(b, hero_of(b), unit_moves_left(hero_of(b)), AVOID_HAZARDS, &walk);
    random_stream heading = random_stream_of(mind->dice.state, (uint64_t)spell);
    int x = random_below(&heading, b->state->board.width);
    int y = random_below(&heading, b->state->board.height);
    *out = errand_here(b, VERB_MOVE, NONE, tile_nearest_in(walk.stops, tile_at(x, y)));
    return !same_tile(out->deed.at, hero_of(b)->at);
}

/* When care has got nowhere: no look-ahead, no keeping away, and every item is fair to spend. If
 * that fails too, one spell in four ignores the marks, and another wanders. */
static errand force_the_issue(outlook o, hero_mind *mind)
{
    int spell = rounds_overdue(o.tuning, mind) / SPELL_ROUNDS;
    hero_tuning bold = *o.tuning;
    bold.keeps_distance = false;
    bold.heeds_marks &= spell % 4 != 2;
    bold.hard_fight_rounds = 0;
    o.single_minded = spell % 2 == 0 && mind->against_all.idle_rounds <= bold.patience_rounds;
    o.tuning = &bold;
    errand task = greedy_choose(&o);
    if (task.deed.verb == VERB_ATTACK || o.rooted)
        return task;
    errand other;
    if (spell % 4 == 3 && wander(o.b, mind, spell, &other)) {
        mind->turn.rooted = true;
        return other;
    }
    return greedy_break_through(&o, &other) ? other : task;
}

static errand choose(const battle *b, const hero_tuning *tuning, hero_mind *mind)
{
    outlook o = {b, tuning, &mind->kit, .rooted = mind->turn.rooted,
                 .impatience_percent = IMPATIENCE_PERCENT * mind->against_cast.idle_rounds};
    if (rounds_overdue(tuning, mind) > 0)
        return force_the_issue(o, mind);
    if (tuning->horizon_rounds == 0)
        return greedy_choose(&o);
    errand task = planner_choose(&o, &mind->turn.notes, &mind->dice);
    mind->turn.rooted = o.rooted;
    return task;
}

/* The hidden units are moved and put back, which is far less work than a copy of the battle. */
static errand choose_on_a_hunch(battle *b, const hero_tuning *tuning, hero_mind *mind,
                                uint32_t hidden)
{
    tile truly_at[MAX_UNITS];
    tile_set truly_occupied = b->state->board.occupied;
    for (uint32_t rest = hidden; rest; rest &= rest - 1)
        truly_at[__builtin_ctz(rest)] = b->state->units[__builtin_ctz(rest)].at;
    hunch_apply(&mind->hunch, hidden, b);
    errand task = choose(b, tuning, mind);
    for (uint32_t rest = hidden; rest; rest &= rest - 1)
        b->state->units[__builtin_ctz(rest)].at = truly_at[__builtin_ctz(rest)];
    b->state->board.occupied = truly_occupied;
    return task;
}

/* The errand's next action, if the rules allow it. */
static bool follow_errand(const battle *b, turn_memory *turn, ruling *next)
{
    turn->has_errand = !errand_next(b, &turn->task, &next->wanted);
    return action_judge(b, next);
}

/* Only a concealed enemy can be in the way unforeseen. The hero goes as near as it can. */
static action make_do(const battle *b, action refused)
{
    tile_set open = action_targets(b, VERB_MOVE, NONE);
    if (refused.verb != VERB_MOVE || set_is_empty(open))
        return (action){.verb = VERB_END};
    return (action){VERB_MOVE, HERO, NONE, tile_nearest_in(open, refused.at)};
}

static void decide(battle *b, const hero_tuning *tuning, hero_mind *mind, ruling *next)
{
    turn_memory *turn = &mind->turn;
    if (turn->round != b->state->round + 1)
        begin_turn(b, mind);
    if (b->state->outcome != BATTLE_ON || !b->state->living_enemies ||
        ++turn->actions > MAX_ACTIONS_PER_TURN) {
        next->wanted = (action){.verb = VERB_END};
        action_judge(b, next);
        return;
    }
    if (turn->has_errand && turn->ap_spent == b->state->hero.ap_spent &&
        follow_errand(b, turn, next))
        return;
    uint32_t hidden = hunch_observe(&mind->hunch, b);
    turn->task = hidden ? choose_on_a_hunch(b, tuning, mind, hidden) : choose(b, tuning, mind);
    turn->ap_spent = b->state->hero.ap_spent;
    if (follow_errand(b, turn, next))
        return;
    turn->has_errand = false;
    next->wanted = make_do(b, next->wanted);
    action_judge(b, next);
}

action hero_decide(battle *b, const hero_tuning *tuning, hero_mind *mind)
{
    ruling next;
    decide(b, tuning, mind, &next);
    return next.wanted;
}

void hero_act(battle *b, const hero_tuning *tuning, hero_mind *mind)
{
    ruling next;
    decide(b, tuning, mind, &next);
    action_enact(b, &next);
}
