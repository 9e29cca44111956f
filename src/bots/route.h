/* A way through the blocks, found by A* over the columns that can be stood in. */
#pragma once

#include "realtime/terrain.h"

enum {
    MAX_WAYPOINTS = 32,      /* a longer route is searched again when these run out */
    MAX_SEARCH_NODES = 4096, /* about 64 x 64 blocks of open floor */
};

typedef struct waypoint {
    int x, z;
    double y;
    bool by_leap; /* over a gap from the one before */
} waypoint;

typedef struct route {
    int count;
    bool arrives; /* if not, it leads as near to the goal as the search could get */
    bool cut_off; /* every place that can be walked to was tried */
    waypoint points[MAX_WAYPOINTS];
} route;

static inline vec3 waypoint_centre(waypoint point)
{
    return (vec3){point.x + 0.5, point.y, point.z + 0.5};
}

/* Both positions are of feet on the ground. The start is not among the waypoints. It gives up once
 * it has met `most_nodes` places, up to MAX_SEARCH_NODES. */
void route_find(const terrain *t, vec3 from, vec3 to, int most_nodes, route *out);
