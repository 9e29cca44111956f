#include "bots/footwork.h"

#include "bots/ground.h"
#include "bots/hands.h"
#include "bots/steering.h"
#include "realtime/damage.h"

#include <float.h>

/* A jump peaks after six ticks, and from the next a hit is a critical one. */
enum { TICKS_TO_FALL = 7 };

/* How long a ready weapon may find nothing to hit before the bot drops its footwork and runs. */
enum { CHASE_AFTER_TICKS = 10 };

enum { SHORTEST_STRAFE_TICKS = 7, LONGEST_STRAFE_TICKS = 22 };

static const double sprint_blocks_per_tick = 0.28;
static const double crowded_blocks = 1.2;
static const double spacing_slack_blocks = 0.3;

static unsigned strafe_keys(mind *m, const thought *t)
{
    strafe *s = &m->strafe;
    if (--s->ticks_left <= 0) {
        double chance =
            t->stance == STANCE_CIRCLE ? 1 : m->traits[TRAIT_STRAFE_CHANCE] * m->model.orbit_bias;
        int way = s->direction ? -s->direction : 2 * random_below(&m->random, 2) - 1;
        *s = (strafe){.direction = random_chance(&m->random, chance) ? way : 0};
        s->ticks_left = SHORTEST_STRAFE_TICKS +
                        random_below(&m->random, LONGEST_STRAFE_TICKS - SHORTEST_STRAFE_TICKS + 1);
    }
    /* The way past a shield is round it, so a bot that has begun to circle one keeps on. */
    if (t->foe_is_guarding && s->direction != 0 && s->ticks_left == 1)
        s->ticks_left++;
    return (s->direction > 0) * KEY_LEFT | (s->direction < 0) * KEY_RIGHT;
}

/* Stays at the edge of reach while the weapon charges, and comes in to arrive as it is ready. After
 * a hit, that same timing catches the opponent as they land, which makes a combo. */
static unsigned spacing_keys(const mind *m, const thought *t)
{
    const observation *o = &t->seen;
    double gap = o->gap_blocks;
    double liked = m->traits[TRAIT_SPACING_BLOCKS] * m->model.reach_factor;
    if (t->stance == STANCE_AWAIT)
        return 0;
    if (t->stance == STANCE_YIELD)
        return KEY_BACK;
    if (t->stance == STANCE_PRESS)
        return gap > (t->ticks_to_ready <= 4 ? lesser(liked, crowded_blocks) : liked) ? KEY_FORWARD
                                                                                      : 0;
    /* A shield that has just gone up is bait for a counter, so at first it is waited out. */
    if (t->foe_is_guarding && m->plan.wary && m->ticks_facing_shield < SHIELD_BAIT_TICKS)
        return gap < REACH_BLOCKS + 1 ? KEY_BACK : 0;
    if (t->foe_is_guarding)
        return gap > crowded_blocks ? KEY_FORWARD : 0;
    /* A player who has forgotten to reset the sprint just keeps the key down. */
    if (o->self->body.sprint_spent && m->plan.reset == RESET_NONE)
        return gap > crowded_blocks ? KEY_FORWARD : 0;
    if (t->ticks_to_ready <= 1)
        return gap > lesser(liked, crowded_blocks) ? KEY_FORWARD : 0;
    if (gap > liked + spacing_slack_blocks ||
        gap - sprint_blocks_per_tick * t->ticks_to_ready > liked - 1)
        return KEY_FORWARD;
    return gap < liked - spacing_slack_blocks ? KEY_BACK : 0;
}

static bool should_jump_for_crit(const mind *m, const thought *t)
{
    const observation *o = &t->seen;
    const body *b = &o->self->body;
    if (!m->plan.crit | !b->on_ground | t->foe_is_guarding | (t->ticks_to_ready > TICKS_TO_FALL))
        return false;
    /* In the air a body keeps about two thirds of its speed on the ground. */
    vec3 own = vec3_add(b->position, vec3_scale(b->last_move, TICKS_TO_FALL * 0.67));
    vec3 then = vec3_sub(foe_position_in(o, TICKS_TO_FALL), own);
    return flat_length(then) < m->plan.reach_blocks || flat_dot(then, o->to_foe) < 0;
}

