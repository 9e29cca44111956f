/* BOXING: only the count matters, so the whole round is pressure. */
#include "bots/styles/style.h"
#include "realtime/damage.h"

enum {
    RECLICK_TICKS = 2,
    MOST_CLICKS_A_SECOND = 10,
    FLIGHT_TICKS = 11, /* of someone who has been hit */
    RECOVERY_TICKS = 5,
    SPAM_PAUSE_TICKS = 5,
    SPAM_SPELL_TICKS = 8,
    SIDESTEP_END_TICKS = 2, /* before their window opens, so that they come on in a straight line */
    COUNTER_WAIT_TICKS = 25,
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

/* One who clicks without a pause hits in the first tick that they can, so the count is won at the
 * very edge of reach. Backing off as they run in makes that edge last for several ticks, and it
 * meets them there with a flurry. When they do get in first, it goes after them for an answer while
 * it is still invulnerable. */
static void counter_spam(mind *m, thought *t)
{
    boxing_memory *b = &m->style.boxing;
    bool is_coming = expect_them_back(&t->seen);
    m->plan.reach_blocks = flurry_blocks;
    t->ticks_to_ready = ticks_to_flurry(m, t->seen.self);
    t->never_strafes = b->owes_a_hit || b->window_left < SIDESTEP_END_TICKS;
    if (b->owes_a_hit)
        m->tap_ticks_left = 0;
    else if (is_coming && b->window_left > -COUNTER_WAIT_TICKS)
        t->stance = t->seen.gap_blocks < give_ground_blocks ? STANCE_YIELD : STANCE_AWAIT;
}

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
    if (b->spam_ticks >= SPAM_SPELL_TICKS)
        counter_spam(m, t);
    if (t->ticks_to_ready <= 0 && is_finger_tired(b))
        t->ticks_to_ready = 1;
}

static void notice(mind *m, const world *w, const fighter *self, const fray_event *event)
{
    const int full_window_ticks = WINDOW_TICKS - WINDOW_OPEN_TICKS;
    boxing_memory *b = &m->style.boxing;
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
