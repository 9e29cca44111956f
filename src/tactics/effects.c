#include "tactics/effects.h"

static int combine(int had, int given, int limit)
{
    return most(had, limit ? least(had + given, limit) : given);
}

void unit_afflict(battle *b, const unit *source, unit *u, dose given)
{
    const effect_type *type = &b->content->effects.items[given.effect];
    const int16_t *stats = type->per_level.stats.of;
    effect_state *state = &u->effects[given.effect];
    if (!unit_lives(u) || given.level <= 0 || (stats[STAT_STUNNED] > 0 && u->stun_proof))
        return;
    int longest = unit_is_hero(u) ? b->content->rules.max_hero_effect_turns : MAX_TURNS;
    int level = least(combine(state->level, given.level, given.max_level), MAX_LEVEL);
    int turns = least(combine(state->turns, given.turns, given.max_turns), longest);
    if (type->permanent || type->fades)
        turns = 0;
    /* An effect lasts so many of its bearer's turns, or if it pulses, so many pulses. */
    bool pulses = (type->per_level.triggers & FLAG(ON_ROUND)) || stats[STAT_REGEN] > 0;
    if (given.turns >= state->turns)
        state->fresh = u->has_acted && turns > 0 && !pulses;
    u->absorption = most(u->absorption, given.level * stats[STAT_ABSORPTION]);
    bool changed = level != state->level || turns != state->turns;
    state->level = (uint8_t)level;
    state->turns = (uint8_t)turns;
    u->active_effects |= UINT64_C(1) << given.effect;
    unit_refresh(b, u);
    if (changed)
        REPORT(b, source, u, FRAY_TACTICS_EFFECT, .name = type->name, .amount = level,
               .turns = turns);
}

void unit_cure(battle *b, unit *u, int effect)
{
    if (u->effects[effect].level == 0)
        return;
    u->effects[effect] = (effect_state){0};
    u->active_effects &= ~(UINT64_C(1) << effect);
    unit_refresh(b, u);
    REPORT(b, NULL, u, FRAY_TACTICS_EFFECT_END, .name = b->content->effects.items[effect].name);
}

void unit_age_effects(battle *b, unit *u)
{
    uint64_t active = u->active_effects;
    for (int effect; effects_take(&active, &effect);) {
        const effect_type *type = &b->content->effects.items[effect];
        effect_state *state = &u->effects[effect];
        uint8_t *timer = type->fades ? &state->level : &state->turns;
        if (type->permanent || state->fresh) {
            state->fresh = false;
        } else if (*timer <= 1) {
            unit_cure(b, u, effect);
        } else {
            --*timer;
            if (type->fades)
                unit_refresh(b, u);
        }
    }
}
