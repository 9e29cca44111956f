#include "campaign/tactics/words/scene.h"

#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/lore.h"
#include "campaign/tactics/words/retelling.h"
#include "tactics/attack.h"
#include "tactics/board.h"
#include "tactics/creatures/blows.h"
#include "tactics/creatures/turn.h"
#include "tactics/effects.h"
#include "tactics/gear.h"

const unit *words_unit_in_view(const battle *b, tile at)
{
    const unit *u = unit_on(b, at);
    return u && hero_sees(b, u) ? u : NULL;
}

tile_set words_danger(const battle *b)
{
    tile_set danger = {{0}};
    FOR_EACH_UNIT(u, b)
        if (u->enemy && unit_lives(u))
            danger = set_or(danger, creature_threat(b, u));
    for (int i = 0; i < b->state->charge_count; i++)
        danger = set_or(danger, set_of_square(b->state->charges[i].at, 1));
    return set_and(danger, b->state->board.inside);
}

phrase words_effect_label(const battle *b, const unit *u, int effect)
{
    const effect_state *state = &u->effects[effect];
    phrase label = phrase_levelled(b->content->effects.items[effect].name, state->level);
    if (state->turns)
        phrase_add(&label, " (%d)", state->turns);
    return label;
}

phrase words_unit_effects(const battle *b, const unit *u)
{
    phrase list = {""};
    uint64_t active = u->active_effects;
    for (int effect; effects_take(&active, &effect);)
        phrase_join(&list, ", ", "%s", words_effect_label(b, u, effect).text);
    return list;
}

static void explain_effects(page *out, const battle *b, const unit *u)
{
    uint64_t active = u->active_effects;
    for (int effect; effects_take(&active, &effect);) {
        const effect_type *type = &b->content->effects.items[effect];
        page_entry(out, type->harmful ? TONE_WARN : TONE_GOOD,
                   words_effect_label(b, u, effect).text,
                   phrase_of("%s%s", u->effects[effect].level > 1 ? "for each level, " : "",
                             words_effect(b->content, type).text)
                       .text);
    }
}

static int weapon_damage(const battle *b)
{
    return attack_power(b, hero_weapon(b)->pattern == REACH_MELEE ? 0 : FLAG(WHEN_RANGED));
}

int words_weapon_range(const battle *b)
{
    return unit_range(b, hero_of(b), hero_weapon(b)->range);
}

phrase words_held_weapon(const battle *b)
{
    const item_type *weapon = hero_weapon(b);
    return phrase_of("%s: %d dmg, %d AP", phrase_titled(weapon->name).text, weapon_damage(b),
                     attack_ap(b, weapon->ap));
}

static void creature_figures(page *out, const cast *names, const battle *b, const unit *u,
                             bool brief)
{
    page_say(out, TONE_TITLE, "%s, %d/%d HP", words_unit_name(names, b, u).text, u->health,
             u->max_health);
    page_say(out, TONE_PLAIN,
             brief ? "Atk %d, Def %d, Rng %d, Speed %d"
                   : "Attack %d, defence %d, range %d, Speed %d",
             u->stats.of[STAT_ATTACK], unit_defense(b, u), unit_range(b, u, 0), unit_speed(u));
    const char *idleness = creature_idleness(b, u);
    if (idleness)
        page_say(out, TONE_GOOD, "It is %s, and will not act.", idleness);
    if (u->readied)
        page_say(out, TONE_BAD, "Next turn: %s",
                 phrase_titled(b->content->moves.items[u->readied - 1].name).text);
    if (u->enemy && (u->families & FLAG(FAMILY_ANIMAL)) && !hero_party_is_full(b))
        page_say(out, TONE_GOOD, "Any food would tame it.");
}

static void threats_to(page *out, const battle *b, tile at, bool in_full)
{
    FOR_EACH_UNIT(u, b) {
        tile_set threat = creature_threat(b, u);
        if (!u->enemy || !unit_lives(u) || !set_has(&threat, at))
            continue;
        const special_move *move = &b->content->moves.items[u->readied - 1];
        page_say(out, TONE_BAD, "%s lands here next.", phrase_titled(move->name).text);
        if (in_full)
            page_say(out, TONE_PLAIN, "It %s.", words_move(b->content, move).text);
    }
    for (const charge *lit = b->state->charges; lit < b->state->charges + b->state->charge_count;
         lit++)
        if (gap_between(lit->at, at) <= 1)
            page_say(out, TONE_BAD, "%s goes off here as the round ends.",
                     phrase_titled(b->content->items.items[lit->item].name).text);
}

static void ground_at(page *out, const battle *b, tile at)
{
    const terrain_type *terrain = terrain_at(b, at);
    phrase label = phrase_titled(terrain->name);
    int turns = b->state->board.cells[tile_index(at)].turns;
    if (turns)
        phrase_add(&label, " (%s)", phrase_count(turns, "turn").text);
    page_entry(out, TONE_PLAIN, label.text, words_terrain(b->content, terrain).text);
}

