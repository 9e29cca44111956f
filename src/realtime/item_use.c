#include "realtime/item_use.h"

#include "core/integers.h"
#include "realtime/building.h"
#include "realtime/digging.h"
#include "realtime/effects.h"
#include "realtime/entities.h"
#include "realtime/house.h"
#include "realtime/hunger.h"
#include "realtime/inventory.h"
#include "realtime/melee.h"
#include "realtime/projectiles.h"
#include "realtime/wear.h"

enum { REPEAT_TICKS = 4 };

static const float least_draw = 0.1F;
static const char too_many_entities[] = "too many things are in the air";

static item_stack *stack_in(fighter *f, hand which)
{
    return &f->slots[slot_of_hand(f, which)];
}

void report_use(const world *w, const fighter *f, hand which, item_id item, fray_use_stage stage)
{
    world_report(w, FRAY_EVENT_USE, f, NULL)->use =
        (fray_use_event){w->content->items.items[item].name, stage, which == OFF_HAND};
}

static const char *begin_use(const world *w, fighter *f, hand which)
{
    stop_digging(w, f);
    f->use = (item_use){which, stack_in(f, which)->item, .ticks = 0};
    report_use(w, f, which, f->use.item, FRAY_USE_BEGUN);
    return NULL;
}

static void end_use(const world *w, fighter *f, fray_use_stage stage)
{
    report_use(w, f, f->use.hand, f->use.item, stage);
    f->use = (item_use){0};
}

void stop_using(const world *w, fighter *f)
{
    if (f->use.hand)
        end_use(w, f, FRAY_USE_STOPPED);
}

int use_ticks_of(const realtime_content *content, const item_stack *stack)
{
    const item_type *type = type_of(content, stack);
    float saved =
        type->kind == ITEM_CROSSBOW ? enchantment_value(content, stack, ENCHANT_QUICK_CHARGE) : 0;
    return (int)greater(1, (float)type->use_ticks - saved);
}

/* ---- Throwing ---- */

/* Or -1. */
static int thrown_as(const item_type *type)
{
    switch (type->kind) {
    case ITEM_SPLASH_POTION:
        return ENTITY_POTION;
    case ITEM_EXPERIENCE_BOTTLE:
        return ENTITY_EXPERIENCE_BOTTLE;
    case ITEM_PEARL:
        return ENTITY_PEARL;
    case ITEM_WIND_CHARGE:
        return ENTITY_WIND_CHARGE;
    default:
        return -1;
    }
}

int cooldown_left(const world *w, const fighter *f, const item_type *type)
{
    int kind = thrown_as(type);
    return kind < 0 ? 0 : most(f->ready_ticks[kind] - world_now(w), 0);
}

static const char *throw_item(const world *w, fighter *f, hand which, entity_kind kind)
{
    item_stack *stack = stack_in(f, which);
    const item_type *type = type_of(w->content, stack);
    if (cooldown_left(w, f, type) > 0)
        return "that item is cooling down";
    if (!has_room_for_entity(w))
        return too_many_entities;
    report_use(w, f, which, stack->item, FRAY_USE_CLICKED);
    launch(w, f, kind, *stack, type->launch_speed, false);
    if (type->cooldown_ticks > 0) {
        f->ready_ticks[kind] = world_now(w) + type->cooldown_ticks;
        world_report(w, FRAY_EVENT_COOLDOWN, NULL, f)->cooldown =
            (fray_cooldown_event){type->name, type->cooldown_ticks};
    }
    house_note_throw(w, f, *stack);
    if (!is_creature(f))
        spend_one(stack);
    return NULL;
}

/* ---- Bows ---- */

static bool take_arrow(const world *w, fighter *f)
{
    if (is_creature(f))
        return true;
    int slot = find_item(w->content, f, ITEM_ARROW);
    if (slot >= 0)
        spend_one(&f->slots[slot]);
    return slot >= 0;
}

/* `draw` runs from 0 to 1. */
static void shoot_arrow(const world *w, fighter *f, hand which, float draw)
{
    const item_stack *bow = stack_in(f, which);
    launch(w, f, ENTITY_ARROW, *bow, type_of(w->content, bow)->launch_speed * draw, draw == 1);
    wear_item(w, f, slot_of_hand(f, which), 1);
}

static const char *use_bow(const world *w, fighter *f, hand which)
{
    item_stack *bow = stack_in(f, which);
    if (!bow->loaded)
        return !is_creature(f) && find_item(w->content, f, ITEM_ARROW) < 0 ? "there is no arrow"
                                                                           : begin_use(w, f, which);
    if (!has_room_for_entity(w))
        return too_many_entities;
    bow->loaded = false;
    report_use(w, f, which, bow->item, FRAY_USE_CLICKED);
    shoot_arrow(w, f, which, 1);
    return NULL;
}

