#include "tactics/battle.h"

#include "tactics/board.h"
#include "tactics/gear.h"
#include "tactics/pack.h"

#include <string.h>

void battle_copy(battle_state *to, const battle_state *from)
{
    memcpy(to, from, offsetof(battle_state, units) + from->unit_count * sizeof(unit));
}

battle battle_fork(const battle *b, battle_state *scratch)
{
    battle_copy(scratch, b->state);
    return (battle){.content = b->content, .state = scratch};
}

void battle_derive(battle *b)
{
    board_derive(b);
    b->state->living_enemies = 0;
    FOR_EACH_UNIT(u, b) {
        unit_derive(b, u);
        if (unit_lives(u))
            unit_occupy(b, u, true);
    }
    pack_derive(b);
    gear_refresh(b);
    FOR_EACH_UNIT(u, b)
        unit_refresh(b, u);
}

void battle_begin(battle *b, uint64_t seed)
{
    b->state->dice = random_stream_of(seed, 0);
    /* Any that these summon make their own entrance. */
    for (int slot = 0, count = b->state->unit_count; slot < count; slot++)
        unit_enter(b, &b->state->units[slot]);
    battle_goes_on(b);
}

void battle_decide(battle *b)
{
    bool won = unit_lives(hero_of(b));
    b->state->outcome = won ? BATTLE_WON : BATTLE_LOST;
    if (won)
        pack_earn(b, b->state->prize + hero_of(b)->stats.of[STAT_RESOURCEFUL]);
}

static void note_chance(rehearsal *notes, const char *name, int percent)
{
    for (int i = 0; i < notes->chance_count; i++)
        if (strcmp(notes->chances[i].name, name) == 0)
            return;
    if (notes->chance_count < MAX_CHANCES) {
        notes->chances[notes->chance_count].name = name;
        notes->chances[notes->chance_count++].percent = percent;
    }
}

int battle_d100(battle *b, const char *name, int percent)
{
    rehearsal *notes = b->rehearsal;
    if (!notes)
        return 1 + random_below(&b->state->dice, 100);
    note_chance(notes, name, percent);
    return notes->lucky && strcmp(notes->lucky, name) == 0 ? percent : 100;
}

int battle_pick(battle *b, int bound)
{
    return bound > 1 ? random_below(&b->state->dice, bound) : 0;
}

bool battle_pick_tile(battle *b, tile_set *set, tile *at)
{
    tile_set rest = *set;
    for (int skip = battle_pick(b, set_count(rest)); skip >= 0; skip--)
        if (!set_take(&rest, at))
            return false;
    set_put(set, *at, false);
    return true;
}
