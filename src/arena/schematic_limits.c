#include "arena/schematic_limits.h"

#include "nbt/reader.h"
#include "realtime/terrain.h"

const schematic_limits usual_schematic_limits = {32 << 20, 1 << 23, USUAL_NBT_DEPTH};

static const field limit_fields[] = {
    FIELD("schematic-bytes", schematic_limits, bytes, read_int, .min = 1024, .max = 1 << 30),
    FIELD("schematic-blocks", schematic_limits, blocks, read_int, .min = 1,
          .max = MAX_TERRAIN_CELLS),
    FIELD("nbt-depth", schematic_limits, nbt_depth, read_int, .min = 8, .max = MAX_NBT_DEPTH),
    {0},
};
const schema schematic_limits_schema = {.fields = limit_fields};
