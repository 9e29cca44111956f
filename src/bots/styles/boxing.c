/* BOXING: only the count matters, so the whole round is pressure. */
#include "bots/styles/style.h"
#include "realtime/damage.h"

/* Quick clicking, and no quicker than a finger goes. */
enum { RECLICK_TICKS = 3, COMBO_TICKS = WINDOW_OPEN_TICKS + 3 };

/* A weak hit counts like any other. So a combo waits only for the charge that a sprinting hit
 * needs, which is a tick short of full, and a miss is followed by another click at once. */
static void decide(mind *m, thought *t)
{
    run_down(&m->style.boxing_combo_left);
    t->stance = STANCE_PRESS;
    t->never_guards = true;
    m->plan.crit = false;
    int to_reclick = RECLICK_TICKS + m->plan.click_delay_ticks - t->seen.self->charge_ticks;
    t->ticks_to_ready--;
    if (m->style.boxing_combo_left == 0 && to_reclick < t->ticks_to_ready)
        t->ticks_to_ready = to_reclick;
}

static void notice(mind *m, const world *w, const fighter *self, const fray_event *event)
{
    if (is_harm_done(w, self, event, "melee"))
        m->style.boxing_combo_left = COMBO_TICKS;
}

const style_hooks boxing_style = {.decide = decide, .notice = notice};
