#include "tactics/strike.h"

#include "tactics/area.h"
#include "tactics/board.h"
#include "tactics/damage.h"
#include "tactics/effects.h"

/* A tile's conditions are about whoever is on it. */
static unit *owner_of(const strike *s)
{
    return s->source ? s->source : s->target;
}

static bool conditions_hold(const battle *b, const ability *self, const strike *s)
{
    const unit *owner = owner_of(s);
    uint32_t circumstances = s->circumstances;
    if (owner && board_has(b, owner->at, TILE_WATER))
        circumstances |= FLAG(WHEN_IN_WATER);
    if ((self->when & ~circumstances) || s->tiles_moved < self->after_tiles ||
        (self->with_previous && (!s->last_fired || s->last_fired + 1 != self)))
        return false;
    if (owner && self->down_to_percent &&
        owner->health * 100 > owner->max_health * self->down_to_percent)
        return false;
    return !owner || ((!self->below_percent || unit_is_below(owner, self->below_percent)) &&
                      (self->unless == NO_STAT || !unit_is(owner, self->unless)) &&
                      (self->once == NONE || !owner->effects[self->once].level));
}

/* Luck helps with what a weapon does, and with nothing else. */
static int chance_of(const battle *b, const ability *self, const strike *s, trigger when)
{
    bool of_weapon = when <= ON_SETTLE && s->source && s->type != TYPE_NONE;
    int luck = of_weapon && self->chance_percent < 100 ? s->source->stats.of[STAT_LUCK] : 0;
    return self->chance_percent + luck * b->content->rules.chance_percent_per_luck;
}

// NOLINTBEGIN(misc-no-recursion): MAX_ABILITY_DEPTH bounds it

static void fire(battle *b, const ability *self, trigger when, strike *s)
{
    if (!(self->triggers & FLAG(when)) || b->depth >= MAX_ABILITY_DEPTH || battle_is_spent(b) ||
        !conditions_hold(b, self, s))
        return;
    unit *victims[MAX_UNITS];
    int count = self->kind->each ? area_victims(b, self, s, victims) : 0;
    if ((self->kind->each && count == 0) ||
        !battle_roll(b, self->name, chance_of(b, self, s, when)))
        return;
    s->last_fired = self;
    b->event_count += most(1, count);
    b->depth++;
    if (self->once != NONE && owner_of(s)) {
        REPORT(b, s->source, NULL, FRAY_TACTICS_ABILITY, .name = self->name);
        int turns = b->content->effects.items[self->once].turns;
        unit_afflict(b, s->source, owner_of(s), (dose){self->once, .level = 1, .turns = turns});
    }
    if (!self->kind->each)
        self->kind->run(b, self, s);
    for (int i = 0; i < count && !battle_is_spent(b); i++)
        if (unit_lives(victims[i]))
            self->kind->each(b, self, s, victims[i]);
    b->depth--;
}

void perk_fire(battle *b, const perk *abilities, trigger when, strike *s)
{
    for (int i = 0; (abilities->triggers & FLAG(when)) && i < abilities->ability_count; i++)
        fire(b, &b->content->abilities[abilities->first_ability + i], when, s);
}

static void fire_effects(battle *b, trigger when, strike *s)
{
    uint64_t active = s->source->active_effects;
    for (int effect; effects_take(&active, &effect);) {
        const effect_type *type = &b->content->effects.items[effect];
        int level = s->source->effects[effect].level;
        if (!(type->per_level.triggers & FLAG(when)) || level == 0)
            continue;
        strike of_effect = *s;
        of_effect.name = type->name;
        of_effect.extra_levels = level - 1;
        perk_fire(b, &type->per_level, when, &of_effect);
        s->power = of_effect.power;
    }
}

void strike_fire_all(battle *b, trigger when, strike *s)
{
    const hero_state *hero = &b->state->hero;
    bool has_any = s->source->triggers & FLAG(when);
    if (has_any && !unit_is_hero(s->source))
        perk_fire(b, &creature_of(b, s->source)->perk, when, s);
    for (int i = 0; has_any && unit_is_hero(s->source) && i < hero->ability_count; i++)
        fire(b, &b->content->abilities[hero->abilities[i]], when, s);
    if (s->move)
        perk_fire(b, s->move, when, s);
    if (has_any)
        fire_effects(b, when, s);
}

// NOLINTEND(misc-no-recursion)

static int critical_percent(const battle *b, const strike *s)
{
    const int16_t *stats = s->source->stats.of;
    return stats[STAT_CRITICAL_PERCENT] +
           (strike_is(s, WHEN_RANGED) ? stats[STAT_RANGED_CRITICAL_PERCENT] : 0) +
           stats[STAT_LUCK] * b->content->rules.critical_percent_per_luck;
}

static int matchup_percent(const battle *b, const strike *s)
{
    if (unit_is_hero(s->target))
        return 100;
    const creature_type *type = creature_of(b, s->target);
    if (type->weak_to & FLAG(s->type))
        return b->content->rules.weak_percent;
    return type->resists & FLAG(s->type) ? b->content->rules.resist_percent : 100;
}

static void work_out_power(battle *b, strike *s)
{
    const int16_t *stats = s->source->stats.of;
    s->power += s->target->stats.of[STAT_BLEEDING];
    s->power += stats[STAT_FIERY] > 0 ? stats[STAT_FIRE_POWER] : 0;
    strike_fire(b, ON_AIM, s);
    if (battle_roll(b, "critical", critical_percent(b, s))) {
        s->circumstances |= FLAG(WHEN_CRITICAL);
        s->power = percent_of(s->power, 100 * b->content->rules.critical_multiplier);
    }
    s->power = percent_of(s->power, 100 + stats[STAT_DAMAGE_PERCENT]);
    strike_fire(b, ON_MULTIPLY, s);
    s->power = percent_of(s->power, matchup_percent(b, s));
}

void strike_land(battle *b, strike *s)
{
    work_out_power(b, s);
    harm blow = {.source = s->source,
                 .target = s->target,
                 .kind = HARM_BLOW,
                 .amount = s->power,
                 .cause = s->name,
                 .critical = strike_is(s, WHEN_CRITICAL),
                 /* The hero's blows are never negated, so a fiery one is not all fire. */
                 .fire = unit_is(s->source, STAT_FIERY) && !unit_is_hero(s->source)};
    s->dealt = unit_harm(b, &blow);
    if (s->dealt == HARM_AVOIDED)
        return;
    strike_fire(b, ON_HIT, s);
    strike_fire(b, ON_SHOVE, s);
    if (unit_lives(s->target) && (s->target->triggers & FLAG(ON_STRUCK))) {
        strike answer = strike_at(s->target, s->source, s->name);
        answer.circumstances = s->circumstances;
        answer.dealt = s->dealt;
        strike_fire(b, ON_STRUCK, &answer);
    }
}
