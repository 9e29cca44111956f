/* BOXING: only the count matters, so the whole round is pressure. */
#include "bots/ground.h"
#include "bots/styles/loft.h"
#include "bots/styles/outreach.h"
#include "bots/styles/style.h"
#include "realtime/body.h"
#include "realtime/damage.h"
#include "realtime/motion.h"

enum {
    ROOM_TO_YIELD_BLOCKS = 4,
    RECLICK_TICKS = 2,
    MOST_CLICKS_A_SECOND = 10,
    RECOVERY_TICKS = 5,   /* from landing to a full sprint */
    SPAM_PAUSE_TICKS = 5, /* between clicks, which ends a spell of spam */
    SPAM_SPELL_TICKS = 8,
    SIDESTEP_END_TICKS = 2, /* before their window opens, so that they come on in a straight line */
    COUNTER_WAIT_TICKS = 25, /* after their window opens, until it stops giving ground */
    CORNER_WAIT_TICKS = 40,  /* the same, until it goes round a corner after them */
};

/* Its guess of the range is rough and a miss costs nothing, so it starts to click outside reach. */
static const double flurry_blocks = REACH_BLOCKS + 0.1;
static const double answering_blocks = REACH_BLOCKS + 0.4;
static const double give_ground_blocks = 4;

/* A weak hit counts like any other, so it waits for their invulnerability to end and not for its
 * attack bar, and a miss is followed by another click at once. */
static int ticks_to_click(const mind *m, const fighter *self)
{
    int delay = m->plan.click_delay_ticks;
    return (int)greater(m->style.boxing.window_left + delay,
                        greater(RECLICK_TICKS, 1 + delay) - self->charge_ticks);
}

/* A flurry is a rhythm and not a reaction. A quick hand rolls two fingers, for a click a tick. */
static int ticks_to_flurry(const mind *m, const fighter *self)
{
    bool is_quick = m->traits[TRAIT_CLICK_DELAY_MS] < RECLICK_TICKS * MS_PER_TICK;
    return (int)greater(m->style.boxing.window_left,
                        (is_quick ? 1 : RECLICK_TICKS) - self->charge_ticks);
}

static bool is_finger_tired(const boxing_memory *b)
{
    const uint32_t last_second = (1U << FRAY_TICKS_PER_SECOND) - 1;
    return __builtin_popcount(b->recent_clicks & last_second) >= MOST_CLICKS_A_SECOND;
}

/* ---- Against one who runs in clicking ---- */

/* The move that follows one of `stride`, for someone who sprints on through their knockback. The
 * figures are those of a sprint on ordinary ground. */
static double next_stride(const observation *o, double stride, int hurt_ticks)
{
    const double walking_speed = 0.1;
    const double push_in_air = AIR_ACCELERATION * INPUT_LENGTH * SPRINT_FACTOR;
    const double push_on_foot = walking_speed * INPUT_LENGTH * SPRINT_FACTOR;
    const double ground_friction = 0.6 * AIR_FRICTION;
    const double boost_per_level = 0.2; /* of Speed */
    if (!o->foe->on_ground && hurt_ticks < FLIGHT_TICKS)
        return stride * AIR_FRICTION + push_in_air;
    double boost = 1 + boost_per_level * o->gear->effects[EFFECT_SPEED].level;
    double friction = hurt_ticks == FLIGHT_TICKS ? AIR_FRICTION : ground_friction;
    return stride * friction + push_on_foot * boost;
}

/* They keep forward held, so they are back from each knockback sooner than it can see. */
static bool expect_them_back(observation *o)
{
    const sighting *foe = o->foe;
    int hurt_ticks = foe->ticks_since_hurt;
    if (hurt_ticks >= FLIGHT_TICKS + RECOVERY_TICKS || !foe->sprinting)
        return flat_dot(foe->motion, o->to_foe) < 0;
    vec3 inward = vec3_unit((vec3){-o->to_foe.x, 0, -o->to_foe.z});
    double stride = flat_dot(foe->motion, inward);
    stride = (stride + next_stride(o, stride, hurt_ticks)) / 2; /* the motion is two ticks' mean */
    double blocks = flat_dot(vec3_sub(foe->position, o->foe_position), inward);
    for (int tick = 1; tick <= o->delay_ticks; tick++) {
        stride = next_stride(o, stride, hurt_ticks + tick);
        blocks += stride;
    }
    expect_nearer(o, blocks);
    return true;
}

/* Level ground, since whoever stands lower has the longer reach. */
static bool has_room_toward(const mind *m, const observation *o, double yaw, int room_blocks)
{
    vec3 way = yaw_direction((float)yaw);
    for (int blocks = 1; blocks <= room_blocks; blocks++) {
        cell at = cell_at(vec3_add(o->self->body.position, vec3_scale(way, blocks)));
        footing there = footing_at(o->terrain, at.x, at.z, m->navigator.ground_y, STEP_HEIGHT);
        if (there.kind != FOOTING_FIRM || there.y > m->navigator.ground_y + STEP_HEIGHT)
            return false;
    }
    return true;
}

