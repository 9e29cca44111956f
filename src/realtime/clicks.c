#include "realtime/clicks.h"

#include "realtime/actions.h"
#include "realtime/aim_points.h"
#include "realtime/building.h"
#include "realtime/digging.h"
#include "realtime/entities.h"
#include "realtime/item_use.h"
#include "realtime/melee.h"

/* The game's server takes a client's word this far away. */
static const double claimed_reach_blocks = 6;
static const double claimed_block_reach_blocks = BLOCK_REACH_BLOCKS + 1;

static const char no_crystal[] = "there is no such crystal";
static const char out_of_sight[] = "that block is out of reach, or out of sight";

static const char *check_target(const fighter *actor, const fighter *target)
{
    if (!target)
        return "the target has left";
    if (target == actor)
        return "cannot target oneself";
    return is_alive(target) ? NULL : "the target is dead";
}

/* ---- Players and scripts ---- */

const char *face_fighter(const world *w, fighter *actor, const command *order)
{
    const fighter *target = world_find(w, order->target);
    const char *refusal = check_target(actor, target);
    if (!refusal)
        face_body(&actor->body, &target->body);
    return refusal;
}

const char *face_crystal(const world *w, fighter *actor, const command *order)
{
    (void)order;
    const vec3 inset = {-0.05, -0.05, -0.05};
    vec3 eye = body_eye(&actor->body);
    const entity *crystal = nearest_crystal(w, eye);
    if (!crystal)
        return no_crystal;
    look_at_point(&actor->body, box_nearest_point(box_grown(entity_box(crystal), inset), eye));
    return NULL;
}

const char *aim_and_swing(const world *w, fighter *actor, const command *order)
{
    const char *refusal = NULL;
    if (order->type == COMMAND_ATTACK_AT)
        refusal = face_fighter(w, actor, order);
    else if (order->type == COMMAND_ATTACK_CRYSTAL)
        refusal = face_crystal(w, actor, order);
    if (!refusal)
        swing(w, actor, under_crosshair(w, actor));
    return refusal;
}

const char *dig_at_crosshair(const world *w, fighter *actor, const command *order)
{
    (void)order;
    block_hit hit = block_under_crosshair(w, actor);
    return hit.found ? start_digging(w, actor, hit.at) : "there is no block under the crosshair";
}

/* To the face that is asked for, or failing that to any other. */
static bool turn_to_block(const world *w, fighter *actor, cell at, block_face face)
{
    vec3 point;
    for (int i = 0; i < FACE_COUNT; i++) {
        if (find_aim_point(w, actor, at, (block_face)((face + i) % FACE_COUNT), true, &point)) {
            look_at_point(&actor->body, point);
            return true;
        }
    }
    return false;
}

/* A refusal changes nothing, so the head turns back. */
static const char *turn_and_click(const world *w, fighter *actor, const command *order, bool digs)
{
    block_hit on = {true, order->block.at, digs ? FACE_UP : order->block.face, .time = 0};
    body before = actor->body;
    if (on.face >= FACE_COUNT || !cell_is_in_world(on.at) ||
        !turn_to_block(w, actor, on.at, on.face))
        return out_of_sight;
    const char *refusal = digs ? start_digging(w, actor, on.at) : click_use(w, actor, on);
    if (refusal)
        actor->body = before;
    return refusal;
}

const char *aim_and_use(const world *w, fighter *actor, const command *order)
{
    return turn_and_click(w, actor, order, false);
}

const char *aim_and_dig(const world *w, fighter *actor, const command *order)
{
    return turn_and_click(w, actor, order, true);
}

/* ---- Clients ---- */

static const char *swing_within_reach(const world *w, fighter *actor, contact claimed, box target)
{
    claimed.distance_blocks = box_distance(target, body_eye(&actor->body));
    if (claimed.distance_blocks >= claimed_reach_blocks)
        return "the target is out of reach";
    swing(w, actor, claimed);
    return NULL;
}

const char *claim_hit(const world *w, fighter *actor, const command *order)
{
    if (order->target.generation == 0) {
        swing(w, actor, (contact){0});
        return NULL;
    }
    fighter *target = world_find(w, order->target);
    const char *refusal = check_target(actor, target);
    return refusal
               ? refusal
               : swing_within_reach(w, actor, (contact){.target = target}, body_box(&target->body));
}

const char *claim_entity_hit(const world *w, fighter *actor, const command *order)
{
    entity *crystal = find_entity(w, order->entity);
    if (!crystal || !is_crystal(crystal))
        return no_crystal;
    return swing_within_reach(w, actor, (contact){.crystal = crystal}, entity_box(crystal));
}

static hand hand_of(const command *order)
{
    return order->block.hand == OFF_HAND ? OFF_HAND : MAIN_HAND;
}

const char *claim_item_use(const world *w, fighter *actor, const command *order)
{
    const char *refusal = actor->use.hand ? hands_are_busy : use_item(w, actor, hand_of(order));
    if (!refusal)
        actor->use.latched = actor->use.hand != NO_HAND;
    return refusal;
}

static bool can_claim_block(const world *w, const fighter *actor, cell at)
{
    return cell_is_in_world(at) && terrain_in(w->terrain, at)->state != AIR &&
           box_distance(cell_box(at), body_eye(&actor->body)) < claimed_block_reach_blocks;
}

const char *claim_block_use(const world *w, fighter *actor, const command *order)
{
    if (order->block.face >= FACE_COUNT || !can_claim_block(w, actor, order->block.at))
        return out_of_sight;
    if (actor->use.hand)
        return hands_are_busy;
    return use_on_block(w, actor, hand_of(order), order->block.at, order->block.face);
}

const char *claim_dig(const world *w, fighter *actor, const command *order)
{
    if (!can_claim_block(w, actor, order->block.at))
        return out_of_sight;
    return order->type == COMMAND_DIG_START ? start_digging(w, actor, order->block.at)
                                            : finish_digging(w, actor, order->block.at);
}