/* A sprint outlasts its key, so forward must come up for a tick before a crit is possible. */
static unsigned crit_keys(const thought *t, unsigned keys)
{
    const observation *o = &t->seen;
    keys &= ~(unsigned)(KEY_SPRINT | KEY_FORWARD | KEY_BACK);
    bool closes = !o->self->body.sprinting && o->gap_blocks > 2 * crowded_blocks;
    return closes ? keys | KEY_FORWARD : keys;
}

/* No reaction is quick enough for this. The jump is a bet that the hit comes in this very tick.
 * What it gains is a sprinting jump's shove, so the bot must be sprinting and not swinging. */
static bool should_jump_for_reset(const mind *m, const thought *t, unsigned keys)
{
    const double lead_blocks = 0.1;
    const observation *o = &t->seen;
    const body *b = &o->self->body;
    bool is_poised = m->plan.jump_reset & b->on_ground & b->sprinting & !o->foe->shield_up &
                     (o->gap_blocks < REACH_BLOCKS + lead_blocks);
    return is_poised && !t->attack && keys & KEY_FORWARD && foe_ticks_to_ready(o) <= 0;
}

/* Circling someone who will not stand and fight only lets them go. One who flees is no threat,
 * so even a weapon that is charging is no reason to keep a distance. */
static bool must_chase(const mind *m, const thought *t)
{
    const double walk_blocks_per_tick = 0.12;
    const observation *o = &t->seen;
    if (m->jumped_for_crit || t->keys & KEY_USE || t->stance == STANCE_CIRCLE)
        return false;
    if (is_fleeing(o))
        return o->gap_blocks > crowded_blocks;
    if ((t->ticks_to_ready >= -CHASE_AFTER_TICKS) | (o->gap_blocks < 2 * crowded_blocks))
        return false;
    bool on_the_move = flat_length(o->foe->motion) > walk_blocks_per_tick;
    bool comes_in = flat_dot(o->foe->motion, o->to_foe) < -walk_blocks_per_tick * o->gap_blocks;
    return on_the_move && !comes_in;
}

/* It keeps within reach, so that there is always something to hit. */
static unsigned circling_keys(mind *m, const thought *t)
{
    const double slack_blocks = 1;
    double gap = t->seen.gap_blocks;
    unsigned sideways = strafe_keys(m, t);
    if (gap > REACH_BLOCKS - spacing_slack_blocks)
        return sideways | KEY_FORWARD;
    return gap < REACH_BLOCKS - slack_blocks ? sideways | KEY_BACK : sideways;
}

static unsigned fighting_keys(mind *m, const thought *t)
{
    if (t->stance == STANCE_CIRCLE)
        return circling_keys(m, t);
    const body *b = &t->seen.self->body;
    unsigned keys = KEY_SPRINT | spacing_keys(m, t);
    keys |= t->never_strafes || body_is_in(b, MEDIUM_WEB) ? 0 : strafe_keys(m, t);
    /* Even one who forgot to tap notices in the end that they are walking. */
    if (b->sprint_spent && t->ticks_to_ready < -CHASE_AFTER_TICKS)
        keys &= ~(unsigned)KEY_SPRINT;
    if (m->tap_ticks_left > 0) {
        keys &= ~(unsigned)(KEY_FORWARD | KEY_BACK);
        keys |= m->reset_under_way == RESET_S_TAP ? KEY_BACK : 0;
    }
    if (t->keys & KEY_USE || t->hands_taken)
        return keys;
    if (!t->attack && !m->jumped_for_crit && should_jump_for_crit(m, t)) {
        m->jumped_for_crit = true;
        keys |= KEY_JUMP;
    } else if (should_jump_for_reset(m, t, keys)) {
        m->plan.jump_reset = false;
        m->jumped_for_reset = true;
        keys |= KEY_JUMP;
    }
    return m->jumped_for_crit ? crit_keys(t, keys) : keys;
}