/* The sidestep, 1 for left, that brings room behind it soonest; or 0 if none does. */
static int way_to_room(const mind *m, const observation *o, double behind)
{
    const int ample_blocks = 20;
    const int glance_degrees = 30;
    for (int degrees = glance_degrees; degrees < 180; degrees += glance_degrees)
        for (int way = 1; way >= -1; way -= 2)
            if (has_room_toward(m, o, behind + way * degrees, ample_blocks))
                return way;
    return 0;
}

/* How it wants to stand to them. */
typedef struct lane {
    int room_blocks;                        /* at its back */
    double bearing_degrees, period_degrees; /* off a face of their box, and to the next as good */
    double slack_degrees;
} lane;

static const lane flurry_lane = {10, SLANT_DEGREES, 2 * SLANT_DEGREES, 6};
static const lane loft_lane = {ROOM_TO_YIELD_BLOCKS, 0, 90, 3};

/* With its back to a wall it could only trade, so it wheels round them until there is room behind
 * it. Then for a flurry it gets them on a slant, where their corner stands out. A loft needs them
 * square on, where a drifting crosshair costs least. */
static void choose_a_lane(mind *m, thought *t)
{
    const observation *o = &t->seen;
    boxing_memory *b = &m->style.boxing;
    bool lofts = is_flurry_futile(b);
    const lane *wanted = lofts ? &loft_lane : &flurry_lane;
    double behind = yaw_of(o->to_foe) + 180;
    m->strafe.ticks_left = 2; /* so that the footwork draws no strafe of its own */
    if (has_room_toward(m, o, behind, wanted->room_blocks)) {
        double past = remainder(behind - wanted->bearing_degrees, wanted->period_degrees);
        b->wheeling = 0;
        m->strafe.direction = (past < -wanted->slack_degrees) - (past > wanted->slack_degrees);
        t->never_strafes = !lofts && (b->owes_a_hit || b->window_left < SIDESTEP_END_TICKS);
        return;
    }
    if (b->wheeling == 0)
        b->wheeling = way_to_room(m, o, behind);
    m->strafe.direction = b->wheeling;
}

static bool is_hemmed_in(const mind *m, const observation *o)
{
    const int open_blocks = 5;
    for (int yaw = 0; yaw < 360; yaw += 90)
        if (has_room_toward(m, o, yaw, open_blocks))
            return false;
    return true;
}

/* A climb shortens its reach, which pays if it leaves them stuck below, to be outreached. One who
 * jumps would only follow, so from them it climbs out of nothing but a pit. */
static bool is_worth_climbing(const mind *m, const observation *o)
{
    const edge_memory *e = &m->style.boxing.edge;
    return !e->they_aim_near && (!e->they_jump || is_hemmed_in(m, o));
}

/* With a step at its back, it gets up on it. Returns whether there is one. */
static bool climb_out(const mind *m, thought *t)
{
    const observation *o = &t->seen;
    const body *b = &o->self->body;
    const double turns[] = {180, 90, -90};
    int ways = b->against_wall ? 3 : 1; /* it looks to the sides only when it is stopped */
    for (int i = 0; i < ways; i++) {
        vec3 way = yaw_direction((float)(yaw_of(o->to_foe) + turns[i]));
        cell at = cell_at(vec3_add(b->position, way));
        footing there = footing_at(o->terrain, at.x, at.z, m->navigator.ground_y, STEP_HEIGHT);
        if (there.kind == FOOTING_FIRM && there.y > m->navigator.ground_y + STEP_HEIGHT) {
            t->stance = STANCE_WALK;
            t->heading = way;
            t->keys |= KEY_JUMP;
            return true;
        }
    }
    return false;
}

/* To go round a corner after them is to meet them with its head turned, so it lets them come.
 * Returns whether it has this tick. */
static bool draw_them_out(const mind *m, thought *t)
{
    const double near_blocks = 5;
    const observation *o = &t->seen;
    const boxing_memory *b = &m->style.boxing;
    if (t->course.kind == COURSE_DIRECT || o->gap_blocks >= near_blocks || !o->foe->sprinting ||
        are_planted(&b->edge) || b->window_left <= -CORNER_WAIT_TICKS)
        return false;
    t->stance = STANCE_WALK;
    t->heading = vec3_scale(o->to_foe, b->owes_a_hit ? 1 : -(o->gap_blocks < give_ground_blocks));
    return true;
}

static bool has_room_to_yield(const mind *m, const observation *o)
{
    return has_room_toward(m, o, yaw_of(o->to_foe) + 180, ROOM_TO_YIELD_BLOCKS);
}

static void give_ground(const mind *m, thought *t)
{
    bool yields = t->seen.gap_blocks < give_ground_blocks && has_room_to_yield(m, &t->seen);
    t->stance = yields ? STANCE_YIELD : STANCE_AWAIT;
}

/* One who clicks without a pause hits in the first tick that they can, so the count is won at the
 * very edge of reach. Backing off as they run in makes that edge last for several ticks, and it
 * meets them there with a flurry. When they do get in first, it goes after them for an answer while
 * it is still invulnerable. If it cannot outreach them from above, it goes down to them. */
