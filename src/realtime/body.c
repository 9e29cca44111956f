#include "realtime/body.h"

#include "realtime/collision.h"
#include "realtime/crowd.h"
#include "realtime/damage.h"
#include "realtime/hunger.h"

static const double safe_fall_blocks = 3;
static const double sprint_jump_shove = 0.2;
static const double void_y = WORLD_MIN_Y - 64;
static const float void_damage = 4;
static const vec3 any_part = {0.001, 0.001, 0.001};

static const float exhaustion_per_sprinted_block = 0.1F;
static const float exhaustion_per_jump = 0.05F;
static const float exhaustion_per_sprint_jump = 0.2F;

static unsigned media_within(const terrain *t, const body *b, vec3 inset)
{
    box inner = box_grown(body_box(b), vec3_scale(inset, -1));
    return media_in(t, &inner);
}

/* Which settles most questions about a body at once: it is in no shape and no medium. */
static inline bool is_over_open_floor(const terrain *t, const body *b)
{
    box space = body_box(b);
    const column *floor = broad_floor_under(t, space.min, space.max);
    return floor && b->position.y >= floor->top;
}

static unsigned media_touched(const terrain *t, const body *b)
{
    return may_touch_media(t, b) && !is_over_open_floor(t, b) ? media_within(t, b, any_part) : 0;
}

/* A web catches any part, and a ladder the feet. A liquid must come well up an upright body to
 * carry it, so it is looked for there only if it touches some part. */
static uint8_t media_around(const terrain *t, const body *b, unsigned touched)
{
    const unsigned water = 1U << MEDIUM_WATER;
    const unsigned lava = 1U << MEDIUM_LAVA;
    if (!may_touch_media(t, b) || (!touched && !t->has_ladders))
        return 0;
    unsigned media = touched & (water | lava | 1U << MEDIUM_WEB);
    bool low = b->prone || (b->build.height && b->build.height < BUILD_UNITS_PER_BLOCK);
    if (!low && media & water)
        media &= ~water | media_within(t, b, (vec3){0.001, 0.401, 0.001});
    if (!low && media & lava)
        media &= ~lava | media_within(t, b, (vec3){0.1, 0.4, 0.1});
    bool ladder = terrain_at_point(t, b->position)->medium == MEDIUM_LADDER;
    return (uint8_t)(media | (unsigned)ladder << MEDIUM_LADDER);
}

static bool fits(const terrain *t, const body *b, posture pose)
{
    box space = body_box_at(b->position, pose);
    return box_is_free(t, &space);
}

/* A body with no room even to crawl is left as it is. */
static void stoop(const terrain *t, body *b)
{
    bool has_room = b->build.height || fits(t, b, posture_of(b));
    b->has_headroom = has_room && posture_of(b) == POSTURE_STANDING;
    if (has_room)
        return;
    if (fits(t, b, POSTURE_SNEAKING))
        b->sneaking = true;
    else if (fits(t, b, POSTURE_PRONE))
        b->prone = true;
}

static void come_to_rest(const terrain *t, body *b)
{
    stoop(t, b);
    box space = body_box(b);
    b->on_ground = sweep_y(t, &space, -GRAVITY) == 0;
    b->media = media_around(t, b, media_touched(t, b));
    if (b->on_ground)
        apply_drag(b->media, 0, &b->velocity);
    b->server_velocity = b->velocity;
}

void body_place(const terrain *t, body *b, vec3 position)
{
    *b = (body){.position = position, .yaw = b->yaw, .pitch = b->pitch, .build = b->build};
    come_to_rest(t, b);
}

void body_teleport(const terrain *t, body *b, vec3 position)
{
    *b = (body){.position = position,
                .yaw = b->yaw,
                .pitch = b->pitch,
                .sneaking = b->sneaking,
                .prone = b->prone,
                .sprinting = b->sprinting,
                .sprint_spent = b->sprint_spent,
                .build = b->build};
    come_to_rest(t, b);
}

void world_teleport(const world *w, fighter *f, vec3 position)
{
    body_teleport(w->terrain, &f->body, position);
    crowd_note_move(w, f);
    world_report(w, FRAY_EVENT_TELEPORT, NULL, f)->destination = position;
}

/* A swim begins with the eye under water, and goes on at the surface. */
static bool swims(const terrain *t, const body *b)
{
    if (!body_is_in(b, MEDIUM_WATER) || !b->sprinting)
        return false;
    return b->prone || terrain_at_point(t, body_eye(b))->medium == MEDIUM_WATER;
}

/* Not inline, so that one who just stays upright does not pay for its registers. */
__attribute__((noinline)) static void choose_pose(const terrain *t, fighter *f, bool may_be_cramped)
{
    body *b = &f->body;
    b->prone = swims(t, b);
    b->sneaking = f->keys & KEY_SNEAK;
    if (may_be_cramped)
        stoop(t, b);
}

void body_update_pose(const world *w, fighter *f)
{
    const body *b = &f->body;
    const terrain *t = w->terrain;
    bool is_low = b->prone | b->sneaking;
    /* Keys never take a body where it does not fit, though lava can harden round it. */
    bool may_be_walled_in = !b->has_headroom && t->altered && t->has_media;
    bool may_be_cramped =
        (is_low || f->driver == DRIVEN_BY_REPORTS || may_be_walled_in) && !is_over_open_floor(t, b);
    if (may_be_cramped || is_low || b->media || f->keys & KEY_SNEAK)
        choose_pose(t, f, may_be_cramped);
}

