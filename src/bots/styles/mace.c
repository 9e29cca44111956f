/* MACE_PVP: get height, stay over the target, land the smash. */
#include "realtime/mace.h"
#include "bots/aim.h"
#include "bots/chase.h"
#include "bots/ground.h"
#include "bots/handling.h"
#include "bots/hands.h"
#include "bots/siege.h"
#include "bots/styles/style.h"
#include "core/integers.h"
#include "realtime/body.h"
#include "realtime/collision.h"
#include "realtime/damage.h"
#include "realtime/item_use.h"
#include "realtime/melee.h"

enum {
    SHORTEST_PAUSE_TICKS = 3,
    PLANTING_TICKS = 30,   /* after which it has been kept off its feet too long */
    SHAKING_OFF_TICKS = 8, /* after which it throws, though the charge may burst on them */
    LOOK_ROUND_TICKS = 4,
    CATCH_DELAY_TICKS = 2,
    CHARGE_LIFT_TICKS = 4,
    PEARL_LIFT_TICKS = 16,
    RECLICK_TICKS = 3,
    BRACING_TICKS = 5, /* to turn and look at the ground */
    CHASE_TICKS = 12,
    LAUNCH_REST_TICKS = 35,
    CRAMPED_REST_TICKS = 80, /* time to charge the mace and swing it, or to dig */
    PEARL_REST_TICKS = 160,
};

static const double launch_range_blocks = 5.5;
static const double pearl_below_percent = 45;
static const double charge_headroom_blocks = 5;
static const double pearl_headroom_blocks = 15;
static const double launched_blocks = 3;

static void enter(mace_memory *a, mace_phase phase)
{
    a->phase = phase;
    a->phase_ticks = 0;
}

/* ---- On the ground ---- */

static bool is_ready(const mind *m, const thought *t, role use)
{
    const fighter *self = t->seen.self;
    return carries(m, use) &&
           cooldown_left(t->world, self,
                         type_of(t->seen.content, &self->slots[m->pack.slots[use]])) == 0;
}

static bool has_headroom(const thought *t, double blocks)
{
    box space = body_box(&t->seen.self->body);
    return sweep_y(t->seen.terrain, &space, blocks) == blocks;
}

/* Blast Protection takes the lift out of a wind charge, though not out of a pearl. */
static bool can_ride_wind(const observation *o)
{
    const float most_relief = 0.4F;
    return relief_of(o->content, o->self, ENCHANT_BLAST_PROTECTION) < most_relief;
}

static bool is_committed(const observation *o)
{
    bool is_perched = o->foe->on_ground && o->to_foe.y > 2 * launched_blocks;
    return o->foe->eating || has_their_back(o) || is_perched ||
           o->foe->health_percent < pearl_below_percent;
}

static bool can_lift_by_pearl(const mind *m, const thought *t)
{
    const fighter *self = t->seen.self;
    const double landing_cost = t->seen.content->projectiles[ENTITY_PEARL].damage;
    bool would_be_jostled = t->seen.gap_blocks < 2 && !t->seen.foe->eating;
    /* The pearl can be fetched as it plants its feet. There is no time to fetch the charge. */
    int charge_slot = m->pack.slots[ROLE_WIND_CHARGE];
    bool are_to_hand = charge_slot < HOTBAR_SLOTS && (m->pack.slots[ROLE_PEARL] < HOTBAR_SLOTS ||
                                                      m->pack.spare_slot != charge_slot);
    return m->style.mace.pearl_rest_left == 0 && !would_be_jostled && is_ready(m, t, ROLE_PEARL) &&
           are_to_hand && self->health + self->absorption > landing_cost &&
           has_headroom(t, pearl_headroom_blocks);
}

static bool is_over_an_edge(const observation *o)
{
    const body *b = &o->self->body;
    return b->on_ground &&
           line_is_clear(o->terrain, o->eye, vec3_add(b->position, (vec3){.y = -0.6}));
}

/* A raised shield would waste the smash, so the brain's axe has to deal with that first. */
static bool can_launch(const mind *m, const thought *t)
{
    const observation *o = &t->seen;
    return carries(m, ROLE_MACE) && is_ready(m, t, ROLE_WIND_CHARGE) && !o->self->body.media &&
           o->apart_blocks <= launch_range_blocks && !(t->foe_is_guarding && carries(m, ROLE_AXE));
}

/* The costly half, which is asked only every LOOK_ROUND_TICKS. */
static bool has_room_to_launch(const thought *t)
{
    const observation *o = &t->seen;
    return has_headroom(t, charge_headroom_blocks) && !is_over_an_edge(o) &&
           line_is_clear(o->terrain, o->eye, eye_at(o->foe_position, o->foe->posture));
}

