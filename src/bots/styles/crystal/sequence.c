#include "bots/styles/crystal/sequence.h"

#include "bots/aim.h"
#include "bots/chase.h"
#include "bots/siege.h"
#include "bots/styles/crystal/spots.h"
#include "realtime/building.h"
#include "realtime/damage.h"
#include "realtime/entities.h"

enum {
    SEARCH_TICKS = 3,
    FRUITLESS_SEARCH_TICKS = 6, /* in less, nobody has moved far enough to open up a spot */
    STEP_TICKS = 14,            /* for any one step, on top of what its skill needs for it */
    BRACING_TICKS = 7,
    LEAD_TICKS = 3, /* how far ahead it trusts its guess at the opponent */
    SWORD_FIRST_TICKS = 22,
    SHUNNING_TICKS = 40,
};

static const double sword_first_chance = 0.5;

/* A share of a blast that is worth raising a shield and stepping back from. */
static const double heavy_share_health = 3;

void enter_phase(crystal_memory *c, crystal_phase phase)
{
    c->phase = phase;
    c->phase_ticks = 0;
}

static void reset(mind *m)
{
    crystal_memory *c = &m->style.crystal;
    enter_phase(c, CRYSTAL_RESET);
    c->is_second_tap = false;
    c->breath_ticks = ticks_for(m, m->traits[TRAIT_REACTION_MS]);
    c->sword_first_left = pulls_off(m, sword_first_chance) ? SWORD_FIRST_TICKS : 0;
}

static void walk_to(thought *t, vec3 point, double sign)
{
    t->stance = STANCE_WALK;
    t->heading = vec3_scale(vec3_sub(point, t->seen.self->body.position), sign);
}

/* ---- IDLE ---- */

/* Where the work at a spot has got to, whoever did it. */
static crystal_phase next_step(const thought *t, spot where)
{
    const terrain *land = t->seen.terrain;
    const block_kind *block = terrain_in(land, where.at);
    if (where.anchor) {
        int charges = anchor_charges(land, block);
        return charges < 0 ? CRYSTAL_PREP : CRYSTAL_ARM + (charges > 0);
    }
    if (!block->traits->holds_crystal)
        return CRYSTAL_PREP;
    return crystal_on(t->world, where.at) ? CRYSTAL_POP : CRYSTAL_ARM;
}

static void pick_spot(mind *m, thought *t)
{
    crystal_memory *c = &m->style.crystal;
    const observation *o = &t->seen;
    if (c->search_left > 0 ||
        vec3_distance(o->to_foe, (vec3){0}) > m->settings.crystal.range_blocks)
        return;
    c->search_left = SEARCH_TICKS;
    bool is_lifted = c->lift_left > 0;
    vec3 feet = is_lifted ? c->lifted_to : foe_position_in(o, LEAD_TICKS);
    bool waits_for_sword = (c->sword_first_left > 0 || faces_a_runner(m)) && t->engaged &&
                           m->pack.weapon_slot != NO_SLOT && !is_lifted;
    if (waits_for_sword)
        return;
    if (find_spot(m, t, feet, is_lifted, &c->spot))
        enter_phase(c, next_step(t, c->spot));
    else if (!is_lifted)
        c->search_left = FRUITLESS_SEARCH_TICKS;
}

/* ---- PREP and ARM ---- */

static attempt lay_base(mind *m, thought *t)
{
    spot where = m->style.crystal.spot;
    role use = where.anchor ? ROLE_ANCHOR : ROLE_OBSIDIAN;
    if (m->style.crystal.phase_ticks > LEAD_TICKS &&
        why_not_block(t->world, where.at, &t->seen.terrain->kinds[OBSIDIAN_KIND]))
        return ATTEMPT_HOPELESS;
    attempt tried =
        carries(m, use) ? place_in(m, t, m->pack.slots[use], where.at) : ATTEMPT_HOPELESS;
    if (tried != ATTEMPT_HOPELESS && !where.anchor)
        t->keys |= KEY_SNEAK;
    return tried;
}

static attempt arm(mind *m, thought *t)
{
    spot where = m->style.crystal.spot;
    role use = where.anchor ? ROLE_GLOWSTONE : ROLE_CRYSTAL;
    if (!where.anchor && why_not_crystal(t->world, where.at))
        return ATTEMPT_HOPELESS;
    return carries(m, use) ? use_on(m, t, m->pack.slots[use], where.at) : ATTEMPT_HOPELESS;
}

/* ---- POP ---- */

/* A blast inside the window of the last one is wasted, and so is one that they have stepped away
 * from, though they may step back. */
static bool is_the_moment(const mind *m, const thought *t, toll cost, int ticks)
{
    const crystal_memory *c = &m->style.crystal;
    if (c->window_left > 0 && c->window_stops_blasts)
        return false;
    return is_worthwhile(m, t, cost) ||
           (ticks > BRACING_TICKS && cost.foe >= cost.own + cost.allies && is_bearable(m, t, cost));
}

static vec3 feet_now(const mind *m, const thought *t)
{
    const crystal_memory *c = &m->style.crystal;
    bool is_in_flight = c->lift_left > 0 && t->seen.foe->ticks_since_hurt >= WINDOW_TICKS;
    return is_in_flight ? c->lifted_to : t->seen.foe_position;
}

