/* BOXING: only the count matters, so the whole round is pressure. */
#include "bots/styles/style.h"
#include "realtime/damage.h"

enum {
    RECLICK_TICKS = 2, /* ten clicks a second, which is as quick as a finger goes */
    FLIGHT_TICKS = 11, /* of someone who has been hit */
    RECOVERY_TICKS = 5,
    SPAM_PAUSE_TICKS = 5,
    SPAM_SPELL_TICKS = 8,
    COUNTER_WAIT_TICKS = 13,
};

static const double comeback_blocks = 1;
static const double counter_blocks = 3.3;
static const double clinch_blocks = 2;

/* A weak hit counts like any other, so it waits for their invulnerability to end and not for its
 * attack bar, and a miss is followed by another click at once. */
static int ticks_to_click(const mind *m, const fighter *self)
{
    int delay = m->plan.click_delay_ticks;
    return (int)greater(m->style.boxing.window_left + delay,
                        greater(RECLICK_TICKS, 1 + delay) - self->charge_ticks);
}

/* One who clicks without a pause wins any scramble, and never makes a sprinting hit. So the bot
 * lets them run on to its sword, and expects them back from each knockback sooner than it can see.
 */
static void counter_spam(thought *t)
{
    observation *o = &t->seen;
    int hurt_ticks = o->foe->ticks_since_hurt;
    double recovered = (hurt_ticks + o->delay_ticks + 2.0 - FLIGHT_TICKS) / RECOVERY_TICKS;
    if (hurt_ticks < FLIGHT_TICKS + RECOVERY_TICKS)
        expect_nearer(o, comeback_blocks * clamp(recovered, 0, 1));
    t->stands_firm = t->ticks_to_ready > -COUNTER_WAIT_TICKS &&
                     (t->ticks_to_ready >= 0 || o->gap_blocks < counter_blocks);
    t->never_strafes = o->gap_blocks < clinch_blocks;
}

static void decide(mind *m, thought *t)
{
    boxing_memory *b = &m->style.boxing;
    b->window_left -= b->window_left > -LONG_AGO_TICKS;
    b->spam_ticks = t->seen.foe->ticks_since_swing < SPAM_PAUSE_TICKS ? count_up(b->spam_ticks) : 0;
    t->stance = STANCE_PRESS;
    t->never_guards = true;
    t->ticks_to_ready = ticks_to_click(m, t->seen.self);
    m->plan.crit = false;
    if (b->spam_ticks >= SPAM_SPELL_TICKS)
        counter_spam(t);
}

static void notice(mind *m, const world *w, const fighter *self, const fray_event *event)
{
    if (is_harm_done(w, self, event, "melee"))
        m->style.boxing.window_left = WINDOW_TICKS - WINDOW_OPEN_TICKS;
}

const style_hooks boxing_style = {.decide = decide, .notice = notice};