/* Someone who sprints off would be far away by the time that the bot came down. */
static bool is_getting_away(const observation *o)
{
    const double sprint_blocks_per_tick = 0.25;
    bool faces_bot = flat_dot(flat_direction(o->foe->facing), o->to_foe) < -0.8 * o->apart_blocks;
    return o->foe->on_ground && flat_length(o->foe->motion) > sprint_blocks_per_tick && !faces_bot;
}

/* The highest launch has the jump one tick before the throw, which takes a sure hand. */
static void consider_launch(mind *m, thought *t)
{
    mace_memory *a = &m->style.mace;
    if (is_getting_away(&t->seen) || faces_a_runner(m))
        a->rest_left = most(a->rest_left, CHASE_TICKS);
    if (a->rest_left > 0 || !t->seen.self->body.on_ground || t->smash_is_coming ||
        !can_launch(m, t))
        return;
    if (!has_room_to_launch(t)) {
        a->rest_left = LOOK_ROUND_TICKS;
        return;
    }
    bool rides_wind = can_ride_wind(&t->seen);
    a->by_pearl = (is_committed(&t->seen) || !rides_wind) && can_lift_by_pearl(m, t);
    if (!a->by_pearl && !rides_wind)
        return;
    enter(a, MACE_PLANTING);
    a->pause_ticks = SHORTEST_PAUSE_TICKS + random_below(&m->random, 3);
    a->swaps_late = t->seen.content->switches.attribute_swapping && pulls_off_feat(m);
    a->breaks_fall = pulls_off(m, 1);
    a->jump_lead_ticks = pulls_off_feat(m) ? 1 : 2 * random_below(&m->random, 2);
}

/* To walk in under a mace is to offer it the smash. From further out it must also come from the
 * front, where the shield is. */
static void keep_from_under(const mind *m, thought *t)
{
    if (!t->smash_is_coming || !m->guards_overhead)
        return;
    t->stance = STANCE_WALK;
    t->heading = vec3_scale(t->seen.to_foe, -1);
}

/* Someone who is perched out of reach cannot be seen from the foot of the perch. */
static void step_back_to_see(mind *m, thought *t)
{
    mace_memory *a = &m->style.mace;
    const observation *o = &t->seen;
    if (!is_thwarted(m) || a->cramped_left > 0 || o->to_foe.y < launched_blocks ||
        !is_ready(m, t, ROLE_WIND_CHARGE) || o->apart_blocks > launch_range_blocks - 1 ||
        !has_headroom(t, charge_headroom_blocks) || !(can_ride_wind(o) || can_lift_by_pearl(m, t)))
        return;
    if (o->self->body.against_wall && o->self->keys & KEY_BACK)
        a->cramped_left = CRAMPED_REST_TICKS;
    t->stance = STANCE_WALK;
    t->heading = vec3_scale(o->to_foe, -1);
}

/* A runner passes once in several seconds, and a mace charges too slowly for a second swing. So it
 * holds the first while they are still closing, and follows a miss with a weak one. */
static void time_a_passing_hit(const mind *m, thought *t)
{
    const double sure_blocks = REACH_BLOCKS - 0.4;
    const double closing_blocks_per_tick = 0.15;
    const observation *o = &t->seen;
    vec3 closing = vec3_sub(o->self->body.last_move, o->foe->motion);
    if (o->foe->ticks_since_hurt >= WINDOW_TICKS && m->style.mace.has_missed)
        t->ticks_to_ready = RECLICK_TICKS - o->self->charge_ticks;
    if (o->gap_blocks > sure_blocks &&
        flat_dot(closing, o->to_foe) > closing_blocks_per_tick * o->apart_blocks)
        t->ticks_to_ready = most(t->ticks_to_ready, 1);
}

/* ---- Getting up ---- */

static void look_for_lift(const mind *m, thought *t)
{
    const double nearly_down_degrees = 88; /* so that the hand's drift varies the lift */
    look_along(m, t, yaw_of(t->seen.to_foe),
               m->style.mace.by_pearl ? STRAIGHT_UP : nearly_down_degrees);
}

static void await_lift(mace_memory *a, const thought *t)
{
    enter(a, MACE_WAITING);
    a->rest_left = LAUNCH_REST_TICKS;
    a->launch_y = t->seen.self->body.position.y;
}

