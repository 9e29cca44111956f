#include "mmo/champion.h"

#include "mmo/abilities.h"
#include "mmo/profile.h"
#include "realtime/actions.h"
#include "realtime/crowd.h"
#include "realtime/damage.h"
#include "realtime/inventory.h"
#include "realtime/item_use.h"

enum { LOOK_AROUND_TICKS = 10, DASH_TAPS = 3, WORTH_WAITING_TICKS = 30 };

static const double sight_blocks = 48;
static const double swing_blocks = REACH_BLOCKS - 0.2;
static const double close_enough_blocks = 2.2;
static const double threat_blocks = 2.6;
static const double nearest_dash_blocks = 2.4, furthest_dash_blocks = 7;
static const double bow_range_blocks = 16;

/* One tick's view of the fight, and the keys chosen so far. */
typedef struct turn {
    champion *mind;
    const world *w;
    const fighter *self, *foe;
    double gap_blocks;
    command steer;
} turn;

champion champion_wake(const mmo_player_style *style, random_stream random)
{
    return (champion){.random = random, .style = *style};
}

static const fighter *nearest_enemy(const world *w, const fighter *self)
{
    const fighter *nearest = NULL;
    double least = INFINITY;
    nearby found;
    fighters_near(w, box_around(self->body.position, sight_blocks), &found);
    for (const fighter *other; (other = next_nearby(&found));) {
        double distance = vec3_distance(other->body.position, self->body.position);
        if (other->team != self->team && distance < least) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

static const fighter *choose_foe(champion *mind, const world *w, const fighter *self)
{
    const fighter *foe = world_find(w, mind->target);
    if (world_now(w) < mind->next_look_tick && (!foe || is_alive(foe)))
        return foe;
    foe = nearest_enemy(w, self);
    mind->target = foe ? foe->id : (fighter_id){0};
    mind->next_look_tick = world_now(w) + LOOK_AROUND_TICKS;
    return foe;
}

static void press(const turn *t, command_type type)
{
    inbox_add(t->w->inbox, seat_of(t->self), &(command){.type = type});
}

static void steer(const turn *t)
{
    inbox_add(t->w->inbox, seat_of(t->self), &t->steer);
}

static bool is_ready_within(const turn *t, mmo_ability which, int ticks)
{
    return t->mind->style.abilities >> which & 1 &&
           mmo_cooldown_left(t->w, t->self, which) <= ticks &&
           !mmo_ability_is_active(t->w, t->self, which) &&
           !mmo_ability_barred(t->w, t->self, which);
}

/* Whether it has got round to acting. If so, it will take a while over the next thing too. */
static bool stirs(const turn *t)
{
    champion *mind = t->mind;
    if (mind->next_act_tick == 0)
        mind->next_act_tick =
            world_now(t->w) + 1 + random_below(&mind->random, mind->style.hesitation_ticks + 1);
    if (world_now(t->w) + 1 < mind->next_act_tick)
        return false;
    mind->next_act_tick = 0;
    return true;
}

/* A press of sneak so soon after another would count as a double tap. */
static bool can_sneak_afresh(const turn *t)
{
    return !(t->self->keys & KEY_SNEAK) &&
           world_now(t->w) >= mmo_seat_of(t->w, t->self)->tap_end_tick;
}

/* It saves the Dash for a Heavy Strike that is nearly ready. */
static bool wants_to_dash(const turn *t, float charge)
{
    bool heavy_is_close = is_ready_within(t, MMO_HEAVY_STRIKE, WORTH_WAITING_TICKS * 2) &&
                          !is_ready_within(t, MMO_HEAVY_STRIKE, 0);
    return t->gap_blocks > nearest_dash_blocks && t->gap_blocks < furthest_dash_blocks &&
           charge > 0.5F && !heavy_is_close && is_ready_within(t, MMO_DASH, 0);
}

/* A Guard is best raised while one's own weapon recovers, as the counter is then the next swing. */
static bool wants_to_guard(const turn *t, float charge)
{
    bool was_hit = t->self->window_ticks > 0;
    return (t->gap_blocks < threat_blocks || was_hit) && charge < 0.8F &&
           is_ready_within(t, MMO_GUARD, 0);
}

static void swing_if_ready(const turn *t, float charge)
{
    if (charge < 1 || t->gap_blocks > swing_blocks || t->foe->window_ticks > WINDOW_OPEN_TICKS ||
        !stirs(t))
        return;
    if (is_ready_within(t, MMO_HEAVY_STRIKE, 0) &&
        mmo_is_melee_weapon(type_of(t->w->content, held_stack(t->self))))
        press(t, COMMAND_SWAP);
    press(t, COMMAND_ATTACK);
}

static void fight_close(turn *t)
{
    champion *mind = t->mind;
    float charge = charge_of(t->w->content, t->self);
    bool guards = false;
    if (mind->dash_taps_left == 0 && can_sneak_afresh(t)) {
        if (wants_to_dash(t, charge) && stirs(t))
            mind->dash_taps_left = DASH_TAPS;
        else
            guards = wants_to_guard(t, charge) && stirs(t);
    }
    if (guards || mind->dash_taps_left % 2 == 1)
        t->steer.keys |= KEY_SNEAK;
    if (t->gap_blocks > close_enough_blocks)
        t->steer.keys |= KEY_FORWARD | (t->gap_blocks > furthest_dash_blocks ? KEY_SPRINT : 0);
    steer(t);
    if (guards)
        press(t, COMMAND_USE);
    if (mind->dash_taps_left > 0)
        mind->dash_taps_left--;
    else
        swing_if_ready(t, charge);
}

static bool can_shoot(const world *w, const fighter *self)
{
    item_kind kind = type_of(w->content, held_stack(self))->kind;
    return (kind == ITEM_BOW || kind == ITEM_CROSSBOW) &&
           (held_stack(self)->loaded || find_item(w->content, self, ITEM_ARROW) >= 0);
}

/* To let go looses a bow, or readies a crossbow for the next press. */
static void fight_from_afar(turn *t)
{
    const realtime_content *content = t->w->content;
    const item_stack *bow = held_stack(t->self);
    box target = body_box(&t->foe->body);
    vec3 line =
        vec3_sub(vec3_scale(vec3_add(target.min, target.max), 0.5), body_eye(&t->self->body));
    double flight_ticks = flat_length(line) / greater(type_of(content, bow)->launch_speed, 1);
    line.y += content->projectiles[ENTITY_ARROW].gravity * flight_ticks * flight_ticks / 2;
    t->steer.look.pitch = (float)pitch_of(line);
    if (t->gap_blocks > bow_range_blocks)
        t->steer.keys |= KEY_FORWARD | KEY_SPRINT;
    else if (!t->self->use.hand || t->self->use.ticks < use_ticks_of(content, bow) || !stirs(t))
        t->steer.keys |= KEY_USE;
    steer(t);
}

void champion_decide(champion *mind, const world *w, const fighter *self)
{
    turn t = {mind, w, self, choose_foe(mind, w, self), .steer = {.type = COMMAND_STEER}};
    body eyes = self->body;
    if (t.foe)
        face_body(&eyes, &t.foe->body);
    t.steer.look.yaw = eyes.yaw;
    t.steer.look.pitch = eyes.pitch;
    if (!t.foe) {
        steer(&t);
        return;
    }
    t.gap_blocks = box_distance(body_box(&t.foe->body), body_eye(&eyes));
    if (self->body.against_wall || body_is_in(&self->body, MEDIUM_WATER))
        t.steer.keys |= KEY_JUMP;
    if (can_shoot(w, self))
        fight_from_afar(&t);
    else
        fight_close(&t);
}
