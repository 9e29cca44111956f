#include "lab/run/scorer.h"

#include "core/integers.h"
#include "core/match.h"

#include <math.h>
#include <string.h>

typedef struct scorer {
    const fray_match *match;
    const lineup_sheet *sheet;
    uint64_t index;
    deed_book *deeds;
    bool out_of_memory;
    bool hits_are_scored;
    int hits[MAX_FIGHTERS];
} scorer;

void lineup_sheet_read(lineup_sheet *sheet, const fray_match *match)
{
    sheet->count = 0;
    while (sheet->count < MAX_FIGHTERS &&
           fray_match_fighter(match, sheet->count, &sheet->fighters[sheet->count]))
        sheet->count++;
}

/* Someone summoned may have taken the number of one who fell. */
static bool is_starter(const scorer *s, int fighter, const fray_fighter *now)
{
    if (fighter >= s->sheet->count)
        return false;
    const char *name = s->sheet->fighters[fighter].name;
    return now->name == name || strcmp(now->name, name) == 0;
}

static void note_of(scorer *s, deed_kind kind, int fighter, const fray_fighter *who,
                    const char *name, double amount)
{
    int listed = is_starter(s, fighter, who) ? fighter : SUMMONED;
    s->out_of_memory |= name && !deeds_note(s->deeds, s->index, kind, listed, name, amount);
}

static void note(scorer *s, deed_kind kind, int fighter, const char *name, double amount)
{
    fray_fighter who;
    if (fray_match_fighter(s->match, fighter, &who))
        note_of(s, kind, fighter, &who, name, amount);
}

static void note_damage(scorer *s, const fray_event *event)
{
    const fray_damage_event *damage = &event->damage;
    fray_fighter source;
    fray_fighter target;
    if (!fray_match_fighter(s->match, event->target, &target))
        return;
    if (!fray_match_fighter(s->match, event->source, &source) || source.team == target.team) {
        note_of(s, DEED_MISHAP, event->target, &target, damage->cause, damage->amount);
        return;
    }
    note_of(s, DEED_DAMAGE, event->source, &source, damage->cause, damage->amount);
    if (damage->critical)
        note_of(s, DEED_TECHNIQUE, event->source, &source, "critical hits", 0);
}

/* Bots report these, but critical hits and blocks are counted for everyone. */
static bool is_counted_by_its_effect(const char *technique)
{
    return strcmp(technique, "crit") == 0 || strcmp(technique, "shield") == 0;
}

static void note_tactics(scorer *s, const fray_event *event)
{
    if (event->tactics.kind == FRAY_TACTICS_USE)
        note(s, DEED_RESOURCE, event->source, event->tactics.name, 0);
    else if (event->tactics.kind == FRAY_TACTICS_ABILITY)
        note(s, DEED_TECHNIQUE, event->source, event->tactics.name, 0);
}

static void note_duel(scorer *s, const fray_event *event)
{
    const fray_duel_event *duel = &event->duel;
    bool lands = duel->kind == FRAY_DUEL_BLOW || duel->kind == FRAY_DUEL_MISS;
    if (duel->kind == FRAY_DUEL_USE)
        note(s, DEED_RESOURCE, event->source, duel->item, 0);
    else if (duel->kind == FRAY_DUEL_REST)
        note(s, DEED_RESOURCE, event->source, "rests for stamina", duel->amount);
    else if (lands && duel->name && strcmp(duel->name, "shoot") == 0)
        note(s, DEED_RESOURCE, event->source, "shots", 0);
    else if (duel->kind == FRAY_DUEL_CRIPPLE)
        note(s, DEED_TECHNIQUE, event->source, "crippling blows", 0);
}

static void note_mmo(scorer *s, const fray_event *event)
{
    if (event->mmo.kind == FRAY_MMO_ABILITY || event->mmo.kind == FRAY_MMO_COMBO)
        note(s, DEED_TECHNIQUE, event->source, event->mmo.name, 0);
    else if (event->mmo.kind == FRAY_MMO_PARRY)
        note(s, DEED_TECHNIQUE, event->target, "blows parried", 0);
}

static void note_event(scorer *s, const fray_event *event)
{
    switch (event->type) {
    case FRAY_EVENT_DAMAGE:
        note_damage(s, event);
        break;
    case FRAY_EVENT_HEAL:
        note(s, DEED_RESOURCE, event->target, "healing", event->heal.amount);
        break;
    case FRAY_EVENT_USE:
        if (event->use.stage == FRAY_USE_FINISHED || event->use.stage == FRAY_USE_CLICKED)
            note(s, DEED_RESOURCE, event->source, event->use.item, 0);
        break;
    case FRAY_EVENT_TOTEM:
        note(s, DEED_RESOURCE, event->target, "totem_of_undying", 0);
        break;
    case FRAY_EVENT_ITEM_BREAK:
        note(s, DEED_RESOURCE, event->target, "gear worn out", 0);
        break;
    case FRAY_EVENT_TECHNIQUE:
        if (!is_counted_by_its_effect(event->technique))
            note(s, DEED_TECHNIQUE, event->source, event->technique, 0);
        break;
    case FRAY_EVENT_BLOCK:
        note(s, DEED_TECHNIQUE, event->target, "blows blocked", 0);
        break;
    case FRAY_EVENT_DODGE:
        note(s, DEED_TECHNIQUE, event->target, "blows dodged", 0);
        break;
    case FRAY_EVENT_SCORE:
        s->hits_are_scored = true;
        s->hits[event->source % MAX_FIGHTERS] = event->hits;
        break;
    case FRAY_EVENT_TACTICS:
        note_tactics(s, event);
        break;
    case FRAY_EVENT_MMO:
        note_mmo(s, event);
        break;
    case FRAY_EVENT_DUEL:
        note_duel(s, event);
        break;
    default:
        break;
    }
}

static double lead_in_hits(const scorer *s, int winner)
{
    int own = 1;
    int rival = 0;
    for (int i = 0; i < s->sheet->count; i++) {
        int *best = s->sheet->fighters[i].team == winner ? &own : &rival;
        *best = most(*best, s->hits[i]);
    }
    return (double)(own - rival) / own;
}

static double health_kept(const scorer *s, int winner)
{
    double kept = 0;
    double full = 0;
    for (int i = 0; i < s->sheet->count; i++) {
        fray_fighter now;
        if (s->sheet->fighters[i].team != winner)
            continue;
        full += s->sheet->fighters[i].max_health;
        if (fray_match_fighter(s->match, i, &now) && is_starter(s, i, &now))
            kept += fmax(now.health, 0);
    }
    return full > 0 ? kept / full : 0;
}

bool score_fight(fray_match *match, const lineup_sheet *sheet, uint64_t index, fight_tally *tally)
{
    scorer s = {match, sheet, index, .deeds = &tally->deeds};
    while (fray_match_step(match))
        for (size_t i = 0; i < match->log.count; i++)
            note_event(&s, &match->log.events[i]);
    fray_result result = fray_match_result(match);
    double margin =
        s.hits_are_scored ? lead_in_hits(&s, result.winner) : health_kept(&s, result.winner);
    tally_count_fight(&tally->counts,
                      (fight_note){index, result.ticks, result.winner,
                                   (int)(fmin(fmax(margin, 0), 1) * FULL_MARGIN), true});
    return !s.out_of_memory;
}
