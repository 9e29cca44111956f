#include "term/duel/sheet.h"

#include "duel/blow.h"
#include "duel/effort.h"
#include "duel/gear.h"

#include <string.h>

static duel_text name_of(const duel_content *content, duel_item_id item)
{
    return duel_spaced(duel_item_of(content, item)->name);
}

/* A bare hand is not worth a mention beside a full one. */
static duel_item_id arm_in(const duel_content *content, const duel_fighter *f, int hand)
{
    duel_item_id item = duel_wielded(content, f, hand);
    bool redundant = f->held[!hand] != DUEL_NO_ITEM ||
                     (hand == DUEL_LEFT && item == duel_wielded(content, f, DUEL_RIGHT));
    return !f->animate || (f->held[hand] == DUEL_NO_ITEM && redundant) ? DUEL_NO_ITEM : item;
}

duel_text duel_arms(const duel_content *content, const duel_fighter *f)
{
    duel_text arms = {""};
    for (int hand = 0; hand < DUEL_HANDS; hand++)
        if (arm_in(content, f, hand) != DUEL_NO_ITEM)
            duel_append(&arms, "%s%s", arms.text[0] ? " and " : "",
                        name_of(content, arm_in(content, f, hand)).text);
    return arms;
}

duel_text duel_summary(const duel_content *content, const duel_fighter *f)
{
    duel_text summary = {""};
    duel_text arms = duel_arms(content, f);
    duel_append(&summary, "%d health%s%s", f->health, arms.text[0] ? "; " : "", arms.text);
    duel_item_id worn[DUEL_PACK_STACKS];
    for (int i = 0, count = duel_list_worn(f, worn); i < count; i++)
        duel_append(&summary, "%s%s", i > 0 ? ", " : "; ", name_of(content, worn[i]).text);
    return summary;
}

static void list_weapon(duel_text *facts, const duel_content *content, const duel_item *weapon)
{
    for (int attack = 0; attack < DUEL_ATTACKS; attack++)
        if (weapon->damage[attack] > 0)
            duel_list(facts, "%s %d", duel_attack_names[attack], weapon->damage[attack]);
    duel_append(facts, "; %s reach, blocks %d", duel_band_names[weapon->reach], weapon->guard);
    if (weapon->balance != DUEL_DRAWN)
        duel_list(facts, "%s %s", weapon->size >= content->tuning.large_size ? "large" : "small",
                  duel_balance_names[weapon->balance]);
    duel_list(facts, "%ssize %d", weapon->two_handed ? "two-handed, " : "", weapon->size);
}

static void list_armor(duel_text *facts, const duel_item *piece)
{
    const int *defense = piece->protection.defense;
    duel_append(facts, "stops");
    bool even = true;
    for (int attack = 0; attack < DUEL_SHOOT; attack++)
        even &= defense[attack] == defense[0];
    if (even)
        duel_append(facts, " %d", defense[0]);
    for (int attack = 0; !even && attack < DUEL_SHOOT; attack++)
        duel_append(facts, "%s %s %d", attack > 0 ? "," : "", duel_attack_names[attack],
                    defense[attack]);
    duel_append(facts, "; holes %d%%; ", piece->protection.critical_percent);
    if (piece->shield)
        duel_append(facts, "a shield");
    else
        duel_append(facts, "%s layer on", duel_layer_names[piece->layer]);
    for (size_t i = 0; i < piece->covers.count; i++)
        duel_append(facts, "%s %s", i > 0 ? "," : "", piece->covers.items[i]->text);
}

static void list_supply(duel_text *facts, const duel_item *supply)
{
    if (supply->heal > 0)
        duel_list(facts, "gives %d health", supply->heal);
    if (supply->stamina > 0)
        duel_list(facts, "gives %d stamina", supply->stamina);
    if (supply->mend_percent > 0)
        duel_list(facts, "mends %d%% of the worst-hurt part", supply->mend_percent);
    if (supply->ammunition)
        duel_list(facts, "for a bow");
}

duel_text duel_item_facts(const duel_content *content, const duel_item *item)
{
    duel_text facts = {""};
    if (item->kind == DUEL_WEAPON)
        list_weapon(&facts, content, item);
    else if (item->kind == DUEL_ARMOR)
        list_armor(&facts, item);
    else
        list_supply(&facts, item);
    if (item->weight > 0)
        duel_append(&facts, "%sweight %d", facts.text[0] ? "; " : "", item->weight);
    return facts;
}

