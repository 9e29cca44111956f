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

static const arena_importer importer = {blueprint_names, build_listed, import_claims, import_arena};

fray_content *arena_content_load(const char *override_folder, fray_error *error)
{
    fray_content *content = fray_content_load(override_folder, error);
    if (content)
        content->importer = &importer;
    return content;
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