static void plant_feet(mind *m, thought *t)
{
    const double still_blocks_per_tick = 0.03;
    const double elbow_room_blocks = 1;
    mace_memory *a = &m->style.mace;
    const body *b = &t->seen.self->body;
    bool looks_round = a->phase_ticks % LOOK_ROUND_TICKS == LOOK_ROUND_TICKS - 1;
    if (a->phase_ticks > PLANTING_TICKS || !can_launch(m, t) ||
        (looks_round && !has_room_to_launch(t))) {
        bool is_cramped = a->phase_ticks > PLANTING_TICKS || is_thwarted(m);
        a->rest_left = is_cramped ? CRAMPED_REST_TICKS : 0;
        enter(a, MACE_GROUNDED);
        return;
    }
    look_for_lift(m, t);
    /* A charge that burst on them would lift them as high as the bot. */
    if (t->seen.apart_blocks < elbow_room_blocks)
        t->heading = vec3_scale(ahead_of(t), -1);
    int slot = m->pack.slots[a->by_pearl ? ROLE_PEARL : ROLE_WIND_CHARGE];
    if (!take_in_hand(m, t, slot) || !b->on_ground || a->phase_ticks < a->pause_ticks)
        return;
    bool is_hugged = a->phase_ticks > SHAKING_OFF_TICKS;
    bool is_set = a->by_pearl ? t->pitch == -90 && flat_length(b->last_move) < still_blocks_per_tick
                              : t->pitch > 80 && block_aimed_at(t, PICK_SOLID, is_hugged).found;
    if (!is_set)
        return;
    if (a->by_pearl && throw_from(m, t, slot)) {
        enter(a, MACE_CATCHING);
        a->pearl_rest_left = PEARL_REST_TICKS;
    } else if (!a->by_pearl && a->jump_lead_ticks > 0) {
        t->keys |= KEY_JUMP;
        enter(a, MACE_JUMPING);
    } else if (!a->by_pearl && throw_from(m, t, slot)) {
        await_lift(a, t);
    }
}

/* The second key of a pearl lift is rolled on to from the first, at any skill. */
static void throw_charge(mind *m, thought *t)
{
    mace_memory *a = &m->style.mace;
    if (!is_ready(m, t, ROLE_WIND_CHARGE)) {
        enter(a, MACE_GROUNDED);
        return;
    }
    look_for_lift(m, t);
    t->hands_taken = true;
    if (a->phase_ticks < (a->by_pearl ? CATCH_DELAY_TICKS : a->jump_lead_ticks))
        return;
    t->slot = m->pack.slots[ROLE_WIND_CHARGE];
    click(m, t, COMMAND_USE);
    await_lift(a, t);
}

/* A mace is too slow to charge in one flight. An axe is not, and where attributes lag behind the
 * hand it lends its full bar to a mace that is taken up at the last moment. */
static int slot_for_flight(const mind *m)
{
    bool is_to_hand = carries(m, ROLE_AXE) && m->pack.slots[ROLE_AXE] < HOTBAR_SLOTS &&
                      m->pack.slots[ROLE_MACE] < HOTBAR_SLOTS;
    return m->pack.slots[m->style.mace.swaps_late && is_to_hand ? ROLE_AXE : ROLE_MACE];
}

static void wait_for_lift(mind *m, thought *t)
{
    mace_memory *a = &m->style.mace;
    t->stance = STANCE_WALK;
    t->heading = (vec3){0};
    take_in_hand(m, t, slot_for_flight(m));
    if (a->phase_ticks > (a->by_pearl ? PEARL_LIFT_TICKS : CHARGE_LIFT_TICKS))
        enter(a, MACE_GROUNDED);
}

/* ---- In the air ---- */

/* It counts no further than `longest`. */
static int ticks_to_fall_to(const body *b, double y, int longest)
{
    double height = b->position.y;
    double speed = b->velocity.y;
    int ticks = 0;
    for (; ticks < longest && (speed > 0 || height + speed > y); ticks++) {
        height += speed;
        speed = (speed - GRAVITY) * AIR_DRAG;
    }
    return ticks;
}

/* The count takes a step for each tick, so it is carried on while the fall goes as foreseen. */
static int ticks_of_flight(struct flight *foreseen, const body *b, double y)
{
    const int longest = 60;
    bool holds = foreseen->ticks > 0 && foreseen->ticks < longest && foreseen->end_y == y &&
                 foreseen->next_y == b->position.y && foreseen->next_speed == b->velocity.y;
    int ticks = holds ? foreseen->ticks - 1 : ticks_to_fall_to(b, y, longest);
    *foreseen = (struct flight){ticks, y, b->position.y + b->velocity.y,
                                (b->velocity.y - GRAVITY) * AIR_DRAG};
    return ticks;
}