static void print_attacks(const duel_voice *v, const duel_world *w, const duel_fighter *f, int hand)
{
    const duel_item *weapon = duel_item_of(w->content, arm_in(w->content, f, hand));
    duel_text attacks = {""};
    for (int attack = 0; attack < DUEL_ATTACKS; attack++) {
        if (weapon->damage[attack] == 0)
            continue;
        duel_blow blow = duel_blow_of(w, f, f, hand, attack, DUEL_CENTRE, weapon->reach);
        duel_list(&attacks, "%s %d in %s", duel_attack_names[attack], blow.listed + blow.bonus,
                  duel_ticks(duel_attack_effort(w->content, f, hand, attack).ticks).text);
    }
    if (!attacks.text[0])
        return;
    duel_append(&attacks, "; %s reach", duel_band_names[weapon->reach]);
    duel_print_entry(v, duel_spaced(weapon->name).text, attacks.text);
}

static void print_part(const duel_voice *v, const duel_fighter *f, int part)
{
    const duel_content *content = &v->setup->content;
    const duel_part *plan = &duel_body_of(content, f)->parts.items[part];
    duel_text margin = {""};
    duel_append(&margin, "  %-14s%-10s%4d/%-4d", plan->name, duel_cell_names[plan->cell],
                f->part_health[part], duel_part_max_health(content, f, part));
    duel_text layers = {""};
    for (int attack = 0; attack < DUEL_ATTACKS; attack++) {
        duel_barrier barriers[DUEL_MAX_BARRIERS];
        duel_blow blow = {.attack = attack, .aim = plan->cell};
        int count = duel_barriers(content, f, part, &blow, DUEL_STANDING, barriers);
        int defense = 0;
        for (int i = 0; i < count; i++) {
            defense += barriers[i].defense;
            if (attack == DUEL_CHOP)
                duel_list(&layers, "%s", duel_spaced(barriers[i].name).text);
        }
        duel_append(&margin, "%5d ", defense);
    }
    if (plan->aloft)
        duel_list(&layers, "high up");
    duel_print_wrapped(v, DUEL_PLAIN, margin.text, layers.text[0] ? layers.text : "bare");
}

void duel_print_sheet(const duel_voice *v, const duel_world *w, const duel_fighter *f)
{
    const int *stats = f->stats;
    duel_say(v, DUEL_STRONG, "%s: health %d/%d, stamina %d/%d, load %d%%",
             duel_who(v, f->seat).text, f->health, f->max_health, f->stamina, f->max_stamina,
             f->encumbrance_percent);
    if (f->animate)
        fprintf(v->out, "  Strength %d, Agility %d, Wisdom %d, Perception %d\n",
                stats[DUEL_STRENGTH], stats[DUEL_AGILITY], duel_wisdom(w->content, f),
                stats[DUEL_PERCEPTION]);
    for (int hand = 0; hand < DUEL_HANDS; hand++)
        print_attacks(v, w, f, hand);
    duel_print_wrapped(v, DUEL_FAINT, "  ",
                       "part          cell       health  slash  stab  chop crush shoot armour");
    for (int part = 0; part < (int)duel_body_of(w->content, f)->parts.count; part++)
        print_part(v, f, part);
}

static void print_item(const duel_voice *v, duel_item_id item, const char *where)
{
    const duel_content *content = &v->setup->content;
    duel_text facts = {""};
    duel_append(&facts, "%s: %s", where,
                duel_item_facts(content, duel_item_of(content, item)).text);
    if (item != DUEL_NO_ITEM)
        duel_print_entry(v, name_of(content, item).text, facts.text);
}

void duel_print_gear(const duel_voice *v, const duel_fighter *f)
{
    duel_say(v, DUEL_STRONG, "Your load is %d%% of what you can carry.", f->encumbrance_percent);
    for (int hand = 0; hand < DUEL_HANDS; hand++) {
        print_item(v, f->held[hand], hand == DUEL_RIGHT ? "right hand" : "left hand");
        print_item(v, f->dropped[hand], "at your feet");
    }
    duel_item_id worn[DUEL_PACK_STACKS];
    for (int i = 0, count = duel_list_worn(f, worn); i < count; i++)
        print_item(v, worn[i], "worn");
    for (int i = 0; i < DUEL_PACK_STACKS; i++) {
        duel_text where = {""};
        duel_append(&where, "%d in the pack", f->pack[i].count);
        if (f->pack[i].count > 0)
            print_item(v, f->pack[i].item, where.text);
    }
}
