#include "term/duel/record.h"

#include "term/duel/sheet.h"

void duel_print_rung(const duel_voice *v, const duel_ladder *ladder, int rung, const char *lead)
{
    const duel_rung *r = duel_rung_at(ladder, rung);
    duel_say(v, DUEL_STRONG, "%s %d of %zu: %s", lead, rung + 1, ladder->content->ladder.count,
             duel_spaced(r->name).text);
    if (r->story)
        duel_print_wrapped(v, DUEL_PLAIN, "", r->story);
}

void duel_print_ladder(const duel_voice *v, const duel_ladder *ladder)
{
    for (int rung = (int)ladder->content->ladder.count - 1; rung >= 0; rung--)
        fprintf(v->out, "%4d  %s%s%s\n", rung + 1,
                duel_spaced(duel_rung_at(ladder, rung)->name).text,
                rung < ladder->beaten ? ": beaten" : "", rung == ladder->beaten ? ": next" : "");
}

static duel_text counted(const duel_content *content, duel_item_id item, int count)
{
    duel_text text = duel_spaced(duel_item_of(content, item)->name);
    if (count > 1)
        duel_append(&text, " x%d", count);
    return text;
}

void duel_print_prizes(const duel_voice *v, const duel_rung *rung)
{
    const duel_content *content = &v->setup->content;
    for (size_t i = 0; i < rung->prizes.count; i++) {
        const duel_stacks *prize = &rung->prizes.items[i];
        duel_text label = {""};
        duel_append(&label, "%zu %s", i + 1,
                    counted(content, prize->items[0].item, prize->items[0].count).text);
        duel_text facts = duel_item_facts(content, duel_item_of(content, prize->items[0].item));
        for (size_t k = 1; k < prize->count; k++)
            duel_append(&facts, "; with %s",
                        counted(content, prize->items[k].item, prize->items[k].count).text);
        duel_print_entry(v, label.text, facts.text);
    }
}

void duel_print_skills(const duel_voice *v, const duel_ladder *ladder)
{
    const duel_tuning *tuning = &ladder->content->tuning;
    duel_say(v, DUEL_STRONG,
             "Each level makes its action %d%% quicker, and a blow or block %d%% stronger.",
             tuning->skill_speed_percent, tuning->skill_power_percent);
    for (int skill = 0; skill < DUEL_SKILLS; skill++) {
        int level = duel_ladder_level(ladder, skill);
        fprintf(v->out, "  %-22slevel %d", duel_skill_names[skill], level);
        if (level < DUEL_MAX_LEVEL)
            fprintf(v->out, ", uses to the next: %d",
                    duel_practice_for(tuning, level + 1) - ladder->practice[skill]);
        fputc('\n', v->out);
    }
}

void duel_print_growth(const duel_voice *v, const duel_ladder *ladder, const duel_fighter *before)
{
    duel_text grown = {""};
    for (int skill = 0; skill < DUEL_SKILLS; skill++)
        if (duel_ladder_level(ladder, skill) > before->levels[skill])
            duel_list(&grown, "%s to %d", duel_skill_names[skill],
                      duel_ladder_level(ladder, skill));
    if (grown.text[0])
        duel_say(v, DUEL_GOOD, "Your skills grow: %s.", grown.text);
}

void duel_print_kit(const duel_voice *v, const duel_kit *kit, const duel_fighter *f)
{
    static const char *const labels[] = {"right hand", "left hand", "worn", "pack", "chest"};
    duel_say(v, DUEL_STRONG, "Your load is %d%% of what you can carry.", f->encumbrance_percent);
    for (duel_place where = 0; where < DUEL_PLACES; where++) {
        duel_text names = {""};
        for (const duel_belonging *thing = kit->things; thing < kit->things + kit->count; thing++)
            if (thing->place == where)
                duel_list(&names, "%s", counted(kit->content, thing->item, thing->count).text);
        if (names.text[0])
            duel_print_entry(v, labels[where], names.text);
    }
    if (kit->body->grips && duel_item_of(kit->content, f->held[DUEL_RIGHT])->kind != DUEL_WEAPON &&
        duel_item_of(kit->content, f->held[DUEL_LEFT])->kind != DUEL_WEAPON)
        duel_say(v, DUEL_WARY, "You hold no weapon; 'equip' takes one up.");
}

void duel_print_chest(const duel_voice *v, const duel_kit *kit)
{
    for (const duel_belonging *thing = kit->things; thing < kit->things + kit->count; thing++) {
        duel_text facts = {""};
        duel_append(&facts, "in the chest: %s",
                    duel_item_facts(kit->content, duel_item_of(kit->content, thing->item)).text);
        if (thing->place == DUEL_IN_CHEST)
            duel_print_entry(v, counted(kit->content, thing->item, thing->count).text, facts.text);
    }
}
