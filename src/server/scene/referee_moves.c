/* Whether a move could have been made: how often, how fast, how high, and through what. */
#include "server/scene/referee.h"

#include "realtime/body.h"
#include "realtime/collision.h"
#include "realtime/motion.h"
#include "server/scene/viewer.h"

enum {
    /* So an excuse lasts from two to four of the client's seconds. */
    EXCUSE_AGE_MOVES = 40,
    /* A connection may stall for ten seconds, and then deliver all that it held. */
    MOST_SPARE_MOVES = 10 * FRAY_TICKS_PER_SECOND,
};

static const double clock_tolerance = 1.02;
static const double speed_tolerance = 1.02;
static const double forgiven_blocks = 1;        /* in all, for what the limits leave out */
static const double forgiveness_a_move = 0.005; /* in blocks */

static const double sprint_jump_shove = 0.2;
static const double air_acceleration = AIR_ACCELERATION * SPRINT_FACTOR;
static const double liquid_acceleration = 0.04; /* a stroke, and a current */
static const double fastest_fall = 4;

typedef struct stride {
    vec3 from, to, by;
    bool was_on_ground, is_on_ground;
    bool is_in_doubt; /* the client may know other blocks here than the server does */
    bool lands;
    bool has_footing; /* at either end */
    bool is_in_medium;
} stride;

/* A hair less than the pose takes up, so that touching a block is not entering it. But one who has
 * been put even that far into a block is not held by it. */
static box core_at(const referee *r, vec3 feet, posture pose)
{
    double hair = r->may_be_wedged ? 1e-5 : 0.02;
    return box_grown(body_box_at(feet, pose), (vec3){-hair, -hair, -hair});
}

static box around(vec3 feet)
{
    return box_grown(body_box_at(feet, POSTURE_STANDING), (vec3){0.05, 0.05, 0.05});
}

static bool has_footing(const viewer *v, vec3 feet)
{
    box soles = body_box_at(feet, POSTURE_PRONE);
    soles.min.y -= 0.05;
    soles.max.y = feet.y + 0.01;
    return !box_is_free(viewer_terrain(v), &soles) ||
           referee_recalls_placing(&v->referee, around(feet));
}

static bool is_in_medium(const viewer *v, vec3 feet)
{
    box space = around(feet);
    return media_in(viewer_terrain(v), &space);
}

static stride stride_to(const viewer *v, vec3 to, bool on_ground)
{
    vec3 from = v->said.position;
    /* It comes down before it goes across, so it may land on an edge and be past it. */
    bool lands = has_footing(v, to) || has_footing(v, (vec3){from.x, to.y, from.z});
    return (stride){
        from,
        to,
        vec3_sub(to, from),
        .was_on_ground = v->said.on_ground,
        .is_on_ground = on_ground,
        .is_in_doubt = referee_doubts_blocks(&v->referee, around(from)) ||
                       referee_doubts_blocks(&v->referee, around(to)),
        .lands = lands,
        .has_footing = lands || v->referee.had_footing || has_footing(v, from),
        .is_in_medium = is_in_medium(v, from) || is_in_medium(v, to),
    };
}

/* ---- How often ---- */

static bool is_in_time(referee *r, uint64_t now_ms)
{
    double earned = (double)(now_ms - r->counted_ms) * FRAY_TICKS_PER_SECOND / 1000;
    double spare = r->counted_ms > 0 ? r->spare_moves + earned * clock_tolerance : MOST_SPARE_MOVES;
    r->counted_ms = now_ms > 0 ? now_ms : 1;
    r->spare_moves = lesser(spare, MOST_SPARE_MOVES);
    if (r->spare_moves < 1)
        return false;
    r->spare_moves--;
    return true;
}

static void age_excuses(viewer *v)
{
    referee *r = &v->referee;
    if (++r->excuse_age_moves < EXCUSE_AGE_MOVES)
        return;
    r->excuse_age_moves = 0;
    r->excuses[1] = r->excuses[0];
    r->excuses[0] = (excuse){.walking_speed = v->shown.readings.walking_speed};
}

