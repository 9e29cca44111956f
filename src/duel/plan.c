#include "duel/plan.h"

#include "duel/effort.h"
#include "duel/forecast.h"
#include "duel/gear.h"
#include "duel/space.h"
#include "duel/wounds.h"

/* Each step of planning returns a refusal, or NULL having filled in more of the action. */
typedef struct planner {
    const duel_world *w;
    const duel_content *content;
    const duel_fighter *self;
    const duel_command *command;
    duel_action *action;
} planner;

static const duel_fighter *target_of(const planner *p)
{
    return &p->w->fighters[p->action->target];
}

static const char *choose_target(const planner *p)
{
    if (p->action->target == DUEL_NONE)
        p->action->target = duel_usual_target(p->w, p->self);
    if (p->action->target == DUEL_NONE)
        return "there is nobody left to fight";
    if (target_of(p) == p->self)
        return "a fighter cannot be its own target";
    if (!duel_stands(target_of(p)))
        return target_of(p)->animate ? "the target is dead" : "the target is destroyed";
    return NULL;
}

static const char *aim_at_part(const planner *p, const duel_fighter *owner)
{
    if (p->command->part_key == 0)
        return NULL;
    const duel_body *body = duel_body_of(p->content, owner);
    int part = duel_part_keyed(body, p->command->part_key);
    if (part == DUEL_NONE)
        return "that body has no such part";
    p->action->cell = body->parts.items[part].cell;
    return NULL;
}

/* Leaves the hand open if the command names neither a hand nor an item. */
static const char *choose_named_hand(const planner *p)
{
    duel_action *action = p->action;
    for (int hand = DUEL_HANDS - 1; hand >= 0 && action->item != DUEL_NO_ITEM; hand--)
        if (duel_wielded(p->content, p->self, hand) == action->item)
            action->hand = hand;
    if (action->hand == DUEL_NONE)
        return action->item == DUEL_NO_ITEM ? NULL : "that item is not in hand";
    return duel_limb_works(p->content, p->self, action->hand) ? NULL : "that hand is of no use";
}

const char *duel_why_no_attack(const duel_content *content, const duel_fighter *f, int hand,
                               int attack)
{
    static const char *const cannot[] = {
        "nothing in that hand can slash", "nothing in that hand can stab",
        "nothing in that hand can chop", "nothing in that hand can crush",
        "nothing in that hand can shoot"};
    const duel_item *weapon = duel_item_of(content, duel_wielded(content, f, hand));
    if (weapon->damage[attack] == 0)
        return cannot[attack];
    if (attack == DUEL_SHOOT && !duel_limb_works(content, f, !hand))
        return "shooting takes two good hands";
    if (attack == DUEL_SHOOT && duel_ammunition(content, f) == DUEL_NO_ITEM)
        return "there are no arrows left";
    return NULL;
}

static const char *choose_hardest_hand(const planner *p)
{
    duel_action *action = p->action;
    if (action->hand == DUEL_NONE) {
        int damage[DUEL_HANDS];
        for (int hand = 0; hand < DUEL_HANDS; hand++)
            damage[hand] = duel_item_of(p->content, duel_wielded(p->content, p->self, hand))
                               ->damage[action->attack];
        action->hand = damage[DUEL_LEFT] > damage[DUEL_RIGHT] ? DUEL_LEFT : DUEL_RIGHT;
    }
    return duel_why_no_attack(p->content, p->self, action->hand, action->attack);
}

/* The last aim used on the target; at first, its centre or the next cell that can be hit. */
static int usual_aim(const planner *p)
{
    const duel_fighter *target = target_of(p);
    if (p->self->last_aims[target->seat] != DUEL_NONE)
        return p->self->last_aims[target->seat];
    duel_parts exposed = duel_exposed(p->w, p->self, target, p->action->attack);
    for (int i = 0; i < DUEL_CELLS; i++) {
        int cell = (DUEL_CENTRE + i) % DUEL_CELLS;
        if (duel_body_of(p->content, target)->spots[DUEL_CENTRE][cell].within & exposed)
            return cell;
    }
    return DUEL_CENTRE;
}

/* Damage for the time spent, and half as much again if no guard can be raised against it. Below
 * that come attacks out of reach, and then those too tiring. */
static int64_t rate_attack(const planner *p, duel_action *option)
{
    const duel_fighter *target = target_of(p);
    duel_effort effort = duel_attack_effort(p->content, p->self, option->hand, option->attack);
    duel_stance stance = duel_stance_at(target, p->w->log->tick + effort.ticks);
    duel_blow blow = duel_blow_of(p->w, p->self, target, option->hand, option->attack, option->cell,
                                  duel_band_between(p->w, p->self, target));
    if (option->cell == DUEL_NONE)
        option->cell = duel_find_gaps(p->content, target, blow, stance).cells[0];
    blow.aim = option->cell = option->cell == DUEL_NONE ? DUEL_CENTRE : option->cell;
    if (effort.stamina > p->self->stamina)
        return 0;
    if (!blow.exposed)
        return 1;
    int cycle = effort.ticks + duel_recovery_ticks(p->w, p->self, effort.ticks);
    bool answerable = duel_can_answer(p->w, target, effort.ticks);
    return 2 + (int64_t)duel_forecast(p->content, target, &blow, stance) * (answerable ? 2 : 3) *
                   1000 / cycle;
}

