#include "realtime/outlook.h"

#include "core/integers.h"
#include "core/match.h"
#include "core/text.h"
#include "realtime/entities.h"
#include "realtime/shield.h"

static world world_of(const fray_match *match)
{
    return match->scenario->rules->world_of(match);
}

static void list_aims(const char *name, command_list *list)
{
    command_list_add(list, "look %s", name);
    command_list_add(list, "attack %s", name);
}

void realtime_list_commands(const world *w, int seat, int named, command_list *list)
{
    const fighter *self = &w->state->fighters[seat];
    for (int bit = 0; input_key_names[bit]; bit++)
        command_list_add(list, "%s %s", self->keys >> bit & 1 ? "release" : "hold",
                         input_key_names[bit]);
    command_list_add(list, "attack");
    command_list_add(list, "use");
    command_list_add(list, "swap");
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        if (slot != self->selected_slot)
            command_list_add(list, "slot %d", slot + 1);
    for (int other = 0; other < named; other++)
        if (other != seat && is_alive(&w->state->fighters[other]))
            list_aims(w->state->fighters[other].name, list);
    if (nearest_crystal(w, self->body.position))
        list_aims(entity_name(ENTITY_CRYSTAL), list);
}

bool realtime_has_turn(const fray_match *match, int seat)
{
    return is_alive(&world_of(match).state->fighters[seat]);
}

static const char *name_of(const world *w, item_id item)
{
    return item == NO_ITEM ? NULL : w->content->items.items[item].name;
}

void realtime_observe(const fray_match *match, int seat, fray_observation *out)
{
    world w = world_of(match);
    const fighter *f = &w.state->fighters[seat];
    *out = (fray_observation){
        .hand = name_of(&w, held_stack(f)->item),
        .offhand = name_of(&w, f->slots[SLOT_OFFHAND].item),
        .action = f->use.hand ? name_of(&w, f->use.item) : NULL,
        .absorption = f->absorption,
        .on_ground = f->body.on_ground,
        .against_wall = f->body.against_wall,
        .sprinting = f->body.sprinting,
        .sneaking = f->body.sneaking,
        .shield_up = shield_is_up(w.content, f),
        .food = f->hunger.food,
        .invulnerable_ticks = most(f->window_ticks - WINDOW_OPEN_TICKS, 0),
        .selected_slot = f->selected_slot + 1,
        .charge = charge_of(w.content, f),
        .yaw = f->body.yaw,
        .pitch = f->body.pitch,
        .eye = body_eye(&f->body),
        .velocity = f->body.last_move,
    };
}

bool realtime_item(const fray_match *match, int seat, size_t index, fray_item *out)
{
    world w = world_of(match);
    const fighter *f = &w.state->fighters[seat];
    for (int slot = 0; slot <= SLOT_OFFHAND; slot++) {
        const item_stack *stack = &f->slots[slot];
        if (stack->item == NO_ITEM || index-- > 0)
            continue;
        item_kind kind = type_of(w.content, stack)->kind;
        bool is_bottled = kind == ITEM_POTION || kind == ITEM_SPLASH_POTION;
        *out =
            (fray_item){.name = name_of(&w, stack->item),
                        .potion = is_bottled ? w.content->potions.items[stack->potion].name : NULL,
                        .count = stack->count,
                        .slot = slot < CARRY_SLOTS ? slot + 1 : 0,
                        .equipped = slot >= CARRY_SLOTS || slot == f->selected_slot};
        return true;
    }
    return false;
}

int realtime_effect(const fray_match *match, int seat, const char *name)
{
    int which = name_index(name, effect_names);
    return which < 0 ? 0 : world_of(match).state->fighters[seat].effects[which].level;
}

bool realtime_entity(const fray_match *match, size_t index, fray_entity *out)
{
    world w = world_of(match);
    for (int i = 0; i < w.around->entity_count; i++) {
        const entity *e = &w.around->entities[i];
        if (e->gone || index-- > 0)
            continue;
        *out = (fray_entity){entity_name(e->kind), e->id, seat_of(world_find(&w, e->owner)),
                             e->position, e->velocity};
        return true;
    }
    return false;
}

const char *realtime_block(const fray_match *match, fray_cell at)
{
    return cell_is_in_world(at) ? terrain_in(world_of(match).terrain, at)->type->name : NULL;
}

void release_all_keys(const world *w, int seat)
{
    uint8_t keys = w->state->fighters[seat].keys;
    if (keys)
        inbox_add(w->inbox, seat, &(command){.type = COMMAND_RELEASE, .keys = keys});
}
