#include "tactics/hero/habits.h"

#include "tactics/board.h"
#include "tactics/creatures/blows.h"
#include "tactics/gear.h"
#include "tactics/hero/footwork.h"
#include "tactics/use.h"

enum { NEAR_STEPS = 5 }; /* an enemy this near is about to be fought */

/* Whether an item of some purpose would be of use now, and if so where. `at` starts as the hero's
 * tile. */
typedef bool occasion(const outlook *o, int slot, tile *at);

static bool use_first(const outlook *o, slot_set slots, occasion *suits, errand *out)
{
    for (int slot; kit_take(o->kit, o->b, &slots, &slot);) {
        tile at = hero_of(o->b)->at;
        if (item_in_slot(o->b, slot)->ap <= hero_ap_left(o->b) && suits(o, slot, &at) &&
            !use_check(o->b, slot, at)) {
            *out = errand_here(o->b, VERB_USE, slot, at);
            return true;
        }
    }
    return false;
}

static slot_set usable_for(const outlook *o, purpose what)
{
    return o->kit->with[what] & o->kit->with[FOR_USING];
}

static bool is_low(const outlook *o)
{
    return unit_is_below(hero_of(o->b), o->tuning->eat_below_percent);
}

static bool is_hard_fight(const outlook *o, const arsenal *all)
{
    int health = 0;
    FOR_EACH_ENEMY(u, o->b) {
        if (unit_is_boss(u))
            return true;
        health += is_calm(u) ? 0 : u->health;
    }
    return is_low(o) || health > (int64_t)arsenal_pace(o, all) * o->tuning->hard_fight_rounds;
}

static int enemies_within(const battle *b, int steps)
{
    int count = 0;
    FOR_EACH_ENEMY(u, b)
        count += !is_calm(u) && units_steps_apart(hero_of(b), u) <= steps;
    return count;
}

/* ---- Looking after oneself ---- */

static bool equip_first(const outlook *o, slot_set slots, errand *out)
{
    int slot = NONE;
    if (!kit_take(o->kit, o->b, &slots, &slot))
        return false;
    *out = errand_here(o->b, VERB_EQUIP, slot, hero_of(o->b)->at);
    return true;
}

bool habits_guard(const outlook *o, errand *out)
{
    const slot_set *with = o->kit->with;
    if (!(with[FOR_BLOCKING] | with[FOR_SURVIVING]))
        return false;
    const stack *held = &o->b->state->hero.slots[SLOT_OFFHAND];
    bool saves_life = item_of(o->b->content, held)->saves_life;
    if (is_low(o) && (saves_life || equip_first(o, with[FOR_SURVIVING], out)))
        return !saves_life;
    if (held->count && !saves_life)
        return false;
    return equip_first(o, with[FOR_BLOCKING], out) ||
           (!held->count && equip_first(o, with[FOR_SURVIVING], out));
}

int habits_best_meal(const outlook *o)
{
    const unit *hero = hero_of(o->b);
    int lack = hero->max_health - hero->health;
    int best = NONE;
    int best_fit = 0;
    slot_set slots = usable_for(o, FOR_HEALING) & ~o->kit->with[FOR_SURVIVING];
    for (int slot; kit_take(o->kit, o->b, &slots, &slot);) {
        int healing = note_healing(&o->kit->notes[slot], hero);
        int fit = least(healing, lack) - most(0, healing - lack);
        if (fit > best_fit) {
            best = slot;
            best_fit = fit;
        }
    }
    return best;
}

static bool always(const outlook *o, int slot, tile *at)
{
    (void)o, (void)slot, (void)at;
    return true;
}

/* In a fight, a morsel is not worth the blow that it costs. */
static bool eat(const outlook *o, int at_least, errand *out)
{
    int slot = habits_best_meal(o);
    return slot != NONE && note_healing(&o->kit->notes[slot], hero_of(o->b)) >= at_least &&
           use_first(o, slot_bit(slot), always, out);
}

