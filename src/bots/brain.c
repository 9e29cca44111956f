#include "bots/brain.h"

#include "bots/aim.h"
#include "bots/chase.h"
#include "bots/dummy.h"
#include "bots/footwork.h"
#include "bots/handling.h"
#include "bots/hands.h"
#include "bots/meals.h"
#include "bots/siege.h"
#include "bots/styles/style.h"
#include "core/integers.h"
#include "realtime/body.h"
#include "realtime/collision.h"
#include "realtime/melee.h"

/* A plan that has led to no swing in this long is drawn again. */
enum { PLAN_LIFE_TICKS = 50 };

/* A host may change a kit between ticks, with no event. */
enum { SURVEY_TICKS = 40 };

enum { FLANKING_TICKS = 14 };

enum { RESTLESS_TICKS = 40, EXASPERATED_TICKS = 65 };

static const double engaging_blocks = 6;

static const style_hooks *const styles[STYLE_COUNT] = {
    [STYLE_POT] = &pot_style,   [STYLE_UHC] = &uhc_style,       [STYLE_CRYSTAL] = &crystal_style,
    [STYLE_MACE] = &mace_style, [STYLE_BOXING] = &boxing_style,
};

/* ---- Planning ---- */

static sprint_reset draw_reset(mind *m)
{
    double w_tap = m->traits[TRAIT_W_TAP_CHANCE];
    double either = w_tap + m->traits[TRAIT_S_TAP_CHANCE];
    if (!m->settings.sprint_resets || !pulls_off(m, lesser(either, 1)))
        return RESET_NONE;
    return random_chance(&m->random, w_tap / either) ? RESET_W_TAP : RESET_S_TAP;
}

static void draw_plan(mind *m)
{
    const double hastiest_charge = 0.45;
    const double wary_chance = 0.5;
    const double *traits = m->traits;
    random_stream *random = &m->random;
    plan *p = &m->plan;
    *p = (plan){0};
    p->reaction_ticks = ticks_for(m, traits[TRAIT_REACTION_MS] + m->settings.ping_ms);
    p->click_delay_ticks = ticks_for(m, traits[TRAIT_CLICK_DELAY_MS] * 2 * random_unit(random));
    p->swing_charge = m->settings.swing_charge;
    /* A miss empties the attack bar, so it errs on the near side. */
    p->reach_blocks = REACH_BLOCKS + traits[TRAIT_RANGE_ERROR_BLOCKS] * (random_bell(random) - 0.5);
    /* Haste waits neither for the bar nor for the range. */
    if (!random_chance(random, traits[TRAIT_PATIENCE])) {
        p->swing_charge = (float)random_between(random, hastiest_charge, STRONG_CHARGE);
        p->reach_blocks += random_unit(random);
    }
    p->reset = draw_reset(m);
    p->tap_ticks = 2 + random_below(random, 2);
    p->crit = pulls_off(m, m->model.crit_chance) && !m->model.stays_grounded;
    p->jump_reset = pulls_off(m, traits[TRAIT_JUMP_RESET_CHANCE]) && !m->model.stays_grounded &&
                    lag_ticks_of(&m->settings) == 0;
    p->heeds_shield = p->swing_charge > STRONG_CHARGE && pulls_off(m, 1);
    p->wary = p->heeds_shield && random_chance(random, wary_chance);
    p->shield = pulls_off(m, traits[TRAIT_SHIELD_CHANCE]);
}

void brain_set_skill(mind *m, double skill)
{
    for (trait which = 0; which < TRAIT_COUNT; which++)
        m->traits[which] = trait_at(m->trait_ranges[which], skill);
}

void brain_set_model(mind *m, const combat_model *model)
{
    m->model = *model;
    if (!m->settings.techniques || m->settings.dummy != DUMMY_OFF)
        m->model.style = STYLE_PLAIN;
    m->style = (style_memory){0};
    m->survey_left = 0;
}

void brain_wake(mind *m, const bot_tuning *tuning, const combat_model *model, double skill,
                random_stream random)
{
    *m = (mind){.awake = true, .random = random, .settings = tuning->settings};
    random_stream temperament = random_stream_of(random.state, 0);
    m->potion_bias = random_between(&temperament, -1, 1);
    m->apple_bias = random_between(&temperament, -1, 1);
    brain_set_model(m, model);
    m->navigator.ground_y = INFINITY;
    memcpy(m->trait_ranges, tuning->traits, sizeof m->trait_ranges);
    brain_set_skill(m, skill);
    draw_plan(m);
}

/* ---- Deciding ---- */

static bool faces_with_shield(const observation *o)
{
    return o->foe->shield_up && !has_their_back(o);
}

