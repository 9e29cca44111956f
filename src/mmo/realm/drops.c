/* Items on the ground: loot, what players throw away, and picking them up. */
#include "mmo/realm/realm.h"

#include "realtime/collision.h"
#include "realtime/crowd.h"
#include "realtime/inventory.h"

enum { LOOT_READY_TICKS = 10, TOSS_READY_TICKS = 40, LOOK_EVERY_TICKS = 2 };

static const vec3 pickup_reach = {1.2, 0.75, 1.2};
static const double scatter_blocks = 0.8;
static const double toss_blocks = 2.5;

/* It slides as far as it can along `thrown`, and falls to the ground or to the top of a liquid. */
static vec3 resting_place(const terrain *t, vec3 from, vec3 thrown)
{
    box item = {{from.x - 0.125, from.y, from.z - 0.125},
                {from.x + 0.125, from.y + 0.25, from.z + 0.125}};
    vec3 moved = slide(t, &item, thrown);
    item = box_moved(item, moved);
    vec3 at = vec3_add(from, moved);
    at.y += sweep_y(t, &item, -LAND_HEIGHT);
    while (fluid_level(t, terrain_at_point(t, at)) >= 0)
        at.y = floor(at.y) + 1;
    return at;
}

/* When the ground is full, the oldest goes. */
static void add_drop(realm *r, realm_drop drop)
{
    realm_state *state = &r->state;
    if (state->drop_count == MAX_REALM_DROPS)
        memmove(state->drops, state->drops + 1, (size_t)--state->drop_count * sizeof drop);
    drop.id = ++state->last_drop_id;
    drop.end_tick = realm_now(r) + r->plan->drop_ticks;
    state->drops[state->drop_count++] = drop;
}

void drop_loot(realm *r, const fighter *mob, const fighter *owner, int claim_ticks)
{
    const mob_kind *kind = kind_of_mob(&r->herd, mob);
    random_stream *random = &r->state.random;
    if (kind->temper != TEMPER_HOSTILE && mmo_seat_of(&r->world, mob)->who.baby)
        return;
    for (const mob_loot *entry = kind->drops.items; entry < kind->drops.items + kind->drops.count;
         entry++) {
        if (!random_chance(random, entry->chance) || entry->stack.count == 0)
            continue;
        realm_drop drop = {.stack = entry->stack,
                           .owner = owner->id,
                           .ready_tick = realm_now(r) + LOOT_READY_TICKS,
                           .free_tick = realm_now(r) + claim_ticks};
        drop.stack.count = (uint8_t)(1 + random_below(random, entry->stack.count));
        vec3 outward = yaw_direction((float)random_between(random, -180, 180));
        drop.at = resting_place(r->world.terrain, body_eye(&mob->body),
                                vec3_scale(outward, scatter_blocks));
        add_drop(r, drop);
    }
}

void realm_toss(realm *r, int seat, int slot, int count)
{
    const fighter *seen = realm_fighter(r, seat);
    if (!seen || !is_alive(seen) || is_creature(seen) || slot < 0 || slot >= SLOT_COUNT ||
        count < 1 || seen->slots[slot].item == NO_ITEM)
        return;
    fighter *f = seated_in(r, seat);
    item_stack *stack = &f->slots[slot];
    realm_drop drop = {.stack = *stack, .ready_tick = realm_now(r) + TOSS_READY_TICKS};
    drop.stack.count = (uint8_t)lesser(count, stack->count);
    drop.at = resting_place(r->world.terrain, body_eye(&f->body),
                            vec3_scale(yaw_direction(f->body.yaw), toss_blocks));
    add_drop(r, drop);
    stack->count -= drop.stack.count;
    if (stack->count > 0)
        return;
    *stack = (item_stack){0};
    if (f->use.hand && slot == slot_of_hand(f, f->use.hand))
        f->use = (item_use){0};
}

/* Returns whether it took any. */
static bool pick_up(realm *r, fighter *player, realm_drop *drop)
{
    int before = count_alike(player, &drop->stack);
    give_items(r->world.content, player, drop->stack, drop->stack.count);
    item_stack taken = drop->stack;
    taken.count = (uint8_t)(count_alike(player, &drop->stack) - before);
    drop->stack.count -= taken.count;
    if (taken.count > 0)
        add_news(r, (realm_news){REALM_PICKUP, seat_of(player), drop->id, .stack = taken});
    return taken.count > 0;
}

static void offer(realm *r, realm_drop *drop)
{
    if (realm_now(r) >= drop->free_tick)
        drop->owner = (fighter_id){0};
    box reach = box_grown((box){drop->at, drop->at}, pickup_reach);
    fighter *owner = world_find(&r->world, drop->owner);
    if (owner) {
        if (is_alive(owner) && boxes_overlap(reach, body_box(&owner->body)))
            pick_up(r, owner, drop);
        return;
    }
    drop->owner = (fighter_id){0};
    nearby found;
    fighters_near(&r->world, reach, &found);
    for (fighter *f; (f = next_nearby(&found));)
        if (!is_creature(f) && boxes_overlap(reach, body_box(&f->body)) && pick_up(r, f, drop))
            return;
}

void drops_tick(realm *r)
{
    realm_state *state = &r->state;
    int kept = 0;
    for (int i = 0; i < state->drop_count; i++) {
        realm_drop *drop = &state->drops[i];
        if (realm_now(r) >= drop->ready_tick && is_its_turn(r, drop->id, LOOK_EVERY_TICKS))
            offer(r, drop);
        if (drop->stack.count > 0 && realm_now(r) < drop->end_tick && kept++ != i)
            state->drops[kept - 1] = *drop;
    }
    state->drop_count = kept;
}

const realm_drop *realm_drops(const realm *r, int *count)
{
    *count = r->state.drop_count;
    return r->state.drops;
}
