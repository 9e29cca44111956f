#include "realtime/world.h"

#include "realtime/actions.h"
#include "realtime/body.h"
#include "realtime/damage.h"
#include "realtime/hunger.h"
#include "realtime/melee.h"
#include "realtime/motion.h"
#include "realtime/shield.h"

#include <string.h>

/* The most that one blow, and one fighter's move and upkeep, can report. */
enum { EVENTS_PER_VICTIM = 10, EVENTS_PER_UPKEEP = 8 };

/* What must stay free while commands are carried out: room for a sweep that meets everyone, and
 * for the rest of the tick. */
static size_t event_reserve(int seats)
{
    return (size_t)seats * (EVENTS_PER_VICTIM + EVENTS_PER_UPKEEP + EVENTS_PER_CONTROLLER);
}

size_t world_event_capacity(int seats)
{
    return event_reserve(seats) + (size_t)seats * MAX_COMMANDS_PER_TICK * 2;
}

void world_reset(const world *w, uint64_t seed)
{
    w->state->random = random_stream_of(seed, RULES_STREAM);
    w->state->order_seed = random_stream_of(seed, ORDER_STREAM).state;
    w->state->seats_used = 0;
    memset(w->inbox, 0, sizeof *w->inbox);
}

fighter *world_join(const world *w, const fighter *newcomer)
{
    world_state *state = w->state;
    int seat = 0;
    while (seat < state->seats_used && state->fighters[seat].present)
        seat++;
    if (seat == w->setup->seats)
        return NULL;
    fighter *seated = &state->fighters[seat];
    int generation = seat < state->seats_used ? seated->id.generation % UINT16_MAX + 1 : 1;
    state->seats_used += seat == state->seats_used;
    *seated = *newcomer;
    seated->id = (fighter_id){(uint16_t)seat, (uint16_t)generation};
    seated->present = true;
    return seated;
}

void world_leave(const world *w, fighter *leaver)
{
    inbox_forget(w->inbox, seat_of(leaver));
    *leaver = (fighter){.id = leaver->id};
}

fighter *world_find(const world *w, fighter_id id)
{
    if (id.seat >= w->state->seats_used)
        return NULL;
    fighter *found = &w->state->fighters[id.seat];
    return found->present && found->id.generation == id.generation ? found : NULL;
}

static void carry_out_seat(const world *w, fighter *actor)
{
    int seat = seat_of(actor);
    const command *queue = inbox_queue(w->inbox, seat);
    for (int i = 0; i < w->inbox->counts[seat]; i++) {
        /* Each command still to come may need an event for its refusal. */
        size_t needed = event_reserve(w->state->seats_used) + (size_t)w->inbox->total--;
        const char *refusal = event_log_room(w->log) > needed ? carry_out(w, actor, &queue[i])
                                                              : "too much is happening in one tick";
        if (refusal)
            world_report(w, FRAY_EVENT_REFUSED, actor, NULL)->reason = refusal;
    }
    w->inbox->counts[seat] = 0;
}

/* The order has a stream of its own for each tick, so that a refused command costs no draw. */
static void carry_out_inbox(const world *w)
{
    world_state *state = w->state;
    random_stream shuffle = {state->order_seed ^ scramble((uint64_t)w->log->tick)};
    uint8_t order[MAX_FIGHTERS] = {0};
    for (int seat = 1; seat < state->seats_used; seat++) {
        int place_in_order = random_below(&shuffle, seat + 1);
        order[seat] = order[place_in_order];
        order[place_in_order] = (uint8_t)seat;
    }
    uint64_t living = 0;
    for (int seat = 0; seat < state->seats_used; seat++)
        living |= (uint64_t)is_alive(&state->fighters[seat]) << seat;
    for (int i = 0; i < state->seats_used; i++) {
        fighter *actor = &state->fighters[order[i]];
        /* One who was beaten to the blow asked for nothing wrong, so there is nothing to refuse. */
        if (living >> order[i] & 1 && !is_alive(actor))
            inbox_forget(w->inbox, order[i]);
        carry_out_seat(w, actor);
    }
}

static void move_and_age(const world *w, fighter *f)
{
    if (f->driver == DRIVEN_BY_KEYS)
        motion_tick(w, f);
    body_tick(w, f);
    hunger_tick(w, f);
    shield_tick(w, f);
    charge_tick(f);
    window_tick(f);
}

void world_tick(const world *w)
{
    carry_out_inbox(w);
    for (int seat = 0; seat < w->state->seats_used; seat++)
        if (is_alive(&w->state->fighters[seat]))
            move_and_age(w, &w->state->fighters[seat]);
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
    {0},
};

uint64_t world_hash(const world *w)
{
    uint64_t hash = hash_state(0, world_state_fields, w->state);
    for (int seat = 0; seat < w->state->seats_used; seat++)
        hash = hash_state(hash, fighter_state, &w->state->fighters[seat]);
    return hash;
}
