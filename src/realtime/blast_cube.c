#include "realtime/blast_cube.h"

#include "core/integers.h"
#include "realtime/block_changes.h"

#include <string.h>

static uint16_t *row_of(blast_cube *cube, int y, int z)
{
    return &cube->kinds[y * CUBE_LAYER + z * CUBE_ROW];
}

static void lay_brick(blast_cube *cube, const brick *b, cell low, cell high)
{
    cell at = {b->min.x - cube->min.x, b->min.y - cube->min.y, b->min.z - cube->min.z};
    int west = most(at.x, 0);
    int width = least(at.x + BRICK_SIDE, CUBE_ROW) - west;
    for (int y = most(low.y, at.y); y <= least(high.y, at.y + BRICK_SIDE - 1); y++) {
        for (int z = most(low.z, at.z); z <= least(high.z, at.z + BRICK_SIDE - 1); z++) {
            uint16_t *to = row_of(cube, y, z) + west;
            const uint16_t *from =
                &b->kinds[((y - at.y) * BRICK_SIDE + z - at.z) * BRICK_SIDE + west - at.x];
            if (width == BRICK_SIDE) /* nearly always, and then it is one move and not a call */
                memcpy(to, from, BRICK_SIDE * sizeof *to);
            else
                memcpy(to, from, (size_t)width * sizeof *to);
        }
    }
}

static int brick_start(int coordinate)
{
    return coordinate - (int)((unsigned)coordinate % BRICK_SIDE);
}

static void lay_changes(blast_cube *cube, const block_changes *changes, cell low, cell high)
{
    cell min = cube->min;
    for (int y = brick_start(min.y + low.y); y <= min.y + high.y; y += BRICK_SIDE) {
        for (int z = brick_start(min.z + low.z); z <= min.z + high.z; z += BRICK_SIDE) {
            for (int x = brick_start(min.x + low.x); x <= min.x + high.x; x += BRICK_SIDE) {
                const brick *b = changes_brick_at(changes, (cell){x, y, z});
                if (b)
                    lay_brick(cube, b, low, high);
            }
        }
    }
}

/* Returns false if the window does not have all of the layer that is asked for. */
static bool copy_layer(blast_cube *cube, const terrain_window *window, int y, cell low, cell high)
{
    cell min = cube->min;
    ptrdiff_t first =
        index_in_box(window->min, window->size, min.x + low.x, min.y + y, min.z + low.z);
    if (first < 0 ||
        index_in_box(window->min, window->size, min.x + high.x, min.y + y, min.z + high.z) < 0)
        return false;
    const uint16_t *from = &window->cells[first];
    for (int z = low.z; z <= high.z; z++, from += window->size.x)
        memcpy(row_of(cube, y, z) + low.x, from, (size_t)(high.x - low.x + 1) * sizeof *from);
    return true;
}

void blast_cube_fill(blast_cube *cube, const terrain *t, cell low, cell high)
{
    for (int y = low.y; y <= high.y; y++) {
        if (copy_layer(cube, &t->window, y, low, high))
            continue;
        for (int z = low.z; z <= high.z; z++)
            terrain_built_row(t, (cell){cube->min.x, cube->min.y + y, cube->min.z + z}, CUBE_ROW,
                              row_of(cube, y, z));
        if (t->changes)
            lay_changes(cube, t->changes, (cell){low.x, y, low.z}, (cell){high.x, y, high.z});
    }
    cell at = {t->supposed_at.x - cube->min.x, t->supposed_at.y - cube->min.y,
               t->supposed_at.z - cube->min.z};
    if (t->supposed && (unsigned)(at.x | at.y | at.z) < CRATER_SIDE)
        row_of(cube, at.y, at.z)[at.x] = (uint16_t)(t->supposed - t->kinds);
}