static bool is_engaged(const thought *t)
{
    const observation *o = &t->seen;
    if (o->gap_blocks > engaging_blocks)
        return false;
    if (t->course.kind == COURSE_DIRECT)
        return true;
    return o->gap_blocks < REACH_BLOCKS + 1 &&
           line_is_clear(o->terrain, o->eye, eye_at(o->foe->position, o->foe->posture));
}

/* In a mace fight, whatever is in their hand as they fly, it will be a mace when it lands. */
static bool is_under_a_mace(mind *m, const observation *o)
{
    const double aloft_blocks = 2.5;
    const sighting *foe = o->foe;
    bool is_aloft =
        foe->position.y > lesser(foe->ground_y, m->navigator.ground_y) + aloft_blocks &&
        !foe->on_ground &&
        (m->model.style == STYLE_MACE || o->content->items.items[foe->held].kind == ITEM_MACE);
    if (is_aloft && !m->foe_was_aloft)
        m->guards_overhead = m->traits[TRAIT_SHIELD_CHANCE] > 0 && pulls_off_feat(m);
    m->foe_was_aloft = is_aloft;
    return is_aloft && foe->position.y > o->self->body.position.y + aloft_blocks &&
           o->apart_blocks < engaging_blocks;
}

static int planned_swing_ticks(plan *p, const observation *o)
{
    const fighter *self = o->self;
    if (p->timed_item != self->wielded || p->timed_rate != self->charge_rate) {
        p->timed_item = self->wielded;
        p->timed_rate = self->charge_rate;
        p->charging_ticks = ticks_to_charge(&o->content->items.items[self->wielded],
                                            self->charge_rate, p->swing_charge);
    }
    return p->charging_ticks + p->click_delay_ticks;
}

static void size_up(mind *m, thought *t)
{
    const observation *o = &t->seen;
    navigate(&m->navigator, o, &t->course);
    t->engaged = is_engaged(t);
    run_down(&m->guard_broken_ticks);
    t->foe_is_guarding = t->engaged && m->guard_broken_ticks == 0 && faces_with_shield(o);
    m->ticks_facing_shield = t->foe_is_guarding ? count_up(m->ticks_facing_shield) : 0;
    t->smash_is_coming = is_under_a_mace(m, o);
    t->ticks_to_ready = planned_swing_ticks(&m->plan, o) - o->self->charge_ticks;
}

/* Slow hands can begin one thing after another and finish none. So a bot that has gone too long
 * with nothing to show drops its refinements, and in the end does not even wait for its bar. */
static void watch_for_dithering(mind *m, thought *t)
{
    const double somewhere_blocks = 2;
    const fighter *self = t->seen.self;
    vec3 moved = vec3_sub(self->body.position, m->quiet_at);
    if (self->dig.active || vec3_length_squared(moved) > somewhere_blocks * somewhere_blocks) {
        m->quiet_ticks = 0;
        m->quiet_at = self->body.position;
    }
    m->quiet_ticks = count_up(m->quiet_ticks);
    t->is_restless = m->quiet_ticks > RESTLESS_TICKS && !is_eating(t->seen.content, self);
    if (!t->is_restless)
        return;
    m->plan.crit = m->plan.heeds_shield = m->jumped_for_crit = false;
    t->ticks_to_ready = least(t->ticks_to_ready, EXASPERATED_TICKS - m->quiet_ticks);
}

/* Time passes, and the head, the hands and the feet are free again. */
static void begin_tick(mind *m, thought *t)
{
    const fighter *self = t->seen.self;
    if (m->survey_left-- <= 0) {
        survey_pack(&m->pack, t->world, self, m->picks_weapon);
        m->survey_left = SURVEY_TICKS;
    }
    run_down(&m->hand.pause_left);
    run_down(&m->hand.screen_left);
    run_down(&m->meal.rest_left);
    if (m->meal.wanted_left > 0 && --m->meal.wanted_left == 0)
        m->meal = (meal){.rest_left = m->meal.rest_left};
    watch_progress(m, t);
    watch_runner(m, &t->seen);
    watch_for_dithering(m, t);
    t->head_taken = t->hands_taken = t->rummaging = false;
    t->must_guard = t->never_guards = t->never_sprints = t->never_strafes = t->leaps = false;
    t->attack = t->clicks = false;
    t->stance = STANCE_FENCE;
    t->heading = (vec3){0};
    t->keys = 0;
    /* A style may ask what is under the crosshair before the head has turned. */
    t->yaw = self->body.yaw;
    t->pitch = self->body.pitch;
    t->slot = self->selected_slot;
    drift(m);
}

