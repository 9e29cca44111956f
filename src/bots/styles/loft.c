#include "bots/styles/loft.h"

#include "bots/styles/outreach.h"
#include "core/integers.h"
#include "realtime/damage.h"
#include "realtime/melee.h"

/* Of the invulnerability from their hit. An earlier answer sends them too far to follow. After a
 * later one they are still in reach when it runs out, so it does not wait longer for its bar. */
enum { ANSWER_WITH_TICKS_LEFT = 4, LAST_CHANCE_TICKS_LEFT = 3 };

void save_up_for_a_loft(const mind *m, thought *t)
{
    const fighter *self = t->seen.self;
    const item_type *weapon = &t->seen.content->items.items[self->wielded];
    int safe_left = self->window_ticks - WINDOW_OPEN_TICKS;
    int charge_left =
        ticks_to_charge(weapon, self->charge_rate, STRONG_CHARGE) - self->charge_ticks;
    int wait_ticks = 0;
    if (!m->style.boxing.owes_a_hit)
        wait_ticks = safe_left <= 0;
    else if (charge_left <= safe_left - LAST_CHANCE_TICKS_LEFT)
        wait_ticks = most(charge_left, safe_left - ANSWER_WITH_TICKS_LEFT);
    t->ticks_to_ready = most(t->ticks_to_ready, wait_ticks);
}

/* It makes for where it believes the edge of reach to be, which is seldom right to 0.03. But too
 * near is only a trade, and too far only a miss. */
bool meet_them_coming_down(mind *m, thought *t)
{
    const double slack_blocks = 0.04;
    const double crouching_blocks = 0.3;
    const double inset_blocks = 0.25; /* square on, the middle of a face is as near */
    const observation *o = &t->seen;
    const body *own = &o->self->body;
    const boxing_memory *b = &m->style.boxing;
    if (!b->has_lofted || b->owes_a_hit || b->window_left < 0)
        return false;
    bool has_seen_them_fly = o->foe->ticks_since_hurt < FULL_WINDOW_TICKS - b->window_left;
    vec3 slide = vec3_scale(own->velocity, lesser(b->window_left, SLIDE_TICKS));
    vec3 eye = vec3_add(o->eye, slide);
    double gap = flat_length(vec3_sub(box_nearest_point(o->foe_box, eye), eye));
    double excess = has_seen_them_fly ? gap - m->plan.reach_blocks : INFINITY;
    aim_inside_their_box(m, t, inset_blocks);
    t->never_sprints = true;
    t->heading = vec3_scale(o->to_foe, (excess > slack_blocks) - (excess < -slack_blocks));
    if (fabs(excess) < crouching_blocks || b->window_left <= 1)
        t->keys |= KEY_SNEAK;
    if (b->window_left == 0)
        m->plan.reach_blocks += 2 * slack_blocks; /* it clicks from wherever the slack left it */
    return true;
}