static void counter_spam(mind *m, thought *t)
{
    const double cornering_blocks = 2;
    const observation *o = &t->seen;
    const body *own = &o->self->body;
    boxing_memory *b = &m->style.boxing;
    bool is_coming = expect_them_back(&t->seen);
    choose_a_lane(m, t);
    if (is_flurry_futile(b) && meet_them_coming_down(m, t))
        return;
    if (is_flurry_futile(b) && (is_coming || b->owes_a_hit) && has_room_to_yield(m, o))
        save_up_for_a_loft(m, t);
    m->plan.reach_blocks = b->owes_a_hit ? answering_blocks : flurry_blocks;
    if (b->owes_a_hit)
        m->tap_ticks_left = 0;
    if (t->engaged && o->gap_blocks > cornering_blocks && !b->owes_a_hit && own->on_ground) {
        aim_by_their_corner(m, t);
        t->stance = STANCE_PRESS; /* taking the head has stopped the feet */
    }
    if (t->engaged && is_a_step_below(m, o->foe) && !own->against_wall) {
        t->stance = STANCE_WALK;
        t->heading = o->to_foe;
        return;
    }
    bool has_climbed = !b->owes_a_hit && is_worth_climbing(m, o) && climb_out(m, t);
    if (has_climbed || draw_them_out(m, t))
        return;
    if (is_coming && !b->owes_a_hit && b->window_left > -COUNTER_WAIT_TICKS)
        give_ground(m, t);
}

/* ---- The style ---- */

static bool faces_spam(const boxing_memory *b)
{
    return b->spam_ticks >= SPAM_SPELL_TICKS;
}

static void decide(mind *m, thought *t)
{
    boxing_memory *b = &m->style.boxing;
    const fighter *self = t->seen.self;
    fighter_id watched = m->eyes.opponent;
    if (!ids_match(b->opponent, watched))
        *b = (boxing_memory){watched, .recent_clicks = b->recent_clicks};
    b->spam_ticks = t->seen.foe->ticks_since_swing < SPAM_PAUSE_TICKS ? count_up(b->spam_ticks) : 0;
    t->stance = STANCE_PRESS;
    t->never_guards = true;
    t->ticks_to_ready = faces_spam(b) ? ticks_to_flurry(m, self) : ticks_to_click(m, self);
    m->plan.crit = false;
    watch_their_feet(&b->edge, t->seen.foe);
    if (faces_spam(b) && !outreach(m, t))
        counter_spam(m, t);
    if (t->ticks_to_ready <= 0 && is_finger_tired(b))
        t->ticks_to_ready = 1;
}

/* A fall, a sweep or a hit inside the window neither counts nor starts a window. */
static bool is_a_scoring_hit(const fray_event *event)
{
    return event->type == FRAY_EVENT_DAMAGE && event->damage.fresh &&
           strcmp(event->damage.cause, "melee") == 0;
}

static void notice(mind *m, const world *w, const fighter *self, const fray_event *event)
{
    boxing_memory *b = &m->style.boxing;
    int opponent = b->opponent.seat;
    (void)w;
    if (event->type == FRAY_EVENT_SWING && event->source == seat_of(self)) {
        b->recent_clicks |= 1;
        b->has_lofted =
            event->swing.kind == FRAY_SWING_SPRINT && event->swing.outcome == FRAY_SWING_LANDED;
        feel_a_swing(&b->edge, event->swing.outcome == FRAY_SWING_MISSED);
    }
    if (!is_a_scoring_hit(event))
        return;
    /* To be held in one place by a trade of hits is no reason to dig a way to them. */
    if (faces_spam(b))
        m->siege.treading_ticks = m->siege.thwarted_ticks = 0;
    if (event->target == opponent) {
        b->window_left = FULL_WINDOW_TICKS;
        b->owes_a_hit = false;
        feel_a_hit_landed(&b->edge);
    } else if (event->source == opponent) {
        b->owes_a_hit = b->window_left < FULL_WINDOW_TICKS; /* unless it hit in this same tick */
        feel_a_hit_taken(m);
        if (faces_spam(b) && b->wheeling == 0 && !b->edge.is_trying && !are_planted(&b->edge))
            b->hits_taken_in_lane = count_up(b->hits_taken_in_lane);
    }
}

/* Time is kept here, since a restless bot's style has no say in a tick. */
static void review(mind *m, const world *w, const fighter *self)
{
    boxing_memory *b = &m->style.boxing;
    (void)w;
    if (b->window_left == FULL_WINDOW_TICKS && self->window_ticks < WINDOW_OPEN_TICKS)
        b->has_got_in_first |= !is_flurry_futile(b); /* after that, it is the loft's doing */
    b->window_left -= b->window_left > -LONG_AGO_TICKS;
    b->recent_clicks <<= 1;
    b->edge.is_trying = b->edge.is_feeling = false;
    run_down(&b->edge.rest_left);
}

const style_hooks boxing_style = {.decide = decide, .notice = notice, .review = review};