static bool is_sick(const outlook *o, int slot, tile *at)
{
    (void)slot, (void)at;
    int balance = 0;
    const unit *hero = hero_of(o->b);
    for (uint64_t active = hero->active_effects; active; active &= active - 1) {
        int effect = __builtin_ctzll(active);
        const effect_type *type = &o->b->content->effects.items[effect];
        int turns = hero->effects[effect].turns;
        if (!type->harmful)
            balance -= turns;
        else
            balance += type->per_level.triggers ? 2 * turns : turns;
    }
    return balance >= 4;
}

static bool is_fire_about(const battle *b)
{
    FOR_EACH_ENEMY(u, b)
        if (unit_is(u, STAT_FIERY))
            return true;
    return false;
}

/* For the effects that help in any fight, or in this one. */
static bool wants_boost(const outlook *o, int slot, tile *at)
{
    (void)at;
    const unit *hero = hero_of(o->b);
    const item_note *note = &o->kit->notes[slot];
    if (note_is(note, FOR_HEALING) || hero->effects[note->effect].level)
        return false;
    const int16_t *gives = o->b->content->effects.items[note->effect].per_level.stats.of;
    if (gives[STAT_REGEN] > 0)
        return hero->health + 2 * gives[STAT_REGEN] <= hero->max_health;
    if (gives[STAT_FIRE_PROTECTION_PERCENT] > 0)
        return is_fire_about(o->b);
    if (gives[STAT_SPEED] > 0)
        return enemies_within(o->b, NEAR_STEPS) == 0;
    int gain = gives[STAT_ATTACK] + gives[STAT_AP] + gives[STAT_RESISTANCE] + gives[STAT_DEFENSE] +
               gives[STAT_LUCK] + gives[STAT_ABSORPTION] + gives[STAT_INVISIBLE] +
               gives[STAT_TYPE_DAMAGE + hero_weapon(o->b)->type];
    return gain > 0 && enemies_within(o->b, NEAR_STEPS) > 0;
}

/* ---- Friends and ground ---- */

bool habits_tame(const outlook *o, const reach *walk, errand *out)
{
    const battle *b = o->b;
    FOR_EACH_ENEMY(u, b) {
        if (!(u->families & FLAG(FAMILY_ANIMAL)) || hero_party_is_full(b))
            continue;
        int cheapest = NONE;
        slot_set slots = o->kit->with[FOR_TAMING];
        for (int slot; kit_take(o->kit, b, &slots, &slot);)
            if (item_in_slot(b, slot)->ap <= hero_ap_left(b) &&
                (cheapest == NONE || note_healing(&o->kit->notes[slot], hero_of(b)) <
                                         note_healing(&o->kit->notes[cheapest], hero_of(b))))
                cheapest = slot;
        *out = errand_here(b, VERB_USE, cheapest, u->at);
        if (cheapest != NONE &&
            nearest_place_in_sight(b, walk, set_of_square(u->at, 1), u, &out->from))
            return true;
    }
    return false;
}

/* The tile that the item can go on that is nearest to an enemy. */
static bool toward_enemy(const outlook *o, int slot, tile *at)
{
    tile_set allowed = action_targets(o->b, VERB_USE, slot);
    *at = tile_nearest_in(allowed, nearest_enemy(o->b)->at);
    return !set_is_empty(allowed);
}

static bool has_room_for_ally(const outlook *o, int slot, tile *at)
{
    return !hero_party_is_full(o->b) && toward_enemy(o, slot, at);
}

/* Under the hero's feet, so only once in any place. */
static bool is_making_a_stand(const outlook *o, int slot, tile *at)
{
    (void)slot, (void)at;
    return enemies_within(o->b, NEAR_STEPS) > 0;
}

/* Water beside the hero, for a rod. */
static bool has_default_target(const outlook *o, int slot, tile *at)
{
    return use_default_target(o->b, slot, at);
}

/* ---- Enemies ---- */

