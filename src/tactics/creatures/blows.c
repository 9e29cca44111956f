#include "tactics/creatures/blows.h"

#include "tactics/board.h"
#include "tactics/creatures/shapes.h"
#include "tactics/damage.h"
#include "tactics/movement.h"
#include "tactics/strike.h"

bool creature_can_hit(const battle *b, const unit *u, tile from, const unit *target, int range)
{
    span between = span_from(u, from, target);
    if (steps_between(between.from, between.to) > range)
        return false;
    return gap_between(between.from, between.to) <= 1 ||
           (!unit_is_concealed(b, target) && board_has_sight(b, between.from, between.to));
}

static strike blow_at(unit *u, unit *target, const char *name)
{
    strike s = strike_at(u, target, name);
    s.circumstances = FLAG(unit_is(u, STAT_SHOOTS) ? WHEN_RANGED : WHEN_MELEE);
    s.power = u->stats.of[STAT_ATTACK];
    return s;
}

void creature_attack(battle *b, unit *u, unit *target)
{
    strike s = blow_at(u, target, unit_is(u, STAT_SHOOTS) ? "shot" : "melee");
    u->has_attacked = true;
    REPORT(b, u, target, FRAY_TACTICS_ATTACK, .from = s.from, .to = s.at, .name = s.name);
    strike_land(b, &s);
    strike_fire(b, ON_SETTLE, &s);
}

/* ---- Closing in ---- */

/* The last place at which it could stop on a straight run, which ends at the first thing in its
 * way. */
static tile end_of_run(const battle *b, const unit *u, tile step, int length)
{
    tile_set free = places_free_for(b, u);
    tile_set passable =
        set_minus(places_passable_for(b, u), places_touching(board_hazards(b, u), u->size));
    tile_set sticky = places_touching(set_minus(board_snares(b, u), unit_tiles(u)), u->size);
    tile end = u->at;
    for (tile at = tile_plus(end, step); length-- > 0 && set_has(&passable, at);) {
        end = set_has(&free, at) ? at : end;
        if (set_has(&sticky, at))
            break;
        at = tile_plus(at, step);
    }
    return end;
}

static bool find_landing(const battle *b, const unit *u, const unit *target,
                         const special_move *move, tile *to)
{
    span between = span_from(u, u->at, target);
    if (move->approach == APPROACH_DASH) {
        *to = end_of_run(b, u, direction_of(between.from, between.to), move->range);
        return (between.from.x == between.to.x || between.from.y == between.to.y) &&
               creature_can_hit(b, u, *to, target, 1);
    }
    tile_set beside = places_touching(set_spread(unit_tiles(target), 1), u->size);
    beside = set_and(beside, places_free_for(b, u));
    beside = set_minus(beside, places_touching(board_hazards(b, u), u->size));
    /* A leap is to the near side, and a teleport to the far one. */
    int sign = move->approach == APPROACH_LEAP ? 1 : -1;
    bool found = set_take(&beside, to);
    for (tile at; set_take(&beside, &at);)
        if (sign * steps_between(u->at, at) < sign * steps_between(u->at, *to))
            *to = at;
    return found;
}

static const char *const approach_names[] = {
    [APPROACH_DASH] = "dash", [APPROACH_LEAP] = "leap", [APPROACH_TELEPORT] = "teleport"};

/* ---- Special moves ---- */

static void hit_with(battle *b, unit *u, unit *victim, const special_move *move, int run_up)
{
    for (int i = 0; i < move->hits && unit_lives(u) && unit_lives(victim); i++) {
        strike s = blow_at(u, victim, move->name);
        s.move = &move->perk;
        s.tiles_moved = run_up;
        s.power = percent_of(s.power, move->attack_percent) + move->bonus;
        if (gap_between(s.from, s.at) > 1)
            s.circumstances = FLAG(WHEN_RANGED);
        if (move->attack_percent > 0) {
            strike_land(b, &s);
        } else {
            perk_fire(b, &move->perk, ON_HIT, &s);
            perk_fire(b, &move->perk, ON_SHOVE, &s);
        }
    }
}

/* `target` is whom it is meant for, or NULL if it is for whoever is on the tiles. */
static void land(battle *b, unit *u, unit *target, const special_move *move, tile_set tiles,
                 int run_up)
{
    strike whole = {u,
                    target,
                    unit_tile_nearest(u, u->aim),
                    u->aim,
                    move->name,
                    .type = TYPE_NONE,
                    .marked = &tiles};
    REPORT(b, u, target, FRAY_TACTICS_ATTACK, .from = whole.from, .to = whole.at,
           .name = move->name);
    /* Found first, so that one who is pushed along the tiles is not hit twice, or missed. */
    uint32_t victims = target ? FLAG(target->slot) : 0;
    FOR_EACH_UNIT(other, b)
        if (!target && other != u && (move->hurts_friends || other->enemy != u->enemy) &&
            unit_lives(other) && sets_meet(tiles, unit_tiles(other)))
            victims |= FLAG(other->slot);
    FOR_EACH_UNIT(other, b)
        if (victims & FLAG(other->slot))
            hit_with(b, u, other, move, run_up);
    perk_fire(b, &move->perk, ON_SETTLE, &whole);
}