static float draw_after(const item_type *bow, int ticks)
{
    float t = (float)ticks / (float)bow->use_ticks;
    return clamp_float((t * t + 2 * t) / 3, 0, 1);
}

void let_go(const world *w, fighter *f)
{
    const item_type *type = item_in_use(w->content, f);
    float draw = type && type->kind == ITEM_BOW ? draw_after(type, f->use.ticks) : 0;
    if (draw < least_draw || !has_room_for_entity(w) || !take_arrow(w, f)) {
        stop_using(w, f);
        return;
    }
    hand which = f->use.hand;
    end_use(w, f, FRAY_USE_FINISHED);
    shoot_arrow(w, f, which, draw);
}

/* ---- Clicks ---- */

static const char *put_on(const world *w, fighter *f, hand which, int slot)
{
    item_stack piece = *stack_in(f, which);
    report_use(w, f, which, piece.item, FRAY_USE_CLICKED);
    *stack_in(f, which) = f->slots[slot];
    f->slots[slot] = piece;
    return NULL;
}

const char *use_item(const world *w, fighter *f, hand which)
{
    const item_type *type = type_of(w->content, stack_in(f, which));
    switch (type->kind) {
    case ITEM_SHIELD:
        return f->shield_disabled_ticks > 0 ? "the shield is disabled" : begin_use(w, f, which);
    case ITEM_FOOD:
        return f->hunger.food < MAX_FOOD || type->always_edible ? begin_use(w, f, which)
                                                                : "too full to eat";
    case ITEM_POTION:
        return begin_use(w, f, which);
    case ITEM_BOW:
    case ITEM_CROSSBOW:
        return use_bow(w, f, which);
    case ITEM_BUCKET:
        return use_bucket(w, f, which);
    default:
        if (armor_slot_of(type) >= 0)
            return put_on(w, f, which, armor_slot_of(type));
        return thrown_as(type) < 0 ? nothing_to_use
                                   : throw_item(w, f, which, (entity_kind)thrown_as(type));
    }
}

/* A block that cannot go where it was put ends the click. An item that cannot be used in the air
 * leaves it to the other hand. */
const char *click_use(const world *w, fighter *f, block_hit on)
{
    if (f->use.hand)
        return hands_are_busy;
    const char *first_refusal = nothing_to_use;
    for (hand which = MAIN_HAND; which <= OFF_HAND; which++) {
        const char *refusal = on.found ? use_on_block(w, f, which, on.at, on.face) : nothing_to_use;
        if (refusal == nothing_to_use)
            refusal = use_item(w, f, which);
        else if (refusal)
            return refusal;
        if (!refusal) {
            f->next_repeat_tick = f->use.hand ? 0 : world_now(w) + REPEAT_TICKS;
            return NULL;
        }
        if (first_refusal == nothing_to_use)
            first_refusal = refusal;
    }
    return first_refusal;
}

const char *click_at_crosshair(const world *w, fighter *f)
{
    return click_use(w, f, could_use_a_block(w, f) ? block_under_crosshair(w, f) : (block_hit){0});
}

void repeat_use(const world *w, fighter *f)
{
    if (world_now(w) >= f->next_repeat_tick)
        click_at_crosshair(w, f);
}

/* ---- Uses that take time ---- */

static void swallow(const world *w, fighter *f, item_stack *stack)
{
    const item_type *type = type_of(w->content, stack);
    const dose *doses =
        type->kind == ITEM_POTION ? w->content->potions.items[stack->potion].doses : type->doses;
    end_use(w, f, FRAY_USE_FINISHED);
    spend_one(stack);
    feed(f, type->food, type->saturation);
    give_doses(w, f, doses, 1, NULL);
}

/* A crossbow stays up once it is loaded, so that the key that loaded it does not also fire it. */
static void load(const world *w, fighter *f, item_stack *crossbow)
{
    crossbow->loaded = take_arrow(w, f);
    if (crossbow->loaded)
        report_use(w, f, f->use.hand, crossbow->item, FRAY_USE_FINISHED);
}

void use_tick(const world *w, fighter *f)
{
    item_stack *stack = stack_in(f, f->use.hand);
    item_kind kind = type_of(w->content, stack)->kind;
    f->use.ticks = count_up(f->use.ticks);
    bool due = f->use.ticks == use_ticks_of(w->content, stack);
    if (due && (kind == ITEM_FOOD || kind == ITEM_POTION))
        swallow(w, f, stack);
    else if (due && kind == ITEM_CROSSBOW)
        load(w, f, stack);
    if (!(f->keys & KEY_USE) && !f->use.latched)
        let_go(w, f);
}
