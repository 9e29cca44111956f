#include "replay/scenery.h"

enum {
    CUBE_BITS = 4,
    CUBE_SIDE = 1 << CUBE_BITS,
    CUBE_CELLS = CUBE_SIDE * CUBE_SIDE * CUBE_SIDE,
    CUBES_ASIDE = 2,      /* and one above and below */
    MAX_NEW_CUBES = 100,  /* in a frame, before other fighters' must wait for the next */
    MAX_CUBE_KINDS = 256, /* any more are shown as the last of these */
};

typedef struct cube_writer {
    rerun *r;
    json_t *blocks;
    const block_kind *kinds[MAX_CUBE_KINDS];
    int kind_count;
    size_t length;
    char runs[CUBE_CELLS * sizeof "255 "];
} cube_writer;

static int index_of_kind(cube_writer *w, const block_kind *kind)
{
    for (int i = 0; i < w->kind_count; i++)
        if (w->kinds[i] == kind || i == MAX_CUBE_KINDS - 1)
            return i;
    json_t *block = rerun_append(w->r, w->blocks, json_pack("{ss}", "name", kind->type->name));
    rerun_put_number(w->r, block, "bottom", (int)(100 * kind->bottom));
    rerun_put_number(w->r, block, "top", (int)(100 * (kind->top > 0 ? kind->top : kind->depth)));
    w->kinds[w->kind_count] = kind;
    return w->kind_count++;
}

static void write_run(cube_writer *w, const block_kind *kind, int count)
{
    char *end = w->runs + w->length;
    size_t room = sizeof w->runs - w->length;
    int index = index_of_kind(w, kind);
    w->length += (size_t)(count > 1 ? snprintf(end, room, "%d*%d ", index, count)
                                    : snprintf(end, room, "%d ", index));
}

/* {blocks, runs}: "0*4095 1" is that many of the first block and one of the second. x varies
 * fastest, then z. */
static json_t *cube_json(rerun *r, const terrain *t, cell min)
{
    json_t *cube = json_object();
    cube_writer w = {r, rerun_put(r, cube, "blocks", json_array()), .kind_count = 0};
    const block_kind *running = terrain_built_at(t, min.x, min.y, min.z);
    int count = 0;
    for (int i = 0; i < CUBE_CELLS; i++, count++) {
        const block_kind *kind =
            terrain_built_at(t, min.x + i % CUBE_SIDE, min.y + i / (CUBE_SIDE * CUBE_SIDE),
                             min.z + i / CUBE_SIDE % CUBE_SIDE);
        if (kind == running)
            continue;
        write_run(&w, running, count);
        running = kind;
        count = 0;
    }
    write_run(&w, running, count);
    rerun_put(r, cube, "runs", json_stringn(w.runs, w.length - 1));
    return cube;
}

static bool spans_meet(int cube_min, int min, int size)
{
    return cube_min < min + size && min < cube_min + CUBE_SIDE;
}

/* Outside its grid a terrain is only ground and air. */
static void keep_cube(rerun *r, json_t *cubes, const terrain *t, cell cube)
{
    const cell min = {cube.x * CUBE_SIDE, cube.y * CUBE_SIDE, cube.z * CUBE_SIDE};
    char key[48];
    snprintf(key, sizeof key, "%d,%d,%d", cube.x, cube.y, cube.z);
    if (t->size.x > 0 && spans_meet(min.x, t->min.x, t->size.x) &&
        spans_meet(min.y, t->min.y, t->size.y) && spans_meet(min.z, t->min.z, t->size.z) &&
        !json_object_get(cubes, key))
        rerun_put(r, cubes, key, cube_json(r, t, min));
}

static void keep_cubes_near(rerun *r, json_t *cubes, const terrain *t, cell centre)
{
    for (int y = -1; y <= 1; y++)
        for (int z = -CUBES_ASIDE; z <= CUBES_ASIDE; z++)
            for (int x = -CUBES_ASIDE; x <= CUBES_ASIDE; x++)
                keep_cube(r, cubes, t, (cell){centre.x + x, centre.y + y, centre.z + z});
}

static cell cube_holding(vec3 point)
{
    return cell_at(vec3_scale(point, 1.0 / CUBE_SIDE));
}

json_t *scenery_around(rerun *r, scenery *s, const world *w)
{
    const terrain *t = &w->setup->terrain;
    json_t *before = json_object_get(s->kept, "cubes");
    json_t *cubes = s->kept ? NULL : json_object();
    for (int seat = 0; seat < w->state->seats_used && seat < MAX_FIGHTERS; seat++) {
        const fighter *f = &w->state->fighters[seat];
        cell centre = cube_holding(f->body.position);
        if (!f->present ||
            (s->seen[seat] && memcmp(&centre, &s->centres[seat], sizeof centre) == 0) ||
            json_object_size(cubes) > json_object_size(before) + MAX_NEW_CUBES)
            continue;
        /* The last frame's scene shares the old list, and must not change under it. */
        cubes = cubes ? cubes : json_copy(before);
        keep_cubes_near(r, cubes, t, centre);
        s->centres[seat] = centre;
        s->seen[seat] = true;
    }
    if (cubes) {
        json_decref(s->kept);
        s->kept = json_pack("{ss so}", "ground", t->kinds[GROUND_KIND].type->name, "cubes", cubes);
        s->has_grown = true;
    }
    return json_incref(s->kept);
}

void scenery_note_framed(rerun *r, scenery *s)
{
    if (!s->has_grown)
        return;
    s->has_grown = false;
    /* The frame may share what was kept. */
    json_t *slim = json_copy(s->kept);
    json_t *names = rerun_put(r, slim, "cubes", json_object());
    const char *name;
    json_t *cube;
    json_object_foreach(json_object_get(s->kept, "cubes"), name, cube) {
        rerun_put(r, names, name, json_true());
    }
    json_decref(s->kept);
    s->kept = slim;
    rerun_put(r, r->scene, "scenery", json_incref(slim));
}

void scenery_free(scenery *s)
{
    json_decref(s->kept);
}
