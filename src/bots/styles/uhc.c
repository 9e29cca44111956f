/* UHC: one slow heal, and webs, lava and water to decide where the fight happens. */
#include "bots/aim.h"
#include "bots/chase.h"
#include "bots/handling.h"
#include "bots/meals.h"
#include "bots/styles/style.h"
#include "core/integers.h"
#include "realtime/building.h"

enum {
    TRICK_TICKS = 14, /* after which a placement that has not come off is dropped */
    RETRY_TICKS = 25,
    WEB_REST_TICKS = 140,
    LAVA_REST_TICKS = 80,
    TRAP_LIFE_TICKS = 60,
    WATER_LIFE_TICKS = 14,
    WORTH_DOUSING_TICKS = 20,
};

static const double web_range_blocks = 4.5;
static const double nearest_lava_blocks = 2.6;
static const double furthest_lava_blocks = 6.5;
static const double lava_below_percent = 55;

static void begin(uhc_memory *u, uhc_trick trick)
{
    u->trick = trick;
    u->trick_ticks = 0;
}

/* ---- Webs and lava ---- */

/* Of the cells that their feet will be in, the nearest that it can fill without being in it. */
static attempt put_at_their_feet(mind *m, thought *t, role use)
{
    const vec3 elbow_room = {0.3, 0, 0.3};
    const observation *o = &t->seen;
    vec3 feet = foe_position_in(o, use == ROLE_LAVA ? 2 : 1);
    vec3 near_side = vec3_scale(vec3_unit((vec3){o->to_foe.x, 0, o->to_foe.z}), -BODY_HALF_WIDTH);
    const vec3 points[] = {feet, vec3_add(feet, near_side)};
    for (size_t i = 0; i < sizeof points / sizeof *points; i++) {
        cell at = cell_at((vec3){points[i].x, o->foe->ground_y + 0.5, points[i].z});
        if (boxes_overlap(box_grown(cell_box(at), elbow_room), body_box(&o->self->body)))
            continue;
        attempt tried = place_in(m, t, m->pack.slots[use], at);
        if (tried != ATTEMPT_HOPELESS)
            return tried;
    }
    return ATTEMPT_HOPELESS;
}

static bool web_is_on(const mind *m, const thought *t)
{
    const observation *o = &t->seen;
    return m->settings.uhc.cobweb && carries(m, ROLE_WEB) && t->engaged && !o->foe->webbed &&
           o->apart_blocks < web_range_blocks;
}

static bool lava_is_on(const mind *m, const thought *t)
{
    const observation *o = &t->seen;
    double apart = o->apart_blocks;
    return m->settings.uhc.lava && carries(m, ROLE_LAVA) && t->course.kind != COURSE_NONE &&
           !o->gear->effects[EFFECT_FIRE_RESISTANCE].level &&
           o->foe->health_percent < lava_below_percent && apart >= nearest_lava_blocks &&
           apart <= furthest_lava_blocks;
}

/* Both go down while the weapon is charging anyway, or on someone who cannot step aside. */
static void choose_trap(mind *m, const thought *t)
{
    uhc_memory *u = &m->style.uhc;
    const observation *o = &t->seen;
    /* It would land behind one who flees, where the bot is about to run. */
    if ((is_fleeing(o) || faces_a_runner(m)) && !o->foe->webbed)
        return;
    bool is_sitting = o->foe->eating | o->foe->webbed | o->foe->shield_up;
    bool has_time = (t->ticks_to_ready > TRICK_TICKS / 2) | (o->gap_blocks > REACH_BLOCKS + 0.5);
    if ((u->lava_rest_left == 0) & (is_sitting | has_time) && lava_is_on(m, t)) {
        u->lava_rest_left = RETRY_TICKS;
        if (pulls_off(m, 1))
            begin(u, TRICK_LAVA);
    } else if ((u->web_rest_left == 0) & has_time && web_is_on(m, t)) {
        u->web_rest_left = RETRY_TICKS;
        if (pulls_off(m, 1))
            begin(u, TRICK_WEB);
    }
}

/* A bucket reaches less far than the lava's range, so it walks in with the bucket out. */
static bool lay_trap(mind *m, thought *t)
{
    uhc_memory *u = &m->style.uhc;
    bool is_lava = u->trick == TRICK_LAVA;
    role use = is_lava ? ROLE_LAVA : ROLE_WEB;
    if (!(is_lava ? lava_is_on(m, t) : web_is_on(m, t)))
        return false;
    attempt tried = put_at_their_feet(m, t, use);
    if (tried == ATTEMPT_HOPELESS && t->seen.gap_blocks < REACH_BLOCKS + 0.5)
        return false;
    if (tried == ATTEMPT_HOPELESS)
        take_in_hand(m, t, m->pack.slots[use]);
    else if (t->seen.apart_blocks < REACH_BLOCKS + 0.5)
        t->heading = vec3_scale(t->seen.to_foe, -1);
    if (tried == ATTEMPT_DONE) {
        u->trick = TRICK_NONE;
        *(is_lava ? &u->lava_rest_left : &u->web_rest_left) =
            is_lava ? LAVA_REST_TICKS : WEB_REST_TICKS;
    }
    return true;
}

/* ---- Water ---- */

static bool needs_water(const mind *m, const thought *t)
{
    const fighter *self = t->seen.self;
    return m->settings.uhc.water && carries(m, ROLE_WATER) &&
           self->burn_ticks > WORTH_DOUSING_TICKS && !self->effects[EFFECT_FIRE_RESISTANCE].level &&
           m->style.uhc.burning_ticks > t->seen.delay_ticks;
}