/* Where no walk leads to the opponent, a style's tricks may be the only way. */
static bool has_time_for_style(const mind *m, const thought *t)
{
    return !t->is_restless || (is_thwarted(m) && !must_lash_out(t));
}

/* What a bot of any mode does, when its style has nothing for it. */
static void see_to_needs(mind *m, thought *t)
{
    const fighter *self = t->seen.self;
    if (t->hands_taken || t->head_taken || t->stance >= STANCE_WALK || must_lash_out(t))
        return;
    /* The cheap tests come first, since most ticks of a fight call for none of these. */
    bool is_busy = go_on_eating(m, t) || (self->body.media && cut_free(m, t)) ||
                   (carries(m, ROLE_FOOD) && t->stance == STANCE_FENCE && stay_fed(m, t));
    if (is_busy || (t->course.kind != COURSE_DIRECT && lay_siege(m, t)))
        return;
    if (!faces_a_runner(m) || !head_off(m, t))
        lie_in_wait(m, t);
}

/* It holds a swing that a team-mate would take, and soon makes for the opponent's far side. Two who
 * are in each other's way would only go there together, so when it starts is left to chance. */
static void spare_allies(mind *m, thought *t)
{
    const double chance_each_tick = 0.2;
    const double flank_blocks = 2;
    const observation *o = &t->seen;
    const fighter *ally = t->attack ? ally_in_the_way(t->world, o, t->yaw, t->pitch) : NULL;
    if (ally && m->flanking_left == 0 && random_chance(&m->random, chance_each_tick)) {
        double yaw = yaw_of(vec3_sub(o->foe_position, ally->body.position));
        vec3 outward = yaw_direction((float)(yaw + random_between(&m->random, -90, 90)));
        m->flank = vec3_scale(outward, flank_blocks);
        m->flanking_left = FLANKING_TICKS;
    }
    t->attack &= !ally;
    if (m->flanking_left == 0)
        return;
    m->flanking_left = t->attack ? 0 : m->flanking_left - 1;
    if (t->stance < STANCE_WALK) {
        t->stance = STANCE_WALK;
        t->heading = vec3_add(o->to_foe, m->flank);
    }
}

static void press(const world *w, const fighter *self, const thought *t)
{
    int seat = seat_of(self);
    if (t->slot != self->selected_slot)
        inbox_add(w->inbox, seat, &(command){COMMAND_SELECT, .slots.to = t->slot});
    /* Written in place, since to copy what has only just been written stalls the processor. */
    command *steer = inbox_claim(w->inbox, seat);
    if (steer)
        *steer = (command){COMMAND_STEER, (uint8_t)t->keys, .look = {t->yaw, t->pitch}};
    if (t->attack)
        inbox_add(w->inbox, seat, &(command){.type = COMMAND_ATTACK});
    else if (t->clicks)
        inbox_add(w->inbox, seat, &t->click);
}

void brain_decide(mind *m, const world *w, const fighter *self)
{
    thought t; /* each part fills in its share; zeroing it all showed in the profile */
    if (!perceive(&m->eyes, w, self, m->plan.reaction_ticks, &t.seen)) {
        inbox_add(w->inbox, seat_of(self), &(command){COMMAND_RELEASE, .keys = self->keys});
        return;
    }
    t.world = w;
    size_up(m, &t);
    begin_tick(m, &t);
    if (m->settings.dummy != DUMMY_OFF)
        play_dummy(m, &t);
    else if (styles[m->model.style] && has_time_for_style(m, &t))
        styles[m->model.style]->decide(m, &t);
    see_to_needs(m, &t);
    if (!t.head_taken)
        aim(m, &t);
    if (!t.hands_taken)
        use_hands(m, &t);
    spare_allies(m, &t);
    choose_footwork(m, &t);
    /* An open inventory takes the mouse and the keys. */
    if (t.rummaging) {
        hold_the_look(&t);
        t.keys = 0;
    } else {
        m->hand.rummage_ticks = 0;
    }
    if (t.clicks)
        m->survey_left = 0;
    press(w, self, &t);
}

/* ---- Reviewing ---- */

/* What the tick's events meant for one bot. */
typedef struct outcome {
    bool swung;
    bool landed_hit;
    bool landed_crit;
    bool broke_guard;
    bool blocked;
    bool knocked_back;
    bool pack_changed;
    bool ground_changed;
} outcome;

static bool changes_pack(const fray_event *event)
{
    return event->type == FRAY_EVENT_ITEM_BREAK || event->type == FRAY_EVENT_TOTEM ||
           event->type == FRAY_EVENT_RESTOCK ||
           (event->type == FRAY_EVENT_USE && event->use.stage == FRAY_USE_FINISHED);
}

