#include "bots/route.h"

#include "bots/ground.h"
#include "realtime/fighter.h"
#include "realtime/quads.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Costs are in tenths of a block. */
enum { STRAIGHT_COST = 10, DIAGONAL_COST = 14, CLIMB_COST = 8, DROP_COST = 30, SLOW_COST = 60 };

/* A jump can go wrong, so a way round of this many tenths more is still the better one. */
enum { LEAP_COST = 150, WIDEST_GAP_BLOCKS = 2 };

enum { BUCKETS = 1024, NO_NODE = 0, START_NODE = 1 };

/* Places are kept and passed as plain numbers. A struct of them goes through memory, written by
 * parts and read whole, which stalls every look-up. */
typedef struct search_node {
    int x, z;
    double y;
    int cost;     /* from the start */
    int estimate; /* to the goal */
    int16_t parent;
    int16_t next_in_bucket;
    bool by_leap;
} search_node;

/* It lives on the stack, since a step may not allocate. */
typedef struct search {
    const terrain *terrain;
    waypoint goal;
    int node_count, most_nodes;
    int heap_count;
    int16_t buckets[BUCKETS];
    uint64_t heap[MAX_SEARCH_NODES];
    search_node nodes[START_NODE + MAX_SEARCH_NODES]; /* NO_NODE has one, dearer than any */
} search;

/* ---- The open set: a binary heap ---- */

/* An entry is one word: the cost in all, then the estimate, then the node. The estimate from one
 * side of the world to the other fits. */
enum { ID_BITS = 13, ESTIMATE_BITS = 25, ID_MASK = (1 << ID_BITS) - 1 };

/* The least cost in all, and of equals the nearer to the goal. */
static bool comes_before(uint64_t entry, uint64_t other)
{
    return (entry | ID_MASK) < other;
}

static void sift_up(search *s, size_t index, int id)
{
    const search_node *n = &s->nodes[id];
    uint64_t rank = (uint64_t)(n->cost + n->estimate) << ESTIMATE_BITS | (uint64_t)n->estimate;
    uint64_t entry = rank << ID_BITS | (uint64_t)id;
    for (; index > 0 && comes_before(entry, s->heap[(index - 1) / 2]); index = (index - 1) / 2)
        s->heap[index] = s->heap[(index - 1) / 2];
    s->heap[index] = entry;
}

static int take_best(search *s)
{
    int best = (int)(s->heap[0] & ID_MASK);
    size_t count = (size_t)--s->heap_count;
    uint64_t last = s->heap[count];
    size_t index = 0;
    for (size_t child = 1; child < count; child = 2 * index + 1) {
        /* Past the end lies `last` itself, which is never moved up, so that needs no test. */
        child += comes_before(s->heap[child + 1], s->heap[child]);
        if (!comes_before(s->heap[child], last))
            break;
        s->heap[index] = s->heap[child];
        index = child;
    }
    s->heap[index] = last;
    return best;
}

/* -1 once it has been expanded. This is asked too seldom to be worth keeping track of. */
static int place_in_heap(const search *s, int id)
{
    int index = s->heap_count - 1;
    while (index >= 0 && (int)(s->heap[index] & ID_MASK) != id)
        index--;
    return index;
}

/* ---- The search ---- */

static int estimate_from(const search *s, int x, int z, double y)
{
    int dx = abs(x - s->goal.x);
    int dz = abs(z - s->goal.z);
    int diagonal = dx < dz ? dx : dz;
    return STRAIGHT_COST * (dx + dz - 2 * diagonal) + DIAGONAL_COST * diagonal +
           (int)(CLIMB_COST * fabs(y - s->goal.y));
}

static unsigned bucket_of(int x, int z)
{
    return ((unsigned)x * 37 + (unsigned)z) % BUCKETS;
}

static inline bool is_at(const search_node *n, int x, int z, double y)
{
    return (n->x == x) & (n->z == z) & (n->y == y);
}

static inline void offer(search *s, int x, int z, double y, int cost, int parent, bool by_leap)
{
    int16_t *bucket = &s->buckets[bucket_of(x, z)];
    int id = *bucket;
    while (id != NO_NODE && !is_at(&s->nodes[id], x, z, y))
        id = s->nodes[id].next_in_bucket;
    int index = -1;
    if (id == NO_NODE && s->node_count < s->most_nodes) {
        id = START_NODE + s->node_count++;
        s->nodes[id] = (search_node){x, z, y, .estimate = estimate_from(s, x, z, y),
                                     .next_in_bucket = *bucket};
        *bucket = (int16_t)id;
        index = s->heap_count++;
    } else if (id != NO_NODE && cost < s->nodes[id].cost) {
        index = place_in_heap(s, id);
    }
    if (index < 0)
        return;
    s->nodes[id].cost = cost;
    s->nodes[id].parent = (int16_t)parent;
    s->nodes[id].by_leap = by_leap;
    sift_up(s, (size_t)index, id);
}

