#include "tactics/action.h"

#include "tactics/board.h"
#include "tactics/creatures/blows.h"
#include "tactics/creatures/turn.h"
#include "tactics/gear.h"
#include "tactics/movement.h"
#include "tactics/round.h"
#include "tactics/use.h"

static const char *check_move(const battle *b, ruling *r)
{
    const unit *u = &b->state->units[r->wanted.actor];
    if (!board_contains(b, r->wanted.at))
        return "that is off the board";
    if (same_tile(r->wanted.at, u->at))
        return "already there";
    if (unit_moves_left(u) == 0)
        return "no movement left";
    if (path_find(b, u, r->wanted.at, &r->way))
        return NULL;
    tile_set free = places_free_for(b, u);
    return set_has(&free, r->wanted.at) ? "too far" : "that tile is blocked";
}

static void do_move(battle *b, const ruling *r)
{
    unit_walk(b, &b->state->units[r->wanted.actor], &r->way);
}

static const char *check_attack(const battle *b, ruling *r)
{
    if (r->wanted.actor == HERO)
        return attack_check(b, r->wanted.at, &r->attack);
    const unit *u = &b->state->units[r->wanted.actor];
    const unit *target = r->attack.target = unit_on(b, r->wanted.at);
    if (!target || target->enemy == u->enemy)
        return "there is no enemy there";
    if (u->has_attacked)
        return "already attacked in this round";
    if (unit_is_hero(target) && unit_is(target, STAT_INVISIBLE))
        return "the target cannot be seen";
    return creature_can_hit(b, u, u->at, target, unit_range(b, u, 0)) ? NULL : "out of reach";
}

static void do_attack(battle *b, const ruling *r)
{
    if (r->wanted.actor == HERO)
        attack_carry_out(b, &r->attack);
    else
        creature_attack(b, &b->state->units[r->wanted.actor], r->attack.target);
}

static bool holds_something(const battle *b, int slot)
{
    return slot >= 0 && slot < SLOT_COUNT && b->state->hero.slots[slot].count > 0;
}

static const char *check_use(const battle *b, ruling *r)
{
    return holds_something(b, r->wanted.slot) ? use_check(b, r->wanted.slot, r->wanted.at)
                                              : "no such item in the pack";
}

static void do_use(battle *b, const ruling *r)
{
    use_carry_out(b, r->wanted.slot, r->wanted.at);
}

static const char *check_equip(const battle *b, ruling *r)
{
    if (r->wanted.slot == NONE)
        return NULL;
    if (!holds_something(b, r->wanted.slot))
        return "no such item in the pack";
    if (r->wanted.slot >= PACK_SLOTS)
        return "already equipped";
    if (!is_armor(item_of(b->content, &b->state->hero.slots[r->wanted.slot])))
        return NULL;
    if (board_has(b, hero_of(b)->at, TILE_PIT))
        return "armour cannot be changed while swimming";
    return hero_ap_left(b) < b->content->rules.armor_change_ap ? "not enough AP" : NULL;
}

static void do_equip(battle *b, const ruling *r)
{
    hero_state *hero = &b->state->hero;
    const stack chosen =
        r->wanted.slot == NONE ? (stack){.item = FIST} : hero->slots[r->wanted.slot];
    const item_type *item = item_of(b->content, &chosen);
    int worn_in = gear_slot_for(item);
    if (worn_in == NONE) {
        hero->held = r->wanted.slot;
    } else {
        hero->slots[r->wanted.slot] = hero->slots[worn_in];
        hero->slots[worn_in] = chosen;
        hero->ap_spent += is_armor(item) ? b->content->rules.armor_change_ap : 0;
        if (hero->held == r->wanted.slot)
            hero->held = NONE;
    }
    gear_refresh(b);
    REPORT(b, hero_of(b), NULL, FRAY_TACTICS_EQUIP, .name = item->name);
}

static const struct {
    const char *(*check)(const battle *b, ruling *r);
    void (*carry_out)(battle *b, const ruling *r);
} verbs[VERB_END] = {
    [VERB_MOVE] = {check_move, do_move},
    [VERB_ATTACK] = {check_attack, do_attack},
    [VERB_USE] = {check_use, do_use},
    [VERB_EQUIP] = {check_equip, do_equip},
};

static const char *check(const battle *b, ruling *r)
{
    const unit *actor = &b->state->units[r->wanted.actor];
    if (b->state->outcome != BATTLE_ON)
        return "the battle is over";
    if (!unit_lives(actor))
        return "dead";
    if (r->wanted.verb == VERB_END)
        return NULL;
    if (unit_is(actor, STAT_STUNNED))
        return "stunned";
    if (r->wanted.actor != HERO && r->wanted.verb > VERB_ATTACK)
        return "only the hero has items";
    return verbs[r->wanted.verb].check(b, r);
}

const char *action_refusal(const battle *b, action wanted)
{
    ruling r;
    r.wanted = wanted;
    return check(b, &r);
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

bool action_judge(const battle *b, ruling *out)
{
    out->refusal = check(b, out);
    return !out->refusal;
}

void action_enact(battle *b, const ruling *given)
{
    action wanted = given->wanted;
    unit *actor = &b->state->units[wanted.actor];
    if (given->refusal) {
        battle_event(b, FRAY_EVENT_REFUSED, actor, NULL)->reason = given->refusal;
        return;
    }
    if (wanted.verb != VERB_END)
        verbs[wanted.verb].carry_out(b, given);
    if (!battle_goes_on(b))
        return;
    if (wanted.actor != HERO)
        creature_spend_turn(actor);
    else if (wanted.verb == VERB_END || is_last_of_turn(b))
        round_end_hero_turn(b);
}

bool action_apply(battle *b, action wanted)
{
    ruling given;
    given.wanted = wanted;
    bool allowed = action_judge(b, &given);
    action_enact(b, &given);
    return allowed;
}

bool action_play(battle *b, action wanted)
{
    b->event_count = 0;
    bool allowed = action_apply(b, wanted);
    if (hero_of(b)->has_acted)
        round_finish(b);
    return allowed;
}
