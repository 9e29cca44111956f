#include "realtime/world.h"

#include "core/integers.h"
#include "realtime/actions.h"
#include "realtime/block_updates.h"
#include "realtime/body.h"
#include "realtime/burning.h"
#include "realtime/crowd.h"
#include "realtime/damage.h"
#include "realtime/digging.h"
#include "realtime/effects.h"
#include "realtime/hooks.h"
#include "realtime/house.h"
#include "realtime/hunger.h"
#include "realtime/item_use.h"
#include "realtime/melee.h"
#include "realtime/motion.h"
#include "realtime/projectiles.h"

#include <string.h>

/* The most that one blow can report of its victim, which is when a totem clears every effect; and
 * the most for one fighter's move and upkeep, in which several blows may land. */
enum { EVENTS_PER_VICTIM = 24 + EFFECT_COUNT, EVENTS_PER_UPKEEP = 4 * EVENTS_PER_VICTIM };

/* One action meets each fighter at most twice, with a hit and a blast, and removes each entity at
 * most once. Changes of blocks have an allowance of their own. */
static size_t event_reserve(int seats, int entities)
{
    return (size_t)seats * (2 * EVENTS_PER_VICTIM + EVENTS_PER_UPKEEP + EVENTS_PER_CONTROLLER) +
           (size_t)entities + MAX_BLOCK_CHANGES_PER_TICK;
}

size_t world_event_capacity(int seats)
{
    return event_reserve(seats, entity_capacity_for(seats)) + inbox_capacity(seats) * 2;
}

/* Each command still to come may need an event for its refusal. */
bool world_has_room(const world *w)
{
    return event_log_room(w->log) + (size_t)w->around->changes_this_tick >
           (size_t)w->state->event_reserve + (size_t)w->inbox->total;
}

static size_t state_bytes(int seats)
{
    return sizeof(world_state) + (size_t)seats * sizeof(fighter);
}

/* The surroundings, the state, the inbox and the index, in that order. */
size_t world_bytes(int seats)
{
    size_t bytes =
        surroundings_bytes(seats) + state_bytes(seats) + inbox_bytes(seats) + crowd_bytes(seats);
    return (bytes + sizeof(double) - 1) / sizeof(double) * sizeof(double);
}

world world_open(const world_setup *setup, void *bytes, event_log *log)
{
    surroundings *around = bytes;
    char *state = (char *)bytes + surroundings_bytes(setup->seats);
    char *commands = state + state_bytes(setup->seats);
    return (world){
        .setup = setup,
        .content = setup->content,
        .terrain = &around->view,
        .state = (world_state *)state,
        .around = around,
        .crowd = crowd_bytes(setup->seats) ? (crowd *)(commands + inbox_bytes(setup->seats)) : NULL,
        .inbox = (inbox *)commands,
        .log = log,
    };
}

void world_copy(const world *to, const world *from)
{
    memcpy(to->state, from->state, state_bytes(from->state->seats_used));
    surroundings_copy(to->around, from->around);
    inbox_copy(to->inbox, from->inbox);
    if (from->crowd)
        memcpy(to->crowd, from->crowd, crowd_bytes(from->setup->seats));
}

void world_reset(const world *w, uint64_t seed)
{
    w->state->random = random_stream_of(seed, RULES_STREAM);
    w->state->order_seed = random_stream_of(seed, ORDER_STREAM).state;
    w->state->seats_used = w->state->full_below = 0;
    w->state->house = (house_rules){0};
    w->state->last_hit_tick = 0;
    surroundings_reset(w->around, &w->setup->terrain, w->setup->seats);
    w->state->event_reserve = (int)event_reserve(0, w->around->entity_capacity);
    inbox_reset(w->inbox, w->setup->seats);
    if (w->crowd)
        memset(w->crowd, 0, crowd_bytes(w->setup->seats));
}

fighter *world_join(const world *w, const fighter *newcomer)
{
    world_state *state = w->state;
    int seat = state->full_below;
    while (seat < state->seats_used && state->fighters[seat].present)
        seat++;
    if (seat == w->setup->seats)
        return NULL;
    fighter *seated = &state->fighters[seat];
    int generation = seat < state->seats_used ? seated->id.generation % UINT16_MAX + 1 : 1;
    state->seats_used += seat == state->seats_used;
    state->event_reserve = (int)event_reserve(state->seats_used, w->around->entity_capacity);
    *seated = *newcomer;
    seated->id = (fighter_id){(uint16_t)seat, (uint16_t)generation};
    seated->present = true;
    state->full_below = seat + 1;
    crowd_note_move(w, seated);
    return seated;
}

void world_leave(const world *w, fighter *leaver)
{
    inbox_forget(w->inbox, seat_of(leaver));
    house_see_off(w, leaver);
    if (w->crowd)
        crowd_remove(w->crowd, seat_of(leaver));
    w->state->full_below = least(w->state->full_below, seat_of(leaver));
    *leaver = (fighter){.id = leaver->id};
}

fighter *world_find(const world *w, fighter_id id)
{
    if (id.seat >= w->state->seats_used)
        return NULL;
    fighter *found = &w->state->fighters[id.seat];
    return found->present && found->id.generation == id.generation ? found : NULL;
}

static const char *obey(const world *w, fighter *actor, const command *order)
{
    return w->hooks ? w->hooks->command(w, actor, order) : carry_out(w, actor, order);
}

