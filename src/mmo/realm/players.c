/* Players: coming, going, dying, and resting in the camp. */
#include "mmo/realm/realm.h"

#include "mmo/profile.h"
#include "realtime/body.h"
#include "realtime/collision.h"
#include "realtime/crowd.h"
#include "realtime/damage.h"
#include "realtime/entrant.h"
#include "realtime/inventory.h"

enum { NOTICE_TICKS = 5 };

static const float fed_saturation = 5;
static const float facing_north = -180;

static fighter *player_in(const realm *r, int seat)
{
    return realm_fighter(r, seat) && !is_creature(seated_in(r, seat)) ? seated_in(r, seat) : NULL;
}

/* On the island, out of its blocks, and no great fall above them: the land may have changed since
 * the place was stored. */
static bool is_fit_place(const realm *r, vec3 at)
{
    const double safe_fall = 3;
    if (!(fabs(at.x) < r->land.radius - 1 && fabs(at.z) < r->land.radius - 1 && at.y > 0 &&
          at.y < WORLD_MAX_Y))
        return false;
    box space = body_box_at(at, POSTURE_STANDING);
    return box_is_free(&r->land.terrain, &space) &&
           (sweep_y(&r->land.terrain, &space, -safe_fall) > -safe_fall ||
            media_in(&r->land.terrain, &space) >> MEDIUM_WATER & 1);
}

static fighter fresh_player(const realm *r, const char *name, driver how, const item_stack *slots,
                            vec3 at)
{
    entrant who = plain_entrant;
    who.head.name = name;
    who.yaw = facing_north;
    who.saturation = fed_saturation;
    fighter f = entrant_to_fighter(&r->setup, &who, slots ? NULL : &r->plan->camp.kit, at);
    if (slots)
        memcpy(f.slots, slots, sizeof f.slots);
    f.wielded = held_stack(&f)->item;
    f.team = PLAYER_TEAM;
    f.driver = how;
    return f;
}

int realm_join(realm *r, const realm_guest *guest)
{
    if (r->state.player_count == MAX_REALM_PLAYERS)
        return FRAY_NOBODY;
    vec3 at = guest->at && is_fit_place(r, *guest->at) ? *guest->at : realm_camp(r);
    fighter newcomer = fresh_player(r, guest->name, guest->driver, guest->slots, at);
    if (guest->hunger)
        newcomer.hunger = *guest->hunger;
    fighter *f = world_join(&r->world, &newcomer);
    mmo_character who = {MMO_ENTITY_PLAYER, .permissions = guest->permissions};
    if (guest->progress)
        who.progress = *guest->progress;
    mmo_enter(&r->world, f, &who);
    if (guest->health > 0)
        f->health = (float)lesser(guest->health, f->max_health);
    mob_put_to_sleep(&r->herd, f);
    r->state.tenures[f->id.seat] = (tenure){0};
    r->state.players[r->state.player_count++] = f->id.seat;
    return seat_of(f);
}

void realm_leave(realm *r, int seat)
{
    fighter *f = player_in(r, seat);
    if (!f)
        return;
    uint16_t *entry = r->state.players;
    while (*entry != seat)
        entry++;
    *entry = r->state.players[--r->state.player_count];
    world_leave(&r->world, f);
}

bool realm_submit(realm *r, int seat, const command *order)
{
    return player_in(r, seat) && inbox_add(r->world.inbox, seat, order);
}

void realm_respawn(realm *r, int seat)
{
    fighter *f = player_in(r, seat);
    if (!f || is_alive(f))
        return;
    fighter reborn = fresh_player(r, f->name, f->driver, f->slots, realm_camp(r));
    reborn.id = f->id;
    reborn.present = true;
    reborn.selected_slot = f->selected_slot;
    reborn.wielded = held_stack(f)->item;
    *f = reborn;
    inbox_forget(r->world.inbox, seat);
    crowd_note_move(&r->world, f);
    mmo_revive(&r->world, f);
}

static void put(realm *r, fighter *f, vec3 at)
{
    body_teleport(r->world.terrain, &f->body, at);
    /* Or a report that waits for the step would take the player back. */
    inbox *waiting = r->world.inbox;
    for (int i = 0; i < waiting->counts[seat_of(f)]; i++) {
        command *order = inbox_at(waiting, seat_of(f), i);
        if (order->type == COMMAND_REPORT)
            order->report.position = at;
    }
    crowd_note_move(&r->world, f);
}

void realm_move(realm *r, int seat, vec3 to)
{
    fighter *f = player_in(r, seat);
    if (f && fabs(to.x) <= WORLD_RADIUS && fabs(to.y) <= WORLD_RADIUS && fabs(to.z) <= WORLD_RADIUS)
        put(r, f, to);
}

void put_on_new_land(realm *r, fighter *player)
{
    vec3 at = player->body.position;
    put(r, player,
        is_fit_place(r, at) ? at : realm_ground_at(r, floor_to_int(at.x), floor_to_int(at.z)));
}

/* ---- The camp ---- */

static bool mend_gear(fighter *f)
{
    bool mended = false;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        mended |= f->slots[slot].wear > 0;
        f->slots[slot].wear = 0;
    }
    return mended;
}

static bool is_provision(const item_type *type)
{
    return type->kind == ITEM_FOOD && !type->always_edible;
}

static bool carries(const realtime_content *content, const fighter *f,
                    bool (*is_wanted)(const item_type *))
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (is_wanted(type_of(content, &f->slots[slot])))
            return true;
    return false;
}

/* One who has none of a sort of thing gets the starter kit's, so nobody is ever left helpless. */
static bool make_up(const realm *r, fighter *f, bool (*is_wanted)(const item_type *))
{
    const realtime_content *content = r->world.content;
    if (carries(content, f, is_wanted))
        return false;
    const item_stack *kit_slots = r->plan->camp.kit.slots;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (is_wanted(type_of(content, &kit_slots[slot])))
            give_items(content, f, kit_slots[slot], kit_slots[slot].count);
    return carries(content, f, is_wanted);
}

static void rest_in_camp(realm *r, fighter *f)
{
    const camp_plan *camp = &r->plan->camp;
    if (map_distance(r->plan->land.start, f->body.position.x, f->body.position.z) > camp->blocks)
        return;
    heal(&r->world, f, f->max_health * (float)camp->heal_share);
    bool changed = camp->mends && mend_gear(f);
    changed |= camp->resupplies && make_up(r, f, mmo_is_melee_weapon);
    changed |= camp->resupplies && make_up(r, f, is_provision);
    if (changed)
        add_news(r, (realm_news){REALM_RESUPPLY, .seat = seat_of(f)});
}

void players_tick(realm *r)
{
    for (int i = 0; i < r->state.player_count; i++) {
        fighter *f = seated_in(r, r->state.players[i]);
        if (is_its_turn(r, seat_of(f), NOTICE_TICKS))
            mobs_notice(&r->herd, f);
        if (!is_its_turn(r, seat_of(f), ROUND_TICKS))
            continue;
        dens_wake_around(r, f->body.position);
        if (is_alive(f))
            rest_in_camp(r, f);
    }
}
