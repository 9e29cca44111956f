#include "tactics/attack.h"

#include "tactics/board.h"
#include "tactics/gear.h"
#include "tactics/pack.h"
#include "tactics/strike.h"

int attack_ap(const battle *b, int base)
{
    return most(1, base + hero_of(b)->stats.of[STAT_ATTACK_COST]);
}

int attack_power(const battle *b, uint32_t circumstances)
{
    const item_type *weapon = hero_weapon(b);
    const int16_t *stats = hero_of(b)->stats.of;
    bool ranged = circumstances & FLAG(WHEN_RANGED);
    return weapon->attack + stats[STAT_ATTACK] +
           stats[ranged ? STAT_RANGED_POWER : STAT_MELEE_POWER] +
           stats[STAT_TYPE_DAMAGE + weapon->type];
}

static const char *check_throw(const battle *b, attack_plan *plan)
{
    const unit *hero = hero_of(b);
    const item_type *weapon = hero_weapon(b);
    tile at = plan->at;
    if (!weapon->throw_range ||
        gap_between(hero->at, at) > unit_range(b, hero, weapon->throw_range))
        return "out of range";
    if (at.x != hero->at.x && at.y != hero->at.y &&
        abs(at.x - hero->at.x) != abs(at.y - hero->at.y))
        return "not in a straight or diagonal line";
    plan->ap = attack_ap(b, weapon->throw_ap);
    plan->circumstances =
        unit_is(hero, STAT_RIPTIDE) ? FLAG(WHEN_DASHING) : FLAG(WHEN_RANGED) | FLAG(WHEN_THROWN);
    return NULL;
}

/* Fills in the cost and the circumstances of an attack on `plan->at`. */
static const char *check_reach(const battle *b, attack_plan *plan)
{
    const unit *hero = hero_of(b);
    const item_type *weapon = hero_weapon(b);
    bool melee = weapon->pattern == REACH_MELEE;
    int distance = (melee ? gap_between : steps_between)(hero->at, plan->at);
    plan->ap = attack_ap(b, weapon->ap);
    plan->circumstances = FLAG(melee ? WHEN_MELEE : WHEN_RANGED);
    if (weapon->pattern == REACH_ROOK && plan->at.x != hero->at.x && plan->at.y != hero->at.y)
        return "not in the same row or column";
    const char *refusal =
        distance > unit_range(b, hero, weapon->range) ? check_throw(b, plan) : NULL;
    if (refusal)
        return refusal;
    return board_has_sight(b, hero->at, plan->at) ? NULL : "an obstacle is in the way";
}

/* From the nearest tile outwards, since a large unit may be half hidden or half in line. */
static const char *check_reach_of_unit(const battle *b, attack_plan *plan)
{
    tile nearest = plan->at = unit_tile_nearest(plan->target, hero_of(b)->at);
    const char *refusal = check_reach(b, plan);
    if (!refusal || plan->target->size == 1)
        return refusal;
    tile_set rest = set_minus(unit_tiles(plan->target), set_of_tile(nearest));
    while (set_take(&rest, &plan->at))
        if (!check_reach(b, plan))
            return NULL;
    return refusal;
}

/* A bolt flies past friends, and stops at the first foe. */
static void stop_at_first_foe(const battle *b, attack_plan *plan)
{
    tile step = direction_of(hero_of(b)->at, plan->at);
    for (tile at = hero_of(b)->at; !same_tile(at, plan->at); at = tile_plus(at, step)) {
        unit *u = unit_on(b, at);
        if (u && u->enemy) {
            plan->target = u;
            plan->at = at;
            return;
        }
    }
}

static const char *check_blow(const battle *b, attack_plan *plan)
{
    if (!plan->target->enemy)
        return "that is no enemy";
    const char *refusal = check_reach_of_unit(b, plan);
    if (refusal)
        return refusal;
    const item_type *weapon = hero_weapon(b);
    if (weapon->pattern == REACH_ROOK)
        stop_at_first_foe(b, plan);
    return weapon->ammo != NONE && pack_find(b, weapon->ammo) == NONE ? "out of ammunition" : NULL;
}

static const char *check_cut(const battle *b, attack_plan *plan)
{
    plan->target = NULL;
    plan->ap = b->content->rules.cut_ap;
    if (!board_has(b, plan->at, TILE_FRAGILE))
        return "there is nothing there to attack";
    return gap_between(hero_of(b)->at, plan->at) > 1 ? "too far away to cut down" : NULL;
}

const char *attack_check(const battle *b, tile at, attack_plan *plan)
{
    *plan = (attack_plan){.target = unit_on(b, at), .at = at};
    bool at_unit = plan->target && hero_sees(b, plan->target);
    const char *refusal = at_unit ? check_blow(b, plan) : check_cut(b, plan);
    return refusal || plan->ap <= hero_ap_left(b) ? refusal : "not enough AP";
}

tile_set attack_range(const battle *b)
{
    tile_set reached = {{0}};
    tile_set rest = set_minus(b->state->board.inside, b->state->board.with[TILE_OBSTACLE]);
    for (attack_plan plan; set_take(&rest, &plan.at);)
        set_put(&reached, plan.at, !same_tile(plan.at, hero_of(b)->at) && !check_reach(b, &plan));
    return reached;
}

/* A confused hero may turn on an ally that is in reach in the same way. */
static attack_plan misdirected(battle *b, const attack_plan *plan)
{
    attack_plan slips[MAX_UNITS];
    int count = 0;
    FOR_EACH_UNIT(u, b) {
        slips[count] = (attack_plan){.target = u};
        count += !u->enemy && !unit_is_hero(u) && unit_lives(u) &&
                 !check_reach_of_unit(b, &slips[count]) && slips[count].ap == plan->ap;
    }
    if (count == 0 || !battle_roll(b, "confusion", b->content->rules.confused_hero_percent))
        return *plan;
    return slips[battle_pick(b, count)];
}

static void strike_with_weapon(battle *b, attack_plan plan)
{
    unit *hero = hero_of(b);
    const item_type *weapon = hero_weapon(b);
    int held = b->state->hero.weapon == FIST ? NONE : b->state->hero.held;
    bool spends_ammo = weapon->ammo != NONE && !unit_is(hero, STAT_ENDLESS_AMMO);
    strike s = {hero,
                plan.target,
                hero->at,
                plan.at,
                weapon->name,
                plan.circumstances,
                .type = weapon->type,
                .power = attack_power(b, plan.circumstances)};
    strike_land(b, &s);
    strike_fire(b, ON_SETTLE, &s);
    /* Last, since a weapon may be its own ammunition. */
    int ammo = spends_ammo ? pack_find(b, weapon->ammo) : NONE;
    if (ammo != NONE)
        pack_spend(b, ammo);
    if (held != NONE)
        pack_wear(b, held, b->content->rules.wear_per_use);
}

void attack_carry_out(battle *b, const attack_plan *plan)
{
    unit *hero = hero_of(b);
    attack_plan made = plan->target && unit_is(hero, STAT_CONFUSED) ? misdirected(b, plan) : *plan;
    b->state->hero.ap_spent += made.ap;
    REPORT(b, hero, made.target, FRAY_TACTICS_ATTACK, .from = hero->at, .to = made.at,
           .name = hero_weapon(b)->name);
    if (made.target)
        strike_with_weapon(b, made);
    else
        board_set(b, made.at, (cell){.terrain = FLOOR});
}