/* ---- How fast ---- */

typedef struct grip {
    double acceleration, friction;
} grip;

/* At an edge, a client may take its floor from under any of its corners. */
static grip grip_of_floor(const viewer *v, vec3 feet, double walking_speed)
{
    const double usual = ordinary_block.slipperiness;
    double least = INFINITY;
    double most = usual;
    for (int corner = 0; corner < 4; corner++) {
        vec3 under = {corner & 1 ? BODY_HALF_WIDTH : -BODY_HALF_WIDTH, -0.500001,
                      corner & 2 ? BODY_HALF_WIDTH : -BODY_HALF_WIDTH};
        double slip = terrain_at_point(viewer_terrain(v), vec3_add(feet, under))->slipperiness;
        least = lesser(least, slip);
        most = greater(most, slip);
    }
    double hold = usual / least;
    return (grip){walking_speed * SPRINT_FACTOR * hold * hold * hold, most * AIR_FRICTION};
}

static grip grip_for(const viewer *v, const stride *s)
{
    const excuse *excuses = v->referee.excuses;
    double walking = greater(v->shown.readings.walking_speed,
                             greater(excuses[0].walking_speed, excuses[1].walking_speed));
    grip best = {air_acceleration, AIR_FRICTION};
    if (s->was_on_ground)
        best = grip_of_floor(v, s->from, walking);
    if (s->is_in_medium)
        best = (grip){greater(best.acceleration, liquid_acceleration), AIR_FRICTION};
    return best;
}

static bool has_headroom(const viewer *v, vec3 feet)
{
    box above = box_moved(body_box_at(feet, POSTURE_STANDING), (vec3){.y = JUMP_SPEED});
    return box_is_free(viewer_terrain(v), &above);
}

/* One that is cut short still gives its shove. */
static bool is_jump(const viewer *v, const stride *s)
{
    if (!s->was_on_ground)
        return false;
    return s->by.y > JUMP_SPEED - 0.01 ||
           (!s->is_on_ground && (s->is_in_doubt || s->is_in_medium || !has_headroom(v, s->from) ||
                                 !has_headroom(v, s->to)));
}

static double spend(double *push, double wanted)
{
    double spent = clamp(wanted, 0, *push);
    *push -= spent;
    return spent;
}

/* The limit follows a client that always does its utmost, and takes a push only when this one shows
 * that it has had it. Returns by how much the move is over. */
static double check_speed(viewer *v, const stride *s)
{
    referee *r = &v->referee;
    grip g = grip_for(v, s);
    double limit = r->speed + g.acceleration + (is_jump(v, s) ? sprint_jump_shove : 0);
    double moved = flat_length(s->by);
    limit += spend(&r->excuses[1].flat_push, moved - limit);
    limit += spend(&r->excuses[0].flat_push, moved - limit);
    r->speed = limit * g.friction;
    return greater(moved - limit * speed_tolerance, 0);
}

/* ---- How high ---- */

static bool explains_rise(referee *r, double limit, double rise)
{
    excuse *oldest = &r->excuses[r->excuses[1].pushes > 0];
    double upward = r->excuses[0].upward_push + r->excuses[1].upward_push;
    if (oldest->pushes == 0 || rise > greater(limit, JUMP_SPEED) + upward)
        return false;
    oldest->pushes--;
    return true;
}

static double check_rise(referee *r, const stride *s)
{
    const double rounding = 0.01;
    double limit = (r->rise - GRAVITY) * AIR_DRAG;
    if (r->resting_moves > 0)
        limit = greater(limit, 0);
    if (s->has_footing || s->is_in_medium || s->is_in_doubt)
        limit = greater(greater(r->rise, r->rebound), STEP_HEIGHT);
    double over = greater(s->by.y - limit - rounding, 0);
    if (over > 0 && explains_rise(r, limit, s->by.y))
        over = 0;
    r->resting_moves -= r->resting_moves > 0;
    r->rebound = greater(-r->rise, -s->by.y) + GRAVITY;
    r->rise = over > 0 ? limit : s->by.y;
    return over + greater(-s->by.y - fastest_fall, 0);
}

