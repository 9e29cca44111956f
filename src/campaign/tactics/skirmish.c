#include "campaign/tactics/skirmish.h"

#include "core/text.h"
#include "tactics/gear.h"

#include <string.h>

void skirmish_resume(skirmish *s, const tactics_content *content)
{
    s->log = (event_log){s->events, .capacity = STEP_EVENT_CAPACITY, .tick = s->state.round};
    s->battle = (battle){.content = content, .state = &s->state, .log = &s->log};
    s->undo_count = 0;
    s->names = (cast){0};
    for (int slot = 0; slot < s->state.unit_count && !s->state.units[slot].summons; slot++) {
        s->names.names[slot] = s->name_text[slot].text;
        s->names.name_hashes[s->names.count++] = name_hash(s->name_text[slot].text);
    }
}

void skirmish_begin(skirmish *s, const tactics_setup *setup, uint64_t seed)
{
    battle_copy(&s->state, &setup->start);
    battle start = {.content = setup->content, .state = &s->state};
    FOR_EACH_UNIT(u, &start)
        s->name_text[u->slot] = unit_name(&setup->cast, &start, u);
    skirmish_resume(s, setup->content);
    battle_begin(&s->battle, seed);
    battle_goes_on(&s->battle);
}

static uint32_t units_in_view(const battle *b)
{
    uint32_t seen = 0;
    FOR_EACH_UNIT(u, b)
        seen |= hero_sees(b, u) ? FLAG(u->slot) : 0;
    return seen;
}

static bool move(skirmish *s, action wanted)
{
    if (s->undo_count == MAX_UNDO)
        memmove(s->before_moves, s->before_moves + 1, --s->undo_count * sizeof(battle_state));
    battle_state *before = &s->before_moves[s->undo_count];
    battle_copy(before, &s->state);
    uint32_t seen = units_in_view(&s->battle);
    if (!action_play(&s->battle, wanted))
        return false;
    bool told_nothing = s->state.dice.state == before->dice.state &&
                        s->state.round == before->round && s->state.outcome == BATTLE_ON &&
                        !(units_in_view(&s->battle) & ~seen);
    s->undo_count = told_nothing ? s->undo_count + 1 : 0;
    return true;
}

bool skirmish_act(skirmish *s, action wanted)
{
    s->log.count = 0;
    if (wanted.verb == VERB_MOVE)
        return move(s, wanted);
    int round = s->state.round;
    if (!action_play(&s->battle, wanted))
        return false;
    bool changed_hand = wanted.verb == VERB_EQUIP && s->state.hero.held == wanted.slot;
    if (!changed_hand || s->state.round != round)
        s->undo_count = 0;
    return true;
}

bool skirmish_undo(skirmish *s)
{
    if (s->undo_count == 0)
        return false;
    int8_t held = s->state.hero.held;
    battle_copy(&s->state, &s->before_moves[--s->undo_count]);
    if (held == NONE || s->state.hero.slots[held].count > 0)
        s->state.hero.held = held;
    gear_refresh(&s->battle);
    s->log.count = 0;
    return true;
}
