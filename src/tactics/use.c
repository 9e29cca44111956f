#include "tactics/use.h"

#include "tactics/board.h"
#include "tactics/gear.h"
#include "tactics/pack.h"
#include "tactics/strike.h"

static bool is_edible(const item_type *item)
{
    return item->class == CLASS_FOOD || item->class == CLASS_FEED;
}

static item_target target_of(const battle *b, const stack *used)
{
    return used->splash ? TARGET_SPOT : item_of(b->content, used)->target;
}

static int range_of(const battle *b, const stack *used)
{
    const item_type *item = item_of(b->content, used);
    if (used->splash)
        return b->content->rules.splash_range;
    return item->target == TARGET_SELF ? is_edible(item) : item->range;
}

/* What can be touched includes the diagonals, as the hero's melee does. */
static const char *check_reach(const battle *b, const stack *used, tile at)
{
    tile from = hero_of(b)->at;
    int range = range_of(b, used);
    if (!board_contains(b, at))
        return "that is off the board";
    if ((range == 1 ? gap_between : steps_between)(from, at) > range)
        return range == 0 ? "that takes no target" : "out of range";
    return board_has_sight(b, from, at) ? NULL : "an obstacle is in the way";
}

static const char *check_feeding(const battle *b, const item_type *food, const unit *eater)
{
    if (!eater || !(unit_is_hero(eater) || (eater->families & FLAG(FAMILY_ANIMAL))))
        return "only animals can be fed";
    if (eater->enemy)
        return hero_party_is_full(b) ? "the party is full" : NULL;
    return food->class == CLASS_FEED ? "that is only for taming a wild animal" : NULL;
}

/* Whoever is aimed at, if the item is one that is aimed at somebody. */
static unit *unit_aimed_at(const battle *b, const stack *used, tile at)
{
    unit *u = unit_on(b, at);
    return u && hero_sees(b, u) && target_of(b, used) <= TARGET_ENEMY ? u : NULL;
}

/* Any tile of a large unit stands for one that can be reached. */
static tile landing_tile(const battle *b, const stack *used, tile at)
{
    const unit *u = unit_aimed_at(b, used, at);
    if (!u || u->size == 1)
        return at;
    tile nearest = unit_tile_nearest(u, hero_of(b)->at);
    tile_set rest = unit_tiles(u);
    for (at = nearest; check_reach(b, used, at);)
        if (!set_take(&rest, &at))
            return nearest;
    return at;
}

static const char *check_target(const battle *b, const stack *used, tile at)
{
    const item_type *item = item_of(b->content, used);
    const unit *u = unit_aimed_at(b, used, at);
    if (is_edible(item))
        return check_feeding(b, item, u);
    if (target_of(b, used) == TARGET_ENEMY && !(u && u->enemy))
        return "there is no enemy there";
    for (int i = 0; i < item->perk.ability_count; i++) {
        const ability *self = &b->content->abilities[item->perk.first_ability + i];
        const char *refusal = self->kind->refusal ? self->kind->refusal(b, self, at) : NULL;
        if (refusal)
            return refusal;
    }
    return NULL;
}

const char *use_check(const battle *b, int slot, tile at)
{
    const stack *used = &b->state->hero.slots[slot];
    const item_type *item = item_of(b->content, used);
    if (!is_usable(item))
        return item->class == CLASS_AMMO ? "that is spent by shooting" : "equip that instead";
    at = landing_tile(b, used, at);
    const char *refusal = check_reach(b, used, at);
    refusal = refusal ? refusal : check_target(b, used, at);
    return refusal || item->ap <= hero_ap_left(b) ? refusal : "not enough AP";
}

tile_set use_range(const battle *b, int slot)
{
    const stack *used = &b->state->hero.slots[slot];
    tile_set reached = set_of_square(hero_of(b)->at, range_of(b, used));
    tile_set rest = reached;
    for (tile at; set_take(&rest, &at);)
        set_put(&reached, at, !check_reach(b, used, at));
    return reached;
}

