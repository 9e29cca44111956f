#include "campaign/duel/ladder.h"

#include "duel/rules.h"

#include <string.h>

bool duel_ladder_open(duel_ladder *ladder, const fray_content *source, uint64_t seed,
                      fray_error *error)
{
    static const char alone[] = "{rules: duel, fighters: [{name: you, kind: challenger}], "
                                "script: []}";
    *ladder = (duel_ladder){.source = source, .seed = seed, .rung = DUEL_NONE};
    ladder->base = fray_scenario_parse(source, "the ladder", alone, strlen(alone), error);
    if (!ladder->base)
        return false;
    const duel_setup *setup = ladder->base->setup;
    const duel_fighter *challenger = &setup->entrants[DUEL_CHALLENGER].fighter;
    ladder->content = &setup->content;
    duel_kit_of(ladder->content, challenger, &ladder->kit);
    for (int skill = 0; skill < DUEL_SKILLS; skill++)
        ladder->practice[skill] =
            duel_practice_for(&ladder->content->tuning, challenger->levels[skill]);
    return true;
}

void duel_ladder_close(duel_ladder *ladder)
{
    fray_scenario_free(ladder->base);
    json_decref(ladder->fight);
}

void duel_ladder_forget_fight(duel_ladder *ladder)
{
    json_decref(ladder->fight);
    ladder->fight = NULL;
}

int duel_next_rung(const duel_ladder *ladder)
{
    return ladder->beaten < (int)ladder->content->ladder.count ? ladder->beaten : DUEL_NONE;
}

int duel_practice_for(const duel_tuning *tuning, int level)
{
    return tuning->uses_per_level * level * (level + 1) / 2;
}

int duel_ladder_level(const duel_ladder *ladder, int skill)
{
    int level = 0;
    while (level < DUEL_MAX_LEVEL &&
           ladder->practice[skill] >= duel_practice_for(&ladder->content->tuning, level + 1))
        level++;
    return level;
}

const char *duel_ladder_begin(duel_ladder *ladder, int rung)
{
    if (ladder->prize_due)
        return "there is a prize to take first";
    if (rung == DUEL_NONE)
        return "every rung is beaten; name one to fight it again";
    if (rung > ladder->beaten)
        return "the rungs below that one come first";
    ladder->rung = rung;
    duel_ladder_forget_fight(ladder);
    return NULL;
}

/* A bow goes in the pack, as it would otherwise leave nothing in hand for a close fight. */
static duel_place place_for_prize(const duel_item *item)
{
    return item->balance == DUEL_DRAWN ? DUEL_IN_PACK : duel_usual_place(item);
}

/* What cannot be put to use stays in the chest. */
const char *duel_ladder_take(duel_ladder *ladder, int prize)
{
    if (!ladder->prize_due)
        return "there is no prize to take";
    const duel_rung *rung = duel_rung_at(ladder, ladder->beaten - 1);
    if (prize < 0 || prize >= (int)rung->prizes.count)
        return "there is no such prize";
    const duel_stacks *stacks = &rung->prizes.items[prize];
    for (size_t i = 0; i < stacks->count; i++)
        duel_kit_add(&ladder->kit, stacks->items[i],
                     place_for_prize(duel_item_of(ladder->content, stacks->items[i].item)));
    ladder->prize_due = false;
    return NULL;
}

bool duel_ladder_settle(duel_ladder *ladder, const fray_match *match)
{
    const duel_fighter *challenger = &duel_world_of(match).fighters[DUEL_CHALLENGER];
    int mastery = duel_practice_for(&ladder->content->tuning, DUEL_MAX_LEVEL);
    for (int skill = 0; skill < DUEL_SKILLS; skill++)
        ladder->practice[skill] = least(mastery, ladder->practice[skill] + challenger->uses[skill]);
    bool won = fray_match_result(match).winner == challenger->team;
    if (won && ladder->rung == ladder->beaten) {
        ladder->prize_due = duel_rung_at(ladder, ladder->rung)->prizes.count > 0;
        ladder->beaten++;
    }
    ladder->fights++;
    ladder->rung = DUEL_NONE;
    duel_ladder_forget_fight(ladder);
    return won;
}
