#include "campaign/tactics/words/forecast.h"

#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/retelling.h"
#include "campaign/tactics/words/scene.h"
#include "tactics/attack.h"
#include "tactics/board.h"
#include "tactics/gear.h"

typedef struct forecast {
    page *out;
    const cast *names;
    const battle *b;
    const preview *outlook;
} forecast;

static phrase name_of(const forecast *f, const unit *u)
{
    return unit_is_hero(u) ? phrase_of("You") : words_unit_name(f->names, f->b, u);
}

static void head_attack(const forecast *f, tile at)
{
    const battle *b = f->b;
    attack_plan plan;
    attack_check(b, at, &plan);
    phrase what = plan.target ? name_of(f, plan.target) : phrase_titled(terrain_at(b, at)->name);
    page_say(f->out, TONE_TITLE, "%s %s (%d AP)", plan.target ? "Attack" : "Cut", what.text,
             plan.ap);
}

static void head(const forecast *f, action wanted)
{
    const battle *b = f->b;
    if (wanted.verb == VERB_ATTACK) {
        head_attack(f, wanted.at);
    } else if (wanted.verb == VERB_MOVE) {
        int spent = f->outlook->after.units[HERO].tiles_moved - hero_of(b)->tiles_moved;
        page_say(f->out, TONE_TITLE, "Walk (%s)", phrase_count(spent, "move").text);
    } else if (wanted.verb == VERB_USE) {
        const stack *used = &b->state->hero.slots[wanted.slot];
        page_say(f->out, TONE_TITLE, "%s (%d AP)", words_item_name(b->content, used).text,
                 item_of(b->content, used)->ap);
    } else if (wanted.verb == VERB_EQUIP) {
        page_say(f->out, TONE_TITLE, "Equip it (%d AP)",
                 f->outlook->after.hero.ap_spent - b->state->hero.ap_spent);
    } else {
        page_say(f->out, TONE_TITLE, "End the turn");
    }
}

static phrase effect_changes(const tactics_content *content, const unit *was, const unit *is)
{
    phrase list = {""};
    for (size_t i = 0; i < content->effects.count; i++) {
        const effect_state *had = &was->effects[i];
        const effect_state *has = &is->effects[i];
        phrase name = phrase_levelled(content->effects.items[i].name, has->level);
        if (had->level && !has->level)
            phrase_join(&list, ", ", "no more %s", name.text);
        else if (has->turns && (has->turns != had->turns || has->level != had->level))
            phrase_join(&list, ", ", "%s for %s", name.text, phrase_count(has->turns, "turn").text);
        else if (has->level != had->level)
            phrase_join(&list, ", ", "%s", name.text);
    }
    return list;
}

static void foretell_unit(const forecast *f, const unit *was, bool walks)
{
    const unit *is = &f->outlook->after.units[was->slot];
    int damage = f->outlook->damage[was->slot];
    phrase fate = damage ? phrase_of("%d damage", damage) : (phrase){""};
    if (!unit_lives(is)) {
        phrase_join(&fate, ", ", "dies");
    } else {
        if (is->health != was->health)
            phrase_join(&fate, ", ", "HP %d -> %d", was->health, is->health);
        if (!same_tile(was->at, is->at) && !(walks && unit_is_hero(was)))
            phrase_join(&fate, ", ", "moved %s",
                        phrase_count(gap_between(was->at, is->at), "tile").text);
        if (is->enemy != was->enemy)
            phrase_join(&fate, ", ", "tamed");
        if (is->base.of[STAT_DEFENSE] != was->base.of[STAT_DEFENSE])
            phrase_join(&fate, ", ", "defence %+d",
                        is->base.of[STAT_DEFENSE] - was->base.of[STAT_DEFENSE]);
        phrase_join(&fate, ", ", "%s", effect_changes(f->b->content, was, is).text);
    }
    tone voice = unit_lives(is) ? TONE_PLAIN : TONE_GOOD;
    page_entry(f->out, damage && !was->enemy ? TONE_BAD : voice, name_of(f, was).text, fate.text);
}

static bool brings_loot(const ability *self)
{
    return self->item != NONE || self->loot != NONE;
}

/* A roll is named after its ability, and what the dead may drop is no part of the blow. */
static bool is_for_loot(const tactics_content *content, const preview_chance *chance)
{
    for (const ability *a = content->abilities; a < content->abilities + content->ability_count;
         a++)
        if (a->name == chance->name)
            return brings_loot(a);
    return false;
}

