#include "bots/steering.h"

#include "bots/ground.h"
#include "core/integers.h"
#include "realtime/motion.h"

enum { SIDEWAYS = KEY_LEFT | KEY_RIGHT, LENGTHWAYS = KEY_FORWARD | KEY_BACK };

/* Along each axis, by how many have a key down. */
static const double probe_blocks[] = {0, 0.55, 0.55 * 0.7};

unsigned keys_toward(vec3 ahead, vec3 direction)
{
    const double sin_22_5_degrees = 0.3826834;
    double forward = flat_dot(ahead, direction);
    double left = direction.x * ahead.z - direction.z * ahead.x;
    double least = flat_length(direction) * sin_22_5_degrees;
    return (forward > least ? KEY_FORWARD : 0) | (forward < -least ? KEY_BACK : 0) |
           (left > least ? KEY_LEFT : 0) | (left < -least ? KEY_RIGHT : 0);
}

typedef struct lookout {
    const terrain *terrain;
    vec3 coasting_to; /* where the body would come to rest with no key down */
    vec3 ahead;
    double ground_y;
    double longest_drop;
} lookout;

static footing footing_for(const lookout *s, unsigned keys)
{
    const movement_input *input = input_of(keys);
    double step = probe_blocks[input->axes];
    double x = s->coasting_to.x + step * (input->forward * s->ahead.x + input->left * s->ahead.z);
    double z = s->coasting_to.z + step * (input->forward * s->ahead.z - input->left * s->ahead.x);
    return footing_at(s->terrain, floor_to_int(x), floor_to_int(z), s->ground_y, s->longest_drop);
}

/* Only if the other way is better, or the bot would shiver on the spot. */
static void turn_strafe_round(mind *m, const lookout *s, unsigned keys)
{
    const int second_wind_ticks = 6;
    if (footing_for(s, keys & SIDEWAYS).kind == FOOTING_FIRM ||
        footing_for(s, ~keys & SIDEWAYS).kind != FOOTING_FIRM)
        return;
    m->strafe.ticks_left = most(m->strafe.ticks_left, second_wind_ticks);
    m->strafe.direction = -m->strafe.direction;
    m->strafe.blocks_covered = 0;
}

/* Gives up one part of the move after another, and then leans away from the edge. */
static unsigned avoid_drop(const lookout *s, const thought *t, unsigned keys)
{
    const body *b = &t->seen.self->body;
    unsigned others = keys & ~(unsigned)(SIDEWAYS | LENGTHWAYS | KEY_JUMP);
    const unsigned lesser_moves[] = {keys & LENGTHWAYS, keys & SIDEWAYS, 0};
    for (size_t i = 0; i < sizeof lesser_moves / sizeof *lesser_moves; i++)
        if (!is_dangerous(footing_for(s, lesser_moves[i])))
            return others | lesser_moves[i];
    /* Sneaking holds a body at any edge, so it can go on with what it meant to do. One at rest has
     * no need of it, and could not work an anchor. */
    bool is_at_rest = !(keys & (SIDEWAYS | LENGTHWAYS)) && flat_length(b->velocity) == 0;
    if (b->on_ground)
        return (keys & ~(unsigned)KEY_JUMP) | (is_at_rest ? 0 : KEY_SNEAK);
    return others | keys_toward(s->ahead, vec3_scale(b->velocity, -1));
}

/* It lines up, runs, jumps from the very edge, and in the air leans on or back to land in the
 * middle.
 */
unsigned leaping_keys(const mind *m, const thought *t)
{
    const double lined_up_cosine = 0.95;
    const double drifting_ticks = 4;
    const body *b = &t->seen.self->body;
    vec3 line = vec3_sub(t->course.point, b->position);
    if (!b->on_ground) {
        vec3 wrong_by = vec3_sub(line, vec3_scale(b->velocity, drifting_ticks));
        return KEY_SPRINT | keys_toward(ahead_of(t), wrong_by);
    }
    double length = flat_length(line);
    if (flat_dot(ahead_of(t), line) < lined_up_cosine * length)
        return KEY_SNEAK;
    cell next = cell_at(vec3_add(b->position, vec3_scale(line, 0.1 / length)));
    bool at_edge = is_dangerous(
        footing_at(t->seen.terrain, next.x, next.z, m->navigator.ground_y, JUMP_RISE_BLOCKS));
    return KEY_FORWARD | (b->sprint_spent ? 0 : KEY_SPRINT) | (at_edge ? KEY_JUMP : 0);
}

/* Then every footing that it could probe is firm and level. */
static bool is_amid_own_floor(const mind *m, const terrain *t, vec3 point)
{
    const double margin_blocks = 0.01;
    double reach = probe_blocks[1] + margin_blocks;
    const column *floor =
        floor_across(t, floor_to_int(point.x - reach), floor_to_int(point.z - reach),
                     floor_to_int(point.x + reach), floor_to_int(point.z + reach));
    return floor && floor->top == m->navigator.ground_y;
}

unsigned mind_the_ground(mind *m, const thought *t, unsigned keys, bool on_route)
{
    const body *b = &t->seen.self->body;
    if (body_is_in(b, MEDIUM_WATER) || body_is_in(b, MEDIUM_LAVA))
        return keys | KEY_JUMP;
    /* In the air a body drifts. On the ground, friction stops it within about two ticks' travel. */
    static const double coasting_ticks[] = {5, SLIDE_TICKS};
    bool keeps_footing = b->on_ground;
    if (keys & KEY_JUMP) {
        /* Kept a branch, or the look at the floor would wait for keys that wait for the aim. */
        __asm__ volatile("");
        keeps_footing = false;
    }
    vec3 coasting_to =
        vec3_add(b->position, vec3_scale(b->velocity, coasting_ticks[keeps_footing]));
    if (is_amid_own_floor(m, t->seen.terrain, coasting_to))
        return keys;
    lookout s = {
        .terrain = t->seen.terrain,
        .coasting_to = coasting_to,
        .ahead = ahead_of(t),
        .ground_y = m->navigator.ground_y,
        .longest_drop = on_route && t->course.point.y < m->navigator.ground_y - JUMP_RISE_BLOCKS
                            ? HARMLESS_DROP_BLOCKS
                            : JUMP_RISE_BLOCKS,
    };
    footing next = footing_for(&s, keys);
    bool wades = on_route || m->flanking_left > 0;
    bool shuns = !wades && next.kind == FOOTING_SLOW && !b->media && !footing_for(&s, 0).snares;
    if (!on_route && keys & SIDEWAYS && next.kind != FOOTING_FIRM && b->on_ground)
        turn_strafe_round(m, &s, keys);
    if (is_dangerous(next))
        return avoid_drop(&s, t, keys);
    if (shuns) {
        bool is_ahead = footing_for(&s, keys & LENGTHWAYS).snares;
        return keys & ~(unsigned)(SIDEWAYS | (is_ahead ? LENGTHWAYS : 0));
    }
    bool must_jump = can_stand(next) && next.y - b->position.y > STEP_HEIGHT;
    bool presses_on = on_route || keys & KEY_FORWARD;
    return b->on_ground && presses_on && must_jump ? keys | KEY_JUMP : keys;
}
