#include "wire/chunk_view.h"

#include <math.h>
#include <stdlib.h>

static int wrapped(int chunk)
{
    return (chunk % CHUNK_VIEW_SIDE + CHUNK_VIEW_SIDE) % CHUNK_VIEW_SIDE;
}

static bool may_keep(const chunk_view *view, int x_apart, int z_apart)
{
    return abs(x_apart) <= view->radius + 1 && abs(z_apart) <= view->radius + 1;
}

bool chunk_view_holds(const chunk_view *view, int chunk_x, int chunk_z)
{
    return may_keep(view, chunk_x - view->centre_x, chunk_z - view->centre_z) &&
           view->held[wrapped(chunk_x)][wrapped(chunk_z)];
}

void chunk_view_follow(chunk_view *view, packet_stream *stream, fray_vec3 player)
{
    int new_x = chunk_of((int)floor(player.x));
    int new_z = chunk_of((int)floor(player.z));
    if (view->centred && new_x == view->centre_x && new_z == view->centre_z)
        return;
    int kept = view->radius + 1;
    for (int x = view->centre_x - kept; x <= view->centre_x + kept; x++)
        for (int z = view->centre_z - kept; z <= view->centre_z + kept; z++)
            if (chunk_view_holds(view, x, z) && !may_keep(view, x - new_x, z - new_z)) {
                view->held[wrapped(x)][wrapped(z)] = false;
                send_chunk_removal(stream, x, z);
            }
    send_view_centre(stream, new_x, new_z);
    view->centre_x = new_x;
    view->centre_z = new_z;
    view->centred = true;
    view->complete = false;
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
