#include "bots/route.h"

#include "bots/ground.h"
#include "realtime/fighter.h"

#include <stdlib.h>
#include <string.h>

/* Costs are in tenths of a block. */
enum { STRAIGHT_COST = 10, DIAGONAL_COST = 14, CLIMB_COST = 8, DROP_COST = 30, SLOW_COST = 60 };

/* A jump can go wrong, so a way round of this many tenths more is still the better one. */
enum { LEAP_COST = 150, WIDEST_GAP_BLOCKS = 2 };

enum { BUCKETS = 1024, START_NODE = 0, NO_NODE = -1 };

typedef struct search_node {
    waypoint at;
    int cost;     /* from the start */
    int estimate; /* to the goal */
    int16_t parent;
    int16_t next_in_bucket;
    int16_t heap_index; /* NO_NODE once it has been expanded */
} search_node;

/* The lower rank comes first: the least cost in all, and of equals the nearer to the goal. */
typedef struct open_node {
    uint64_t rank;
    int16_t id;
} open_node;

/* It lives on the stack, since a step may not allocate. */
typedef struct search {
    const terrain *terrain;
    waypoint goal;
    int node_count, most_nodes;
    int heap_count;
    int16_t buckets[BUCKETS];
    open_node heap[MAX_SEARCH_NODES];
    search_node nodes[MAX_SEARCH_NODES];
} search;

/* ---- The open set: a binary heap ---- */

static void put_in_heap(search *s, int index, open_node entry)
{
    s->heap[index] = entry;
    s->nodes[entry.id].heap_index = (int16_t)index;
}

static void sift_up(search *s, int index, int16_t id)
{
    const search_node *n = &s->nodes[id];
    open_node entry = {(uint64_t)(n->cost + n->estimate) << 32 | (uint64_t)n->estimate, id};
    for (; index > 0 && entry.rank < s->heap[(index - 1) / 2].rank; index = (index - 1) / 2)
        put_in_heap(s, index, s->heap[(index - 1) / 2]);
    put_in_heap(s, index, entry);
}

static int16_t take_best(search *s)
{
    int16_t best = s->heap[0].id;
    open_node last = s->heap[--s->heap_count];
    int index = 0;
    for (int child = 1; child < s->heap_count; child = 2 * index + 1) {
        /* Past the end lies `last` itself, which is never moved up, so that needs no test. */
        child += s->heap[child + 1].rank < s->heap[child].rank;
        if (s->heap[child].rank >= last.rank)
            break;
        put_in_heap(s, index, s->heap[child]);
        index = child;
    }
    put_in_heap(s, index, last);
    s->nodes[best].heap_index = NO_NODE;
    return best;
}

/* ---- The search ---- */

static int estimate_from(const search *s, waypoint at)
{
    int dx = abs(at.x - s->goal.x);
    int dz = abs(at.z - s->goal.z);
    int diagonal = dx < dz ? dx : dz;
    return STRAIGHT_COST * (dx + dz - 2 * diagonal) + DIAGONAL_COST * diagonal +
           (int)(CLIMB_COST * fabs(at.y - s->goal.y));
}

/* Forced inline: a call would pass the waypoint through memory, which stalls every look-up. */
__attribute__((always_inline)) static inline void offer(search *s, waypoint at, int cost,
                                                        int16_t parent)
{
    int16_t *bucket = &s->buckets[((unsigned)at.x * 37 + (unsigned)at.z) % BUCKETS];
    for (int16_t id = *bucket; id != NO_NODE; id = s->nodes[id].next_in_bucket) {
        search_node *known = &s->nodes[id];
        if (known->at.x != at.x || known->at.z != at.z || known->at.y != at.y)
            continue;
        if (cost < known->cost && known->heap_index != NO_NODE) {
            known->at = at;
            known->cost = cost;
            known->parent = parent;
            sift_up(s, known->heap_index, id);
        }
        return;
    }
    if (s->node_count == s->most_nodes)
        return;
    int16_t id = (int16_t)s->node_count++;
    s->nodes[id] = (search_node){at, cost, estimate_from(s, at), parent, .next_in_bucket = *bucket};
    *bucket = id;
    sift_up(s, s->heap_count++, id);
}