attempt pop_crystal(mind *m, thought *t, const entity *crystal, int ticks, bool is_own)
{
    spot where = spot_of(crystal);
    toll cost = is_own ? toll_of(m, t, where, feet_now(m, t)) : own_toll_of(t, where);
    double gap = box_distance(entity_box(crystal), t->seen.eye);
    bool can_step_back = gap < REACH_BLOCKS - 0.6;
    bool is_heavy = cost.own > heavy_share_health && (!is_own || cost.own > cost.foe / 2);
    bool braces = !is_bearable(m, t, cost) || (is_heavy && ticks < BRACING_TICKS);
    bool now = !braces && (!is_own || is_the_moment(m, t, cost, ticks));
    attempt tried = strike_at(m, t, crystal, now);
    if (tried != ATTEMPT_UNDER_WAY)
        return tried;
    if (braces && can_step_back)
        walk_to(t, crystal->position, -1);
    /* They could set it off first. The shield must be down a tick before the swing. */
    if (braces || (!now && m->style.crystal.window_left != 1))
        raise_shield(m, t);
    return tried;
}

/* Any item but glowstone sets one off. */
static attempt pop_anchor(mind *m, thought *t)
{
    crystal_memory *c = &m->style.crystal;
    int slot = m->pack.weapon_slot != NO_SLOT ? m->pack.weapon_slot : m->pack.spare_slot;
    toll cost = toll_of(m, t, c->spot, t->seen.foe_position);
    bool now = is_the_moment(m, t, cost, c->phase_ticks);
    if (!now)
        m->hand.pause_left = (int)greater(m->hand.pause_left, 1);
    attempt tried =
        slot == m->pack.slots[ROLE_GLOWSTONE] ? ATTEMPT_HOPELESS : use_on(m, t, slot, c->spot.at);
    double gap = box_distance(cell_box(c->spot.at), t->seen.eye);
    /* Backing on to an edge would keep it sneaking, and an anchor ignores one who sneaks. */
    bool is_at_edge = now && t->seen.self->body.sneaking;
    if (tried == ATTEMPT_UNDER_WAY && gap < BLOCK_REACH_BLOCKS - 1 && !is_at_edge)
        walk_to(t, cell_centre(c->spot.at), -1);
    return tried;
}

static void after_pop(mind *m, const thought *t)
{
    crystal_memory *c = &m->style.crystal;
    bool taps_again = !c->spot.anchor && !c->is_second_tap && carries(m, ROLE_CRYSTAL) &&
                      t->seen.gap_blocks < m->settings.crystal.range_blocks && pulls_off(m, 1);
    if (!taps_again) {
        reset(m);
        return;
    }
    enter_phase(c, CRYSTAL_DTAP);
    c->is_second_tap = true;
}

/* ---- The machine ---- */

static attempt take_step(mind *m, thought *t, crystal_phase step)
{
    const crystal_memory *c = &m->style.crystal;
    if (step == CRYSTAL_PREP)
        return lay_base(m, t);
    if (step == CRYSTAL_ARM)
        return arm(m, t);
    if (c->spot.anchor)
        return pop_anchor(m, t);
    return pop_crystal(m, t, crystal_on(t->world, c->spot.at), c->phase_ticks, true);
}

/* The first blast has moved the ground, and maybe the opponent, so the spot is chosen afresh. */
static bool aim_second_tap(mind *m, thought *t)
{
    crystal_memory *c = &m->style.crystal;
    if (c->phase_ticks > 1)
        return true;
    return c->double_tap_left > 0 &&
           find_spot(m, t, foe_position_in(&t->seen, LEAD_TICKS), true, &c->spot);
}

static bool work_spot(mind *m, thought *t)
{
    crystal_memory *c = &m->style.crystal;
    bool is_second = c->phase == CRYSTAL_DTAP;
    if (is_second && !aim_second_tap(m, t))
        return false;
    crystal_phase step = next_step(t, c->spot);
    double allowed_ticks = STEP_TICKS * (1 + is_second) + m->traits[TRAIT_SWAP_MS] / MS_PER_TICK;
    if ((!is_second && step < c->phase) || c->phase_ticks > allowed_ticks)
        return false;
    attempt tried = take_step(m, t, step);
    if (tried == ATTEMPT_DONE && step == CRYSTAL_POP)
        after_pop(m, t);
    else if (tried == ATTEMPT_DONE && !is_second)
        enter_phase(c, step + 1);
    if (tried != ATTEMPT_HOPELESS)
        return true;
    /* Knocked out of reach of what it has begun, it goes back for a moment. */
    vec3 centre = blast_centre_of(c->spot);
    if (step == CRYSTAL_PREP || c->phase_ticks > STEP_TICKS / 2 ||
        vec3_distance(centre, t->seen.eye) < REACH_BLOCKS)
        return false;
    look_at(m, t, centre);
    walk_to(t, centre, 1);
    t->hands_taken = true;
    return true;
}

bool run_sequence(mind *m, thought *t)
{
    crystal_memory *c = &m->style.crystal;
    c->phase_ticks = count_up(c->phase_ticks);
    if (c->phase == CRYSTAL_RESET && c->phase_ticks > c->breath_ticks)
        enter_phase(c, CRYSTAL_IDLE);
    if (c->phase == CRYSTAL_IDLE)
        pick_spot(m, t);
    if (c->phase == CRYSTAL_IDLE || c->phase == CRYSTAL_RESET)
        return false;
    if (work_spot(m, t))
        return true;
    c->shunned = c->spot;
    c->shunned_left = SHUNNING_TICKS;
    bool was_stuck = c->phase_ticks > STEP_TICKS / 2;
    reset(m);
    if (was_stuck)
        c->sword_first_left = SWORD_FIRST_TICKS;
    /* Or it would go from one useless spot to the next, and never get to where it could do harm. */
    if (was_stuck && is_thwarted(m))
        c->search_left = SHUNNING_TICKS;
    return false;
}
