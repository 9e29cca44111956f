#include "mmo/realm/mobs.h"

#include "realtime/body.h"
#include "realtime/collision.h"
#include "realtime/entrant.h"

static uint8_t rounded(double value)
{
    return (uint8_t)clamp(value + 0.5, 0, UINT8_MAX);
}

build mob_build_of(const mob_kind *kind, bool baby)
{
    double units = kind->scale * (baby ? 0.5 : 1) * BUILD_UNITS_PER_BLOCK;
    return (build){
        .width = rounded(kind->width * units),
        .height = rounded(kind->height * units),
        .pace = rounded(100 * kind->pace * (baby ? kind->baby_pace : 1)),
        .steadiness = rounded(100 * kind->knockback_resistance),
        .damage = (uint8_t)kind->vanilla_damage,
    };
}

void mob_dress(const realtime_content *content, const mob_kind *kind, bool baby, bool has_gear,
               fighter *f)
{
    kit gear = kind->gear;
    gear.lists_gear &= !has_gear;
    kit_give(content, &gear, f);
    f->body.build = mob_build_of(kind, baby);
}

static void mark_boss(const herd *h, const fighter *f, bool boss)
{
    uint64_t *word = &h->state->bosses[f->id.seat / 64];
    *word = (*word & ~(UINT64_C(1) << f->id.seat % 64)) | (uint64_t)boss << f->id.seat % 64;
}

void herd_reset(const herd *h, int most)
{
    *h->state = (herd_state){.most = most};
}

void mob_wake(const herd *h, const fighter *f, int kind, double leash_blocks)
{
    uint64_t occupant = (uint64_t)f->id.generation * MAX_SEATS + f->id.seat;
    *mind_of_mob(h, f) = (mob_mind){
        .mood = MOOD_IDLE,
        .kind = kind,
        .random = random_stream_of(h->world->state->order_seed, FIRST_CONTROLLER_STREAM + occupant),
        .home = f->body.position,
        .leash_blocks = leash_blocks,
    };
    mark_boss(h, f, kind_is_boss(&h->kinds.items[kind]));
}

void mob_put_to_sleep(const herd *h, const fighter *f)
{
    *mind_of_mob(h, f) = (mob_mind){.mood = MOOD_ASLEEP};
    mark_boss(h, f, false);
}

fighter *mob_join(const herd *h, const mob_order *order)
{
    const world *w = h->world;
    const mob_kind *kind = &h->kinds.items[order->kind];
    box space = body_box_on(&(body){.build = mob_build_of(kind, order->baby)}, order->at);
    if (h->state->count >= h->state->most || !box_is_free(w->terrain, &space))
        return NULL;
    entrant who = plain_entrant;
    who.head.name = kind->title;
    fighter newcomer = entrant_to_fighter(w->setup, &who, NULL, order->at);
    newcomer.team = order->team;
    mob_dress(w->content, kind, order->baby, false, &newcomer);
    body_place(w->terrain, &newcomer.body, order->at);
    fighter *mob = world_join(w, &newcomer);
    if (!mob)
        return NULL;
    h->state->count++;
    mmo_enter(w, mob, &(mmo_character){kind->entity.number, order->baby, .level = order->level});
    mob_wake(h, mob, order->kind, order->leash_blocks);
    mob->body.yaw = (float)random_between(&mind_of_mob(h, mob)->random, -180, 180);
    return mob;
}

void mob_leave(const herd *h, fighter *mob)
{
    h->state->count--;
    mob_put_to_sleep(h, mob);
    world_leave(h->world, mob);
}
