#include "tactics/action.h"

#include "tactics/attack.h"
#include "tactics/board.h"
#include "tactics/creatures/blows.h"
#include "tactics/creatures/turn.h"
#include "tactics/gear.h"
#include "tactics/movement.h"
#include "tactics/round.h"
#include "tactics/use.h"

/* What checking an action works out, so that carrying it out need not. */
typedef union worked_out {
    path way;
    attack_plan attack;
} worked_out;

static const char *check_move(const battle *b, action wanted, worked_out *out)
{
    const unit *u = &b->state->units[wanted.actor];
    if (!board_contains(b, wanted.at))
        return "that is off the board";
    if (same_tile(wanted.at, u->at))
        return "already there";
    if (unit_moves_left(u) == 0)
        return "no movement left";
    if (path_find(b, u, wanted.at, &out->way))
        return NULL;
    tile_set free = places_free_for(b, u);
    return set_has(&free, wanted.at) ? "too far" : "that tile is blocked";
}

static void do_move(battle *b, action wanted, const worked_out *plan)
{
    unit_walk(b, &b->state->units[wanted.actor], &plan->way);
}

static const char *check_attack(const battle *b, action wanted, worked_out *out)
{
    if (wanted.actor == HERO)
        return attack_check(b, wanted.at, &out->attack);
    const unit *u = &b->state->units[wanted.actor];
    const unit *target = out->attack.target = unit_on(b, wanted.at);
    if (!target || target->enemy == u->enemy)
        return "there is no enemy there";
    if (u->has_attacked)
        return "already attacked in this round";
    if (unit_is_hero(target) && unit_is(target, STAT_INVISIBLE))
        return "the target cannot be seen";
    return creature_can_hit(b, u, u->at, target, unit_range(b, u, 0)) ? NULL : "out of reach";
}

static void do_attack(battle *b, action wanted, const worked_out *plan)
{
    if (wanted.actor == HERO)
        attack_carry_out(b, &plan->attack);
    else
        creature_attack(b, &b->state->units[wanted.actor], plan->attack.target);
}

static bool holds_something(const battle *b, int slot)
{
    return slot >= 0 && slot < SLOT_COUNT && b->state->hero.slots[slot].count > 0;
}

static const char *check_use(const battle *b, action wanted, worked_out *out)
{
    (void)out;
    return holds_something(b, wanted.slot) ? use_check(b, wanted.slot, wanted.at)
                                           : "no such item in the pack";
}

static void do_use(battle *b, action wanted, const worked_out *plan)
{
    (void)plan;
    use_carry_out(b, wanted.slot, wanted.at);
}

static const char *check_equip(const battle *b, action wanted, worked_out *out)
{
    (void)out;
    if (wanted.slot == NONE)
        return NULL;
    if (!holds_something(b, wanted.slot))
        return "no such item in the pack";
    if (wanted.slot >= PACK_SLOTS)
        return "already equipped";
    if (!is_armor(item_of(b->content, &b->state->hero.slots[wanted.slot])))
        return NULL;
    if (board_has(b, hero_of(b)->at, TILE_PIT))
        return "armour cannot be changed while swimming";
    return hero_ap_left(b) < b->content->rules.armor_change_ap ? "not enough AP" : NULL;
}

static void do_equip(battle *b, action wanted, const worked_out *plan)
{
    (void)plan;
    hero_state *hero = &b->state->hero;
    const stack chosen = wanted.slot == NONE ? (stack){.item = FIST} : hero->slots[wanted.slot];
    const item_type *item = item_of(b->content, &chosen);
    int worn_in = gear_slot_for(item);
    if (worn_in == NONE) {
        hero->held = wanted.slot;
    } else {
        hero->slots[wanted.slot] = hero->slots[worn_in];
        hero->slots[worn_in] = chosen;
        hero->ap_spent += is_armor(item) ? b->content->rules.armor_change_ap : 0;
        if (hero->held == wanted.slot)
            hero->held = NONE;
    }
    gear_refresh(b);
    REPORT(b, hero_of(b), NULL, FRAY_TACTICS_EQUIP, .name = item->name);
}

static const struct {
    const char *(*check)(const battle *b, action wanted, worked_out *out);
    void (*carry_out)(battle *b, action wanted, const worked_out *plan);
} verbs[VERB_END] = {
    [VERB_MOVE] = {check_move, do_move},
    [VERB_ATTACK] = {check_attack, do_attack},
    [VERB_USE] = {check_use, do_use},
    [VERB_EQUIP] = {check_equip, do_equip},
};

static const char *check(const battle *b, action wanted, worked_out *out)
{
    const unit *actor = &b->state->units[wanted.actor];
    if (b->state->outcome != BATTLE_ON)
        return "the battle is over";
    if (!unit_lives(actor))
        return "dead";
    if (wanted.verb == VERB_END)
        return NULL;
    if (unit_is(actor, STAT_STUNNED))
        return "stunned";
    if (wanted.actor != HERO && wanted.verb > VERB_ATTACK)
        return "only the hero has items";
    return verbs[wanted.verb].check(b, wanted, out);
}

const char *action_refusal(const battle *b, action wanted)
{
    worked_out unused;
    return check(b, wanted, &unused);
}

tile_set action_targets(const battle *b, verb doing, int slot)
{
    const unit *hero = hero_of(b);
    if (b->state->outcome != BATTLE_ON || (doing == VERB_USE && !holds_something(b, slot)))
        return (tile_set){{0}};
    if (doing == VERB_MOVE) {
        reach walk;
        reach_flood(b, hero, unit_moves_left(hero), ACCEPT_HAZARDS, &walk);
        return set_minus(walk.stops, unit_tiles(hero));
    }
    const board *ground = &b->state->board;
    tile_set targets = doing == VERB_USE ? use_range(b, slot)
                                         : set_or(ground->occupied, ground->with[TILE_FRAGILE]);
    tile_set rest = targets;
    for (tile at; set_take(&rest, &at);)
        set_put(&targets, at, !action_refusal(b, (action){(uint8_t)doing, HERO, (int8_t)slot, at}));
    return targets;
}

/* A rehearsal shows one action, and not the end of the turn that may come with it. */
static bool is_last_of_turn(const battle *b)
{
    return !b->rehearsal && hero_ap_left(b) == 0 && unit_moves_left(hero_of(b)) == 0;
}

bool action_apply(battle *b, action wanted)
{
    unit *actor = &b->state->units[wanted.actor];
    worked_out plan;
    const char *refusal = check(b, wanted, &plan);
    if (refusal) {
        battle_event(b, FRAY_EVENT_REFUSED, actor, NULL)->reason = refusal;
        return false;
    }
    if (wanted.verb != VERB_END)
        verbs[wanted.verb].carry_out(b, wanted, &plan);
    if (!battle_goes_on(b))
        return true;
    if (wanted.actor != HERO)
        creature_spend_turn(actor);
    else if (wanted.verb == VERB_END || is_last_of_turn(b))
        round_end_hero_turn(b);
    return true;
}

bool action_play(battle *b, action wanted)
{
    b->event_count = 0;
    bool allowed = action_apply(b, wanted);
    if (hero_of(b)->has_acted)
        round_finish(b);
    return allowed;
}