/* A fire that it lit earlier is no sign that it can get at them now. */
static bool is_a_blow(const fray_event *event)
{
    return event->type == FRAY_EVENT_DAMAGE && strcmp(event->damage.cause, "burning") != 0 &&
           strcmp(event->damage.cause, "fire") != 0;
}

static outcome read_events(mind *m, const world *w, const fighter *self)
{
    const style_hooks *hooks = styles[m->model.style];
    const fray_event *end = w->log->events + w->log->count;
    outcome got = {0};
    for (const fray_event *event = w->log->events; event < end; event++) {
        bool by_me = event->source == seat_of(self);
        bool to_me = event->target == seat_of(self);
        got.ground_changed |=
            event->type == FRAY_EVENT_BLOCK_CHANGE && event->source != FRAY_NOBODY;
        if (!by_me && !to_me)
            continue;
        if (hooks && hooks->notice)
            hooks->notice(m, w, self, event);
        got.pack_changed |= changes_pack(event);
        got.swung |= by_me && event->type == FRAY_EVENT_SWING;
        if (by_me && (event->type == FRAY_EVENT_SWING || event->type == FRAY_EVENT_USE))
            m->quiet_ticks = 0;
        got.landed_hit |= !to_me && is_a_blow(event);
        got.landed_crit |= by_me && event->type == FRAY_EVENT_DAMAGE && event->damage.critical;
        got.broke_guard |= by_me && event->type == FRAY_EVENT_GUARD_BREAK;
        got.blocked |= to_me && event->type == FRAY_EVENT_BLOCK;
        got.knocked_back |= to_me && event->type == FRAY_EVENT_KNOCKBACK;
    }
    return got;
}

/* A reset has come off once the sprint is back. */
static void follow_sprint_reset(mind *m, const world *w, const fighter *self, bool swung)
{
    if (swung) {
        m->reset_under_way = self->body.sprint_spent ? m->plan.reset : RESET_NONE;
        m->tap_ticks_left = m->reset_under_way == RESET_NONE ? 0 : m->plan.tap_ticks;
    } else if ((m->reset_under_way != RESET_NONE) & self->body.sprinting) {
        report_technique(w, self, m->reset_under_way == RESET_W_TAP ? "w-tap" : "s-tap");
        m->reset_under_way = RESET_NONE;
    }
}

/* A strafe has come off once it has carried the bot a block round its opponent. */
static void follow_strafe(mind *m, const world *w, const fighter *self)
{
    strafe *s = &m->strafe;
    vec3 move = self->body.last_move;
    bool is_under_way = (s->blocks_covered < 1) & ((self->keys & (KEY_LEFT | KEY_RIGHT)) != 0);
    vec3 toward = m->toward_circled_foe;
    double blocks = s->direction * (move.x * toward.z - move.z * toward.x);
    s->blocks_covered += if_else(is_under_way, blocks, 0);
    if (is_under_way & (s->blocks_covered >= 1))
        report_technique(w, self, "strafe");
}

static void take_in(mind *m, const world *w, const fighter *self, outcome got)
{
    if (got.pack_changed)
        m->survey_left = 0;
    if (got.ground_changed)
        forget_route(&m->navigator);
    if (got.landed_hit) {
        m->siege.thwarted_ticks = 0;
        m->siege.spun_degrees = 0;
        m->siege.ambush_left = 0;
        m->has_dined = false;
    }
    m->hits_unanswered = got.landed_hit || got.blocked ? 0 : m->hits_unanswered + got.knocked_back;
    if (got.landed_crit && m->model.crit_chance > 0)
        report_technique(w, self, "crit");
    if (got.broke_guard) {
        report_technique(w, self, "guard-break");
        m->guard_broken_ticks = MEMORY_TICKS;
    }
    if (got.blocked) {
        report_technique(w, self, "shield");
        m->plan.shield = false; /* their swing is spent, so now is the time to answer */
    }
    if (got.knocked_back && m->jumped_for_reset && self->body.last_move.y >= JUMP_SPEED - 1e-6)
        report_technique(w, self, "jump-reset");
}

void brain_review(mind *m, const world *w, const fighter *self)
{
    const style_hooks *hooks = styles[m->model.style];
    bool is_eventful = w->log->count > 0;
    outcome got = is_eventful ? read_events(m, w, self) : (outcome){0};
    if (hooks && hooks->review)
        hooks->review(m, w, self);
    if (is_eventful)
        take_in(m, w, self, got);
    if (got.swung || ++m->plan.age_ticks > PLAN_LIFE_TICKS) {
        draw_plan(m);
        m->jumped_for_crit = false;
    }
    follow_sprint_reset(m, w, self, got.swung);
    follow_strafe(m, w, self);
}