/* For a place just short of them, since from straight overhead their least step spins the view
 * round. But straight at them if they are in a hole, or if that place is no good to land on. */
static vec3 landing_mark(const observation *o, int ticks)
{
    const double standoff_blocks = 1.6;
    const int trusted_ticks = 6;
    vec3 theirs = foe_position_in(o, least(ticks, trusted_ticks));
    vec3 line = vec3_sub(theirs, o->self->body.position);
    vec3 mark = vec3_sub(theirs, vec3_scale(vec3_unit((vec3){line.x, 0, line.z}), standoff_blocks));
    cell over = cell_at(mark);
    footing below =
        footing_at(o->terrain, over.x, over.z, o->foe->ground_y, 2 * HARMLESS_DROP_BLOCKS);
    return can_stand(below) ? mark : theirs;
}

static void steer_over_them(thought *t, int ticks)
{
    const double dead_zone_blocks = 0.2;
    const body *b = &t->seen.self->body;
    double coasted_ticks = ticks / (1 + ticks * (1 - (double)AIR_FRICTION) * 0.6);
    vec3 coasts_to = vec3_add(b->position, vec3_scale(b->velocity, coasted_ticks));
    vec3 wrong_by = vec3_sub(landing_mark(&t->seen, ticks), coasts_to);
    t->stance = STANCE_LEAP;
    t->heading = flat_length(wrong_by) > dead_zone_blocks ? wrong_by : (vec3){0};
}

/* Each tick of falling adds to the smash, so it waits as long as its timing can be trusted. */
static bool is_time_to_smash(const mind *m, const thought *t, int ticks_to_land)
{
    const observation *o = &t->seen;
    const body *b = &o->self->body;
    if (b->fall_blocks <= SMASH_FALL_BLOCKS)
        return false;
    vec3 next_eye = vec3_add(o->eye, b->velocity);
    box next_box = body_box_at(foe_position_in(o, 1), o->foe->posture);
    bool is_parting = box_distance(next_box, next_eye) > greater(o->gap_blocks, REACH_BLOCKS - 0.6);
    bool is_hasty = m->plan.swing_charge < STRONG_CHARGE;
    return is_parting || is_hasty || ticks_to_land <= 2;
}

/* Of two in the air, the higher one has the smash. */
static bool is_outflown(const observation *o)
{
    return !o->foe->on_ground && o->foe->position.y > o->foe->ground_y + launched_blocks &&
           o->to_foe.y > 0.5 && o->self->body.velocity.y < 0;
}

static void strike_from_above(mind *m, thought *t, int ticks)
{
    const observation *o = &t->seen;
    if (is_outflown(o) && m->guards_overhead && raise_shield(m, t))
        return;
    /* A shield that has gone up since the launch gets the axe, and the next launch the smash. */
    bool needs_axe = t->foe_is_guarding && m->plan.heeds_shield && carries(m, ROLE_AXE);
    if (!take_in_hand(m, t, needs_axe ? m->pack.slots[ROLE_AXE] : slot_for_flight(m)) ||
        !can_click(m, t))
        return;
    t->attack = (needs_axe || is_time_to_smash(m, t, ticks)) && has_clear_shot(m, t);
    if (!t->attack)
        return;
    m->hand.pause_left = RECLICK_TICKS;
    if (!needs_axe)
        t->slot = m->pack.slots[ROLE_MACE];
}

/* Ticks until a landing that would hurt, counted to just past BRACING_TICKS; or -1. A wind charge
 * forgives the fall from its own lift, but Wind Burst and a pearl do not. */
static int ticks_to_hard_landing(const observation *o)
{
    const double deepest_blocks = 64;
    const body *b = &o->self->body;
    if (b->fall_blocks == 0)
        return -1;
    cell over = cell_at(b->position);
    footing below = footing_at(o->terrain, over.x, over.z, b->position.y, deepest_blocks);
    double fall_blocks = b->fall_blocks + b->position.y - below.y;
    if (b->launch_end_tick > 0)
        fall_blocks = lesser(fall_blocks, b->launch_y - below.y);
    bool hurts = below.kind == FOOTING_FIRM && fall_blocks > HARMLESS_DROP_BLOCKS + 1;
    return hurts ? ticks_to_fall_to(b, below.y, BRACING_TICKS + 1) : -1;
}

static bool can_still_smash(mind *m, const thought *t, int ticks)
{
    const observation *o = &t->seen;
    const body *b = &o->self->body;
    if (ticks == 0)
        return has_clear_shot(m, t);
    vec3 down_at = vec3_add(b->position, vec3_scale(b->velocity, ticks));
    return flat_length(vec3_sub(foe_position_in(o, ticks), down_at)) < REACH_BLOCKS + 1;
}

