#include "tactics/creatures/turn.h"

#include "tactics/creatures/blows.h"
#include "tactics/creatures/stances.h"
#include "tactics/movement.h"

static unit *random_teammate(battle *b, const unit *u)
{
    unit *teammates[MAX_UNITS];
    int count = 0;
    FOR_EACH_UNIT(other, b)
        if (other != u && other->enemy == u->enemy && unit_lives(other))
            teammates[count++] = other;
    return count > 0 ? teammates[battle_pick(b, count)] : NULL;
}

/* Lower is better. */
static int rank_as_prey(const battle *b, const unit *u, const unit *foe)
{
    prey wanted = u->enemy ? PREY_NEAREST : creature_of(b, u)->prey;
    if (wanted == PREY_WEAKEST)
        return foe->health;
    return units_steps_apart(wanted == PREY_NEAREST_TO_HERO ? hero_of(b) : u, foe);
}

static bool is_calm(const unit *u)
{
    return u->enemy && unit_is(u, STAT_NEUTRAL) && !u->provoked;
}

/* An ally picks no fight with a calm creature, which the hero may mean to tame. */
static bool is_fair_game(const unit *u, const unit *foe)
{
    return foe->enemy != u->enemy && unit_lives(foe) && !unit_is(foe, STAT_INVISIBLE) &&
           !is_calm(foe);
}

static unit *best_prey(const battle *b, const unit *u)
{
    unit *best = NULL;
    FOR_EACH_UNIT(foe, b)
        if (is_fair_game(u, foe) && (!best || rank_as_prey(b, u, foe) < rank_as_prey(b, u, best)))
            best = foe;
    return best;
}

static unit *choose_target(battle *b, const unit *u)
{
    unit *hero = hero_of(b);
    if (unit_is(u, STAT_CONFUSED))
        return random_teammate(b, u);
    if (!u->enemy || unit_is(hero, STAT_INVISIBLE))
        return best_prey(b, u);
    /* Nothing draws a boss off the hero. */
    unit *pet = u->blamed > HERO && !unit_is_boss(u) ? &b->state->units[u->blamed] : NULL;
    bool turns_on_pet = pet && !pet->enemy && unit_lives(pet) && !unit_is(pet, STAT_INVISIBLE) &&
                        units_steps_apart(u, pet) < units_steps_apart(u, hero);
    return turns_on_pet ? pet : hero;
}

const char *creature_idleness(const battle *b, const unit *u)
{
    const unit *hero = hero_of(b);
    int stealth = hero->stats.of[STAT_STEALTH];
    if (unit_is(u, STAT_STUNNED))
        return "stunned";
    if (!u->enemy)
        return NULL;
    if (b->state->round < hero->stats.of[STAT_HEAD_START])
        return "unaware";
    if (u->provoked)
        return NULL;
    if (is_calm(u))
        return "calm";
    bool overlooks = stealth > 0 && !unit_is_boss(u) && !u->readied &&
                     units_steps_apart(u, hero) > b->content->rules.stealth_sight - stealth;
    return overlooks ? "unaware" : NULL;
}

static bool can_go_on(const unit *u, const unit *target)
{
    return unit_lives(u) && unit_lives(target) && !unit_is(u, STAT_STUNNED);
}

/* Its target; or, if it can get no nearer to that, whoever is in its way. NULL if there is nobody.
 */
static unit *victim_in_reach(const battle *b, const unit *u, unit *target)
{
    if (creature_can_hit(b, u, u->at, target, unit_range(b, u, 0)))
        return target;
    if (u->has_moved || unit_is(u, STAT_CONFUSED))
        return NULL;
    FOR_EACH_UNIT(foe, b)
        if (is_fair_game(u, foe) && units_steps_apart(u, foe) == 1)
            return foe;
    return NULL;
}

static void move_and_attack(battle *b, unit *u, unit *target)
{
    /* A kiter backs off first. Anyone else may have a move for the distance that it is at. */
    if (creature_of(b, u)->stance != STANCE_KITE && creature_try_move(b, u, target))
        return;
    footpath way;
    stance_path(b, u, target, &way);
    unit_walk(b, u, &way);
    if (!can_go_on(u, target))
        return;
    bool tried_here = way.length == 0 && creature_of(b, u)->stance != STANCE_KITE;
    if (!tried_here && creature_try_move(b, u, target))
        return;
    unit *victim = u->has_attacked ? NULL : victim_in_reach(b, u, target);
    if (victim)
        creature_attack(b, u, victim);
}

/* Marks alone would never touch a hero who keeps moving, so a boss attacks as well. */
static void move_attack_and_mark(battle *b, unit *boss, unit *target)
{
    footpath way;
    stance_path(b, boss, target, &way);
    unit_walk(b, boss, &way);
    unit *victim = can_go_on(boss, target) ? victim_in_reach(b, boss, target) : NULL;
    if (victim)
        creature_attack(b, boss, victim);
    if (can_go_on(boss, target))
        creature_try_move(b, boss, target);
}

void creature_spend_turn(unit *u)
{
    u->has_acted = true;
    /* A boss that loses a turn to a stun is sure of the next one. */
    u->stun_proof = unit_is_boss(u) && unit_is(u, STAT_STUNNED);
}

void creature_take_turn(battle *b, unit *u)
{
    creature_spend_turn(u);
    if (!u->self_driven || battle_is_spent(b))
        return;
    const char *idleness = creature_idleness(b, u);
    if (idleness) {
        REPORT(b, u, NULL, FRAY_TACTICS_SKIP, .name = idleness);
        return;
    }
    for (int i = 0; i < MAX_CREATURE_MOVES; i++)
        if (u->moves[i].wait_turns > 0)
            u->moves[i].wait_turns--;
    unit *target = choose_target(b, u);
    if (u->readied) {
        creature_release(b, u, target);
        if (!unit_is_boss(u) || !unit_lives(u))
            return;
    }
    if (target && unit_lives(target))
        (unit_is_boss(u) ? move_attack_and_mark : move_and_attack)(b, u, target);
    else if (!u->has_attacked)
        REPORT(b, u, NULL, FRAY_TACTICS_SKIP, .name = "no target");
}
