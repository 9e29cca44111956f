#include "bots/perception.h"

#include "realtime/body.h"
#include "realtime/melee.h"
#include "realtime/shield.h"

/* Another opponent must be this much nearer, by squared distance, to draw the bot's attention. */
static const double loyalty = 2;

static bool is_watching(const perception *eyes, const fighter *other)
{
    return ids_match(eyes->opponent, other->id);
}

static double remoteness(const perception *eyes, const fighter *self, const fighter *other)
{
    return vec3_length_squared(vec3_sub(other->body.position, self->body.position)) *
           (is_watching(eyes, other) ? 1 : loyalty);
}

/* In order of seat. To pass over its own by a test would be a branch that goes either way. */
static const fighter *one_of_the_others(const world *w, const fighter *self, int index)
{
    return &w->state->fighters[index + (index >= self->id.seat)];
}

static const fighter *choose_opponent(const perception *eyes, const world *w, const fighter *self)
{
    const fighter *chosen = NULL;
    for (int i = 0; i < w->state->seats_used - 1; i++) {
        const fighter *other = one_of_the_others(w, self, i);
        if (other->team != self->team && is_alive(other) &&
            (!chosen || remoteness(eyes, self, other) < remoteness(eyes, self, chosen)))
            chosen = other;
    }
    return chosen;
}

static const sighting *recall(const perception *eyes, unsigned ticks_ago)
{
    return &eyes->memory[(eyes->ticks_watched - 1 - ticks_ago) % MEMORY_TICKS];
}

static void remember(perception *eyes, const world *w, const fighter *foe)
{
    const body *b = &foe->body;
    if (!is_watching(eyes, foe)) {
        eyes->opponent = foe->id;
        eyes->ticks_watched = 0;
        eyes->memory[MEMORY_TICKS - 1] = eyes->memory[MEMORY_TICKS - 2] =
            (sighting){.position = b->position, .ground_y = b->position.y};
    }
    const sighting *before = recall(eyes, 0);
    const sighting *earlier = recall(eyes, 1);
    sighting *now = &eyes->memory[eyes->ticks_watched++ % MEMORY_TICKS];
    /* Over two ticks, because a client's moves can arrive two in one tick and none in the next. */
    vec3 motion = vec3_scale(vec3_sub(b->position, earlier->position), 0.5);
    motion.y = b->position.y - before->position.y;
    /* Field by field, since for a whole new one gcc would hold them all until the last was read. */
    now->position = b->position;
    now->motion = motion;
    now->ground_y = if_else(b->on_ground, b->position.y, lesser(before->ground_y, b->position.y));
    now->yaw = b->yaw;
    now->facing = body_facing(b);
    now->ticks_since_swing = foe->charge_ticks;
    now->ticks_since_hurt = WINDOW_TICKS - foe->window_ticks;
    now->last_entity_id = w->around->last_entity_id;
    now->health_percent = health_percent_of(foe);
    now->held = held_stack(foe)->item;
    now->on_ground = b->on_ground;
    now->sprinting = b->sprinting;
    now->posture = posture_of(b);
    now->shield_up = shield_is_up(w->content, foe);
    now->eating = is_eating(w->content, foe);
    now->webbed = body_is_in(b, MEDIUM_WEB);
}

/* How many ticks' worth of its present speed a body covers. A run goes on. Knockback fades, and is
 * over when the body lands. */
static double ticks_of_travel(const sighting *seen, int ticks)
{
    const double fade = 0.12;
    int flight_left = FLIGHT_TICKS - seen->ticks_since_hurt;
    if (seen->on_ground || flight_left < 0)
        return ticks;
    double flown = lesser(ticks, flight_left);
    return flown / (1 + fade * (flown + 2));
}

/* A straight line over the ground, and an arc that ends on the ground they left. */
static vec3 extrapolate(const sighting *seen, int ticks)
{
    if (seen->webbed)
        return seen->position;
    vec3 guess = vec3_add(seen->position, vec3_scale(seen->motion, ticks_of_travel(seen, ticks)));
    double rise = seen->motion.y * ticks - GRAVITY * ticks * (ticks + 1) / 2;
    guess.y = seen->on_ground ? seen->position.y : greater(seen->position.y + rise, seen->ground_y);
    return guess;
}