void words_tile_glance(page *out, const cast *names, const battle *b, tile at)
{
    const unit *u = words_unit_in_view(b, at);
    threats_to(out, b, at, false);
    if (u && !unit_is_hero(u)) {
        const creature_type *kind = creature_of(b, u);
        creature_figures(out, names, b, u, true);
        page_say(out, TONE_WARN, "%s", words_unit_effects(b, u).text);
        page_entry(out, TONE_GOOD, "Weak to", phrase_flags(kind->weak_to, damage_type_names).text);
        page_entry(out, TONE_WARN, "Resists", phrase_flags(kind->resists, damage_type_names).text);
    }
    if (!board_has(b, at, TILE_BARE))
        ground_at(out, b, at);
}

void words_tile_page(page *out, const cast *names, const battle *b, tile at)
{
    const unit *u = words_unit_in_view(b, at);
    if (u && unit_is_hero(u)) {
        words_hero_page(out, b);
    } else if (u) {
        creature_figures(out, names, b, u, false);
        if (u->enemy)
            page_say(
                out, TONE_PLAIN, "Your Armor Class dodges %d%% of its attacks.",
                dodge_percent(&b->content->rules, hero_armor_class(b), u->stats.of[STAT_ATTACK]));
        explain_effects(out, b, u);
        words_creature_page(out, b->content, creature_of(b, u));
    }
    if (u)
        page_gap(out);
    ground_at(out, b, at);
    threats_to(out, b, at, true);
}

const char *words_slot_place(int held, int slot)
{
    if (slot >= PACK_SLOTS)
        return slot == SLOT_OFFHAND ? "off hand" : "worn";
    return slot == held ? "in hand" : "";
}

void words_hero_page(page *out, const battle *b)
{
    const unit *hero = hero_of(b);
    const hero_state *own = &b->state->hero;
    page_say(out, TONE_TITLE, "You, %d/%d HP", hero->health, hero->max_health);
    page_say(out, TONE_PLAIN, "%d AP a turn, Speed %d, Armor Class %d, party size %d",
             hero->stats.of[STAT_AP], unit_speed(hero), hero_armor_class(b),
             hero->stats.of[STAT_PARTY_SIZE]);
    page_say(out, TONE_PLAIN, "%s, range %d", words_held_weapon(b).text, words_weapon_range(b));
    page_entry(out, TONE_PLAIN, "Equipped",
               words_stacks(b->content, &own->slots[SLOT_HEAD], SLOT_COUNT - SLOT_HEAD).text);
    const armor_set *set = gear_full_set(b->content, &own->slots[SLOT_HEAD]);
    if (set)
        words_set_page(out, b->content, set);
    const trim_pattern *trim = gear_full_trim(b->content, &own->slots[SLOT_HEAD]);
    if (trim)
        words_trim_page(out, b->content, trim);
    phrase points = {""};
    for (int type = 0; type < TYPE_COUNT; type++)
        if (own->affinity[type])
            phrase_join(&points, ", ", "%s %d", damage_type_names[type], own->affinity[type]);
    page_entry(out, TONE_PLAIN, "Affinities", points.text);
    stat_block bonuses = hero->stats;
    bonuses.of[STAT_AP] = bonuses.of[STAT_SPEED] = bonuses.of[STAT_ARMOR_CLASS] = 0;
    bonuses.of[STAT_PARTY_SIZE] = 0;
    page_entry(out, TONE_FAINT, "All bonuses", words_stats(b->content, &bonuses).text);
    explain_effects(out, b, hero);
}

static int damage_in_turn(const battle *b)
{
    return weapon_damage(b) * (hero_of(b)->stats.of[STAT_AP] / attack_ap(b, hero_weapon(b)->ap));
}

void words_gear_comparison(page *out, const battle *b, const stack *gear)
{
    const item_type *item = item_of(b->content, gear);
    int slot = is_weapon(item) ? 0 : gear_slot_for(item);
    if (slot == NONE)
        return;
    battle_state scratch;
    battle fitting = battle_fork(b, &scratch);
    scratch.hero.slots[slot] = *gear;
    if (is_weapon(item))
        scratch.hero.held = (int8_t)slot;
    gear_refresh(&fitting);
    page_change(out, "Damage a blow", weapon_damage(b), weapon_damage(&fitting));
    page_change(out, "Damage a turn", damage_in_turn(b), damage_in_turn(&fitting));
    page_change(out, "Armor Class", hero_armor_class(b), hero_armor_class(&fitting));
    page_change(out, "AP", hero_of(b)->stats.of[STAT_AP], hero_of(&fitting)->stats.of[STAT_AP]);
    page_change(out, "Speed", unit_speed(hero_of(b)), unit_speed(hero_of(&fitting)));
    const armor_set *had = gear_full_set(b->content, &b->state->hero.slots[SLOT_HEAD]);
    const armor_set *has = gear_full_set(b->content, &scratch.hero.slots[SLOT_HEAD]);
    if (had != has && had)
        page_say(out, TONE_WARN, "It would break up your %s set.", had->title);
    if (had != has && has)
        page_say(out, TONE_GOOD, "It would complete the %s set.", has->title);
    const trim_pattern *trim = gear_full_trim(b->content, &b->state->hero.slots[SLOT_HEAD]);
    if (trim && trim != gear_full_trim(b->content, &scratch.hero.slots[SLOT_HEAD]))
        page_say(out, TONE_WARN, "It would end your trims' %s.", trim->title);
}