/* Lava is entered only by one who is in it already, and looking for the way out. */
static inline bool can_enter(const search *s, const search_node *from, footing here, footing step)
{
    bool passable = can_stand(step) || (step.kind == FOOTING_LAVA && here.kind == FOOTING_LAVA);
    double rise = step.y - from->y;
    return passable && (rise <= 0 || has_room_to_rise(s->terrain, from->x, from->z, from->y, rise));
}

static inline void step_to(search *s, int id, int dx, int dz, footing step)
{
    const search_node *from = &s->nodes[id];
    double rise = step.y - from->y;
    int cost = (dx && dz ? DIAGONAL_COST : STRAIGHT_COST) + (rise > 0 ? CLIMB_COST : 0) +
               (rise < -JUMP_RISE_BLOCKS ? DROP_COST : 0) +
               (step.kind == FOOTING_FIRM ? 0 : SLOW_COST);
    offer(s, from->x + dx, from->z + dz, step.y, from->cost + cost, id, false);
}

/* Straight over a gap, to a floor at the same level, with room overhead all the way. */
static void leap_from(search *s, int id, int dx, int dz)
{
    const search_node *from = &s->nodes[id];
    for (int length = 0; length <= WIDEST_GAP_BLOCKS + 1; length++) {
        int x = from->x + dx * length;
        int z = from->z + dz * length;
        footing there = footing_at(s->terrain, x, z, from->y, JUMP_RISE_BLOCKS);
        if (!has_room_to_rise(s->terrain, x, z, from->y, JUMP_RISE_BLOCKS))
            return;
        if (length == 0 || is_dangerous(there))
            continue;
        if (there.kind == FOOTING_FIRM && there.y == from->y)
            offer(s, x, z, from->y, from->cost + length * STRAIGHT_COST + LEAP_COST, id, true);
        return;
    }
}