static void perform(battle *b, unit *u, unit *target, const special_move *move)
{
    tile start = u->at;
    tile to;
    if (move->approach != APPROACH_NONE && find_landing(b, u, target, move, &to))
        unit_leap(b, u, to, approach_names[move->approach]);
    if (!unit_lives(u))
        return;
    u->aim = unit_tile_nearest(target, u->at);
    land(b, u, move->shape <= SHAPE_SELF ? target : NULL, move, shape_of_move(b, u, move),
         steps_between(start, u->at));
}

static bool is_in_lane(const unit *u, const unit *target, const special_move *move)
{
    span between = span_from(u, u->at, target);
    return least(abs(between.to.x - between.from.x), abs(between.to.y - between.from.y)) <=
           move->radius;
}

static bool is_in_range(const battle *b, const unit *u, const unit *target,
                        const special_move *move)
{
    if (move->shape == SHAPE_SELF)
        return true;
    /* Blindness and its like shorten a move's range as they do the plain attack's. */
    int range = most(1, move->range + u->stats.of[STAT_RANGE] - u->base.of[STAT_RANGE]);
    int steps = units_steps_apart(u, target);
    if (steps < move->min_range || steps > range)
        return false;
    if (move->windup == WINDUP_MARKED)
        return move->shape != SHAPE_LANE || is_in_lane(u, target, move);
    if (move->approach == APPROACH_NONE)
        return creature_can_hit(b, u, u->at, target, range);
    tile to;
    return !u->has_moved && !unit_is_concealed(b, target) && find_landing(b, u, target, move, &to);
}

static bool is_ready(const unit *u, const move_state *state, const special_move *move)
{
    return state->wait_turns == 0 && (!move->uses || state->times_used < move->uses) &&
           (move->needs == NO_STAT || unit_is(u, move->needs)) &&
           (!move->below_percent || unit_is_below(u, move->below_percent));
}

static void wind_up(battle *b, unit *u, unit *target, const move_state *state)
{
    const special_move *move = &b->content->moves.items[state->move - 1];
    u->readied = state->move;
    u->aim = unit_tile_nearest(target, u->at);
    if (move->windup == WINDUP_MARKED)
        u->marked = shape_of_move(b, u, move);
    REPORT(b, u, target, FRAY_TACTICS_WIND_UP, .name = move->name);
    tile_set threatened = creature_threat(b, u);
    for (tile at; set_take(&threatened, &at);)
        REPORT(b, u, NULL, FRAY_TACTICS_MARK, .to = at, .name = move->name);
}

bool creature_try_move(battle *b, unit *u, unit *target)
{
    for (move_state *state = u->moves; state < u->moves + MAX_CREATURE_MOVES && state->move;
         state++) {
        const special_move *move = &b->content->moves.items[state->move - 1];
        if (!is_ready(u, state, move) || !is_in_range(b, u, target, move) ||
            !battle_roll(b, move->name, move->chance_percent))
            continue;
        state->wait_turns = (uint8_t)(move->cooldown_turns + 1);
        state->times_used = (uint8_t)least(state->times_used + 1, UINT8_MAX);
        u->has_attacked = true;
        target = move->shape == SHAPE_SELF ? u : target;
        if (move->windup == WINDUP_NONE)
            perform(b, u, target, move);
        else
            wind_up(b, u, target, state);
        return true;
    }
    return false;
}

tile_set creature_threat(const battle *b, const unit *u)
{
    const special_move *move = u->readied ? &b->content->moves.items[u->readied - 1] : NULL;
    bool follows = move && move->windup == WINDUP_CHARGED && move->shape == SHAPE_NOVA;
    return follows ? shape_of_nova(b, u, move->radius) : u->marked;
}

/* A marked dash follows its blow down the lane. */
static void land_on_marks(battle *b, unit *u, const special_move *move, tile_set tiles)
{
    land(b, u, NULL, move, tiles, 0);
    if (move->approach == APPROACH_DASH && unit_lives(u))
        unit_leap(b, u, end_of_run(b, u, lane_direction(u), move->range), "dash");
}

void creature_release(battle *b, unit *u, unit *target)
{
    const special_move *move = &b->content->moves.items[u->readied - 1];
    tile_set tiles = creature_threat(b, u);
    u->readied = 0;
    u->marked = (tile_set){{0}};
    u->has_attacked = true;
    if (move->windup == WINDUP_MARKED || move->shape == SHAPE_NOVA)
        land_on_marks(b, u, move, tiles);
    else if (move->shape == SHAPE_SELF)
        perform(b, u, u, move);
    else if (target && is_in_range(b, u, target, move))
        perform(b, u, target, move);
    else
        REPORT(b, u, NULL, FRAY_TACTICS_SKIP, .name = "lost its aim");
}
