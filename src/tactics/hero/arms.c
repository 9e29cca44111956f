#include "tactics/hero/arms.h"

#include "tactics/board.h"
#include "tactics/damage.h"

/* Weights for ranking blows, in percent. */
enum { KILL_BONUS = 25, STUN_BONUS = 40, WALK_PENALTY = 10 };

static void add_arm(const outlook *o, int slot, arsenal *out)
{
    const unit *hero = hero_of(o->b);
    const int16_t *stats = hero->stats.of;
    const item_type *item = item_in_slot(o->b, slot);
    const item_note *note = kit_note(o->kit, slot);
    const item_note *held = kit_note(o->kit, slot_wielded(o->b));
    int cost = stats[STAT_ATTACK_COST] + note->cost_bonus - held->cost_bonus;
    int range = stats[STAT_RANGE] + note->range_bonus - held->range_bonus;
    int power =
        item->attack + note->bonus + stats[STAT_ATTACK] + stats[STAT_TYPE_DAMAGE + item->type];
    for (int thrown = 0; thrown <= (item->throw_range > 0) && out->count < MAX_ARMS; thrown++) {
        bool melee = item->pattern == REACH_MELEE && !thrown;
        int tiles = most(1, (thrown ? item->throw_range : item->range) + range);
        out->arms[out->count++] = (arm){
            item,
            note,
            (int8_t)slot,
            thrown,
            .ap = most(1, (thrown ? item->throw_ap : item->ap) + cost),
            .range = tiles,
            .span = thrown || melee ? 2 * tiles : tiles,
            .power = most(1, power + stats[melee ? STAT_MELEE_POWER : STAT_RANGED_POWER]),
        };
    }
}

void arsenal_gather(const outlook *o, slot_set slots, arsenal *out)
{
    out->count = 0;
    for (int slot; kit_take(o->kit, o->b, &slots, &slot);) {
        int ammo = o->kit->notes[slot].ammo_slot;
        if (item_in_slot(o->b, slot)->ammo == NONE ||
            (ammo != NONE && kit_holds(o->kit, o->b, ammo)))
            add_arm(o, slot, out);
    }
    int count = out->count;
    add_arm(o, NONE, out);
    const arm *fist = &out->arms[out->count - 1];
    for (const arm *weapon = out->arms; weapon < out->arms + count; weapon++)
        if (weapon->item->pattern == REACH_MELEE && weapon->ap <= fist->ap &&
            weapon->power >= fist->power)
            out->count = count;
}

int arsenal_pace(const outlook *o, const arsenal *all)
{
    int ap = hero_of(o->b)->stats.of[STAT_AP];
    int pace = 1;
    for (const arm *weapon = all->arms; weapon < all->arms + all->count; weapon++)
        pace = most(pace, percent_of(weapon->power * (ap / weapon->ap), weapon->note->percent));
    return pace;
}

/* ---- From where ---- */

static tile_set box_round(const unit *u, int across, int down)
{
    return set_of_box(u->at.x - across, u->at.y - down, u->at.x + u->size - 1 + across,
                      u->at.y + u->size - 1 + down);
}

static tile_set diagonals_of(const unit *u, int length)
{
    tile_set west = unit_tiles(u);
    tile_set lines = {{0}};
    tile_set east = west;
    tile_set north_west = west;
    tile_set north_east = west;
    for (int i = 0; i < least(length, BOARD_SIDE); i++) {
        west = set_moved_south(set_moved_west(west));
        east = set_moved_south(set_moved_east(east));
        north_west = set_moved_north(set_moved_west(north_west));
        north_east = set_moved_north(set_moved_east(north_east));
        lines = set_or(lines, set_or(set_or(west, east), set_or(north_west, north_east)));
    }
    return lines;
}

tile_set arm_places(const battle *b, const arm *weapon, const unit *target)
{
    int range = weapon->range;
    reach_pattern pattern = weapon->thrown ? REACH_ROOK : weapon->item->pattern;
    tile_set places;
    if (pattern == REACH_MELEE)
        places = box_round(target, range, range);
    else if (pattern == REACH_SHOT)
        places = set_spread(unit_tiles(target), range);
    else
        places = set_or(box_round(target, range, 0), box_round(target, 0, range));
    if (weapon->thrown)
        places = set_or(places, diagonals_of(target, range));
    return unit_is_concealed(b, target) ? set_and(places, box_round(target, 1, 1)) : places;
}

