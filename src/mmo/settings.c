#include "mmo/settings.h"

static const field file_fields[] = {
    {"combat", .size = sizeof(const node *), .read = read_node, .record = &mmo_settings_schema},
    {0},
};
static const schema file_schema = {.fields = file_fields};

static bool check_xp_range(reader *r, const node *xp, const mmo_settings *settings)
{
    return settings->xp.min <= settings->xp.max ||
           error_at(r->error, xp->at, "xp's min (%.15g) cannot be above its max (%.15g)",
                    settings->xp.min, settings->xp.max);
}

const mmo_settings *mmo_settings_read(reader *r, const node *defaults, const node *own)
{
    if (node_get(own, "combat") && !schema_read(r, &file_schema, own, &own))
        return NULL;
    const node *merged = node_merge(r->memory, defaults, own, r->error);
    mmo_settings *settings = merged ? reader_take(r, 1, sizeof *settings) : NULL;
    bool read = settings && schema_read(r, &mmo_settings_schema, merged, settings) &&
                check_xp_range(r, node_get(merged, "xp"), settings);
    return read ? settings : NULL;
}