bool use_default_target(const battle *b, int slot, tile *at)
{
    const stack *used = &b->state->hero.slots[slot];
    const item_type *item = item_of(b->content, used);
    item_target target = target_of(b, used);
    *at = hero_of(b)->at;
    if ((target == TARGET_SELF && item->class != CLASS_FEED) || target == TARGET_SPOT)
        return true;
    /* Something that works by touch goes to the one thing beside the hero that it suits. */
    tile_set rest = range_of(b, used) == 1 ? use_range(b, slot) : (tile_set){{0}};
    while (set_take(&rest, at))
        if (!check_target(b, used, *at))
            return true;
    return false;
}

static strike strike_of_item(battle *b, const stack *used, tile at)
{
    const rule_figures *rules = &b->content->rules;
    const item_type *item = item_of(b->content, used);
    int points = item->special ? b->state->hero.affinity[TYPE_SPECIAL] : 0;
    unit *hero = hero_of(b);
    return (strike){hero,
                    unit_aimed_at(b, used, at),
                    hero->at,
                    at,
                    item->name,
                    .type = TYPE_NONE,
                    .item = used,
                    .extra_levels = used->extra_levels + points / rules->special_points_per_level,
                    .extra_turns = points ? 1 + (points - 1) / rules->special_points_per_turn : 0};
}

// NOLINTBEGIN(misc-no-recursion): only through abilities, whose depth is bounded

static void take_effect(battle *b, strike *s)
{
    const perk *abilities = &item_of(b->content, s->item)->perk;
    for (trigger when = ON_HIT; when <= ON_SETTLE; when++)
        perk_fire(b, abilities, when, s);
}

bool use_to_cheat_death(battle *b)
{
    const stack used = b->state->hero.slots[SLOT_OFFHAND];
    unit *hero = hero_of(b);
    if (!item_of(b->content, &used)->saves_life)
        return false;
    hero->health = 1;
    strike s = strike_of_item(b, &used, hero->at);
    REPORT(b, hero, hero, FRAY_TACTICS_USE, .to = hero->at, .name = s.name);
    pack_spend(b, SLOT_OFFHAND);
    take_effect(b, &s);
    return true;
}

// NOLINTEND(misc-no-recursion)

static void splash(battle *b, strike *s)
{
    int radius = b->content->rules.splash_radius;
    tile_set wetted = set_and(set_of_square(s->at, radius), b->state->board.inside);
    if (b->rehearsal)
        b->rehearsal->area = wetted;
    FOR_EACH_UNIT(u, b) {
        s->target = u;
        if (unit_lives(u) && sets_meet(wetted, unit_tiles(u)))
            take_effect(b, s);
    }
}

static void tame(battle *b, unit *animal)
{
    int max_health = animal->max_health;
    animal->enemy = false;
    unit_occupy(b, animal, true);
    animal->blamed = NONE;
    animal->readied = 0;
    animal->marked = (tile_set){{0}};
    unit_refresh(b, animal);
    animal->health += most(0, animal->max_health - max_health);
    REPORT(b, hero_of(b), animal, FRAY_TACTICS_TAME);
}

void use_carry_out(battle *b, int slot, tile at)
{
    const stack used = b->state->hero.slots[slot];
    const item_type *item = item_of(b->content, &used);
    strike s = strike_of_item(b, &used, landing_tile(b, &used, at));
    b->state->hero.ap_spent += item->ap;
    REPORT(b, s.source, s.target, FRAY_TACTICS_USE, .to = s.at, .name = item->name);
    if (item->durability)
        pack_wear(b, slot, b->content->rules.wear_per_use);
    else if (!item->reusable)
        pack_spend(b, slot);
    if (is_edible(item) && s.target && s.target->enemy)
        tame(b, s.target);
    if (used.splash)
        splash(b, &s);
    else
        take_effect(b, &s);
}

void use_set_off_charges(battle *b)
{
    battle_state *state = b->state;
    for (int i = 0; i < state->charge_count; i++) {
        const stack lit = {.item = state->charges[i].item, .count = 1};
        strike s = strike_of_item(b, &lit, state->charges[i].at);
        state->charges[i] = (charge){0};
        perk_fire(b, &item_of(b->content, &lit)->perk, ON_EXPIRE, &s);
    }
    state->charge_count = 0;
}