int habits_best_splash(const battle *b, int slot, tile *at)
{
    bool splash = b->state->hero.slots[slot].splash;
    int radius = splash ? b->content->rules.splash_radius : 1;
    int range = splash ? b->content->rules.splash_range : item_in_slot(b, slot)->range;
    tile_set untried = set_spread(unit_tiles(hero_of(b)), range);
    int best = 0;
    FOR_EACH_ENEMY(target, b) {
        tile_set rest = set_of_square(unit_tile_nearest(target, hero_of(b)->at), radius);
        rest = set_and(rest, untried);
        untried = set_minus(untried, rest);
        for (tile centre; set_take(&rest, &centre);) {
            int score = same_tile(unit_tile_nearest(target, centre), centre);
            FOR_EACH_UNIT(u, b)
                if (unit_lives(u) && gap_between(unit_tile_nearest(u, centre), centre) <= radius)
                    score += u->enemy && !is_calm(u) ? 2 : -4;
            if (score > best && !use_check(b, slot, centre)) {
                best = score;
                *at = centre;
            }
        }
    }
    return best / 2;
}

static bool already_has(const unit *u, int effect)
{
    return effect != NONE && u->effects[effect].level > 0;
}

static bool has_victim(const outlook *o, int slot, tile *at)
{
    const battle *b = o->b;
    const item_note *note = &o->kit->notes[slot];
    if (b->state->hero.slots[slot].splash || note_is(note, FOR_BLASTING)) {
        const unit *u = habits_best_splash(b, slot, at) > 0 ? unit_on(b, *at) : NULL;
        /* A fuse is wasted on one who is about to walk off. */
        return u && !already_has(u, note->effect) &&
               (!note_is(note, FOR_BLASTING) ||
                creature_can_hit(b, u, u->at, hero_of(b), unit_range(b, u, 0)));
    }
    bool aimed = item_in_slot(b, slot)->target != TARGET_SELF;
    FOR_EACH_ENEMY(u, b) {
        if (is_calm(u) || already_has(u, note->effect))
            continue;
        if (aimed)
            *at = unit_tile_nearest(u, hero_of(b)->at);
        if (aimed ? !use_check(b, slot, *at)
                  : units_steps_apart(hero_of(b), u) <= least(note->radius, NEAR_STEPS))
            return true;
    }
    return false;
}

/* An area that needs no aim, with a crowd in it. */
static bool is_surrounded(const outlook *o, int slot, tile *at)
{
    return item_in_slot(o->b, slot)->target == TARGET_SELF &&
           enemies_within(o->b, least(o->kit->notes[slot].radius, NEAR_STEPS)) >= 3 &&
           has_victim(o, slot, at);
}

/* ---- In order ---- */

bool habits_first(const outlook *o, const arsenal *all, const reach *walk, errand *out)
{
    if (is_low(o) && eat(o, 3, out))
        return true;
    if (o->frugal)
        return false;
    if (o->kit->with[FOR_TAMING] && habits_tame(o, walk, out))
        return true;
    slot_set boosts = usable_for(o, FOR_BOOSTING);
    slot_set stuns = usable_for(o, FOR_STUNNING);
    slot_set summons = usable_for(o, FOR_SUMMONING);
    slot_set cures = usable_for(o, FOR_CURING);
    /* Once a turn, so that most of it is left for fighting. */
    return (boosts | stuns | summons | cures) && o->b->state->hero.ap_spent == 0 &&
           is_hard_fight(o, all) &&
           (use_first(o, cures, is_sick, out) || use_first(o, stuns, is_surrounded, out) ||
            use_first(o, summons, has_room_for_ally, out) ||
            use_first(o, boosts, wants_boost, out));
}

static bool dress(const outlook *o, errand *out)
{
    slot_set slots = o->kit->with[FOR_WEARING];
    for (int slot; kit_take(o->kit, o->b, &slots, &slot);) {
        *out = errand_here(o->b, VERB_EQUIP, slot, hero_of(o->b)->at);
        if (!o->b->state->hero.slots[gear_slot_for(item_in_slot(o->b, slot))].count &&
            !action_refusal(o->b, out->deed))
            return true;
    }
    return false;
}