/* ---- Through what ---- */

static bool passes(const terrain *t, box *space, vec3 by)
{
    bool clear = sweep_x(t, space, by.x) == by.x && sweep_y(t, space, by.y) == by.y &&
                 sweep_z(t, space, by.z) == by.z;
    *space = box_moved(*space, by);
    return clear;
}

/* A client moves along one axis at a time, and steps up before it goes over and comes down. */
static bool has_way_as(const viewer *v, const stride *s, posture pose)
{
    const terrain *t = viewer_terrain(v);
    const vec3 x = {.x = s->by.x};
    const vec3 y = {.y = s->by.y};
    const vec3 z = {.z = s->by.z};
    const vec3 orders[][3] = {{y, x, z}, {y, z, x}, {x, z, y}, {z, x, y}};
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        box space = core_at(&v->referee, s->from, pose);
        if (passes(t, &space, orders[i][0]) && passes(t, &space, orders[i][1]) &&
            passes(t, &space, orders[i][2]))
            return true;
    }
    return false;
}

/* The lowest pose fits wherever another does. But a block that a body is already in, as after a
 * pearl, does not hold it, and a taller one may be in more of them. */
static bool has_way(const viewer *v, const stride *s)
{
    return has_way_as(v, s, POSTURE_PRONE) ||
           has_way_as(v, s, posture_of(&viewer_fighter(v)->body));
}

/* Only the server's own doing can wedge a client, or it could edge its way through any wall. */
static void track_wedging(viewer *v, const stride *s)
{
    referee *r = &v->referee;
    r->may_be_wedged |= s->is_in_doubt;
    if (!r->may_be_wedged)
        return;
    box core = core_at(r, s->to, posture_of(&viewer_fighter(v)->body));
    r->may_be_wedged = !box_is_free(viewer_terrain(v), &core);
}

/* ---- All of them ---- */

/* NULL for a fair move. */
static const char *judge(viewer *v, const stride *s)
{
    referee *r = &v->referee;
    if (!is_in_time(r, v->client->now_ms))
        return "sent more moves than there was time for";
    age_excuses(v);
    double too_fast = check_speed(v, s);
    double too_high = check_rise(r, s);
    double excess = greater(r->excess + too_fast + too_high - forgiveness_a_move, 0);
    if (excess > forgiven_blocks)
        return too_fast > too_high ? "moved too fast" : "flew";
    r->excess = excess;
    return s->is_in_doubt || has_way(v, s) ? NULL : "moved through a block";
}

/* To its last fair place and some way down from there, or it could hover by being fetched back. */
static void fetch_back(viewer *v)
{
    const double drop_blocks = 4;
    box space = body_box_at(v->said.position, POSTURE_PRONE);
    vec3 drop = {.y = sweep_y(viewer_terrain(v), &space, -drop_blocks)};
    viewer_send_to(v, vec3_add(v->said.position, drop));
}

bool referee_allows_move(viewer *v, vec3 to, bool *on_ground)
{
    stride s = stride_to(v, to, *on_ground);
    const char *foul = judge(v, &s);
    bool is_trusted = v->client->is_loopback;
    v->referee.previous = s.from;
    v->referee.had_footing = s.lands;
    if (!is_trusted && !s.lands && !s.is_in_doubt)
        *on_ground = false;
    if (foul)
        referee_report(v, "%s at %.1f %.1f %.1f (%s)", foul, s.from.x, s.from.y, s.from.z,
                       is_trusted ? "allowed, on loopback" : "fetched back");
    if (foul && !is_trusted)
        fetch_back(v);
    else
        track_wedging(v, &s);
    return !foul || is_trusted;
}

bool referee_allows_landing(const viewer *v)
{
    stride still = stride_to(v, v->said.position, true);
    return v->client->is_loopback || still.lands || still.is_in_doubt;
}
