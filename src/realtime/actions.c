#include "realtime/actions.h"

#include "realtime/body.h"
#include "realtime/clicks.h"
#include "realtime/digging.h"
#include "realtime/inventory.h"
#include "realtime/item_use.h"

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

static bool is_a_direction(const command *order)
{
    return fabsf(order->look.yaw) <= 1e9F && fabsf(order->look.pitch) <= 90;
}

static void turn_body(body *b, const command *order)
{
    b->yaw = (float)wrap_degrees(order->look.yaw);
    b->pitch = order->look.pitch;
    b->facing = (struct facing){b->yaw, game_sine_cosine(b->yaw), true};
}

static const char *look(fighter *actor, const command *order)
{
    if (!is_a_direction(order))
        return "that is not a direction";
    turn_body(&actor->body, order);
    return NULL;
}

static void set_keys(const world *w, fighter *actor, unsigned keys)
{
    actor->keys = (uint8_t)keys;
    if (!(keys & KEY_USE) && actor->use.hand && !actor->use.latched)
        let_go(w, actor);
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

bool is_plain_steer(const fighter *actor, const command *order)
{
    bool holds_use = order->keys & KEY_USE;
    return order->type == COMMAND_STEER && is_alive(actor) && actor->driver == DRIVEN_BY_KEYS &&
           holds_use == (actor->use.hand != NO_HAND) && is_a_direction(order);
}

void steer_plainly(fighter *actor, const command *order)
{
    turn_body(&actor->body, order);
    actor->keys = order->keys;
}

/* An item that leaves its hand is no longer used, and a new tool starts its block afresh. */
static void disturb(const world *w, fighter *actor, int slot)
{
    if (actor->use.hand && slot == slot_of_hand(actor, actor->use.hand))
        stop_using(w, actor);
    if (slot == actor->selected_slot && actor->driver == DRIVEN_BY_KEYS)
        stop_digging(w, actor);
}

static const char *select_slot(const world *w, fighter *actor, int slot)
{
    if (slot < 0 || slot >= HOTBAR_SLOTS)
        return "there is no such hotbar slot";
    if (slot != actor->selected_slot)
        disturb(w, actor, actor->selected_slot);
    actor->selected_slot = (uint8_t)slot;
    return NULL;
}

static const char *move_some(const world *w, fighter *actor, int from, int to, int count)
{
    item_stack *source = &actor->slots[from];
    item_stack *target = &actor->slots[to];
    if (count > source->count)
        return "the stack does not have that many";
    if (from == to || (target->item != NO_ITEM && !item_stacks_alike(source, target)) ||
        target->count + count > type_of(w->content, source)->stack_size)
        return "that many do not fit there";
    uint8_t total = (uint8_t)(target->count + count);
    *target = *source;
    target->count = total;
    source->count -= (uint8_t)count;
    if (source->count == 0) {
        disturb(w, actor, from);
        *source = (item_stack){0};
    }
    return NULL;
}

/* With a `count` of 0 the two slots change places. */
static const char *move_item(const world *w, fighter *actor, int from, int to, int count)
{
    if (from < 0 || from >= SLOT_COUNT || to < 0 || to >= SLOT_COUNT)
        return "there is no such slot";
    item_stack moved = actor->slots[from];
    if (moved.item == NO_ITEM && actor->slots[to].item == NO_ITEM)
        return "both slots are empty";
    if (!stack_fits(w->content, &moved, to) || !stack_fits(w->content, &actor->slots[to], from))
        return "that item cannot be worn there";
    if (count > 0)
        return move_some(w, actor, from, to, count);
    disturb(w, actor, from);
    disturb(w, actor, to);
    actor->slots[from] = actor->slots[to];
    actor->slots[to] = moved;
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

static const char *take_clients_word(const world *w, fighter *actor, const command *order)
{
    bool names_its_victim = order->type == COMMAND_HIT && is_creature(actor);
    if (actor->driver != DRIVEN_BY_REPORTS && !names_its_victim)
        return "only a client can report what it did";
    switch (order->type) {
    case COMMAND_REPORT:
        return report(w, actor, order);
    case COMMAND_SPRINT:
        actor->body.sprinting = order->sprinting;
        return NULL;
    case COMMAND_HIT:
        return claim_hit(w, actor, order);
    case COMMAND_HIT_ENTITY:
        return claim_entity_hit(w, actor, order);
    case COMMAND_USE_ITEM:
        return claim_item_use(w, actor, order);
    case COMMAND_CLICK_BLOCK:
        return claim_block_use(w, actor, order);
    case COMMAND_LET_GO:
        let_go(w, actor);
        return NULL;
    case COMMAND_DIG_START:
    case COMMAND_DIG_FINISH:
        return claim_dig(w, actor, order);
    case COMMAND_DIG_ABORT:
        stop_digging(w, actor);
        return NULL;
    default:
        return "there is no such command";
    }
}

const char *carry_out(const world *w, fighter *actor, const command *order)
{
    if (!is_alive(actor))
        return "the dead cannot act";
    switch (order->type) {
    case COMMAND_STEER:
        return steer(w, actor, order);
    case COMMAND_HOLD:
        set_keys(w, actor, actor->keys | order->keys);
        return NULL;
    case COMMAND_RELEASE:
        set_keys(w, actor, actor->keys & ~(unsigned)order->keys);
        return NULL;
    case COMMAND_LOOK:
        return look(actor, order);
    case COMMAND_FACE:
        return face_fighter(w, actor, order);
    case COMMAND_FACE_CRYSTAL:
        return face_crystal(w, actor, order);
    case COMMAND_ATTACK:
    case COMMAND_ATTACK_AT:
    case COMMAND_ATTACK_CRYSTAL:
        return aim_and_swing(w, actor, order);
    case COMMAND_USE:
        return click_at_crosshair(w, actor);
    case COMMAND_USE_ON:
        return aim_and_use(w, actor, order);
    case COMMAND_DIG:
        return dig_at_crosshair(w, actor, order);
    case COMMAND_MINE:
        return aim_and_dig(w, actor, order);
    case COMMAND_SELECT:
        return select_slot(w, actor, order->slots.to);
    case COMMAND_SWAP:
        return move_item(w, actor, actor->selected_slot, SLOT_OFFHAND, 0);
    case COMMAND_MOVE_ITEM:
        return move_item(w, actor, order->slots.from, order->slots.to, order->slots.count);
    default:
        return take_clients_word(w, actor, order);
    }
}