static bool douse(mind *m, thought *t)
{
    const body *b = &t->seen.self->body;
    int slot = m->pack.slots[ROLE_WATER];
    if (!needs_water(m, t))
        return false;
    look_along(m, t, b->yaw, STRAIGHT_DOWN);
    block_hit hit = block_aimed_at(t, PICK_OUTLINE, true);
    if (!take_in_hand(m, t, slot) || !can_click(m, t) || !hit.found)
        return true;
    const terrain *land = t->seen.terrain;
    cell at = is_replaceable(terrain_in(land, hit.at)) ? hit.at : cell_beside(hit.at, hit.face);
    const block_kind *there = terrain_in(land, at);
    if (boxes_overlap(cell_box(at), box_moved(body_box(b), b->velocity)) &&
        (is_replaceable(there) || there->medium == MEDIUM_WEB)) {
        click(m, t, COMMAND_USE);
        begin(&m->style.uhc, TRICK_SCOOP);
    }
    return true;
}

/* Left lying, it would spread and slow the bot as much as anyone. */
static bool scoop_up(mind *m, thought *t)
{
    uhc_memory *u = &m->style.uhc;
    const terrain *land = t->seen.terrain;
    if (!carries(m, ROLE_BUCKET) || terrain_in(land, u->water_at) != &land->kinds[WATER_KIND])
        return false;
    look_at(m, t, cell_centre(u->water_at));
    bool in_hand = role_of(t->world, t->seen.self, held_stack(t->seen.self)) == ROLE_BUCKET;
    block_hit hit = block_aimed_at(t, PICK_SOURCES, true);
    if (take_in_hand(m, t, in_hand ? t->slot : m->pack.slots[ROLE_BUCKET]) && can_click(m, t) &&
        t->seen.self->burn_ticks == 0 && hit.found && cells_match(hit.at, u->water_at)) {
        click(m, t, COMMAND_USE);
        u->trick = TRICK_NONE;
    }
    return true;
}

/* ---- The style ---- */

static bool play_trick(mind *m, thought *t)
{
    uhc_memory *u = &m->style.uhc;
    double allowed_ticks = TRICK_TICKS + m->traits[TRAIT_SWAP_MS] / MS_PER_TICK;
    bool goes_on = u->trick != TRICK_NONE && u->trick_ticks++ < allowed_ticks;
    if (goes_on && u->trick == TRICK_WATER)
        goes_on = douse(m, t);
    else if (goes_on)
        goes_on = u->trick == TRICK_SCOOP ? scoop_up(m, t) : lay_trap(m, t);
    if (goes_on || u->trick == TRICK_NONE)
        return goes_on;
    /* Each try empties the attack bar, so there is a swing before the next. */
    u->trick = TRICK_NONE;
    u->web_rest_left = most(u->web_rest_left, RETRY_TICKS);
    u->lava_rest_left = most(u->lava_rest_left, RETRY_TICKS);
    return false;
}

static void decide(mind *m, thought *t)
{
    uhc_memory *u = &m->style.uhc;
    run_down(&u->web_rest_left);
    run_down(&u->lava_rest_left);
    u->burning_ticks = t->seen.self->burn_ticks > 0 ? count_up(u->burning_ticks) : 0;
    if (go_on_eating(m, t))
        return;
    if (u->trick != TRICK_WATER && u->trick != TRICK_SCOOP && needs_water(m, t))
        begin(u, TRICK_WATER);
    if (u->trick == TRICK_NONE && !m->meal.begun && !t->seen.self->dig.active &&
        !body_is_in(&t->seen.self->body, MEDIUM_WEB))
        choose_trap(m, t);
    if (play_trick(m, t) || heal_with_apple(m, t, m->settings.uhc.apple_percent))
        return;
    if (t->seen.foe->eating)
        t->stance = STANCE_PRESS;
}

static void note_placement(uhc_memory *u, const terrain *land, cell at)
{
    medium put = terrain_in(land, at)->medium;
    if (put == MEDIUM_WEB) {
        u->web_at = at;
        u->web_left = TRAP_LIFE_TICKS;
    } else if (put == MEDIUM_LAVA) {
        u->lava_left = TRAP_LIFE_TICKS;
    } else if (put == MEDIUM_WATER) {
        u->water_at = at;
        u->water_left = WATER_LIFE_TICKS;
    }
}

static void notice(mind *m, const world *w, const fighter *self, const fray_event *event)
{
    uhc_memory *u = &m->style.uhc;
    notice_apple(w, self, event);
    if (is_own_work(self, event, "place"))
        note_placement(u, w->terrain, event->block_change.at);
    if (u->lava_left > 0 && is_harm_done(w, self, event, "lava")) {
        report_technique(w, self, "lava");
        u->lava_left = 0;
    }
    if (u->water_left > 0 && event->type == FRAY_EVENT_BURN && event->burn_ticks == 0) {
        report_technique(w, self, "water");
        u->water_left = 0;
    }
}

static void review(mind *m, const world *w, const fighter *self)
{
    uhc_memory *u = &m->style.uhc;
    const fighter *foe = u->web_left > 0 ? world_find(w, m->eyes.opponent) : NULL;
    if (foe && body_is_in(&foe->body, MEDIUM_WEB) &&
        boxes_overlap(cell_box(u->web_at), body_box(&foe->body))) {
        report_technique(w, self, "web");
        u->web_left = 0;
    }
    run_down(&u->web_left);
    run_down(&u->lava_left);
    run_down(&u->water_left);
}

const style_hooks uhc_style = {decide, notice, review};
