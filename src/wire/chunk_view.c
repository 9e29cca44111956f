#include "wire/chunk_view.h"

#include <math.h>
#include <stdlib.h>

static int wrapped(int chunk)
{
    return (chunk % CHUNK_VIEW_SIDE + CHUNK_VIEW_SIDE) % CHUNK_VIEW_SIDE;
}

static bool is_within(int chunks, int x_apart, int z_apart)
{
    return abs(x_apart) <= chunks && abs(z_apart) <= chunks;
}

bool chunk_view_holds(const chunk_view *view, int chunk_x, int chunk_z)
{
    return is_within(view->radius + 1, chunk_x - view->centre_x, chunk_z - view->centre_z) &&
           view->held[wrapped(chunk_x)][wrapped(chunk_z)];
}

static void drop_beyond(chunk_view *view, packet_stream *stream, int chunks, int from_x, int from_z)
{
    int kept = view->radius + 1;
    for (int x = view->centre_x - kept; x <= view->centre_x + kept; x++)
        for (int z = view->centre_z - kept; z <= view->centre_z + kept; z++)
            if (chunk_view_holds(view, x, z) && !is_within(chunks, x - from_x, z - from_z)) {
                view->held[wrapped(x)][wrapped(z)] = false;
                send_chunk_removal(stream, x, z);
            }
    view->complete = false;
}

void chunk_view_clear(chunk_view *view, packet_stream *stream)
{
    drop_beyond(view, stream, -1, 0, 0);
}

void chunk_view_follow(chunk_view *view, packet_stream *stream, fray_vec3 player, int radius)
{
    int x = chunk_of((int)floor(player.x));
    int z = chunk_of((int)floor(player.z));
    if (radius == view->radius && x == view->centre_x && z == view->centre_z)
        return;
    drop_beyond(view, stream, radius + 1, x, z);
    send_view_centre(stream, x, z);
    view->centre_x = x;
    view->centre_z = z;
    view->radius = radius;
}

bool chunk_view_next(chunk_view *view, int *chunk_x, int *chunk_z)
{
    if (view->complete)
        return false;
    int nearest = INT32_MAX;
    for (int x = -view->radius; x <= view->radius; x++)
        for (int z = -view->radius; z <= view->radius; z++)
            if (x * x + z * z < nearest &&
                !chunk_view_holds(view, view->centre_x + x, view->centre_z + z)) {
                nearest = x * x + z * z;
                *chunk_x = view->centre_x + x;
                *chunk_z = view->centre_z + z;
            }
    view->complete = nearest == INT32_MAX;
    if (!view->complete)
        view->held[wrapped(*chunk_x)][wrapped(*chunk_z)] = true;
    return !view->complete;
}
