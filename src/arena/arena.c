#include "arena/arena.h"

#include "arena/built/blueprints.h"
#include "arena/import.h"
#include "content/content.h"
#include "pvp/host.h"
#include "realtime/arena_importer.h"

static bool build_listed(reader *r, int index, arena *out)
{
    return blueprint_build(r, blueprints[index], out);
}

typedef struct limited_importer {
    arena_importer hooks; /* first, so that a reader's importer leads to the whole */
    const schematic_limits *limits;
} limited_importer;

static bool read_within_limits(reader *r, const realtime_content *content, const char *path,
                               arena *out)
{
    return import_arena(r, content, path, *((const limited_importer *)r->importer)->limits, out);
}

static const limited_importer importer = {
    {blueprint_names, build_listed, import_claims, read_within_limits}, &usual_schematic_limits};

fray_content *arena_content_load(const char *override_folder, fray_error *error)
{
    fray_content *content = fray_content_load(override_folder, error);
    if (content)
        content->importer = &importer.hooks;
    return content;
}

const fray_content *arena_content_within(reader *r, const fray_content *content,
                                         schematic_limits limits)
{
    struct limited_content {
        fray_content content;
        limited_importer importer;
        schematic_limits limits;
    } *copy = reader_take(r, 1, sizeof *copy);
    if (!copy)
        return NULL;
    *copy = (struct limited_content){*content, {importer.hooks, &copy->limits}, limits};
    copy->content.importer = &copy->importer.hooks;
    return &copy->content;
}

fray_scenario *arena_try(const fray_content *content, const char *source, int seats,
                         warning_sink warnings, fray_error *error)
{
    fray_content listening = *content;
    listening.warnings = warnings;
    /* With no folder in its place, a relative path starts from the working one. */
    const node name = {NODE_SCALAR, .at = {.file = ""}, .text = source};
    fray_scenario *scenario =
        pvp_host_scenario(&listening, &(pvp_venue){&name, .seats = seats}, error);
    if (!scenario && error && !error->file[0])
        error_locate(error, (place){.file = source});
    return scenario;
}

vec3 standard_spawn_offset(int seat)
{
    static const vec3 offsets[ARENA_SEATS] = {{0, 0, -6}, {0, 0, 6}, {-4, 0, 5}, {4, 0, 5}};
    return offsets[seat];
}
