#include "tactics/damage.h"

#include "tactics/board.h"
#include "tactics/effects.h"
#include "tactics/pack.h"
#include "tactics/strike.h"
#include "tactics/use.h"

static bool dodge(battle *b, const harm *blow, const char *cause)
{
    battle_event(b, FRAY_EVENT_DODGE, blow->source, blow->target)->dodge_cause = cause;
    return true;
}

static bool armor_dodges(battle *b, const harm *blow)
{
    const rule_figures *rules = &b->content->rules;
    int armor_class = hero_armor_class(b);
    int attack = blow->source->stats.of[STAT_ATTACK];
    int chance = dodge_percent(rules, armor_class, attack);
    int die = battle_d100(b, "dodge", chance);
    if (die > chance)
        return false;
    int unaided = dodge_percent(rules, armor_class - board_aura(b, blow->target).defense, attack);
    return dodge(b, blow, die > unaided ? "banner" : "armor");
}

static bool is_avoided(battle *b, const harm *blow)
{
    const unit *target = blow->target;
    if (unit_is_hero(target) && armor_dodges(b, blow))
        return true;
    if (battle_roll(b, "evasion", target->stats.of[STAT_EVASION_PERCENT]))
        return dodge(b, blow, "evasion");
    if (!battle_roll(b, "block", target->stats.of[STAT_BLOCK_PERCENT]))
        return false;
    battle_event(b, FRAY_EVENT_BLOCK, blow->source, target)->blocked_amount = blow->amount;
    if (unit_is_hero(target))
        pack_wear(b, SLOT_OFFHAND, b->content->rules.wear_per_block);
    return true;
}

int damage_after_defense(const rule_figures *rules, int amount, int defense)
{
    int stopped = within(defense * rules->defense_percent, 0, rules->max_defense_percent);
    return most(1, percent_of(amount, 100 - stopped));
}

static int reduced(const battle *b, const harm *given)
{
    const unit *target = given->target;
    const int16_t *stats = target->stats.of;
    int amount = given->amount;
    if (given->kind <= HARM_SPLASH && !unit_is_hero(target)) {
        int pierced = given->source ? given->source->stats.of[STAT_ARMOR_PENETRATION] : 0;
        amount =
            damage_after_defense(&b->content->rules, amount, unit_defense(b, target) - pierced);
    }
    if (given->fire && stats[STAT_FIRE_PROTECTION_PERCENT] >= 100)
        return 0;
    if (given->fire)
        amount = percent_of(amount, 100 - stats[STAT_FIRE_PROTECTION_PERCENT]);
    if (given->kind <= HARM_SPLASH)
        amount -= stats[STAT_RESISTANCE];
    if (!target->has_moved)
        amount = percent_of(amount, 100 - stats[STAT_BRACED_PERCENT]);
    return most(1, amount);
}

/* Returns what gets through. */
static int absorb(battle *b, unit *u, int amount)
{
    int absorbed = least(u->absorption, amount);
    u->absorption -= absorbed;
    uint64_t active = absorbed > 0 && u->absorption == 0 ? u->active_effects : 0;
    for (int effect; effects_take(&active, &effect);)
        if (b->content->effects.items[effect].per_level.stats.of[STAT_ABSORPTION] > 0)
            unit_cure(b, u, effect);
    return amount - absorbed;
}

void unit_provoke(battle *b, const unit *source, unit *u)
{
    if (!source || source->enemy == u->enemy)
        return;
    u->blamed = (int8_t)source->slot;
    u->provoked = true;
    if (unit_is(u, STAT_NEUTRAL))
        FOR_EACH_UNIT(kin, b)
            kin->provoked |= kin->kind == u->kind;
}

// NOLINTBEGIN(misc-no-recursion): only through abilities, whose depth is bounded

static void reward_kill(battle *b, unit *victim)
{
    hero_state *hero = &b->state->hero;
    hero->has_killed = true;
    hero->streak = least(hero->streak + 1, MAX_COUNT);
    if (!victim->summons)
        pack_earn(b, hero->streak - b->content->rules.free_streak_kills);
}

static void die(battle *b, unit *u, unit *killer, const char *cause)
{
    u->health = 0;
    u->death_round = b->state->round;
    u->readied = 0;
    u->marked = (tile_set){{0}};
    unit_occupy(b, u, false);
    battle_event(b, FRAY_EVENT_DEATH, killer, u)->death_cause = cause;
    unit_trigger(b, u, ON_DEATH);
    if (!killer || killer->enemy == u->enemy || !unit_lives(killer))
        return;
    if (unit_is_hero(killer))
        reward_kill(b, u);
    strike kill = strike_at(killer, u, cause);
    strike_fire(b, ON_KILL, &kill);
}

void unit_perish(battle *b, unit *u, const char *cause)
{
    u->blamed = NONE;
    if (unit_lives(u))
        die(b, u, NULL, cause);
}

int unit_harm(battle *b, const harm *given)
{
    unit *u = given->target;
    if (!unit_lives(u))
        return 0;
    unit_provoke(b, given->source, u);
    if (given->kind == HARM_BLOW && is_avoided(b, given))
        return HARM_AVOIDED;
    int amount = given->kind == HARM_FATAL ? u->health + u->absorption : reduced(b, given);
    if (amount == 0)
        return 0;
    if (b->rehearsal)
        b->rehearsal->damage[u->slot] = percent_of(b->rehearsal->damage[u->slot] + amount, 100);
    int loss = absorb(b, u, amount);
    u->health = most(0, u->health - loss);
    battle_event(b, FRAY_EVENT_DAMAGE, given->source, u)->damage = (fray_damage_event){
        amount, u->health, given->cause, .critical = given->critical, .fresh = true};
    unit *blamed = u->blamed == NONE ? NULL : &b->state->units[u->blamed];
    if (unit_lives(u))
        unit_trigger(b, u, ON_HURT);
    else if (!unit_is_hero(u) || !use_to_cheat_death(b))
        die(b, u, given->source ? given->source : blamed, given->cause);
    return amount;
}

// NOLINTEND(misc-no-recursion)

void unit_heal(battle *b, unit *u, int amount)
{
    amount = least(amount, u->max_health - u->health);
    if (amount <= 0 || !unit_lives(u))
        return;
    u->health += amount;
    battle_event(b, FRAY_EVENT_HEAL, NULL, u)->heal = (fray_heal_event){amount, u->health};
}
