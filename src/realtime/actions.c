#include "realtime/actions.h"

#include "realtime/body.h"
#include "realtime/melee.h"
#include "realtime/shield.h"

/* The game's server takes a client's word for a hit this far away. */
static const double claimed_reach_blocks = 6;

void face_body(body *b, const body *other)
{
    vec3 eye = body_eye(b);
    box target = body_box(other);
    const double inset = 0.05; /* a ray along the very edge of a box would miss it */
    vec3 aim = other->position;
    aim.y = clamp(eye.y, target.min.y + inset, target.max.y - inset);
    vec3 line = vec3_sub(aim, eye);
    double to_near_side = flat_length(vec3_sub(box_nearest_point(target, eye), eye));
    if (flat_length(line) > 0)
        b->yaw = (float)yaw_of(line);
    b->pitch = (float)atan2_degrees(-line.y, to_near_side + inset);
}

static const char *look(fighter *actor, const command *order)
{
    if (!(fabsf(order->look.yaw) <= 1e9F && fabsf(order->look.pitch) <= 90))
        return "that is not a direction";
    actor->body.yaw = (float)wrap_degrees(order->look.yaw);
    actor->body.pitch = order->look.pitch;
    return NULL;
}

static void set_keys(const world *w, fighter *actor, unsigned keys)
{
    actor->keys = (uint8_t)keys;
    if (!(keys & KEY_USE))
        lower_shield(actor);
    if (actor->driver == DRIVEN_BY_REPORTS)
        body_update_pose(w, actor);
}

static const char *steer(const world *w, fighter *actor, const command *order)
{
    const char *refusal = look(actor, order);
    if (!refusal)
        set_keys(w, actor, order->keys);
    return refusal;
}

static const char *check_target(const fighter *actor, const fighter *target)
{
    if (!target)
        return "the target has left";
    if (target == actor)
        return "cannot target oneself";
    return is_alive(target) ? NULL : "the target is dead";
}

static const char *face(const world *w, fighter *actor, const command *order)
{
    const fighter *target = world_find(w, order->target);
    const char *refusal = check_target(actor, target);
    if (!refusal)
        face_body(&actor->body, &target->body);
    return refusal;
}

static const char *attack(const world *w, fighter *actor, const command *order)
{
    const char *refusal = order->type == COMMAND_ATTACK_AT ? face(w, actor, order) : NULL;
    if (!refusal)
        swing(w, actor, under_crosshair(w, actor));
    return refusal;
}

static const char *use(const world *w, fighter *actor)
{
    if (shield_slot(w->content, actor) < 0)
        return "nothing in either hand can be used";
    if (actor->shield_disabled_ticks > 0)
        return "the shield is disabled";
    actor->clicked_use = true;
    return NULL;
}

static const char *select_slot(const world *w, fighter *actor, int slot)
{
    if (slot < 0 || slot >= HOTBAR_SLOTS)
        return "there is no such hotbar slot";
    int shield_before = shield_slot(w->content, actor);
    actor->selected_slot = (uint8_t)slot;
    if (shield_slot(w->content, actor) != shield_before)
        lower_shield(actor);
    return NULL;
}

static const char *exchange(const world *w, fighter *actor, int from, int to)
{
    if (from < 0 || from >= SLOT_COUNT || to < 0 || to >= SLOT_COUNT)
        return "there is no such slot";
    item_stack moved = actor->slots[from];
    if (moved.item == NO_ITEM && actor->slots[to].item == NO_ITEM)
        return "both slots are empty";
    if (!stack_fits(w->content, &moved, to) || !stack_fits(w->content, &actor->slots[to], from))
        return "that item cannot be worn there";
    int shield_before = shield_slot(w->content, actor);
    actor->slots[from] = actor->slots[to];
    actor->slots[to] = moved;
    if (from == shield_before || to == shield_before ||
        shield_slot(w->content, actor) != shield_before)
        lower_shield(actor);
    return NULL;
}

static const char *report(const world *w, fighter *actor, const command *order)
{
    vec3 at = order->report.position;
    if (!(fabs(at.x) <= WORLD_RADIUS && fabs(at.y) <= WORLD_RADIUS && fabs(at.z) <= WORLD_RADIUS))
        return "that is outside the world";
    body_follow_report(w, actor, at, order->report.on_ground, order->report.against_wall);
    return NULL;
}

static const char *claim_hit(const world *w, fighter *actor, const command *order)
{
    contact claimed = {0};
    if (order->target.generation != 0) {
        claimed.target = world_find(w, order->target);
        const char *refusal = check_target(actor, claimed.target);
        if (refusal)
            return refusal;
        claimed.distance_blocks =
            box_distance(body_box(&claimed.target->body), body_eye(&actor->body));
        if (claimed.distance_blocks >= claimed_reach_blocks)
            return "the target is out of reach";
    }
    swing(w, actor, claimed);
    return NULL;
}

const char *carry_out(const world *w, fighter *actor, const command *order)
{
    if (!is_alive(actor))
        return "the dead cannot act";
    if (order->type >= COMMAND_REPORT && actor->driver != DRIVEN_BY_REPORTS)
        return "only a client can report what it did";
    switch (order->type) {
    case COMMAND_HOLD:
        set_keys(w, actor, actor->keys | order->keys);
        return NULL;
    case COMMAND_RELEASE:
        set_keys(w, actor, actor->keys & ~(unsigned)order->keys);
        return NULL;
    case COMMAND_LOOK:
        return look(actor, order);
    case COMMAND_STEER:
        return steer(w, actor, order);
    case COMMAND_FACE:
        return face(w, actor, order);
    case COMMAND_ATTACK:
    case COMMAND_ATTACK_AT:
        return attack(w, actor, order);
    case COMMAND_USE:
        return use(w, actor);
    case COMMAND_SELECT:
        return select_slot(w, actor, order->slots.to);
    case COMMAND_SWAP:
        return exchange(w, actor, actor->selected_slot, SLOT_OFFHAND);
    case COMMAND_MOVE_ITEM:
        return exchange(w, actor, order->slots.from, order->slots.to);
    case COMMAND_REPORT:
        return report(w, actor, order);
    case COMMAND_SPRINT:
        actor->body.sprinting = order->sprinting;
        return NULL;
    case COMMAND_HIT:
        return claim_hit(w, actor, order);
    }
    return "there is no such command";
}
