#include "arena/import.h"

#include "arena/schematic.h"
#include "arena/spawns.h"
#include "content/document.h"
#include "core/text.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *const yaml_endings[] = {".yml", ".yaml", ".YML", ".YAML", NULL};

typedef struct sidecar {
    vec3 corner;
    arena stage;
} sidecar;

static bool read_corner(reader *r, const field *f, const node *value, void *out)
{
    const vec3 *corner = out;
    if (!read_position(r, f, value, out))
        return false;
    return vec3_length_squared(vec3_sub(*corner, cell_corner(cell_at(*corner)))) == 0 ||
           reader_expected(r, value, "a block's place, in whole numbers");
}

static const field spawn_element = ELEMENT(vec3, read_position);
static const field sidecar_fields[] = {
    FIELD("at", sidecar, corner, read_corner),
    FIELD("ground", sidecar, stage.ground, read_block_state),
    FIELD("blocks", sidecar, stage.blocks, read_list, .element = &block_fill_element),
    FIELD("spawns", sidecar, stage.spawns, read_list, .element = &spawn_element),
    FIELD("yaw", sidecar, stage.yaw, read_number, .min = -360, .max = 360),
    FIELD("modes", sidecar, stage.modes, read_node),
    {0},
};
static const schema sidecar_schema = {.fields = sidecar_fields, .version = 1};

bool is_yaml_name(const char *path)
{
    return name_index(file_ending(path), yaml_endings) >= 0;
}

/* The file of the same name with one of the endings, or NULL. */
static const char *find_beside(const char *path, const char *const *endings, char found[PATH_MAX])
{
    for (; *endings; endings++) {
        snprintf(found, PATH_MAX, "%.*s%s", (int)(file_ending(path) - path), path, *endings);
        if (access(found, F_OK) == 0)
            return found;
    }
    return NULL;
}

bool import_claims(const char *path)
{
    char found[PATH_MAX];
    return is_schematic_name(path) ||
           (is_yaml_name(path) && find_beside(path, schematic_endings, found));
}

static bool place_grid(reader *r, const node *document, sidecar *told, block_grid grid)
{
    const node *at = node_get(document, "at");
    grid.min = cell_at(told->corner);
    if (node_is_absent(at) && grid.size.y > WORLD_MAX_Y + 1)
        grid.min.y = WORLD_MIN_Y;
    told->stage.grid = grid;
    return node_is_absent(at) || cell_is_in_world(grid_max(&grid)) ||
           error_at(r->error, at->at,
                    "from here it would reach outside the world, whose top is y = %d", WORLD_MAX_Y);
}

static bool check_spawns(reader *r, const terrain *t, const node *written, spawn_points spawns)
{
    cell max = terrain_max(t);
    for (size_t i = 0; i < spawns.count; i++)
        if (!spawn_is_sound(t, spawns.items[i]))
            return error_at(r->error, written->values[i]->at,
                            "this spawn is inside a block, or has no floor under it; the blocks "
                            "run from [%d, %d, %d] to [%d, %d, %d]",
                            t->min.x, t->min.y, t->min.z, max.x, max.y, max.z);
    return true;
}

static bool supply_spawns(reader *r, const terrain *t, const schematic *source, const char *path,
                          arena *out)
{
    cell min = out->grid.min;
    cell origin = {min.x + source->origin.x, min.y + source->origin.y, min.z + source->origin.z};
    if (!find_spawns(r, t, source->has_origin ? &origin : NULL, &out->spawns))
        return false;
    if (out->spawns.count > 1 && out->yaw == 0)
        out->yaw = (float)yaw_of(vec3_sub(out->spawns.items[1], out->spawns.items[0]));
    return out->spawns.count > 0 ||
           error_at(
               r->error, (place){.file = path},
               "there is nowhere to stand: give it a floor, or 'spawns' in a .yml file beside it");
}

bool import_arena(reader *r, const realtime_content *content, const char *path,
                  schematic_limits limits, arena *out)
{
    char found[PATH_MAX];
    const char *blocks_path =
        is_yaml_name(path) ? find_beside(path, schematic_endings, found) : path;
    const char *yaml_path = is_yaml_name(path) ? path : find_beside(path, yaml_endings, found);
    schematic source;
    if (!schematic_load(r, blocks_path ? blocks_path : path, limits, &source))
        return false;
    const node *document = yaml_path ? document_load(r->memory, yaml_path, r->error) : NULL;
    sidecar told = {0};
    if ((yaml_path && !document) || !schema_read(r, &sidecar_schema, document, &told) ||
        !place_grid(r, document, &told, source.grid))
        return false;
    *out = told.stage;

    region scratch = {0};
    terrain t;
    bool sound =
        terrain_build(&(reader){&scratch, .error = r->error}, content, out, (block_fills){0}, &t) &&
        (out->spawns.count > 0 ? check_spawns(r, &t, node_get(document, "spawns"), out->spawns)
                               : supply_spawns(r, &t, &source, blocks_path, out));
    region_free(&scratch);
    return sound;
}