/* Lava is entered only by one who is in it already, and looking for the way out. */
static inline bool can_enter(const search *s, waypoint from, footing here, footing step)
{
    bool passable = can_stand(step) || (step.kind == FOOTING_LAVA && here.kind == FOOTING_LAVA);
    double rise = step.y - from.y;
    return passable && (rise <= 0 || has_room_to_rise(s->terrain, from.x, from.z, from.y, rise));
}

static inline void step_to(search *s, int16_t id, int dx, int dz, footing step)
{
    waypoint from = s->nodes[id].at;
    double rise = step.y - from.y;
    int cost = (dx && dz ? DIAGONAL_COST : STRAIGHT_COST) + (rise > 0 ? CLIMB_COST : 0) +
               (rise < -JUMP_RISE_BLOCKS ? DROP_COST : 0) +
               (step.kind == FOOTING_FIRM ? 0 : SLOW_COST);
    offer(s, (waypoint){from.x + dx, from.z + dz, .y = step.y}, s->nodes[id].cost + cost, id);
}

/* Straight over a gap, to a floor at the same level, with room overhead all the way. */
static void leap_from(search *s, int16_t id, int dx, int dz)
{
    waypoint from = s->nodes[id].at;
    for (int length = 0; length <= WIDEST_GAP_BLOCKS + 1; length++) {
        waypoint to = {from.x + dx * length, from.z + dz * length, from.y, .by_leap = true};
        footing there = footing_at(s->terrain, to.x, to.z, from.y, JUMP_RISE_BLOCKS);
        if (!has_room_to_rise(s->terrain, to.x, to.z, from.y, JUMP_RISE_BLOCKS))
            return;
        if (length == 0 || is_dangerous(there))
            continue;
        if (there.kind == FOOTING_FIRM && there.y == from.y)
            offer(s, to, s->nodes[id].cost + length * STRAIGHT_COST + LEAP_COST, id);
        return;
    }
}