bool has_sight_of(const battle *b, tile from, const unit *target)
{
    return board_has_sight(b, from, unit_tile_nearest(target, from));
}

bool nearest_place_in_sight(const battle *b, const reach *walk, tile_set places, const unit *target,
                            tile *out)
{
    places = set_and(places, walk->stops);
    if (set_is_empty(places))
        return false;
    for (int steps = 0; steps < walk->ring_count; steps++) {
        tile_set ring = set_and(places, walk->rings[steps]);
        while (set_take(&ring, out))
            if (has_sight_of(b, *out, target))
                return true;
    }
    return false;
}

/* ---- At whom ---- */

static int damage_to(const battle *b, const arm *weapon, const unit *target)
{
    const rule_figures *rules = &b->content->rules;
    const creature_type *type = creature_of(b, target);
    int power = weapon->power + target->stats.of[STAT_BLEEDING];
    if (type->weak_to & FLAG(weapon->item->type))
        power = percent_of(power, rules->weak_percent);
    else if (type->resists & FLAG(weapon->item->type))
        power = percent_of(power, rules->resist_percent);
    return damage_after_defense(rules, power, target->stats.of[STAT_DEFENSE]);
}

/* The share of the target's threat that each AP takes away, if it keeps at it for the turn. */
static int merit_of(const battle *b, const arm *weapon, const unit *target, int ap)
{
    int damage = damage_to(b, weapon, target);
    int share = 0;
    if (target->health <= (int64_t)damage * (ap / weapon->ap)) {
        int needed = (target->health + damage - 1) / damage;
        share = 100 * (100 + KILL_BONUS) / needed + weapon->note->percent / 10;
    } else {
        share = 1 + percent_of(100 * damage, weapon->note->percent) / target->health;
        if (note_is(weapon->note, FOR_STUNNING) && !unit_is(target, STAT_STUNNED) &&
            !target->stun_proof)
            share += percent_of(share, STUN_BONUS);
    }
    return percent_of(share, 100 * (2 + most(0, target->stats.of[STAT_ATTACK]))) / weapon->ap;
}

static int urgency_of(const outlook *o, const unit *u)
{
    if (o->single_minded && u->summons)
        return 0;
    return is_calm(u) ? 1 : 2;
}

/* Those who keep the peace are left until last. */
static bool is_spared(const outlook *o, const unit *target)
{
    int urgency = urgency_of(o, target);
    if (urgency == 2)
        return false;
    FOR_EACH_ENEMY(u, o->b)
        if (urgency_of(o, u) > urgency)
            return true;
    return false;
}

bool arms_best_blow(const outlook *o, const arsenal *all, const reach *walk, errand *out)
{
    const battle *b = o->b;
    const unit *hero = hero_of(b);
    int ap = hero_ap_left(b);
    int wielded = slot_wielded(b);
    int best = 0;
    FOR_EACH_ENEMY(target, b) {
        if (is_spared(o, target))
            continue;
        int steps = steps_between(hero->at, unit_tile_nearest(target, hero->at));
        for (const arm *weapon = all->arms; weapon < all->arms + all->count; weapon++) {
            if (weapon->ap > ap || steps >= walk->ring_count + weapon->span)
                continue;
            int merit = merit_of(b, weapon, target, ap) + (weapon->slot == wielded);
            tile from = hero->at;
            if (merit <= best ||
                !nearest_place_in_sight(b, walk, arm_places(b, weapon, target), target, &from))
                continue;
            merit -= same_tile(from, hero->at) ? 0 : percent_of(merit, WALK_PENALTY);
            if (merit > best) {
                best = merit;
                *out = errand_to_attack(from, weapon, target);
            }
        }
    }
    return best > 0;
}

tile_set arms_firing_line(const outlook *o, const arsenal *all, tile_set ground)
{
    const battle *b = o->b;
    const unit *hero = hero_of(b);
    tile_set line = {{0}};
    FOR_EACH_ENEMY(target, b) {
        tile_set places = {{0}};
        for (const arm *weapon = all->arms; weapon < all->arms + all->count; weapon++)
            if (weapon->ap <= hero->stats.of[STAT_AP] && !is_spared(o, target))
                places = set_or(places, arm_places(b, weapon, target));
        tile_set unsure = set_and(set_minus(places, box_round(target, 1, 1)), ground);
        for (tile at; set_take(&unsure, &at);)
            set_put(&places, at, has_sight_of(b, at, target));
        line = set_or(line, places);
    }
    return line;
}