/* East, south, west and north, as the sides are numbered; then between each and the next. */
static const int toward[8][2] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                 {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static inline footing footing_toward(const search *s, const search_node *from, int way)
{
    return footing_at(s->terrain, from->x + toward[way][0], from->z + toward[way][1], from->y,
                      HARMLESS_DROP_BLOCKS);
}

/* A diagonal is taken only where both columns beside it are level, so no corner is cut. */
static void expand(search *s, int id)
{
    const search_node *from = &s->nodes[id];
    footing here = footing_at(s->terrain, from->x, from->z, from->y, 0);
    bool level[4] = {0};
    for (int i = 0; i < 4; i++) {
        footing step = footing_toward(s, from, i);
        bool shut = (here.panels >> i | step.panels >> (i + 2) % 4) & 1;
        if (here.kind == FOOTING_FIRM &&
            (is_dangerous(step) || (can_stand(step) && step.y < from->y - JUMP_RISE_BLOCKS)))
            leap_from(s, id, toward[i][0], toward[i][1]);
        if (shut || !can_enter(s, from, here, step))
            continue;
        step_to(s, id, toward[i][0], toward[i][1], step);
        level[i] = step.kind == FOOTING_FIRM && step.y == from->y;
    }
    for (int i = 0; i < 4; i++) {
        if (!level[i] || !level[(i + 1) % 4])
            continue;
        footing step = footing_toward(s, from, 4 + i);
        if (!step.panels && can_enter(s, from, here, step))
            step_to(s, id, toward[4 + i][0], toward[4 + i][1], step);
    }
}

/* ---- The same, on ground that the height map tells all about ---- */

static bool is_amid_floor(const terrain *t, const search_node *n)
{
    const column *floor = floor_around(t, n->x, n->z);
    return floor && floor->top == n->y;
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
static void expand_amid_floor(search *s, int id)
{
    const unsigned all_ways = 0xff;
    const search_node *n = &s->nodes[id];
    const search_node *before = &s->nodes[n->parent];
    bool came_level = n->parent != NO_NODE && !n->by_leap && before->y == n->y;
    unsigned ways = came_level ? ways_beyond(n->x - before->x, n->z - before->z) : all_ways;
    for (; ways; ways &= ways - 1) {
        int way = __builtin_ctz(ways);
        offer(s, n->x + toward[way][0], n->z + toward[way][1], n->y,
              n->cost + (way < 4 ? STRAIGHT_COST : DIAGONAL_COST), id, false);
    }
}

/* The eight ways from a node. Each set has a bit for each. */
typedef struct steps {
    float y[8];
    int32_t cost[8];
    unsigned plain; /* to a floor under the sky, no further up or down than a jump */
    unsigned level; /* and firm, at the same height */
} steps;

/* How far below a column's top its floor is, if it has no more on it than a web or a fire. */
static inline float depth_of_floor(const column *c)
{
    static const float depths[] = {INFINITY, 0, ROUGH_TOP_BLOCKS};
    return depths[c->level + 2 * c->snared];
}

__attribute__((always_inline)) static inline void
add_four_steps(steps *out, int first, const column *here, ptrdiff_t stride, int base_cost)
{
    const column *to[QUAD_LANES];
#pragma GCC unroll 4
    for (int i = 0; i < QUAD_LANES; i++)
        to[i] = here + toward[first + i][1] * stride + toward[first + i][0];
    quad depth = {depth_of_floor(to[0]), depth_of_floor(to[1]), depth_of_floor(to[2]),
                  depth_of_floor(to[3])};
    quad y = (quad){to[0]->top, to[1]->top, to[2]->top, to[3]->top} - depth;
    quad rise = y - (here->top - depth_of_floor(here));
    quad_ints cost = base_cost + ((rise > 0) & CLIMB_COST) + ((depth > 0) & SLOW_COST);
    memcpy(&out->y[first], &y, sizeof y);
    memcpy(&out->cost[first], &cost, sizeof cost);
    out->plain |= lanes_of(quad_abs(rise) <= (float)JUMP_RISE_BLOCKS) << first;
    out->level |= lanes_of((rise == 0) & (depth == 0)) << first;
}

/* Which steps can be taken, and which lead where it has already been for less, cannot be predicted.
 * So all eight are worked out with no branch. Returns false, having done nothing, if one of them
 * is neither plain nor shut by a wall. */
static bool expand_in_the_open(search *s, int id)
{
    const unsigned sides = 0xf;
    const terrain_window *window = &s->terrain->window;
    const search_node *from = &s->nodes[id];
    const column *here = window_column_amid(window, from->x, from->z);
    if (!here || here->top - depth_of_floor(here) != from->y)
        return false;
    steps next = {0};
    add_four_steps(&next, 0, here, window->size.x, from->cost + STRAIGHT_COST);
    add_four_steps(&next, 4, here, window->size.x, from->cost + DIAGONAL_COST);
    unsigned level = next.level & sides;
    unsigned ways = sides | (level & (level >> 1 | level << 3)) << 4;
    for (unsigned others = ways & ~next.plain; others; others &= others - 1)
        if (footing_toward(s, from, __builtin_ctz(others)).kind != FOOTING_WALL)
            return false;
    ways &= next.plain;
#pragma GCC unroll 8
    for (int way = 0; way < 8; way++) {
        int x = from->x + toward[way][0];
        int z = from->z + toward[way][1];
        const search_node *known = &s->nodes[s->buckets[bucket_of(x, z)]];
        bool is_there = is_at(known, x, z, next.y[way]);
        ways &= ~((unsigned)(is_there & (known->cost <= next.cost[way])) << way);
    }
    for (; ways; ways &= ways - 1) {
        int way = __builtin_ctz(ways);
        offer(s, from->x + toward[way][0], from->z + toward[way][1], next.y[way], next.cost[way],
              id, false);
    }
    return true;
}

/* ---- From end to end ---- */

static bool is_at_goal(const search *s, const search_node *n)
{
    return n->x == s->goal.x && n->z == s->goal.z && fabs(n->y - s->goal.y) <= JUMP_RISE_BLOCKS;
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

static void write_route(const search *s, int end, route *out)
{
    int length = 0;
    for (int id = end; id != START_NODE; id = s->nodes[id].parent)
        length++;
    out->count = length < MAX_WAYPOINTS ? length : MAX_WAYPOINTS;
    for (const search_node *n = &s->nodes[end]; length > 0; n = &s->nodes[n->parent])
        if (--length < MAX_WAYPOINTS)
            out->points[length] = (waypoint){n->x, n->z, n->y, n->by_leap};
}

void route_find(const terrain *t, vec3 from, vec3 to, int most_nodes, route *out)
{
    search s; /* not zeroed: most searches touch a few dozen of its nodes */
    s.terrain = t;
    s.goal = column_under(t, to);
    s.node_count = 0;
    s.most_nodes = most_nodes;
    s.heap_count = 0;
    s.nodes[NO_NODE] = (search_node){.cost = INT_MAX};
    memset(s.buckets, NO_NODE, sizeof s.buckets);
    waypoint start = column_under(t, from);
    offer(&s, start.x, start.z, start.y, 0, NO_NODE, false);

    int nearest = START_NODE;
    out->arrives = false;
    while (s.heap_count > 0) {
        int id = take_best(&s);
        out->arrives = is_at_goal(&s, &s.nodes[id]);
        if (out->arrives || s.nodes[id].estimate < s.nodes[nearest].estimate)
            nearest = id;
        if (out->arrives)
            break;
        if (is_amid_floor(t, &s.nodes[id]))
            expand_amid_floor(&s, id);
        else if (!expand_in_the_open(&s, id))
            expand(&s, id);
    }
    out->cut_off = !out->arrives && s.node_count < most_nodes;
    write_route(&s, nearest, out);
}