void add_jump(const body *b, vec3 *velocity)
{
    velocity->y = greater(velocity->y, JUMP_SPEED);
    if (b->sprinting)
        *velocity = vec3_add(*velocity, vec3_scale(body_ahead(b), sprint_jump_shove));
}

/* A client does not say that it jumped, so for either driver any way of leaving the ground upward
 * is a jump. Only the lift of a hit just taken is not tiring. */
static void take_off(fighter *f)
{
    const double above_any_knockback = 0.41;
    body *b = &f->body;
    add_jump(b, &b->server_velocity);
    if (f->window_ticks <= WINDOW_OPEN_TICKS || b->last_move.y > above_any_knockback)
        exhaust(f, b->sprinting ? exhaustion_per_sprint_jump : exhaustion_per_jump);
}

/* After a wind charge, only the part below where it was thrown from. */
static double fall_that_hurts(const world *w, body *b, double fall_blocks)
{
    if (b->launch_end_tick == 0)
        return fall_blocks;
    double below_launch = b->launch_y - b->position.y;
    if (world_now(w) >= b->launch_end_tick) {
        b->launch_end_tick = 0;
        b->launch_y = 0;
    }
    return lesser(fall_blocks, below_launch);
}

/* Water does, even where it is too shallow to carry the body. */
static bool breaks_a_fall(const body *b, unsigned touched)
{
    return body_is_in(b, MEDIUM_WEB) || body_is_in(b, MEDIUM_LADDER) ||
           (touched >> MEDIUM_WATER & 1 && b->fall_blocks - b->last_move.y > 0);
}

static void land(const world *w, fighter *f, double fall_blocks)
{
    double excess = fall_that_hurts(w, &f->body, fall_blocks) + 1e-6 - safe_fall_blocks;
    if (excess >= 1)
        hurt(w, f, &(blow){.cause = CAUSE_FALL, .amount = (float)floor(excess)});
}

/* Rising clears the distance, but a landing that ends on a step up is still a landing. */
static void fall(const world *w, fighter *f, unsigned touched)
{
    body *b = &f->body;
    double fallen = breaks_a_fall(b, touched) ? 0 : b->fall_blocks - lesser(b->last_move.y, 0);
    b->fall_blocks = if_else(b->on_ground | (b->last_move.y > 0), 0, fallen);
    if ((fallen > safe_fall_blocks || b->launch_end_tick != 0) && b->on_ground)
        land(w, f, fallen);
}

/* A hint to gcc's link-time optimiser, as a call would pass the position through memory. clang
 * would take it for an inline definition, which may use nothing static. */
#ifdef __clang__
#define INLINE_ACROSS_FILES
#else
#define INLINE_ACROSS_FILES inline
#endif

INLINE_ACROSS_FILES unsigned body_arrive(const world *w, fighter *f, vec3 position, bool on_ground,
                                         bool meets_no_medium)
{
    body *b = &f->body;
    b->last_move = vec3_sub(position, b->position);
    if (b->on_ground & !on_ground & (b->last_move.y > 0))
        take_off(f);
    b->position = position;
    b->on_ground = on_ground;
    crowd_note_move(w, f);
    unsigned touched = meets_no_medium ? 0 : media_touched(w->terrain, b);
    b->media = media_around(w->terrain, b, touched);
    double sprinted_blocks = if_else(b->sprinting & on_ground, flat_length(b->last_move), 0);
    exhaust(f, exhaustion_per_sprinted_block * (float)sprinted_blocks);
    fall(w, f, touched);
    return touched;
}

void body_follow_report(const world *w, fighter *f, vec3 position, bool on_ground,
                        bool against_wall)
{
    f->body.against_wall = against_wall;
    body_arrive(w, f, position, on_ground, false);
    body_update_pose(w, f);
}

const block_kind *floor_under(const terrain *t, const body *b)
{
    return terrain_at_point(t, vec3_add(b->position, (vec3){0, -0.500001, 0}));
}

float friction_of(const terrain *t, const body *b)
{
    static const float usual[] = {AIR_FRICTION, AIR_FRICTION * ORDINARY_SLIPPERINESS};
    if (may_be_on_special_floor(t, b) && b->on_ground)
        return AIR_FRICTION * floor_under(t, b)->slipperiness;
    return usual[b->on_ground];
}

void apply_drag(unsigned media, float friction, vec3 *velocity)
{
    if (media >> MEDIUM_WATER & 1) {
        *velocity = vec3_scale(*velocity, 0.8F);
        velocity->y -= GRAVITY / 16;
    } else if (media >> MEDIUM_LAVA & 1) {
        *velocity = vec3_scale(*velocity, 0.5);
        velocity->y -= GRAVITY / 4;
    } else {
        *velocity = (vec3){velocity->x * friction, (velocity->y - GRAVITY) * AIR_DRAG,
                           velocity->z * friction};
    }
}

void body_tick(const world *w, fighter *f)
{
    body *b = &f->body;
    vec3 *velocity = &b->server_velocity;
    snap_tiny_speeds(velocity);
    velocity->y = if_else(b->on_ground, 0, velocity->y);
    if (body_is_in(b, MEDIUM_WEB))
        *velocity = (vec3){0};
    if (body_is_in(b, MEDIUM_LADDER))
        velocity->y = greater(velocity->y, -LADDER_SPEED);
    apply_drag(b->media, friction_of(w->terrain, b), velocity);
    b->knocked_back = false;
    b->knockback = (vec3){0};
    if (b->position.y < void_y)
        hurt(w, f, &(blow){.cause = CAUSE_VOID, .amount = void_damage});
}