bool habits_idle(const outlook *o, const arsenal *all, errand *out)
{
    if (hero_ap_left(o->b) == 0)
        return false;
    if (is_low(o) && eat(o, 1, out))
        return true;
    if (o->frugal || !(o->kit->with[FOR_USING] | o->kit->with[FOR_WEARING]))
        return false;
    slot_set allowed = o->kit->with[FOR_USING];
    if (is_hard_fight(o, all)) {
        if (eat(o, 1, out))
            return true;
    } else {
        slot_set slots = allowed;
        for (int slot; kit_take(o->kit, o->b, &slots, &slot);)
            allowed &= is_used_up(item_in_slot(o->b, slot)) ? ~slot_bit(slot) : allowed;
    }
    const slot_set *with = o->kit->with;
    slot_set harmful =
        with[FOR_HURTING] | with[FOR_SHOVING] | with[FOR_BLASTING] | with[FOR_TRAPPING];
    return use_first(o, allowed & harmful, has_victim, out) ||
           use_first(o, allowed & with[FOR_BOOSTING], wants_boost, out) ||
           use_first(o, allowed & with[FOR_FORTIFYING], is_making_a_stand, out) ||
           use_first(o, allowed & with[FOR_FISHING], has_default_target, out) || dress(o, out);
}

/* ---- Getting across ---- */

/* Only what lies nearer to the enemy than the hero does. */
static bool is_step_nearer(const outlook *o, int slot, tile *at)
{
    tile_set allowed = set_minus(action_targets(o->b, VERB_USE, slot), footwork_region(o->b));
    tile goal = nearest_enemy(o->b)->at;
    *at = tile_nearest_in(allowed, goal);
    return !set_is_empty(allowed) &&
           steps_between(*at, goal) < steps_between(hero_of(o->b)->at, goal);
}

static bool put_on_fins(const outlook *o, errand *out)
{
    const tactics_content *content = o->b->content;
    slot_set slots = unit_is(hero_of(o->b), STAT_SWIMS) ? 0 : o->kit->with[FOR_WEARING];
    for (int slot; kit_take(o->kit, o->b, &slots, &slot);) {
        const item_type *piece = item_in_slot(o->b, slot);
        const armor_set *set = &content->sets.items[piece->set];
        *out = errand_here(o->b, VERB_EQUIP, slot, hero_of(o->b)->at);
        if ((piece->perk.stats.of[STAT_SWIMS] ||
             (set->pieces == 1 && set->bonus.stats.of[STAT_SWIMS])) &&
            !action_refusal(o->b, out->deed))
            return true;
    }
    return false;
}

static bool walk_towards(const battle *b, tile_set goals, errand *out)
{
    footpath way = path_towards(b, hero_of(b), goals);
    if (way.length > 0)
        *out = errand_here(b, VERB_MOVE, NONE, way.steps[way.length - 1]);
    return way.length > 0;
}

bool habits_break_through(const outlook *o, const arsenal *all, errand *out)
{
    const battle *b = o->b;
    tile_set ground = footwork_region(b);
    tile_set line = set_and(arms_firing_line(o, all, ground), ground);
    line = set_and(line, places_free_for(b, hero_of(b)));
    if (!set_is_empty(line))
        return walk_towards(b, line, out);
    slot_set tools = usable_for(o, FOR_DIGGING);
    slot_set missiles = usable_for(o, FOR_HURTING) | usable_for(o, FOR_BLASTING);
    if (put_on_fins(o, out) || use_first(o, tools, is_step_nearer, out) ||
        use_first(o, usable_for(o, FOR_LEAPING), is_step_nearer, out) ||
        use_first(o, missiles, has_victim, out))
        return true;
    tile_set beside_rock = set_and(ground, set_spread(b->state->board.with[TILE_BREAKABLE], 1));
    tile edge = tile_nearest_in(tools && !set_is_empty(beside_rock) ? beside_rock : ground,
                                nearest_enemy(b)->at);
    return walk_towards(b, set_of_tile(edge), out);
}