/* Someone on a pillar cannot be seen from its foot, but may be hit from a step back and a jump. */
static unsigned siege_keys(const thought *t)
{
    const double standoff_blocks = 1.6;
    const observation *o = &t->seen;
    if (o->to_foe.y < JUMP_RISE_BLOCKS || o->gap_blocks > REACH_BLOCKS + JUMP_RISE_BLOCKS)
        return 0;
    if (o->apart_blocks < standoff_blocks)
        return KEY_BACK;
    return t->ticks_to_ready < TICKS_TO_FALL ? KEY_JUMP : 0;
}

/* Sprinting is let go of for a tick when a hit has ended it, or the whole walk would be slow. */
static unsigned travelling_keys(const thought *t)
{
    const body *b = &t->seen.self->body;
    unsigned sprint = b->sprint_spent ? 0 : KEY_SPRINT;
    if (t->course.kind == COURSE_NONE)
        return siege_keys(t);
    if (t->course.kind == COURSE_DETOUR)
        return sprint | keys_toward(ahead_of(t), vec3_sub(t->course.point, b->position));
    /* Only jumping gains on a sprint, and with Speed II not even that. It cannot be steered, so it
     * is for one who runs straight off.
     */
    const observation *o = &t->seen;
    vec3 ahead = ahead_of(t);
    bool outrun = b->sprinting && o->self->effects[EFFECT_SPEED].level < 2 &&
                  o->foe->ticks_since_hurt >= WINDOW_TICKS &&
                  flat_dot(o->foe->motion, ahead) > 0.85 * sprint_blocks_per_tick;
    return sprint | (outrun ? KEY_JUMP : 0) | keys_toward(ahead, o->to_foe);
}

/* A style has somewhere to go. Sprinting is for heading straight on. */
static unsigned errand_keys(mind *m, thought *t)
{
    unsigned keys = keys_toward(ahead_of(t), t->heading);
    const body *b = &t->seen.self->body;
    if (t->never_sprints && b->sprinting)
        keys &= ~(unsigned)KEY_FORWARD;
    if (keys & KEY_FORWARD && !b->sprint_spent && !t->never_sprints)
        keys |= KEY_SPRINT | (t->leaps ? KEY_JUMP : 0);
    m->reset_under_way = RESET_NONE;
    m->toward_circled_foe = (vec3){0};
    m->jumped_for_crit = false;
    return t->stance == STANCE_LEAP ? keys : mind_the_ground(m, t, keys, false);
}

static bool can_hit_from_here(const mind *m, const observation *o)
{
    return o->gap_blocks < m->plan.reach_blocks - spacing_slack_blocks &&
           o->to_foe.y < STANDING_HEIGHT;
}

void choose_footwork(mind *m, thought *t)
{
    const observation *o = &t->seen;
    const body *b = &o->self->body;
    if (m->jumped_for_crit && (b->on_ground || b->media)) {
        m->jumped_for_crit = false;
        m->plan.crit = false;
    }
    m->jumped_for_reset = false;
    if (t->stance >= STANCE_WALK) {
        run_down(&m->tap_ticks_left);
        t->keys |= errand_keys(m, t);
        return;
    }

    bool fights = t->engaged && (t->course.kind == COURSE_DIRECT || can_hit_from_here(m, o)) &&
                  !must_chase(m, t);
    unsigned keys = fights ? fighting_keys(m, t) : travelling_keys(t);
    if (b->sprint_spent && !m->settings.sprint_resets && !m->jumped_for_crit)
        keys = (keys & ~(unsigned)KEY_BACK) | KEY_FORWARD | KEY_SPRINT;
    run_down(&m->tap_ticks_left);
    m->toward_circled_foe =
        fights ? vec3_scale(o->to_foe, 1 / greater(o->apart_blocks, DBL_MIN)) : (vec3){0};
    bool on_route = !fights && t->course.kind == COURSE_DETOUR;
    m->siege.treading_ticks += on_route && !(t->keys & KEY_USE) && !t->rummaging && !b->media;
    t->keys |= on_route && t->course.by_leap && !(t->keys & KEY_USE) && !b->media
                   ? leaping_keys(m, t)
                   : mind_the_ground(m, t, keys, on_route);
}