/* East, south, west and north, as the sides are numbered; then between each and the next. */
static const int toward[8][2] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                 {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static bool is_amid_floor(const terrain *t, waypoint at)
{
    const column *floor = floor_around(t, at.x, at.z);
    return floor && floor->top == at.y;
}

/* Of the eight ways, as bits, those that lead away from all that lies beside the step's start. */
static unsigned ways_beyond(int dx, int dz)
{
    enum {
        EAST = 1 << 0 | 1 << 7 | 1 << 4, /* and the diagonal to each side */
        SOUTH = 1 << 1 | 1 << 4 | 1 << 5,
        WEST = 1 << 2 | 1 << 5 | 1 << 6,
        NORTH = 1 << 3 | 1 << 6 | 1 << 7,
    };
    return (dx > 0) * EAST | (dz > 0) * SOUTH | (dx < 0) * WEST | (dz < 0) * NORTH;
}

/* Every step is a plain one, and whatever lies beside the node before has had a better offer. */
static void expand_amid_floor(search *s, int16_t id)
{
    const unsigned all_ways = 0xff;
    const search_node n = s->nodes[id];
    waypoint before = s->nodes[n.parent == NO_NODE ? id : n.parent].at;
    bool came_level = n.parent != NO_NODE && !n.at.by_leap && before.y == n.at.y;
    unsigned ways = came_level ? ways_beyond(n.at.x - before.x, n.at.z - before.z) : all_ways;
    for (; ways; ways &= ways - 1) {
        int i = __builtin_ctz(ways);
        waypoint to = {n.at.x + toward[i][0], n.at.z + toward[i][1], .y = n.at.y};
        offer(s, to, n.cost + (i < 4 ? STRAIGHT_COST : DIAGONAL_COST), id);
    }
}

/* A diagonal is taken only where both columns beside it are level, so no corner is cut. */
static void expand(search *s, int16_t id)
{
    const terrain *t = s->terrain;
    waypoint from = s->nodes[id].at;
    footing here = footing_at(t, from.x, from.z, from.y, 0);
    bool level[4] = {0};
    for (int i = 0; i < 4; i++) {
        int dx = toward[i][0];
        int dz = toward[i][1];
        footing step = footing_at(t, from.x + dx, from.z + dz, from.y, HARMLESS_DROP_BLOCKS);
        bool shut = (here.panels >> i | step.panels >> (i + 2) % 4) & 1;
        if (here.kind == FOOTING_FIRM &&
            (is_dangerous(step) || (can_stand(step) && step.y < from.y - JUMP_RISE_BLOCKS)))
            leap_from(s, id, dx, dz);
        if (shut || !can_enter(s, from, here, step))
            continue;
        step_to(s, id, dx, dz, step);
        level[i] = step.kind == FOOTING_FIRM && step.y == from.y;
    }
    for (int i = 0; i < 4; i++) {
        int j = (i + 1) % 4;
        int dx = toward[4 + i][0];
        int dz = toward[4 + i][1];
        if (!level[i] || !level[j])
            continue;
        footing step = footing_at(t, from.x + dx, from.z + dz, from.y, HARMLESS_DROP_BLOCKS);
        if (!step.panels && can_enter(s, from, here, step))
            step_to(s, id, dx, dz, step);
    }
}

static bool is_at_goal(const search *s, waypoint at)
{
    return at.x == s->goal.x && at.z == s->goal.z && fabs(at.y - s->goal.y) <= JUMP_RISE_BLOCKS;
}

/* A body can stand on an edge with its centre over the drop, so its corners are tried too. */
static waypoint column_under(const terrain *t, vec3 feet)
{
    static const double corners[][2] = {{0, 0}, {-1, -1}, {1, 1}, {-1, 1}, {1, -1}};
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        int x = floor_to_int(feet.x + corners[i][0] * BODY_HALF_WIDTH);
        int z = floor_to_int(feet.z + corners[i][1] * BODY_HALF_WIDTH);
        footing found = footing_at(t, x, z, feet.y, 0.5);
        if (can_stand(found))
            return (waypoint){x, z, .y = found.y};
    }
    return (waypoint){floor_to_int(feet.x), floor_to_int(feet.z), .y = feet.y};
}

static void write_route(const search *s, int16_t end, route *out)
{
    int length = 0;
    for (int16_t id = end; id != START_NODE; id = s->nodes[id].parent)
        length++;
    out->count = length < MAX_WAYPOINTS ? length : MAX_WAYPOINTS;
    for (int16_t id = end; length > 0; id = s->nodes[id].parent)
        if (--length < MAX_WAYPOINTS)
            out->points[length] = s->nodes[id].at;
}

void route_find(const terrain *t, vec3 from, vec3 to, int most_nodes, route *out)
{
    search s; /* not zeroed: most searches touch a few dozen of its nodes */
    s.terrain = t;
    s.goal = column_under(t, to);
    s.node_count = 0;
    s.most_nodes = most_nodes;
    s.heap_count = 0;
    memset(s.buckets, NO_NODE, sizeof s.buckets);
    offer(&s, column_under(t, from), 0, NO_NODE);

    int16_t nearest = START_NODE;
    out->arrives = false;
    while (s.heap_count > 0) {
        int16_t id = take_best(&s);
        out->arrives = is_at_goal(&s, s.nodes[id].at);
        if (out->arrives || s.nodes[id].estimate < s.nodes[nearest].estimate)
            nearest = id;
        if (out->arrives)
            break;
        if (is_amid_floor(t, s.nodes[id].at))
            expand_amid_floor(&s, id);
        else
            expand(&s, id);
    }
    out->cut_off = !out->arrives && s.node_count < most_nodes;
    write_route(&s, nearest, out);
}