static void foretell_chance(const forecast *f, const preview_chance *chance)
{
    phrase odds = phrase_of("%d%% %s", chance->percent, phrase_spaced(chance->name).text);
    phrase result = {""};
    FOR_EACH_UNIT(u, f->b) {
        int damage = chance->damage[u->slot];
        if (damage != f->outlook->damage[u->slot] && hero_sees(f->b, u))
            phrase_join(&result, ", ", "%d to %s%s", damage, name_of(f, u).text,
                        damage >= u->health + u->absorption ? " (dies)" : "");
    }
    if (*result.text)
        page_entry(f->out, TONE_PLAIN, odds.text, result.text);
    else if (!is_for_loot(f->b->content, chance))
        page_say(f->out, TONE_PLAIN, "%s", odds.text);
}

static void warn_of_blow(const forecast *f, tile at)
{
    const battle *b = f->b;
    const hero_state *hero = &b->state->hero;
    const unit *target = words_unit_in_view(b, at);
    if (!target)
        return;
    const item_type *weapon = hero_weapon(b);
    const creature_type *kind = creature_of(b, target);
    if (kind->weak_to & FLAG(weapon->type))
        page_say(f->out, TONE_GOOD, "It is weak to %s.", damage_type_names[weapon->type]);
    else if (kind->resists & FLAG(weapon->type))
        page_say(f->out, TONE_WARN, "It resists %s.", damage_type_names[weapon->type]);
    if (hero->weapon != FIST && f->outlook->after.hero.weapon == FIST)
        page_say(f->out, TONE_WARN, "This blow breaks your %s.", phrase_spaced(weapon->name).text);
}

/* What a banner, scaffolding or a change of gear would do for the hero. */
static void foretell_standing(const forecast *f)
{
    battle_state scratch;
    battle_copy(&scratch, &f->outlook->after);
    const battle after = {.content = f->b->content, .state = &scratch};
    page_change(f->out, "Armor Class", hero_armor_class(f->b), hero_armor_class(&after));
    page_change(f->out, "Range", words_weapon_range(f->b), words_weapon_range(&after));
}

/* Whether it would change the ground, bring someone onto it, or find something. */
static bool leaves_a_trace(const forecast *f, const item_type *item)
{
    const battle_state *before = f->b->state;
    const battle_state *after = &f->outlook->after;
    bool traced = after->summonses != before->summonses;
    for (int i = 0; i < BOARD_TILES; i++)
        traced |= after->board.cells[i].terrain != before->board.cells[i].terrain;
    for (int i = 0; i < item->perk.ability_count; i++)
        traced |= brings_loot(&f->b->content->abilities[item->perk.first_ability + i]);
    return traced;
}

static void warn_of_use(const forecast *f, const stack *used)
{
    const tactics_content *content = f->b->content;
    bool touches = false;
    FOR_EACH_UNIT(u, f->b)
        touches |= (f->outlook->touched & FLAG(u->slot)) && hero_sees(f->b, u);
    if (!touches) {
        page_say(f->out, TONE_PLAIN, "%s",
                 phrase_sentence(words_item_effect(content, used).text).text);
        if (!leaves_a_trace(f, item_of(content, used)))
            page_say(f->out, TONE_FAINT, "Just now it would change nobody.");
    } else if (item_of(content, used)->perk.triggers & FLAG(ON_EXPIRE)) {
        page_say(f->out, TONE_WARN, "It goes off as the round ends, after everyone has moved.");
    }
}

void words_forecast(page *out, const cast *names, const battle *b, action wanted,
                    const preview *outlook)
{
    if (outlook->refusal) {
        page_say(out, TONE_WARN, "%s", phrase_sentence(outlook->refusal).text);
        return;
    }
    forecast f = {out, names, b, outlook};
    head(&f, wanted);
    const unit *target = words_unit_in_view(b, wanted.at);
    if (target)
        foretell_unit(&f, target, wanted.verb == VERB_MOVE);
    FOR_EACH_UNIT(u, b)
        if (u != target && (outlook->touched & FLAG(u->slot)) && hero_sees(b, u))
            foretell_unit(&f, u, wanted.verb == VERB_MOVE);
    for (int i = 0; i < outlook->chance_count; i++)
        foretell_chance(&f, &outlook->chances[i]);
    if (wanted.verb == VERB_ATTACK)
        warn_of_blow(&f, wanted.at);
    if (wanted.verb == VERB_USE)
        warn_of_use(&f, &b->state->hero.slots[wanted.slot]);
    if (wanted.verb != VERB_ATTACK && wanted.verb != VERB_END)
        foretell_standing(&f);
}