/* It has at least one command. */
static void carry_out_seat(const world *w, fighter *actor, int seat)
{
    inbox *in = w->inbox;
    const command *order = inbox_at(in, seat, 0);
    for (int left = in->counts[seat];; order += in->seats) {
        const char *refusal =
            world_has_room(w) ? obey(w, actor, order) : "too much is happening in one tick";
        in->total--;
        if (refusal)
            world_report(w, FRAY_EVENT_REFUSED, actor, NULL)->reason = refusal;
        if (--left == 0)
            break;
    }
    in->counts[seat] = 0;
}

/* As in most ticks of a fight between bots. Then their order cannot matter. */
static bool everyone_only_steers(const world *w)
{
    inbox *in = w->inbox;
    if (w->hooks || in->total != w->state->seats_used)
        return false;
    for (int seat = 0; seat < in->total; seat++)
        if (in->counts[seat] != 1 ||
            !is_plain_steer(&w->state->fighters[seat], inbox_at(in, seat, 0)))
            return false;
    return world_has_room(w);
}

static void steer_everyone(const world *w)
{
    for (int seat = 0; seat < w->state->seats_used; seat++) {
        steer_plainly(&w->state->fighters[seat], inbox_at(w->inbox, seat, 0));
        inbox_forget(w->inbox, seat);
    }
}

/* The order has a stream of its own for each tick, so that a refused command costs no draw. Not
 * inline, so that the usual tick does not pay for its stack. */
__attribute__((noinline)) static void carry_out_inbox(const world *w)
{
    world_state *state = w->state;
    random_stream shuffle = {state->order_seed ^ scramble((uint64_t)w->log->tick)};
    const int seats = state->seats_used;
    uint16_t order[MAX_SEATS];
    bool was_alive[MAX_SEATS];
    unsigned any_keys = 0;
    for (int seat = 0; seat < seats; seat++) {
        int place_in_order = seat > 0 ? random_below(&shuffle, seat + 1) : 0;
        order[seat] = (uint16_t)seat;
        order[seat] = order[place_in_order];
        order[place_in_order] = (uint16_t)seat;
        was_alive[seat] = is_alive(&state->fighters[seat]);
    }
    for (int i = 0; i < seats; i++) {
        fighter *actor = &state->fighters[order[i]];
        /* One who was beaten to the blow asked for nothing wrong, so there is nothing to refuse. */
        if (was_alive[order[i]] && !is_alive(actor))
            inbox_forget(w->inbox, order[i]);
        else if (w->inbox->counts[order[i]] > 0)
            carry_out_seat(w, actor, order[i]);
        any_keys |= actor->keys;
    }
    for (int i = 0; any_keys & KEY_USE && i < seats; i++) {
        fighter *actor = &state->fighters[order[i]];
        if (actor->keys & KEY_USE && !actor->use.hand && world_has_room(w))
            repeat_use(w, actor);
    }
}

static void move_and_age(const world *w, fighter *f)
{
    bool may_touch =
        f->driver == DRIVEN_BY_KEYS ? motion_tick(w, f) : may_touch_media(w->terrain, &f->body);
    body_tick(w, f);
    if (f->burn_ticks > 0 || may_touch)
        burning_tick(w, f);
    if (!is_alive(f))
        return;
    if (f->ticking_effects)
        effects_tick(w, f);
    if (!is_creature(f))
        hunger_tick(w, f);
    if (f->use.hand)
        use_tick(w, f);
    if (f->dig.active)
        dig_tick(w, f);
    run_down(&f->shield_disabled_ticks);
    charge_tick(f);
    window_tick(f);
}

void world_tick(const world *w)
{
    surroundings *around = w->around;
    around->changes_this_tick = 0;
    if (everyone_only_steers(w))
        steer_everyone(w);
    else
        carry_out_inbox(w);
    if (around->entity_count > 0)
        projectiles_tick(w);
    if (around->update_count > 0)
        block_updates_tick(w);
    const fighter *end = w->state->fighters + w->state->seats_used;
    for (fighter *f = w->state->fighters; f < end; f++) {
        if (w->crowd)
            fighter_prefetch(w->terrain, f, end);
        if (is_alive(f))
            move_and_age(w, f);
    }
    if (house_has_chores(w))
        house_tick(w);
    if (w->hooks)
        w->hooks->tick(w);
}

int world_teams_alive(const world *w, int *team)
{
    *team = FRAY_NOBODY;
    for (int seat = 0; seat < w->state->seats_used; seat++) {
        const fighter *f = &w->state->fighters[seat];
        if (!is_alive(f))
            continue;
        if (*team != FRAY_NOBODY && *team != f->team)
            return 2;
        *team = f->team;
    }
    return *team != FRAY_NOBODY;
}

static const state_field random_state[] = {STATE_VALUE(random_stream, state), {0}};

static const state_field world_state_fields[] = {
    STATE_RECORD(world_state, random, random_state),
    STATE_VALUE(world_state, order_seed),
    STATE_VALUE(world_state, seats_used),
    STATE_RECORD(world_state, house, house_rules_state),
    STATE_VALUE(world_state, last_hit_tick),
    {0},
};

uint64_t world_hash(const world *w)
{
    uint64_t hash = hash_state(0, world_state_fields, w->state);
    for (int seat = 0; seat < w->state->seats_used; seat++)
        hash = hash_state(hash, fighter_state, &w->state->fighters[seat]);
    return surroundings_hash(hash, w->around);
}