static const char *choose_best_attack(const planner *p)
{
    const duel_action open = *p->action;
    int64_t best = -1;
    for (int i = 0; i < DUEL_HANDS * DUEL_ATTACKS; i++) {
        duel_action option = open;
        option.hand = i / DUEL_ATTACKS;
        option.attack = i % DUEL_ATTACKS;
        if ((open.hand != DUEL_NONE && open.hand != option.hand) ||
            duel_why_no_attack(p->content, p->self, option.hand, option.attack))
            continue;
        int64_t rating = rate_attack(p, &option);
        if (rating > best) {
            best = rating;
            *p->action = option;
        }
    }
    return best < 0 ? "there is nothing to attack with" : NULL;
}

static const char *plan_attack(const planner *p)
{
    duel_action *action = p->action;
    const char *refusal = choose_target(p);
    refusal = refusal ? refusal : aim_at_part(p, target_of(p));
    refusal = refusal ? refusal : choose_named_hand(p);
    if (!refusal)
        refusal = action->attack == DUEL_NONE ? choose_best_attack(p) : choose_hardest_hand(p);
    if (refusal)
        return refusal;
    if (action->cell == DUEL_NONE)
        action->cell = usual_aim(p);
    action->item = duel_wielded(p->content, p->self, action->hand);
    return NULL;
}

/* With no blow on its way, a defence is chosen against a plain one at the centre. */
static duel_blow blow_to_meet(const planner *p)
{
    const duel_fighter *attacker = duel_next_attacker(p->w, p->self);
    if (attacker)
        return duel_coming_blow(p->w, attacker);
    return (duel_blow){.attack = DUEL_CHOP,
                       .aim = DUEL_CENTRE,
                       .listed = 10,
                       .exposed = duel_body_of(p->content, p->self)->all};
}

static const char *plan_dodge(const planner *p)
{
    if (p->action->cell == DUEL_NONE) {
        duel_blow blow = blow_to_meet(p);
        p->action->cell = duel_best_dodge(p->content, p->self, &blow).stance.dodge;
    }
    return duel_why_no_dodge(p->content, p->self, p->action->cell);
}

static const char *plan_block(const planner *p)
{
    duel_action *action = p->action;
    const char *refusal = aim_at_part(p, p->self);
    refusal = refusal ? refusal : choose_named_hand(p);
    if (refusal)
        return refusal;
    if (action->cell == DUEL_NONE)
        action->cell = blow_to_meet(p).aim;
    if (action->hand == DUEL_NONE)
        action->hand = duel_blocking_hand(p->content, p->self, blow_to_meet(p).attack);
    if (action->hand != DUEL_NONE)
        action->item = duel_wielded(p->content, p->self, action->hand);
    return action->item == DUEL_NO_ITEM ? "there is nothing to block with" : NULL;
}

static bool dodge_beats_block(const planner *p)
{
    duel_blow blow = blow_to_meet(p);
    duel_defence block = duel_best_block(p->content, p->self, &blow);
    const duel_fighter *attacker = duel_next_attacker(p->w, p->self);
    duel_effort dodge = duel_effort_of(p->content, p->self, DUEL_DODGE);
    if (block.stance.block == DUEL_NONE)
        return true;
    return attacker && p->w->log->tick + dodge.ticks <= attacker->action.lands_at &&
           dodge.stamina <= p->self->stamina &&
           duel_best_dodge(p->content, p->self, &blow).damage < block.damage;
}

static const char *plan_defence(const planner *p)
{
    const duel_command *command = p->command;
    bool names_a_block = command->cell != DUEL_NONE || command->part_key != 0 ||
                         command->hand != DUEL_NONE || command->item != DUEL_NO_ITEM;
    p->action->verb = !names_a_block && dodge_beats_block(p) ? DUEL_DODGE : DUEL_BLOCK;
    return p->action->verb == DUEL_DODGE ? plan_dodge(p) : plan_block(p);
}

static const char *plan_descent(const planner *p)
{
    p->action->verb = DUEL_DESCEND;
    p->action->target = p->self->mount;
    return p->self->mount == DUEL_NONE ? "there is nothing to climb down from" : NULL;
}

static const char *plan_step(const planner *p)
{
    bool closer = p->action->verb == DUEL_APPROACH;
    if (p->self->mount != DUEL_NONE)
        return closer ? "there is no stepping while clinging on" : plan_descent(p);
    const char *refusal = choose_target(p);
    if (refusal)
        return refusal;
    if (target_of(p)->mount == p->self->seat)
        return "a climber has to be shaken off";
    duel_band band = duel_band_between(p->w, p->self, target_of(p));
    if (!closer)
        return band == DUEL_FAR ? "there is no further to go, short of fleeing" : NULL;
    if (band == DUEL_KNIFE)
        return "there is no getting closer than knife distance";
    return duel_can_stand_at(p->w, p->self, target_of(p), band - 1)
               ? NULL
               : "the target is too far above or below to get closer";
}