/* A charge that bursts just under its feet starts the fall afresh. After a miss, the key is rolled
 * on to as in a pearl lift. Returns whether it has given up the smash for this. */
static bool break_fall(mind *m, thought *t)
{
    const observation *o = &t->seen;
    int slot = m->pack.slots[ROLE_WIND_CHARGE];
    int ticks = m->style.mace.breaks_fall ? ticks_to_hard_landing(o) : -1;
    if (ticks < 0 || ticks > BRACING_TICKS || !is_ready(m, t, ROLE_WIND_CHARGE) ||
        slot >= HOTBAR_SLOTS || o->self->use.hand)
        return false;
    bool has_swung = m->hand.pause_left > ticks;
    if (!has_swung && !t->foe_is_guarding && can_still_smash(m, t, ticks))
        return false;
    look_along(m, t, o->self->body.yaw, STRAIGHT_DOWN);
    t->hands_taken = true;
    if (ticks <= 1) {
        t->slot = slot;
        click(m, t, COMMAND_USE);
    }
    return true;
}

static void fly(mind *m, thought *t)
{
    const observation *o = &t->seen;
    const body *b = &o->self->body;
    if (b->on_ground || b->media || !carries(m, ROLE_MACE)) {
        enter(&m->style.mace, MACE_GROUNDED);
        return;
    }
    int ticks = ticks_of_flight(&m->style.mace.flight, b, o->foe->ground_y);
    steer_over_them(t, ticks);
    aim(m, t);
    t->head_taken = true;
    t->never_sprints = b->fall_blocks > SMASH_FALL_BLOCKS; /* which would forfeit the crit */
    if (!break_fall(m, t))
        strike_from_above(m, t, ticks);
}

/* ---- The style ---- */

static void decide(mind *m, thought *t)
{
    mace_memory *a = &m->style.mace;
    run_down(&a->rest_left);
    run_down(&a->pearl_rest_left);
    run_down(&a->cramped_left);
    a->phase_ticks = count_up(a->phase_ticks);
    if (a->phase == MACE_GROUNDED && !is_eating(t->seen.content, t->seen.self))
        consider_launch(m, t);
    if (!carries(m, ROLE_MACE))
        enter(a, MACE_GROUNDED);
    switch (a->phase) {
    case MACE_GROUNDED:
        keep_from_under(m, t);
        if (carries(m, ROLE_MACE))
            step_back_to_see(m, t);
        if (faces_a_runner(m))
            time_a_passing_hit(m, t);
        if (is_left_behind(m) || (is_thwarted(m) && t->seen.apart_blocks > launch_range_blocks))
            pearl_to_foe(m, t);
        return;
    case MACE_PLANTING:
        plant_feet(m, t);
        return;
    case MACE_JUMPING:
    case MACE_CATCHING:
        throw_charge(m, t);
        return;
    case MACE_WAITING:
        wait_for_lift(m, t);
        return;
    case MACE_FLYING:
        fly(m, t);
    }
}

static void notice(mind *m, const world *w, const fighter *self, const fray_event *event)
{
    mace_memory *a = &m->style.mace;
    bool is_own_push = event->type == FRAY_EVENT_PUSH && event->source == event->target;
    if (event->type == FRAY_EVENT_SMASH && event->source == seat_of(self)) {
        report_technique(w, self, "smash");
        m->hand.pause_left = FULL_WINDOW_TICKS; /* in which nothing gets through */
    }
    if (event->type == FRAY_EVENT_SWING && event->source == seat_of(self))
        a->has_missed = event->swing.outcome == FRAY_SWING_MISSED;
    if (a->phase != MACE_WAITING)
        return;
    if (is_own_push && !a->by_pearl) {
        a->blown_up = true;
        enter(a, MACE_FLYING);
    } else if (event->type == FRAY_EVENT_TELEPORT &&
               event->destination.y > a->launch_y + 2 * launched_blocks) {
        report_technique(w, self, "pearl-lift");
        enter(a, MACE_FLYING);
    }
}

static void review(mind *m, const world *w, const fighter *self)
{
    mace_memory *a = &m->style.mace;
    bool is_up = self->body.position.y > a->launch_y + launched_blocks;
    if (a->blown_up && is_up)
        report_technique(w, self, "wind-launch");
    a->blown_up &= !is_up && !self->body.on_ground;
}

const style_hooks mace_style = {decide, notice, review};
