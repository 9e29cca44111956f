/* Abilities that take or give health. */
#include "tactics/damage.h"

#include "tactics/area.h"
#include "tactics/attack.h"
#include "tactics/gear.h"

static int scaled(const ability *self, const strike *s)
{
    return self->amount * (1 + s->extra_levels);
}

static void deal(battle *b, const ability *self, strike *s, harm given)
{
    given.source = s->source;
    given.cause = cause_of(self, s);
    unit_harm(b, &given);
}

static void damage(battle *b, const ability *self, strike *s, unit *victim)
{
    /* As with a weapon, what the hero sets alight and throws is never negated. */
    bool from_hero = s->source && unit_is_hero(s->source);
    int fire_bonus = self->fire && s->source ? s->source->stats.of[STAT_FIRE_POWER] : 0;
    deal(b, self, s,
         (harm){.target = victim,
                .kind = HARM_SPLASH,
                .amount = scaled(self, s) + fire_bonus,
                .fire = self->fire && !from_hero});
}

/* Harm that defence does not stop. What a unit does to itself, as by an effect, has no attacker. */
static void hazard(battle *b, const ability *self, strike *s, unit *victim, int amount)
{
    unit *attacker = s->source == victim ? NULL : s->source;
    unit_harm(
        b, &(harm){attacker, victim, HARM_HAZARD, amount, cause_of(self, s), .fire = self->fire});
}

static void wound(battle *b, const ability *self, strike *s, unit *victim)
{
    hazard(b, self, s, victim, scaled(self, s));
}

/* A creature loses a share of its health on top, so that a large one feels it too. */
static int sickness(const ability *self, const strike *s, const unit *victim)
{
    return 1 + s->extra_levels + most(1, percent_of(victim->max_health, self->percent));
}

static void sicken(battle *b, const ability *self, strike *s, unit *victim)
{
    int amount = unit_is_hero(victim) ? scaled(self, s) : sickness(self, s, victim);
    hazard(b, self, s, victim, amount);
}

/* As sicken, with one more for each turn that the effect has left. */
static void decay(battle *b, const ability *self, strike *s, unit *victim)
{
    int amount = unit_is_hero(victim)
                     ? scaled(self, s)
                     : sickness(self, s, victim) + victim->effects[self->effect].turns;
    hazard(b, self, s, victim, amount);
}

/* Doubles with each turn on the same ground. */
static void freeze(battle *b, const ability *self, strike *s, unit *victim)
{
    int amount = self->amount << victim->frozen_turns;
    victim->frozen_turns = (uint8_t)least(victim->frozen_turns + 1, 16);
    hazard(b, self, s, victim, amount);
}

static void splash(battle *b, const ability *self, strike *s, unit *victim)
{
    if (victim != s->target)
        unit_harm(b, &(harm){s->source, victim, HARM_SPLASH, percent_of(s->power, self->percent),
                             .cause = self->name});
}

static void lightning(battle *b, const ability *self, strike *s, unit *victim)
{
    int conduction = unit_is(victim, STAT_CONDUCTIVE) ? b->content->rules.conductive_percent : 100;
    int amount = percent_of(percent_of(self->amount, conduction), self->percent);
    unit_harm(b, &(harm){s->source, victim, HARM_SPLASH, amount, .cause = self->name});
}

static void reflect(battle *b, const ability *self, strike *s, unit *victim)
{
    if (s->dealt > 0)
        unit_harm(b, &(harm){s->source, victim, HARM_HAZARD, percent_of(s->dealt, self->percent),
                             .cause = self->name});
}

/* A plain blow, which costs nothing and sets off no more abilities. */
static void counter(battle *b, const ability *self, strike *s, unit *victim)
{
    if (!s->source)
        return;
    int power = s->source->stats.of[STAT_ATTACK];
    if (unit_is_hero(s->source))
        power = attack_power(b, hero_weapon(b)->pattern == REACH_MELEE ? 0 : FLAG(WHEN_RANGED));
    unit_harm(b, &(harm){s->source, victim, HARM_SPLASH, percent_of(power, self->percent),
                         .cause = self->name});
}

/* A 3x3 blast, by centre, side and corner. It spares nobody. */
static void explode(battle *b, const ability *self, strike *s)
{
    REPORT(b, s->source, NULL, FRAY_TACTICS_BLAST, .to = s->at, .name = s->name, .amount = 1);
    if (b->rehearsal)
        b->rehearsal->area = set_and(set_of_square(s->at, 1), b->state->board.inside);
    FOR_EACH_UNIT(u, b) {
        tile nearest = unit_tile_nearest(u, s->at);
        if (gap_between(nearest, s->at) > 1)
            continue;
        bool own = u == s->source;
        int amount = (own ? self->to_owner : self->by_distance)[steps_between(nearest, s->at)];
        if (amount > 0)
            deal(b, self, s,
                 (harm){.target = u, .kind = own ? HARM_HAZARD : HARM_SPLASH, .amount = amount});
    }
}

/* The owner goes up in its own blast. */
static void self_destruct(battle *b, const ability *self, strike *s)
{
    if (!s->source)
        return;
    REPORT(b, s->source, NULL, FRAY_TACTICS_BLAST, .to = s->source->at, .name = s->name,
           .amount = self->radius);
    unit_perish(b, s->source, cause_of(self, s));
}

static void heal(battle *b, const ability *self, strike *s, unit *victim)
{
    unit_heal(b, victim, scaled(self, s));
}

static void restore(battle *b, const ability *self, strike *s, unit *victim)
{
    (void)s;
    unit_heal(b, victim, percent_of(victim->max_health, self->percent));
}

const ability_kind damage_kinds[] = {
    {"damage", ON_HIT, .keys = {"amount", "fire"}, .each = damage},
    {"wound", ON_HIT, .keys = {"amount", "fire"}, .each = wound},
    {"sicken", ON_ROUND, .keys = {"amount", "percent"}, .each = sicken},
    {"decay", ON_ROUND, .keys = {"effect", "amount", "percent"}, .each = decay},
    {"freeze", ON_STAND, .keys = {"amount"}, .each = freeze},
    {"splash", ON_HIT, .keys = {"percent"}, .each = splash},
    {"lightning", ON_HIT, .keys = {"amount", "percent"}, .each = lightning},
    {"reflect", ON_STRUCK, .keys = {"percent"}, .each = reflect},
    {"counter", ON_STRUCK, .keys = {"percent"}, .each = counter},
    {"explode", ON_EXPIRE, .keys = {"by-distance", "to-owner"}, .run = explode},
    {"self-destruct", ON_SETTLE, .keys = {"radius"}, .run = self_destruct},
    {"heal", ON_HIT, .keys = {"amount"}, .each = heal},
    {"restore", ON_HIT, .keys = {"percent"}, .each = restore},
    {0},
};
