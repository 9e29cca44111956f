#include "bots/navigation.h"

#include "bots/ground.h"
#include "core/integers.h"

enum {
    RECHECK_TICKS = 5,
    RETRY_TICKS = 10,
    FAILED_SEARCH_PAUSE_TICKS = 40,
    GLANCE_NODES = 80,
    GLANCE_NODES_PER_BLOCK = 12,
    THOROUGH_EVERY = 4, /* failed searches */
    SHORTCUT_WAYPOINTS = 5,
    STUCK_CHECKS = 3,
};

/* The straight way is checked this far ahead. Whatever lies beyond is met when the bot is nearer.
 */
static const double lookahead_blocks = 24;
static const double goal_drift_blocks = 2.5;
static const double arrival_blocks = 0.45;

static vec3 own_footing(const navigator *nav, const observation *o)
{
    return (vec3){o->self->body.position.x, nav->ground_y, o->self->body.position.z};
}

/* Where they were seen, and not the guess, which may lie inside a wall. */
static vec3 foe_footing(const observation *o)
{
    return (vec3){o->foe->position.x, o->foe->ground_y, o->foe->position.z};
}

static bool way_is_direct(const navigator *nav, const observation *o)
{
    const double elbow_room_blocks = 0.7;
    vec3 from = own_footing(nav, o);
    vec3 to = foe_footing(o);
    double short_by =
        greater(elbow_room_blocks, flat_length(vec3_sub(to, from)) - lookahead_blocks);
    return can_walk_straight(o->terrain, from, to, short_by);
}

static bool route_is_stale(const navigator *nav, const observation *o)
{
    const double strayed_blocks = SHORTCUT_WAYPOINTS + 3;
    if (nav->next >= nav->route.count || nav->stuck_checks >= STUCK_CHECKS)
        return true;
    vec3 to_next = vec3_sub(waypoint_centre(nav->route.points[nav->next]), own_footing(nav, o));
    vec3 drift = vec3_sub(foe_footing(o), nav->searched_goal);
    return vec3_length_squared(drift) > goal_drift_blocks * goal_drift_blocks ||
           flat_length(to_next) > strayed_blocks || fabs(to_next.y) > HARMLESS_DROP_BLOCKS;
}

/* A search that fails floods all that it may, and most who are out of reach are so only for a
 * moment. So it glances round first, and looks everywhere only now and then. */
static void search_again(navigator *nav, const observation *o)
{
    vec3 from = own_footing(nav, o);
    nav->searched_goal = foe_footing(o);
    double apart = flat_length(vec3_sub(nav->searched_goal, from));
    bool is_thorough = nav->failed_searches % THOROUGH_EVERY == 1 || nav->is_far_round;
    double nodes = is_thorough ? INFINITY : GLANCE_NODES + GLANCE_NODES_PER_BLOCK * apart;
    route_find(o->terrain, from, nav->searched_goal, (int)lesser(nodes, MAX_SEARCH_NODES),
               &nav->route);
    nav->next = 0;
    nav->failed_searches = nav->route.arrives ? 0 : count_up(nav->failed_searches);
    nav->is_far_round = is_thorough && nav->route.arrives;
    nav->ticks_to_search =
        least(nav->failed_searches * nav->failed_searches * RETRY_TICKS, FAILED_SEARCH_PAUSE_TICKS);
}

/* Heads for the furthest of the next few waypoints that a straight walk reaches. */
static void take_shortcut(navigator *nav, const observation *o)
{
    int last = least(nav->next + SHORTCUT_WAYPOINTS, nav->route.count) - 1;
    vec3 from = own_footing(nav, o);
    for (int i = last; i > nav->next; i--) {
        vec3 point = waypoint_centre(nav->route.points[i]);
        if (flat_length(vec3_sub(point, from)) <= SHORTCUT_WAYPOINTS + 1 &&
            can_walk_straight(o->terrain, from, point, 0)) {
            nav->next = i;
            return;
        }
    }
}

static void recheck(navigator *nav, const observation *o)
{
    const double progress_blocks = 0.15;
    const body *b = &o->self->body;
    bool moved = flat_length(vec3_sub(b->position, nav->progress_mark)) > progress_blocks;
    nav->stuck_checks = moved || !b->against_wall ? 0 : nav->stuck_checks + 1;
    nav->progress_mark = b->position;
    nav->ticks_to_recheck = RECHECK_TICKS;

    /* A bot that is stuck has misjudged a shortcut, so it keeps to the middle of each column. */
    bool careful = nav->stuck_checks >= STUCK_CHECKS;
    nav->direct = !careful && way_is_direct(nav, o);
    if (nav->direct) {
        nav->route.count = 0;
        nav->failed_searches = 0;
        nav->is_far_round = false;
        return;
    }
    if (nav->ticks_to_search == 0 && route_is_stale(nav, o))
        search_again(nav, o);
    if (careful) {
        nav->stuck_checks = 0;
        nav->ticks_to_recheck *= STUCK_CHECKS;
    } else {
        take_shortcut(nav, o);
    }
}

static void pass_waypoint(navigator *nav, const observation *o)
{
    vec3 to_next = vec3_sub(waypoint_centre(nav->route.points[nav->next]), own_footing(nav, o));
    if (flat_dot(to_next, to_next) > arrival_blocks * arrival_blocks)
        return;
    /* Over a waypoint that lies below, it has only to fall. Under one, it has lost the route. */
    if (to_next.y > JUMP_RISE_BLOCKS)
        nav->route.count = 0;
    else if (to_next.y >= -JUMP_RISE_BLOCKS)
        nav->next++;
    if (nav->next >= nav->route.count && nav->ticks_to_search == 0)
        nav->ticks_to_recheck = 0;
}

/* The last steps toward someone who cannot be got to would only take them out of sight. */
static bool is_under_perch(const navigator *nav, const observation *o)
{
    const double near_blocks = 2.2;
    return !nav->route.arrives && o->foe->ground_y > nav->ground_y + JUMP_RISE_BLOCKS &&
           o->apart_blocks < near_blocks;
}

void navigate(navigator *nav, const observation *o, course *out)
{
    const body *b = &o->self->body;
    bool is_borne = b->on_ground | (b->media != 0);
    nav->ground_y = if_else(is_borne, b->position.y, lesser(b->position.y, nav->ground_y));
    run_down(&nav->ticks_to_search);
    if (!nav->direct && nav->next < nav->route.count)
        pass_waypoint(nav, o);
    bool in_mid_leap = !nav->direct && nav->next < nav->route.count &&
                       nav->route.points[nav->next].by_leap && !b->on_ground &&
                       b->position.y > nav->ground_y;
    bool is_aloft = b->position.y > nav->ground_y + STANDING_HEIGHT;
    if (--nav->ticks_to_recheck <= 0 && !in_mid_leap && !is_aloft)
        recheck(nav, o);
    if (nav->direct) {
        *out = (course){.kind = COURSE_DIRECT};
    } else if (nav->next >= nav->route.count || is_under_perch(nav, o)) {
        *out = (course){.kind = COURSE_NONE};
    } else {
        waypoint next = nav->route.points[nav->next];
        *out = (course){COURSE_DETOUR, waypoint_centre(next), next.by_leap};
    }
}

void forget_route(navigator *nav)
{
    nav->route.count = 0;
    nav->ticks_to_search = 0;
    nav->ticks_to_recheck = 0;
}