static const char *plan_climb(const planner *p)
{
    const char *refusal = choose_target(p);
    if (refusal)
        return refusal;
    if (p->self->mount != DUEL_NONE)
        return "there is no higher to climb";
    if (duel_body_of(p->content, target_of(p))->height == 0)
        return "the target is too small to climb";
    const duel_body *body = duel_body_of(p->content, p->self);
    if (body->height > 0)
        return "what can be climbed is too big to climb";
    if (!body->grips || !duel_has_a_good_hand(p->content, p->self))
        return "climbing takes a good hand";
    if (p->self->encumbrance_percent > 100)
        return "the load is too heavy to climb with";
    return duel_band_between(p->w, p->self, target_of(p)) > DUEL_SWORD
               ? "the target is too far away to climb; get to sword distance"
               : NULL;
}

static const char *plan_shake(const planner *p)
{
    const duel_fighter *climber = duel_climber_on(p->w, p->self);
    p->action->target = climber ? climber->seat : DUEL_NONE;
    return climber ? NULL : "there is nobody to shake off";
}

static const char *plan_holding(const planner *p, const duel_item *item)
{
    duel_action *action = p->action;
    if (action->hand == DUEL_NONE) {
        int usual = item->kind == DUEL_WEAPON ? DUEL_RIGHT : DUEL_LEFT;
        action->hand = duel_limb_works(p->content, p->self, usual) ? usual : !usual;
    }
    if (!duel_body_of(p->content, p->self)->grips ||
        !duel_limb_works(p->content, p->self, action->hand))
        return "that hand is of no use";
    return p->self->held[action->hand] == action->item ? "that is already in hand" : NULL;
}

static const char *plan_equip(const planner *p)
{
    duel_item_id id = p->action->item;
    const duel_item *item = duel_item_of(p->content, id);
    if (item->kind == DUEL_ARMOR && duel_wears(p->self, id))
        return "that is already worn";
    if (duel_carried(p->self, id) == 0 && !duel_lies_at_feet(p->self, id) &&
        duel_hand_holding(p->self, id) == DUEL_NONE)
        return "that item is not carried";
    if (item->kind == DUEL_SUPPLY)
        return "that is to be used, not equipped";
    if (item->kind == DUEL_WEAPON || item->shield || p->action->hand != DUEL_NONE)
        return plan_holding(p, item);
    return duel_parts_under(duel_body_of(p->content, p->self), item)
               ? NULL
               : "that does not fit this body";
}

static const char *plan_use(const planner *p)
{
    const duel_item *item = duel_item_of(p->content, p->action->item);
    if (item->kind != DUEL_SUPPLY)
        return "that is to be equipped, not used";
    if (duel_carried(p->self, p->action->item) == 0)
        return "that item is not carried";
    return duel_would_help(p->content, p->self, item) ? NULL : "that would do no good now";
}

static const char *plan_look(const planner *p)
{
    if (p->action->target == DUEL_NONE)
        p->action->target = duel_usual_target(p->w, p->self);
    if (p->action->target == DUEL_NONE)
        p->action->target = p->self->seat;
    return NULL;
}

static const char *plan_flight(const planner *p)
{
    p->action->target = DUEL_NONE;
    return p->self->mount == DUEL_NONE ? NULL : "there is no fleeing while clinging on";
}

const char *duel_plan(const duel_world *w, const duel_fighter *f, const duel_command *command,
                      duel_action *out)
{
    static const char *(*const planners[DUEL_VERBS])(const planner *) = {
        [DUEL_ATTACK] = plan_attack, [DUEL_DEFEND] = plan_defence,  [DUEL_DODGE] = plan_dodge,
        [DUEL_BLOCK] = plan_block,   [DUEL_APPROACH] = plan_step,   [DUEL_RETREAT] = plan_step,
        [DUEL_CLIMB] = plan_climb,   [DUEL_DESCEND] = plan_descent, [DUEL_SHAKE] = plan_shake,
        [DUEL_EQUIP] = plan_equip,   [DUEL_USE] = plan_use,         [DUEL_FLEE] = plan_flight,
        [DUEL_LOOK] = plan_look,
    };
    if (!duel_can_act(f))
        return f->animate ? "the dead cannot act" : "an object cannot act";
    *out = (duel_action){.verb = command->verb,
                         .attack = command->attack,
                         .target = command->target,
                         .cell = command->cell,
                         .hand = command->hand,
                         .item = command->item};
    planner p = {w, w->content, f, command, out};
    const char *refusal = planners[command->verb] ? planners[command->verb](&p) : NULL;
    if (refusal)
        return refusal;
    duel_effort effort = out->verb == DUEL_ATTACK
                             ? duel_attack_effort(w->content, f, out->hand, out->attack)
                             : duel_effort_of(w->content, f, out->verb);
    out->ticks = out->verb == DUEL_WAIT ? command->ticks : effort.ticks;
    out->stamina = effort.stamina;
    out->lands_at = w->log->tick + out->ticks;
    return out->stamina > f->stamina ? "there is not enough stamina; rest first" : NULL;
}
