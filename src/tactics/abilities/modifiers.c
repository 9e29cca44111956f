/* Abilities that change a blow's damage before it lands. */
#include "tactics/area.h"
#include "tactics/damage.h"
#include "tactics/effects.h"

static void bonus(battle *b, const ability *self, strike *s)
{
    (void)b;
    if (area_suits(self, s->target))
        s->power += self->amount * (1 + s->extra_levels);
}

/* For each friend that stands next to the attacker. */
static void pack(battle *b, const ability *self, strike *s)
{
    FOR_EACH_UNIT(u, b)
        if (u != s->source && u->enemy == s->source->enemy && unit_lives(u) &&
            units_steps_apart(u, s->source) == 1 && area_suits(self, u))
            s->power += self->amount;
}

/* For each tile of a run-up beyond the first few. */
static void momentum(battle *b, const ability *self, strike *s)
{
    (void)b;
    s->power += self->amount * most(0, s->tiles_moved - self->distance);
}

/* Uses up an effect on the attacker, whose level is the bonus. */
static void spend(battle *b, const ability *self, strike *s)
{
    s->power += s->source->effects[self->effect].level;
    unit_cure(b, s->source, self->effect);
}

/* Finishes an enemy that was already below the threshold. */
static void execute(battle *b, const ability *self, strike *s)
{
    if (!unit_is_below(s->target, self->threshold_percent))
        return;
    REPORT(b, s->source, s->target, FRAY_TACTICS_ABILITY, .name = self->name);
    s->power = percent_of(s->power, self->percent);
}

static int streak_of(const battle *b, const ability *self, const strike *s)
{
    int kills = unit_is_hero(s->source) ? b->state->hero.streak : 0;
    return least(kills, self->max_level ? self->max_level : MAX_LEVEL);
}

static void streak(battle *b, const ability *self, strike *s)
{
    s->power = percent_of(s->power, 100 + self->percent * streak_of(b, self, s));
}

/* Multiplies once for each kill, and rounds once at the end. */
static void compound_streak(battle *b, const ability *self, strike *s)
{
    const int64_t one = 100000000;
    int64_t scaled = most(0, s->power) * one;
    for (int kills = streak_of(b, self, s); kills > 0 && scaled < MAX_HEALTH * one; kills--)
        scaled = scaled * (100 + self->percent) / 100;
    s->power = (int)(scaled / one);
}

const ability_kind modifier_kinds[] = {
    {"bonus", ON_AIM, .keys = {"amount", "against", "family"}, .run = bonus},
    {"pack", ON_AIM, .keys = {"amount", "family"}, .run = pack},
    {"momentum", ON_AIM, .keys = {"amount", "distance"}, .run = momentum},
    {"spend", ON_AIM, .keys = {"effect"}, .run = spend},
    {"execute", ON_MULTIPLY, .keys = {"threshold", "percent"}, .run = execute},
    {"streak", ON_MULTIPLY, .keys = {"percent", "max-level"}, .run = streak},
    {"compound-streak", ON_MULTIPLY, .keys = {"percent", "max-level"}, .run = compound_streak},
    {0},
};
