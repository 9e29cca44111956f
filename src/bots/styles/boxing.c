/* BOXING: only the count matters, so the whole round is pressure. */
#include "bots/aim.h"
#include "bots/ground.h"
#include "bots/styles/style.h"
#include "realtime/body.h"
#include "realtime/damage.h"
#include "realtime/motion.h"

enum {
    RECLICK_TICKS = 2,
    MOST_CLICKS_A_SECOND = 10,
    FLIGHT_TICKS = 11, /* of someone who has been hit */
    RECOVERY_TICKS = 5,
    SPAM_PAUSE_TICKS = 5,
    SPAM_SPELL_TICKS = 8,
    SIDESTEP_END_TICKS = 2, /* before their window opens, so that they come on in a straight line */
    COUNTER_WAIT_TICKS = 25,
    PLANTED_SPELL_TICKS = 6,
    MOST_EDGE_LOSSES = 6,
};

static const double comeback_blocks = 1;
static const double flurry_blocks = REACH_BLOCKS + 0.15;
static const double give_ground_blocks = 3.65;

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

/* They keep forward held, so they are back from each knockback sooner than it can see. */
static bool expect_them_back(observation *o)
{
    int hurt_ticks = o->foe->ticks_since_hurt;
    double recovered = (hurt_ticks + o->delay_ticks + 2.0 - FLIGHT_TICKS) / RECOVERY_TICKS;
    if (hurt_ticks >= FLIGHT_TICKS + RECOVERY_TICKS || !o->foe->sprinting)
        return flat_dot(o->foe->motion, o->to_foe) < 0;
    expect_nearer(o, comeback_blocks * clamp(recovered, 0, 1));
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

/* With its back to a wall it could only trade, so it wheels round them until there is room behind
 * it. */
static void keep_off_the_ropes(mind *m, thought *t)
{
    const int needed_blocks = 10;
    const int ample_blocks = 20;
    const int glance_degrees = 30;
    const observation *o = &t->seen;
    boxing_memory *b = &m->style.boxing;
    double behind = yaw_of(o->to_foe) + 180;
    if (has_room_toward(m, o, behind, needed_blocks)) {
        b->wheeling = 0;
        return;
    }
    for (int degrees = glance_degrees; b->wheeling == 0 && degrees < 180; degrees += glance_degrees)
        if (has_room_toward(m, o, behind + degrees, ample_blocks))
            b->wheeling = 1;
        else if (has_room_toward(m, o, behind - degrees, ample_blocks))
            b->wheeling = -1;
    m->strafe.direction = b->wheeling;
    m->strafe.ticks_left = 2;
    t->never_strafes = false;
}

static bool is_a_step_below(const mind *m, const sighting *foe)
{
    double drop = m->navigator.ground_y - foe->ground_y;
    return drop > STEP_HEIGHT && drop < JUMP_RISE_BLOCKS;
}

/* One who clicks without a pause hits in the first tick that they can, so the count is won at the
 * very edge of reach. Backing off as they run in makes that edge last for several ticks, and it
 * meets them there with a flurry. When they do get in first, it goes after them for an answer while
 * it is still invulnerable. From above it would lose at the edge, so it goes down to them. */
static void counter_spam(mind *m, thought *t)
{
    boxing_memory *b = &m->style.boxing;
    bool is_coming = expect_them_back(&t->seen);
    m->plan.reach_blocks = flurry_blocks;
    t->ticks_to_ready = ticks_to_flurry(m, t->seen.self);
    t->never_strafes = b->owes_a_hit || b->window_left < SIDESTEP_END_TICKS;
    keep_off_the_ropes(m, t);
    if (t->engaged && is_a_step_below(m, t->seen.foe)) {
        t->stance = STANCE_WALK;
        t->heading = t->seen.to_foe;
    } else if (b->owes_a_hit) {
        m->tap_ticks_left = 0;
    } else if (is_coming && b->window_left > -COUNTER_WAIT_TICKS) {
        t->stance = t->seen.gap_blocks < give_ground_blocks ? STANCE_YIELD : STANCE_AWAIT;
    }
}

/* ---- Against one who stands and clicks ---- */

/* Knockback is no move of their own. */
static void watch_their_feet(boxing_memory *b, const sighting *foe)
{
    const double still_blocks_per_tick = 0.01;
    if (flat_dot(foe->motion, foe->motion) < still_blocks_per_tick * still_blocks_per_tick)
        b->planted_ticks = count_up(b->planted_ticks);
    else if (foe->sprinting || foe->ticks_since_hurt >= WINDOW_TICKS)
        b->planted_ticks = b->edge_losses = 0;
}

/* How far outside the reach of a crosshair on its middle the bot would come to rest. */
static double room_at_rest(const observation *o)
{
    const double coasting_ticks = 2.2;
    vec3 line = vec3_sub(o->to_foe, vec3_scale(o->self->body.velocity, coasting_ticks));
    double apart = flat_length(line);
    double inside = BODY_HALF_WIDTH * apart / greater(greater(fabs(line.x), fabs(line.z)), 1e-9);
    return apart - inside - REACH_BLOCKS;
}

/* A corner stands out most from midway between square on and corner on. Returns whether the bot is
 * far from that bearing, and then notes the way round to it. */
static bool is_off_the_slant(boxing_memory *b, const observation *o)
{
    const double slant_degrees = 22.5;
    const double slack_degrees = 5;
    double past = fmod(yaw_of(o->to_foe) + 360, 2 * slant_degrees) - slant_degrees;
    if (fabs(past) > slack_degrees)
        b->goes_right = past > 0;
    return fabs(past) > slack_degrees;
}

static vec3 just_inside_their_corner(const observation *o)
{
    const vec3 inset = {-0.07, -0.2, -0.07};
    return box_nearest_point(box_grown(o->foe_box, inset), body_eye(&o->self->body));
}

/* Each hit that it lands inside their reach is answered, so to trade is at best to draw. But a
 * hitbox is square: from a slant, its corner is 0.06 nearer than the part in front of its middle.
 * So it crouches in to just short of their reach, and clicks at the corner. Even a crouching step
 * is longer than that margin, so the last ones are sidesteps with the head turned a little. */
static void outreach(mind *m, thought *t)
{
    const double stride_blocks = 0.42;
    const double step_blocks = 0.095;
    const double sidle_blocks = 0.025;
    const double sidle_degrees = 12;
    const double unsettled_blocks = 0.3;
    const observation *o = &t->seen;
    boxing_memory *b = &m->style.boxing;
    bool is_settled = o->foe->ticks_since_hurt > FLIGHT_TICKS && b->window_left < -o->delay_ticks;
    double room = room_at_rest(o) - m->traits[TRAIT_RANGE_ERROR_BLOCKS] + b->inched_blocks -
                  (is_settled ? 0 : unsettled_blocks);
    bool sidles = room > sidle_blocks && room <= step_blocks;
    bool circles = is_off_the_slant(b, o);
    int right = b->goes_right ? 1 : -1;
    if (sidles)
        look_along(m, t, yaw_of(o->to_foe) - right * sidle_degrees, 0);
    else
        look_at(m, t, just_inside_their_corner(o));
    int forward = (room > step_blocks) - (room < -sidle_blocks && is_settled);
    vec3 sideways = {-right * t->ahead.z, 0, right * t->ahead.x};
    t->heading = vec3_add(vec3_scale(t->ahead, forward), vec3_scale(sideways, sidles || circles));
    t->keys |= room < stride_blocks ? KEY_SNEAK : 0;
    b->is_feeling = is_settled && room <= sidle_blocks;
    m->plan.reach_blocks = flurry_blocks + m->traits[TRAIT_RANGE_ERROR_BLOCKS];
}

/* One who keeps winning at the edge aims at the corner too, and then it may as well trade. */
static bool can_outreach(const boxing_memory *b, const thought *t)
{
    return b->planted_ticks >= PLANTED_SPELL_TICKS && b->edge_losses < MOST_EDGE_LOSSES &&
           t->engaged && t->course.kind == COURSE_DIRECT;
}

/* It cannot judge a distance that finely, so it finds the edge by feel. */
static void learn_the_edge(boxing_memory *b, const fighter *self, const fray_event *event)
{
    const double nearer_for_a_miss_blocks = 0.004;
    const double further_for_a_hit_blocks = 0.015;
    const double further_when_hit_blocks = 0.03;
    if (event->type == FRAY_EVENT_SWING && event->source == seat_of(self)) {
        bool missed = event->swing.outcome == FRAY_SWING_MISSED;
        b->inched_blocks += missed ? nearer_for_a_miss_blocks : -further_for_a_hit_blocks;
        b->edge_losses -= !missed && b->edge_losses > -MOST_EDGE_LOSSES;
    } else if (event->type == FRAY_EVENT_DAMAGE && event->target == seat_of(self)) {
        b->inched_blocks -= further_when_hit_blocks;
        b->edge_losses++;
    }
}

/* ---- The style ---- */

static void decide(mind *m, thought *t)
{
    boxing_memory *b = &m->style.boxing;
    b->window_left -= b->window_left > -LONG_AGO_TICKS;
    b->recent_clicks <<= 1;
    b->spam_ticks = t->seen.foe->ticks_since_swing < SPAM_PAUSE_TICKS ? count_up(b->spam_ticks) : 0;
    t->stance = STANCE_PRESS;
    t->never_guards = true;
    t->ticks_to_ready = ticks_to_click(m, t->seen.self);
    m->plan.crit = false;
    watch_their_feet(b, t->seen.foe);
    b->is_feeling = false;
    if (b->spam_ticks >= SPAM_SPELL_TICKS && can_outreach(b, t))
        outreach(m, t);
    else if (b->spam_ticks >= SPAM_SPELL_TICKS)
        counter_spam(m, t);
    if (t->ticks_to_ready <= 0 && is_finger_tired(b))
        t->ticks_to_ready = 1;
}

static void notice(mind *m, const world *w, const fighter *self, const fray_event *event)
{
    const int full_window_ticks = WINDOW_TICKS - WINDOW_OPEN_TICKS;
    boxing_memory *b = &m->style.boxing;
    if (b->is_feeling)
        learn_the_edge(b, self, event);
    if (event->type == FRAY_EVENT_SWING && event->source == seat_of(self)) {
        b->recent_clicks |= 1;
    } else if (is_harm_done(w, self, event, "melee")) {
        b->window_left = full_window_ticks;
        b->owes_a_hit = false;
    } else if (event->type == FRAY_EVENT_DAMAGE && event->target == seat_of(self)) {
        b->owes_a_hit = b->window_left < full_window_ticks;
    }
}

const style_hooks boxing_style = {.decide = decide, .notice = notice};
