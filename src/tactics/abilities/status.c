/* Abilities that put effects on, take them off, or change a unit for the rest of the battle. */
#include "tactics/damage.h"
#include "tactics/effects.h"
#include "tactics/strike.h"

static int turns_of(const battle *b, const ability *self)
{
    return self->turns ? self->turns : b->content->effects.items[self->effect].turns;
}

static void afflict(battle *b, const ability *self, strike *s, unit *victim)
{
    int doubling = s->item && s->item->extended ? 2 : 1;
    if (b->content->effects.items[self->effect].harmful)
        unit_provoke(b, s->source, victim);
    unit_afflict(b, s->source, victim,
                 (dose){self->effect, self->level + s->extra_levels,
                        turns_of(b, self) * doubling + s->extra_turns, self->max_level,
                        self->max_turns});
}

/* Passes on an effect of the owner's, as strong as it is, and to the same foe's credit. */
static void infect(battle *b, const ability *self, strike *s, unit *victim)
{
    if (!s->source)
        return;
    if (s->source->blamed != NONE)
        unit_provoke(b, &b->state->units[s->source->blamed], victim);
    unit_afflict(
        b, s->source, victim,
        (dose){self->effect, s->source->effects[self->effect].level, .turns = turns_of(b, self)});
}

static void cleanse(battle *b, const ability *self, strike *s, unit *victim)
{
    (void)self;
    (void)s;
    uint64_t active = victim->active_effects;
    for (int effect; effects_take(&active, &effect);)
        if (!b->content->effects.items[effect].permanent)
            unit_cure(b, victim, effect);
}

static void break_armor(battle *b, const ability *self, strike *s, unit *victim)
{
    int16_t *defense = &victim->base.of[STAT_DEFENSE];
    if (*defense <= 0)
        return;
    *defense = (int16_t)most(0, *defense - self->amount);
    unit_refresh(b, victim);
    REPORT(b, s->source, victim, FRAY_TACTICS_ABILITY, .name = self->name);
}

const ability_kind status_kinds[] = {
    {"afflict", ON_HIT, .keys = {"effect", "level", "turns", "max-level", "max-turns"},
     .each = afflict},
    {"infect", ON_DEATH, .keys = {"effect", "turns"}, .each = infect},
    {"cleanse", ON_HIT, .each = cleanse},
    {"break-armor", ON_HIT, .keys = {"amount"}, .each = break_armor},
    {0},
};