/* Nobody expects an opponent to run right through them. A bot that did would turn its back. */
static vec3 stop_short(vec3 guess, vec3 seen, vec3 own)
{
    const double closest_blocks = 1.2;
    vec3 outward = {seen.x - own.x, 0, seen.z - own.z};
    double ahead = flat_dot(vec3_sub(guess, own), outward);
    /* The usual case, by a margin far wider than any rounding, needs no root and no division. */
    if (ahead > 0 &&
        ahead * ahead > 1.01 * closest_blocks * closest_blocks * flat_dot(outward, outward))
        return guess;
    double apart = flat_length(outward);
    if (apart == 0)
        return guess;
    double overrun = lesser(closest_blocks, apart) - ahead / apart;
    return overrun > 0 ? vec3_add(guess, vec3_scale(outward, overrun / apart)) : guess;
}

vec3 foe_position_in(const observation *o, int ticks)
{
    return extrapolate(o->foe, o->delay_ticks + ticks);
}

static void place_foe(observation *o, vec3 guess)
{
    const body *own = &o->self->body;
    o->foe_position = stop_short(guess, o->foe->position, own->position);
    o->foe_box = body_box_at(o->foe_position, o->foe->posture);
    o->to_foe = vec3_sub(o->foe_position, own->position);
    o->gap_blocks = box_distance(o->foe_box, o->eye);
    o->apart_blocks = flat_length(o->to_foe);
}

void expect_nearer(observation *o, double blocks)
{
    vec3 outward = vec3_unit((vec3){o->to_foe.x, 0, o->to_foe.z});
    place_foe(o, vec3_sub(o->foe_position, vec3_scale(outward, blocks)));
}

bool perceive(perception *eyes, const world *w, const fighter *self, int delay_ticks,
              observation *out)
{
    const fighter *foe = choose_opponent(eyes, w, self);
    if (!foe) {
        eyes->opponent = (fighter_id){0};
        return false;
    }
    remember(eyes, w, foe);
    unsigned newest = eyes->ticks_watched - 1;
    unsigned age = (unsigned)delay_ticks < newest ? (unsigned)delay_ticks : newest;
    const sighting *seen = recall(eyes, age);
    out->content = w->content;
    out->terrain = w->terrain;
    out->self = self;
    out->eye = body_eye(&self->body);
    out->foe = seen;
    out->gear = foe;
    out->delay_ticks = (int)age;
    place_foe(out, extrapolate(seen, (int)age));
    return true;
}

int foe_ticks_to_ready(const observation *o)
{
    return ticks_to_charge(&o->content->items.items[o->foe->held], 1, STRONG_CHARGE) -
           o->foe->ticks_since_swing - o->delay_ticks;
}

double worst_hit_from_foe(const world *w, const observation *o)
{
    const float critical_factor = 1.5F;
    float raw = attack_damage_of(o->content, o->gear) * critical_factor +
                enchantment_value(o->content, held_stack(o->gear), ENCHANT_SHARPNESS);
    return foresee_damage(w, o->self, &(blow){CAUSE_MELEE, .amount = raw});
}

double plain_hit_on_foe(const world *w, const observation *o, int slot)
{
    float raw = o->content->items.items[slot < 0 ? NO_ITEM : o->self->slots[slot].item].damage;
    return foresee_damage(w, o->gear, &(blow){CAUSE_MELEE, .amount = raw});
}

const fighter *ally_in_the_way(const world *w, const observation *o, float yaw, float pitch)
{
    for (int i = 0; i < w->state->seats_used - 1; i++) {
        const fighter *other = one_of_the_others(w, o->self, i);
        if (other->team == o->self->team && is_alive(other) &&
            ray_entry(o->eye, look_direction(yaw, pitch), body_box(&other->body)) <
                lesser(REACH_BLOCKS, o->gap_blocks + 2 * BODY_HALF_WIDTH))
            return other;
    }
    return NULL;
}
